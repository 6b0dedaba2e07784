import { deductionOf } from '../../mystery/reasoning.ts';
import { contradictionsIn, type Step } from '../../mystery/solver.ts';
import { listed } from '../../story/english.ts';
import type { Game } from '../game.ts';
import { realmIn } from '../social/society.ts';
import { foundIn, voiceIn } from './inquiry.ts';
import { leadInWords, leadsIn } from './leads.ts';
import type { Inquiry } from './state.ts';

/** Something to be worked out, and its hints from the slightest to the plainest. */
interface Topic {
  name: string;
  grades: string[];
}

const NUDGES = {
  hour: 'hour',
  trail: 'trail',
  cleared: 'cleared',
  harmless: 'motive',
  guilty: 'motive',
} as const;

function topicsOf(game: Game, inquiry: Inquiry): Topic[] {
  const { file, found } = inquiry;
  const { nudges } = game.pack.mystery.words;
  const voice = voiceIn(game, inquiry);
  // The board numbers its clues as they were found.
  const compare = (clues: readonly number[]): string =>
    voice.say(nudges.compare, {
      fact: { phrase: listed(clues.map((id) => `clue ${found.indexOf(id) + 1}`)) },
    });
  const leads = leadsIn(game, inquiry);
  const lies = contradictionsIn(file, foundIn(inquiry));
  const graded = (step: Step & { text: string }, index: number): Topic[] => {
    const name = `step ${index}`;
    if (step.kind === 'lie') {
      const lead = leads.find(({ does, clue }) => does === 'confront' && clue.source === step.account.source);
      const lie = lies.find(({ account }) => account === step.account);
      if (!lead || !lie) return [];
      return [
        {
          name,
          grades: [
            voice.say(nudges.lie),
            compare([lie.account.id, lie.evidence.id]),
            `${leadInWords(game, inquiry, lead)}.`,
          ],
        },
      ];
    }
    if (!step.clues.every((id) => found.includes(id))) return [];
    const last = step.kind === 'guilty' ? voice.say(nudges.accuse) : step.text;
    return [{ name, grades: [voice.say(nudges[NUDGES[step.kind]]), compare(step.clues), last] }];
  };
  const steps = deductionOf(game.pack.mystery, realmIn(game), file);
  // Pointing at the culprit's motive would give them away, so it waits until the rest is plain.
  const isAllFound = steps.every(({ clues }) => clues.every((id) => found.includes(id)));
  const legwork = new Set(
    leads.filter(({ does }) => does !== 'confront').map((lead) => `${leadInWords(game, inquiry, lead)}.`),
  );
  return [
    ...[...legwork].map((text) => ({ name: text, grades: [text] })),
    ...(isAllFound ? steps : steps.slice(0, -1)).flatMap(graded),
  ];
}

const gradeOf = ({ hints }: Inquiry, { name }: Topic): number =>
  hints.filter(({ topic }) => topic === name).length;

const nextTopic = (game: Game, inquiry: Inquiry): Topic | undefined =>
  topicsOf(game, inquiry).find((topic) => gradeOf(inquiry, topic) < topic.grades.length);

export const hasHint = (game: Game, inquiry: Inquiry): boolean => nextTopic(game, inquiry) !== undefined;

/** Each asking gives a little more away, but never says who did it. */
export function takeHint(game: Game, inquiry: Inquiry): string {
  const topic = nextTopic(game, inquiry);
  if (!topic) return game.pack.mystery.words.nudges.enough[0];
  const text = topic.grades[gradeOf(inquiry, topic)];
  inquiry.hints.push({ topic: topic.name, text });
  return text;
}
