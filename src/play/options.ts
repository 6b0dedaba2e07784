import { gist } from '../director/plot.ts';
import { argumentsOf, truthOf } from '../story/facts.ts';
import type { VerbStaging } from '../story/staging.ts';
import type { Deed } from '../story/story.ts';
import { word } from '../story/wording.ts';
import type { Spot } from '../world/world.ts';
import { apart, face, strikePose } from './actors.ts';
import { isUnseen } from './condition.ts';
import type { GameEvent } from './events.ts';
import { inSight, isShut } from './footing.ts';
import { commit } from './freedom.ts';
import { directorOf, type Game, heroOf, isDead } from './game.ts';
import { subjectsOf } from './lines.ts';
import { placeAt } from './places.ts';
import { cues } from './plot.ts';
import { openScene } from './scene.ts';
import { askWhy, questionsFor } from './social/asking.ts';
import type { Actor } from './state.ts';
import { heroHasControl, visibleItems } from './surroundings.ts';
import { allOpenings } from './ways/openings.ts';

/** Something that the hero is free to do here and now, whether or not the story wants it. */
export interface Option {
  /** For a command's `choose`. */
  id: string;
  label: string;
  verb: string;
  /** Who and what it is done to. */
  names: string[];
  /** Where it is done, if the verb cares. */
  place: string | null;
  spot: Spot;
  /** For a question, the chronicle entry that it is about. */
  about?: number;
  /** A way of dealing with a foe does itself. */
  begin?(events: GameEvent[]): void;
}

type Target = Pick<Option, 'names' | 'place' | 'spot'>;

const ARMS_REACH = 2;
const GESTURE_SECONDS = 0.4;

export function isAtHand(game: Game, spot: Spot): boolean {
  const hero = heroOf(game);
  return apart(hero, spot) < ARMS_REACH && inSight(game, hero, spot);
}

function targetsOf(game: Game, verb: string, { at }: VerbStaging): Target[] {
  const { world, state, story } = game;
  if (at === 'item') {
    return visibleItems(game).map(({ id, spot }) => {
      const [, place] = argumentsOf(state.facts, 'lies').find(([item]) => item === id) ?? [];
      return { names: [id], place, spot };
    });
  }
  if (at === 'gate') {
    const shut = world.gates.filter((gate) => isShut(game, gate));
    return shut.map(({ key, place, front }) => ({ names: [key], place, spot: front }));
  }
  const items = directorOf(game).kindsOf(verb).includes('item') ? story.items.map(({ id }) => [id]) : [[]];
  if (at === 'stage') return items.map((names) => ({ names, place: null, spot: heroOf(game) }));
  return state.actors
    .filter(
      (actor) =>
        actor.role === 'cast' && !actor.hostile && !isUnseen(game, actor.id) && isAtHand(game, actor),
    )
    .flatMap((actor) => items.map((item) => ({ names: [actor.id, ...item], place: null, spot: actor })));
}

/** The verbs that the staging lets the hero do `freely`, with whatever is at hand. */
function freeDeeds(game: Game): Option[] {
  const { state, story } = game;
  const rulebook = directorOf(game).rulebookFor(state);
  const now = { truth: truthOf(state.facts) };
  return Object.entries(game.pack.staging.verbs).flatMap(([verb, staging]) => {
    const { freely } = staging;
    if (freely === undefined) return [];
    return targetsOf(game, verb, staging).flatMap((target) => {
      const deed = { verb, args: [story.hero, ...target.names, target.place ?? story.places[0].id] };
      if (!isAtHand(game, target.spot) || !rulebook.allows(deed, now)) return [];
      return { id: gist(deed), label: word(freely, subjectsOf(game, deed)), verb, ...target };
    });
  });
}

function questions(game: Game): Option[] {
  const talks = (actor: Actor): boolean =>
    (actor.role === 'cast' || actor.role === 'local') &&
    isAtHand(game, actor) &&
    !actor.hostile &&
    !isDead(game, actor.id) &&
    !isUnseen(game, actor.id);
  const company = game.state.actors.filter(talks);
  const byName =
    company.length > 1 && company.filter(({ id }) => questionsFor(game, id).length > 0).length > 1;
  return company.flatMap((actor) =>
    questionsFor(game, actor.id, { byName }).map(({ event, label }) => ({
      id: `ask ${actor.id} ${event}`,
      label,
      verb: 'ask',
      names: [actor.id],
      place: null,
      spot: actor,
      about: event,
    })),
  );
}

const waysPastFoes = (game: Game): Option[] =>
  allOpenings(game).map(({ does, foe, label, spot, begin }) => {
    const names = foe ? [foe.id] : [];
    return { id: [does, ...names].join(' '), label, verb: does, names, place: null, spot, begin };
  });

export const options = (game: Game): Option[] =>
  heroHasControl(game) ? [...waysPastFoes(game), ...questions(game), ...freeDeeds(game)] : [];

/** Does one of `options`. If the story was waiting for just that, it gets its scene. */
export function takeOption(
  game: Game,
  { id, verb, names, place, spot, about, begin }: Option,
  events: GameEvent[],
): void {
  const hero = heroOf(game);
  const cue = cues(game).find((each) => gist(each.step) === id && isAtHand(game, each.spot));
  face(hero, spot);
  if (begin) {
    begin(events);
    return;
  }
  if (about !== undefined) {
    askWhy(game, names[0], about);
    return;
  }
  if (cue && !game.state.scene) {
    openScene(game, cue.step, events);
    return;
  }
  const deed: Deed = { verb, args: [hero.id, ...names, place ?? placeAt(game, hero)] };
  strikePose(hero, 'gesturing', GESTURE_SECONDS);
  commit(game, deed, events);
}
