import { record } from '../../society/record.ts';
import { spotOf, strikePose } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf } from '../game.ts';
import { measureOf } from '../growth/prowess.ts';
import { pay } from '../growth/rewards.ts';
import { witnessesOf } from '../perform.ts';
import { placeAt } from '../places.ts';
import { societyOf } from '../social/society.ts';
import type { Actor } from '../state.ts';
import { isPerson, purseOf } from './foes.ts';
import { isUnaware } from './noticing.ts';
import { learnWay, sendOff } from './overcoming.ts';
import { witsOf } from './wits.ts';
import { bark } from './words.ts';

type Booty = 'purse' | 'weapon';

const REACHING_SECONDS = 0.35;
/** How much nearer a theft brings a foe to noticing. */
const RUSTLE = 0.2;

/** What could be taken from a foe just now. The purse comes first, since a foe with no weapon may not stay. */
export function bootyOn(game: Game, foe: Actor): Booty[] {
  if (!isPerson(game, foe) || !isUnaware(game, foe)) return [];
  const has = { purse: purseOf(game, foe) > 0, weapon: foe.look.weapon !== 'none' };
  return (['purse', 'weapon'] as const).filter((booty) => has[booty]);
}

/** The plot has no stake in a purse or a weapon, so only the society hears of it. */
function chronicleTheft(game: Game, foe: Actor, name: string): void {
  const society = societyOf(game);
  const id = `${name}#${society.chronicle.length}`;
  society.things.push({ id, name, phrase: `the ${name}` });
  const deed = { verb: 'steal', args: [game.story.hero, foe.id, id, placeAt(game, foe)] };
  const witnesses = witnessesOf(game, deed);
  record(society, game.pack.society, deed, { tick: game.state.tick, witnesses, unseen: true }, []);
}

export function rob(game: Game, foe: Actor, booty: Booty, events: GameEvent[]): void {
  const hero = heroOf(game);
  const wits = witsOf(foe);
  strikePose(hero, 'gesturing', REACHING_SECONDS);
  wits.suspicion += RUSTLE / measureOf(game, 'stealth');
  events.push({ type: 'robbed', actor: foe.id, of: booty });
  if (foe.role === 'cast') chronicleTheft(game, foe, booty === 'purse' ? booty : foe.look.weapon);
  if (booty === 'purse') {
    pay(game, purseOf(game, foe), spotOf(foe), events);
    wits.purse = 0;
    learnWay(game, 'steal');
    return;
  }
  foe.look = { ...foe.look, weapon: 'none' };
  if (foe.role === 'enemy' && !foe.stature) {
    events.push(bark(game, foe, 'disarmed'));
    sendOff(game, [foe], 'steal', events);
  } else {
    wits.might *= game.pack.ways.might.disarmed;
    events.push(bark(game, hero, 'weakened'));
    learnWay(game, 'steal');
  }
}
