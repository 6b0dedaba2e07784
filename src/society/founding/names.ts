import type { Random } from '../../core/random.ts';
import { toId } from '../../story/names.ts';
import type { Named } from '../../story/story.ts';

/** Engines keep one copy of a property's name, and tell two such apart without reading them. Ids are compared at every turn. */
const interned = (id: string): string => Object.keys({ [id]: true })[0];

/** Hands out names whose ids are unlike any other's. */
export class Namer {
  private readonly taken: Set<string>;

  constructor(
    private readonly random: Random,
    given: Iterable<string>,
  ) {
    this.taken = new Set(given);
  }

  isFree(name: string): boolean {
    return !this.taken.has(toId(name));
  }

  /** Tries a few names, and then numbers one. */
  claim(invent: () => string, article = ''): Named {
    let name = invent();
    for (let tries = 0; tries < 30 && !this.isFree(name); tries++) name = invent();
    const stem = name;
    for (let number = 2; !this.isFree(name); number++) name = `${stem} ${number}`;
    const id = interned(toId(name));
    this.taken.add(id);
    return { id, name, phrase: article + name };
  }

  /** A beginning and an ending. An underscore in either is a space. */
  join([beginnings, endings]: [string[], string[]], between = ''): string {
    return `${this.random.pick(beginnings)}${between}${this.random.pick(endings)}`.replaceAll('_', ' ');
  }
}
