import { namedIn } from '../../society/beliefs.ts';
import { type Account, beliefsOf } from '../../society/questions.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import type { Game } from '../game.ts';
import { realmIn, societyOf } from './society.ts';
import { weighTellings } from './testimony.ts';

/** An event as the player knows it, which may be wrongly. */
export interface Known extends Pick<Account, 'doer' | 'teller'> {
  entry: ChronicleEntry;
  /** `shown` is what the tale told of while the hero was elsewhere. */
  source: Account['source'] | 'shown';
  /** The entry in which they last heard of it. */
  learnedIn: number;
  /** Whether the doer is known by more than hearsay. */
  isProved: boolean;
  /** The supposed doer says otherwise, and nothing has settled it. */
  denial?: { blames: string | null };
}

/** Whether the player has the right doer. */
export const isRight = ({ entry, doer }: Known): boolean => doer === entry.args[0];

function partOf(hero: string, { args, witnesses }: ChronicleEntry): Known['source'] {
  if (args[0] === hero) return 'did';
  if (args.includes(hero)) return 'suffered';
  return witnesses.includes(hero) ? 'saw' : 'shown';
}

function tellingsToHero({ state, story }: Game): Map<number, ChronicleEntry[]> {
  const tellings = new Map<number, ChronicleEntry[]>();
  for (const telling of state.chronicle) {
    const { about, args } = telling;
    if (about !== undefined && args[1] === story.hero)
      tellings.set(about, [...(tellings.get(about) ?? []), telling]);
  }
  return tellings;
}

/**
 * The player keeps what the hero's beliefs leave out: small events, and names from tellers whom the hero distrusts.
 * Proof outweighs any rumour, and a denial only stands beside it.
 */
function addTellings(game: Game, known: Map<number, Known>): void {
  const realm = realmIn(game);
  for (const [event, tellings] of tellingsToHero(game)) {
    const entry = realm.entry(event);
    const held = known.get(event);
    if (held?.isProved) continue;
    const learnedIn = tellings[tellings.length - 1].id;
    const toldIn = (telling: ChronicleEntry): Known => {
      const [teller] = telling.args;
      return { entry, doer: namedIn(realm, telling), source: 'told', teller, learnedIn, isProved: false };
    };
    const { proof, dispute } = weighTellings(realm, entry, tellings);
    const naming = tellings.find((telling) => ![null, game.story.hero].includes(namedIn(realm, telling)));
    if (proof) known.set(event, { ...toldIn(proof), isProved: true });
    else if (dispute)
      known.set(event, { ...toldIn(dispute.accusation), denial: { blames: namedIn(realm, dispute.denial) } });
    else if (!held || (held.doer === null && naming)) known.set(event, toldIn(naming ?? tellings[0]));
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
  for (const { event, doer, source, teller, through } of beliefsOf(societyOf(game), pack.society, story.hero))
    known.set(event, {
      entry: state.chronicle[event - 1],
      doer,
      source,
      teller,
      learnedIn: through,
      isProved: source !== 'told' && doer !== null,
    });
  addTellings(game, known);
  for (const id of [...state.annals, ...errandsOf(game)]) {
    const entry = state.chronicle[id - 1];
    known.set(id, {
      entry,
      doer: entry.args[0],
      source: partOf(story.hero, entry),
      teller: null,
      learnedIn: id,
      isProved: true,
    });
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
