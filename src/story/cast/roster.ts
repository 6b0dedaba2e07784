import { failAt, type Location, nearMiss } from '../../core/diagnostics.ts';
import { toId } from '../names.ts';
import type { Span } from '../notation/text.ts';
import type { Kind } from '../story.ts';

/** A name at its first mention. */
export interface Entry {
  id: string;
  name: string;
  kind: Kind;
  at: Location;
}

const withArticle = (type: string): string =>
  `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type.replaceAll(' ', ' or ')}`;

/** Every name that a story's events use, and what each one is. */
export class Roster {
  private readonly entries = new Map<string, Entry>();

  /** Notes a mention, and gives the id. */
  enter({ text, at }: Span, kind: Kind): string {
    const id = toId(text);
    const known = this.entries.get(id);
    if (!known) this.entries.set(id, { id, name: text, kind, at });
    else if (known.kind !== kind) {
      const uses = `${withArticle(kind)} on line ${at.line}, but ${withArticle(known.kind)} on line ${known.at.line}`;
      failAt(at, `"${text}" is ${uses}. Check the order of the names, or rename one.`);
    } else if (at.line < known.at.line) this.entries.set(id, { ...known, name: text, at });
    return id;
  }

  kindOf(name: Span): Kind | undefined {
    return this.entries.get(toId(name.text))?.kind;
  }

  /** The entry that a setting refers to. */
  find({ text, at }: Span, wanted: string, fits = (kind: Kind): boolean => kind === wanted): Entry {
    const entry = this.entries.get(toId(text));
    if (entry && fits(entry.kind)) return entry;
    if (entry) {
      const use = `${withArticle(entry.kind)} on line ${entry.at.line}`;
      failAt(at, `Line ${at.line} needs ${withArticle(wanted)} here, but "${text}" is ${use}.`);
    }
    const fitting = [...this.entries.values()].filter(({ kind }) => fits(kind)).map(({ id }) => id);
    const nearest = this.entries.get(nearMiss(toId(text), fitting) ?? '');
    const advice = nearest ? `Did you mean "${nearest.name}"?` : 'Use the name as the events have it.';
    return failAt(at, `"${text}" is in no event. ${advice}`);
  }

  /** In the order of first mention. */
  all(kind: Kind): Entry[] {
    return [...this.entries.values()]
      .filter((entry) => entry.kind === kind)
      .sort((one, other) => one.at.line - other.at.line || one.at.column - other.at.column);
  }
}
