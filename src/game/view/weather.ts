import { paintFogBank } from '../../art/effects/light.ts';
import {
  paintCloudShadow,
  paintRain,
  paintSand,
  paintSnow,
  paintSplash,
  paintSunbeam,
  SHEET,
  SPLASH_FRAMES,
} from '../../art/effects/weather.ts';
import { hashPoint } from '../../core/hash.ts';
import { clamp, leastBy } from '../../core/maths.ts';
import type { Air } from './air.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { squaresOver, widened } from './space.ts';

/** Speeds are in pixels a millisecond, for the furthest sheet. */
const FALLS = [
  { name: 'rain', paint: paintRain, across: 0.045, down: 0.18, waver: 0, opacity: 0.6 },
  { name: 'snow', paint: paintSnow, across: 0.006, down: 0.014, waver: 7, opacity: 0.95 },
  { name: 'sand', paint: paintSand, across: 0.15, down: 0.018, waver: 4, opacity: 0.6 },
] as const;
const SHEETS = 3;
const CALM_PACE = 0.3;
const FAINT = 0.02;
const SPLASH = { patch: 44, frameMs: 80, framesBetween: 6 };
const LIGHTNING = { everyMs: 7000, share: 0.55, fadingMs: 450 };

/** Things too large and faint to have an outline, one to a patch, which drift east. */
const VEILS = {
  fog: { paint: paintFogBank, patch: 130, speed: 0.006 },
  cloud: { paint: paintCloudShadow, patch: 240, speed: 0.011 },
  sunbeam: { paint: paintSunbeam, patch: 210, speed: 0.002 },
};
const VEIL_VARIANTS = 3;
const VEIL_REACH = 130;

/** `opacityOf` is told a number from 0 to 1 that each veil keeps. */
function drawVeils(frame: Frame, name: keyof typeof VEILS, opacityOf: (luck: number) => number): void {
  const { view, easel, pictures, now } = frame;
  const { paint, patch, speed } = VEILS[name];
  const drift = Math.round(now * speed);
  for (const { x, y } of squaresOver(widened({ ...view, left: view.left - drift }, VEIL_REACH), patch)) {
    const opacity = opacityOf(hashPoint(x, y, 3));
    if (opacity < FAINT) continue;
    const variant = Math.floor(hashPoint(x, y) * VEIL_VARIANTS);
    const middle = { x: (x + hashPoint(x, y, 1)) * patch + drift, y: (y + hashPoint(x, y, 2)) * patch };
    easel.centre(
      pictures.get(`${name} ${variant}`, () => paint(variant)),
      middle,
      Layer.air,
      opacity,
    );
  }
}

/** Sheets slide over one another, the nearer the faster. A light fall has only the further ones. */
function drawFall(frame: Frame, fall: (typeof FALLS)[number], amount: number, isCalm: boolean): void {
  const { view, easel, pictures } = frame;
  const time = frame.now * (isCalm ? CALM_PACE : 1);
  for (let nearness = 0; nearness < (isCalm ? 1 : SHEETS); nearness++) {
    const opacity = clamp(amount * SHEETS - nearness, 0, 1) * fall.opacity;
    if (opacity < FAINT) return;
    const travel = time * (1 + nearness * 0.45);
    const left = Math.round(travel * fall.across + Math.sin(time / 900 + nearness * 2) * fall.waver);
    const top = Math.round(travel * fall.down);
    const sheet = pictures.get(`${fall.name} ${nearness}`, () => fall.paint(nearness));
    for (const { x, y } of squaresOver({ ...view, left: view.left - left, top: view.top - top }, SHEET))
      easel.lay(sheet, x * SHEET + left, y * SHEET + top, Layer.air, opacity);
  }
}

function drawSplashes({ view, easel, pictures, now }: Frame, rain: number): void {
  for (const { x, y } of squaresOver(view, SPLASH.patch)) {
    const beat = Math.floor(now / SPLASH.frameMs + hashPoint(x, y) * 100);
    const [drop, stage] = [Math.floor(beat / SPLASH.framesBetween), beat % SPLASH.framesBetween];
    if (stage >= SPLASH_FRAMES || hashPoint(x, y, drop) > rain + 0.2) continue;
    const [across, down] = [hashPoint(x, drop, y), hashPoint(drop, y, x)];
    const splash = pictures.get(`splash ${stage}`, () => paintSplash(stage));
    easel.lay(splash, (x + across) * SPLASH.patch, (y + down) * SPLASH.patch, Layer.shadow, 0.65);
  }
}

export function drawWeather(frame: Frame, air: Air, isCalm: boolean): void {
  if (air.cloud > FAINT) drawVeils(frame, 'cloud', (luck) => clamp((air.cloud - luck) * 8, 0, 1) * 0.17);
  if (air.fog > FAINT) drawVeils(frame, 'fog', () => air.fog * 0.4);
  if (air.beams > FAINT)
    drawVeils(frame, 'sunbeam', (luck) => air.beams * (0.17 + 0.05 * Math.sin(frame.now / 1900 + luck * 9)));
  if (air.rain > 0.1 && !isCalm) drawSplashes(frame, air.rain);
  for (const fall of FALLS) drawFall(frame, fall, air[fall.name], isCalm);
}

/** The colour that veils the whole view, as 0xRRGGBB, and how thickly. */
export function hazeOf({ ash, sand, fog, snow, rain, beams }: Air): [number, number] {
  const hazes: [number, number][] = [
    [0x6e6670, ash],
    [0xd8a860, sand * 0.3],
    [0xc8d4e0, fog * fog * 0.2 + snow * 0.08 + rain * 0.07],
    [0xffb080, beams * 0.05],
  ];
  return leastBy(hazes, ([, thickness]) => -thickness) as [number, number];
}

/** From 0 to 1. One soft flash at a time, and seconds apart, since a flicker can do harm. */
export function flashAt(now: number): number {
  const strike = Math.floor(now / LIGHTNING.everyMs);
  if (hashPoint(strike, 0) > LIGHTNING.share) return 0;
  return Math.max(0, 1 - (now % LIGHTNING.everyMs) / LIGHTNING.fadingMs);
}
