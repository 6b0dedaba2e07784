import type { Random } from '../../core/random.ts';
import { PRIZES } from '../../pack/growth.ts';
import type { Spot, Treasure } from '../../world/world.ts';
import type { GameEvent } from '../events.ts';
import { type Game, randomFor } from '../game.ts';
import { hasRoomFor, stow, wear } from './bag.ts';
import { gainExperience } from './levels.ts';
import { measureOf } from './prowess.ts';

export type Prize = (typeof PRIZES)[number];

export function pay(game: Game, amount: number, spot: Spot, events: GameEvent[]): void {
  game.state.coins += amount;
  if (amount > 0) events.push({ type: 'coins', amount, spot });
}

function loot(game: Game, ware: string, spot: Spot, events: GameEvent[]): void {
  stow(game, ware);
  events.push({ type: 'looted', ware, spot });
}

function findGood(game: Game, random: Random, spot: Spot, events: GameEvent[]): void {
  const { goods } = game.pack.growth;
  const wanted = Object.keys(goods).filter((id) => goods[id].common > 0 && hasRoomFor(game, id));
  if (wanted.length > 0)
    loot(
      game,
      random.weighted(wanted, (id) => goods[id].common),
      spot,
      events,
    );
}

/** Something that the hero lacks, and likelier the better it is, up to the tier that their level has earned. */
function findGear(game: Game, prize: Prize, random: Random, spot: Spot, events: GameEvent[]): void {
  const { gear, loot: rules } = game.pack.growth;
  const { level, worn } = game.state.growth;
  const best = Math.ceil(level / rules.levelsPerTier) + (prize === 'great' ? random.below(2) : 0);
  const wanted = Object.keys(gear).filter(
    (id) => gear[id].tier > 0 && gear[id].tier <= best && hasRoomFor(game, id),
  );
  if (wanted.length === 0) return;
  const piece = random.weighted(wanted, (id) => gear[id].tier * gear[id].tier);
  loot(game, piece, spot, events);
  if (!worn[gear[piece].slot]) wear(game, piece, events);
}

/** What the hero gets for something found or solved. Its place settles what is in it. */
export function award(
  game: Game,
  prize: Prize,
  spot: Spot,
  events: GameEvent[],
  coins = game.pack.growth.prizes[prize].coins,
): void {
  const { experience, good, gear } = game.pack.growth.prizes[prize];
  const finds = measureOf(game, 'finds');
  const random = randomFor(game, 'prize', spot.area, spot.x, spot.y);
  pay(game, Math.round(coins * finds), spot, events);
  if (random.chance(gear * finds)) findGear(game, prize, random, spot, events);
  if (random.chance(good * finds)) findGood(game, random, spot, events);
  gainExperience(game, experience, events);
}

export function emptyChest(game: Game, { coins, spot }: Treasure, events: GameEvent[]): void {
  const prize = PRIZES.findLast((each) => coins >= game.pack.growth.prizes[each].chest) ?? PRIZES[0];
  award(game, prize, spot, events, coins);
}

/** What the hero gets for a foe who is overcome, in whatever way. `purse` is what they part with. */
export function takeSpoils(
  game: Game,
  creature: string,
  spot: Spot,
  events: GameEvent[],
  purse = game.pack.creatures[creature].coins,
): void {
  const { experience, loot: rules } = game.pack.growth;
  const { coins } = game.pack.creatures[creature];
  const random = randomFor(game, 'spoils', game.state.tick, spot.x, spot.y);
  pay(game, purse, spot, events);
  if (purse > 0 && random.chance(rules.fromFoe * measureOf(game, 'finds')))
    findGood(game, random, spot, events);
  gainExperience(game, experience.foe + experience.foeCoin * coins, events);
}
