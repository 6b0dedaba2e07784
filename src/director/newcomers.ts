import { Random } from '../core/random.ts';
import { type Fact, fact, type Literal, predicateOf, withChanges } from '../story/facts.ts';
import { completeLook, type Look } from '../story/look.ts';
import type { Character } from '../story/story.ts';
import type { Director } from './director.ts';
import { gist, type Plot, type PlotStep } from './plot.ts';
import type { Wreck } from './rework.ts';
import type { Casting } from './rules.ts';

/** Someone whom a repair brings into the story. */
export interface Newcomer {
  character: Character;
  casting: Casting;
}

/** For when every name has been used. */
const NAMESAKES = ['the Younger', 'the Lesser', 'the Third'];

function cast(
  director: Director,
  plot: Plot,
  id: string,
  casting: Casting,
  like: Partial<Look> = {},
): Character {
  const known = plot.cast.find((character) => character.id === id);
  if (known) return known;
  const random = new Random(director.story.title, 'newcomer', id);
  const people = random.shuffled(casting.people);
  const { remembered = [] } = director.story;
  const isTaken = (name: string): boolean =>
    plot.cast.some((character) => character.phrase === name) ||
    remembered.includes(name.replace(/^the /, ''));
  const namesakes = NAMESAKES.flatMap((epithet) =>
    people.map((person) => ({ ...person, name: `${person.name} ${epithet}` })),
  );
  const { name, pronouns, look } =
    [...people, ...namesakes].find((person) => !isTaken(person.name)) ?? people[0];
  return {
    id,
    name: name.replace(/^the /, ''),
    phrase: name,
    pronouns,
    look: completeLook({ ...like, ...look }, pronouns, random),
  };
}

const joined = (plot: Plot, character: Character): Character[] =>
  plot.cast.some(({ id }) => id === character.id) ? plot.cast : [...plot.cast, character];

/** The wreck with an extra in its cast. */
export function callIn(
  director: Director,
  wreck: Wreck,
  extra: string,
): { wreck: Wreck; newcomer: Newcomer } {
  const casting = director.rules.extras[extra];
  const character = cast(director, wreck.plot, `extra#${extra}`, casting);
  const plot = { ...wreck.plot, cast: joined(wreck.plot, character), called: [...wreck.plot.called, extra] };
  return { wreck: { ...wreck, plot }, newcomer: { character, casting } };
}

function understudyOf(director: Director, { plot, facts }: Wreck, role: Character): Newcomer {
  const { understudies } = director.rules;
  const isFoe = plot.foes.includes(role.id);
  const casting = isFoe ? understudies[role.look.body === 'human' ? 'foe' : 'beast'] : understudies.friend;
  const named = director.story.understudies.find((each) => each.role === role.id)?.character;
  if (named && named.id !== director.story.hero && !facts[fact('dead', named.id)])
    return { character: named, casting };
  const { body, colour, accent, skin, hair, hat, weapon } = role.look;
  const like = casting.resembles ? { body, colour, accent, skin, hair, hat, weapon } : {};
  return { character: cast(director, plot, `understudy#${role.id}`, casting, like), casting };
}

export interface Recasting {
  wreck: Wreck;
  newcomer: Newcomer;
  /** What the understudy takes on: the role's secrets, bonds and weaknesses. */
  inherited: Literal[];
}

/** The wreck with a dead character's part given to an understudy. An understudy has none of their own. */
export function recast(director: Director, wreck: Wreck, id: string): Recasting | undefined {
  const { plot, facts } = wreck;
  const { personal, irreplaceable } = director.rules;
  const role = plot.cast.find((character) => character.id === id);
  const isOriginal = director.story.cast.some((character) => character.id === id);
  if (!role || !isOriginal || plot.recast.includes(id)) return undefined;
  const newcomer = understudyOf(director, wreck, role);
  const heir = newcomer.character.id;

  const swapped = (name: string): string => (name === id ? heir : name);
  const inFact = (each: Fact): Fact => fact(predicateOf(each), ...each.split(' ').slice(1).map(swapped));
  const inAll = (literals: Literal[]): Literal[] =>
    literals.map((literal) => ({ ...literal, fact: inFact(literal.fact) }));
  const inStep = (step: PlotStep): PlotStep => {
    if (irreplaceable.includes(step.verb)) return step;
    // The author's lines were written for someone else.
    const lines = step.args.includes(id) ? [] : step.lines.filter(({ speaker }) => speaker !== id);
    return {
      ...step,
      args: step.args.map(swapped),
      needs: inAll(step.needs),
      goals: step.goals.map(inAll),
      lines,
    };
  };
  const bequests = Object.keys(facts).filter(
    (each) => !personal.includes(predicateOf(each)) && inFact(each) !== each,
  );
  const inherited = [
    ...bequests.map((each) => ({ fact: inFact(each), holds: true })),
    // Or the help of the dead would still be needed.
    ...bequests.filter(director.isStatic).map((each) => ({ fact: each, holds: false })),
  ];
  const recastPlot: Plot = {
    ...plot,
    cast: joined(plot, newcomer.character),
    foes: plot.foes.includes(id) ? [...plot.foes, heir] : plot.foes,
    steps: plot.steps.map(inStep),
    outcomes: plot.outcomes.map(inAll),
    recast: [...plot.recast, id],
    // To kill the understudy is the same trick again.
    answered: [...plot.answered, gist({ verb: 'kill', args: [director.story.hero, heir, ''] })],
  };
  return {
    wreck: { ...wreck, plot: recastPlot, facts: withChanges(facts, inherited) },
    newcomer,
    inherited,
  };
}
