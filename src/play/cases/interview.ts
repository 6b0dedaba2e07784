import { type ClosedCase, type Clue, cluesOf } from '../../mystery/case.ts';
import type { Words } from '../../mystery/content.ts';
import { contradictionsIn } from '../../mystery/solver.ts';
import type { Mood } from '../../story/behaviours.ts';
import { capitalised } from '../../story/names.ts';
import { word } from '../../story/wording.ts';
import { face } from '../actors.ts';
import { isUnseen } from '../condition.ts';
import type { GameEvent } from '../events.ts';
import { castMember, type Game, heroOf, randomFor } from '../game.ts';
import { heroSubjects, say } from '../lines.ts';
import { isAtHand } from '../options.ts';
import { localIndexOf } from '../routine/routine.ts';
import { realmIn } from '../social/society.ts';
import type { Choice } from '../state.ts';
import { lineOf as unheardLineOf } from '../talk/saying.ts';
import { foundIn, learnClue, unfoundIn, voiceIn } from './inquiry.ts';
import { canOffer, takeCase } from './offers.ts';
import { type CaseEffect, type Inquiry, lineOfThisCase, peopleInCase } from './state.ts';

type Line = keyof Words['talk'];

const TOPICS = { evening: ['account', 'timing'], others: ['ground', 'testimony'] } as const;

const lineOf = (game: Game, line: Line): string =>
  word(
    randomFor(game, line, game.state.tick, game.state.speech.length).pick(game.pack.mystery.words.talk[line]),
    heroSubjects(game),
  );

const choice = (game: Game, line: Line, effect?: CaseEffect): Choice => ({
  text: lineOf(game, line),
  styles: {},
  answer: null,
  ...(effect && { effect }),
});

/** What someone has yet to say on a topic. */
export const untoldBy = (inquiry: Inquiry, witness: string, topic: keyof typeof TOPICS): Clue[] =>
  unfoundIn(inquiry, cluesOf(inquiry.file.clues, ...TOPICS[topic])).filter(
    ({ source }) => source === witness,
  );

/** Anyone who has claimed to be alone somewhere can be called a liar, rightly or not. */
function canBeChallenged(inquiry: Inquiry, witness: string): boolean {
  const own = foundIn(inquiry).filter(({ source }) => source === witness);
  const [account] = cluesOf(own, 'account');
  const hasClaimed = account?.stays.some(({ haunt, company }) => haunt !== null && company.length === 0);
  return witness !== inquiry.file.victim && hasClaimed && cluesOf(own, 'reply').length === 0;
}

function questionsFor(game: Game, inquiry: Inquiry, witness: string): Choice[] {
  const asking = (line: Line, does: CaseEffect['does'], isOpen: boolean): Choice[] =>
    isOpen ? [choice(game, line, { witness, does })] : [];
  return [
    ...asking('askEvening', 'evening', untoldBy(inquiry, witness, 'evening').length > 0),
    ...asking('askOthers', 'others', untoldBy(inquiry, witness, 'others').length > 0),
    ...asking('challenge', 'challenge', canBeChallenged(inquiry, witness)),
  ];
}

/** Hangs the questions that are left on the last thing said. */
function awaitQuestion(game: Game, inquiry: Inquiry, witness: string): void {
  const questions = questionsFor(game, inquiry, witness);
  const last = game.state.speech.at(-1);
  if (last && questions.length > 0) last.choices = [...questions, choice(game, 'leave')];
}

function memoryOf({ outcome, culprit, victim, accused }: ClosedCase, id: string): [Line, Mood] | undefined {
  if (outcome === 'abandoned') return undefined;
  if (outcome === 'mistaken' && id === accused) return ['wasWronged', 'angry'];
  if (id === culprit) return outcome === 'solved' ? ['wasCaught', 'sad'] : ['gotAway', 'glad'];
  if (id === victim) return outcome === 'solved' ? ['wasHelped', 'glad'] : ['wasFailed', 'sad'];
  return outcome === 'solved' ? ['sawCaught', 'calm'] : ['sawAccused', 'calm'];
}

/** Those whom the last case touched bring it up. Of the rest, only the first to be asked does. */
function recallLastCase(game: Game, inquiry: Inquiry, id: string): boolean {
  const last = game.state.casework.dossier.closed.findLast(({ people }) => people.includes(id));
  const [line, mood] = (last && memoryOf(last, id)) ?? [];
  if (!last || !line || !realmIn(game).people.has(last.accused ?? '')) return false;
  const isBystander = (other: string): boolean =>
    last.people.includes(other) && ![last.victim, last.culprit, last.accused].includes(other);
  if (isBystander(id) && inquiry.met.some(isBystander)) return false;
  const voice = voiceIn(game, inquiry);
  const subjects = { fact: { phrase: last.name }, other: voice.person(last.accused as string) };
  say(game, id, voice.say(game.pack.mystery.words.talk[line], subjects), mood);
  return true;
}

function greet(game: Game, inquiry: Inquiry, id: string): void {
  const { series } = game.state.casework;
  if (!recallLastCase(game, inquiry, id)) {
    const { lines } = game.world.locals[localIndexOf({ id })];
    const hello = series
      ? capitalised(word(lineOfThisCase(game.state.casework, lines), heroSubjects(game)))
      : lineOf(game, 'menu');
    say(game, id, hello, series ? game.pack.mystery.manor.mood : 'calm');
  }
  inquiry.met.push(id);
}

function pitch(game: Game, victim: string): void {
  const { series } = game.state.casework;
  const accept = choice(game, 'accept', { witness: victim, does: 'accept' });
  const other = series
    ? choice(game, 'later')
    : choice(game, 'decline', { witness: victim, does: 'decline' });
  const { talk } = game.pack.mystery.words;
  const text = series
    ? word(lineOfThisCase(game.state.casework, talk.summons), heroSubjects(game))
    : unheardLineOf(game, victim, talk.pitch, heroSubjects(game));
  game.state.speech.push({ speaker: victim, text, mood: 'angry', choices: [accept, other] });
}

/** Someone speaks of a case, if they have anything to do with one. It says whether they did. */
export function raiseCase(game: Game, id: string): boolean {
  const { inquiry, series } = game.state.casework;
  if (canOffer(game, id)) {
    pitch(game, id);
  } else if (inquiry && peopleInCase(inquiry).includes(id)) {
    const hasMore = questionsFor(game, inquiry, id).length > 0;
    if (inquiry.met.includes(id)) say(game, id, lineOf(game, hasMore ? 'menu' : 'spent'));
    else greet(game, inquiry, id);
    awaitQuestion(game, inquiry, id);
  } else if (series) {
    const { lines } = game.world.locals[localIndexOf({ id })];
    say(game, id, word(randomFor(game, 'hello', game.state.tick).pick(lines), heroSubjects(game)));
  } else {
    return false;
  }
  return true;
}

export function answerInterview(game: Game, { witness, does }: CaseEffect, events: GameEvent[]): void {
  const { casework } = game.state;
  if (does === 'accept') {
    takeCase(game, witness, events);
  } else if (does === 'decline') {
    Object.assign(casework, { offer: null, appetite: casework.appetite - 1 });
    say(game, witness, lineOf(game, 'declined'), 'sad');
  } else if (does === 'challenge') {
    events.push({ type: 'challenged', actor: witness });
  } else if (casework.inquiry) {
    for (const clue of untoldBy(casework.inquiry, witness, does))
      learnClue(game, casework.inquiry, clue, events);
    awaitQuestion(game, casework.inquiry, witness);
  }
}

export const canConfront = (game: Game, inquiry: Inquiry, person: string): boolean =>
  canBeChallenged(inquiry, person) && isAtHand(game, castMember(game, person)) && !isUnseen(game, person);

/** The hero shows someone a clue. Only one that really gives them the lie gets anything out of them. */
export function confront(
  game: Game,
  inquiry: Inquiry,
  person: string,
  evidence: number,
  events: GameEvent[],
): void {
  if (!canConfront(game, inquiry, person)) return;
  face(castMember(game, person), heroOf(game));
  const isCaught = contradictionsIn(inquiry.file, foundIn(inquiry)).some(
    (lie) => lie.account.source === person && lie.evidence.id === evidence,
  );
  const reply = cluesOf(inquiry.file.clues, 'reply').find(({ source }) => source === person);
  if (!isCaught || !reply) {
    say(game, person, lineOf(game, 'unshaken'));
    return;
  }
  events.push({ type: 'emote', actor: person, emote: 'alarm' });
  learnClue(game, inquiry, reply, events);
}
