import type { Random } from '../../core/random.ts';
import type { Pronouns } from '../../story/look.ts';
import { capitalised } from '../../story/names.ts';
import type { Named } from '../../story/story.ts';
import { word } from '../../story/wording.ts';
import { type Entry, HERO, type Role } from './book.ts';

/** A person, item, secret or place of one tale. */
export interface Figure extends Named {
  entry: Entry;
  pronouns: Pronouns;
  /** Where a person or an item is found. */
  home?: Figure;
  owner?: Figure;
  /** For a place, `in the old mill`. */
  there?: string;
  /** Words that replace its entry's. */
  texts?: Map<string, string>;
  /** Its id in the past that it was cast from. */
  was?: string;
  /** The wrong that a villain speaks of. A listener who had a part in it is `you`. */
  grudgeAsToldTo?(listener?: Figure): string;
}

/** Someone or somewhere that exists already, put up for a role. */
export interface Recruit extends Pick<Figure, 'pronouns' | 'texts' | 'was'> {
  /** Those that it could be played as. */
  entries: Entry[];
  /** Set if it keeps its name. Otherwise the entry names it, round `first`. */
  known?: Named;
  first?: string;
  /** Where it lives, unless the role says. */
  home?: Recruit;
}

/** What a role asks of whoever fills it. */
export type Part = Pick<Role, 'sort' | 'isNew'>;

export interface Recruiter {
  recruit(part: Part, figures: ReadonlyMap<string, Figure>, home?: Figure): Recruit | undefined;
  /** Whether something that exists has an id, or a first name. */
  hasId(id: string): boolean;
  hasFirstName(first: string): boolean;
}

/** The text that is said on meeting the hero again, in a later chapter. */
export const REUNION = 'reunion';

/** Who fills each role. */
export type Casting = ReadonlyMap<string, Figure>;

export const SLOT = /\{(\w+)(?:\.(\w+))?\}/g;
export const FORMS = ['name', 'they', 'them', 'their', 'there', 'home'];

const CHOICE = /\[([^[\]]*)\]/g;

/** Puts something in place of each `[this|that]`, the innermost first. */
export function settle(template: string, choose: (choices: string[]) => string): string {
  const settled = template.replace(CHOICE, (_, choices: string) => choose(choices.split('|')));
  return settled === template ? settled : settle(settled, choose);
}

/** Settles each `[this|that]` and fills each `{role.form}`. `{hero}` stays, since the player chooses that name. */
export function fill(template: string, casting: Casting, random: Random): string {
  return settle(template, (choices) => random.pick(choices)).replace(
    SLOT,
    (written, slot: string, form: string | undefined) => {
      const role = slot.toLowerCase();
      const figure = casting.get(role);
      if (!figure || role === HERO) return written;
      const text = wordsFor(figure, form, random);
      return slot === role ? text : capitalised(text);
    },
  );
}

/** Fills some slots with plain words, and leaves the rest. */
export const withWords = (template: string, words: Record<string, string>): string =>
  template.replace(SLOT, (written, slot: string) => {
    const text = words[slot.toLowerCase()];
    if (text === undefined) return written;
    return slot === slot.toLowerCase() ? text : capitalised(text);
  });

function wordsFor(figure: Figure, form: string | undefined, random: Random): string {
  const home = figure.home ?? figure;
  // The lines' verbs are singular, so a name stands in for "they".
  if (form === undefined || (form === 'they' && figure.pronouns === 'they')) return figure.phrase;
  if (form === 'home') return home.phrase;
  if (form === 'there') return home.there ?? '';
  const own = figure.texts?.get(form) ?? figure.entry.texts.get(form);
  if (own === undefined) return word(`{who.${form}}`, { who: figure });
  return fill(own, new Map([['self', figure]]).set('owner', figure.owner ?? figure), random);
}
