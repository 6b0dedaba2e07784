import { signal } from '@preact/signals';
import type { BotName } from '../../play/playtest.ts';
import { audienceOf } from '../../player/audience.ts';
import type { PlayerModel } from '../../player/model.ts';
import { modelFromChoices, type Questionnaire } from '../../player/questionnaire.ts';
import { draft, steady } from '../draft.ts';
import { makings, sound } from '../review.ts';
import type { Makings, Visitor } from '../work/commission.ts';
import { pool } from '../work/crew.ts';
import type { BotGame } from '../work/games.ts';
import { Task } from '../work/task.ts';

/** Drawing the plots after every game would slow the bots. */
const SHOWING_EVERY_MS = 1500;

export const BOT_HABITS: Record<BotName, string> = {
  runner: 'goes straight to each objective',
  wanderer: 'strays from the road',
  completionist: 'does everything',
  fighter: 'picks fights',
  pacifist: 'kills no person',
  saboteur: 'breaks the story',
  detective: 'takes every case, and solves it by asking',
};

export const BOT_NAMES = Object.keys(BOT_HABITS) as BotName[];

export const AUDIENCES = {
  random: 'For random answers',
  sliders: "For the World tab's player",
  personas: 'For each persona in turn',
};

export interface Plan {
  bots: BotName[];
  seeds: number;
  audience: keyof typeof AUDIENCES;
}

interface Trials {
  makings: Makings;
  games: (Visitor & { bot: BotName })[];
}

export const plan = signal<Plan>({ bots: ['completionist', 'saboteur'], seeds: 6, audience: 'random' });

/** The game whose seed is open. */
export const opened = signal<BotGame | null>(null);

function playersFor({ audience, seeds }: Plan, questionnaire: Questionnaire): PlayerModel[] {
  if (audience === 'sliders') return [draft.value.player];
  const choices =
    audience === 'random'
      ? audienceOf(questionnaire, seeds)
      : draft.value.personas.map(({ answers }) => answers);
  return choices.map((answers) => modelFromChoices(questionnaire, answers));
}

export const trials = steady((): Trials | null => {
  if (!makings.value || !sound.value) return null;
  const { bots, seeds } = plan.value;
  const players = playersFor(plan.value, sound.value.digest.player.questionnaire);
  const visitors = Array.from({ length: players.length > 0 ? seeds : 0 }, (_, index) => ({
    seed: String(index + 1),
    player: players[index % players.length],
  }));
  return {
    makings: makings.value,
    games: visitors.flatMap((visitor) => bots.map((bot) => ({ ...visitor, bot }))),
  };
});

export const playing = new Task<Trials, BotGame[]>(async (asked, { until, report }) => {
  const played: BotGame[] = [];
  let shownAt = 0;
  await Promise.all(
    asked.games.map(async ({ bot, ...visitor }) => {
      played.push(await pool.run(until, (jobs) => jobs.playByBot({ ...asked.makings, ...visitor }, bot)));
      const isDue = performance.now() - shownAt > SHOWING_EVERY_MS;
      if (isDue) shownAt = performance.now();
      report(played.length / asked.games.length, isDue ? [...played] : undefined);
    }),
  );
  return played;
});
