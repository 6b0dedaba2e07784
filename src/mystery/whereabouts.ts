import { rowOf } from '../society/content.ts';
import type { Clue, Finding, Stay, Truth } from './case.ts';
import { type Evasion, type Evening, hauntOf, thoseAt, wasVisited } from './evening.ts';
import type { Voice } from './voice.ts';

/** A clue that has yet to be numbered. */
export type Draft = Finding & Pick<Clue, 'source' | 'mentions' | 'lines' | 'mood' | 'aside'>;

const evasionOf = ({ evasions }: Evening, person: string, hour: number): Evasion | undefined =>
  evasions.find((each) => each.person === person && each.hour === hour);

function stayOf(evening: Evening, person: string, hour: number): Stay {
  const evasion = evasionOf(evening, person, hour);
  if (evasion) return { haunt: evasion.claim, company: [] };
  const haunt = hauntOf(evening, person, hour);
  return { haunt, company: thoseAt(evening, haunt, hour).filter((id) => id !== person) };
}

function accountOf(voice: Voice, evening: Evening, person: string): Draft {
  const { clues } = voice.content.words;
  const stays = evening.hours.map((_, hour) => stayOf(evening, person, hour));
  const lines = stays.map(({ haunt, company }, hour) => {
    if (haunt === null)
      return voice.say(evasionOf(evening, person, hour) ? clues.refusal : clues.private, voice.hour(hour));
    const subjects = { ...voice.hour(hour), ...voice.haunt(haunt) };
    if (company.length === 0) return voice.say(clues.alone, subjects);
    return voice.say(stays[hour - 1]?.haunt === haunt ? clues.stayed : clues.together, {
      ...subjects,
      other: voice.people(company),
    });
  });
  return {
    kind: 'account',
    source: person,
    stays,
    lines,
    mentions: [...new Set(stays.flatMap(({ company }) => company))],
  };
}

/** Each person's story of the evening, the trail at the scene, and the haunts that nobody set foot in. */
export function accountsAndTraces(voice: Voice, evening: Evening): Draft[] {
  const { haunts, words } = voice.content;
  const { scene, origin, evasions, whereabouts } = evening;
  const trace = (haunt: string, lines: string[], fact: string): Pick<Draft, 'mentions' | 'lines'> => ({
    mentions: [],
    lines: [voice.say(lines, { ...voice.haunt(haunt), fact: { phrase: fact } })],
  });
  const claimed = new Set(evasions.flatMap(({ claim }) => claim ?? []));
  return [
    ...[...whereabouts.keys()].map((person) => accountOf(voice, evening, person)),
    { kind: 'trail', source: scene, origin, ...trace(origin, words.clues.trail, rowOf(haunts, origin).mark) },
    ...[...claimed]
      .filter((haunt) => !wasVisited(evening, haunt))
      .map(
        (haunt): Draft => ({
          kind: 'undisturbed',
          source: haunt,
          ...trace(haunt, words.clues.undisturbed, rowOf(haunts, haunt).undisturbed),
        }),
      ),
  ];
}

/** The victim heard it. If they were in that haunt at that hour alone of all, they may say only where they were. */
export function timingOf(
  voice: Voice,
  evening: Evening,
  victim: string,
  sound: string,
  isRoundabout: boolean,
): Draft {
  const { clues } = voice.content.words;
  const haunt = hauntOf(evening, victim, evening.hour);
  const isTelling =
    isRoundabout &&
    haunt !== null &&
    evening.whereabouts.get(victim)?.filter((each) => each === haunt).length === 1;
  const subjects = {
    fact: { phrase: sound },
    ...(isTelling ? voice.haunt(haunt) : voice.hour(evening.hour)),
  };
  const lines = [voice.say(isTelling ? clues.heardWhile : clues.heard, subjects)];
  return { kind: 'timing', source: victim, when: isTelling ? haunt : evening.hour, mentions: [], lines };
}

/** What each liar says when confronted, and the traces that bear out those who own up to a secret. */
export function repliesAndProofs(voice: Voice, evening: Evening, secrets: Truth['secrets']): Draft[] {
  const { clues } = voice.content.words;
  return evening.evasions
    .filter(({ claim }) => claim !== null)
    .flatMap(({ person, hour }): Draft[] => {
      const reply = { kind: 'reply' as const, source: person, hour, mentions: [] };
      const owned = secrets.find((each) => each.person === person);
      const haunt = hauntOf(evening, person, hour);
      if (!owned || haunt === null)
        return [
          { ...reply, haunt: null, mood: 'angry', lines: [voice.say(clues.stonewall, voice.hour(hour))] },
        ];
      const { told, trace } = voice.content.secrets[owned.secret];
      const subjects = { ...voice.hour(hour), ...voice.haunt(haunt), who: voice.person(person) };
      const confession = voice.say(clues.confession, { ...subjects, secret: { phrase: told } });
      const proof = voice.say(clues.proof, { ...subjects, fact: { phrase: voice.say([trace], subjects) } });
      return [
        { ...reply, haunt, mood: 'sad', lines: [confession] },
        { kind: 'proof', source: haunt, person, hour, mentions: [person], lines: [proof] },
      ];
    });
}
