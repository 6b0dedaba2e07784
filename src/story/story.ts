import type { Diagnostic } from '../core/diagnostics.ts';
import type { SourceFile } from '../core/yaml.ts';
import type { Fact, Literal } from './facts.ts';
import type { Look, Pronouns } from './look.ts';

export type Kind = 'person' | 'item' | 'secret' | 'place';

export interface Named {
  /** Lower case with hyphens. It can be any word (`constructor` too), so never key a plain object by it. */
  id: string;
  /** As first typed. */
  name: string;
  /** As it reads within a sentence: `the witch`, `Corvin`, `the salt crown`. */
  phrase: string;
}

export interface Character extends Named {
  pronouns: Pronouns;
  look: Look;
}

export interface Item extends Named {
  /** From `assets/art/icons.yaml`. */
  icon: string;
}

export interface Place extends Named {
  environment: string;
}

/** A verb and the ids that it is done with. The actor is first and the place last. */
export interface Deed {
  verb: string;
  args: string[];
}

export interface SpokenLine {
  /** A character's id, or null for the narrator. */
  speaker: string | null;
  text: string;
}

export interface Step extends Deed {
  /** From 1, in the order written. */
  id: number;
  line: number;
  /** What each argument is. */
  kinds: Kind[];
  /** The steps that must be done directly before this one can begin. All have lower ids. */
  after: number[];
  /** The author's own lines, which replace the verb's stock ones. */
  lines: SpokenLine[];
}

/** Step `from` (0 is the start) makes `literal` so, and step `to` needs it. */
export interface CausalLink {
  from: number;
  to: number;
  literal: Literal;
}

export interface Intention {
  character: string;
  wants: Literal[];
}

export interface Plan {
  start: Fact[];
  steps: Step[];
  links: CausalLink[];
  /** States that the story passes through, in order. */
  goals: Literal[][];
  /** The endings that the author accepts, best first. */
  outcomes: Literal[][];
  intentions: Intention[];
}

/** Who takes over a role if its holder dies. */
export interface Understudy {
  role: string;
  /** One of the cast, or someone who is in the world only once called on. */
  character: Character;
}

export interface TaskSources {
  domain: SourceFile;
  problem: SourceFile;
}

/** What is needed to live again the past that a story was cast from. */
export interface Past {
  /** Left out, the past is the chapter before. */
  seed?: string;
  /** The id in that past of each person or place that has a part in the story. */
  parts: { id: string; was: string }[];
}

/** Plain JSON, so that it crosses to a worker and goes into a save. */
export interface Story {
  title: string;
  /** How things stand as the story opens. It gives nothing away. */
  premise?: string;
  hero: string;
  cast: Character[];
  items: Item[];
  secrets: Named[];
  places: Place[];
  plan: Plan;
  understudies: Understudy[];
  /** How often fate may foil the player, if the author has said. */
  interventions?: number;
  past?: Past;
  /** Whoever is behind it all, and is given a motive in the game's past. */
  villain?: string;
  /** The names of earlier chapters' people and places, which no newcomer or new local may take. */
  remembered?: string[];
  /** The PDDL task that it was made from, whose actions its steps are. */
  task?: TaskSources;
  warnings: Diagnostic[];
}

export const placeOf = (deed: Deed): string => deed.args[deed.args.length - 1];
