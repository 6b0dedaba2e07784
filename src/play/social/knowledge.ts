import { namedIn } from '../../society/beliefs.ts';
import { type Account, beliefsOf } from '../../society/questions.ts';
import { type Realm, realmOf } from '../../society/realm.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import type { Game } from '../game.ts';
import { societyOf } from './society.ts';

/** An event as the player knows it, which may be wrongly. */
export interface Known extends Pick<Account, 'doer' | 'teller'> {
  entry: ChronicleEntry;
  /** `shown` is what the tale told of while the hero was elsewhere. */
  source: Account['source'] | 'shown';
}

export const realmIn = (game: Game): Realm => realmOf(societyOf(game), game.pack.society);

/** Whether the player has the right doer. */
export const isRight = ({ entry, doer }: Known): boolean => doer === entry.args[0];

function partOf(hero: string, { args, witnesses }: ChronicleEntry): Known['source'] {
  if (args[0] === hero) return 'did';
  if (args.includes(hero)) return 'suffered';
  return witnesses.includes(hero) ? 'saw' : 'shown';
}

/**
 * The player keeps what the hero's beliefs leave out: small events, and names from tellers whom the hero distrusts.
 * A confession or an eyewitness outweighs any rumour.
 */
function addTellings(game: Game, known: Map<number, Known>): void {
  const realm = realmIn(game);
  for (const telling of game.state.chronicle) {
    const [teller, listener] = telling.args;
    if (telling.about === undefined || listener !== game.story.hero) continue;
    const entry = realm.entry(telling.about);
    const told: Known = { entry, doer: namedIn(realm, telling), source: 'told', teller };
    const held = known.get(entry.id);
    const wasThere = teller === entry.args[0] || entry.witnesses.includes(teller);
    const corrects = held?.source === 'told' && !isRight(held) && wasThere && isRight(told);
    const givesName = held?.doer === null && told.doer !== null && told.doer !== listener;
    if (!held || corrects || givesName) known.set(entry.id, told);
  }
}

/** The hero's own part in side quests, down to the bargains and the tales told. */
function errandsOf({ state, story }: Game): number[] {
  return state.quests
    .flatMap(({ entries }) => entries)
    .filter((id) => {
      const { args, unseen, about } = state.chronicle[id - 1];
      return args[0] === story.hero || (args[1] === story.hero && !unseen && about === undefined);
    });
}

function gather(game: Game): Map<number, Known> {
  const { state, story, pack } = game;
  const known = new Map<number, Known>();
  for (const { event, doer, source, teller } of beliefsOf(societyOf(game), pack.society, story.hero))
    known.set(event, { entry: state.chronicle[event - 1], doer, source, teller });
  addTellings(game, known);
  for (const id of [...state.annals, ...errandsOf(game)]) {
    const entry = state.chronicle[id - 1];
    known.set(id, { entry, doer: entry.args[0], source: partOf(story.hero, entry), teller: null });
  }
  return new Map([...known].sort(([one], [other]) => one - other));
}

// It is asked for on every frame beside a person, and changes only when the chronicle grows.
const gathered = new WeakMap<ChronicleEntry[], { length: number; known: Map<number, Known> }>();

/** What the player knows, by the id of the entry. */
export function knowledgeOf(game: Game): ReadonlyMap<number, Known> {
  const { chronicle } = game.state;
  const kept = gathered.get(chronicle);
  if (kept?.length === chronicle.length) return kept.known;
  const known = gather(game);
  gathered.set(chronicle, { length: chronicle.length, known });
  return known;
}

/** What the hero has done, seen or been told, and what the tale has shown from afar, in the order that it happened. */
export const knownEntries = (game: Game): Known[] => [...knowledgeOf(game).values()];
