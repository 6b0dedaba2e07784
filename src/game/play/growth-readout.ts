import { signal } from '@preact/signals';
import type { GameEvent } from '../../play/events.ts';
import type { Game } from '../../play/game.ts';
import { count, readyPotion } from '../../play/growth/bag.ts';
import { wareOf } from '../../play/growth/growth.ts';
import { nextLevelAt } from '../../play/growth/levels.ts';
import { shopAtHand } from '../../play/growth/shops.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../play/state.ts';

const NOTICE_TICKS = ticksIn(3.5);
const MOST_NOTICES = 3;

interface Shown {
  icon: string;
  text: string;
}

export interface Progress {
  level: number;
  /** Of the way to the next level. */
  share: number;
  isPerkWaiting: boolean;
  potion: (Shown & { count: number }) | null;
  draughts: (Shown & { secondsLeft: number })[];
  /** The name of whoever keeps the shop at hand. */
  keeper: string | null;
}

export function progressOf(game: Game): Progress {
  const { growth, tick } = game.state;
  const shown = (id: string): Shown => ({
    icon: wareOf(game.pack, id).icon,
    text: wareOf(game.pack, id).name,
  });
  const potion = readyPotion(game);
  return {
    level: growth.level,
    share: growth.experience / nextLevelAt(game),
    isPerkWaiting: growth.offer.length > 0,
    potion: potion ? { ...shown(potion), count: count(game, potion) } : null,
    draughts: growth.draughts.map(({ good, until }) => ({
      ...shown(good),
      secondsLeft: Math.ceil((until - tick) / TICKS_PER_SECOND),
    })),
    keeper: shopAtHand(game)?.keeper.name ?? null,
  };
}

function noticeOf({ pack }: Game, event: GameEvent): Shown | undefined {
  if (event.type === 'levelled') return { icon: 'crown', text: `Level ${event.level}!` };
  if (event.type !== 'looted' && event.type !== 'drank') return undefined;
  const { icon, name } = wareOf(pack, event.ware);
  return { icon, text: `${event.type === 'looted' ? 'Found' : 'Drank'}: ${name}` };
}

/** Brief news of finds and levels. It goes by the game's clock, so none runs out behind a menu. */
export class Pickups {
  readonly notices = signal<(Shown & { id: number; until: number })[]>([]);
  private heard = 0;

  hear(game: Game, events: readonly GameEvent[]): void {
    const { tick } = game.state;
    const fresh = events
      .flatMap((event) => noticeOf(game, event) ?? [])
      .map((notice) => ({ ...notice, id: this.heard++, until: tick + NOTICE_TICKS }));
    const before = this.notices.peek();
    const kept = before.filter(({ until }) => until > tick);
    if (fresh.length > 0 || kept.length < before.length)
      this.notices.value = [...kept, ...fresh].slice(-MOST_NOTICES);
  }
}
