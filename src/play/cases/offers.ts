import { leastBy, lerp } from '../../core/maths.ts';
import type { Derivation } from '../../mystery/case.ts';
import { DIFFICULTIES, type Difficulty } from '../../mystery/content.ts';
import { deviseCase, NoCase } from '../../mystery/devise.ts';
import { hourName } from '../../mystery/voice.ts';
import { learn } from '../../player/learning.ts';
import { modelFrom } from '../../player/model.ts';
import { TICKS_PER_DAY } from '../../story/clock.ts';
import { listed } from '../../story/english.ts';
import { appeal } from '../../story/styles.ts';
import type { GameEvent } from '../events.ts';
import { type Game, randomFor } from '../game.ts';
import { say } from '../lines.ts';
import { type Settlement, settlementsOf } from '../routine/settlements.ts';
import { realmIn } from '../social/society.ts';
import { availableIn, canHostCase, circleIn, settlementOf } from './circle.ts';
import { voiceIn } from './inquiry.ts';
import type { Inquiry } from './state.ts';

/** A place with fewer people can have only a chapter's first case, and only if no larger one can. */
const FEWEST_RESIDENTS = 3;
/** A settlement's cases grow harder each time that this many have been solved. */
const SOLVED_PER_GRADE = 2;

/** The settlements that could have a case now. */
export function hostsOfCases(game: Game): Settlement[] {
  const settlements = [...new Set(settlementsOf(game))];
  const ableAmong = (some: Settlement[]): Settlement[] =>
    some.filter((settlement) => canHostCase(game, settlement));
  // Asking after a small place means looking for its callers, so it is done only when it must be.
  const large = ableAmong(settlements.filter(({ residents }) => residents.length >= FEWEST_RESIDENTS));
  if (large.length > 0 || game.state.casework.offered !== 0) return large;
  const small = ableAmong(settlements.filter(({ residents }) => residents.length < FEWEST_RESIDENTS));
  const largest = Math.max(...small.map(({ residents }) => residents.length));
  return small.filter(({ residents }) => residents.length === largest);
}

/** A chapter's first case is sure to be offered. The rest come to those whose styles and choices ask for them. */
export function chanceOfCase({ pack, state: { casework, player } }: Game): number {
  if (casework.offered === 0) return 1;
  const { styles, chance, appetite } = pack.mystery.offers;
  const liking = appeal(styles, player.styles) / (appeal(styles, modelFrom(() => 1).styles) || 1);
  return lerp(...chance, liking) + appetite * casework.appetite;
}

export function offerCase(game: Game, settlement: Settlement): void {
  const { casework } = game.state;
  const wrongsTo = (id: string): number =>
    casework.dossier.closed.filter(({ victim }) => victim === id).length;
  const people = randomFor(game, 'victim', game.state.tick).shuffled(availableIn(game, settlement));
  casework.offer = leastBy(people, wrongsTo) ?? null;
}

/** While the hero is in a settlement, at most once a day. A case that was walked past turns up again in the next. */
export function considerOffer(game: Game): void {
  const { casework, tick, region } = game.state;
  const isWaiting = casework.offer !== null;
  if (casework.inquiry || (!isWaiting && tick < casework.quietUntil)) return;
  if (!settlementsOf(game).some((settlement) => settlement.region === region)) return;
  const settlement = hostsOfCases(game).find((each) => each.region === region);
  if (!settlement || (casework.offer !== null && settlementOf(game, casework.offer) === settlement)) return;
  casework.quietUntil = tick + TICKS_PER_DAY;
  if (!isWaiting && !randomFor(game, 'case', tick).chance(chanceOfCase(game))) return;
  if (!isWaiting) casework.offered++;
  offerCase(game, settlement);
}

/** A case that events have overtaken does not count as one of the chapter's. */
export function takeBackOffer({ state: { casework } }: Game): void {
  Object.assign(casework, { offer: null, offered: Math.max(0, casework.offered - 1), quietUntil: 0 });
}

/** If the victim has been called away to other business, it was a neighbour who was wronged. A stricken place has other worries. */
export function keepOfferOpen(game: Game, victim: string): void {
  const settlement = settlementOf(game, victim);
  if (!canHostCase(game, settlement)) takeBackOffer(game);
  else if (!availableIn(game, settlement).includes(victim)) offerCase(game, settlement);
}

export function canOffer(game: Game, id: string): boolean {
  if (game.state.casework.offer !== id) return false;
  const settlement = settlementOf(game, id);
  return canHostCase(game, settlement) && availableIn(game, settlement).includes(id);
}

function difficultyIn({ state: { casework } }: Game): Difficulty {
  const solved = casework.dossier.closed.filter(({ outcome }) => outcome === 'solved').length;
  return (
    casework.series ?? DIFFICULTIES[Math.min(Math.floor(solved / SOLVED_PER_GRADE), DIFFICULTIES.length - 1)]
  );
}

/** The case is made only now, so that one which is never taken leaves no mark on anybody. */
export function openCase(game: Game, victim: string): { inquiry: Inquiry; derivation: Derivation } {
  const { casework } = game.state;
  const circle = circleIn(game, settlementOf(game, victim));
  const commission = { circle, victim, difficulty: difficultyIn(game) };
  const { made: file, derivation } = deviseCase(
    game.pack.mystery,
    realmIn(game),
    casework.dossier,
    commission,
  );
  const inquiry = { file, found: [], met: [], struck: [], notes: '', hints: [] };
  Object.assign(casework, { inquiry, offer: null, appetite: casework.appetite + 1 });
  return { inquiry, derivation };
}

function brief(game: Game, inquiry: Inquiry): void {
  const { mystery } = game.pack;
  const { name, complaint, hours, suspects } = inquiry.file;
  const voice = voiceIn(game, inquiry);
  const when = listed(
    hours.map((hour) => hourName(mystery, hour)),
    'or',
  );
  say(game, null, `${name}. ${complaint}`);
  say(
    game,
    null,
    voice.say(mystery.words.talk.taken, { fact: { phrase: when }, other: voice.people(suspects) }),
  );
  if (game.state.casework.dossier.closed.length === 0)
    for (const rule of mystery.words.rules) say(game, null, rule);
}

/** A design that allows no fair case is reported by the narrator, and play goes on. */
export function takeCase(game: Game, victim: string, events: GameEvent[]): void {
  const { pack, state } = game;
  try {
    brief(game, openCase(game, victim).inquiry);
  } catch (error) {
    if (!(error instanceof NoCase)) throw error;
    state.casework.offer = null;
    say(game, null, error.message);
    return;
  }
  learn(state.player, pack.mystery.offers.styles, pack.director.learning.encounter);
  events.push({ type: 'case', news: 'opened' });
}
