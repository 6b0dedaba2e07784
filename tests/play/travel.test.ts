import { describe, expect, it } from 'vitest';
import { liftFog } from '../../src/art/map/fog.ts';
import { paintParchment } from '../../src/art/map/parchment.ts';
import { letter, overlaps, placeNames } from '../../src/game/map/lettering.ts';
import { adviceOn } from '../../src/game/map/travel-advice.ts';
import { step } from '../../src/index.ts';
import { apart } from '../../src/play/actors.ts';
import { heartOf, revealAround } from '../../src/play/atlas.ts';
import { castMember, heroOf } from '../../src/play/game.ts';
import { planJourney } from '../../src/play/travel.ts';
import { hold, newGame, playUntil } from './games.ts';

const walked = newGame('talk(Ada, Bram, village)\ntalk(Ada, Cass, forest)\ntalk(Ada, Dov, swamp)');
const regionOf = (place) => walked.world.graph.regions.findIndex((region) => region.place === place);
const [village, forest, swamp] = ['village', 'forest', 'swamp'].map(regionOf);
const isAtLeisure = ({ scene, speech }) => !scene && speech.length === 0;
playUntil(walked, () => walked.state.done.length === 1 && isAtLeisure(walked.state));
const setOutAt = walked.state.tick;
playUntil(walked, () => walked.state.scene?.step.id === 2);
const ticksOnFoot = walked.state.tick - setOutAt;
playUntil(walked, () => walked.state.done.length === 2 && isAtLeisure(walked.state));
walked.state.actors = walked.state.actors.filter(({ hostile }) => !hostile);

const inTheForest = () => ({ ...walked, state: structuredClone(walked.state) });

function travel(game, region) {
  const events = step(game, { travel: region });
  while (game.state.journey) events.push(...step(game, {}));
  return events;
}

describe('fast travel', () => {
  it('takes the hero and an ally there in about the time of the walk, while the society lives on', () => {
    const game = inTheForest();
    game.state.facts['allied cass ada'] = true;
    castMember(game, 'cass').stage = null;
    const before = game.state.tick;
    expect(travel(game, village)).toContainEqual({ type: 'travelled', region: village });
    expect(apart(heroOf(game), heartOf(game.world, village))).toBeLessThan(8);
    expect(apart(heroOf(game), castMember(game, 'cass'))).toBeLessThan(3);
    expect((game.state.tick - before) / ticksOnFoot).toBeGreaterThan(0.7);
    expect((game.state.tick - before) / ticksOnFoot).toBeLessThan(1.4);
    expect(game.state.tick - game.state.society.tick).toBeLessThan(30);
    hold(game, {}, 10);
    expect(game.state.region).toBe(village);
    expect(game.state.atlas.route).toHaveLength(2);
  });

  it.each([
    ['captive', (game) => Object.assign(game.state.facts, { 'confined ada': true })],
    ['fight', (game) => Object.assign(castMember(game, 'cass'), { hostile: true, roused: true })],
    ['scene', (game) => game.state.speech.push({ speaker: null, text: 'Wait.', mood: 'calm' })],
    ['escort', (game) => game.state.company.push('cass')],
  ])('is refused for the reason "%s"', (reason, hinder) => {
    const game = inTheForest();
    hinder(game);
    expect(planJourney(game, village)).toBe(reason);
    expect(travel(game, village).map(({ type }) => type)).not.toContain('travelled');
  });

  it('goes only to other places that the hero has been to', () => {
    const plans = [swamp, 999, forest].map((region) => planJourney(walked, region));
    expect(plans).toEqual(['unvisited', 'unvisited', 'here']);
  });

  it('never passes a shut gate', () => {
    const game = inTheForest();
    const heart = heartOf(game.world, village);
    const tiles = { left: heart.x - 9, top: heart.y - 9, width: 18, height: 18 };
    game.world = { ...game.world, gates: [{ place: 'village', key: 'key', area: 0, tiles, front: heart }] };
    expect(planJourney(game, village)).toBe('gate');
  });

  it('warns of a deadline only if it would pass on the way', () => {
    const game = inTheForest();
    const { arrives } = planJourney(game, village);
    game.state.deadlines = [{ step: 3, tick: arrives + 60 }];
    expect(adviceOn(game, village).warning).toBeUndefined();
    game.state.deadlines = [{ step: 3, tick: arrives - 1 }];
    expect(adviceOn(game, village).warning).toMatch(/^Time will run out on the way\. .*Dov/);
  });
});

describe('the map', () => {
  it('hides a place until it is walked or revealed', () => {
    const game = inTheForest();
    const { bounds, fog } = paintParchment(game.world, game.pack);
    const fogOver = (region) => {
      const { width, height } = fog;
      const rgba = liftFog(game, bounds, fog);
      const { x, y } = heartOf(game.world, region);
      const row = Math.floor(((y - bounds.top) / bounds.height) * height);
      return rgba[(row * width + Math.floor(((x - bounds.left) / bounds.width) * width)) * 4 + 3];
    };
    expect([village, forest, swamp].map(fogOver)).toEqual([0, 0, 255]);
    expect(revealAround(game, heartOf(game.world, swamp), 4)).toEqual([swamp]);
    expect(fogOver(swamp)).toBe(0);
    expect(planJourney(game, swamp)).toBe('unvisited');
  });

  it('writes no name over another, and names every region when there is room', () => {
    const names = placeNames(walked.world, walked.world.graph.regions.keys());
    const at = (scale) => letter(names, ({ x, y }) => ({ x: x * scale, y: y * scale }));
    const boxes = at(0.2).map(({ box }) => box);
    expect(boxes.length).toBeGreaterThan(2);
    expect(boxes.filter((box) => boxes.some((other) => other !== box && overlaps(box, other)))).toEqual([]);
    expect(at(5)).toHaveLength(names.length);
  });
});
