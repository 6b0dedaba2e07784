import { type Opinion, opinionOf } from '../../society/questions.ts';
import type { Kinship } from '../../society/society.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import { findActor, type Game } from '../game.ts';
import { type Known, knowledgeOf, knownEntries } from './knowledge.ts';
import { annalsOf, realmIn, societyOf } from './society.ts';

/** Who the player thinks did a thing, and to whom. A foiled attempt is the attacker's doing. */
export function sidesIn(game: Game, { entry, doer }: Known): { by: string | null; to: string | null } {
  const other = realmIn(game).targetOf(entry) ?? null;
  return entry.foils ? { by: other, to: doer } : { by: doer, to: other };
}

export function hasSpokenWith(game: Game, person: string): boolean {
  const { state, story } = game;
  return (
    (findActor(game, person)?.chats ?? 0) > 0 ||
    state.quests.some(({ giver, raisedAt }) => giver === person && raisedAt !== null) ||
    state.broached.some((key) => key.startsWith(`${person} `)) ||
    annalsOf(state).some(({ args }) => args.includes(story.hero) && args.includes(person))
  );
}

/** The hero, and everyone whom the hero has met or heard of. */
export function acquaintances(game: Game): string[] {
  const named = new Set(
    knownEntries(game).flatMap((known) => [...Object.values(sidesIn(game, known)), known.teller]),
  );
  return societyOf(game)
    .people.map(({ id }) => id)
    .filter((id) => id === game.story.hero || named.has(id) || hasSpokenWith(game, id));
}

/** Those whom the player has heard were killed, and not that they came back. */
export function knownDead(game: Game): Set<string> {
  const dead = new Set<string>();
  for (const { entry } of knownEntries(game)) {
    if (entry.verb === 'kill') dead.add(entry.args[1]);
    if (entry.verb === 'revive') dead.delete(entry.args[1]);
  }
  return dead;
}

/** Blood is learned by talking to either of the two. A wedding in the chronicle has to be heard of. */
export function knownKin(game: Game, person: string): { other: string; kin: Kinship }[] {
  const people = acquaintances(game);
  const weddingWith = (other: string): ChronicleEntry | undefined =>
    game.state.chronicle.findLast(
      ({ verb, args }) => verb === 'marry' && args.includes(person) && args.includes(other),
    );
  return realmIn(game)
    .person(person)
    .ties.flatMap(({ other, kin }) => {
      if (!kin || !people.includes(other)) return [];
      const wedding = kin === 'spouse' ? weddingWith(other) : undefined;
      const isKnown = wedding
        ? knowledgeOf(game).has(wedding.id)
        : hasSpokenWith(game, person) || hasSpokenWith(game, other);
      return isKnown ? [{ other, kin }] : [];
    });
}

/** What someone thinks of the hero, once the two have spoken. It holds only events that the player knows of. */
export function knownOpinion(game: Game, person: string): Opinion | null {
  const { hero } = game.story;
  if (person === hero || !hasSpokenWith(game, person) || knownDead(game).has(person)) return null;
  const opinion = opinionOf(societyOf(game), game.pack.society, person, hero);
  const accounts = opinion.accounts.filter(
    ({ event, doer }) => doer === hero && knowledgeOf(game).has(event),
  );
  return { ...opinion, accounts };
}
