import { z } from 'zod';
import { caseObjectives } from '../../play/cases/leads.ts';
import { type Game, heroOf } from '../../play/game.ts';
import { objectives } from '../../play/objectives.ts';
import { TICKS_PER_SECOND, ticksInChapter } from '../../play/state.ts';
import { capitalised } from '../../story/names.ts';

const FORMAT = 1;

/** A label only describes its save, so one from a newer version is read as far as it can be. */
const labelSchema = z.object({
  format: z.int(),
  /** Counts the writes to its slot. */
  number: z.int(),
  savedAt: z.number().catch(0),
  title: z.string().catch('A saved game'),
  standing: z.string().catch(''),
  next: z.string().catch(''),
  picture: z.string().startsWith('data:image/').optional().catch(undefined),
});

/** What the list of saves shows of one, so that the save itself need not be read. */
export type Label = z.infer<typeof labelSchema>;
export type Summary = Omit<Label, 'format' | 'number'>;

export function summaryOf(game: Game, picture?: string): Summary {
  const { pack, story, state } = game;
  const { series, dossier } = state.casework;
  const minutes = Math.floor(ticksInChapter(state) / TICKS_PER_SECOND / 60);
  const chapter = state.chapters.length > 0 ? [`chapter ${state.chapters.length + 1}`] : [];
  const hero = `${capitalised(heroOf(game).name)}, level ${state.growth.level}`;
  return {
    savedAt: Date.now(),
    title: story.title,
    standing: (series
      ? [pack.mystery.difficulties[series].name, `case ${dossier.closed.length + 1}`]
      : [hero, ...chapter, `${minutes} min`]
    ).join(' · '),
    next: state.ending
      ? 'The tale is told.'
      : ([...objectives(game), ...caseObjectives(game)].at(0)?.text ?? ''),
    picture,
  };
}

export const writeLabel = (summary: Summary, number: number): string =>
  JSON.stringify({ format: FORMAT, number, ...summary });

/** Nothing, if it is missing or was cut short. */
export function readLabel(text: string | null): Label | undefined {
  try {
    return labelSchema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}
