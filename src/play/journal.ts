import { isTrue } from '../story/facts.ts';
import { stagingOf } from '../story/staging.ts';
import type { Item } from '../story/story.ts';
import { word } from '../story/wording.ts';
import type { Game } from './game.ts';
import { subjectsOf } from './lines.ts';
import { annalsOf } from './social/society.ts';

/** The story so far, a sentence for each entry, with a note wherever the story changed course. */
export function journal(game: Game): string[] {
  const { turns } = game.state;
  const notesAfter = (entry: number): string[] =>
    turns.filter(({ after }) => after === entry).map(({ text }) => text);
  return [
    ...notesAfter(0),
    ...annalsOf(game.state).flatMap((entry) => [
      word(stagingOf(game.pack.staging, entry.verb).chronicle, subjectsOf(game, entry)),
      ...notesAfter(entry.id),
    ]),
  ];
}

export function carried({ story, state }: Game): Item[] {
  return story.items.filter((item) => isTrue(state.facts, 'has', story.hero, item.id));
}
