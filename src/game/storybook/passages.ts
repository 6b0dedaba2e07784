import { leastBy } from '../../core/maths.ts';
import type { Game } from '../../play/game.ts';
import { sentenceFor } from '../../play/journal.ts';
import { annalsOf } from '../../play/social/society.ts';
import type { Tableau } from '../../play/travelogue.ts';
import { meaningOf } from '../../society/content.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import { dayAt } from '../../story/clock.ts';

/** An event of the tale. */
export interface Passage {
  day: number;
  text: string;
  /** Only a key scene has one. */
  tableau?: Tableau;
  /** What the narrator said as the story changed course after it. */
  turns: string[];
}

const MOST_PICTURES = 8;

export const turnsAfter = ({ state }: Game, entry: number): string[] =>
  state.turns.filter(({ after }) => after === entry).map(({ text }) => text);

/** The most striking event in each stretch of the tale, so that pictures are spread through it. */
function keyScenes(game: Game, entries: readonly ChronicleEntry[]): Tableau[] {
  const seen = entries.flatMap((entry) => {
    const tableau = game.state.atlas.tableaux.find((each) => each.entry === entry.id);
    return tableau ? { entry, tableau } : [];
  });
  const drama = ({ entry, tableau }: (typeof seen)[number]): number =>
    meaningOf(game.pack.society, entry.verb).harm +
    2 * tableau.people.length +
    5 * turnsAfter(game, entry.id).length;
  const count = Math.min(MOST_PICTURES, seen.length);
  return Array.from({ length: count }, (_, stretch) =>
    seen.slice(
      Math.floor((stretch * seen.length) / count),
      Math.floor(((stretch + 1) * seen.length) / count),
    ),
  ).flatMap((stretch) => leastBy(stretch, (each) => -drama(each))?.tableau ?? []);
}

/** This chapter, event by event. */
export function passagesOf(game: Game): Passage[] {
  const earlier = game.state.chapters.at(-1)?.lastEntry ?? 0;
  const entries = annalsOf(game.state).filter(({ id }) => id > earlier);
  const pictured = keyScenes(game, entries);
  return entries.map((entry) => ({
    day: dayAt(entry.tick),
    text: sentenceFor(game, entry),
    tableau: pictured.find((tableau) => tableau.entry === entry.id),
    turns: turnsAfter(game, entry.id),
  }));
}
