import { centreOf, contains, flood, tileAt } from '../core/grid.ts';
import type { PlotStep } from '../director/plot.ts';
import { stagingOf } from '../story/staging.ts';
import { placeOf } from '../story/story.ts';
import type { Gate, Spot, World } from '../world/world.ts';
import { isShut } from './footing.ts';
import { type Game, itemIn } from './game.ts';

// By area, the steps from behind a gate to each tile, or -1 for tiles that it does not shut in.
const enclosures = new WeakMap<Gate, Map<number, Int32Array>>();

function enclosureOf(world: World, gate: Gate): Map<number, Int32Array> {
  const known = enclosures.get(gate);
  if (known) return known;
  const enclosure = new Map<number, Int32Array>();
  const entrances: Spot[] = [{ ...gate.front, y: gate.tiles.top - 0.5 }];
  for (const { area, x, y } of entrances) {
    if (enclosure.has(area)) continue;
    const tiles = world.areas[area];
    const canEnter = (tile: number): boolean => {
      const centre = centreOf(tiles, tile);
      return tiles.solid[tile] === 0 && !(area === gate.area && contains(gate.tiles, centre.x, centre.y));
    };
    const steps = flood(tiles, [tileAt(tiles, x, y)], canEnter);
    enclosure.set(area, steps);
    for (const { at, to } of world.doors) {
      if (at.area === area && steps[tileAt(tiles, at.x, at.y)] >= 0) entrances.push(to);
    }
  }
  enclosures.set(gate, enclosure);
  return enclosure;
}

/** The shut gates between the player and a spot. */
export function gatesBarring(game: Game, { area, x, y }: Spot): Gate[] {
  const { world } = game;
  const tile = tileAt(world.areas[area], x, y);
  return world.gates.filter(
    (gate) => isShut(game, gate) && (enclosureOf(world, gate).get(area)?.[tile] ?? -1) >= 0,
  );
}

export const gateOf = (game: Game, step: PlotStep): Gate | undefined =>
  game.world.gates.find((gate) => gate.place === placeOf(step) && gate.key === itemIn(step));

/** Whether a gate is shut, and nothing that comes before a step will open it. */
export function staysShut(game: Game, gate: Gate, step: PlotStep): boolean {
  if (!isShut(game, gate)) return false;
  const { steps } = game.state.plot;
  const opening = steps.findIndex((each) => each.verb === 'unlock' && gateOf(game, each) === gate);
  return opening < 0 || opening >= steps.findIndex(({ id }) => id === step.id);
}

/** The index of a place's outermost stage, or -1 for a stretch of road that has none. */
export const outerStageOf = ({ world }: Game, place: string): number =>
  world.stages.findIndex(({ region }) => world.graph.regions[region].place === place);

/**
 * The index of the stage that a step plays on, or null if it plays wherever its people or its item are.
 * A step whose gate will never be opened comes out in front of it.
 */
export function stageOf(game: Game, step: PlotStep): number | null {
  const { stages, stageOfStep, gates } = game.world;
  const written = stageOfStep[step.id - 1];
  if (written === undefined) {
    const { at } = stagingOf(game.pack.staging, step.verb);
    const outer = step.roams || at === 'item' ? -1 : outerStageOf(game, placeOf(step));
    return outer < 0 ? null : outer;
  }
  const { region, depth } = stages[written];
  if (depth === 0) return written;
  const barred = gates
    .filter(({ place }) => place === placeOf(step))
    .slice(0, depth)
    .findIndex((gate) => staysShut(game, gate, step));
  return barred < 0
    ? written
    : stages.findLastIndex((stage) => stage.region === region && stage.depth === barred);
}
