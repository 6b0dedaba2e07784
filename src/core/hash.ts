function avalanche(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

const seedOf = (salt: number): number => avalanche(salt + 0x811c9dc5);

function absorb(start: number, text: string): number {
  let hash = start;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** A well-mixed unsigned 32-bit number for a text. Each salt gives an unrelated one. */
export function hashText(text: string, salt = 0): number {
  return avalanche(absorb(seedOf(salt), text));
}

/** A number in [0, 1) that depends on a whole-number position alone, for patterns with no state. */
export function hashPoint(x: number, y: number, salt = 0): number {
  const spread = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(salt, 1442695041);
  return avalanche(spread) / 0x1_0000_0000;
}

/** Gives the fingerprint of `opening` with any text after it, and reads `opening` only once. */
export function fingerprintAfter(opening: string): (rest: string) => string {
  const hashes = [1, 2].map((salt) => absorb(seedOf(salt), opening));
  return (rest) => hashes.map((hash) => avalanche(absorb(hash, rest)).toString(16).padStart(8, '0')).join('');
}

/** Sixteen hex digits that tell two texts apart. Not a defence against forgery. */
export const fingerprint: (text: string) => string = fingerprintAfter('');
