import { heading } from '../../core/maths.ts';
import type { EncounterPart } from '../../pack/ways.ts';
import { makeEnemy } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf, randomFor } from '../game.ts';
import type { Actor } from '../state.ts';
import { isPerson, purseOf } from '../ways/foes.ts';
import { witsOf } from '../ways/wits.ts';
import { giveFace } from './faces.ts';
import { leaveFind } from './finds.ts';

const REMEMBERED = 2;
const FIND_RANGE = 5;

function cast(
  game: Game,
  foe: Actor,
  { becomes, title, stance, health, might, purse, isGreat }: EncounterPart,
): void {
  if (becomes && !isPerson(game, foe))
    Object.assign(foe, makeEnemy(game.pack, foe.id, becomes, foe, randomFor(game, 'recast', foe.id)));
  if (title) foe.name = `${title} ${foe.name}`;
  if (isGreat) foe.stature = 'great';
  foe.health = Math.ceil(foe.health * health);
  foe.fullHealth = Math.max(foe.fullHealth, foe.health);
  Object.assign(witsOf(foe), { might, purse: Math.round(purseOf(game, foe) * purse) });
  if (!stance) return;
  witsOf(foe).stance = stance;
  foe.route = [];
  if (stance === 'turned') foe.facing = heading(heroOf(game), foe);
}

/** Makes a group of wild enemies, its leader first, into an encounter of some kind. It never adds to their number. */
export function stageEncounter(game: Game, group: readonly Actor[], kind: string, events: GameEvent[]): void {
  const { state } = game;
  const { pacing } = state;
  const { leader: lead, others, faces, thinned, find, remarks } = game.pack.encounters.encounters[kind];
  const [leader, ...rest] = group;
  for (const foe of group) {
    const part = foe === leader ? lead : others;
    if (part) cast(game, foe, part);
    witsOf(foe).met = { kind, leader: leader.id };
  }
  giveFace(game, leader, faces);
  if (thinned) state.actors = state.actors.filter((actor) => !rest.includes(actor));
  if (find) leaveFind(game, find, leader, FIND_RANGE);
  if (remarks) pacing.unremarked.push(leader.id);
  pacing.played = [...pacing.played, kind].slice(-REMEMBERED);
  events.push({ type: 'encounter', actor: leader.id, kind });
}
