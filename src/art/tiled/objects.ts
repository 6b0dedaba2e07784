import type { Named, Story } from '../../story/story.ts';
import { outdoorSpots } from '../../world/outdoor-spots.ts';
import { OUTDOORS, type Spot, type World } from '../../world/world.ts';
import { PIXELS_PER_TILE } from '../palette.ts';

type ObjectType = 'start' | 'marker' | 'npc' | 'item' | 'enemy' | 'treasure' | 'gate';

interface Thing {
  type: ObjectType;
  name: string;
  spot: Spot;
  properties?: Record<string, string | number>;
}

export interface TiledObject {
  id: number;
  type: ObjectType;
  name: string;
  x: number;
  y: number;
  point: true;
  visible: true;
  properties: { name: string; type: 'int' | 'string'; value: string | number }[];
}

function thingsIn(world: World, story: Story): Thing[] {
  const nameIn = (list: Named[], id: string): string => list.find((named) => named.id === id)?.name ?? id;
  return [
    { type: 'start', name: nameIn(story.cast, story.hero), spot: world.start },
    ...story.plan.steps.map(
      (step, index): Thing => ({
        type: 'marker',
        name: `${step.verb}(${step.args.join(', ')})`,
        spot: world.stages[world.stageOfStep[index]].centre,
        properties: { event: step.id },
      }),
    ),
    ...world.people.map(
      ({ id, spot }): Thing => ({ type: 'npc', name: nameIn(story.cast, id), spot, properties: { id } }),
    ),
    ...world.locals.map(
      ({ name, trade, spot }): Thing => ({ type: 'npc', name, spot, properties: { trade } }),
    ),
    ...world.items.map(
      ({ id, spot }): Thing => ({ type: 'item', name: nameIn(story.items, id), spot, properties: { id } }),
    ),
    ...world.enemies.map(({ creature, spot }): Thing => ({ type: 'enemy', name: creature, spot })),
    ...world.treasures.map(
      ({ coins, spot }): Thing => ({ type: 'treasure', name: 'chest', spot, properties: { coins } }),
    ),
    ...world.gates.map(
      ({ place, key, area, tiles }): Thing => ({
        type: 'gate',
        name: nameIn(story.places, place),
        spot: { area, x: tiles.left + tiles.width / 2, y: tiles.top },
        properties: { key },
      }),
    ),
  ];
}

/** Everything that is placed in a world, as points at the middles of outdoor tiles. */
export function tiledObjects(world: World, story: Story): TiledObject[] {
  const { left, top } = world.areas[OUTDOORS];
  const outdoors = outdoorSpots(world);
  return thingsIn(world, story).map(({ type, name, spot, properties = {} }, index) => ({
    id: index + 1,
    type,
    name,
    x: (Math.floor(outdoors(spot).x) - left + 0.5) * PIXELS_PER_TILE,
    y: (Math.floor(outdoors(spot).y) - top + 0.5) * PIXELS_PER_TILE,
    point: true,
    visible: true,
    properties: Object.entries(properties).map(([key, value]) => ({
      name: key,
      type: typeof value === 'number' ? 'int' : 'string',
      value,
    })),
  }));
}
