import { leastBy } from '../../core/maths.ts';
import type { Lesson } from '../../pack/guidance.ts';
import { completeLook } from '../../story/look.ts';
import type { Spot } from '../../world/world.ts';
import type { Action } from '../action.ts';
import { apart, face, makeEnemy, makePerson, spotOf } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { inSight } from '../footing.ts';
import { findActor, type Game, heroOf, randomFor } from '../game.ts';
import { say } from '../lines.ts';
import { destinations, type Objective } from '../objectives.ts';
import { spotAround } from '../quests/sites.ts';
import { waypointTo } from '../routes.ts';
import type { Actor } from '../state.ts';
import { heroHasControl } from '../surroundings.ts';

const GUIDE = 'guide#0';
const SPARRING_PARTNER = 'sparring#';
/** The story's steps count up from 1, and the quests' down from -1. */
const LESSON_STEP = 0;
/** In tiles. */
const RANGE = { guide: 4.5, reached: 1.9, foes: 4, left: 18 };
const SPOTS_TRIED = 8;

export const lessonOf = ({ state, pack }: Game): Lesson | undefined =>
  state.lesson === null ? undefined : pack.guidance.lessons[state.lesson];

const partnersIn = ({ state }: Game): Actor[] =>
  state.actors.filter(({ id, hostile }) => hostile && id.startsWith(SPARRING_PARTNER));

/** A spot in the hero's sight, and as far as may be from the tale and from bystanders. */
function quietSpot(game: Game, range: number): Spot {
  const hero = heroOf(game);
  const random = randomFor(game, 'lesson', game.state.tick, game.state.actors.length);
  const busy = [...destinations(game).map(({ spot }) => spot), ...game.state.actors.slice(1)];
  const elbowRoom = (spot: Spot): number => Math.min(RANGE.left, ...busy.map((each) => apart(each, spot)));
  const spots = Array.from({ length: SPOTS_TRIED }, () => spotAround(game, hero, range, random));
  return leastBy(spots, (spot) => (inSight(game, hero, spot) ? -elbowRoom(spot) : 0)) as Spot;
}

/** Puts the guide near the hero. The tale does not wait, so a player who knows the game can just walk on. */
export function beginLessons(game: Game): void {
  const { name, look } = game.pack.guidance.guide;
  const dressed = completeLook(look, 'it', randomFor(game, 'guide'));
  // As a peaceful enemy it is no part of the society, and can be neither struck nor asked favours of.
  const particulars = { id: GUIDE, role: 'enemy', name, look: dressed } as const;
  game.state.actors.push(makePerson(game.pack, particulars, quietSpot(game, RANGE.guide)));
  game.state.lesson = 0;
}

function passLesson(game: Game, { says, sends }: Lesson, events: GameEvent[]): void {
  const { state, pack } = game;
  const next = (state.lesson as number) + 1;
  state.lesson = next;
  for (const line of says) say(game, GUIDE, line);
  for (const [index, creature] of sends.entries()) {
    const id = `${SPARRING_PARTNER}${next}-${index}`;
    const foe = makeEnemy(pack, id, creature, quietSpot(game, RANGE.foes), randomFor(game, id));
    foe.roused = true;
    state.actors.push(foe);
  }
  events.push({ type: 'taught', isLast: next === pack.guidance.lessons.length });
}

function isPassed(game: Game, { task }: Lesson, guide: Actor, events: readonly GameEvent[]): boolean {
  const hero = heroOf(game);
  if (task === 'reach') return apart(hero, guide) < RANGE.reached;
  if (task === 'fight') return partnersIn(game).length === 0;
  if (task === 'talk') return false;
  const awaited = task === 'dodge' ? 'dodged' : 'swapped';
  return events.some((event) => event.type === awaited && event.actor === hero.id);
}

/** One tick of the lessons. They end when all are passed, or when the hero leaves the guide behind. */
export function runLessons(game: Game, events: GameEvent[]): void {
  const { state } = game;
  if (state.lesson === null || state.scene || !heroHasControl(game)) return;
  const lesson = lessonOf(game);
  const guide = findActor(game, GUIDE) as Actor;
  face(guide, heroOf(game));
  if (!lesson || apart(guide, heroOf(game)) > RANGE.left) {
    state.lesson = null;
    state.actors = state.actors.filter((actor) => actor !== guide);
    events.push({ type: 'trick', actor: GUIDE, trick: 'vanished' });
  } else if (isPassed(game, lesson, guide, events)) {
    passLesson(game, lesson, events);
  }
}

/** What the action button does for the lesson, at the guide's side. */
export function lessonActions(game: Game): Action[] {
  const lesson = lessonOf(game);
  if (lesson?.task !== 'talk') return [];
  const label = game.pack.staging.prompts.talk;
  return [
    { label, spot: findActor(game, GUIDE) as Actor, begin: (events) => passLesson(game, lesson, events) },
  ];
}

export function lessonObjectives(game: Game): Objective[] {
  const lesson = lessonOf(game);
  if (!lesson) return [];
  const spot = spotOf(partnersIn(game).at(0) ?? (findActor(game, GUIDE) as Actor));
  const waypoint = waypointTo(game, heroOf(game), spot);
  return [{ step: LESSON_STEP, text: lesson.objective, spot, waypoint, secondsLeft: null, refusable: false }];
}
