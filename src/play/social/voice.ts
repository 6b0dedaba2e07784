import { realmOf } from '../../society/realm.ts';
import { clauseOf, type Naming, subjectFor } from '../../society/telling.ts';
import type { Subject } from '../../story/wording.ts';
import type { Game } from '../game.ts';
import { societyOf } from './society.ts';

export const subjectIn = (game: Game, id: string): Subject =>
  subjectFor(realmOf(societyOf(game), game.pack.society), id);

/** An event as someone tells it, by default to the hero: `you killed my friend`, with the doer whom they take it to have. */
export function toldBy(
  game: Game,
  speaker: string,
  { event, doer }: { event: number; doer: string | null },
  listener = game.story.hero,
): Subject {
  const realm = realmOf(societyOf(game), game.pack.society);
  const naming: Naming = (id, isSubject) => {
    const subject = subjectFor(realm, id);
    if (id === speaker) return { ...subject, phrase: isSubject ? 'I' : 'me' };
    return id === listener ? { ...subject, phrase: 'you' } : subject;
  };
  return { phrase: clauseOf(realm, realm.entry(event), naming, doer) };
}
