import { leastBy } from '../../core/maths.ts';
import { apart, putAt, spotOf, within } from '../actors.ts';
import { spotAbout } from '../combat/zones.ts';
import type { GameEvent } from '../events.ts';
import { inSight } from '../footing.ts';
import { findActor, type Game, heroOf, randomFor } from '../game.ts';
import { spotBeside } from '../routes.ts';
import { type Actor, TICKS_PER_SECOND, ticksIn } from '../state.ts';
import { heroHasControl, isInView } from '../surroundings.ts';
import { lineOf } from '../talk/saying.ts';
import { isFightOn } from '../ways/foes.ts';
import { chooseEncounter, paceOfRoad } from './choosing.ts';
import { stageEncounter } from './staging.ts';
import { leaveWindfall } from './windfalls.ts';

/** In tiles. A group is staged before it can be seen. */
const RANGE = { staged: 22, group: 6, remarked: 8, brought: 9 };
const TICKS_BETWEEN_LOOKS = ticksIn(1 / 3);
const STIRRING: readonly GameEvent['type'][] = [
  'hit',
  'overcame',
  'robbed',
  'coins',
  'performed',
  'quest',
  'set-piece',
];

/** The world's own enemies that have had nothing to do with the hero yet. */
const unmet = ({ state }: Game): Actor[] =>
  state.actors.filter(
    ({ id, hostile, roused, struckAt, wits }) =>
      hostile && !roused && struckAt === 0 && !wits?.met && id.startsWith('enemy#'),
  );

const groupAround = (leader: Actor, foes: readonly Actor[]): Actor[] => [
  leader,
  ...foes.filter((foe) => foe !== leader && apart(foe, leader) < RANGE.group),
];

function feelDanger(game: Game, events: readonly GameEvent[]): void {
  const { pacing, tick } = game.state;
  const { hard, restSeconds } = game.pack.encounters.pacing;
  const hero = heroOf(game);
  for (const event of events) {
    if (STIRRING.includes(event.type)) [pacing.lull, pacing.barren] = [0, 0];
    if (event.type === 'hit' && event.actor === hero.id) pacing.danger += event.damage / hero.fullHealth;
    if (event.type === 'woke') pacing.danger = Math.max(pacing.danger, hard);
  }
  if (pacing.danger >= hard) pacing.quietUntil = tick + ticksIn(restSeconds);
}

function meetNextGroup(game: Game, events: GameEvent[]): void {
  const hero = heroOf(game);
  if (!unmet(game).some(within(RANGE.staged, hero))) return;
  // One that the hero has come upon all at once is left as it is.
  const foes = unmet(game).filter((foe) => apart(hero, foe) > RANGE.remarked);
  const leader = leastBy(foes, (foe) => apart(hero, foe));
  if (!leader || apart(hero, leader) > RANGE.staged) return;
  stageEncounter(game, groupAround(leader, foes), chooseEncounter(game, leader.id), events);
}

function remarkOnGroup(game: Game, events: GameEvent[]): void {
  const { pacing } = game.state;
  const hero = heroOf(game);
  pacing.unremarked = pacing.unremarked.filter((id) => {
    const leader = findActor(game, id);
    if (!leader?.wits?.met || leader.roused) return false;
    if (apart(hero, leader) > RANGE.remarked || !inSight(game, hero, leader) || isFightOn(game)) return true;
    const { remarks = [] } = game.pack.encounters.encounters[leader.wits.met.kind];
    events.push({ type: 'bark', actor: hero.id, text: lineOf(game, null, remarks) });
    return false;
  });
}

/** A group from farther off comes into the hero's path, so the world has no more enemies than it had. */
function breakLull(game: Game, events: GameEvent[]): void {
  const { state, pack, world } = game;
  const hero = heroOf(game);
  if (world.graph.regions[state.region].kind === 'island') return;
  const foes = unmet(game).filter((foe) => foe.area === hero.area && !isInView(game, foe));
  const leader = leastBy(foes, (foe) => apart(hero, foe));
  const spot = spotAbout(game, hero, RANGE.brought, randomFor(game, 'lull', state.tick));
  if (!leader || !spot || apart(hero, spot) <= pack.ways.sight.range) return;
  const group = groupAround(leader, foes);
  for (const [index, foe] of group.entries()) {
    putAt(foe, index === 0 ? spot : spotBeside(game, spot, spot, group.slice(0, index)));
    foe.home = spotOf(foe);
    events.push({ type: 'trick', actor: foe.id, trick: 'surfaced' });
  }
  stageEncounter(game, group, chooseEncounter(game, leader.id), events);
  state.pacing.lull = 0;
}

/** One tick of pacing the road, after all else has happened. */
export function runPacer(game: Game, events: GameEvent[]): void {
  const { pacing, tick, scene, speech } = game.state;
  feelDanger(game, events);
  if (scene || speech.length > 0) pacing.barren = 0;
  if (tick % TICKS_BETWEEN_LOOKS !== 0) return;
  meetNextGroup(game, events);
  const isAbroad = !scene && heroHasControl(game);
  if (isAbroad) remarkOnGroup(game, events);
  if (tick % TICKS_PER_SECOND !== 0) return;
  pacing.danger *= game.pack.encounters.pacing.lingers;
  if (!isAbroad || heroOf(game).pose !== 'walking') return;
  pacing.lull++;
  if (paceOfRoad(game) === 'restless') breakLull(game, events);
  if (++pacing.barren >= game.pack.encounters.pacing.barrenSeconds) leaveWindfall(game);
}
