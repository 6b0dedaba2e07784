type Path = readonly PropertyKey[];
type Table = Record<PropertyKey, unknown>;

const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Plain data with more laid over it. Tables join key by key, and any other value is replaced, except that
 * a list gains the new entries at its front, where a rule that takes the first match will find them.
 */
export function merged(base: unknown, more: unknown): unknown {
  if (Array.isArray(base) && Array.isArray(more)) return [...more, ...base];
  if (!isTable(base) || !isTable(more)) return more;
  const added = Object.entries(more).map(([key, value]) => [
    key,
    Object.hasOwn(base, key) ? merged(base[key], value) : value,
  ]);
  return { ...base, ...Object.fromEntries(added) };
}

/** Where a path into `merged(base, more)` leads in the base, or nothing if it leads into what was added. */
export function pathInBase(base: unknown, more: unknown, [key, ...rest]: Path): Path | undefined {
  if (key === undefined) return undefined;
  if (Array.isArray(base) && Array.isArray(more)) {
    const index = Number(key) - more.length;
    return index >= 0 ? [index, ...rest] : undefined;
  }
  if (!isTable(base) || !isTable(more) || !Object.hasOwn(base, key)) return undefined;
  const within = Object.hasOwn(more, key) ? pathInBase(base[key], more[key], rest) : rest;
  return within && [key, ...within];
}
