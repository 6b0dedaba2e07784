import { MIDDLE, modelFrom, type PlayerModel } from '../player/model.ts';
import { placeOf, type Story } from '../story/story.ts';
import type { Region, WorldGraph } from './graph.ts';
import { brokenGuarantee } from './guarantees.ts';
import type { Land } from './land.ts';
import { survey } from './placement/budget.ts';
import { placeCast, Seating } from './placement/cast.ts';
import { depthsOf } from './placement/depths.ts';
import { placeEnemies } from './placement/enemies.ts';
import { Heritage } from './placement/heritage.ts';
import { pedlarFor, placeLocals } from './placement/locals.ts';
import { nameRegions } from './placement/names.ts';
import { placeTreasures } from './placement/treasures.ts';
import { openVenue, type Venue } from './placement/venues.ts';
import type { Works } from './placement/works.ts';
import { PiecePlacer } from './setpieces/place.ts';
import { emptyCountry } from './tiling/country.ts';
import { layOut } from './tiling/layout.ts';
import { buildOutdoors, dressOutdoors } from './tiling/outdoors.ts';
import { finishSheet } from './tiling/sheet.ts';
import { OUTDOORS, regionAt, type Spot, type Stage, type World } from './world.ts';

export interface BuildOptions {
  seed: string;
  preferences: PlayerModel['preferences'];
  /** They choose the set pieces. Left out, no style is favoured. */
  styles?: PlayerModel['styles'];
  /** Verbs that play in front of a building rather than inside it. */
  outdoorVerbs?: readonly string[];
  /** The world that the graph's first regions were pinned from. */
  earlier?: World;
}

/** A graph's land and rooms with all their scenery, before anyone is in them. */
interface Tiling {
  works: Works;
  venues: Venue[];
  grounds: string[];
  setPieces: World['setPieces'];
}

export function tileGraph(story: Story, graph: WorldGraph, land: Land, options: BuildOptions): Tiling {
  const { seed, preferences, styles = modelFrom(() => MIDDLE).styles, earlier } = options;
  const { locks } = depthsOf(story.plan.steps);
  const gatesIn = (region: Region): number => locks.filter(({ place }) => place === region.place).length;
  const gatewaysIn = (region: Region): number => Math.max(gatesIn(region), region.gateways ?? 0);
  const grounds: string[] = [];
  const groundOf = (style: string): number =>
    grounds.includes(style) ? grounds.indexOf(style) : grounds.push(style) - 1;

  const country = emptyCountry(layOut(graph, land, seed, gatewaysIn), land, seed);
  const works = { country, sheets: [country.sheet], groundOf };
  const placer = new PiecePlacer(country, { preferences, styles }, earlier);
  const venues = buildOutdoors(country, (premises, hub) => placer.furnish(premises, hub)).map((premises) =>
    openVenue(works, premises, gatewaysIn(premises.plot.region)),
  );
  // A gateway that this story does not lock stands open.
  for (const { plot, stages } of venues)
    for (const stage of stages) stage.depth = Math.min(stage.depth, gatesIn(plot.region));
  dressOutdoors(country, groundOf);
  return { works, venues, grounds, setPieces: placer.pieces };
}

/** Turns an evolved graph into tiles, and puts the story's people and things on them. */
export function buildWorld(story: Story, graph: WorldGraph, land: Land, options: BuildOptions): World {
  const { seed, preferences, outdoorVerbs = [], earlier } = options;
  const { steps } = story.plan;
  const depths = depthsOf(steps);
  const { works, venues, grounds, setPieces } = tileGraph(story, graph, land, options);
  const { country } = works;

  const islands = new Map(venues.map((venue) => [venue.plot.region.place, venue]));
  const venueOf = (place: string): Venue => {
    const venue = islands.get(place);
    if (!venue) throw new Error(`The graph has no island for ${place}.`);
    return venue;
  };
  const stepStages = steps.map((step, index) => {
    const { outdoorStage, stages } = venueOf(placeOf(step));
    return outdoorStage && outdoorVerbs.includes(step.verb) ? outdoorStage : stages[depths.ofStep[index]];
  });
  const stages = [
    ...new Set(venues.flatMap(({ outdoorStage, stages }) => (outdoorStage ? [outdoorStage, ...stages] : []))),
  ];

  const seating = new Seating(works.sheets);
  const approach = approachTo(stepStages[0], venueOf(placeOf(steps[0])));
  const start = seating.startNear(approach);
  const outerStages = venues.flatMap(({ plot: { region }, stages }) =>
    region.place ? [[region.place, stages[0]] as const] : [],
  );
  const cast = placeCast(story, stepStages, seating, new Map(outerStages));
  const found = survey(country);
  const heritage = earlier && new Heritage(earlier, works.sheets, venues);
  const neighbours = heritage?.locals(found) ?? [];
  const namesakes = (story.remembered ?? []).map((name) => ({ name }));
  const newVenues = venues.slice(earlier?.graph.regions.length);
  const chests = placeTreasures(country, venues, found, preferences.treasure);
  const regionOf = (spot: Spot): number => regionAt({ areas: works.sheets, regionOf: country.owner }, spot);
  const world: World = {
    seed,
    graph,
    regionNames: nameRegions(country.plots, story, seed, earlier?.regionNames),
    regionOf: country.owner,
    grounds,
    areas: works.sheets.map(finishSheet),
    doors: venues.flatMap((venue) => venue.doors),
    gates: depths.locks.map(({ place, key, depth }) => ({
      place,
      key,
      ...venueOf(place).gateways[depth - 1],
    })),
    stages,
    stageOfStep: stepStages.map((stage) => stages.indexOf(stage)),
    start,
    ...cast,
    locals: [
      ...neighbours,
      ...placeLocals(newVenues, [...story.cast, ...neighbours, ...namesakes], land.designer, seed),
    ],
    treasures: heritage?.treasures(chests, regionOf) ?? chests,
    enemies: placeEnemies(country, venues, found, start, preferences.combat),
    setPieces,
  };
  const pedlar = pedlarFor(world, story.cast, land.designer);
  if (pedlar) world.locals.push({ ...pedlar, spot: seating.startNear(approach) });
  const fault = brokenGuarantee(world);
  if (fault) throw new Error(`The world of seed ${seed} is unsound: ${fault}`);
  return world;
}

/** Where a stage is come upon from outdoors: its centre, or the door of its building. */
const approachTo = ({ centre }: Stage, { doors }: Venue): Spot =>
  centre.area === OUTDOORS ? centre : doors[0].at;
