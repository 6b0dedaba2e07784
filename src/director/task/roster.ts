import { changingPredicates } from '../../planner/reach.ts';
import { predicateOf } from '../../story/facts.ts';
import type { Glossary } from '../../story/glossary.ts';
import type { TaskFiles } from '../../story/pddl/problem.ts';
import { type Action, type Domain, INTENDS, isOfType, ROOT_TYPE } from '../../story/pddl/syntax.ts';

/** The task's own predicate for each notion that the game can show, where it has one. */
export type Senses = Partial<Record<keyof Glossary['senses'], string>>;

export interface Member {
  id: string;
  kind: 'person' | 'place' | 'thing';
  /** Its declared type, or in a task without types the nearest thing to one. */
  type: string;
  /** Its types, and the predicates of one argument that hold of it at the start. */
  classes: string[];
}

/** What a task's objects are, and what its predicates mean. */
export interface Roster {
  members: Map<string, Member>;
  senses: Senses;
}

function findSenses({ domain, problem }: TaskFiles, { senses }: Glossary): Senses {
  const counts = new Map([...domain.predicates].map(([name, parameters]) => [name, parameters.length]));
  for (const each of problem.start) counts.set(predicateOf(each), each.split(' ').length - 1);
  // A predicate may be used without being declared, and without being true of anything at the start.
  const changing = changingPredicates(domain);
  const find = (names: Set<string>, count: number): string | undefined =>
    [...names].find((name) => (counts.has(name) ? counts.get(name) === count : changing.has(name)));
  return {
    alive: find(senses.alive, 1),
    dead: find(senses.dead, 1),
    undead: find(senses.undead, 1),
    holding: find(senses.holding, 2),
    located: find(senses.located, 2),
  };
}

/** The types that `:agents` names, or else one that every action begins with and that is nowhere else. */
function typesOfAgents(domain: Domain): string[] {
  const actions = [...domain.actions.values()];
  const named = actions.flatMap(({ parameters, agents }) =>
    parameters.filter(({ name }) => agents.includes(name)),
  );
  const leader = actions.at(0)?.parameters.at(0);
  const leads = ({ parameters }: Action): boolean =>
    parameters.length > 1 && parameters.findLastIndex(({ type }) => type === leader?.type) === 0;
  const agents = named.length === 0 && leader && actions.every(leads) ? [leader] : named;
  return agents.map(({ type }) => type).filter((type) => type !== ROOT_TYPE);
}

/** Tells people, places and things apart by their types, by `:agents`, and by what is said of them. */
export function takeRoster(files: TaskFiles, glossary: Glossary): Roster {
  const { domain, problem } = files;
  const senses = findSenses(files, glossary);
  const facts = problem.start.map((each) => each.split(' '));
  const naming = (predicate: string | undefined, position: number): string[] =>
    facts.filter(([name]) => name === predicate).map((parts) => parts[position]);
  const living = new Set([senses.alive, senses.dead, INTENDS].flatMap((predicate) => naming(predicate, 1)));
  const holders = new Set(naming(senses.holding, 1));
  const whereabouts = new Set(naming(senses.located, 2));
  const agentTypes = typesOfAgents(domain);
  const qualities = new Map<string, string[]>();
  for (const [predicate, id] of facts.filter((parts) => parts.length === 2))
    qualities.set(id, [...(qualities.get(id) ?? []), predicate]);

  const members = [...problem.objects, ...domain.constants].map(({ name: id, type }): Member => {
    const types = [...domain.types.keys()].filter((each) => isOfType(domain, type, each));
    const classes = [...new Set([type, ...types, ...(qualities.get(id) ?? [])])];
    const isAmong = (known: Set<string>): boolean => classes.some((each) => known.has(each));
    const isPlace = isAmong(glossary.classes.place) || whereabouts.has(id);
    const isPerson =
      living.has(id) ||
      isAmong(glossary.classes.person) ||
      isAmong(glossary.classes.hero) ||
      agentTypes.some((each) => isOfType(domain, type, each)) ||
      (holders.has(id) && !isPlace);
    const kind = isPerson ? 'person' : isPlace ? 'place' : 'thing';
    // An airport is a location too, and the narrower word tells more.
    const own = qualities.get(id) ?? [];
    const quality = own.find((each) => !glossary.classes.place.has(each)) ?? own.at(0) ?? '';
    return { id, kind, classes, type: type === ROOT_TYPE ? quality : type };
  });
  return { members: new Map(members.map((member) => [member.id, member])), senses };
}
