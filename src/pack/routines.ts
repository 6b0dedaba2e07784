import { z } from 'zod';
import { checkKnown } from '../core/diagnostics.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import { HOURS_PER_DAY } from '../story/clock.ts';
import { slotsIn, templateSchema } from '../story/wording.ts';
import type { Land } from '../world/land.ts';
import type { PackFiles } from './files.ts';
import { shippedFiles } from './shipped.ts';

const FILE = 'society/routines.yaml';

const hourSchema = z.int().min(0).max(HOURS_PER_DAY);

const spanSchema = z
  .tuple([hourSchema, hourSchema])
  .refine(([from, until]) => from !== until, 'This is no time at all. The whole day is [0, 24].');

const lineSchema = templateSchema.refine(
  (line) => slotsIn(line).every((slot) => slot === 'hero' || slot === 'place'),
  'A routine has only the slots {hero} and {place}.',
);

const activitySchema = z.strictObject({
  /** The tag of the object that it uses. Without one, it is done where the person was placed. */
  at: z.string().optional(),
  whose: z.enum(['own', 'common', 'any']).default('any'),
  /** They go to and fro between the object and the nearest other with this tag. */
  shuttle: z.string().optional(),
  /** From the first hour until the second, through midnight if need be. */
  hours: z.array(spanSchema).min(1, 'Give at least one span of hours.'),
  during: z.enum(['peace', 'siege', 'exile', 'house-party']).default('peace'),
  /** These trades must do it, and no others may. */
  duty: z.array(z.string()).min(1).optional(),
  appeal: z.number().positive().default(1),
  /** How many can do it at one object. */
  room: z.int().min(1).max(8).default(1),
  indoors: z.boolean().default(false),
  /** The tag of what they use in the house's room. With none free they are out of sight. */
  within: z.string().optional(),
  /** They talk to nobody, and are drowsy if woken. */
  asleep: z.boolean().default(false),
  /** Taken in turn, one for each beat. */
  poses: z
    .array(z.enum(['standing', 'gesturing', 'kneeling', 'winding-up', 'striking']))
    .min(1)
    .default(['standing']),
  beat: z.number().min(0.1).max(10).default(1),
  faces: z.enum(['object', 'out']).default('object'),
  carries: z.enum(['pail', 'lantern']).optional(),
  remarks: z.array(lineSchema).default([]),
  /** What one says and another answers, when two share the object. */
  chatter: z.array(z.tuple([lineSchema, lineSchema])).default([]),
  /** What they tell the hero of it. */
  says: z.array(lineSchema).default([]),
});

const routinesSchema = z.strictObject({
  format: z.literal(1),
  /** For a tag, the trades that can own such an object. */
  owners: z.record(z.string(), z.array(z.string()).min(1)),
  activities: z.record(z.string(), activitySchema),
});

export type Activity = z.infer<typeof activitySchema>;
export type Routines = z.infer<typeof routinesSchema>;

function checkActivity({ fail }: YamlFile<Routines>, name: string, activity: Activity): void {
  const { at, whose, shuttle, indoors, room, chatter } = activity;
  if (!at && (whose !== 'any' || shuttle || indoors))
    fail(['activities', name], 'With "whose", "shuttle" or "indoors", say which tag it is "at".');
  if (activity.within && !indoors) fail(['activities', name, 'within'], 'Add "indoors: true".');
  if (indoors && shuttle) fail(['activities', name, 'shuttle'], 'Nobody goes to and fro while indoors.');
  if (chatter.length > 0 && room < 2)
    fail(['activities', name, 'chatter'], 'Chatter takes two. Give the activity a "room" of 2 or more.');
}

function checkNames({ data, fail }: YamlFile<Routines>, { props, designer }: Land): void {
  const people = Object.values(designer.environments).flatMap((environment) => environment.people);
  const known = {
    tag: [...new Set([...props.values()].flatMap(({ tags }) => tags))],
    trade: people.map(({ trade }) => trade),
  };
  const check = (path: PropertyKey[], what: keyof typeof known, name: string | undefined): void =>
    checkKnown(fail, path, what, name, known[what]);
  for (const [tag, trades] of Object.entries(data.owners)) {
    check(['owners', tag], 'tag', tag);
    for (const [index, trade] of trades.entries()) check(['owners', tag, index], 'trade', trade);
  }
  for (const [name, { at, shuttle, within, duty = [] }] of Object.entries(data.activities)) {
    check(['activities', name, 'at'], 'tag', at);
    check(['activities', name, 'shuttle'], 'tag', shuttle);
    check(['activities', name, 'within'], 'tag', within);
    for (const [index, trade] of duty.entries()) check(['activities', name, 'duty', index], 'trade', trade);
  }
}

export function loadRoutines(files: PackFiles, land: Land): Routines {
  const file = readYaml(files[FILE], routinesSchema);
  for (const [name, activity] of Object.entries(file.data.activities)) checkActivity(file, name, activity);
  // A designer's own land need not have every trade and tag that the shipped routines name.
  const isShipped = (path: string): boolean => files[path] === shippedFiles[path];
  const isBorrowed = isShipped(FILE) && !(isShipped('world/designer.yaml') && isShipped('world/props.yaml'));
  if (!isBorrowed) checkNames(file, land);
  return file.data;
}
