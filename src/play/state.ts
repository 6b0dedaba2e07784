import type { Point } from '../core/maths.ts';
import type { Plot, PlotStep } from '../director/plot.ts';
import type { Tier } from '../director/repair.ts';
import type { PlayerModel } from '../player/model.ts';
import type { Said } from '../player/questionnaire.ts';
import type { Circumstances, Society } from '../society/society.ts';
import type { Behaviour, Mood, ReactionGoal } from '../story/behaviours.ts';
import type { Chapter, Ending } from '../story/chapter.ts';
import type { ChronicleEntry } from '../story/chronicle.ts';
import { TICKS_PER_SECOND } from '../story/clock.ts';
import type { Fact, Facts } from '../story/facts.ts';
import type { Look } from '../story/look.ts';
import type { Deed } from '../story/story.ts';
import type { Weights } from '../story/styles.ts';
import type { Placed, Spot } from '../world/world.ts';
import type { Atlas, Journey } from './atlas-state.ts';
import type { Run } from './behaviour/run.ts';
import type { CaseEffect, Casework } from './cases/state.ts';
import type { Bout, Combat } from './combat/state.ts';
import type { Pacing } from './encounters/state.ts';
import type { Growth } from './growth/growth.ts';
import type { Quest, QuestEffect } from './quests/quest.ts';
import type { Routine } from './routine/day.ts';
import type { Discoveries, PieceEffect } from './setpieces/progress.ts';
import type { Stance, TalkState } from './talk/memory.ts';
import type { ParleyEffect, Snare, Wits } from './ways/state.ts';

export { TICKS_PER_SECOND };

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

/** `down` is dead or knocked out; `kneeling` is subdued or captive; `dodging` is a roll. */
export type Pose =
  'standing' | 'walking' | 'winding-up' | 'striking' | 'dodging' | 'hurt' | 'gesturing' | 'kneeling' | 'down';

/** What someone is doing about a thing that has happened to them. */
export interface Reaction {
  goal: ReactionGoal;
  /** The id of whom it is about. */
  other: string;
  run: Run;
}

/** Anyone who moves. The position is where their feet are. */
export interface Actor extends Spot {
  /** A story character's id. Others have ids with a `#`, which no name can give. */
  id: string;
  role: 'hero' | 'cast' | 'local' | 'enemy';
  name: string;
  look: Look;
  /** A boss is drawn larger than others of its kind. */
  stature: 'great' | null;
  /** A direction of length 1. */
  facing: Point;
  pose: Pose;
  /** Ticks until a passing pose ends. */
  poseLeft: number;
  health: number;
  fullHealth: number;
  /** Whose figures it fights by, from `assets/world/creatures.yaml`. */
  creature: string;
  /** Whether it is out to hurt the hero. */
  hostile: boolean;
  /** Whether it has seen its foe and is giving chase. */
  roused: boolean;
  /** Ticks until it can strike again. */
  restLeft: number;
  /** What it is in the middle of, in a fight. */
  bout: Bout | null;
  /** What a foe has noticed, lost and heard. */
  wits: Wits | null;
  /** The tick of the last blow that it took. */
  struckAt: number;
  reaction: Reaction | null;
  /** How often the hero has stopped to talk to it. */
  chats: number;
  /** Where it goes when it has nothing else to do. */
  home: Spot;
  /** For a story character, the index of the stage that it waits at. */
  stage: number | null;
  /** The rest of the walk that it is on, last step first. */
  route: Point[];
  /** Only a local has one. */
  routine: Routine | null;
  /** The place that a local has gone to visit. */
  visiting: string | null;
}

/** A line on the screen. The clock stops until the player moves it on. */
export interface Speech {
  /** An actor's id, or null for the narrator. */
  speaker: string | null;
  /** Who speaks in the narrator's place, if it is someone at a set piece who is no actor. */
  guest?: Pick<Actor, 'name' | 'look'>;
  text: string;
  mood: Mood;
  /** Two to four things that the hero may say to it. A command's `reply` picks one. */
  choices?: Choice[];
}

export interface Choice {
  text: string;
  /** The play styles that saying it shows. */
  styles: Weights;
  answer: Speech | null;
  effect?: QuestEffect | PieceEffect | ParleyEffect | CaseEffect;
  /** Whoever asked will think better or worse of the hero for it. */
  stance?: Stance;
}

/** A step of the plan being acted out. */
export interface Scene {
  /** It leaves the plot as it takes effect, and its scene plays on. */
  step: PlotStep;
  /** The index of its stage, if it has one. */
  stage: number | null;
  /** Shown from afar while the hero is elsewhere. */
  cutaway: boolean;
  /** The hero is near and has no part in it, and so keeps control between its lines. */
  onlooking: boolean;
  /** Whether the hero does the deed of their own free will, and so fights for real. */
  heroActs: boolean;
  /** Where it plays. */
  spot: Spot;
  /** Where each of its people is to stand. */
  marks: Placed[];
  /** The verb's scene, with the author's lines if there are any. */
  script: Behaviour;
  run: Run;
  /** Ticks since its last line or fight. */
  lull: number;
  /** Who must be beaten before it goes on. While anyone must, the player has control. */
  foes: string[];
}

/** A free character's deed that is being acted out where the player can see it. */
export interface Doing {
  deed: Deed;
  circumstances: Circumstances;
  /** The tick at which the doer gives up. */
  until: number;
}

export interface Tally {
  /** Enemies beaten. */
  fights: number;
  /** People whom the hero killed. */
  personsKilled: number;
  /** Times that the hero fell. */
  defeats: number;
}

/** A time when the story had to change course. */
export interface Turn {
  /** Null when nothing could save it. */
  tier: Tier | null;
  /** The last entry of the annals before it, or 0. */
  after: number;
  /** What the narrator said of it. */
  text: string;
}

/** Everything that play changes. Plain JSON. */
export interface GameState {
  tick: number;
  player: PlayerModel;
  /** What the player said of themself before play taught the model anything. */
  professed: { model: PlayerModel; said: Said[] };
  facts: Facts;
  /** For each fact that has changed, the chronicle entry that last changed it. */
  providers: Record<Fact, number>;
  plot: Plot;
  turns: Turn[];
  /** The ticks by which the hero must begin ready steps. */
  deadlines: { step: number; tick: number }[];
  /** The steps of the plan that are complete. */
  done: number[];
  /** The steps that can be played now. */
  ready: number[];
  /** Characters who have joined the hero for a journey. */
  company: string[];
  /** All that anyone has done. The society's past has ticks below 0. */
  chronicle: ChronicleEntry[];
  /** The ids of the entries that the plot and the hero made. */
  annals: number[];
  /** Use `societyOf`. It is null only while the game is being set up. */
  society: Omit<Society, 'facts' | 'chronicle'> | null;
  doings: Doing[];
  /** What people have already said to the hero, so that they do not say it twice. */
  broached: string[];
  /** The chapters before this one. The chronicle and the clock run on through them all. */
  chapters: Chapter[];
  /** The side quests that are on offer, under way or over. */
  quests: Quest[];
  casework: Casework;
  /** The hero is first. */
  actors: Actor[];
  /** Where each item that nobody holds lies. */
  items: Placed[];
  /** Indexes in the world's treasures. */
  opened: number[];
  discoveries: Discoveries;
  /** Indexes of the regions that the hero has been in. */
  visited: number[];
  atlas: Atlas;
  /** The fast travel that is under way. */
  journey: Journey | null;
  /** Where the camera looks while nobody is playing, as behind the title. */
  vantage?: Spot;
  /** The index of the region that the hero is in, or was last in. */
  region: number;
  /** Where the hero wakes after a defeat. */
  haven: Spot;
  /** The tick of the last blow given or taken by the hero. */
  lastBlow: number;
  /** No blow hurts the hero before this tick. */
  safeUntil: number;
  /** No swing lands on a peaceful person before this tick, so that none does by accident. */
  carefulUntil: number;
  /** No scene starts by itself before this tick, so that one does not tread on another. */
  calmUntil: number;
  combat: Combat;
  snares: Snare[];
  pacing: Pacing;
  coins: number;
  growth: Growth;
  scene: Scene | null;
  /** The first is on the screen; the others follow it. */
  speech: Speech[];
  /** The questions that have been put to the hero, by their index in their topic. */
  asked: { topic: string; question: number; tick: number }[];
  talk: TalkState;
  /** The index of the lesson in hand, while a new player is being taught. */
  lesson: number | null;
  tally: Tally;
  ending: Ending | null;
}

export const ticksInChapter = ({ tick, chapters }: GameState): number => tick - (chapters.at(-1)?.until ?? 0);
