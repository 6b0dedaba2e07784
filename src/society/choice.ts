import { harden } from './growth.ts';
import type { Realm } from './realm.ts';
import type { Errand, Person } from './society.ts';
import { knownTie } from './ties.ts';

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
