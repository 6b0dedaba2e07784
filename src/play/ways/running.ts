import { apart, face, within } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { inSight } from '../footing.ts';
import { type Game, heroOf } from '../game.ts';
import type { Actor, Pose } from '../state.ts';
import { heroHasControl } from '../surroundings.ts';
import { foesWithin, isFightOn, isPerson } from './foes.ts';
import { keepWatch } from './noticing.ts';
import { openParley } from './parley.ts';
import { springOn, struggle } from './snares.ts';

/** As far as a foe can be seen, so that none is seen to drop its stance. */
const RANGE = 24;
const WATCHFUL = 12;
const HAILS_AT = 3.5;
const POSES = { asleep: 'down', turned: 'standing', waiting: 'standing', cowering: 'kneeling' } as const;

/** A pose that is renewed on every tick keeps an actor from doing anything else. */
function keepStill(foe: Actor, pose: Pose): void {
  foe.pose = pose;
  foe.poseLeft = 2;
}

function bar(game: Game, foe: Actor): void {
  const hero = heroOf(game);
  face(foe, hero);
  const hails = apart(foe, hero) < HAILS_AT && foe.wits?.met?.leader === foe.id && isPerson(game, foe);
  if (hails && heroHasControl(game) && !game.state.scene && !isFightOn(game) && inSight(game, foe, hero))
    openParley(game, foe);
}

/** One tick of foes watching, sleeping, waiting and being snared. */
export function runWays(game: Game, events: GameEvent[]): void {
  const near = foesWithin(game, RANGE);
  const isLive = heroHasControl(game);
  const isWatchful = within(WATCHFUL, heroOf(game));
  for (const foe of near) {
    if (isLive && (foe.wits?.suspicion || foe.roused || isWatchful(foe))) keepWatch(game, foe, near);
    if (isLive) springOn(game, foe, events);
    struggle(game, foe, events);
    if (!foe.wits) continue;
    const { held, stance } = foe.wits;
    if (held) keepStill(foe, 'kneeling');
    else if (stance) keepStill(foe, POSES[stance]);
    if (stance === 'waiting') bar(game, foe);
  }
}
