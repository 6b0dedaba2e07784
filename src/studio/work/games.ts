import type { Bounds } from '../../core/grid.ts';
import { fingerprint } from '../../core/hash.ts';
import { runner } from '../../play/bots/runner.ts';
import { type Game, heroOf } from '../../play/game.ts';
import { type BotName, type PlaytestRecord, playtest } from '../../play/playtest.ts';
import { readSave, writeSave } from '../../play/save.ts';
import { TICKS_PER_SECOND, ticksIn, ticksInChapter } from '../../play/state.ts';
import { step } from '../../play/step.ts';
import type { PlayerModel } from '../../player/model.ts';
import type { Said } from '../../player/questionnaire.ts';
import { type Measures, measureWorld } from '../../world/measures.ts';
import { OUTDOORS } from '../../world/world.ts';
import { type Commission, gameFor } from './commission.ts';

/** The side of a square of the heat map, in tiles. */
const PATCH = 4;
const MOST_TICKS_TO_AN_EVENT = ticksIn(3 * 60 * 60);

/** How someone played, whether a bot or a person. */
export interface Conduct {
  minutes: number;
  fights: number;
  chests: number;
  /** Shares of all that the world has. */
  regionsSeen: number;
  chestsOpened: number;
}

function conductIn({ state, world }: Game): Conduct {
  return {
    minutes: ticksInChapter(state) / TICKS_PER_SECOND / 60,
    fights: state.tally.fights,
    chests: state.opened.length,
    regionsSeen: state.visited.length / world.graph.regions.length,
    chestsOpened: state.opened.length / Math.max(1, world.treasures.length),
  };
}

/** The time spent walking in one patch of the land. */
export type Footfall = Bounds & { seconds: number };

export interface BotGame extends PlaytestRecord, Conduct, Pick<Commission, 'player'> {
  measures: Measures;
  trail: Footfall[];
}

export function playByBot(commission: Commission, bot: BotName): BotGame {
  const game = gameFor(commission);
  const trail = new Map<string, Footfall>();
  const record = playtest(game, bot, 1, () => {
    const hero = heroOf(game);
    if (hero.area !== OUTDOORS || hero.pose !== 'walking' || game.state.speech.length > 0) return;
    const [x, y] = [hero.x, hero.y].map((tiles) => Math.floor(tiles / PATCH) * PATCH);
    const patch = trail.get(`${x} ${y}`) ?? { left: x, top: y, width: PATCH, height: PATCH, seconds: 0 };
    patch.seconds += 1 / TICKS_PER_SECOND;
    trail.set(`${x} ${y}`, patch);
  });
  const measures = measureWorld(game.world, game.story);
  return { ...record, ...conductIn(game), player: commission.player, measures, trail: [...trail.values()] };
}

function hasComeTo({ state, story, world }: Game, event: number): boolean {
  if (state.scene) return state.scene.step.id === event;
  if (!state.ready.includes(event) || state.speech.length > 0) return false;
  const isTheHeros = story.plan.steps[event - 1].args.includes(story.hero);
  return !isTheHeros || state.region === world.stages[world.stageOfStep[event - 1]].region;
}

/** A save in which a bot has played the story up to an event, on the easiest difficulty so that nothing goes amiss. */
export function playUpTo(commission: Commission, event: number): string {
  const game = gameFor(commission);
  if (event === 1) return writeSave(game);
  const { state, pack } = game;
  const bot = runner();
  step(game, { difficulty: Object.keys(pack.combat.difficulties)[0] });
  for (let ticks = 0; !hasComeTo(game, event) && !state.done.includes(event); ticks++) {
    if (state.ending || ticks > MOST_TICKS_TO_AN_EVENT)
      throw new Error(`A bot played the story, and never came to event ${event}. Try another seed.`);
    step(game, bot(game));
  }
  step(game, { difficulty: pack.combat.usualDifficulty });
  return writeSave(game);
}

/** What a real player's save shows. */
export interface Testimony extends Conduct {
  /** The same save is heard only once. */
  fingerprint: string;
  title: string;
  said: Said[];
  answered: PlayerModel;
  learned: PlayerModel;
}

export function readTestimony(save: string): Testimony {
  const game = readSave(save);
  const { professed, player } = game.state;
  return {
    ...conductIn(game),
    fingerprint: fingerprint(save),
    title: game.story.title,
    said: professed.said,
    answered: professed.model,
    learned: player,
  };
}
