import type { Step } from '../../story/story.ts';
import { word } from '../../story/wording.ts';
import type { Game } from '../game.ts';
import { heroSubjects } from '../lines.ts';
import type { Scene, Speech } from '../state.ts';
import { tellHero } from './hearsay.ts';
import { knowledgeOf } from './knowledge.ts';
import { realmIn } from './society.ts';

const keyOf = (step: number): string => `recited ${step}`;

/** Whether the player heard the author's own lines for a step. */
export const wasRecited = ({ state }: Game, { id }: Step): boolean => state.broached.includes(keyOf(id));

/** A written tale's villain names the old wrong in one of a few set forms. */
const namesGrudge = ({ pack }: Game, text: string): boolean =>
  pack.tales.sequels.lines.grudge.some((form) =>
    form.split(/\{deed\}/i).every((part) => text.includes(part)),
  );

/** The player takes in a line of a scene. A villain who says why has told them, and the journal has it. */
export function heedLine(game: Game, { step }: Scene, { speaker, text }: Speech): void {
  const opening = step.lines.find((line) => line.speaker !== null);
  if (opening && !wasRecited(game, step) && word(opening.text, heroSubjects(game)) === text)
    game.state.broached.push(keyOf(step.id));
  if (speaker === null || !namesGrudge(game, text)) return;
  const realm = realmIn(game);
  const event = realm.people.get(speaker)?.motive;
  if (event && !knowledgeOf(game).get(event)?.isProved)
    tellHero(game, speaker, { event, doer: realm.entry(event).args[0], mistaken: false });
}
