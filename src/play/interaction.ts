import { leastBy } from '../core/maths.ts';
import { learn } from '../player/learning.ts';
import { stagingOf } from '../story/staging.ts';
import { word } from '../story/wording.ts';
import type { Spot } from '../world/world.ts';
import type { Action } from './action.ts';
import { apart } from './actors.ts';
import { searchActions } from './cases/leads.ts';
import { isUnderInquiry } from './cases/state.ts';
import { isFollowing } from './cast.ts';
import { isUnseen, isUpset } from './condition.ts';
import { isCalm } from './cueing.ts';
import { findActions } from './encounters/finds.ts';
import type { GameEvent } from './events.ts';
import { isShut } from './footing.ts';
import { type Game, heroOf, isDead } from './game.ts';
import { emptyChest } from './growth/rewards.ts';
import { lessonActions } from './guidance/lessons.ts';
import { named, remark, subjectsOf } from './lines.ts';
import { isAtHand, options, takeOption } from './options.ts';
import { cues } from './plot.ts';
import { questActions } from './quests/talking.ts';
import { openScene } from './scene.ts';
import { pieceActions } from './setpieces/running.ts';
import type { Actor } from './state.ts';
import { heroHasControl, visibleItems } from './surroundings.ts';
import { chat } from './talk/chatting.ts';
import { openings } from './ways/openings.ts';

export interface Interaction extends Action {
  /** The step of the plan that it begins, if any. */
  step: number | null;
}

type Reaches = (spot: Spot) => boolean;

function plotInteractions(game: Game, reaches: Reaches): Interaction[] {
  return cues(game)
    .filter(({ step, awaits, spot }) => awaits === 'action' && reaches(spot) && isCalm(game, step))
    .map(({ step, spot }) => ({
      label: word(stagingOf(game.pack.staging, step.verb).prompt ?? '', subjectsOf(game, step)),
      spot,
      step: step.id,
      begin: (events) => openScene(game, step, events),
    }));
}

function openChest(game: Game, index: number, events: GameEvent[]): void {
  game.state.opened.push(index);
  learn(game.state.player, game.pack.staging.sidelines.chest, game.pack.director.learning.encounter);
  emptyChest(game, game.world.treasures[index], events);
}

/** In tiles. The hero cannot choose between people who stand this close by walking up to one. */
const ONE_SPOT = 0.5;

const hasBusiness = ({ state: { casework, quests } }: Game, { id }: Actor): boolean =>
  casework.offer === id ||
  isUnderInquiry(casework, id) ||
  quests.some(({ giver, phase }) => giver === id && phase === 'offered');

/** Of people on one spot, the button goes to whoever has business with the hero. */
const isInTheWay = (game: Game, actor: Actor, people: readonly Actor[]): boolean =>
  people.some((other) => other !== actor && apart(actor, other) < ONE_SPOT && hasBusiness(game, other)) &&
  !hasBusiness(game, actor);

/** A companion can be talked to anywhere, and so gives way to anyone whom they might be standing on. */
function peopleToTalkTo(game: Game, reaches: Reaches): Actor[] {
  const people = game.state.actors.filter(
    (actor) =>
      (actor.role === 'local' || actor.role === 'cast') &&
      reaches(actor) &&
      !isUpset(actor) &&
      !isDead(game, actor.id) &&
      !isUnseen(game, actor.id),
  );
  const others = people.filter((actor) => actor.role === 'local' || !isFollowing(game, actor));
  return others.length > 0 ? others.filter((actor) => !isInTheWay(game, actor, others)) : people;
}

/** What a set piece offers may never be used up, so it gives way to someone nearer who has business. */
function hidesBusiness(game: Game, { spot }: Action, reaches: Reaches): boolean {
  const hero = heroOf(game);
  return peopleToTalkTo(game, reaches).some(
    (actor) => apart(hero, actor) <= apart(hero, spot) && hasBusiness(game, actor),
  );
}

function sideInteractions(game: Game, reaches: Reaches): Interaction[] {
  const { world, state, story } = game;
  const { prompts } = game.pack.staging;
  const found: Interaction[] = [];
  const offer = (label: string, spot: Spot, begin: Interaction['begin']): void => {
    if (reaches(spot)) found.push({ label, spot, step: null, begin });
  };

  for (const { label, spot, begin } of lessonActions(game)) offer(label, spot, begin);
  for (const action of pieceActions(game))
    if (!hidesBusiness(game, action, reaches)) found.push({ ...action, step: null });
  for (const { label, spot, begin } of [...findActions(game), ...questActions(game), ...searchActions(game)])
    offer(label, spot, begin);
  for (const [index, { spot }] of world.treasures.entries()) {
    if (reaches(spot) && !state.opened.includes(index))
      offer(prompts.open, spot, (events) => openChest(game, index, events));
  }
  if (state.items.some(({ spot }) => reaches(spot)) || world.gates.some(({ front }) => reaches(front))) {
    // Picking up and unlocking need no menu, even before the story asks for them.
    for (const option of options(game).filter(({ place }) => place !== null))
      offer(option.label, option.spot, (events) => takeOption(game, option, events));
    if (found.length > 0) return found;
  }
  // Someone at the hero's heels must not get between the hero and a chest.
  if (found.length > 0) return found;
  // A mere look does not keep the hero from someone who stands nearer.
  for (const gate of world.gates.filter((each) => isShut(game, each))) {
    offer(prompts.look, gate.front, () => remark(game, 'locked', { item: named(story.items, gate.key) }));
  }
  for (const { id, spot } of visibleItems(game)) {
    offer(prompts.look, spot, () => remark(game, 'notYet', { item: named(story.items, id) }));
  }
  for (const actor of peopleToTalkTo(game, reaches)) offer(prompts.talk, actor, () => chat(game, actor));
  return found;
}

/** The nearest thing to do, with the plot before all else. */
export function interactionInReach(game: Game): Interaction | null {
  if (!heroHasControl(game)) return null;
  const [opening] = openings(game).map((each) => ({ ...each, step: null }));
  if (game.state.scene) return opening ?? null;
  const hero = heroOf(game);
  const reaches: Reaches = (spot) => isAtHand(game, spot);
  const nearest = (choices: Interaction[]): Interaction | undefined =>
    leastBy(choices, ({ spot }) => apart(hero, spot));
  return (
    nearest(plotInteractions(game, reaches)) ?? opening ?? nearest(sideInteractions(game, reaches)) ?? null
  );
}
