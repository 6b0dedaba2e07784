import type { Ramp } from '../../core/ramps.ts';
import { colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';

const BIRD = {
  perched: ['....bb.', '....bkg', 'd.bbbw.', '.ddbww.', '..dww..', '...k...'],
  pecking: ['.......', 'd......', '.dbb...', '.ddbbb.', '..wwbk.', '...k.g.'],
  rising: ['..dd.....', '..dbb....', '...bb.bb.', 'ddbbbbbkg', '...www...', '.........'],
  falling: ['.........', '.........', '......bb.', 'ddbbbbbkg', '..dbbw...', '..dd.....'],
};

export type BirdPose = keyof typeof BIRD;

/** It faces right. */
export const paintBird = (pose: BirdPose, ramp: Ramp): Sprite =>
  Sprite.fromRows(BIRD[pose], {
    b: colour(ramp, 4),
    d: colour(ramp, 2),
    w: colour('cream', 5),
    k: colour('ink', 0),
    g: colour('gold', 4),
  }).outlined();

export const paintButterfly = (isOpen: boolean, ramp: Ramp): Sprite =>
  Sprite.fromRows(isOpen ? ['ww.ww', 'wckcw', '.ckc.', '.w.w.'] : ['.w.w.', '.wkw.', '..k..', '.....'], {
    w: colour(ramp, 5),
    c: colour(ramp, 4),
    k: colour('ink', 2),
  });

export const paintLeaf = (turn: number, ramp: Ramp): Sprite =>
  Sprite.fromRows([['ll.', '.ld'], ['lld'], ['.ll', 'dl.']][turn], {
    l: colour(ramp, 4),
    d: colour(ramp, 3),
  });

export const paintSpeck = (ramp: Ramp): Sprite => new Sprite(1, 1).set(0, 0, colour(ramp, 5));

export const paintFirefly = (): Sprite =>
  Sprite.fromRows(['.g.', 'gwg', '.g.'], { g: colour('grass', 5), w: colour('gold', 5) });
