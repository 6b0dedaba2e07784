import type { PlotStep } from '../director/plot.ts';
import { stagingOf } from '../story/staging.ts';
import { placeOf } from '../story/story.ts';
import type { Spot } from '../world/world.ts';
import { apart } from './actors.ts';
import { isFree } from './condition.ts';
import { castMember, type Game, itemIn, peopleIn, stepWithId } from './game.ts';
import { gateOf, gatesBarring, stageOf, staysShut } from './stages.ts';

/** What a ready step is waiting for, and where. */
export interface Cue {
  step: PlotStep;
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
  const { steps } = game.state.plot;
  const toDo = new Set(steps.map(({ id }) => id));
  const isOpen = (step: PlotStep): boolean => {
    const spot = fixedSpotOf(game, step) ?? stageCentreOf(game, step);
    return !spot || gatesBarring(game, spot).length === 0;
  };
  return steps.filter((step) => !step.after.some((id) => toDo.has(id)) && isOpen(step)).map(({ id }) => id);
}

export const nextStepOf = (game: Game, character: string): PlotStep | undefined =>
  game.state.plot.steps.find((step) => peopleIn(step).includes(character));

/** Whom the hero must bring along for a step, if it is a journey of the hero's. */
export function travellerOf(game: Game, step: PlotStep): string | undefined {
  const people = peopleIn(step);
  const isJourney = stagingOf(game.pack.staging, step.verb).journey && people.includes(game.story.hero);
  return isJourney ? people.find((id) => id !== game.story.hero) : undefined;
}

/** The one whom the others gather round: the person it is done to, unless that is the hero. */
export function hostOf(game: Game, step: PlotStep): string | undefined {
  const { at } = stagingOf(game.pack.staging, step.verb);
  if (at === 'item' || at === 'gate') return undefined;
  const [who, other] = peopleIn(step);
  return (at === 'other' ? [other, who] : [who]).find((id) => id !== undefined && id !== game.story.hero);
}

function stageCentreOf(game: Game, step: PlotStep): Spot | undefined {
  const stage = stageOf(game, step);
  return stage === null ? undefined : game.world.stages[stage].centre;
}

/** The item or the gate that a step is done to, if it can be got at. */
function fixedSpotOf(game: Game, step: PlotStep): Spot | undefined {
  const { at } = stagingOf(game.pack.staging, step.verb);
  if (at === 'item') return game.state.items.find(({ id }) => id === itemIn(step))?.spot;
  const front = at === 'gate' ? gateOf(game, step)?.front : undefined;
  return front && gatesBarring(game, front).some((gate) => staysShut(game, gate, step)) ? undefined : front;
}

/** Where a step will be acted out, as things stand. */
export function spotOfStep(game: Game, step: PlotStep): Spot {
  const fixed = fixedSpotOf(game, step);
  if (fixed) return fixed;
  const hostId = hostOf(game, step);
  const host = hostId === undefined ? undefined : castMember(game, hostId);
  const centre = stageCentreOf(game, step);
  if (!host) return centre ?? castMember(game, step.args[0]);
  if (centre && host.stage !== stageOf(game, step)) return centre;
  return host.stage === null || apart(host, host.home) < ARRIVED ? host : host.home;
}

/** A scene without the hero waits if the hero's own next step is at the same place. */
function isOnTheWay(game: Game, step: PlotStep): boolean {
  const next = nextStepOf(game, game.story.hero);
  return !step.roams && next !== undefined && placeOf(next) === placeOf(step);
}

function cueOf(game: Game, step: PlotStep): Cue {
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
