import type { Random } from '../../core/random.ts';

/** Something that an inscription says of the order in which braziers are lit. */
export interface Hint {
  says: 'before' | 'next' | 'not-first' | 'not-last';
  one: number;
  other: number;
}

function holds({ says, one, other }: Hint, order: readonly number[]): boolean {
  const [place, otherPlace] = [order.indexOf(one), order.indexOf(other)];
  if (says === 'before') return place < otherPlace;
  if (says === 'next') return place + 1 === otherPlace;
  return place !== (says === 'not-first' ? 0 : order.length - 1);
}

function ordersOf(things: readonly number[]): number[][] {
  if (things.length === 0) return [[]];
  return things.flatMap((first) =>
    ordersOf(things.filter((thing) => thing !== first)).map((rest) => [first, ...rest]),
  );
}

/** Every order of so many braziers that agrees with the hints. */
export const solveOrder = (count: number, hints: readonly Hint[]): number[][] =>
  ordersOf([...Array(count).keys()]).filter((order) => hints.every((hint) => holds(hint, order)));

/** True hints that allow no other order, and of which none can be spared. */
export function hintsFor(order: readonly number[], random: Random): Hint[] {
  const sayable = order.flatMap((one): Hint[] => [
    { says: 'not-first', one, other: one },
    { says: 'not-last', one, other: one },
    ...order.flatMap((other): Hint[] => [
      { says: 'before', one, other },
      { says: 'next', one, other },
    ]),
  ]);
  const orders = ordersOf(order);
  let hints = random.shuffled(sayable.filter((hint) => holds(hint, order)));
  for (const spare of hints) {
    const rest = hints.filter((hint) => hint !== spare);
    if (orders.filter((each) => rest.every((hint) => holds(hint, each))).length === 1) hints = rest;
  }
  return hints;
}
