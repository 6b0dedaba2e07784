import type { Random } from '../../core/random.ts';
import { placeOf } from '../../story/story.ts';
import { type Complication, HERE, HERO, type Obstacle } from './book.ts';
import { Caster } from './casting.ts';
import { type Draft, match, type Strand, startOf, strandsOf, type TaleStep, type Tangle } from './draft.ts';
import type { Casting, Figure } from './figure.ts';
import { someOrder } from './order.ts';
import { plot } from './plot.ts';
import { type Desk, liking, withWays } from './taste.ts';

/** An obstacle that would fit a step. */
interface Opening {
  obstacle: Obstacle;
  step: TaleStep;
  casting: Casting;
}

const MOST_ON_A_MAIN_STEP = 3;
/** News of more obstacles than this is more than a player will take in. */
const MOST_BRIEFS_IN_A_SCENE = 2;
/** The weight of an obstacle by its depth. A favour for a favour for a favour loses sight of the tale. */
const BY_DEPTH = [1, 0.6, 0.1];
/** Favours a part of the tale with no obstacle yet, and the climax most, so that the trouble is spread and rises. */
const UNTROUBLED = { early: 3, climax: 30 };
/** The weight of a second gate, or a second guard. */
const FAMILIAR = 0.25;

/** Puts one more obstacle in the hero's way, and has the planner get round it. */
export function complicate(desk: Desk, draft: Draft): Draft | undefined {
  const openings = draft.steps.flatMap((step) => openingsAt(desk, draft, step));
  if (openings.length === 0) return undefined;
  const opening = desk.random.weighted(
    openings,
    ({ obstacle, step }) =>
      liking(desk, obstacle.styles) * fitnessOf(step, draft) * noveltyOf(obstacle, draft),
  );
  const tangled = entangle(desk, draft, opening);
  const planned = tangled && plot(desk.content, tangled);
  return planned && weave(tangled, planned, opening.step, desk.random);
}

function fitnessOf({ errand }: TaleStep, { steps }: Draft): number {
  if (!errand) return 0;
  if (steps.some((step) => !step.isMain && step.errand?.before === errand.before))
    return BY_DEPTH[errand.depth];
  const climax = steps.findLast((step) => step.isMain && step.errand)?.errand;
  return errand.before === climax?.before ? UNTROUBLED.climax : UNTROUBLED.early;
}

function noveltyOf({ given }: Obstacle, { tangles }: Draft): number {
  return tangles.some(({ obstacle }) => obstacle.device.given[0].predicate === given[0].predicate)
    ? FAMILIAR
    : 1;
}

function openingsAt({ content }: Desk, draft: Draft, step: TaleStep): Opening[] {
  const here = draft.figures.get(placeOf(step));
  const inTheWay = draft.tangles.filter(({ hinders }) => hinders === step.key);
  if (!step.errand || step.errand.depth >= BY_DEPTH.length || !here) return [];
  if (inTheWay.length >= (step.isMain ? MOST_ON_A_MAIN_STEP : 1)) return [];
  const bound = new Map([[HERO, draft.hero]]).set(HERE, here);
  const isFull = briefsAt(step.errand.heardAt, draft) >= MOST_BRIEFS_IN_A_SCENE;
  const start = startOf(draft).map((fact) => fact.split(' '));
  return content.tales.obstacles
    .filter((obstacle) => draft.tangles.every((tangle) => tangle.obstacle.device !== obstacle))
    .filter(({ group }) => inTheWay.every((tangle) => tangle.obstacle.device.group !== group))
    .filter(({ where, brief }) => here.entry.tags.includes(where) && !(brief && isFull))
    .flatMap((obstacle) =>
      obstacle.on.flatMap((pattern) => {
        const casting = match(pattern, step, bound, draft);
        return casting && !isRepeated(obstacle, casting, start) ? [{ obstacle, step, casting }] : [];
      }),
    );
}

/** Nobody has two banes, or two guards. */
function isRepeated(
  { given: [{ predicate, roles }] }: Obstacle,
  casting: Casting,
  start: readonly string[][],
): boolean {
  return start.some(
    ([known, ...ids]) =>
      known === predicate &&
      roles.every((role, index) => (casting.get(role)?.id ?? ids[index]) === ids[index]),
  );
}

/** Casts the obstacle, and a supply for each item that it calls for. */
function entangle(
  desk: Desk,
  draft: Draft,
  { obstacle: device, step, casting: bound }: Opening,
): Draft | undefined {
  const caster = new Caster(desk.content, desk.random, desk.recruiter, draft.figures);
  const casting = caster.cast(device.roles, bound);
  if (!casting) return undefined;
  const strands: Strand<Complication>[] = [{ device, casting }];
  for (const item of device.roles.flatMap(({ name }) => casting.get(name) ?? [])) {
    const supply = supplyOf(desk, draft, item, caster);
    if (supply) strands.push(supply);
  }
  const parts = strands.map((strand) => ({ strand, heardAt: '' }));
  return {
    ...draft,
    figures: caster.figures,
    ways: strands.reduce((ways, strand) => withWays(desk, ways, strand), draft.ways),
    tangles: [...draft.tangles, { obstacle: { device, casting }, hinders: step.key, parts }],
  };
}

function supplyOf(desk: Desk, draft: Draft, item: Figure, caster: Caster): Strand<Complication> | undefined {
  const used = strandsOf(draft).map(({ device }) => device);
  const fitting = desk.content.tales.supplies.filter((supply) =>
    supply.for.some((tag) => item.entry.tags.includes(tag)),
  );
  if (fitting.length === 0) return undefined;
  const device = desk.random.weighted(fitting, (supply) =>
    used.includes(supply) ? 0 : liking(desk, supply.styles),
  );
  const casting = caster.cast(device.roles, new Map([[HERO, draft.hero]]).set('item', item));
  return casting && { device, casting };
}

/** Ties the steps that the newest obstacle has added into the telling: each comes after the hero hears why. */
function weave(
  draft: Draft,
  planned: readonly TaleStep[],
  hindered: TaleStep,
  random: Random,
): Draft | undefined {
  const earlier = new Map(draft.steps.map((step) => [step.key, step]));
  const added = planned.filter(({ key }) => !earlier.has(key));
  if (!hindered.errand || added.length === 0 || planned.length !== earlier.size + added.length)
    return undefined;

  const { before, depth } = hindered.errand;
  const tangle = draft.tangles[draft.tangles.length - 1];
  const openers = new Map<string, string>();
  const parts: Tangle['parts'] = [];
  let { heardAt } = hindered.errand;
  for (const { strand } of tangle.parts) {
    parts.push({ strand, heardAt });
    const { opener } = strand.device;
    if (!opener) continue;
    const step = added.find((each) => match(opener, each, strand.casting, draft));
    if (!step) return undefined;
    openers.set(step.key, heardAt);
    heardAt = step.key;
  }

  const steps = planned.map((step): TaleStep => {
    const known = earlier.get(step.key);
    const source = openers.get(step.key) ?? heardAt;
    if (!known) return { ...step, follows: [source], errand: { heardAt: source, before, depth: depth + 1 } };
    const follows = step.key === before ? [...known.follows, ...added.map(({ key }) => key)] : known.follows;
    return { ...known, reasons: step.reasons, causes: step.causes, follows };
  });
  const ordered = someOrder(steps, random);
  return ordered && { ...draft, steps: ordered, tangles: draft.tangles.with(-1, { ...tangle, parts }) };
}

const briefsAt = (key: string, { tangles }: Draft): number =>
  tangles.filter(({ parts }) => parts.some(({ strand, heardAt }) => heardAt === key && strand.device.brief))
    .length;
