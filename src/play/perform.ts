import { changesOf } from '../story/deeds.ts';
import { applyChanges, type Literal } from '../story/facts.ts';
import type { Step } from '../story/story.ts';
import type { Spot } from '../world/world.ts';
import { apart, spotOf } from './actors.ts';
import { spotBeside } from './footing.ts';
import { castMember, type Game, isDead, peopleIn } from './game.ts';
import type { GameEvent } from './state.ts';

const EARSHOT = 10;

/** Keeps the items on the ground in step with the facts, and reports each one that changes hands. */
function moveItems(game: Game, doer: Spot, changes: readonly Literal[], events: GameEvent[]): void {
  const { state } = game;
  const cameFrom = new Map<string, Spot>();
  const wentTo = new Map<string, Spot>();
  for (const { fact, holds } of changes) {
    const [predicate, first, second] = fact.split(' ');
    if (predicate === 'has') (holds ? wentTo : cameFrom).set(second, spotOf(castMember(game, first)));
    if (predicate !== 'lies') continue;
    if (holds) {
      const ahead = { x: doer.x + 1, y: doer.y };
      const spot = spotBeside(game, doer, ahead, [
        ...state.actors.filter((each) => each.area === doer.area),
        ...state.items.map((item) => item.spot),
      ]);
      state.items.push({ id: first, spot });
      wentTo.set(first, spot);
    } else {
      cameFrom.set(first, state.items.find(({ id }) => id === first)?.spot ?? spotOf(doer));
      state.items = state.items.filter(({ id }) => id !== first);
    }
  }
  for (const [item, to] of wentTo)
    events.push({ type: 'item-moved', item, from: cameFrom.get(item) ?? to, to });
}

/** The chronicle's entries for the steps whose effects this one needed. */
function causesOf(game: Game, step: Step): number[] {
  const providers = game.story.plan.links.filter((link) => link.to === step.id).map((link) => link.from);
  return game.state.chronicle.filter((entry) => providers.includes(entry.step)).map((entry) => entry.id);
}

/** A step's verb takes effect: the facts change and the chronicle records it. */
export function perform(game: Game, step: Step, events: GameEvent[]): void {
  const { state, story, pack } = game;
  const people = peopleIn(step);
  const doer = castMember(game, step.args[0]);
  const witnesses = state.actors
    .filter((actor) => actor.role !== 'enemy' && apart(actor, doer) < EARSHOT)
    .map((actor) => actor.id)
    .filter((id) => !people.includes(id) && !isDead(game, id));
  const living = people.filter((id) => !isDead(game, id));

  const changes = changesOf(pack.lore.domain, story, state.facts, step);
  applyChanges(state.facts, changes);
  moveItems(game, doer, changes, events);
  if (doer.role === 'hero') state.tally.personsKilled += living.filter((id) => isDead(game, id)).length;

  const entry = {
    id: state.chronicle.length + 1,
    tick: state.tick,
    verb: step.verb,
    args: [...step.args],
    step: step.id,
    causes: causesOf(game, step),
    witnesses,
  };
  state.chronicle.push(entry);
  events.push({ type: 'performed', entry });
}
