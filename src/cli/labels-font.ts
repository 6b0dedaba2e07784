import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font, type Glyph } from 'fontkit';
import type { Colour } from '../art/palette.ts';
import { Sprite } from '../art/sprite.ts';

/** GNU Unifont has nearly every script. The file holds all of it, whatever its name says. */
const FONT_FILE = '@fontsource/unifont/files/unifont-latin-400-normal.woff';
const LINE_HEIGHT = 16;

const font = create(readFileSync(createRequire(import.meta.url).resolve(FONT_FILE))) as Font;
const UNITS_PER_PIXEL = font.unitsPerEm / LINE_HEIGHT;

/** The font's outlines trace whole pixels, so a pixel is inked if an odd number of upright edges lie left of it. */
function inkGlyph(glyph: Glyph, ink: (x: number, y: number) => void): void {
  const inked = new Set<number>();
  let [lastY, startY] = [0, 0];
  let [lastX, startX] = [0, 0];
  for (const { command, args } of glyph.path.commands) {
    const [right, up] = args.slice(-2);
    const x = command === 'closePath' ? startX : Math.round(right / UNITS_PER_PIXEL);
    const y = command === 'closePath' ? startY : Math.round((font.ascent - up) / UNITS_PER_PIXEL);
    if (command === 'moveTo') [startX, startY, lastY] = [x, y, y];
    for (let row = Math.min(y, lastY); row < Math.max(y, lastY); row++) {
      for (let column = lastX; column < LINE_HEIGHT; column++) {
        const pixel = column * LINE_HEIGHT + row;
        if (!inked.delete(pixel)) inked.add(pixel);
      }
    }
    [lastX, lastY] = [x, y];
  }
  for (const pixel of inked) ink(Math.floor(pixel / LINE_HEIGHT), pixel & (LINE_HEIGHT - 1));
}

/** One line of text, with each of the font's pixels `zoom` wide. */
export function paintText(text: string, paint: Colour, zoom: number): Sprite {
  const { glyphs, advanceWidth } = font.layout(text);
  const line = new Sprite((advanceWidth / UNITS_PER_PIXEL) * zoom, LINE_HEIGHT * zoom);
  let pen = 0;
  for (const glyph of glyphs) {
    inkGlyph(glyph, (x, y) => line.rect((pen + x) * zoom, y * zoom, zoom, zoom, paint));
    pen += glyph.advanceWidth / UNITS_PER_PIXEL;
  }
  return line;
}
