import { leastBy } from '../../core/maths.ts';
import { contradictionsIn, solve } from '../../mystery/solver.ts';
import { TICKS_PER_DAY } from '../../story/clock.ts';
import type { Spot } from '../../world/world.ts';
import { apart } from '../actors.ts';
import { canAccuse } from '../cases/accusing.ts';
import { foundIn } from '../cases/inquiry.ts';
import { canConfront } from '../cases/interview.ts';
import { type Lead, leadsIn } from '../cases/leads.ts';
import { canOffer, hostsOfCases } from '../cases/offers.ts';
import type { Inquiry } from '../cases/state.ts';
import type { Command } from '../command.ts';
import { isUnseen } from '../condition.ts';
import { castMember, type Game, heroOf } from '../game.ts';
import { interactionInReach } from '../interaction.ts';
import { destinations } from '../objectives.ts';
import { pieceActions } from '../setpieces/running.ts';
import type { Choice } from '../state.ts';
import { Body, type Bot } from './body.ts';

/** With this few steps left, the story could end at any moment. */
const LAST_STEPS = 4;
/** A case may never come, and the story must still end. */
const LONGEST_WAIT = 4 * TICKS_PER_DAY;

/** In tiles. */
const ARRIVED = 1.3;

const isWanted = ({ effect }: Choice): boolean =>
  effect !== undefined && 'witness' in effect && ['accept', 'evening', 'others'].includes(effect.does);

/** It reasons from the clues that it has found, and never looks at the truth. */
function conclude({ pack }: Game, inquiry: Inquiry): Command {
  const { answer, steps } = solve(pack.mystery, inquiry.file, foundIn(inquiry));
  const trail = steps.find(({ kind }) => kind === 'trail');
  return answer && trail ? { sleuth: { does: 'accuse', ...answer, evidence: trail.clues[0] } } : {};
}

/**
 * The button does one thing at a time, so a trace, a chest or a scene that is in the way is dealt with first.
 * A set piece is walked past.
 */
function reach(game: Game, body: Body, spot: Spot): Command {
  const action = apart(heroOf(game), spot) < ARRIVED ? interactionInReach(game) : null;
  const { talk, look } = game.pack.staging.prompts;
  const clearsTheWay = action && (action.step !== null || ![talk, look].includes(action.label));
  const isAtPiece = action && pieceActions(game).some(({ label }) => label === action.label);
  return clearsTheWay && !isAtPiece ? { interact: true } : body.use(game, spot);
}

function follow(game: Game, body: Body, inquiry: Inquiry, { does, clue, spot }: Lead): Command {
  if (does === 'question' || does === 'search') return reach(game, body, spot);
  const lie = contradictionsIn(inquiry.file, foundIn(inquiry)).find(
    ({ account }) => account.source === clue.source,
  );
  if (lie && canConfront(game, inquiry, clue.source))
    return { sleuth: { does: 'confront', person: clue.source, evidence: lie.evidence.id } };
  return body.walkTo(game, spot);
}

/** Takes every case, and solves it by walking and asking. Between cases it follows the story. */
export function detective(): Bot {
  const body = new Body();
  let pursued: number | undefined;
  let waited = 0;
  const investigate = (game: Game, inquiry: Inquiry): Command => {
    const leads = leadsIn(game, inquiry);
    const lead =
      leads.find(({ clue }) => clue.id === pursued) ??
      leastBy(leads, ({ spot }) => apart(heroOf(game), spot));
    pursued = lead?.clue.id;
    if (lead) return follow(game, body, inquiry, lead);
    return canAccuse(game, inquiry)
      ? conclude(game, inquiry)
      : body.walkTo(game, castMember(game, inquiry.file.victim));
  };
  const seekCase = (game: Game): Command | undefined => {
    const { casework, plot } = game.state;
    const { offer, dossier } = casework;
    const isUrgent = destinations(game).some(({ secondsLeft }) => secondsLeft !== null);
    if (isUrgent) return undefined;
    if (offer !== null && canOffer(game, offer) && !isUnseen(game, offer))
      return reach(game, body, castMember(game, offer));
    // It will not see the story out before it has had a case.
    if (plot.steps.length > LAST_STEPS || dossier.closed.some(({ outcome }) => outcome === 'solved'))
      return undefined;
    if (waited++ > LONGEST_WAIT) return undefined;
    if (offer !== null) return canOffer(game, offer) ? {} : undefined;
    const host = hostsOfCases(game).at(0);
    return host && body.walkTo(game, host.residents[0].post);
  };
  return (game) => {
    const { speech, casework } = game.state;
    const reply = speech[0]?.choices?.findIndex(isWanted) ?? -1;
    if (reply >= 0) return { reply };
    return (
      body.reflex(game) ??
      (casework.inquiry ? investigate(game, casework.inquiry) : seekCase(game)) ??
      body.pursue(game, destinations(game)[0])
    );
  };
}
