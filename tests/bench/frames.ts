import { readSave, step, writeSave } from '../../src/index.ts';
import { apart, makeEnemy } from '../../src/play/actors.ts';
import { Body } from '../../src/play/bots/body.ts';
import { heroOf, randomFor } from '../../src/play/game.ts';
import { spotAround } from '../../src/play/quests/sites.ts';
import { routeTo } from '../../src/play/routes.ts';
import { ticksIn } from '../../src/play/state.ts';
import { OUTDOORS, regionAt } from '../../src/world/world.ts';
import { withPage } from '../tools/browser.ts';
import { percentile } from './measuring.ts';
import { taleGame } from './samples.ts';

const PAGES = ['tests/bench/pages/replay.html', 'tests/bench/pages/bare.html'];
const SEED = '3';
const CROWD = { actors: 50, range: 7, creatures: ['wolf', 'bandit', 'skeleton', 'slime', 'spider'] };
/** The heap's run is sped up, since a hundred regions are ten minutes of walking. */
const HURRY = 4;
/** A stall this many milliseconds either side of a border counts as entering. */
const ENTERING = 2000;
/** A picture is dropped 20 seconds after its last use, so a hurried walk has more of them until the hero has rested. */
const PICTURES_LINGER = 25_000;
const MOST_COMMANDS = ticksIn(60 * 60);

/** A game at its start, on the difficulty at which the hero cannot fall. */
function opened() {
  const game = taleGame(SEED);
  step(game, { difficulty: 'story' });
  while (game.state.speech.length > 0) step(game, { interact: true });
  return readSave(writeSave(game));
}

/** Plays on in Node, and returns the commands for the page to play again. */
function record(game, bot, isOver) {
  const commands = [];
  for (let events = []; !isOver(events); events = step(game, commands.at(-1))) {
    if (commands.push(bot(game)) > MOST_COMMANDS) throw new Error('The bot is stuck.');
  }
  return commands;
}

function forSeconds(game, bot, seconds) {
  const until = game.state.tick + ticksIn(seconds);
  return record(game, bot, () => game.state.tick >= until);
}

/** The hero fights in a crowd that is too tough to thin out. */
function brawl() {
  const game = opened();
  const hero = heroOf(game);
  const random = randomFor(game, 'crowd');
  const inView = () => game.state.actors.filter((actor) => apart(actor, hero) <= CROWD.range + 1).length;
  for (let index = 0; inView() < CROWD.actors; index++) {
    const spot = spotAround(game, hero, random.between(2, CROWD.range), random);
    const foe = makeEnemy(game.pack, `crowd#${index}`, random.pick(CROWD.creatures), spot, random);
    game.state.actors.push(Object.assign(foe, { health: 5000, fullHealth: 5000 }));
  }
  const body = new Body();
  const bot = () => body.reflex(game) ?? {};
  return { save: writeSave(game), warmUp: forSeconds(game, bot, 5), timed: forSeconds(game, bot, 20) };
}

/** The hero walks from chest to chest round the land, leaving the story alone. */
function tour() {
  const game = opened();
  const save = writeSave(game);
  const isOpenToTheHero = (spot) => spot.area === OUTDOORS && routeTo(game, heroOf(game), spot);
  const sights = game.world.treasures.map(({ spot }) => spot).filter(isOpenToTheHero);
  const body = new Body();
  let sight = 0;
  const bot = () => {
    if (regionAt(game.world, sights[sight]) === game.state.region) sight = (sight + 1) % sights.length;
    return body.reflex(game) ?? body.walkTo(game, sights[sight]);
  };
  const crossing = (count) => {
    let left = count;
    return record(game, bot, (events) => events.some(({ type }) => type === 'entered') && --left === 0);
  };
  return { save, first: crossing(10), rest: crossing(90) };
}

async function open(page, site, save) {
  await page.goto(new URL(PAGES[0], site).href);
  // A press starts the sound, which is part of each frame's work.
  await page.keyboard.press('KeyP');
  await page.evaluate((text) => window.openSave(text), save);
  await page.locator('.hud').waitFor();
}

const replay = (page, commands, times = 1) =>
  page.evaluate((args) => window.replay(...args), [JSON.stringify(commands), times]);

async function heapOf(page) {
  await page.waitForTimeout(PICTURES_LINGER);
  const browser = await page.context().newCDPSession(page);
  await browser.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await browser.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

async function scriptFigure(page, site) {
  await page.goto(new URL(PAGES[1], site).href);
  const bare = percentile(await page.evaluate(() => window.runBareScene()), 0.95);
  const { save, warmUp, timed } = brawl();
  await open(page, site, save);
  await replay(page, warmUp);
  const times = (await replay(page, timed)).frames.map(([, ms]) => ms);
  const p95 = percentile(times, 0.95);
  return {
    name: 'Script time a frame with 50 actors, 95th percentile',
    measured: `${p95.toFixed(1)} ms (median ${percentile(times, 0.5).toFixed(1)}, ${times.length} frames); a bare Phaser scene ${bare.toFixed(1)} ms`,
    target: 'at most 4 ms',
    met: p95 <= 4,
  };
}

async function travelFigures(page, site) {
  const { save, first, rest } = tour();
  await open(page, site, save);
  const { frames, tasks, entries } = await replay(page, first);
  const isEntering = ([time]) => entries.some((entry) => Math.abs(entry - time) < ENTERING);
  const stall = Math.max(...[...frames, ...tasks].filter(isEntering).map(([, ms]) => ms));
  const early = await heapOf(page);
  await replay(page, rest, HURRY);
  const late = await heapOf(page);
  return [
    {
      name: 'Longest stall on entering each of ten regions',
      measured: `${stall.toFixed(0)} ms`,
      target: 'at most 50 ms',
      met: stall <= 50,
    },
    {
      name: 'Heap after 100 regions, against 10',
      measured: `${(late / early).toFixed(2)} times (${early.toFixed(1)} to ${late.toFixed(1)} MB)`,
      target: 'at most 1.1 times',
      met: late <= 1.1 * early,
    },
    {
      name: "The page's heap in play",
      measured: `${Math.max(early, late).toFixed(0)} MB`,
      target: 'at most 150 MB',
      met: Math.max(early, late) <= 150,
    },
  ];
}

export const frameFigures = () =>
  withPage(
    async (page) => {
      const site = page.url();
      return [await scriptFigure(page, site), ...(await travelFigures(page, site))];
    },
    undefined,
    PAGES,
  );
