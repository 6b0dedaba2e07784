import { leastBy } from '../../core/maths.ts';
import type { Tableau } from '../../play/atlas-state.ts';
import type { Game } from '../../play/game.ts';
import { sentenceFor } from '../../play/journal.ts';
import { heroSubjects } from '../../play/lines.ts';
import { wasRecited } from '../../play/social/avowal.ts';
import { isRight, knowledgeOf } from '../../play/social/knowledge.ts';
import { groundsOf } from '../../play/social/reasons.ts';
import { annalsOf, realmIn } from '../../play/social/society.ts';
import { villainOf } from '../../play/social/villainy.ts';
import { namedInMotive, subjectIn } from '../../play/social/voice.ts';
import { meaningOf } from '../../society/content.ts';
import { clauseOf } from '../../society/sentences.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import { dayAt } from '../../story/clock.ts';
import { word } from '../../story/wording.ts';

/** An event of the tale. */
export interface Passage {
  day: number;
  text: string;
  /** Only a key scene has one. */
  tableau?: Tableau;
  /** How a key scene opened, if the player heard it. */
  quote?: { speaker: string; text: string };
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

function quoteFrom(game: Game, entry: ChronicleEntry): Passage['quote'] {
  const step = game.story.plan.steps.find(({ id }) => id === entry.step);
  const line = step && wasRecited(game, step) && step.lines.find(({ speaker }) => speaker !== null);
  if (!line) return undefined;
  return {
    speaker: subjectIn(game, line.speaker as string).phrase,
    text: word(line.text, heroSubjects(game)),
  };
}

/** The villain's motive and what led to it, the earliest first, as far as the player has uncovered them. */
export function backstoryOf(game: Game): string[] {
  const villain = villainOf(game);
  const realm = realmIn(game);
  const knowledge = knowledgeOf(game);
  const isUncovered = (event: number): boolean => {
    const known = knowledge.get(event);
    return known !== undefined && isRight(known);
  };
  if (!villain?.motive || !isUncovered(villain.motive)) return [];
  const chain: ChronicleEntry[] = [];
  for (
    let event: number | undefined = villain.motive;
    event;
    event = groundsOf(game, chain[0]).reasons.find(isUncovered)
  )
    chain.unshift(realm.entry(event));
  const { first, next, last } = game.pack.society.phrases.backstory;
  const told = chain.map((entry, index) => {
    const phrase = clauseOf(realm, entry, (id) => namedInMotive(game, entry.id, id), entry.args[0], {
      placeless: index > 0,
    });
    return word(index === 0 ? first : next[(index - 1) % next.length], { deed: { phrase } });
  });
  return [...told, word(last, { who: villain })];
}

/** This chapter, event by event. */
export function passagesOf(game: Game): Passage[] {
  const earlier = game.state.chapters.at(-1)?.lastEntry ?? 0;
  const entries = annalsOf(game.state).filter(({ id }) => id > earlier);
  const pictured = keyScenes(game, entries);
  return entries.map((entry) => {
    const tableau = pictured.find((each) => each.entry === entry.id);
    return {
      day: dayAt(entry.tick),
      text: sentenceFor(game, entry),
      tableau,
      quote: tableau && quoteFrom(game, entry),
      turns: turnsAfter(game, entry.id),
    };
  });
}
