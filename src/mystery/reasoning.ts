import { Random } from '../core/random.ts';
import { rowOf } from '../society/content.ts';
import type { Realm } from '../society/realm.ts';
import type { Brief, Case } from './case.ts';
import type { MysteryContent } from './content.ts';
import { partsIn } from './grounds.ts';
import { type Step, solve, type Weighing } from './solver.ts';
import { Voice } from './voice.ts';

export const voiceFor = (
  content: MysteryContent,
  realm: Realm,
  { name, hours }: Brief,
  ...occasion: (string | number)[]
): Voice => new Voice(content, realm, hours, new Random(realm.society.seed, name, ...occasion));

function weighed(voice: Voice, { victim }: Brief, weighings: readonly Weighing[]): string {
  const inWords = ({ ground, holds }: Weighing): string =>
    voice.say(
      [rowOf(voice.content.motives, ground.motive)[holds ? 'holds' : 'fails']],
      voice.parts(partsIn(ground, victim)),
    );
  return weighings
    .toSorted((one, other) => Number(one.holds) - Number(other.holds))
    .map(inWords)
    .join(' ');
}

/** `crimeHour` is the hour that the first step found. */
function stepInWords(voice: Voice, brief: Brief, step: Step, crimeHour: number): string {
  const { reasoning } = voice.content.words;
  switch (step.kind) {
    case 'hour': {
      const { when, source } = step.timing;
      const subjects = { ...voice.hour(step.hour), other: voice.person(source) };
      return typeof when === 'number'
        ? voice.say(reasoning.hour, subjects)
        : voice.say(reasoning.hourWhile, { ...subjects, ...voice.haunt(when) });
    }
    case 'trail':
      return voice.say(reasoning.trail, { ...voice.hour(step.hour), ...voice.haunt(step.origin) });
    case 'lie': {
      const { account, hour, evidence } = step;
      const subjects = {
        who: voice.person(account.source),
        ...voice.hour(hour),
        ...voice.haunt(account.stays[hour].haunt as string),
      };
      if (evidence.kind !== 'account') return voice.say(reasoning.caughtByTrace, subjects);
      return voice.say(reasoning.caughtOut, { ...subjects, other: voice.person(evidence.source) });
    }
    case 'cleared': {
      const { suspect, hour, haunt, by } = step;
      const subjects = { who: voice.person(suspect), ...voice.hour(hour), ...voice.haunt(haunt) };
      if (by.kind !== 'account')
        return voice.say(hour === crimeHour ? reasoning.proof : reasoning.proofEarlier, subjects);
      const company = [by.source, ...by.stays[hour].company].filter((id) => id !== suspect);
      return voice.say(hour === crimeHour ? reasoning.alibi : reasoning.elsewhere, {
        ...subjects,
        other: voice.people(company),
      });
    }
    case 'harmless':
      return voice.say(reasoning.noMotive, {
        who: voice.person(step.suspect),
        fact: { phrase: weighed(voice, brief, step.weighings) },
      });
    case 'guilty': {
      const motive = step.weighings.find(({ holds }) => holds)?.ground.motive as string;
      const subjects = {
        who: voice.person(step.suspect),
        motive: { phrase: motive },
        fact: { phrase: weighed(voice, brief, step.weighings) },
      };
      return `${voice.say(reasoning.left, subjects)} ${voice.say(reasoning.motive, subjects)}`;
    }
  }
}

/** The proof of a case, a step at a time. */
export function deductionOf(content: MysteryContent, realm: Realm, file: Case): (Step & { text: string })[] {
  const voice = voiceFor(content, realm, file, 'reasoning');
  const { steps } = solve(content, file, file.clues);
  const crimeHour = steps.find((step) => step.kind === 'hour')?.hour ?? 0;
  return steps.map((step) => ({ ...step, text: stepInWords(voice, file, step, crimeHour) }));
}
