import { foreseen } from '../director/foresight.ts';
import { isFoiled } from '../director/judge.ts';
import { afterSteps } from '../director/plot.ts';
import { withSequels } from '../director/threats.ts';
import { learn } from '../player/learning.ts';
import { unmetNeeds } from '../story/deeds.ts';
import { stagingOf } from '../story/staging.ts';
import type { Deed } from '../story/story.ts';
import { word } from '../story/wording.ts';
import { spotOf } from './actors.ts';
import { abandonScene } from './curtain.ts';
import type { GameEvent } from './events.ts';
import { castMember, directorOf, findActor, type Game, isDead, randomFor } from './game.ts';
import { remark, say, subjectsOf } from './lines.ts';
import { inWords } from './notices.ts';
import { perform } from './perform.ts';
import { mend } from './repairs.ts';
import { reviewPlot, reviewSteps } from './review.ts';
import { localIndexOf } from './routine/routine.ts';
import { aftermathOf } from './script.ts';

/** A local whom the hero harms has a part in the story from then on. */
function enlistLocal(game: Game, id: string): void {
  const { state, world } = game;
  if (findActor(game, id)?.role !== 'local' || state.plot.cast.some((known) => known.id === id)) return;
  const { name, pronouns, look } = world.locals[localIndexOf({ id })];
  state.plot = { ...state.plot, cast: [...state.plot.cast, { id, name, phrase: name, pronouns, look }] };
}

function foil(game: Game, deed: Deed): void {
  const { state, pack } = game;
  state.plot = { ...state.plot, interventionsLeft: state.plot.interventionsLeft - 1 };
  const line = randomFor(game, 'foiled', state.tick).pick(pack.director.intervention.lines[deed.verb]);
  say(game, null, word(line, subjectsOf(game, deed)));
}

/**
 * The hero does something unasked, and the story answers. It says whether the deed was done: the
 * facts may rule it out, or fate may foil it.
 */
export function commit(game: Game, deed: Deed, events: GameEvent[]): boolean {
  const { state, pack } = game;
  const director = directorOf(game);
  for (const name of deed.args) enlistLocal(game, name);
  const unmet = unmetNeeds(director.domain, director.namesIn(state.plot), state.facts, deed);
  if (unmet.length > 0) {
    remark(game, 'impossible', { fact: { phrase: inWords(game, unmet) } });
    return false;
  }
  const deeds = withSequels(state.facts, deed);
  const verdict = foreseen(director, state, deeds);
  if (verdict.bearing === 'threat' && isFoiled(director, state.plot, deed, verdict)) {
    foil(game, deed);
    return false;
  }

  if (verdict.bearing !== 'harmless') abandonScene(game);
  const completes = verdict.bearing === 'planned' ? verdict.completes : [];
  for (const [index, each] of deeds.entries())
    perform(game, each, { bearing: verdict.bearing, step: completes[index] ?? null }, events);
  for (const body of deed.args.filter((id) => isDead(game, id)).map((id) => castMember(game, id)))
    Object.assign(body, { stage: null, home: spotOf(body), route: [] });
  state.speech.push(...aftermathOf(game, deed));

  if (verdict.bearing === 'threat') {
    mend(game, verdict, { deed }, events);
  } else {
    state.done.push(...completes);
    state.plot = afterSteps(state, completes);
    reviewSteps(game);
    if (!state.scene) reviewPlot(game);
  }
  // The repair answers the player as they were, so that a killing does not always ask for another fight.
  learn(state.player, stagingOf(pack.staging, deed.verb).styles, director.rules.learning.free);
  return true;
}
