import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { hashText } from './hash.ts';

/**
 * A named stream of random numbers. Each subsystem and region opens its own, such as
 * `new Random(seed, 'scatter', region.id)`, so that drawing more in one never changes another.
 */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(seed: string, ...name: (string | number)[]) {
    const key = JSON.stringify([seed, ...name]);
    this.generator = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hashText(key, salt) | 0));
  }

  /** In [0, 1). */
  next(): number {
    return (this.generator.next() >>> 0) / 0x1_0000_0000;
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** A whole number; both ends can come up. */
  whole(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  between(least: number, most: number): number {
    return least + this.next() * (most - least);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  /** Picks in proportion to the weights, or evenly when they are all zero. */
  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T {
    const weights = choices.map(weightOf);
    let left = this.next() * weights.reduce((total, weight) => total + weight, 0);
    for (let index = 0; index < choices.length; index++) {
      left -= weights[index];
      if (left < 0) return choices[index];
    }
    return this.pick(choices);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [order[last], order[other]] = [order[other], order[last]];
    }
    return order;
  }
}
