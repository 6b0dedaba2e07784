import { flood, tileAt } from '../../src/core/grid.ts';
import { growWorld } from '../../src/index.ts';
import { placeOf } from '../../src/story/story.ts';
import { OUTDOORS } from '../../src/world/world.ts';
import { seeds, spearman } from './measuring.ts';
import { balanced, saltCrown } from './samples.ts';

const LEVELS = [0, 0.25, 0.5, 0.75, 1];

/** The outdoor tile of a spot, or of the door that leads to it. */
function outdoorTile(world, spot) {
  if (spot.area === OUTDOORS) return tileAt(world.areas[OUTDOORS], spot.x, spot.y);
  return outdoorTile(
    world,
    world.doors.find((door) => door.to.area === spot.area && door.at.area < spot.area).at,
  );
}

function stepsFrom(world, spot) {
  const outdoors = world.areas[OUTDOORS];
  return flood(outdoors, [outdoorTile(world, spot)], (tile) => outdoors.solid[tile] === 0);
}

/** Tiles walked from each event to the next. */
function travel(world) {
  const stops = world.stageOfStep.map((stage) => world.stages[stage].centre);
  return stops
    .slice(1)
    .reduce((total, to, index) => total + stepsFrom(world, stops[index])[outdoorTile(world, to)], 0);
}

/** The share of regions that the shortest walk through the story never enters. */
function exploration({ graph: { regions, links } }) {
  const stops = saltCrown.plan.steps.map((step) => regions.find(({ place }) => place === placeOf(step)).id);
  const entered = stops.slice(1).flatMap((to, index) => {
    const routes = new Map([[stops[index], [stops[index]]]]);
    for (const [here, route] of routes) {
      const onward = links.filter((link) => link.includes(here)).flat();
      for (const there of onward) if (!routes.has(there)) routes.set(there, [...route, there]);
    }
    return routes.get(to);
  });
  return 1 - new Set(entered).size / regions.length;
}

const perTile = (things) => (world) =>
  world[things].length / stepsFrom(world, world.start).filter((steps) => steps >= 0).length;

const MEASURES = { travel, exploration, combat: perTile('enemies'), treasure: perTile('treasures') };

export function preferenceFigures() {
  const trials = seeds(100).map((seed, index) => ({ seed, level: LEVELS[index % LEVELS.length] }));
  return Object.entries(MEASURES).map(([preference, measure]) => {
    const found = trials.map(({ seed, level }) => {
      const player = { ...balanced, preferences: { ...balanced.preferences, [preference]: level } };
      return measure(growWorld(saltCrown, { seed, player }));
    });
    const rho = spearman(
      trials.map(({ level }) => level),
      found,
    );
    return {
      name: `Rank correlation of ${preference}`,
      measured: rho.toFixed(2),
      target: 'at least 0.9',
      met: rho >= 0.9,
    };
  });
}
