import type { ChronicleEntry } from '../story/chronicle.ts';
import { isTrue } from '../story/facts.ts';
import { stagingOf } from '../story/staging.ts';
import type { Item } from '../story/story.ts';
import { word } from '../story/wording.ts';
import type { Game } from './game.ts';
import { subjectsOf } from './lines.ts';
import { annalsOf } from './social/society.ts';

export const sentenceFor = (game: Game, entry: ChronicleEntry): string =>
  word(stagingOf(game.pack.staging, entry.verb).chronicle, subjectsOf(game, entry));

/** This chapter so far, a sentence for each entry, with a note wherever the story changed course. */
export function chapterJournal(game: Game): string[] {
  const { turns, chapters } = game.state;
  const earlier = chapters.at(-1)?.lastEntry ?? 0;
  const notesAfter = (entry: number): string[] =>
    turns.filter(({ after }) => after === entry).map(({ text }) => text);
  return [
    ...notesAfter(earlier),
    ...annalsOf(game.state)
      .filter(({ id }) => id > earlier)
      .flatMap((entry) => [sentenceFor(game, entry), ...notesAfter(entry.id)]),
  ];
}

/** The journal of every chapter so far. */
export const journal = (game: Game): string[] => [
  ...game.state.chapters.flatMap((chapter) => chapter.journal),
  ...chapterJournal(game),
];

export function carried({ story, state }: Game): Item[] {
  const keepsakes = state.quests.flatMap(({ item, isCarried }) => (item && isCarried ? item : []));
  return [...story.items.filter((item) => isTrue(state.facts, 'has', story.hero, item.id)), ...keepsakes];
}
