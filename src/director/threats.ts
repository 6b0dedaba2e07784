import { argumentsOf, type Facts, type Literal } from '../story/facts.ts';
import { type Deed, placeOf } from '../story/story.ts';
import type { Director } from './director.ts';
import { NOW, trace } from './links.ts';
import { gist, type Situation } from './plot.ts';
import { Moment } from './rulebook.ts';

/** A deed and what it sets off: whoever is killed lets fall all that they hold. */
export function withSequels(facts: Facts, deed: Deed): Deed[] {
  if (deed.verb !== 'kill') return [deed];
  const held = argumentsOf(facts, 'has').filter(([holder]) => holder === deed.args[1]);
  return [deed, ...held.map((holding) => ({ verb: 'drop', args: [...holding, placeOf(deed)] }))];
}

/** A deed that would break an open link, and the first step or aim that would suffer. */
export interface Menace {
  deed: Deed;
  literal: Literal;
  to: number;
}

function deedsAgainst({ fact, holds }: Literal, hero: string, place: string): Deed[] {
  const [predicate, first, second] = fact.split(' ');
  const deed = (verb: string, ...names: string[]): Deed => ({ verb, args: [hero, ...names, place] });
  if (!holds) return predicate === 'dead' ? [deed('kill', first)] : [];
  if (predicate === 'has')
    return first === hero ? [deed('smash', second), deed('drop', second)] : [deed('steal', first, second)];
  if (predicate === 'confined') return [deed('rescue', first)];
  return predicate === 'lies' ? [{ verb: 'take', args: [hero, first, second] }] : [];
}

/** What the hero could do now, at a place, to break an open link. */
export function menacesIn(director: Director, situation: Situation, place: string): Menace[] {
  const rulebook = director.rulebookFor(situation);
  const now = Moment.of(situation.facts);
  const menaces = new Map<string, Menace>();
  for (const { from, to, literal } of trace(rulebook, now.facts, situation.plot).links) {
    if (from !== NOW) continue;
    for (const deed of deedsAgainst(literal, director.story.hero, place)) {
      if (!menaces.has(gist(deed)) && rulebook.allows(deed, now))
        menaces.set(gist(deed), { deed, literal, to });
    }
  }
  return [...menaces.values()];
}
