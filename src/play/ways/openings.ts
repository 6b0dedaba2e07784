import type { Action } from '../action.ts';
import { apart } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { inSight } from '../footing.ts';
import { type Game, heroOf } from '../game.ts';
import { count, SNARE } from '../growth/bag.ts';
import type { Actor } from '../state.ts';
import { canBeFed, feed } from './bribes.ts';
import { foesWithin, isFightOn, isPerson } from './foes.ts';
import { sendOff } from './overcoming.ts';
import { openParley } from './parley.ts';
import { bootyOn, rob } from './robbing.ts';
import { bind, canBeBound, laySnare, liftSnare } from './snares.ts';
import { bark, labelOf } from './words.ts';

/** Something that the hero can do about a foe, by the action button or from the deeds menu. */
export interface Opening extends Action {
  does: 'bind' | 'purse' | 'weapon' | 'spare' | 'feed' | 'parley' | 'lift' | 'lay';
  foe?: Actor;
}

/** In tiles. */
const REACH = { hand: 2.2, voice: 4.5, snare: 1, foe: 12 };
/** What the action button prefers. */
const URGENCY: readonly Opening['does'][] = ['bind', 'purse', 'weapon', 'spare', 'feed', 'parley', 'lift'];

function spare(game: Game, foe: Actor, events: GameEvent[]): void {
  const thanks = isPerson(game, foe) ? bark(game, foe, 'spared') : bark(game, heroOf(game), 'tended');
  events.push({ type: 'emote', actor: foe.id, emote: 'love' }, thanks);
  sendOff(game, [foe], 'spare', events);
}

function openingsOn(game: Game, foe: Actor): Opening[] {
  const found: Opening[] = [];
  const offer = (does: Opening['does'], begin: Opening['begin'], label = labelOf(game, does, foe)): void => {
    found.push({ does, label, spot: foe, foe, begin });
  };
  const { held, stance } = foe.wits ?? {};
  if (apart(heroOf(game), foe) < REACH.hand) {
    const knots = held && held.knots > 1 ? ` (${held.knots})` : '';
    if (canBeBound(game, foe))
      offer('bind', (events) => bind(game, foe, events), labelOf(game, 'bind', foe) + knots);
    for (const booty of bootyOn(game, foe)) offer(booty, (events) => rob(game, foe, booty, events));
    if (stance === 'cowering')
      offer(
        'spare',
        (events) => spare(game, foe, events),
        labelOf(game, isPerson(game, foe) ? 'spare' : 'tend', foe),
      );
  }
  if (held || !(foe.roused || stance === 'waiting')) return found;
  if (foe.roused && canBeFed(game, foe)) offer('feed', (events) => feed(game, foe, events));
  // A boss's followers leave the talking to the boss.
  if (isPerson(game, foe) && !foe.bout?.master) offer('parley', () => openParley(game, foe));
  return found;
}

/** What the hero could do about the foes and snares at hand, the most pressing first. */
export function openings(game: Game): Opening[] {
  const hero = heroOf(game);
  const found = foesWithin(game, REACH.voice)
    .filter((foe) => inSight(game, hero, foe))
    .flatMap((foe) => openingsOn(game, foe));
  const snare = game.state.snares.find((each) => apart(hero, each) < REACH.snare);
  if (snare && !isFightOn(game))
    found.push({
      does: 'lift',
      label: game.pack.ways.labels.lift,
      spot: snare,
      begin: () => liftSnare(game, snare),
    });
  return found.sort(
    (one, other) =>
      URGENCY.indexOf(one.does) - URGENCY.indexOf(other.does) ||
      apart(hero, one.spot) - apart(hero, other.spot),
  );
}

/** How many snares the hero has, while a foe is near enough to lure into one. */
export const snaresToHand = (game: Game): number =>
  foesWithin(game, REACH.foe).length > 0 ? count(game, SNARE) : 0;

/** For the deeds menu. */
export function allOpenings(game: Game): Opening[] {
  const begin: Opening['begin'] = (events) => laySnare(game, events);
  const lay: Opening = { does: 'lay', label: game.pack.ways.labels.lay, spot: heroOf(game), begin };
  return [...openings(game), ...(snaresToHand(game) > 0 ? [lay] : [])];
}
