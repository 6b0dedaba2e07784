import { leastBy } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import { placeOf } from '../../story/story.ts';
import type { TaleStep } from './draft.ts';

const ROUTES_TRIED = 16;

/** Some order that suits both the facts and the telling, and finishes with a place before leaving it. */
export function someOrder(steps: readonly TaleStep[], random: Random): TaleStep[] | undefined {
  const places = new Map(steps.map((step) => [step.key, placeOf(step)]));
  // The guard at the door can wait until the hero has all else that is needed there.
  const isAtJourneysEnd = (step: TaleStep): boolean =>
    places.get(step.errand?.before ?? '') === placeOf(step);
  const order: TaleStep[] = [];
  const done = new Set<string>();
  while (order.length < steps.length) {
    const ready = steps.filter(
      ({ key, causes, follows }) => !done.has(key) && [...causes, ...follows].every((each) => done.has(each)),
    );
    if (ready.length === 0) return undefined;
    const last = order.at(-1);
    const next =
      ready.find((step) => last && placeOf(step) === placeOf(last)) ??
      random.weighted(ready, (step) => (isAtJourneysEnd(step) ? 0 : 1));
    order.push(next);
    done.add(next.key);
  }
  return order;
}

const journeysIn = (steps: readonly TaleStep[]): number =>
  steps.filter((step, index) => index > 0 && placeOf(step) !== placeOf(steps[index - 1])).length;

export function shortestOrder(steps: readonly TaleStep[], random: Random): TaleStep[] {
  const orders = Array.from({ length: ROUTES_TRIED }, () => someOrder(steps, random) ?? [...steps]);
  return leastBy(orders, journeysIn) as TaleStep[];
}

/**
 * Groups ordered steps into blocks that can be played in any order, and single steps. In a block only the
 * facts order steps, so it ends before one that the telling alone holds back.
 */
export function blocksOf(steps: readonly TaleStep[]): TaleStep[][] {
  const ancestors = new Map<string, Set<string>>();
  for (const { key, causes } of steps)
    ancestors.set(key, new Set(causes.flatMap((cause) => [cause, ...(ancestors.get(cause) ?? [])])));
  const needs = (step: TaleStep, { key }: TaleStep): boolean => ancestors.get(step.key)?.has(key) === true;

  const runs: TaleStep[][] = [];
  for (const step of steps) {
    const run = runs.at(-1) ?? [];
    const isFreeOf = (earlier: TaleStep): boolean =>
      !earlier.isMain && (!step.follows.includes(earlier.key) || needs(step, earlier));
    if (run.length > 0 && !step.isMain && run.every(isFreeOf)) run.push(step);
    else runs.push([step]);
  }
  const offersChoice = (run: readonly TaleStep[]): boolean =>
    run.some((step, index) =>
      run.slice(0, index).some((earlier) => placeOf(earlier) !== placeOf(step) && !needs(step, earlier)),
    );
  return runs.flatMap((run) => (offersChoice(run) ? [run] : run.map((step) => [step])));
}
