import { lerp } from '../../core/maths.ts';
import type { Preference } from '../../player/model.ts';
import { type Place, placeOf, type Story } from '../../story/story.ts';
import { type DesignerModel, neighbourLikelihood } from '../designer.ts';
import type { Region, WorldGraph } from '../graph.ts';
import { type Locks, lockedLand, NO_LOCKS } from '../locks.ts';
import { type Cell, cellAt, type Makings } from './genome.ts';
import { pinsOf } from './pins.ts';
import type { EvolutionSettings } from './settings.ts';

/** A journey that the story makes between two places, in either direction, and how often. */
interface Leg {
  to: number;
  times: number;
}

/** What the story and the two models ask of a world, with ids turned into indexes for speed. */
export interface Brief extends Makings {
  settings: EvolutionSettings;
  /** In the order in which the story first comes to them. */
  places: { id: string; environment: number; cameFrom: number; legs: Leg[] }[];
  targets: Record<Preference, number>;
  /** The regions of earlier chapters, in their order. They are pinned, and are not judged again. */
  earlier: Region[];
  settled: ReadonlySet<Cell>;
  /** The pins are the whole world, if they hold all of the story's places. */
  isWhole: boolean;
}

/** Land that evolution only adds to: an earlier chapter's, or what a designer has locked. */
export interface Standing {
  earlier?: WorldGraph;
  locks?: Locks;
}

export function writeBrief(
  story: Story,
  designer: DesignerModel,
  settings: EvolutionSettings,
  preferences: Record<Preference, number>,
  { earlier, locks = NO_LOCKS }: Standing = {},
): Brief {
  const ids = Object.keys(designer.environments);
  const environments = ids.map((id) => {
    const { bridge, danger, riches } = designer.environments[id];
    return {
      id,
      bridge,
      danger,
      riches,
      beside: ids.map((other) => neighbourLikelihood(designer, id, other)),
    };
  });
  const target = (preference: Preference): number =>
    lerp(...settings.targets[preference], preferences[preference]);
  const places = itineraryOf(story, ids);
  const placeIds = places.map(({ id }) => id);
  return {
    settings,
    environments,
    places,
    pins: pinsOf(earlier ?? lockedLand(locks, story, designer), placeIds, ids),
    earlier: earlier?.regions ?? [],
    settled: new Set(earlier?.regions.map(({ cell }) => cellAt(cell))),
    isWhole: locks.whole && placeIds.every((id) => locks.regions.some(({ place }) => place === id)),
    targets: {
      travel: target('travel'),
      exploration: target('exploration'),
      combat: target('combat'),
      treasure: target('treasure'),
    },
  };
}

function itineraryOf(story: Story, environments: string[]): Brief['places'] {
  const route = story.plan.steps.map(placeOf);
  const ids = [...new Set(route)];
  const stops = route.map((id) => ids.indexOf(id));
  const places: Brief['places'] = ids.map((id, index) => ({
    id,
    environment: environments.indexOf((story.places.find((place) => place.id === id) as Place).environment),
    cameFrom: stops[stops.indexOf(index) - 1] ?? index,
    legs: [],
  }));

  for (let stop = 1; stop < stops.length; stop++) {
    const [from, to] = [stops[stop - 1], stops[stop]].sort((a, b) => a - b);
    if (from === to) continue;
    const leg = places[from].legs.find((known) => known.to === to);
    if (leg) leg.times++;
    else places[from].legs.push({ to, times: 1 });
  }
  return places;
}
