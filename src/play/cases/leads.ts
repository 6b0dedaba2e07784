import { leastBy } from '../../core/maths.ts';
import { type Clue, cluesOf, isSpoken } from '../../mystery/case.ts';
import { rowOf } from '../../society/content.ts';
import { type Subjects, word } from '../../story/wording.ts';
import type { Spot } from '../../world/world.ts';
import type { Action } from '../action.ts';
import { apart, spotOf } from '../actors.ts';
import { isUnseen } from '../condition.ts';
import { castMember, type Game, heroOf } from '../game.ts';
import type { Objective } from '../objectives.ts';
import { waypointTo } from '../routes.ts';
import { subjectIn } from '../social/voice.ts';
import type { Actor } from '../state.ts';
import { hauntsIn, settlementOf } from './circle.ts';
import { learnClue, spotOfHaunt, unfoundIn, voiceIn } from './inquiry.ts';
import type { Inquiry } from './state.ts';

/** A case's objective goes by a number that no step and no quest has. */
export const STEP_OF_CASE = -1_000_000;

/** A way to a clue that has not been found. */
export interface Lead {
  does: 'question' | 'search' | 'watch' | 'confront';
  clue: Clue;
  spot: Spot;
}

function leadTo(game: Game, inquiry: Inquiry, clue: Clue): Lead {
  if (isSpoken(clue))
    return {
      does: clue.kind === 'reply' ? 'confront' : 'question',
      clue,
      spot: castMember(game, clue.source),
    };
  return {
    does: clue.kind === 'display' ? 'watch' : 'search',
    clue,
    spot: spotOfHaunt(game, inquiry, clue.source),
  };
}

/** One pair meets at a time, since someone may be in two. */
export const nextDisplay = (inquiry: Inquiry): Clue | undefined =>
  inquiry.file.clues.find(({ kind, id }) => kind === 'display' && !inquiry.found.includes(id));

export const leadsIn = (game: Game, inquiry: Inquiry): Lead[] =>
  unfoundIn(inquiry)
    .filter((clue) => clue.kind !== 'display' || clue === nextDisplay(inquiry))
    .map((clue) => leadTo(game, inquiry, clue));

/** The victim and the scene come first, and then whatever is nearest. Only a gentle case points out a liar. */
function nextLead(game: Game, inquiry: Inquiry): Lead | undefined {
  const { victim, difficulty } = inquiry.file;
  const leads = leadsIn(game, inquiry).filter(({ does }) => does !== 'confront' || difficulty === 'gentle');
  const hero = heroOf(game);
  const first =
    leads.find(({ clue }) => clue.source === victim) ?? leads.find(({ clue }) => clue.kind === 'trail');
  return first ?? leastBy(leads, ({ spot }) => apart(hero, spot));
}

export function leadInWords(game: Game, inquiry: Inquiry, { does, clue }: Lead): string {
  const voice = voiceIn(game, inquiry);
  const [who, other] = (clue.kind === 'display' ? clue.mentions : isSpoken(clue) ? [clue.source] : []).map(
    (id) => voice.person(id),
  );
  const subjects: Subjects = { who, other, ...(!isSpoken(clue) && voice.haunt(clue.source)) };
  return word(game.pack.mystery.words.leads[does][0], subjects);
}

/** What the case is waiting for, in the shape of the story's objectives. */
export function caseObjectives(game: Game): Objective[] {
  const { inquiry, offer, series } = game.state.casework;
  const { leads } = game.pack.mystery.words;
  const objective = (text: string, at: Spot): Objective[] => [
    {
      step: STEP_OF_CASE,
      text,
      spot: spotOf(at),
      waypoint: spotOf(waypointTo(game, heroOf(game), at)),
      secondsLeft: null,
      refusable: false,
    },
  ];
  if (!inquiry)
    return series && offer
      ? objective(word(leads.call[0], { who: subjectIn(game, offer) }), castMember(game, offer))
      : [];
  const lead = nextLead(game, inquiry);
  return lead
    ? objective(leadInWords(game, inquiry, lead), lead.spot)
    : objective(leads.accuse[0], castMember(game, inquiry.file.victim));
}

/** The haunts of the case in hand. */
export function hauntsOfCase(game: Game): { name: string; spot: Spot }[] {
  const { inquiry } = game.state.casework;
  const haunts = inquiry ? hauntsIn(game, settlementOf(game, inquiry.file.victim)) : [];
  return [...haunts].map(([tag, spot]) => ({ name: rowOf(game.pack.mystery.haunts, tag).name, spot }));
}

/** The traces that are waiting to be found. */
export function traces(game: Game): Lead[] {
  const { inquiry } = game.state.casework;
  if (!inquiry) return [];
  // It is asked on every frame, and so leaves out the replies, each of which means weighing every account.
  const physical = cluesOf(inquiry.file.clues, 'trail', 'undisturbed', 'proof');
  return unfoundIn(inquiry, physical).map((clue) => leadTo(game, inquiry, clue));
}

export function searchActions(game: Game): Action[] {
  const { inquiry } = game.state.casework;
  if (!inquiry) return [];
  return traces(game).map(({ clue, spot }) => ({
    label: game.pack.mystery.words.leads.look[0],
    spot,
    begin: (events) => learnClue(game, inquiry, clue, events),
  }));
}

/** The victim who has a case to tell of, if they can be seen. */
export function clientsAbout(game: Game): Actor[] {
  const { offer, series } = game.state.casework;
  return offer === null || series || isUnseen(game, offer) ? [] : [castMember(game, offer)];
}
