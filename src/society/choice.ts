import { PURSUITS, type Pursuit, rowOf, type SocietyContent } from './content.ts';
import { harden } from './growth.ts';
import type { Realm } from './realm.ts';
import type { Errand, Person } from './society.ts';
import { knownTie } from './ties.ts';

const INDIFFERENT = Float64Array.from(PURSUITS, () => 1);
const FLAW_FACTOR = 3;
const NEED_FACTOR = 1.3;
/** Between the reckoning and the deed that resolves it. */
const CHASTENED_NEED_FACTOR = 4;

/** How likely each pursuit is for someone, in proportion and in the order of PURSUITS. */
function weigh(content: SocietyContent, person: Person, leanings: Float64Array): void {
  const { chances } = rowOf(content.desires, person.desire);
  const byPersonality = rowOf(content.personalities, person.personality).favours;
  const byHomeland = rowOf(content.homelands, person.homeland).favours;
  // A story's cast may follow any trade.
  const byTrade = content.trades.get(person.trade)?.favours ?? INDIFFERENT;
  for (let index = 0; index < leanings.length; index++)
    leanings[index] =
      chances[index] * byPersonality[index] * byHomeland[index] * byTrade[index] * person.habits[index];

  const { reckoning, resolution } = person.arc;
  if (resolution !== null) return;
  for (const lapse of rowOf(content.flaws, person.flaw).lapses)
    leanings[PURSUITS.indexOf(lapse)] *= FLAW_FACTOR;
  for (const remedy of rowOf(content.needs, person.need).metBy)
    leanings[PURSUITS.indexOf(remedy)] *= reckoning === null ? NEED_FACTOR : CHASTENED_NEED_FACTOR;
}

export function choosePursuit({ content, dice, leanings }: Realm, person: Person): Pursuit {
  weigh(content, person, leanings);
  let total = 0;
  for (let index = 0; index < leanings.length; index++) total += leanings[index];
  let left = dice.next() * total;
  for (let index = 0; index < leanings.length; index++) {
    left -= leanings[index];
    if (left < 0) return PURSUITS[index];
  }
  return 'work';
}

/** Whether conscience lets someone go through with it. Those whom it holds back may grow harder. */
export function dares({ content, dice }: Realm, person: Person, { pursuit, target }: Errand): boolean {
  const wicked = content.pursuits[pursuit]?.wicked ?? 0;
  if (wicked === 0) return true;
  const provocation = target === undefined ? 0 : (knownTie(person, target)?.grievances[0]?.weight ?? 0);
  const hardness = Math.min(1, (person.ideology / 100) * (1 + provocation / 10));
  if (dice.chance(1 - wicked + wicked * hardness * hardness)) return true;
  if (dice.chance(wicked / 2)) harden(person);
  return false;
}
