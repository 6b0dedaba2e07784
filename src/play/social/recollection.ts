import { type Tone, toneOf } from '../../society/content.ts';
import { findActor, type Game } from '../game.ts';
import { acquaintances, knownDead, sidesIn } from './acquaintance.ts';
import { canBeAsked } from './asking.ts';
import { isRight, type Known, knowledgeOf, knownEntries } from './knowledge.ts';
import { groundsOf } from './reasons.ts';
import { recalled } from './voice.ts';

const MOST_LEADS = 3;

/** An event with nothing in it but what the player has learned, so that no page can let more slip. */
export interface Recollection extends Pick<Known, 'source' | 'teller'> {
  event: number;
  tick: number;
  /** As it reads after "because": `Odo stole the lamp from you`. */
  clause: string;
  by: string | null;
  to: string | null;
  tone: Tone;
  /** The reasons for it that the player knows of. */
  causes: number[];
  /** What they know to have made it possible, and no more. */
  means: number[];
  /** Who could say more about why, the supposed doer first, or settle a denial. */
  leads: string[];
  /** Whether the supposed doer was asked, and denied it, as the guilty may too. Proof puts an end to it. */
  isDenied: boolean;
  /** Whom they blamed instead. */
  counterclaim: string | null;
}

/** Everything that the player knows, the oldest first. */
export function recollections(game: Game): Recollection[] {
  const knowledge = knowledgeOf(game);
  const dead = knownDead(game);
  const living = acquaintances(game).filter((person) => !dead.has(person) && findActor(game, person));
  return knownEntries(game).map((known) => {
    const { entry, doer, source, teller, denial } = known;
    const leads = living
      .filter((person) => canBeAsked(game, person, known))
      .sort((one, other) => Number(other === doer) - Number(one === doer));
    const { reasons, means } = groundsOf(game, entry);
    // A motive would point to the true doer.
    const isTold = (cause: number): boolean => isRight(known) && !denial && knowledge.has(cause);
    return {
      event: entry.id,
      tick: entry.tick,
      clause: recalled(game, { event: entry.id, doer }).phrase,
      ...sidesIn(game, known),
      tone: toneOf(game.pack.society, entry),
      source,
      teller,
      causes: reasons.filter(isTold),
      means: means.filter(isTold),
      leads: leads.slice(0, MOST_LEADS),
      isDenied: denial !== undefined,
      counterclaim: denial?.blames ?? null,
    };
  });
}
