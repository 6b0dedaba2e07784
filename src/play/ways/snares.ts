import { apart, spotOf, strikePose } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf } from '../game.ts';
import { SNARE, spend, stow } from '../growth/bag.ts';
import { measureOf } from '../growth/prowess.ts';
import { type Actor, ticksIn } from '../state.ts';
import { isFightOn, isPerson, isVillain, storyAllows } from './foes.ts';
import { alert } from './noticing.ts';
import { sendOff, settleWith } from './overcoming.ts';
import type { Snare } from './state.ts';
import { witsOf } from './wits.ts';
import { bark } from './words.ts';

const SETTING_SECONDS = 0.4;
const ARMS_AFTER = ticksIn(0.6);

export function laySnare(game: Game, events: GameEvent[]): void {
  const { snares, tick } = game.state;
  const hero = heroOf(game);
  if (!spend(game, SNARE)) {
    events.push(bark(game, hero, 'noSnare'));
    return;
  }
  const isHurried = isFightOn(game);
  snares.push({ ...spotOf(hero), armedAt: tick + ARMS_AFTER, isHurried });
  strikePose(hero, 'kneeling', SETTING_SECONDS);
  events.push({ type: 'snare', news: 'set', spot: spotOf(hero) });
  if (!isHurried) events.push(bark(game, hero, 'laid'));
}

function remove({ state }: Game, snare: Snare): void {
  state.snares = state.snares.filter((each) => each !== snare);
}

export function liftSnare(game: Game, snare: Snare): void {
  remove(game, snare);
  stow(game, SNARE);
}

/** In seconds. A foe with no health to spare is held twice as long. */
function holdOf(game: Game, foe: Actor, { isHurried }: Snare): number {
  const { seconds, boss, hurried } = game.pack.ways.snares.holds;
  const fresh = isVillain(game, foe) ? boss * (isHurried ? hurried : 1) : seconds;
  return fresh * (2 - foe.health / foe.fullHealth) * measureOf(game, 'traps');
}

/** Catches a foe who has stepped in a snare. */
export function springOn(game: Game, foe: Actor, events: GameEvent[]): void {
  const { state, pack } = game;
  if (state.snares.length === 0) return;
  const { radius, passOver, knots } = pack.ways.snares;
  const reach = radius + pack.creatures[foe.creature].girth;
  const snare = state.snares.find((each) => state.tick >= each.armedAt && apart(each, foe) < reach);
  if (!snare || foe.wits?.held || passOver.includes(foe.creature)) return;
  remove(game, snare);
  alert(foe);
  const until = state.tick + ticksIn(holdOf(game, foe, snare));
  witsOf(foe).held = { until, knots: isVillain(game, foe) ? knots.boss : 1 };
  foe.route = [];
  events.push({ type: 'snare', news: 'sprung', spot: spotOf(foe) });
  events.push(
    isPerson(game, foe) ? bark(game, foe, 'snared') : { type: 'emote', actor: foe.id, emote: 'alarm' },
  );
}

/** One tick in a snare. One that is not bound in time tears it to pieces. */
export function struggle(game: Game, foe: Actor, events: GameEvent[]): void {
  const { wits, bout } = foe;
  if (!wits?.held) return;
  if (bout) Object.assign(bout, { aim: null, slide: null });
  if (game.state.tick < wits.held.until) return;
  wits.held = null;
  events.push({ type: 'snare', news: 'torn', spot: spotOf(foe) });
  if (isVillain(game, foe)) events.push(bark(game, heroOf(game), 'tornFree'));
}

export const canBeBound = (game: Game, foe: Actor): boolean =>
  Boolean(foe.wits?.held) && storyAllows(game, 'trap', foe);

/** Ties one knot. After the last, the hero has the snare back. */
export function bind(game: Game, foe: Actor, events: GameEvent[]): void {
  const { held } = witsOf(foe);
  strikePose(heroOf(game), 'gesturing', game.pack.ways.snares.knots.seconds);
  if (!held || --held.knots > 0) return;
  stow(game, SNARE);
  if (foe.role === 'cast') {
    settleWith(game, foe, 'trap', events);
    return;
  }
  if (isPerson(game, foe)) events.push(bark(game, foe, 'bound'));
  sendOff(game, [foe], 'trap', events);
}
