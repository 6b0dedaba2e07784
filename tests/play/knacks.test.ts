import { expect, it } from 'vitest';
import { step } from '../../src/index.ts';
import { putAt } from '../../src/play/actors.ts';
import { castMember } from '../../src/play/game.ts';
import { arena, STILL } from './arena.ts';
import { hold, playUntil } from './games.ts';

const harmTo = (foe) => foe.fullHealth - foe.health;

function attackWith(game, arm) {
  game.state.combat.arm = arm;
  step(game, { attack: true });
  hold(game, {}, 30);
}

const TRIALS = {
  riposte({ game, add }) {
    const golem = add('golem', 1.5);
    playUntil(
      game,
      () => golem.bout?.aim && golem.poseLeft < 5,
      () => ({}),
    );
    step(game, { dodge: true, move: { x: 1, y: 0 } });
    hold(game, {}, 10);
    attackWith(game, 'blade');
    return harmTo(golem);
  },
  cleave({ game, add }) {
    const [, behind] = [add('bear', 1, 0, STILL), add('bear', -2.4, 0, STILL)];
    hold(game, { attack: true }, 20);
    return harmTo(behind);
  },
  piercing({ game, add }) {
    const [, beyond] = [add('bear', 3, 0, STILL), add('bear', 6, 0, STILL)];
    attackWith(game, 'bow');
    return harmTo(beyond);
  },
  chill({ game, add }) {
    const bear = add('bear', 3, 0, STILL);
    attackWith(game, 'staff');
    return (bear.bout.slowedUntil - bear.struckAt) / 30;
  },
  'second-wind'({ game, hero, add }) {
    hero.health = 1;
    add('bear', 1);
    hold(game, {}, 30);
    return hero.health;
  },
  rally({ game, hero, add }) {
    const bo = castMember(game, 'bo');
    game.state.company.push('bo');
    putAt(bo, { ...hero, x: hero.x + 4 });
    bo.stage = null;
    const bear = add('bear', 5, 0, STILL);
    hold(game, {}, 30);
    return harmTo(bear);
  },
};

it.each([
  ['riposte', 10, 20],
  ['cleave', 0, 20],
  ['piercing', 0, 12],
  ['chill', 2.5, 5],
  ['second-wind', 0, 36],
  ['rally', 7, 14],
])('the knack %s turns %d into %d', (knack, without, withIt) => {
  const [untried, practised] = [arena(), arena()];
  // The knack alone, without any figures that its perk also changes.
  const { pack, state } = practised.game;
  const perks = { [knack]: { ...pack.growth.perks[knack], effects: {} } };
  practised.game.pack = { ...pack, growth: { ...pack.growth, perks } };
  state.growth.perks.push(knack);
  expect([TRIALS[knack](untried), TRIALS[knack](practised)]).toEqual([without, withIt]);
});
