import type { ClueOf } from '../../mystery/case.ts';
import type { Emote } from '../../story/behaviours.ts';
import type { Spot } from '../../world/world.ts';
import { apart, face } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { inSight } from '../footing.ts';
import { castMember, type Game, heroOf } from '../game.ts';
import { isSpare } from '../quests/claims.ts';
import { spotBeside } from '../routes.ts';
import { handBack, hasReachedErrand, sendOnErrand } from '../routine/errands.ts';
import { localIndexOf } from '../routine/routine.ts';
import { ticksIn } from '../state.ts';
import { conditionOf, heroHasControl } from '../surroundings.ts';
import { abandon, accuse } from './accusing.ts';
import { settlementOf } from './circle.ts';
import { takeHint } from './hints.ts';
import { learnClue, spotOfHaunt } from './inquiry.ts';
import { confront } from './interview.ts';
import { nextDisplay } from './leads.ts';
import { awaitNextCase } from './manor.ts';
import { considerOffer, keepOfferOpen, takeBackOffer } from './offers.ts';
import { type CaseCommand, type Inquiry, LONGEST_NOTES, peopleInCase } from './state.ts';

const TICKS_BETWEEN_LOOKS = ticksIn(0.5);
const TICKS_BETWEEN_CHECKS = ticksIn(3);
const TICKS_BETWEEN_OFFERS = ticksIn(20);
/** In tiles. */
const WATCHING_RANGE = 4.5;

/** Where someone must be for the case's sake, if their routine will not do: nobody goes to bed or goes home. */
function postOf(game: Game, inquiry: Inquiry, id: string): Spot | undefined {
  const display = nextDisplay(inquiry);
  if (display?.mentions.includes(id)) {
    const spot = spotOfHaunt(game, inquiry, display.source);
    return id === display.mentions[0] ? spot : spotBeside(game, spot, spot);
  }
  const settlement = settlementOf(game, inquiry.file.victim);
  const { chore } = castMember(game, id).routine ?? {};
  const own = settlement.residents.find(({ local }) => local === localIndexOf({ id }));
  if (own) return chore && game.pack.routines.activities[chore.activity].indoors ? own.post : undefined;
  const posts = settlement.residents.map(({ post }) => post);
  const callers = peopleInCase(inquiry).filter((other) => settlementOf(game, other) !== settlement);
  const onStage = game.state.actors.filter(({ stage }) => stage !== null).map(({ home }) => home);
  for (const index of callers.slice(0, callers.indexOf(id) + 1).keys())
    posts.push(spotBeside(game, posts[index], posts[index], [...posts, ...onStage]));
  return posts.at(-1);
}

function keepPartiesAbout(game: Game, inquiry: Inquiry): void {
  for (const id of peopleInCase(inquiry)) {
    const post = postOf(game, inquiry, id);
    if (post) sendOnErrand(game, castMember(game, id), post);
    else handBack(castMember(game, id));
  }
}

function emoteOf({ axis, band }: ClueOf<'display'>): Emote | undefined {
  if (band === 0) return undefined;
  return band < 0 ? 'anger' : axis === 'trust' ? 'sparkle' : 'love';
}

function watchMeeting(game: Game, inquiry: Inquiry, events: GameEvent[]): void {
  const display = nextDisplay(inquiry) as ClueOf<'display'> | undefined;
  if (!display) return;
  const [one, other] = display.mentions.map((id) => castMember(game, id));
  const hero = heroOf(game);
  if (!hasReachedErrand(one) || !hasReachedErrand(other)) return;
  face(one, other);
  face(other, one);
  if (apart(hero, one) > WATCHING_RANGE || !inSight(game, hero, one)) return;
  const emote = emoteOf(display);
  if (emote) events.push({ type: 'emote', actor: one.id, emote });
  learnClue(game, inquiry, display, events);
}

const isOvertaken = (game: Game, inquiry: Inquiry): boolean =>
  peopleInCase(inquiry).some((id) => !isSpare(game, id)) ||
  conditionOf(game, settlementOf(game, inquiry.file.victim).region) === 'ruined';

/** One tick of the hero's cases. */
export function runCases(game: Game, events: GameEvent[]): void {
  const { casework, tick, scene } = game.state;
  const { inquiry, offer, series } = casework;
  if (!series && offer !== null && tick % TICKS_BETWEEN_CHECKS === 0) keepOfferOpen(game, offer);
  if (series && !inquiry && offer === null) awaitNextCase(game);
  const isTimeToAsk = tick % TICKS_BETWEEN_OFFERS === 0 || events.some(({ type }) => type === 'entered');
  if (!series && isTimeToAsk) considerOffer(game);
  if (!inquiry || tick % TICKS_BETWEEN_LOOKS !== 0 || scene || !heroHasControl(game)) return;
  if (isOvertaken(game, inquiry)) {
    abandon(game, inquiry, events);
    if (!series) takeBackOffer(game);
    return;
  }
  keepPartiesAbout(game, inquiry);
  watchMeeting(game, inquiry, events);
}

/** Carries out a command from the case board. One that cannot be done does nothing. */
export function sleuth(game: Game, command: CaseCommand): GameEvent[] {
  const { inquiry } = game.state.casework;
  const events: GameEvent[] = [];
  if (!inquiry) return events;
  if (command.does === 'note') inquiry.notes = command.text.slice(0, LONGEST_NOTES);
  if (command.does === 'hint') takeHint(game, inquiry);
  if (command.does === 'strike')
    inquiry.struck = inquiry.file.suspects.filter(
      (id) => inquiry.struck.includes(id) !== (id === command.person),
    );
  if (!heroHasControl(game) || game.state.scene) return events;
  if (command.does === 'confront') confront(game, inquiry, command.person, command.evidence, events);
  if (command.does === 'accuse') accuse(game, inquiry, command, events);
  return events;
}
