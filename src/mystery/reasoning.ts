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
  return weighings.map(inWords).join(' ');
}

function stepInWords(voice: Voice, brief: Brief, step: Step, trail: Step & { kind: 'trail' }): string {
  const crimeHour = trail.hour + 1;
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
      const who = voice.person(step.suspect);
      const [held, ...stale] = step.weighings.toSorted(
        (one, other) => Number(other.holds) - Number(one.holds),
      );
      const [because, besides] = [[held], stale].map((weighings) => ({
        phrase: weighed(voice, brief, weighings),
      }));
      return [
        voice.say(reasoning.left, {
          who,
          ...voice.haunt(trail.origin),
          ...voice.hour(trail.hour),
          told: voice.hour(crimeHour).hour,
        }),
        voice.say(reasoning.motive, { motive: { phrase: held.ground.motive }, fact: because }),
        ...(stale.length > 0 ? [voice.say(reasoning.stale, { fact: besides })] : []),
      ].join(' ');
    }
  }
}

/** The proof of a case, a step at a time. */
export function deductionOf(content: MysteryContent, realm: Realm, file: Case): (Step & { text: string })[] {
  const voice = voiceFor(content, realm, file, 'reasoning');
  const { steps } = solve(content, file, file.clues);
  const trail = steps.find((step) => step.kind === 'trail') as Step & { kind: 'trail' };
  return steps.map((step) => ({ ...step, text: stepInWords(voice, file, step, trail) }));
}
