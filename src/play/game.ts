import { Random } from '../core/random.ts';
import { Director } from '../director/director.ts';
import type { PlotStep } from '../director/plot.ts';
import type { Origin } from '../pack/invitation.ts';
import type { Pack } from '../pack/pack.ts';
import { testOf } from '../story/facts.ts';
import type { Step, Story } from '../story/story.ts';
import type { World } from '../world/world.ts';
import type { Actor, GameState } from './state.ts';

/** A game in progress. Only `state` ever changes. */
export interface Game {
  pack: Pack;
  story: Story;
  world: World;
  state: GameState;
  /** How its first chapter was begun, if by a player. */
  origin?: Origin;
}

export const heroOf = (game: Game): Actor => game.state.actors[0];

/** Whether it is a game of the Mysteries mode, which has no plot, fighting or trade. */
export const isInManor = (game: Game): boolean => game.state.casework.series !== null;

export const findActor = (game: Game, id: string): Actor | undefined =>
  game.state.actors.find((actor) => actor.id === id);

/** A story character's actor. They never leave the game, not even by dying. */
export const castMember = (game: Game, id: string): Actor => findActor(game, id) as Actor;

const directors = new WeakMap<Story, Director>();

export function directorOf({ pack, story }: Pick<Game, 'pack' | 'story'>): Director {
  const known = directors.get(story);
  const director = known?.content === pack ? known : new Director(pack, story);
  directors.set(story, director);
  return director;
}

/** A step that is still to be done. */
export const stepWithId = (game: Game, id: number): PlotStep =>
  game.state.plot.steps.find((step) => step.id === id) as PlotStep;

export const peopleIn = (step: Pick<Step, 'args' | 'kinds'>): string[] =>
  step.args.filter((_, index) => step.kinds[index] === 'person');

export const itemIn = (step: Step): string | undefined => step.args[step.kinds.indexOf('item')];

const dead = testOf('dead');

export const isDead = (game: Game, id: string): boolean => dead(game.state.facts, id);

/** Streams are named for the occasion, so a save needs no random state. */
export const randomFor = (game: Game, ...occasion: (string | number)[]): Random =>
  new Random(game.world.seed, 'play', ...occasion);
