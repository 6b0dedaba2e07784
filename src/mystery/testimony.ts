import { rowOf } from '../society/content.ts';
import type { Mood } from '../story/behaviours.ts';
import type { Ground, Sentiment } from './case.ts';
import { bandName } from './content.ts';
import { partsIn } from './grounds.ts';
import type { Voice } from './voice.ts';
import type { Draft } from './whereabouts.ts';

const moodOf = ({ band }: Sentiment): Mood => (band > 1 ? 'glad' : band < -1 ? 'angry' : 'calm');

/** Someone speaks of another, in words as strong as the feeling. */
export function testimonyOf(voice: Voice, sentiment: Sentiment): Draft {
  const { from, to, axis, band } = sentiment;
  const line = voice.say(voice.content.words.testimony[axis][bandName(band)], { other: voice.person(to) });
  return {
    kind: 'testimony',
    ...sentiment,
    source: from,
    mentions: [to],
    lines: [line],
    mood: moodOf(sentiment),
  };
}

/** A weak feeling does not show from across a room. */
export const canShow = ({ band }: Sentiment): boolean => Math.abs(band) !== 1;

/** Two people meet, and one of them gives a feeling away. */
export function displayOf(voice: Voice, sentiment: Sentiment, haunt: string): Draft {
  const { from, to, axis, band } = sentiment;
  const lines = voice.content.words.displays[axis][band === 0 ? 'balanced' : band > 0 ? 'for' : 'against'];
  const line = voice.say(lines, { who: voice.person(from), other: voice.person(to) });
  return { kind: 'display', ...sentiment, source: haunt, mentions: [from, to], lines: [line] };
}

/** A gossip tells of an event, and of what it would take to make a motive of it. */
export function groundClueOf(
  voice: Voice,
  ground: Ground,
  victim: string,
  told: { teller: string; event: number; deed: string },
): Draft {
  const subjects = { ...voice.parts(partsIn(ground, victim)), motive: { phrase: ground.motive } };
  const { if: surmises, hinge } = rowOf(voice.content.motives, ground.motive);
  const lines = [
    voice.say(voice.content.words.clues.ground, { deed: { phrase: told.deed } }),
    voice.say(surmises, subjects),
  ];
  const isOfThree =
    [hinge.from, hinge.to].includes('third') || told.deed.includes(voice.person(ground.third).phrase);
  const mentions = [ground.suspect, victim, ...(isOfThree ? [ground.third] : [])];
  return { kind: 'ground', ...ground, event: told.event, source: told.teller, mentions, lines };
}
