import type { Outcome } from '../../mystery/case.ts';
import { deductionOf } from '../../mystery/reasoning.ts';
import { type Accusation, passVerdict, shelve } from '../../mystery/verdict.ts';
import { rowOf } from '../../society/content.ts';
import { regionAt, type Spot } from '../../world/world.ts';
import { face, putAt } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { castMember, type Game, heroOf, isInManor } from '../game.ts';
import { award } from '../growth/rewards.ts';
import { say } from '../lines.ts';
import { spotBeside } from '../routes.ts';
import { handBack } from '../routine/errands.ts';
import { breakOff } from '../routine/talking.ts';
import { realmIn } from '../social/society.ts';
import { settlementOf } from './circle.ts';
import { voiceIn } from './inquiry.ts';
import { type Inquiry, peopleInCase } from './state.ts';

function close(game: Game, outcome: Outcome, events: GameEvent[]): void {
  const { casework } = game.state;
  for (const id of peopleInCase(casework.inquiry)) handBack(castMember(game, id));
  casework.inquiry = null;
  events.push({ type: 'case', news: outcome });
}

/** They can be called together only where they live. */
export const canAccuse = (game: Game, { file }: Inquiry): boolean =>
  regionAt(game.world, heroOf(game)) === settlementOf(game, file.victim).region;

/** Everyone stands round the hero, with the accused nearest. */
function gather(game: Game, inquiry: Inquiry, accused: string): void {
  const hero = heroOf(game);
  const taken: Spot[] = [];
  for (const id of new Set([accused, ...peopleInCase(inquiry)])) {
    const actor = castMember(game, id);
    taken.push(spotBeside(game, hero, hero, taken));
    putAt(actor, taken[taken.length - 1]);
    face(actor, hero);
    breakOff(game, actor);
    if (actor.routine) actor.routine.isHidden = false;
  }
  face(hero, castMember(game, accused));
}

/** The reasoning is walked through whatever the verdict, but only a solved case ends in a confession. */
function reveal(game: Game, inquiry: Inquiry, accused: string, outcome: Outcome): void {
  const { mystery } = game.pack;
  const { talk } = mystery.words;
  const { file } = inquiry;
  const { culprit, motive, third } = file.truth;
  const voice = voiceIn(game, inquiry);
  const parts = voice.parts({ culprit, victim: file.victim, third });
  say(game, null, voice.say(talk.gather, { who: voice.person(accused) }));
  if (outcome === 'mistaken' || outcome === 'unproved') {
    say(game, accused, voice.say(outcome === 'mistaken' ? talk.wronged : talk.denial), 'angry');
    say(game, null, voice.say(talk[outcome]));
  }
  for (const { text } of deductionOf(mystery, realmIn(game), file)) say(game, null, text);
  if (outcome !== 'solved') return;
  say(game, culprit, voice.say(rowOf(mystery.motives, motive).confession, parts), 'sad');
  say(game, file.victim, voice.say(talk.thanks, parts), 'glad');
  say(game, null, voice.say(talk.solved));
}

/** One that names a stranger, an unknown motive or a clue that has not been found does nothing. */
export function accuse(game: Game, inquiry: Inquiry, accusation: Accusation, events: GameEvent[]): void {
  const { pack, story, state } = game;
  const { file, found } = inquiry;
  const { culprit, motive, evidence } = accusation;
  if (!canAccuse(game, inquiry)) return;
  if (!file.suspects.includes(culprit) || !pack.mystery.motives.has(motive) || !found.includes(evidence))
    return;
  gather(game, inquiry, culprit);
  const outcome = passVerdict(
    pack.mystery,
    realmIn(game),
    state.casework.dossier,
    file,
    story.hero,
    accusation,
  );
  reveal(game, inquiry, culprit, outcome);
  if (outcome === 'solved' && !isInManor(game))
    award(game, 'great', castMember(game, file.victim), events, pack.mystery.offers.coins);
  close(game, outcome, events);
}

export function abandon(game: Game, inquiry: Inquiry, events: GameEvent[]): void {
  const { file } = inquiry;
  shelve(game.state.casework.dossier, file, 'abandoned', null);
  say(
    game,
    null,
    voiceIn(game, inquiry).say(game.pack.mystery.words.talk.abandoned, { fact: { phrase: file.name } }),
  );
  close(game, 'abandoned', events);
}
