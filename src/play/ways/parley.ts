import type { Ground } from '../../pack/ways.ts';
import { word } from '../../story/wording.ts';
import { apart, face } from '../actors.ts';
import { abandonScene } from '../curtain.ts';
import { hailsOf } from '../encounters/faces.ts';
import type { GameEvent } from '../events.ts';
import { findActor, type Game, heroOf, randomFor } from '../game.ts';
import { say } from '../lines.ts';
import { type Actor, type Choice, ticksIn } from '../state.ts';
import {
  type Argument,
  argumentsFor,
  isSlander,
  resolveOf,
  subjectsOfArgument,
  weightOf,
  wordingsOf,
} from './arguments.ts';
import { canBeBought, canBeFed, feed, priceOf } from './bribes.ts';
import { bandOf, isPerson, isTurncoat, natureOf, partOf, speaksAsVillain } from './foes.ts';
import { alert } from './noticing.ts';
import { sendOff, settleWith } from './overcoming.ts';
import type { ParleyEffect } from './state.ts';
import { witsOf } from './wits.ts';
import { bark, inCoins, labelOf, lineAbout, wayLine } from './words.ts';

const TRUCE = ticksIn(6);
/** In tiles. */
const LURING_RANGE = 14;
const SPURNED = 'bribe';

const choice = (text: string, effect: ParleyEffect): Choice => ({ text, styles: {}, answer: null, effect });

/** Fighting is first and has no effect, so that it is what a player in a hurry gets. */
function choicesFor(game: Game, foe: Actor): Choice[] {
  const offer = (does: 'reason' | 'bribe' | 'withdraw', text = labelOf(game, does, foe)): Choice =>
    choice(text, { foe: foe.id, does });
  // With a snare laid, picking the fight is how it is sprung.
  const way = game.state.snares.some((snare) => apart(snare, foe) < LURING_RANGE) ? 'trap' : 'fight';
  const choices: Choice[] = [
    { text: labelOf(game, 'fight', foe), styles: game.pack.ways.styles[way], answer: null },
  ];
  if (isPerson(game, foe)) {
    choices.push(offer('reason'));
    if (!foe.wits?.heard.includes(SPURNED))
      choices.push(offer('bribe', labelOf(game, 'bribe', foe, inCoins(priceOf(game, foe)))));
  } else if (canBeFed(game, foe)) {
    choices.push(offer('bribe', labelOf(game, 'feed', foe)));
  }
  if (foe.role === 'cast' && !foe.hostile) choices.push(offer('withdraw'));
  return choices;
}

function putChoices(
  game: Game,
  foe: Actor,
  speaker: string | null,
  text: string,
  choices = choicesFor(game, foe),
): void {
  game.state.speech.push({ speaker, text, mood: 'calm', choices });
}

/** What a foe wants, as someone of their sort would say it. */
function tellOf(game: Game, foe: Actor): string {
  const { tells, declares = tells, pleads = declares } = game.pack.ways.natures[natureOf(game, foe)];
  if (isTurncoat(game, foe)) return lineAbout(game, foe, pleads);
  return lineAbout(game, foe, speaksAsVillain(game, foe) ? declares : tells);
}

/** A line that any argument is an answer to. */
function invitationOf(game: Game, foe: Actor): string {
  if (partOf(game, foe)?.listens) return wayLine(game, foe, 'listens');
  const { asks } = game.pack.ways.natures[natureOf(game, foe)];
  return asks ? lineAbout(game, foe, asks) : tellOf(game, foe);
}

/** The clock stops, and the hero chooses how to deal with a foe. */
export function openParley(game: Game, foe: Actor): void {
  const hails = hailsOf(game, foe);
  face(foe, heroOf(game));
  for (const each of bandOf(game, foe)) alert(each);
  if (!isPerson(game, foe)) putChoices(game, foe, null, wayLine(game, foe, 'beast'));
  else putChoices(game, foe, foe.id, hails ? lineAbout(game, foe, hails) : tellOf(game, foe));
}

function offerArguments(game: Game, foe: Actor, text: string): void {
  const random = randomFor(game, 'arguments', foe.id);
  const spoken = random.shuffled(argumentsFor(game, foe)).map((argument) => {
    const line = random.pick(wordingsOf(game, argument));
    return choice(word(line, subjectsOfArgument(game, foe, argument)), {
      foe: foe.id,
      does: 'argue',
      argument: argument.ground,
    });
  });
  const back = choice(labelOf(game, 'reconsider', foe), { foe: foe.id, does: 'reconsider' });
  putChoices(game, foe, foe.id, text, [...spoken, back]);
}

function giveIn(game: Game, foe: Actor, verb: 'persuade' | 'bribe', events: GameEvent[]): void {
  if (foe.role === 'enemy') sendOff(game, bandOf(game, foe), verb, events);
  else settleWith(game, foe, verb, events);
}

/** A wrong argument ends the talking, and the foe fights the harder for it. */
function enrage(game: Game, foe: Actor, argument: Argument, events: GameEvent[]): void {
  const wits = witsOf(foe);
  if (!wits.isEnraged) wits.might *= game.pack.ways.might.enraged;
  wits.isEnraged = true;
  wits.swayed = 0;
  say(game, foe.id, wayLine(game, foe, isSlander(argument) ? 'slandered' : 'unmoved'), 'angry');
  events.push({ type: 'emote', actor: foe.id, emote: 'anger' });
}

function argue(game: Game, foe: Actor, ground: Ground, events: GameEvent[]): void {
  const argument = argumentsFor(game, foe).find((each) => each.ground === ground) as Argument;
  const weight = isSlander(argument) ? 0 : weightOf(game, foe, argument);
  const wits = witsOf(foe);
  wits.heard.push(ground);
  wits.swayed += weight;
  if (weight === 0) {
    enrage(game, foe, argument, events);
  } else if (resolveOf(game, foe) <= 0) {
    say(game, foe.id, lineAbout(game, foe, game.pack.ways.arguments[ground].yields), 'sad');
    giveIn(game, foe, 'persuade', events);
  } else if (argumentsFor(game, foe).length > 0) {
    offerArguments(game, foe, wayLine(game, foe, 'wavers'));
  } else {
    putChoices(game, foe, foe.id, wayLine(game, foe, 'wavers'));
  }
}

function bribe(game: Game, foe: Actor, events: GameEvent[]): void {
  const price = priceOf(game, foe);
  if (!isPerson(game, foe)) {
    feed(game, foe, events);
  } else if (!canBeBought(game, foe)) {
    witsOf(foe).heard.push(SPURNED);
    putChoices(game, foe, foe.id, wayLine(game, foe, 'unbought'));
  } else if (game.state.coins < price) {
    putChoices(game, foe, foe.id, wayLine(game, foe, 'tooLittle', inCoins(price)));
  } else {
    game.state.coins -= price;
    if (foe.role === 'enemy') events.push(bark(game, foe, 'bought'));
    giveIn(game, foe, 'bribe', events);
  }
}

function withdraw(game: Game, foe: Actor, events: GameEvent[]): void {
  abandonScene(game);
  Object.assign(witsOf(foe), { suspicion: 0, truceUntil: game.state.tick + TRUCE });
  if (isPerson(game, foe)) events.push(bark(game, foe, 'withdrawn'));
}

export function answerParley(game: Game, effect: ParleyEffect, events: GameEvent[]): void {
  const foe = findActor(game, effect.foe);
  if (!foe) return;
  if (effect.does === 'argue') argue(game, foe, effect.argument, events);
  else if (effect.does === 'bribe') bribe(game, foe, events);
  else if (effect.does === 'withdraw') withdraw(game, foe, events);
  else if (effect.does === 'reconsider') putChoices(game, foe, foe.id, tellOf(game, foe));
  else if (argumentsFor(game, foe).length > 0) offerArguments(game, foe, invitationOf(game, foe));
  else putChoices(game, foe, null, wayLine(game, foe, 'nothingToSay'));
}
