import italic from '@fontsource/alegreya/files/alegreya-latin-500-italic.woff2?url';
import upright from '@fontsource/alegreya/files/alegreya-latin-500-normal.woff2?url';
import type { Sprite } from '../../art/sprite.ts';
import type { Game } from '../../play/game.ts';
import compass from '../map/compass.svg?raw';
import { drawOn } from '../widgets/picture.tsx';
import { mapOf } from '../worker/worker.ts';
import { storybook } from './page.ts';
import layout from './storybook.css?raw';

/** Long enough for any browser to have begun the download. */
const KEPT_MS = 60_000;

const asDataUrl = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

async function urlOf(sprite: Sprite): Promise<string> {
  await new Promise((resume) => setTimeout(resume));
  const canvas = document.createElement('canvas');
  drawOn(canvas, sprite);
  return canvas.toDataURL();
}

async function fontFace(url: string, style: string): Promise<string> {
  const font = await asDataUrl(await (await fetch(url)).blob());
  return `@font-face { font-family: Alegreya; font-style: ${style}; src: url("${font}"); }\n`;
}

/** Downloads a finished chapter as an illustrated page. */
export async function saveStorybook(game: Game): Promise<void> {
  const [{ bounds, picture }, ...fonts] = await Promise.all([
    mapOf(game.world),
    fontFace(upright, 'normal'),
    fontFace(italic, 'italic'),
  ]);
  const map = {
    bounds,
    land: await asDataUrl(picture),
    compass: `data:image/svg+xml,${encodeURIComponent(compass)}`,
  };
  const page = await storybook(game, { styles: fonts.join('') + layout, map, urlOf });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([page], { type: 'text/html' }));
  link.download = `${game.story.title.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'Storybook'}.html`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
