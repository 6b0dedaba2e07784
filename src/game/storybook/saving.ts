import italic from '@fontsource/alegreya/files/alegreya-latin-500-italic.woff2?url';
import upright from '@fontsource/alegreya/files/alegreya-latin-500-normal.woff2?url';
import type { Sprite } from '../../art/sprite.ts';
import type { Game } from '../../play/game.ts';
import compass from '../map/compass.svg?raw';
import { asDataUrl } from '../platform/data-url.ts';
import { download } from '../widgets/files.tsx';
import { toUrl } from '../widgets/picture.tsx';
import { mapOf } from '../worker/worker.ts';
import { storybook } from './page.ts';
import layout from './storybook.css?raw';

async function urlOf(sprite: Sprite): Promise<string> {
  await new Promise((resume) => setTimeout(resume));
  return toUrl(sprite);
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
  download(new Blob([page], { type: 'text/html' }), game.story.title, '.html');
}
