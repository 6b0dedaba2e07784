// Contact sheets of people, beasts and portraits, for sheet.ts.
import { framesOf, paintFigure, paintPortrait } from '../../src/art/figures/index.ts';
import { cropped, paintedBounds } from '../../src/art/figures/reshape.ts';
import { colour } from '../../src/art/palette.ts';
import { Sprite } from '../../src/art/sprite.ts';
import { Random } from '../../src/core/random.ts';
import { MOODS } from '../../src/story/behaviours.ts';
import { completeLook, HATS, OUTFITS, WEAPONS } from '../../src/story/look.ts';
import { GAP, shelved } from './shelves.ts';

const POSES = [
  'standing',
  'walking',
  'winding-up',
  'striking',
  'dodging',
  'hurt',
  'gesturing',
  'kneeling',
  'down',
];
const FACINGS = ['right', 'down', 'up'];
const GRASS = colour('grass', 3);
const PANEL = colour('ink', 3);

/** Figures side by side, with their soles on one line. */
export function lineUp(figures) {
  const boxes = figures.map(paintedBounds);
  const rises = figures.map((figure, index) => figure.height - figure.overhang - boxes[index].top);
  const soles = Math.max(...rises);
  const width = boxes.reduce((total, box) => total + box.width + GAP / 2, 0);
  const line = new Sprite(width, Math.max(...boxes.map((box, index) => soles - rises[index] + box.height)));
  let left = 0;
  for (const [index, box] of boxes.entries()) {
    line.overlay(cropped(figures[index], box), left, soles - rises[index]);
    left += box.width + GAP / 2;
  }
  return line;
}

function person(seed, known = {}) {
  const random = new Random(`cast ${seed}`);
  const worn = { hat: random.chance(0.5) ? 'none' : random.pick(HATS), outfit: random.pick(OUTFITS) };
  return completeLook({ ...worn, ...known }, random.pick(['she', 'he', 'they']), random);
}

/** Each body, in the colour that the game first gives it. */
function beastsOf({ figures, creatures }) {
  const known = Object.values(creatures).map(({ look }) => look);
  return [...figures.bodies.keys()].map((body) =>
    person(body, known.find((look) => look.body === body) ?? { body }),
  );
}

/** Each sheet by its name. */
export function castSheets(pack) {
  const { figures } = pack;
  const reel = (look, facing, pose, stature) =>
    lineUp(
      Array.from({ length: framesOf(figures, look, pose) }, (_, frame) =>
        paintFigure(figures, look, facing, pose, frame, stature),
      ),
    );
  const reels = (look) => FACINGS.flatMap((facing) => POSES.map((pose) => reel(look, facing, pose)));
  const faces = (look) => [
    ...MOODS.map((mood) => paintPortrait(figures, look, mood)),
    paintPortrait(figures, look, 'calm', { mouthOpen: true, eyesShut: true }),
  ];
  const beasts = beastsOf(pack);
  const fighters = WEAPONS.map((weapon) => person(weapon, { weapon }));
  const crowd = Array.from({ length: 96 }, (_, seed) => person(seed));
  const bosses = [...fighters, ...beasts].map((look) =>
    lineUp(
      ['standing', 'winding-up', 'striking'].map((pose) =>
        paintFigure(figures, look, 'right', pose, 1, 'great'),
      ),
    ),
  );
  const standing = crowd.map((look, index) =>
    lineUp([paintFigure(figures, look, FACINGS[index % 2], 'standing', 0)]),
  );
  return {
    fighters: shelved(fighters.flatMap(reels), 900, GRASS),
    beasts: shelved(beasts.flatMap(reels), 1400, GRASS),
    bosses: shelved(bosses, 900, GRASS),
    crowd: shelved(standing, 480, GRASS),
    faces: shelved(
      crowd.map((look) => paintPortrait(figures, look, 'calm')),
      624,
      PANEL,
    ),
    moods: shelved([...crowd.slice(0, 12), ...beasts].flatMap(faces), 936, PANEL),
  };
}
