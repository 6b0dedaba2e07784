import { stagingOf } from '../story/staging.ts';
import { placeOf, type Step } from '../story/story.ts';
import type { Gate, Spot } from '../world/world.ts';
import { apart } from './actors.ts';
import { isFree } from './condition.ts';
import { isShut } from './footing.ts';
import { castMember, type Game, itemIn, peopleIn, stageOf, stepWithId } from './game.ts';

/** What a ready step is waiting for, and where. */
export interface Cue {
  step: Step;
  /**
   * `action`: the hero's word. `arrival`: the hero coming near. `company`: the hero fetching a
   * fellow traveller. `nothing`: it plays without the hero, or with a hero who has no say.
   */
  awaits: 'action' | 'arrival' | 'company' | 'nothing';
  spot: Spot;
}

/** Someone this near their mark has arrived. */
const ARRIVED = 3;

/** The steps whose turn has come, and whose stage is not behind a shut gate. */
export function readySteps(game: Game): number[] {
  const done = new Set(game.state.done);
  const isOpen = (step: Step): boolean =>
    game.world.gates
      .filter((gate) => gate.place === placeOf(step))
      .slice(0, stageOf(game, step).depth)
      .every((gate) => !isShut(game, gate));
  return game.story.plan.steps
    .filter((step) => !done.has(step.id) && step.after.every((id) => done.has(id)) && isOpen(step))
    .map((step) => step.id);
}

export const nextStepOf = (game: Game, character: string): Step | undefined =>
  game.story.plan.steps.find(
    (step) => peopleIn(step).includes(character) && !game.state.done.includes(step.id),
  );

/** Whom the hero must bring along for a step, if it is a journey of the hero's. */
export function travellerOf(game: Game, step: Step): string | undefined {
  const people = peopleIn(step);
  const isJourney = stagingOf(game.pack.staging, step.verb).journey && people.includes(game.story.hero);
  return isJourney ? people.find((id) => id !== game.story.hero) : undefined;
}

function gateOf(game: Game, step: Step): Gate | undefined {
  return game.world.gates.find((gate) => gate.place === placeOf(step) && gate.key === itemIn(step));
}

/** The one whom the others gather round: the person it is done to, unless that is the hero. */
export function hostOf(game: Game, step: Step): string | undefined {
  const { at } = stagingOf(game.pack.staging, step.verb);
  if (at === 'item' || at === 'gate') return undefined;
  const [who, other] = peopleIn(step);
  return (at === 'other' ? [other, who] : [who]).find((id) => id !== undefined && id !== game.story.hero);
}

/** Where a step will be acted out, as things stand. */
export function spotOfStep(game: Game, step: Step): Spot {
  const { at } = stagingOf(game.pack.staging, step.verb);
  const { centre } = stageOf(game, step);
  if (at === 'item') return game.state.items.find(({ id }) => id === itemIn(step))?.spot ?? centre;
  if (at === 'gate') return gateOf(game, step)?.front ?? centre;

  const hostId = hostOf(game, step);
  const host = hostId === undefined ? undefined : castMember(game, hostId);
  if (host?.stage !== game.world.stageOfStep[step.id - 1]) return centre;
  return apart(host, host.home) < ARRIVED ? host : host.home;
}

/** A scene without the hero waits if the hero's own next step is at the same place. */
function isOnTheWay(game: Game, step: Step): boolean {
  const next = nextStepOf(game, game.story.hero);
  return next !== undefined && placeOf(next) === placeOf(step);
}

function cueOf(game: Game, step: Step): Cue {
  const { hero } = game.story;
  const spot = spotOfStep(game, step);
  if (!isFree(game, hero)) return { step, awaits: 'nothing', spot };
  if (!peopleIn(step).includes(hero))
    return { step, awaits: isOnTheWay(game, step) ? 'arrival' : 'nothing', spot };

  const traveller = travellerOf(game, step);
  if (traveller !== undefined && !game.state.company.includes(traveller)) {
    return { step, awaits: 'company', spot: castMember(game, traveller) };
  }
  const hasPrompt = step.args[0] === hero && stagingOf(game.pack.staging, step.verb).prompt !== undefined;
  return { step, awaits: hasPrompt ? 'action' : 'arrival', spot };
}

export const cues = (game: Game): Cue[] => game.state.ready.map((id) => cueOf(game, stepWithId(game, id)));
