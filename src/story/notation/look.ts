import { failAt, nearMiss, suggest } from '../../core/diagnostics.ts';
import { HAIR_STYLES, HATS, type Look, OUTFITS, PRONOUNS, type Pronouns, WEAPONS } from '../look.ts';
import type { Lexicon } from '../lore.ts';
import { wordsOf } from '../names.ts';
import { SEPARATOR } from './call.ts';
import { type Span, slice } from './text.ts';

/** What a colour paints when one of these words is beside it. Otherwise it paints the clothes or hide. */
const PAINTED = new Map<string, 'hair' | 'skin' | 'accent'>([
  ['hair', 'hair'],
  ['beard', 'hair'],
  ['skin', 'skin'],
  ['trim', 'accent'],
]);

const FEATURES = new Map<string, Partial<Look>>([
  ...HAIR_STYLES.map((hairStyle) => [hairStyle, { hairStyle }] as const),
  ...OUTFITS.map((outfit) => [outfit, { outfit }] as const),
  ...HATS.filter((hat) => hat !== 'none').map((hat) => [hat, { hat }] as const),
  ...WEAPONS.filter((weapon) => weapon !== 'none').map((weapon) => [weapon, { weapon }] as const),
  ['beard', { beard: true }],
  ['no-beard', { beard: false }],
  ['no-hat', { hat: 'none' }],
  ['no-weapon', { weapon: 'none' }],
]);

const FILLERS = ['a', 'an', 'and', 'with', 'in', 'hat', 'hide', 'clothes'];

/** Reads `old, moss robe, long grey hair, kerchief, staff`. Where parts disagree, the later wins. */
export function readLook(value: Span, lexicon: Lexicon): Partial<Look> {
  const look: Partial<Look> = {};
  let offset = 0;
  for (const part of value.text.split(SEPARATOR)) {
    Object.assign(look, readPart(slice(value, offset, offset + part.length), lexicon));
    offset += part.length + 1;
  }
  return look;
}

function readPart({ text, at }: Span, { colours, traits }: Lexicon): Partial<Look> {
  const typed = wordsOf(text);
  const words = typed[0] === 'no' ? [typed.join('-')] : typed.filter((word) => !FILLERS.includes(word));
  const painted = words.map((word) => PAINTED.get(word)).find(Boolean) ?? 'colour';
  const look: Partial<Look> = {};
  let colour: Look['colour'] | undefined;
  for (const word of words) {
    if (FEATURES.has(word)) Object.assign(look, FEATURES.get(word));
    else if (PAINTED.has(word)) continue;
    else if (colours.has(word)) colour = colours.get(word);
    else if (traits.has(word)) Object.assign(look, traits.get(word)?.look);
    else {
      const nearest = nearMiss(word, [
        ...FEATURES.keys(),
        ...PAINTED.keys(),
        ...colours.keys(),
        ...traits.keys(),
      ]);
      const advice = nearest
        ? `Did you mean "${nearest}"?`
        : 'Write it like: old, red robe, grey hair, hood, staff.';
      failAt(at, `"${word}" is not part of a look. ${advice}`);
    }
  }
  return colour ? { ...look, [painted]: colour } : look;
}

/** Reads `she`, or `she/her`. */
export function readPronouns({ text, at }: Span): Pronouns {
  const [first = ''] = wordsOf(text);
  return (
    PRONOUNS.find((pronouns) => pronouns === first) ??
    failAt(at, `"${text}" are not pronouns that the game can use. Use one of: ${PRONOUNS.join(', ')}.`)
  );
}

/** Reads one of a few ids, such as an environment. */
export function readChoice({ text, at }: Span, choices: readonly string[], what: string): string {
  const typed = wordsOf(text).join('-');
  return choices.includes(typed)
    ? typed
    : failAt(at, `There is no ${what} "${text}". ${suggest(typed, choices)}`);
}
