import { heroOf } from '../../src/play/game.ts';
import { destinations } from '../../src/play/objectives.ts';
import { routeTo, waypointTo } from '../../src/play/routes.ts';
import { heroHasControl } from '../../src/play/surroundings.ts';
import { argumentsOf } from '../../src/story/facts.ts';

/** Something that must hold in every game does not. */
class Breach extends Error {
  name = 'Breach';
}

/** Whether there is a walk on the tiles, through doors and with the gates as they stand. */
function canWalk(game, start, spot) {
  const entered = new Set();
  for (let from = start; !entered.has(from.area); ) {
    entered.add(from.area);
    const waypoint = waypointTo(game, from, spot);
    if (waypoint.area !== from.area || !routeTo(game, from, waypoint)) return false;
    if (waypoint === spot) return true;
    from = game.world.doors.find(({ at }) => at === waypoint).to;
  }
  return false;
}

export function checkObjectives(game) {
  const { ready, plot } = game.state;
  if (ready.length === 0 && plot.steps.length > 0)
    throw new Breach('The plot has steps left, and none is ready.');
  for (const { step, spot } of destinations(game)) {
    if (canWalk(game, heroOf(game), spot)) continue;
    const { verb, args } = plot.steps.find(({ id }) => id === step);
    throw new Breach(`The hero cannot walk to ${verb}(${args.join(', ')}).`);
  }
}

export function checkItems({ state: { facts, items } }) {
  const whereabouts = [
    ...argumentsOf(facts, 'has').map(([holder, item]) => [item, `held by ${holder}`]),
    ...argumentsOf(facts, 'broken').map(([item]) => [item, 'broken']),
    ...argumentsOf(facts, 'lies').map(([item, place]) => [item, `lying at ${place}`]),
  ];
  const known = new Map();
  for (const [item, where] of whereabouts) {
    if (known.has(item)) throw new Breach(`The ${item} is both ${known.get(item)} and ${where}.`);
    known.set(item, where);
  }
  for (const [index, { id }] of items.entries()) {
    if (items.findIndex((other) => other.id === id) < index)
      throw new Breach(`The ${id} is on the ground twice.`);
    if (!known.get(id)?.startsWith('lying'))
      throw new Breach(`The ${id} is on the ground, and ${known.get(id) ?? 'nowhere by the facts'}.`);
  }
}

/** Follows who is dead through the chronicle, by the verbs alone, so that it does not rest on the facts that it checks. */
export function checkTheDead(dead, { verb, args }) {
  const [, other] = args;
  // A body lets go of what it held.
  if (verb === 'drop') return;
  const isRevived = (id) => verb === 'revive' && id === other;
  const walking = args.find((id) => dead.has(id) && !isRevived(id));
  if (walking) throw new Breach(`${walking} is dead, and takes part in ${verb}(${args.join(', ')}).`);
  if (verb === 'kill') dead.add(other);
  if (verb === 'revive') dead.delete(other);
}

/** A watcher for `playtest`, which throws a `Breach`. It must be made before the game's first tick. */
export function invariantsOf({ state }) {
  const dead = new Set(argumentsOf(state.facts, 'dead').flat());
  let read = state.chronicle.length;
  let isUnsettled = true;
  return (game, events) => {
    const { chronicle, scene, ending } = game.state;
    while (read < chronicle.length) checkTheDead(dead, chronicle[read++]);
    if (events.some(({ type }) => type === 'performed' || type === 'repaired')) {
      checkItems(game);
      isUnsettled = true;
    }
    // The way on is asked for when the player would ask: once the scene is over.
    if (!isUnsettled || scene || ending || !heroHasControl(game)) return;
    isUnsettled = false;
    checkObjectives(game);
  };
}
