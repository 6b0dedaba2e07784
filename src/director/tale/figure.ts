import type { Random } from '../../core/random.ts';
import type { Pronouns } from '../../story/look.ts';
import { capitalised } from '../../story/names.ts';
import type { Named } from '../../story/story.ts';
import { word } from '../../story/wording.ts';
import { type Entry, HERO } from './book.ts';

/** A person, item, secret or place of one tale. */
export interface Figure extends Named {
  entry: Entry;
  pronouns: Pronouns;
  /** Where a person or an item is found. */
  home?: Figure;
  owner?: Figure;
  /** For a place, `in the old mill`. */
  there?: string;
}

/** Who fills each role. */
export type Casting = ReadonlyMap<string, Figure>;

export const SLOT = /\{(\w+)(?:\.(\w+))?\}/g;
export const FORMS = ['name', 'they', 'them', 'their', 'there', 'home'];

const CHOICE = /\[([^[\]]*)\]/g;

/** Settles each `[this|that]` and fills each `{role.form}`. `{hero}` stays, since the player chooses that name. */
export function fill(template: string, casting: Casting, random: Random): string {
  return template
    .replace(CHOICE, (_, choices: string) => random.pick(choices.split('|')))
    .replace(SLOT, (written, slot: string, form: string | undefined) => {
      const role = slot.toLowerCase();
      const figure = casting.get(role);
      if (!figure || role === HERO) return written;
      const text = wordsFor(figure, form, random);
      return slot === role ? text : capitalised(text);
    });
}

function wordsFor(figure: Figure, form: string | undefined, random: Random): string {
  const home = figure.home ?? figure;
  if (form === undefined) return figure.phrase;
  if (form === 'home') return home.phrase;
  if (form === 'there') return home.there ?? '';
  const own = figure.entry.texts.get(form);
  if (own === undefined) return word(`{who.${form}}`, { who: figure });
  return fill(own, new Map([['self', figure]]).set('owner', figure.owner ?? figure), random);
}
