import { type Subjects, word } from '../story/wording.ts';
import { ROLES, rowOf, type SocietyContent } from './content.ts';
import { motiveOf } from './motives.ts';
import type { Find } from './patterns.ts';
import { realmOf } from './realm.ts';
import { plainly, sentenceOf, subjectFor, subjectsOf, variant } from './sentences.ts';
import type { Society } from './society.ts';

/** What really happened. */
export function tellEvent(society: Society, content: SocietyContent, event: number): string {
  const realm = realmOf(society, content);
  return sentenceOf(realm, realm.entry(event), plainly(realm), (lines) => variant(realm, lines, event));
}

/** Each later `telling` of a kind of pattern takes its next wording. */
export function tellPattern(
  society: Society,
  content: SocietyContent,
  find: Find,
  telling?: number,
): { title: string; text: string } {
  const realm = realmOf(society, content);
  const first = realm.entry(find.events[0]);
  const { item, place, there } = subjectsOf(realm, first);
  const subjects: Subjects = { item, place, there };
  for (const role of ROLES) {
    const id = find.people[role];
    if (id !== undefined) subjects[role] = subjectFor(realm, id);
  }
  const { title, told } = rowOf(content.patterns, find.pattern);
  const wording =
    telling === undefined
      ? variant(realm, told, first.id)
      : told[(told.indexOf(variant(realm, told, 0)) + telling) % told.length];
  return { title: word(title, subjects), text: word(wording, subjects) };
}

/** The chief reason for an event, in a sentence or two that can follow its own. Empty if there is none to give. */
export function tellMotive(society: Society, content: SocietyContent, event: number): string {
  const realm = realmOf(society, content);
  return motiveOf(realm, realm.entry(event), (lines) => variant(realm, lines, event));
}
