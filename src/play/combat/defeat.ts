import { leastBy } from '../../core/maths.ts';
import { foreseen } from '../../director/foresight.ts';
import { judgeRefusal, type Threat } from '../../director/judge.ts';
import type { PlotStep } from '../../director/plot.ts';
import { chooseRepair } from '../../director/repair.ts';
import { record } from '../../society/record.ts';
import { TICKS_PER_HOUR } from '../../story/clock.ts';
import { unmetNeeds } from '../../story/deeds.ts';
import { isTrue } from '../../story/facts.ts';
import type { Deed } from '../../story/story.ts';
import { apart, face, putAt } from '../actors.ts';
import { isFollowing, resumeWalk } from '../cast.ts';
import { isFree, isUnseen } from '../condition.ts';
import { breakOffScene } from '../curtain.ts';
import { sequelTo } from '../deadlines.ts';
import type { GameEvent } from '../events.ts';
import { directorOf, findActor, type Game, heroOf } from '../game.ts';
import { remark, say, subjectsOf } from '../lines.ts';
import { perform, witnessesOf } from '../perform.ts';
import { placeAt } from '../places.ts';
import { mend } from '../repairs.ts';
import { reviewPlot, reviewSteps } from '../review.ts';
import { spotBeside } from '../routes.ts';
import { societyOf } from '../social/society.ts';
import { subjectIn } from '../social/voice.ts';
import type { Actor } from '../state.ts';
import { difficultyOf } from './bout.ts';
import { combatLine } from './words.ts';

const TIME_LOST = 2 * TICKS_PER_HOUR;

const isOfSociety = (game: Game, { id }: Actor): boolean =>
  societyOf(game).people.some((each) => each.id === id);

/** The story's foe to whom the hero has lost, whoever struck the last blow. */
function victorOf(game: Game): Actor | undefined {
  const { scene, combat, plot } = game.state;
  const opponents = [...(scene?.foes ?? []), combat.felledBy ?? ''].flatMap(
    (id) => findActor(game, id) ?? [],
  );
  return opponents.find(
    ({ id, role }) => role === 'cast' && (scene?.foes.includes(id) || plot.foes.includes(id)),
  );
}

/** Enters a deed for people to talk of. It changes no fact, so it cannot trouble the plot. */
function chronicle(game: Game, deed: Deed, causes: number[]): number {
  const { state, pack } = game;
  const circumstances = { tick: state.tick, causes, witnesses: witnessesOf(game, deed) };
  const { id } = record(societyOf(game), pack.society, deed, circumstances, []);
  state.annals.push(id);
  return id;
}

/** Whether the story can still reach the outcome that it is making for. */
function isBearable({ state }: Game, { repairs }: Threat): boolean {
  const repair = chooseRepair(repairs, state.player.styles);
  return repair !== undefined && repair.tier < 4;
}

/** The victor takes the first thing that the story can do without, or win back. */
function rob(game: Game, victor: Actor, events: GameEvent[]): void {
  const { state, story } = game;
  const director = directorOf(game);
  for (const { id } of story.items) {
    const deed = { verb: 'steal', args: [victor.id, story.hero, id, placeAt(game, victor)] };
    if (unmetNeeds(director.domain, director.namesIn(state.plot), state.facts, deed).length > 0) continue;
    const verdict = foreseen(director, state, [deed]);
    if (verdict.bearing === 'planned' || (verdict.bearing === 'threat' && !isBearable(game, verdict)))
      continue;
    perform(game, deed, { bearing: verdict.bearing, step: null }, events);
    say(game, null, combatLine(game, 'robbed', subjectsOf(game, deed)));
    if (verdict.bearing === 'threat') {
      mend(game, verdict, undefined, events);
    } else {
      reviewSteps(game);
      reviewPlot(game);
    }
    return;
  }
}

/** What the hero was fighting to prevent happens, if the story can bear it. */
function giveWay(game: Game, step: PlotStep, events: GameEvent[]): void {
  const sequel = game.state.ready.includes(step.id) ? sequelTo(game, step) : undefined;
  const threat = sequel && judgeRefusal(directorOf(game), game.state, step, sequel);
  if (threat && isBearable(game, threat)) mend(game, threat, { deed: step, lapse: 'missed' }, events);
}

/** A companion, or else the nearest local or acquaintance who is up and about. */
function finderOf(game: Game): Actor | undefined {
  const { actors, facts, plot, combat } = game.state;
  const hero = heroOf(game);
  const wouldHelp = (actor: Actor): boolean =>
    (actor.role === 'local' ||
      (actor.role === 'cast' && (isFollowing(game, actor) || isTrue(facts, 'met', actor.id, hero.id)))) &&
    ![...plot.foes, combat.felledBy].includes(actor.id) &&
    !actor.reaction &&
    !actor.routine?.errand &&
    isFree(game, actor.id) &&
    !isUnseen(game, actor.id) &&
    isOfSociety(game, actor);
  return leastBy(actors.filter(wouldHelp), (actor) =>
    actor.role === 'cast' && isFollowing(game, actor) ? -1 : apart(actor, hero),
  );
}

/** Someone finds the hero, and it is entered in the chronicle. */
function bringRound(game: Game, entries: number[]): void {
  const hero = heroOf(game);
  const finder = finderOf(game);
  if (!finder) {
    remark(game, 'defeated');
    return;
  }
  putAt(finder, spotBeside(game, hero, finder));
  Object.assign(finder, { pose: 'standing', poseLeft: 0 });
  face(finder, hero);
  face(hero, finder);
  resumeWalk(game, finder);
  const deed = { verb: 'heal', args: [finder.id, hero.id, placeAt(game, hero)] };
  entries.push(chronicle(game, deed, [...entries]));
  const subjects = { ...subjectsOf(game, deed), who: subjectIn(game, finder.id) };
  say(game, null, combatLine(game, 'found', subjects));
  say(game, finder.id, combatLine(game, 'tended', subjects, finder.id));
}

function countCost(game: Game): void {
  const { state } = game;
  state.tick += TIME_LOST;
  // Lying senseless is no choice of the player's, so it uses up no deadline.
  for (const deadline of state.deadlines) deadline.tick += TIME_LOST;
  const lost = Math.floor(state.coins * difficultyOf(game).coinsLost);
  state.coins -= lost;
  const item = { phrase: lost === 1 ? 'a coin' : `${lost} coins` };
  if (lost > 0) say(game, null, combatLine(game, 'poorer', { item }));
}

/** The hero lies where they fell, and a story's foe makes the most of it. */
export function concede(game: Game, events: GameEvent[]): void {
  const { state, story } = game;
  const { combat, scene } = state;
  const victor = victorOf(game);
  const fought = scene?.foes.length ? scene.step : undefined;
  const isFirstWin = !combat.defeats.some((earlier) => earlier.victor === victor?.id);
  const isSecondTry = combat.defeats.filter(({ step }) => step === fought?.id).length === 1;
  const entries: number[] = [];
  combat.defeats.push({ victor: victor?.id ?? null, step: fought?.id ?? null, entries });
  combat.losingRun++;
  combat.hasConceded = true;
  heroOf(game).pose = 'down';
  breakOffScene(game);
  if (victor) {
    const deed = { verb: 'subdue', args: [victor.id, story.hero, placeAt(game, victor)] };
    entries.push(chronicle(game, deed, []));
    say(game, victor.id, combatLine(game, 'gloat', subjectsOf(game, deed), victor.id), 'glad');
    if (isFirstWin) rob(game, victor, events);
  }
  if (fought && isSecondTry) giveWay(game, fought, events);
}

/** Defeat costs coins, time and ground, and the story goes on. */
export function wake(game: Game, events: GameEvent[]): void {
  const { state } = game;
  const { combat } = state;
  const hero = heroOf(game);
  putAt(hero, state.haven);
  Object.assign(hero, { health: hero.fullHealth, pose: 'standing', poseLeft: 0 });
  hero.bout = null;
  combat.hasConceded = false;
  state.tally.defeats++;
  bringRound(game, combat.defeats[combat.defeats.length - 1].entries);
  countCost(game);
  events.push({ type: 'woke', actor: hero.id });
}
