// Bundled, and run in the game's page by a browser that nothing drives.
import { distance } from '../../../src/core/maths.ts';

export { catalogue } from '../../catalogue.ts';

const PATIENCE_MS = 60_000;

/** Looks on each frame, after the game has drawn it. */
async function until(what, look) {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    await new Promise(requestAnimationFrame);
    const seen = look();
    if (seen) return seen;
  }
  throw new Error(`Waited in vain for ${what}. The page says: ${document.body.textContent}`);
}

async function click(...names) {
  for (const name of names) {
    const isNamed = (control) => !control.disabled && control.textContent.includes(name);
    const control = await until(name, () => [...document.querySelectorAll('button, label')].find(isNamed));
    control.click();
  }
}

const key = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));

function coloursOnStage() {
  const side = 64;
  const context = new OffscreenCanvas(side, side).getContext('2d');
  context.drawImage(document.querySelector('.stage canvas'), 0, 0, side, side);
  return new Set(new Uint32Array(context.getImageData(0, 0, side, side).data.buffer)).size;
}

function heroNow() {
  return window.plotlands.state().actors.find(({ role }) => role === 'hero');
}

/** From the title screen into a new game, past its opening, and a few steps on. */
export async function firstSteps() {
  await click('New game', "The Witch's Jewel");
  const seed = document.querySelector('.seed input');
  seed.value = 'firefox';
  seed.dispatchEvent(new Event('input', { bubbles: true }));
  await click('Next', 'Presets', 'Storyteller', 'Next', 'Grow the world', 'Begin');
  const opening = await until(
    'speech',
    () => document.querySelector('.dialogue') && window.plotlands.state().speech[0],
  );
  await until('the opening to end', () => {
    for (const type of ['keydown', 'keyup']) key(type, 'KeyZ');
    const { scene, speech } = window.plotlands.state();
    return !scene && speech.length === 0;
  });
  const start = heroNow();
  key('keydown', 'ArrowDown');
  await until('the hero to walk', () => distance(start, heroNow()) > 1);
  return { opening: opening.text, southward: heroNow().y - start.y, colours: coloursOnStage() };
}
