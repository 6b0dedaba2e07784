import { OPEN } from '../../planner/reach.ts';
import type { Fact, Literal } from '../../story/facts.ts';
import type { Deed, Intention } from '../../story/story.ts';
import type { Complication, Device, Obstacle, Outline, Pattern, Scene } from './book.ts';
import { literalsAmong } from './casting.ts';
import type { Casting, Figure } from './figure.ts';

/** An outline or a complication with its roles filled. */
export interface Strand<Of extends Device = Device> {
  device: Of;
  casting: Casting;
}

/** An obstacle in a tale, with the supplies of whatever it calls for. Steps are named by their keys. */
export interface Tangle {
  obstacle: Strand<Obstacle>;
  hinders: string;
  /** The obstacle and then its supplies, each with the step at which the hero hears of it. */
  parts: { strand: Strand<Complication>; heardAt: string }[];
}

/** Where an obstacle to some step would fit into the tale. */
interface Errand {
  /** The step at which the hero would hear of it. */
  heardAt: string;
  /** The main step by which it must be dealt with. */
  before: string;
  /** How many obstacles deep the step is already. */
  depth: number;
}

export interface TaleStep extends Deed {
  key: string;
  /** The intention that it serves for each agent. */
  reasons: Intention[];
  /** The steps that it cannot be done without. */
  causes: string[];
  /** The steps that the telling puts first, though no fact does. */
  follows: string[];
  /** Set if it can be hindered. */
  errand?: Errand;
  /** Whether the outline alone calls for it. */
  isMain: boolean;
}

/** A tale as far as it has been written. Each complication makes a new one. */
export interface Draft {
  hero: Figure;
  figures: ReadonlyMap<string, Figure>;
  outline: Strand<Outline>;
  tangles: Tangle[];
  /** The verb by which the hero would defeat each person. */
  ways: ReadonlyMap<string, string>;
  steps: TaleStep[];
}

/** No deed is done twice in a tale, so a verb and its names tell a step from the rest wherever it is set. */
export const keyOf = ({ verb, args }: Deed): string => [verb, ...args.slice(0, -1)].join(' ');

export const strandsOf = ({ outline, tangles }: Draft): Strand[] => [
  outline,
  ...tangles.flatMap(({ parts }) => parts.map(({ strand }) => strand)),
];

export const startOf = (draft: Draft): Fact[] =>
  strandsOf(draft)
    .flatMap(({ device, casting }) => literalsAmong(device.given, casting))
    .flatMap(({ fact, holds }) => (holds ? [fact] : []));

/** The author's goals in order, and last the best outcome. */
export const goalsOf = ({ outline: { device, casting } }: Draft): Literal[][] =>
  [...device.goals, device.outcomes[0]].map((goal) => literalsAmong(goal, casting));

export const statedWants = (draft: Draft): Intention[] =>
  strandsOf(draft).flatMap(({ device, casting }) =>
    device.wants.map(({ role, literals }) => ({
      character: casting.get(role)?.id ?? role,
      wants: literalsAmong(literals, casting),
    })),
  );

/** The casting under which a deed fits a pattern: the one given, and a figure for each tag. */
export function match(
  { verbs, roles }: Pattern,
  deed: Deed,
  casting: Casting,
  draft: Draft,
): Casting | undefined {
  if (!verbs.includes(deed.verb)) return undefined;
  const fits = roles.every((role, index) => {
    const id = deed.args[index];
    const cast = casting.get(role);
    return id === OPEN || (cast ? cast.id === id : draft.figures.get(id)?.entry.tags.includes(role));
  });
  if (!fits) return undefined;
  const matched = new Map(casting);
  for (const [index, role] of roles.entries()) {
    const figure = draft.figures.get(deed.args[index]);
    if (figure) matched.set(role, figure);
  }
  return matched;
}

export interface CastScene {
  scene: Scene;
  casting: Casting;
}

/** Every scene that a draft can use: the outline's, then the complications', then the stock ones. */
export const repertoireOf = (draft: Draft, stock: readonly Scene[]): CastScene[] => [
  ...strandsOf(draft).flatMap(({ device, casting }) => device.scenes.map((scene) => ({ scene, casting }))),
  ...stock.map((scene) => ({ scene, casting: new Map([['hero', draft.hero]]) })),
];

export function sceneFor(deed: Deed, repertoire: readonly CastScene[], draft: Draft): CastScene | undefined {
  for (const { scene, casting: given } of repertoire) {
    const casting = match(scene.on, deed, given, draft);
    if (casting) return { scene, casting };
  }
  return undefined;
}
