// npm run screenshots: lets a bot play to a few moments, and photographs the built game there for the docs.
import { readFileSync } from 'node:fs';
import { readDesign } from '../../src/pack/design.ts';
import { apart } from '../../src/play/actors.ts';
import { fighter } from '../../src/play/bots/fighter.ts';
import { heroOf } from '../../src/play/game.ts';
import { writeSave } from '../../src/play/save.ts';
import { ticksIn } from '../../src/play/state.ts';
import { gameFor } from '../../src/studio/work/commission.ts';
import { holdFrames, installFrames, playFrame } from '../browser/support/frames.ts';
import { playUntil, shippedStory } from '../play/games.ts';
import { withPage } from './browser.ts';

const SEEDS_TRIED = 20;
const LONGEST_WAIT = ticksIn(20 * 60);
const FRAME_MS = 150;
/** Enough for a line to be typed out, or for an attack to show where it will land. */
const FRAMES = { typing: 14, windingUp: 3 };

const designIn = (text) => readDesign({ name: 'design', text });
const lullaby = designIn(readFileSync('examples/lullaby.plotlands.yaml', 'utf8'));
const saltCrown = { ...designIn('format: 1'), story: shippedStory('salt-crown') };

const foesNear = (game) =>
  game.state.actors.filter((actor) => actor.hostile && apart(actor, heroOf(game)) < 6);

const isAmidSiege = (game) =>
  game.state.scene?.step.verb === 'defend' &&
  game.state.scene.foes.length > 1 &&
  foesNear(game).some(({ bout }) => bout?.aim);

/** Leaves the toads alive for their picture. */
function sparingToads(bot) {
  const isToad = (actor, game) => actor.creature === 'ember-toad' && apart(actor, heroOf(game)) < 10;
  return (game) => ({
    ...bot(game),
    ...(game.state.actors.some((each) => isToad(each, game)) && { attack: false }),
  });
}

/** Each picture's design, who plays it, and what says that its moment has come. */
const SHOTS = {
  'docs/pictures/extending-enemy.png': [
    lullaby,
    () => sparingToads(fighter()),
    (game) => foesNear(game).some(({ bout }) => bout?.aim?.attack === 'ember'),
  ],
  'docs/screenshot.png': [saltCrown, fighter, isAmidSiege],
  'docs/pictures/extending-verb.png': [
    lullaby,
    fighter,
    ({ state }) => state.speech[0]?.text.includes('NOT tired'),
  ],
};

/** A change to the land can take a moment out of one seed's game, so the first seed that has it is used. */
function gameAt(design, newBot, isMoment) {
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    const game = gameFor({ ...design, seed: String(seed) });
    const isOver = () => game.state.ending !== null || game.state.tick > LONGEST_WAIT;
    playUntil(game, () => isMoment(game) || isOver(), newBot());
    if (isMoment(game)) return game;
  }
  throw new Error(`The moment comes in none of ${SEEDS_TRIED} seeds.`);
}

async function photograph(page, game, path) {
  const save = { name: 'moment.json', mimeType: 'application/json', buffer: Buffer.from(writeSave(game)) };
  await page.reload();
  await page.getByRole('button', { name: 'Saves' }).click();
  await page.getByLabel('Import a save').setInputFiles(save);
  await page.getByText('has been imported').waitFor();
  await holdFrames(page);
  await page.getByRole('button', { name: 'Play', exact: true }).first().press('Enter');
  const isShown = () => document.querySelector('.stage canvas')?.style.opacity === '1';
  while (!(await page.evaluate(isShown))) {
    await playFrame(page, FRAME_MS);
    await page.waitForTimeout(FRAME_MS);
  }
  const frames = game.state.speech.length > 0 ? FRAMES.typing : FRAMES.windingUp;
  for (let frame = 0; frame < frames; frame++) await playFrame(page, FRAME_MS);
  await page.screenshot({ path });
}

await withPage(
  async (page) => {
    await page.addInitScript(installFrames);
    for (const [path, shot] of Object.entries(SHOTS)) await photograph(page, gameAt(...shot), path);
  },
  { viewport: { width: 1440, height: 810 } },
);
