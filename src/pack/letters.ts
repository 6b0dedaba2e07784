/** The letters that pictures and shapes are painted in. `art/figures/paints.ts` gives each its colour. */
export const LETTERS: readonly string[] = [...'LCcvVAaxSszZOHhjJEeQkKpPwWuMmnNYGgoBbdRrqXIiyFft+'];

const TINTED = { colour: 'LCcvV', accent: 'Aax', skin: 'SszZO', hair: 'HhjJ' };

export type Tint = keyof typeof TINTED;

/** The colours of a look that some letters take. */
export const tintsOf = (letters: readonly string[]): Tint[] =>
  (Object.keys(TINTED) as Tint[]).filter((tint) => letters.some((letter) => TINTED[tint].includes(letter)));
