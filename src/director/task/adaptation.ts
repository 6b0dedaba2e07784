import type { Literal } from '../../story/facts.ts';
import type { Lore } from '../../story/lore.ts';
import { literalsIn } from '../../story/pddl/conditions.ts';
import { groundAction, type ObjectsOf, objectsAmong } from '../../story/pddl/ground.ts';
import { readTask, type TaskFiles } from '../../story/pddl/problem.ts';
import type { Action, Domain } from '../../story/pddl/syntax.ts';
import type { Deed, Named, TaskSources } from '../../story/story.ts';
import { jointDomain } from './domain.ts';
import { nameOf } from './naming.ts';
import { type Member, type Roster, takeRoster } from './roster.ts';

/** One of a task's own deeds, and what can be read from its rule. */
export interface Reading extends Deed {
  /** Who chooses to do it. Without one, it just happens. */
  actor?: string;
  needs: Literal[];
  effects: Literal[];
  /** Whoever or whatever it takes from one place to another. */
  move?: { movers: string[]; from: string; to: string };
}

/** Another author's task, as the game understands it. */
export class Adaptation {
  readonly files: TaskFiles;
  readonly roster: Roster;
  /** Our verbs and the task's together. */
  readonly domain: Domain;
  /** Whether any action says who must want it done. */
  readonly hasAgents: boolean;
  private readonly objectsOf: ObjectsOf;

  constructor(
    sources: TaskSources,
    readonly lore: Lore,
  ) {
    this.files = readTask(sources.domain, sources.problem);
    const { domain, problem } = this.files;
    this.roster = takeRoster(this.files, lore.glossary);
    this.domain = jointDomain(lore.domain, this.files, this.roster.senses);
    this.objectsOf = objectsAmong(domain, problem.objects);
    this.hasAgents = [...domain.actions.values()].some(({ agents }) => agents.length > 0);
  }

  /** An object that the problem uses without declaring it is a thing. */
  member(id: string): Member {
    return this.roster.members.get(id) ?? { id, kind: 'thing', type: '', classes: [] };
  }

  readonly isPerson = (id: string): boolean => this.member(id).kind === 'person';

  readonly isPlace = (id: string): boolean => this.member(id).kind === 'place';

  readonly named = (id: string): Named => nameOf(this.member(id), this.lore);

  /** Whether someone does a deed to themselves, which tasks often allow by oversight. */
  readonly isReflexive = ({ args }: Deed): boolean =>
    args.some((id, index) => this.isPerson(id) && args.indexOf(id) < index);

  read({ verb, args }: Deed): Reading {
    const action = groundAction(this.files.domain.actions.get(verb) as Action, args, this.objectsOf);
    const effects = action.effects().map(({ literal }) => literal);
    // Where no action names its agents, it is done by the person that it begins with.
    const actor = (this.hasAgents ? action.agents : args.slice(0, 1)).find(this.isPerson);
    return { verb, args, actor, needs: literalsIn(action.needs()), effects, move: this.moveIn(effects) };
  }

  private moveIn(effects: readonly Literal[]): Reading['move'] {
    const placings = (wanted: boolean): string[][] =>
      effects
        .filter(({ holds }) => holds === wanted)
        .map(({ fact }) => fact.split(' '))
        .filter(([predicate]) => predicate === this.roster.senses.located);
    const leavings = placings(false);
    const moves = placings(true).flatMap(([, mover, to]) =>
      leavings.filter(([, leaver]) => leaver === mover).map(([, , from]) => ({ mover, from, to })),
    );
    if (moves.length === 0) return undefined;
    return { movers: moves.map(({ mover }) => mover), from: moves[0].from, to: moves[0].to };
  }
}
