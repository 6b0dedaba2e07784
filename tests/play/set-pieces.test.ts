import { describe, expect, it } from 'vitest';
import { startGame, step } from '../../src/index.ts';
import { putAt } from '../../src/play/actors.ts';
import { Body } from '../../src/play/bots/body.ts';
import { tackle } from '../../src/play/bots/tackle.ts';
import { isOpenGround } from '../../src/play/footing.ts';
import { heroOf } from '../../src/play/game.ts';
import { measureOf } from '../../src/play/growth/prowess.ts';
import { interactionInReach } from '../../src/play/interaction.ts';
import { setPiecesOf } from '../../src/play/setpieces/listing.ts';
import { carriedDiscoveries } from '../../src/play/setpieces/progress.ts';
import { siteOf } from '../../src/play/setpieces/site.ts';
import { hourAt, TICKS_PER_HOUR } from '../../src/story/clock.ts';
import { buildWorld } from '../../src/world/build.ts';
import { solveBlocks } from '../../src/world/setpieces/blocks.ts';
import { entryOf, southOf } from '../../src/world/setpieces/piece.ts';
import { build, land, randomGraph, storyOf } from '../world/worlds.ts';
import { hold, playUntil } from './games.ts';

const story = storyOf('talk(knight, mayor, village)', 'talk(knight, hermit, swamp)');
const graph = randomGraph(story, 24, '1');
const world = { ...build(story, graph, '1', { exploration: 1 }), enemies: [] };
const fresh = startGame(story, world);
hold(fresh, {}, 1);

/** A new game, with the hero just south of the first piece of a kind. */
function visit(kind) {
  const game = { ...fresh, state: structuredClone(fresh.state) };
  const site = siteOf(
    game,
    world.setPieces.findIndex((piece) => piece.kind === kind),
  );
  const { bounds } = site.piece;
  putAt(heroOf(game), { area: 0, x: bounds.left + 0.5, y: bounds.top + bounds.height + 0.5 });
  const { events } = hold(game, {}, 10);
  return { ...site, arrival: events };
}

function complete(site) {
  const body = new Body();
  return playUntil(
    site.game,
    () => site.progress.done,
    (game) => tackle(game, body, site),
  );
}

function standOn({ game }, spot) {
  putAt(heroOf(game), spot);
  return step(game, {});
}

function useFrom(site, spot) {
  standOn(site, spot);
  return step(site.game, { interact: true });
}

const cuesIn = (events) => events.flatMap((event) => (event.type === 'set-piece' ? event.cue : []));

it.each(Object.keys(land.setPieces.kinds))('a bot completes the %s with commands alone', (kind) => {
  const site = visit(kind);
  const { game, index } = site;
  const styles = { ...game.state.player.styles };
  expect(cuesIn(site.arrival)).toContain('found');
  const { events, heard } = complete(site);
  expect(cuesIn(events).filter((cue) => cue === 'solved')).toHaveLength(1);
  expect(game.state.coins).toBeGreaterThan(0);
  expect(game.state.player.styles).not.toEqual(styles);
  expect(setPiecesOf(game)[index]).toMatchObject({ found: true, done: true });
  expect(tackle(game, new Body(), site)).toBeUndefined();
  expect([...events, ...heard].map(({ text }) => text).join()).not.toMatch(/[{}]/);
});

it('a bot steps past someone with business who stands nearer than the piece', () => {
  const site = visit('chronicler');
  const { game, piece } = site;
  const local = game.state.actors.find(({ role }) => role === 'local');
  const body = new Body();
  putAt(heroOf(game), piece.spot);
  putAt(local, { ...piece.spot, x: piece.spot.x - 0.9 });
  game.state.casework.offer = local.id;
  expect(interactionInReach(game).spot).toBe(local);
  step(game, tackle(game, body, site));
  expect(game.state.speech).toEqual([]);
  expect(interactionInReach(game).label).toBe('Sit with the chronicler');
});

describe('a puzzle that has gone wrong', () => {
  it('has its blocks put back from among them, and can then be solved', () => {
    const site = visit('blocks');
    const { game, piece, progress } = site;
    const { cell } = piece.parts;
    const [{ from, block, to }] = solveBlocks(piece.puzzle, progress.cells, entryOf(piece.puzzle));
    standOn(site, cell[from]);
    hold(game, { move: { x: cell[block].x - cell[from].x, y: cell[block].y - cell[from].y } }, 8);
    expect(progress.cells).toContain(to);
    expect(isOpenGround(game, 0, cell[to].x, cell[to].y)).toBe(false);
    expect(interactionInReach(game).label).toBe('Start again');
    step(game, { interact: true });
    expect(progress.cells).toEqual(piece.puzzle.start);
    expect(heroOf(game)).toMatchObject(southOf(cell[entryOf(piece.puzzle)]));
    complete(site);
    expect(isOpenGround(game, 0, cell[progress.cells[0]].x, cell[progress.cells[0]].y)).toBe(true);
  });

  it('puts out braziers that were lit out of order', () => {
    const site = visit('braziers');
    const { parts, puzzle } = site.piece;
    const events = puzzle.goal.toReversed().flatMap((cell) => useFrom(site, southOf(parts.cell[cell])));
    expect(cuesIn(events)).toContain('wrong');
    expect(site.progress).toMatchObject({ done: false, cells: [] });
  });

  it('lets a slow runner race again', () => {
    const site = visit('race');
    useFrom(site, site.piece.spot);
    playUntil(
      site.game,
      () => !site.progress.race,
      (game) => ({ interact: game.state.speech.length > 0 }),
    );
    expect(site.progress).toMatchObject({ done: false, rounds: 1 });
    expect(interactionInReach(site.game).label).toBe('Race the wisp');
  });
});

describe('a camp', () => {
  it("can be robbed behind the sentry's back", () => {
    const site = visit('camp');
    useFrom(site, site.piece.spot);
    expect(site.progress).toMatchObject({ done: true, foes: [] });
  });

  it('wakes when the sentry sees the hero, and once won has a fire to sleep by', () => {
    const site = visit('camp');
    const { game, piece, progress } = site;
    standOn(site, piece.spot);
    playUntil(
      game,
      () => progress.phase === 'roused',
      () => ({}),
    );
    expect(progress.foes).toHaveLength(3);
    complete(site);
    game.state.tick = 15 * TICKS_PER_HOUR;
    useFrom(site, southOf(piece.parts.fire[0]));
    playUntil(
      game,
      () => !game.state.journey,
      () => ({}),
    );
    expect(hourAt(game.state.tick)).toBeCloseTo(6, 1);
  });
});

describe('an offer', () => {
  it('takes nothing from a hero who hurries on or cannot pay, and blesses one who can', () => {
    const site = visit('shrine');
    const { game, piece, progress } = site;
    for (const command of [{ interact: true }, { reply: 0 }]) {
      useFrom(site, piece.spot);
      step(game, command);
      hold(game, {}, 1);
      expect(progress.done).toBe(false);
    }
    game.state.coins = 5;
    useFrom(site, piece.spot);
    step(game, { reply: 0 });
    expect(measureOf(game, 'speed')).toBe(1.25);
    game.state.tick += 180 * 30;
    hold(game, {}, 1);
    expect(measureOf(game, 'speed')).toBe(1);
  });

  it('charts the land round a lookout, and the pieces in it', () => {
    const site = visit('lookout');
    complete(site);
    const { revealed: charted } = site.game.state.atlas;
    expect(charted.length).toBeGreaterThan(4);
    for (const { region, found } of setPiecesOf(site.game)) expect(found).toBe(charted.includes(region));
  });
});

it('keeps old pieces in a later chapter, whatever the player has become, and finished ones finished', () => {
  const site = visit('plates');
  complete(site);
  const preferences = { travel: 0, exploration: 0, combat: 0, treasure: 0 };
  const later = buildWorld(story, graph, land, { seed: '1', preferences, earlier: world });
  expect(later.setPieces).toEqual(world.setPieces);
  const { pieces } = carriedDiscoveries(site.game.state.discoveries, world, later);
  expect(pieces.flatMap(({ done }, index) => (done ? index : []))).toEqual([site.index]);
});
