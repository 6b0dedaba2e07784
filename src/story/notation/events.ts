import { type Diagnostic, failAt, type Location, nearMiss } from '../../core/diagnostics.ts';
import { Roster } from '../cast/roster.ts';
import { KINDS } from '../deeds.ts';
import { toId } from '../names.ts';
import type { Action, Domain } from '../pddl/syntax.ts';
import type { Deed, Kind, SpokenLine } from '../story.ts';
import { templateSchema } from '../wording.ts';
import { Faults } from './faults.ts';
import type { WrittenEvent } from './script.ts';
import { type Span, unquoted } from './text.ts';

/** A written event whose verb and names are understood. */
export interface StoryEvent extends Deed {
  kinds: Kind[];
  lines: SpokenLine[];
  block: number;
  at: Location;
}

const MOST_PLACES = 100;
const MOST_NAMES_IN_A_SCENE = 8;

const runTogether = (verb: string): string => verb.replaceAll('-', '');

/** Works out what each name is from the verbs that use it. */
export function understandEvents(
  written: readonly WrittenEvent[],
  domain: Domain,
): { events: StoryEvent[]; roster: Roster; warnings: Diagnostic[] } {
  const actions = new Map([...domain.actions.values()].map((action) => [runTogether(action.name), action]));
  const actionOf = ({ head }: WrittenEvent): Action | undefined => actions.get(runTogether(toId(head.text)));
  const narrated = written.filter((event) => !actionOf(event));
  const roster = new Roster();
  const faults = new Faults();

  // What is certain goes first: the middle names of an unknown verb are whatever the rest makes them.
  faults.tryEach(written, (event) => {
    const action = actionOf(event);
    if (action) enterKnown(event, action, roster);
    else enterActorAndPlace(event, roster);
  });
  faults.throwIfAny();
  for (const name of narrated.flatMap(({ args }) => args))
    roster.enter(name, roster.kindOf(name) ?? 'person');
  const excess = roster.all('place').at(MOST_PLACES);
  if (excess)
    failAt(excess.at, `The story is over the limit of ${MOST_PLACES} places. Return to earlier ones.`);

  const events: StoryEvent[] = [];
  faults.tryEach(written, (event) =>
    events.push({
      verb: actionOf(event)?.name ?? toId(event.head.text),
      args: event.args.map(({ text }) => toId(text)),
      kinds: event.args.flatMap((name) => roster.kindOf(name) ?? []),
      lines: event.speech.map(({ subject, value }) => ({
        speaker: subject ? roster.find(subject, 'person').id : null,
        text: unquoted(value).text,
      })),
      block: event.block,
      at: event.head.at,
    }),
  );
  faults.throwIfAny();
  const warnings = [
    ...narrated.map((event) => warnOfVerb(event, domain)),
    ...written.flatMap(({ speech }) => speech.flatMap(({ value }) => warnOfSlots(value))),
  ];
  return { events, roster, warnings };
}

function enterKnown({ head, args }: WrittenEvent, { name, parameters }: Action, roster: Roster): void {
  if (args.length !== parameters.length) {
    const signature = `${name}(${parameters.map((parameter) => parameter.name.slice(1)).join(', ')})`;
    failAt(
      head.at,
      `"${name}" takes ${parameters.length} names, but has ${args.length}. Write ${signature}.`,
    );
  }
  const kinds = parameters.flatMap(({ type }) => KINDS.filter((kind) => kind === type));
  for (const [index, kind] of kinds.entries()) roster.enter(args[index], kind);
}

function enterActorAndPlace({ head, args }: WrittenEvent, roster: Roster): void {
  if (args.length < 2)
    failAt(head.at, `An event needs someone to act and a place. Write ${head.text}(who, place).`);
  if (args.length > MOST_NAMES_IN_A_SCENE) {
    failAt(head.at, `The event is over the limit of ${MOST_NAMES_IN_A_SCENE} names. Split it in two.`);
  }
  roster.enter(args[0], 'person');
  roster.enter(args[args.length - 1], 'place');
}

function warnOfVerb({ head }: WrittenEvent, domain: Domain): Diagnostic {
  const nearest = nearMiss(toId(head.text), domain.actions.keys());
  const question = nearest ? ` Did you mean "${nearest}"?` : '';
  return {
    ...head.at,
    message: `"${head.text}" is not a known verb, so it is staged as a narrated scene that changes nothing.${question}`,
  };
}

function warnOfSlots({ text, at }: Span): Diagnostic[] {
  const issues = text.includes('{') ? (templateSchema.safeParse(text).error?.issues ?? []) : [];
  return issues.map(({ message }) => ({
    ...at,
    message: `A word in braces will be shown as typed. ${message}`,
  }));
}
