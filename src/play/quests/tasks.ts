import { compassPoint, leastBy } from '../../core/maths.ts';
import type { Occasion, QuestStep } from '../../pack/quests/schema.ts';
import type { Spot } from '../../world/world.ts';
import { apart, face, makeEnemy } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { findActor, type Game, heroOf, randomFor } from '../game.ts';
import { say } from '../lines.ts';
import { hasReachedErrand, sendOnErrand } from '../routine/errands.ts';
import { type Actor, type Choice, TICKS_PER_SECOND, ticksIn } from '../state.ts';
import { actorIn, kindOf, personOf } from './parts.ts';
import type { Quest } from './quest.ts';
import { spotAround } from './sites.ts';
import { stockLine, stockSpeech, worded } from './words.ts';

/** All in tiles. */
const AMBUSH = { sprung: 8, from: 5 };
const LEADING = { heel: 2.5, lost: 10, found: 5, arrived: 4 };
const WATCHING = { noticed: 3.5, farthest: 9 };
const DIGGING = { mounds: 7, range: 5, apart: 2.5 };
const PACING = { range: 9, sees: 4.5 };

const TICKS_PER_PACE = ticksIn(6);
const TICKS_BETWEEN_STEPS = ticksIn(0.5);
const TICKS_BETWEEN_CRIES = ticksIn(3);
const APPEALS_OFFERED = 3;

interface Work {
  game: Game;
  quest: Quest;
  step: QuestStep;
  /** Where the step is set. */
  spot: Spot;
}

/** One way of playing a step. `tick` and `act` say whether it is now done. */
interface Task {
  /** Where the marker points, if not at the step's spot. */
  target?(work: Work): Spot;
  /** The objective as things stand. */
  describe?(work: Work, objective: string): string;
  tick?(work: Work, events: GameEvent[]): boolean;
  /** What the action button does at the target. */
  act?(work: Work, target: Spot): boolean;
  /** The button's label, unless the target is a person. */
  prompt?: Occasion;
  /** Readies the ground, as the step begins. */
  prepare?(work: Work): void;
}

const foesOf = ({ game, quest }: Work): Actor[] => quest.foes.flatMap((id) => findActor(game, id) ?? []);

function sendWave({ game, quest, step, spot }: Work): void {
  const random = randomFor(game, 'wave', quest.id, quest.step, quest.progress);
  const foes = step.waves[quest.progress].map((creature, index) => {
    const id = `foe#${quest.id}-${quest.step}-${quest.progress}-${index}`;
    return makeEnemy(game.pack, id, creature, spotAround(game, spot, AMBUSH.from, random), random);
  });
  for (const foe of foes) foe.roused = true;
  game.state.actors.push(...foes);
  quest.foes.push(...foes.map(({ id }) => id));
  quest.progress++;
}

/** One of several mounds is the right one. A wrong one says which way to try, and may wake something. */
const dig: Task = {
  prompt: 'dig',
  prepare({ game, quest, spot }) {
    const random = randomFor(game, 'mounds', quest.id, quest.step);
    const tried = Array.from({ length: DIGGING.mounds }, () => spotAround(game, spot, DIGGING.range, random));
    quest.mounds = tried.filter((mound, index) =>
      tried.slice(0, index).every((earlier) => apart(earlier, mound) > DIGGING.apart),
    );
  },
  target: ({ game, quest }) => leastBy(quest.mounds, (mound) => apart(mound, heroOf(game))) as Spot,
  act(work, mound) {
    const { game, quest, step } = work;
    const [trove] = quest.mounds;
    quest.mounds = mound === trove ? [] : quest.mounds.filter((each) => each !== mound);
    if (mound === trove) return true;
    say(
      game,
      null,
      stockSpeech(game, quest, null, 'emptyHole', { told: { phrase: compassPoint(mound, trove) } }),
    );
    if (quest.progress < step.waves.length) sendWave(work);
    return false;
  },
};

const fight: Task = {
  target: (work) => foesOf(work).at(0) ?? work.spot,
  describe: ({ quest, step: { waves } }, objective) =>
    waves.length > 1 ? `${objective} (${Math.max(1, quest.progress)} of ${waves.length})` : objective,
  tick(work, events) {
    const { game, quest, step, spot } = work;
    if (foesOf(work).length > 0) return false;
    if (quest.progress === step.waves.length) return true;
    if (apart(heroOf(game), spot) > AMBUSH.sprung) return false;
    sendWave(work);
    if (quest.progress > 1)
      events.push({ type: 'bark', actor: quest.giver, text: stockSpeech(game, quest, quest.giver, 'wave') });
    return false;
  },
};

/** The progress of a walk is 1 while the one who is led waits to be fetched. */
const isLeftBehind = ({ quest }: Work): boolean => quest.progress > 0;

const lead: Task = {
  target: (work) => (isLeftBehind(work) ? actorIn(work.game, work.quest, 'giver') : work.spot),
  describe: (work, objective) =>
    isLeftBehind(work) ? stockLine(work.game, work.quest, 'catchUp') : objective,
  tick(work) {
    const { game, quest, spot } = work;
    const giver = actorIn(game, quest, 'giver');
    const hero = heroOf(game);
    const gap = apart(giver, hero);
    // With one range for both, the objective would flicker at its edge.
    quest.progress = Number(gap > (isLeftBehind(work) ? LEADING.found : LEADING.lost));
    if (game.state.tick % TICKS_BETWEEN_STEPS === 0) {
      const { area, x, y } = isLeftBehind(work) || gap < LEADING.heel ? giver : hero;
      quest.meeting = { area, x, y };
      sendOnErrand(game, giver, quest.meeting);
    }
    return apart(giver, spot) < LEADING.arrived;
  },
};

const watch: Task = {
  target: ({ game, quest }) => actorIn(game, quest, 'other'),
  describe: ({ quest, step }, objective) =>
    quest.progress > 0
      ? `${objective} (${Math.floor(quest.progress / TICKS_PER_SECOND)} of ${step.seconds})`
      : objective,
  tick({ game, quest, step }, events) {
    const other = actorIn(game, quest, 'other');
    const gap = apart(other, heroOf(game));
    if (gap < WATCHING.noticed) {
      if (quest.progress > 0 || game.state.tick % TICKS_BETWEEN_CRIES === 0)
        events.push({ type: 'bark', actor: other.id, text: stockSpeech(game, quest, other.id, 'spotted') });
      face(other, heroOf(game));
      quest.progress = 0;
    } else if (gap < WATCHING.farthest && hasReachedErrand(other)) {
      quest.progress++;
    }
    return quest.progress >= ticksIn(step.seconds);
  },
};

const creep: Task = {
  tick({ game, quest, spot }) {
    const { tick } = game.state;
    if (tick % TICKS_PER_PACE !== 0) return false;
    const isAway = (tick / TICKS_PER_PACE) % 2 === 0;
    const to = spotAround(game, spot, isAway ? PACING.range : 1, randomFor(game, 'pace', quest.id, tick));
    quest.progress = Number(sendOnErrand(game, actorIn(game, quest, 'other'), to) && isAway);
    return false;
  },
  act({ game, quest, spot }) {
    const other = actorIn(game, quest, 'other');
    // In a cramped yard, the far end of their round is far enough.
    if (apart(other, spot) > PACING.sees || (quest.progress > 0 && hasReachedErrand(other))) return true;
    face(other, heroOf(game));
    say(game, other.id, stockSpeech(game, quest, other.id, 'watched'), 'angry');
    return false;
  },
};

/** Only the appeal to what the other wants will move them, and the giver has said what that is. */
const plead: Task = {
  target: ({ game, quest }) => actorIn(game, quest, 'other'),
  act({ game, quest }) {
    const { appeals } = game.pack.quests;
    const { id, desire: own } = personOf(game, quest.other as string);
    if (!Object.hasOwn(appeals, own)) return true;
    const random = randomFor(game, 'plea', quest.id);
    const others = random.shuffled(Object.keys(appeals).filter((desire) => desire !== own));
    const choices = random.shuffled([own, ...others].slice(0, APPEALS_OFFERED)).map(
      (desire): Choice => ({
        text: worded(game, quest, appeals[desire]),
        styles: {},
        answer: null,
        effect: { quest: quest.id, does: 'plead', desire },
      }),
    );
    choices.push({ text: stockLine(game, quest, 'ponder'), styles: {}, answer: null });
    game.state.speech.push({
      speaker: id,
      text: stockSpeech(game, quest, id, 'plea'),
      mood: 'angry',
      choices,
    });
    return false;
  },
};

const TASKS: Record<QuestStep['task'], Task> = {
  search: { act: () => true, prompt: 'search' },
  dig,
  fight,
  lead,
  watch,
  creep,
  plead,
};

/** The step that a quest is at, and how it is played. */
export function workOn(game: Game, quest: Quest): Work & { task: Task } {
  const step = kindOf(game, quest).steps[quest.step];
  return { game, quest, step, spot: quest[step.at], task: TASKS[step.task] };
}
