import { describe, expect, it } from 'vitest';
import { toTiled } from '../../src/art/tiled/map.ts';
import { centreOf, flood, tileAt } from '../../src/core/grid.ts';
import { OUTDOORS } from '../../src/world/world.ts';
import { grandTour } from './grand-tour.ts';

const { world, story, pack } = grandTour('tiled', ['village', 'palace', 'cave']);
const area = world.areas[OUTDOORS];
const exported = toTiled(world, story, pack);
const map = JSON.parse(JSON.stringify(exported.map));
const layer = (name) => map.layers.find((each) => each.name === name);
const ofType = (type) => layer('objects').objects.filter((object) => object.type === type);
const tileOf = ({ x, y }) => Math.floor(y / 16) * map.width + Math.floor(x / 16);

describe('the Tiled map', () => {
  it('blocks exactly the solid tiles, in a hidden layer', () => {
    const { data, visible } = layer('collision');
    expect(visible).toBe(false);
    expect(data.findIndex((id, tile) => (id === 0) !== (area.solid[tile] === 0))).toBe(-1);
  });

  it('fills each tile layer with tiles that its image has', () => {
    const [tileset] = map.tilesets;
    expect([tileset.imagewidth, tileset.imageheight]).toEqual([
      exported.tileset.width,
      exported.tileset.height,
    ]);
    for (const { data } of map.layers.filter(({ type }) => type === 'tilelayer')) {
      expect(data.length).toBe(area.width * area.height);
      expect(data.every((id) => Number.isInteger(id) && id >= 0 && id <= tileset.tilecount)).toBe(true);
    }
    expect(layer('ground').data.includes(0)).toBe(false);
  });

  it('shows scenery at the foot of every building', () => {
    const buildings = area.props.filter(({ kind }) => pack.land.props.get(kind).tags.includes('building'));
    expect(buildings.length).toBeGreaterThan(5);
    for (const { x, y } of buildings) expect(layer('scenery 4').data[tileAt(area, x, y - 0.5)]).not.toBe(0);
  });

  it('has one marker for each event, and an object for everything placed', () => {
    expect(ofType('marker').map(({ properties }) => properties)).toEqual(
      story.plan.steps.map((_, index) => [{ name: 'event', type: 'int', value: index + 1 }]),
    );
    expect(['start', 'npc', 'item', 'enemy', 'treasure', 'gate'].map((type) => ofType(type).length)).toEqual([
      1,
      world.people.length + world.locals.length,
      world.items.length,
      world.enemies.length,
      world.treasures.length,
      world.gates.length,
    ]);
  });

  it('puts every object where the start can walk to it', () => {
    const { data } = layer('collision');
    const steps = flood(area, ofType('start').map(tileOf), (tile) => data[tile] === 0);
    expect(layer('objects').objects.filter((object) => !(steps[tileOf(object)] >= 0))).toEqual([]);
  });

  it('exports an indoor event at the door that leads to it', () => {
    const indoors = world.stageOfStep
      .map((stage, step) => ({ step, inside: world.stages[stage].centre.area }))
      .filter(({ inside }) => inside !== OUTDOORS);
    expect(indoors.length).toBeGreaterThan(2);
    for (const { step, inside } of indoors) {
      const { at } = world.doors.find((door) => door.at.area === OUTDOORS && door.to.area === inside);
      expect(centreOf(area, tileOf(ofType('marker')[step]))).toEqual({ x: at.x, y: at.y });
    }
  });
});
