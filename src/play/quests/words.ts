import type { Occasion, QuestLine } from '../../pack/quests/schema.ts';
import { rowOf } from '../../society/content.ts';
import type { Wording } from '../../story/chronicle.ts';
import type { Subject, Subjects } from '../../story/wording.ts';
import { word } from '../../story/wording.ts';
import { type Game, randomFor } from '../game.ts';
import { heroSubjects, say } from '../lines.ts';
import { subjectIn } from '../social/voice.ts';
import { lineOf } from '../talk/saying.ts';
import { personOf, placeAround, playerOf } from './parts.ts';
import type { Quest } from './quest.ts';

/** `to be rich`, for `{told}`. */
export const wantOf = (game: Game, id: string): Subject => ({
  phrase: rowOf(game.pack.society.desires, personOf(game, id).desire).wants,
});

/** `{who}` is the giver, `{place}` the site, and `{told}` what the other wants, or else the giver. */
function subjectsIn(game: Game, quest: Quest, more: Subjects = {}): Subjects {
  const place = placeAround(game, quest.site);
  return {
    ...heroSubjects(game),
    who: subjectIn(game, quest.giver),
    other: quest.other ? subjectIn(game, quest.other) : undefined,
    third: subjectIn(game, quest.third),
    item: quest.item ?? undefined,
    place,
    there: { phrase: `${game.pack.staging.prepositions[place.environment] ?? 'at'} ${place.phrase}` },
    told: wantOf(game, quest.other ?? quest.giver),
    ...more,
  };
}

export const worded = (game: Game, quest: Quest, template: string, more: Subjects = {}): string =>
  word(template, subjectsIn(game, quest, more));

/** One of some lines in a speaker's own voice, and an unheard one if there is any. */
export const spokenBy = (
  game: Game,
  quest: Quest,
  speaker: string | null,
  lines: readonly string[],
  more: Subjects = {},
): string => lineOf(game, speaker, lines, subjectsIn(game, quest, more));

/** The same, of the lines that all kinds share. */
export const stockSpeech = (
  game: Game,
  quest: Quest,
  speaker: string | null,
  occasion: Occasion,
  more: Subjects = {},
): string => spokenBy(game, quest, speaker, game.pack.quests.lines[occasion], more);

/** One of several wordings, and always the same one for a quest. */
function variantOf(game: Game, quest: Quest, lines: readonly string[], more: Subjects = {}): string {
  return worded(game, quest, randomFor(game, 'wording', quest.id, lines[0]).pick(lines), more);
}

/** One of the lines that all kinds share. */
export const stockLine = (game: Game, quest: Quest, occasion: Occasion, more: Subjects = {}): string =>
  variantOf(game, quest, game.pack.quests.lines[occasion], more);

export function speak(game: Game, quest: Quest, lines: readonly QuestLine[]): void {
  for (const { by, line, mood } of lines) {
    const speaker = by ? playerOf(game, quest, by) : null;
    say(game, speaker, spokenBy(game, quest, speaker, line), mood);
  }
}

/** The outcome's line in the journal, with its people left open, so that each teller can say "me" and "you". */
export function wordingOf(game: Game, quest: Quest, journal: string): Wording {
  const { item, place, there, told } = subjectsIn(game, quest);
  const clause = journal.replace(/^\{\w/, (start) => start.toLowerCase()).replace(/\.$/, '');
  const { giver: who, other, third } = quest;
  return {
    phrase: word(clause, { item, place, there, told }),
    people: { hero: game.story.hero, who, third, ...(other && { other }) },
  };
}
