import { mannerOf } from '../../story/staging.ts';
import type { Character, Deed } from '../../story/story.ts';
import type { Subjects } from '../../story/wording.ts';
import type { Adaptation } from './adaptation.ts';
import { ownDeed } from './domain.ts';
import { phrase } from './phrasing.ts';

/** What `{deed}` and `{told}` stand for in the lines of a task's step. Nothing, for one of our own verbs. */
export function tellingOf(adaptation: Adaptation, step: Deed, cast: readonly Character[]): Subjects {
  const manner = mannerOf(step.verb);
  if (!manner) return {};
  const reading = adaptation.read(ownDeed(step));
  const doer = manner === 'happening' ? reading.actor : step.args[0];
  const { deed, told } = phrase(adaptation, reading, doer, cast);
  if (manner !== 'departure' || !reading.move) return { deed: { phrase: deed }, told: { phrase: told } };
  const who = cast.find(({ id }) => id === doer)?.phrase;
  const leaving = `set out for ${adaptation.named(reading.move.to).phrase}`;
  return { deed: { phrase: leaving }, told: { phrase: `${who} ${leaving}` } };
}
