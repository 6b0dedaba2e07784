import { deductionOf } from '../../mystery/reasoning.ts';
import { contradictionsIn, type Step } from '../../mystery/solver.ts';
import { listed } from '../../story/english.ts';
import type { Game } from '../game.ts';
import { realmIn } from '../social/knowledge.ts';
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
  const legwork = leads.find(({ does }) => does !== 'confront');
  if (legwork)
    return [{ name: `lead ${legwork.clue.id}`, grades: [`${leadInWords(game, inquiry, legwork)}.`] }];

  const lies = leads.flatMap((lead) => {
    const lie = contradictionsIn(file, foundIn(inquiry)).find(
      ({ account }) => account.source === lead.clue.source,
    );
    if (!lie) return [];
    const grades = [
      voice.say(nudges.lie),
      compare([lie.account.id, lie.evidence.id]),
      `${leadInWords(game, inquiry, lead)}.`,
    ];
    return { name: `lie ${lie.account.id}`, grades };
  });
  if (lies.length > 0) return lies.slice(0, 1);
  const graded = (step: Step & { text: string }, index: number): Topic[] => {
    if (step.kind === 'lie') return [];
    const last = step.kind === 'guilty' ? voice.say(nudges.accuse) : step.text;
    return [
      { name: `step ${index}`, grades: [voice.say(nudges[NUDGES[step.kind]]), compare(step.clues), last] },
    ];
  };
  return deductionOf(game.pack.mystery, realmIn(game), file).flatMap(graded);
}

/** Each asking gives a little more away, but never the culprit's name. With nothing to add, it is the last hint again. */
export function takeHint(game: Game, inquiry: Inquiry): string {
  const topics = topicsOf(game, inquiry);
  const gradeOf = ({ name }: Topic): number => inquiry.hints.filter(({ topic }) => topic === name).length;
  const topic = topics.find((each) => gradeOf(each) < each.grades.length);
  if (!topic) return topics.at(-1)?.grades.at(-1) ?? '';
  const text = topic.grades[gradeOf(topic)];
  inquiry.hints.push({ topic: topic.name, text });
  return text;
}
