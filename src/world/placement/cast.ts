import { centreOf, tileAt } from '../../core/grid.ts';
import { distance, leastBy } from '../../core/maths.ts';
import { argumentsOf, isTrue, toFacts } from '../../story/facts.ts';
import { placeOf, type Story } from '../../story/story.ts';
import { Flag, isOpen, type Sheet, spotOf, walkFrom } from '../tiling/sheet.ts';
import { isWay } from '../tiling/stamp.ts';
import type { Placed, Spot, Stage } from '../world.ts';
import { isGoodFooting } from './stages.ts';

const START_STEPS = { least: 6, most: 9 };
/** How far from a stage's centre a hidden item lies. */
const HIDING_DISTANCE = 4;
const MOST_STEPS = 30;

/** Hands out free tiles, so that no two things start on one. */
export class Seating {
  private readonly surroundings = new Map<Stage, number[]>();

  constructor(private readonly sheets: readonly Sheet[]) {}

  /** A short walk from a place, on its road and south of it if that can be, where its front is seen. */
  startNear(place: Spot): Spot {
    const sheet = this.sheets[place.area];
    const walk = walkFrom(
      sheet,
      tileAt(sheet, place.x, place.y),
      (tile) => isOpen(sheet, tile),
      START_STEPS.most,
    );
    const awkwardness = ([tile, steps]: [number, number]): number => {
      const { x, y } = centreOf(sheet, tile);
      const isUnfit = steps < START_STEPS.least || !isGoodFooting(sheet, tile);
      return (
        (isUnfit ? 100 : 0) +
        (isWay(sheet.terrain[tile]) ? 0 : 10) +
        (y < place.y ? 6 : 0) +
        steps +
        Math.abs(x - place.x) / 4
      );
    };
    const [tile] = leastBy(walk, awkwardness) as [number, number];
    return this.take(sheet, tile);
  }

  /** The first free mark, or else the nearest free tile. Only a full room makes two share. */
  onStage(stage: Stage): Spot {
    return this.firstFree(
      stage,
      stage.marks.map(({ area, x, y }) => tileAt(this.sheets[area], x, y)),
    );
  }

  offToTheSide(stage: Stage): Spot {
    const sheet = this.sheets[stage.centre.area];
    const isAside = (tile: number): boolean =>
      distance(centreOf(sheet, tile), stage.centre) >= HIDING_DISTANCE && !isWay(sheet.terrain[tile]);
    return this.firstFree(stage, this.around(stage).slice(0, 120).filter(isAside));
  }

  private firstFree(stage: Stage, preferred: readonly number[]): Spot {
    const sheet = this.sheets[stage.centre.area];
    const isFree = (tile: number): boolean => isGoodFooting(sheet, tile);
    return this.take(
      sheet,
      preferred.find(isFree) ?? this.around(stage).find(isFree) ?? this.around(stage)[0],
    );
  }

  private around(stage: Stage): number[] {
    const { area, x, y } = stage.centre;
    const sheet = this.sheets[area];
    const tiles = this.surroundings.get(stage) ?? [
      ...walkFrom(sheet, tileAt(sheet, x, y), (tile) => isOpen(sheet, tile), MOST_STEPS).keys(),
    ];
    this.surroundings.set(stage, tiles);
    return tiles;
  }

  private take(sheet: Sheet, tile: number): Spot {
    sheet.flags[tile] |= Flag.taken;
    return spotOf(sheet, tile);
  }
}

/** Puts everyone and everything where the story first needs it. `stages` has each step's, and `outer` each place's first. */
export function placeCast(
  story: Story,
  stages: readonly Stage[],
  seating: Seating,
  outer: ReadonlyMap<string, Stage>,
): { people: Placed[]; items: Placed[] } {
  const { steps, start } = story.plan;
  const facts = toFacts(start);
  const people = story.cast
    .filter(({ id }) => id !== story.hero)
    .map(({ id }) => {
      const first = steps.findIndex(({ args, kinds }) =>
        args.some((name, index) => name === id && kinds[index] === 'person'),
      );
      // Someone whom no event names waits where the story says, or else near the opening scene.
      const place = argumentsOf(facts, 'waits').find(([who]) => who === id)?.[1] ?? '';
      const home =
        stages[steps.findIndex((step) => placeOf(step) === place)] ?? outer.get(place) ?? stages[0];
      return { id, spot: first < 0 ? seating.offToTheSide(home) : seating.onStage(stages[first]) };
    });

  const items = argumentsOf(facts, 'lies').map(([id, place]) => {
    const naming = steps.findIndex((step) => placeOf(step) === place && step.args.slice(0, -1).includes(id));
    const stage = stages[naming] ?? stages[steps.findIndex((step) => placeOf(step) === place)] ?? stages[0];
    return { id, spot: isTrue(facts, 'hidden', id) ? seating.offToTheSide(stage) : seating.onStage(stage) };
  });
  return { people, items };
}
