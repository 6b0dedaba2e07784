import type { QuestDeed } from '../../pack/quests/schema.ts';
import { rowOf } from '../../society/content.ts';
import { realmOf } from '../../society/realm.ts';
import { changesOf, record } from '../../society/record.ts';
import type { Circumstances } from '../../society/society.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import type { Literal } from '../../story/facts.ts';
import type { Deed } from '../../story/story.ts';
import type { GameEvent } from '../events.ts';
import { commit } from '../freedom.ts';
import type { Game } from '../game.ts';
import { witnessesOf } from '../perform.ts';
import { placeAt } from '../places.ts';
import { societyOf } from '../social/society.ts';
import { actorIn, placeAround, playerOf } from './parts.ts';
import type { Quest } from './quest.ts';

/** A quest changes only facts about locals, so the plot is safe from it. Its keepsake has none, so nobody can move it. */
const isLocalAffair = ({ fact }: Literal): boolean => fact.includes('local#') && !fact.includes('keepsake#');

export function enter(game: Game, deed: Deed, circumstances: Circumstances, besides: Literal[] = []): number {
  const society = societyOf(game);
  const changes = [...changesOf(realmOf(society, game.pack.society), deed), ...besides].filter(isLocalAffair);
  return record(society, game.pack.society, deed, { tick: game.state.tick, ...circumstances }, changes).id;
}

/** Taking a quest is a bargain, and puts the giver's trust in the hero. */
export function strikeBargain(game: Game, quest: Quest): void {
  const { giver, cause, meeting } = quest;
  const { hero } = game.story;
  const deed = { verb: 'trade', args: [giver, hero, placeAround(game, meeting).id] };
  const trust = { fact: `trusts ${giver} ${hero}`, holds: true };
  quest.entries.push(enter(game, deed, { causes: cause ? [cause] : [] }, [trust]));
}

/** The hero's deeds follow from the bargain and the secret, and other people's from their quarrel. */
function circumstancesOf(game: Game, quest: Quest, { by, verb, unseen, blames }: QuestDeed): Circumstances {
  const secret = quest.entries.find((id) => game.state.chronicle[id - 1].unseen);
  const causes = by === 'hero' ? [quest.entries[0]] : quest.cause ? [quest.cause] : [];
  if (unseen) return { causes, unseen, witnesses: [] };
  if (secret === undefined || (verb !== 'gossip' && verb !== 'discover')) return { causes };
  const telling = { causes: [...causes, secret], about: secret, witnesses: [] };
  return blames ? { ...telling, blames: playerOf(game, quest, blames), lie: true } : telling;
}

function doDeed(game: Game, quest: Quest, written: QuestDeed, events: GameEvent[]): void {
  const { by, verb, to } = written;
  const { chronicle } = game.state;
  const scene = actorIn(game, quest, by === 'hero' ? by : 'giver');
  const circumstances = circumstancesOf(game, quest, written);
  const names: Record<string, string | undefined> = {
    person: to && playerOf(game, quest, to),
    item: quest.item?.id,
    secret: `event_${circumstances.about}`,
    // A death is the director's business too, and so needs a place that the plot knows.
    place: verb === 'kill' ? placeAt(game, scene) : placeAround(game, scene).id,
  };
  const [, ...kinds] = rowOf(game.pack.society.verbs, verb).kinds;
  const deed = { verb, args: [playerOf(game, quest, by), ...kinds.map((kind) => names[kind] as string)] };
  if (verb === 'kill') {
    const next = chronicle.length + 1;
    if (!commit(game, deed, events)) return;
    chronicle[next - 1].causes.push(quest.entries[0]);
    quest.entries.push(next);
    return;
  }
  quest.entries.push(enter(game, deed, { witnesses: witnessesOf(game, deed), ...circumstances }));
  if (by === 'hero' && kinds.includes('item')) quest.isCarried = ['search', 'take', 'steal'].includes(verb);
}

/** The last thing that the hero did in a quest, which is what people talk of. */
export const heroDeedIn = ({ state, story }: Game, { entries }: Quest): ChronicleEntry | undefined =>
  entries.map((id) => state.chronicle[id - 1]).findLast(({ args }) => args[0] === story.hero);

export function doDeeds(game: Game, quest: Quest, deeds: readonly QuestDeed[], events: GameEvent[]): void {
  for (const deed of deeds) doDeed(game, quest, deed, events);
}
