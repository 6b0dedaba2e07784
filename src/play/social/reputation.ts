import { meaningOf } from '../../society/content.ts';
import { type Account, opinionOf } from '../../society/questions.ts';
import { apart, face } from '../actors.ts';
import { isFree, isUnseen } from '../condition.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf } from '../game.ts';
import { say } from '../lines.ts';
import type { Actor } from '../state.ts';
import { lineFor, type Occasion, tellHero } from './hearsay.ts';
import { blames } from './judgement.ts';
import { knowledgeOf } from './knowledge.ts';
import { societyOf } from './society.ts';

/** Deeds that weigh less than this are not worth bringing up. */
const WORTH_A_WORD = 3;
/** The fall of a foe counts for less than the rescue that came of it. */
const MOST_FOR_A_BLOW = 5;
const HAILING_RANGE = 5;
/** Once this many people have spelled a deed out to the hero, the rest only allude to it. */
const MOST_RETELLINGS = 3;

const hasRaised = ({ state }: Game, speaker: string, event: number): boolean =>
  state.broached.includes(`${speaker} ${event}`);

/** Those whom a quest was for or about have had their say in it, and one may have paid for the deed. */
const wasPartyTo = ({ state }: Game, speaker: string, event: number): boolean =>
  state.quests.some(
    ({ giver, other, entries }) => [giver, other].includes(speaker) && entries.includes(event),
  );

/** The weightiest deed of the hero's that someone has heard of and has not yet brought up. */
function unspokenBy(game: Game, speaker: string): { account: Account; isBlame: boolean } | undefined {
  const { story, pack } = game;
  const society = societyOf(game);
  return opinionOf(society, pack.society, speaker, story.hero)
    .accounts.filter(({ source, doer }) => source === 'told' && doer === story.hero)
    .filter(({ event }) => !hasRaised(game, speaker, event) && !wasPartyTo(game, speaker, event))
    .map((account) => {
      const entry = society.chronicle[account.event - 1];
      const { harm, kindness } = meaningOf(pack.society, entry.verb);
      const isBlame = blames(game, speaker, entry);
      return {
        account,
        isBlame,
        weight: isBlame ? harm : Math.max(Math.min(harm, MOST_FOR_A_BLOW), kindness),
      };
    })
    .filter(({ weight }) => weight >= WORTH_A_WORD)
    .sort((one, other) => other.weight - one.weight)
    .at(0);
}

export const hasReproach = (game: Game, speaker: string): boolean =>
  unspokenBy(game, speaker)?.isBlame === true;

/** Nobody greets the hero twice, or recites what the hero has by heart. */
function reproachFor(game: Game, speaker: string, event: number): Occasion {
  const { people, chronicle } = societyOf(game);
  const raisers = people.filter(({ id }) => hasRaised(game, id, event));
  if (raisers.length >= MOST_RETELLINGS) return 'staleReproach';
  const hasBegun = chronicle.some(
    (entry) => hasRaised(game, speaker, entry.id) && blames(game, speaker, entry),
  );
  return hasBegun ? 'furtherReproach' : 'reproach';
}

/** Someone says what they have heard of the hero. It says whether they had heard anything new. */
export function speakOfHero(game: Game, { id }: Actor): boolean {
  const unspoken = unspokenBy(game, id);
  if (!unspoken) return false;
  const { account, isBlame } = unspoken;
  const occasion = isBlame ? reproachFor(game, id, account.event) : 'praise';
  game.state.broached.push(`${id} ${account.event}`);
  say(game, id, lineFor(game, occasion, id, account), isBlame ? 'angry' : 'glad');
  // The hero may be hearing of it for the first time, by being blamed for it.
  if (!knowledgeOf(game).has(account.event)) tellHero(game, id, account);
  return true;
}

/** Someone who has heard of the hero calls out as they pass, once. */
export function greetByReputation(game: Game, events: GameEvent[]): void {
  const { actors, broached, scene } = game.state;
  if (scene) return;
  const hero = heroOf(game);
  for (const actor of actors) {
    if (actor.role !== 'local' || actor.reaction || apart(actor, hero) > HAILING_RANGE) continue;
    const unspoken =
      isFree(game, actor.id) && !isUnseen(game, actor.id) ? unspokenBy(game, actor.id) : undefined;
    if (!unspoken || broached.includes(actor.id)) continue;
    broached.push(actor.id);
    face(actor, hero);
    events.push({
      type: 'bark',
      actor: actor.id,
      text: lineFor(game, unspoken.isBlame ? 'jeer' : 'cheer', actor.id),
    });
    return;
  }
}
