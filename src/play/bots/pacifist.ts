import { heading, leastBy, sum } from '../../core/maths.ts';
import { apart } from '../actors.ts';
import { waysOf } from '../combat/bout.ts';
import { along, clearWay } from '../combat/zones.ts';
import type { Command } from '../command.ts';
import { castMember, findActor, type Game, heroOf, stepWithId } from '../game.ts';
import { count, SNARE } from '../growth/bag.ts';
import { destinations } from '../objectives.ts';
import { type Actor, type Choice, ticksIn } from '../state.ts';
import { heroHasControl } from '../surroundings.ts';
import { argumentsFor, resolveOf, weightOf } from '../ways/arguments.ts';
import { canBeBought, canBeFed, priceOf } from '../ways/bribes.ts';
import { foesWithin, isPerson, isShowdown, showdownWith, storyAllows } from '../ways/foes.ts';
import { openings } from '../ways/openings.ts';
import type { ParleyEffect, Snare } from '../ways/state.ts';
import { Body, type Bot } from './body.ts';
import { evasion } from './tactics.ts';
import { upkeep } from './upkeep.ts';

/** In tiles: how far from a story's foe it lays a snare, and how far it will go back for one. */
const LAYS_AT = 5.5;
const SNARE_NEAR = 14;
const LURES_FROM = 1.6;
const LURES_FOR = ticksIn(40);
/** Shares of full health. Below the first it stands and fights, and below the second an ally might kill its foe. */
const CORNERED = 0.5;
const FAILING = 0.35;

/** It reads a foe's nature from what they say, as a practised player does. */
const canTalkRound = (game: Game, foe: Actor): boolean =>
  sum(argumentsFor(game, foe).map((argument) => weightOf(game, foe, argument))) >= resolveOf(game, foe);

const canBuyOff = (game: Game, foe: Actor): boolean =>
  isPerson(game, foe)
    ? canBeBought(game, foe) && priceOf(game, foe) <= game.state.coins
    : canBeFed(game, foe);

const canTreat = (game: Game, foe: Actor): boolean => canTalkRound(game, foe) || canBuyOff(game, foe);

const snareNear = (game: Game): Snare | undefined =>
  game.state.snares.find((snare) => apart(heroOf(game), snare) < SNARE_NEAR);

const isToDie = (game: Game, foe: Actor): boolean => showdownWith(game, foe)?.verb === 'kill';

function replyInParley(game: Game, foe: Actor, effects: (ParleyEffect | undefined)[]): number {
  const indexOf = (does: ParleyEffect['does']): number => effects.findIndex((each) => each?.does === does);
  if (indexOf('argue') >= 0) {
    const best = leastBy(argumentsFor(game, foe), (argument) => -weightOf(game, foe, argument));
    return effects.findIndex((each) => each?.does === 'argue' && each.argument === best?.ground);
  }
  if (canTalkRound(game, foe)) return indexOf('reason');
  if (canBuyOff(game, foe)) return indexOf('bribe');
  const isUnready = !snareNear(game) && (isToDie(game, foe) || count(game, SNARE) > 0);
  return isUnready ? Math.max(0, indexOf('withdraw')) : 0;
}

function reply(game: Game, choices: readonly Choice[] = []): Command {
  const effects = choices.map(({ effect }) => (effect && 'foe' in effect ? effect : undefined));
  const foe = findActor(game, effects.find(Boolean)?.foe ?? '');
  if (foe) return { reply: replyInParley(game, foe, effects) };
  const mildest = leastBy(
    choices.filter(({ effect }) => !effect),
    ({ styles }) => styles.fighter ?? 0,
  );
  return mildest ? { reply: choices.indexOf(mildest) } : { interact: true };
}

/** Keeps the snare between itself and the foe, and far enough back to draw on one who shoots. */
function lure(game: Game, body: Body, foe: Actor, snare: Snare): Command {
  const away = heading(foe, snare);
  const back = LURES_FROM + (waysOf(game, foe).manners.keepsAway ?? 0);
  const post = along(snare, away, clearWay(game, snare, away, back));
  return evasion(game) ?? (apart(heroOf(game), post) < 0.5 ? {} : body.walkTo(game, post));
}

/** Whatever the action button offers that spares a fight. */
function seizeOpening(game: Game): Command | undefined {
  const opening = openings(game).find(({ does, foe }) => foe && (does !== 'parley' || canTreat(game, foe)));
  return opening && { choose: `${opening.does} ${opening.foe?.id}` };
}

/** Follows the story without killing anyone. It talks, pays, robs, snares or runs, and fights only when it must. */
export function pacifist(): Bot {
  const body = new Body();
  /** By step: the ticks that it has spent luring. */
  const lured = new Map<number, number>();

  function faceDown(game: Game, foe: Actor, step: number): Command | undefined {
    const snare = snareNear(game);
    const spent = lured.get(step) ?? 0;
    const mayTrap = spent < LURES_FOR && storyAllows(game, 'trap', foe);
    if (canTreat(game, foe)) return foe.hostile ? (evasion(game) ?? body.walkTo(game, foe)) : undefined;
    if (mayTrap && foe.hostile && snare && foe.health > foe.fullHealth * FAILING) {
      lured.set(step, spent + 1);
      return lure(game, body, foe, snare);
    }
    if (mayTrap && !foe.hostile && (snare || count(game, SNARE) > 0))
      return !snare && apart(heroOf(game), foe) < LAYS_AT ? { snare: true } : undefined;
    const isAtHand = apart(heroOf(game), foe) < LAYS_AT || foe.hostile;
    return isToDie(game, foe) && isAtHand ? { refuse: step } : undefined;
  }

  return (game) => {
    const { speech, scene } = game.state;
    if (speech.length > 0) return reply(game, speech[0].choices);
    if (!heroHasControl(game)) return {};
    const hero = heroOf(game);
    const chore = upkeep(game) ?? seizeOpening(game);
    if (chore) return chore;
    const caught = foesWithin(game, SNARE_NEAR).find(
      (foe) => foe.wits?.held && storyAllows(game, 'trap', foe),
    );
    if (caught) return body.walkTo(game, caught);

    const [objective] = destinations(game);
    const step = scene?.step ?? (objective && stepWithId(game, objective.step));
    const isFacing = step && isShowdown(game, step) && game.state.ready.includes(step.id);
    const ploy = isFacing ? faceDown(game, castMember(game, step.args[1]), step.id) : undefined;
    if (ploy) return ploy;
    const forced = scene || hero.health < hero.fullHealth * CORNERED ? body.reflex(game) : evasion(game);
    if (forced) return forced;

    const leftBehind = isFacing ? undefined : snareNear(game);
    if (!leftBehind) return body.pursue(game, objective);
    const [opening] = openings(game);
    return (
      body.reflex(game) ?? (opening?.does === 'lift' ? { interact: true } : body.walkTo(game, leftBehind))
    );
  };
}
