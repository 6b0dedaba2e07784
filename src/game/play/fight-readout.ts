import { bossInFight } from '../../play/combat/bosses.ts';
import { phaseOf } from '../../play/combat/bout.ts';
import type { Arm } from '../../play/combat/state.ts';
import type { Game } from '../../play/game.ts';

export interface FightStatus {
  arm: Arm;
  canDodge: boolean;
  /** `turns` are the shares of health at which its phases begin. */
  boss: { name: string; share: number; phase: number; turns: number[] } | null;
}

export function fightStatusOf(game: Game): FightStatus {
  const { combat, tick } = game.state;
  const boss = bossInFight(game);
  return {
    arm: combat.arm,
    canDodge: tick >= combat.dodgeAt,
    boss: boss
      ? {
          name: boss.name,
          share: boss.health / boss.fullHealth,
          phase: phaseOf(game, boss),
          turns: game.pack.creatures[boss.creature].phases.map(({ below }) => below),
        }
      : null,
  };
}
