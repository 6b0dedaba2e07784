import { meaningOf } from '../../society/content.ts';
import { grievancesOf, knownTie } from '../../society/ties.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import type { Game } from '../game.ts';
import { knownEntries } from './knowledge.ts';
import { realmIn } from './society.ts';

/** These are done against someone, though they do no harm. */
const PEACEABLE_WINS = ['persuade', 'bribe'];
const MOST_WRONGS = 2;

const isHarm = ({ pack }: Game, { verb }: ChronicleEntry): boolean => meaningOf(pack.society, verb).harm > 0;

const isHostile = (game: Game, entry: ChronicleEntry): boolean =>
  isHarm(game, entry) || PEACEABLE_WINS.includes(entry.verb);

/** Whether a cause moved the doer. The plot also lists whatever merely made a deed possible. */
export function isReason(game: Game, entry: ChronicleEntry, event: number): boolean {
  const { annals } = game.state;
  if (!annals.includes(entry.id) || !annals.includes(event)) return true;
  const realm = realmIn(game);
  const cause = realm.entry(event);
  const [doer, target] = entry.args;
  const [by, to] = cause.args;
  if (by === doer) return false;
  if (isHostile(game, entry)) {
    const person = realm.people.get(doer);
    const grudges = person ? [person.motive, ...grievancesOf(knownTie(person, target))] : [];
    return grudges.includes(event) || (isHarm(game, cause) && to === doer);
  }
  const isRemedy = to === target && (isHarm(game, cause) || cause.verb === 'smash');
  const isThanks = by === target && to === doer && meaningOf(game.pack.society, cause.verb).kindness > 0;
  return isRemedy || isThanks;
}

/** What the hero knew against someone on going for them: wrongs to the hero, or else their wrongs in the tale. */
function wrongsAnswered(game: Game, entry: ChronicleEntry): number[] {
  const [doer, target] = entry.args;
  if (doer !== game.story.hero || !isHostile(game, entry)) return [];
  const wrongs = knownEntries(game)
    .filter((known) => known.doer === target && known.learnedIn < entry.id)
    .map((known) => known.entry)
    .filter((wrong) => isHarm(game, wrong) && wrong.step !== null);
  const own = wrongs.filter(({ args }) => args[1] === doer);
  return (own.length > 0 ? own : wrongs).slice(-MOST_WRONGS).map(({ id }) => id);
}

/** Why a deed was done, and what only opened the way to it. */
export function groundsOf(game: Game, entry: ChronicleEntry): { reasons: number[]; means: number[] } {
  const causes = entry.motives ?? entry.causes;
  const moving = causes.filter((cause) => isReason(game, entry, cause));
  const reasons = [...new Set([...moving, ...wrongsAnswered(game, entry)])];
  return { reasons, means: causes.filter((cause) => !reasons.includes(cause)) };
}
