import { clamp, type Point } from '../../core/maths.ts';
import type { Ramp } from '../../core/ramps.ts';
import { shortened } from '../../core/text.ts';
import type { Scenery } from '../../pack/scenery.ts';
import type { Story } from '../../story/story.ts';
import { outdoorSpots } from '../../world/outdoor-spots.ts';
import { OUTDOORS, type World } from '../../world/world.ts';
import { type Colour, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { paintMap } from './map.ts';

/** Paints one line of text, 16 pixels tall before it is zoomed. Node and the page have their fonts from different places. */
export type Lettering = (text: string, paint: Colour, zoom: number) => Sprite;

const LONGEST_SIDE = 4096;
const SCALES = [8, 6, 4, 2];
const MOST_LETTERS = 40;

/** How far below a stage, in tiles, its plaque hangs, so as to leave the place itself in view. */
const PLAQUE_DROP = 5;

/** Rising numbers with their runs joined: `1-3, 7`. */
export function inRuns(numbers: readonly number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts.map((first, run) => (first === lasts[run] ? first : `${first}-${lasts[run]}`)).join(', ');
}

function plaque(lines: readonly Sprite[], ramp: Ramp, zoom: number): Sprite {
  const width = Math.max(...lines.map((line) => line.width)) + 14 * zoom;
  const height = lines.reduce((total, line) => total + line.height, 8 * zoom);
  const board = new Sprite(width, height).rect(0, 0, width, height, (x, y) => {
    const fromEdge = Math.floor(Math.min(x, y, width - 1 - x, height - 1 - y) / zoom);
    return [colour('ink', 0), colour('gold', 3), colour('gold', 1)][fromEdge] ?? colour(ramp, 1);
  });
  let top = 4 * zoom;
  for (const line of lines) {
    board.stamp(line, (width - line.width) / 2, top);
    top += line.height;
  }
  return board;
}

/** Hangs a plaque by the middle of its top edge, as nearly there as keeps it on the map. */
function hang(map: Sprite, board: Sprite, { x, y }: Point): void {
  const left = Math.round(clamp(x - board.width / 2, 0, map.width - board.width));
  const top = Math.round(clamp(y, 0, map.height - board.height));
  map.shadeRect(left + 4, top + 4, board.width, board.height, -2).stamp(board, left, top);
}

function pin(map: Sprite, { x, y }: Point, ramp: Ramp, zoom: number): void {
  map
    .ellipse(x, y, 5 * zoom, 5 * zoom, colour('ink', 0))
    .ellipse(x, y, 4 * zoom, 4 * zoom, colour('cream', 5));
  map.ball(x, y, 3 * zoom, 3 * zoom, ramp);
}

/** The outdoors with the story's title, the start, and each island's name and event numbers. */
export function paintLabelledMap(
  world: World,
  story: Story,
  pack: { scenery: Scenery },
  paintText: Lettering,
): Sprite {
  const area = world.areas[OUTDOORS];
  const scale = SCALES.find((each) => Math.max(area.width, area.height) * each <= LONGEST_SIDE) ?? 1;
  const map = paintMap(world, pack, scale);
  const zoom = Math.max(map.width, map.height) > LONGEST_SIDE / 3 ? 2 : 1;
  const onMap = ({ x, y }: Point): Point => ({ x: (x - area.left) * scale, y: (y - area.top) * scale });
  const outdoors = outdoorSpots(world);
  const stageOf = world.stageOfStep.map((stage) => world.stages[stage]);

  for (const region of new Set(stageOf.map((stage) => stage.region))) {
    const steps = story.plan.steps.filter((_, index) => stageOf[index].region === region);
    const spots = stageOf
      .filter((stage) => stage.region === region)
      .map(({ centre }) => onMap(outdoors(centre)));
    for (const spot of spots) pin(map, spot, 'blue', zoom);
    const lines = [
      paintText(shortened(world.regionNames[region], MOST_LETTERS), colour('cream', 5), zoom),
      paintText(shortened(inRuns(steps.map((step) => step.id)), MOST_LETTERS), colour('gold', 4), zoom),
    ];
    hang(map, plaque(lines, 'ink', zoom), {
      x: spots[0].x,
      y: Math.max(...spots.map(({ y }) => y)) + PLAQUE_DROP * scale,
    });
  }

  const start = onMap(outdoors(world.start));
  const flag = plaque([paintText('Start', colour('cream', 5), zoom)], 'red', zoom);
  pin(map, start, 'red', zoom);
  hang(map, flag, { x: start.x, y: start.y - flag.height - 6 * zoom });

  const title = paintText(shortened(story.title, MOST_LETTERS), colour('gold', 4), zoom * 2);
  hang(map, plaque([title], 'ink', zoom * 2), { x: map.width / 2, y: 8 * zoom });
  return map;
}
