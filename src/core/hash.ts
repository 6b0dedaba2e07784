function avalanche(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** A well-mixed unsigned 32-bit number for a text. Each salt gives an unrelated one. */
export function hashText(text: string, salt = 0): number {
  let hash = avalanche(salt + 0x811c9dc5);
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    hash ^= hash >>> 15;
  }
  return avalanche(hash);
}

/** A number in [0, 1) that depends on a whole-number position alone, for patterns with no state. */
export function hashPoint(x: number, y: number, salt = 0): number {
  const spread = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(salt, 1442695041);
  return avalanche(spread) / 0x1_0000_0000;
}

/** Sixteen hex digits that tell two texts apart. Not a defence against forgery. */
export function fingerprint(text: string): string {
  return [1, 2].map((salt) => hashText(text, salt).toString(16).padStart(8, '0')).join('');
}
