import { distance, leastBy } from '../../core/maths.ts';
import { OUTDOORS, regionAt, type Spot, type World } from '../../world/world.ts';
import type { Game } from '../game.ts';
import { conditionOf } from '../surroundings.ts';
import { type Fixture, fixturesIn, HOUSE, keptClear, type Sensed, sense } from './sensing.ts';

/** Someone will walk this many steps further to have a house to themselves. */
const STEPS_FOR_PRIVACY = 12;
/** Refugees pass by smaller places while there is one with this many people. */
const FEWEST_IN_A_HAVEN = 3;

export interface Resident {
  /** Their index in the world's locals. */
  local: number;
  trade: string;
  /** Where the world placed them. */
  post: Spot;
  /** By tag, nearest first. */
  senses: Map<string, Sensed[]>;
  /** Their home and their workplaces. */
  owns: Set<Fixture>;
}

/** The people of one region who share an area. It follows from the world, so it is never saved. */
export interface Settlement {
  region: number;
  area: number;
  residents: Resident[];
  /** Whatever is not here is common. */
  owned: Set<Fixture>;
}

function byTag(sensed: readonly Sensed[]): Map<string, Sensed[]> {
  const senses = new Map<string, Sensed[]>();
  for (const each of sensed) {
    for (const tag of each.fixture.tags) senses.get(tag)?.push(each) ?? senses.set(tag, [each]);
  }
  return senses;
}

/** A workplace belongs to the nearest person of a trade that can own it. */
function shareOutWorkplaces({ pack }: Game, residents: readonly Resident[]): void {
  for (const [tag, trades] of Object.entries(pack.routines.owners)) {
    const claims = residents
      .filter(({ trade }) => trades.includes(trade))
      .flatMap((resident) => (resident.senses.get(tag) ?? []).map((sensed) => ({ resident, ...sensed })))
      .sort((one, other) => one.steps - other.steps);
    for (const { resident, fixture } of claims) {
      if (!residents.some(({ owns }) => owns.has(fixture))) resident.owns.add(fixture);
    }
  }
}

/** One whose workplace is a house lives there. The others take the nearest that is not crowded. */
function shareOutHomes(residents: readonly Resident[]): void {
  for (const { senses, owns } of residents) {
    const houses = (senses.get(HOUSE) ?? []).filter(({ canEnter }) => canEnter);
    if (houses.some(({ fixture }) => owns.has(fixture))) continue;
    const lodgers = (house: Fixture): number => residents.filter((other) => other.owns.has(house)).length;
    const home = leastBy(houses, ({ fixture, steps }) => steps + lodgers(fixture) * STEPS_FOR_PRIVACY);
    if (home) owns.add(home.fixture);
  }
}

function settle(game: Game): Settlement[] {
  const { world } = game;
  const kept = keptClear(world);
  const fixturesByArea = world.areas.map((_, area) => fixturesIn(game, area));
  const regions = world.locals.map(({ spot }) => regionAt(world, spot));
  const settlements: Settlement[] = [];
  for (const [first, { spot }] of world.locals.entries()) {
    if (settlements[first]) continue;
    const [region, area] = [regions[first], spot.area];
    const fixtures = fixturesByArea[area].get(region) ?? [];
    const residents = world.locals.flatMap(({ trade, spot: post }, local): Resident[] =>
      regions[local] === region && post.area === area
        ? [{ local, trade, post, senses: byTag(sense(world, post, fixtures, kept)), owns: new Set() }]
        : [],
    );
    shareOutWorkplaces(game, residents);
    shareOutHomes(residents);
    const settlement = {
      region,
      area,
      residents,
      owned: new Set(residents.flatMap(({ owns }) => [...owns])),
    };
    for (const { local } of residents) settlements[local] = settlement;
  }
  return settlements;
}

const settled = new WeakMap<World, { pack: Game['pack']; settlements: Settlement[] }>();

/** For each of the world's locals, the settlement that they belong to. */
export function settlementsOf(game: Game): Settlement[] {
  const known = settled.get(game.world);
  if (known?.pack === game.pack) return known.settlements;
  const settlements = settle(game);
  settled.set(game.world, { pack: game.pack, settlements });
  return settlements;
}

/** The resident who takes refugees in: the first who has a house to hand. */
export const hostIn = ({ residents }: Settlement): Resident | undefined =>
  residents.find(({ senses }) => senses.has(HOUSE));

/** The nearest standing settlement to a destroyed one, if any is left. */
export function refugeFrom(game: Game, ruin: Settlement): Settlement | undefined {
  const { stages } = game.world;
  const outside = stages.find(({ region, centre }) => region === ruin.region && centre.area === OUTDOORS);
  const start = outside?.centre ?? ruin.residents[0].post;
  const standing = [...new Set(settlementsOf(game))].filter(
    (other) => other.area === OUTDOORS && hostIn(other) && conditionOf(game, other.region) !== 'ruined',
  );
  const havens = standing.filter(({ residents }) => residents.length >= FEWEST_IN_A_HAVEN);
  return leastBy(havens.length > 0 ? havens : standing, ({ residents }) =>
    distance(start, residents[0].post),
  );
}
