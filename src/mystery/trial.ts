import { leastBy } from '../core/maths.ts';
import type { Random } from '../core/random.ts';
import type { Realm } from '../society/realm.ts';
import { titleCase } from '../story/title-case.ts';
import { word } from '../story/wording.ts';
import type { Brief, Clue, Dossier } from './case.ts';
import { hingeOf } from './casebase.ts';
import type { Difficulty } from './content.ts';
import type { Company } from './evening.ts';
import { isFair } from './fairness.ts';
import { partsIn } from './grounds.ts';
import { drawPlot, type Makings, type Plot } from './plot.ts';
import { bandOf, feelingIn } from './relations.ts';
import { canShow, displayOf, groundClueOf, testimonyOf } from './testimony.ts';
import { Voice } from './voice.ts';
import { accountsAndTraces, type Draft, repliesAndProofs, timingOf } from './whereabouts.ts';

function nameOf({ deed, thing }: Plot, { closed }: Dossier): string {
  const title = word(deed.title, { item: { phrase: titleCase(thing) } });
  const namesakes = closed.filter(({ name }) => name.startsWith(title)).length;
  return namesakes === 0 ? title : `${title}, No. ${namesakes + 1}`;
}

/** The feelings that the grounds turn on. A few are shown, and the rest are told. */
function feelingsIn({ content, circle, level }: Makings, plot: Plot, voice: Voice, random: Random): Draft[] {
  const haunts = random.shuffled(circle.haunts.filter((haunt) => haunt !== plot.evening.scene));
  let shown = 0;
  return plot.grounds.map((ground) => {
    const { from, to, axis } = hingeOf(content, ground.motive, partsIn(ground, plot.parts.victim));
    const sentiment = { from, to, axis, band: bandOf(feelingIn(plot.relations, from, to, axis)) };
    const isShown = shown < level.displays && canShow(sentiment);
    return isShown
      ? displayOf(voice, sentiment, haunts[shown++ % haunts.length])
      : testimonyOf(voice, sentiment);
  });
}

/** Each ground is told by whichever bystander has least to say, so that talk gives nobody away. */
function tellersFor(
  { grounds }: Plot,
  suspects: readonly string[],
  drafts: readonly Draft[],
  random: Random,
): string[] {
  const speakers = drafts.map(({ source }) => source);
  return grounds.map(({ suspect, third }) => {
    const bystanders = random.shuffled(suspects.filter((id) => id !== suspect && id !== third));
    const teller = leastBy(bystanders, (id) => speakers.filter((each) => each === id).length) as string;
    speakers.push(teller);
    return teller;
  });
}

/** A plot that has passed the test. */
export interface Trial {
  plot: Plot;
  brief: Brief;
  voice: Voice;
  /** All of the clues but the grounds, whose events have yet to be written. */
  drafts: Draft[];
  tellers: string[];
}

export const numbered = (drafts: readonly Draft[]): Clue[] =>
  drafts.map((draft, index) => ({ ...draft, id: index + 1 }));

/** Draws a plot, writes its clues, and keeps it only if it is fair. */
export function tryPlot(
  makings: Makings,
  realm: Realm,
  company: Company,
  difficulty: Difficulty,
  random: Random,
): Trial | undefined {
  const { content, circle, dossier, level } = makings;
  const plot = drawPlot(makings, company, random);
  if (!plot) return undefined;
  const { crime, deed, thing, evening, secrets, grounds } = plot;
  const { victim, culprit, suspects } = company;
  const voice = new Voice(content, realm, evening.hours, random);
  const subjects = { ...voice.haunt(evening.scene), other: voice.person(victim), item: { phrase: thing } };
  const brief = {
    name: nameOf(plot, dossier),
    crime,
    difficulty,
    place: circle.place,
    victim,
    suspects: [...suspects],
    scene: evening.scene,
    hours: evening.hours,
    complaint: voice.say([deed.found], subjects),
  };
  const drafts = [
    ...accountsAndTraces(voice, evening),
    timingOf(voice, evening, victim, word(deed.sound, subjects), level.isRoundabout),
    ...feelingsIn(makings, plot, voice, random),
    ...repliesAndProofs(voice, evening, secrets),
  ];
  const tellers = tellersFor(plot, suspects, drafts, random);
  const gossip = grounds.map((ground, index) =>
    groundClueOf(voice, ground, victim, { teller: tellers[index], event: 0, deed: '' }),
  );
  const passes = isFair(content, brief, numbered([...drafts, ...gossip]), {
    culprit,
    motive: plot.motive,
    isByFeelings: makings.isByFeelings,
  });
  return passes
    ? { plot, brief, voice: new Voice(content, realm, evening.hours, random), drafts, tellers }
    : undefined;
}
