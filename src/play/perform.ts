import { supportOf } from '../director/links.ts';
import { Moment } from '../director/rulebook.ts';
import { meaningOf } from '../society/content.ts';
import { record } from '../society/record.ts';
import { grievancesOf, knownTie } from '../society/ties.ts';
import type { ChronicleEntry } from '../story/chronicle.ts';
import type { Literal } from '../story/facts.ts';
import type { Deed } from '../story/story.ts';
import type { Spot } from '../world/world.ts';
import { apart, spotOf } from './actors.ts';
import { isUnseen } from './condition.ts';
import { directOnlookers } from './cutscene/direction.ts';
import type { GameEvent } from './events.ts';
import { castMember, directorOf, type Game, isDead } from './game.ts';
import { named } from './lines.ts';
import { spotBeside } from './routes.ts';
import { isFoe } from './social/judgement.ts';
import { societyOf } from './social/society.ts';

const EARSHOT = 10;

/** Keeps the items on the ground in step with the facts, and reports each one that changes hands. */
function moveItems(game: Game, doer: Spot, changes: readonly Literal[], events: GameEvent[]): void {
  const { state } = game;
  const cameFrom = new Map<string, Spot>();
  const wentTo = new Map<string, Spot>();
  for (const { fact, holds } of changes) {
    const [predicate, first, second] = fact.split(' ');
    if (predicate === 'has') (holds ? wentTo : cameFrom).set(second, spotOf(castMember(game, first)));
    // The society's heirlooms are never on the tiles, since it moves them by the facts alone.
    if (predicate !== 'lies' || !named(game.story.items, first)) continue;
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

/** What one of the cast holds against someone whom they harm, after any motive, or else against the rest of the cast. The player's reasons are their own. */
function grudgesBehind(game: Game, { verb, args: [doer, target] }: Deed): number[] {
  if (doer === game.story.hero || meaningOf(game.pack.society, verb).harm === 0) return [];
  const person = societyOf(game).people.find(({ id }) => id === doer);
  if (!person) return [];
  const own = grievancesOf(knownTie(person, target));
  if (person.motive !== null) return [person.motive, ...own];
  return own.length > 0 ? own : game.story.cast.flatMap(({ id }) => grievancesOf(knownTie(person, id)));
}

export function witnessesOf(game: Game, deed: Deed): string[] {
  const doer = castMember(game, deed.args[0]);
  return game.state.actors
    .filter((actor) => actor.role !== 'enemy' && !isUnseen(game, actor.id) && apart(actor, doer) < EARSHOT)
    .map((actor) => actor.id)
    .filter((id) => !deed.args.includes(id) && !isDead(game, id));
}

/** A verb takes effect: the facts change and the chronicle records it. */
export function perform(
  game: Game,
  deed: Deed,
  part: Pick<ChronicleEntry, 'step' | 'bearing'>,
  events: GameEvent[],
): void {
  const { state } = game;
  const doer = castMember(game, deed.args[0]);
  const living = deed.args.filter((id) => !isDead(game, id));

  const rulebook = directorOf(game).rulebookFor(state);
  const before = Moment.of(state.facts);
  const needs = supportOf(rulebook.needsOf(deed), before.truth);
  const providers = needs.flatMap(({ fact }) => state.providers[fact] ?? []);
  const causes = [...new Set([...grudgesBehind(game, deed), ...providers.sort((one, other) => one - other)])];
  const changes = rulebook.changesOf(deed, before).filter((change) => !before.meets(change));
  const circumstances = { tick: state.tick, ...part, causes, witnesses: witnessesOf(game, deed) };
  const isDeserved = doer.role === 'hero' && isFoe(game, deed.args[1]);
  const judged = isDeserved ? { ...circumstances, deserved: true as const } : circumstances;
  const entry = record(societyOf(game), game.pack.society, deed, judged, changes);
  state.annals.push(entry.id);
  for (const { fact } of changes) state.providers[fact] = entry.id;
  moveItems(game, doer, changes, events);
  if (doer.role === 'hero') state.tally.personsKilled += living.filter((each) => isDead(game, each)).length;
  events.push({ type: 'performed', entry });
  directOnlookers(game, entry, events);
}
