import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';

const draws = (random, count) => Array.from({ length: count }, () => random.next());

describe('a named stream', () => {
  it('repeats for one seed and name, and differs for any other', () => {
    const first = draws(new Random('moss', 'scatter', 3), 5);
    expect(draws(new Random('moss', 'scatter', 3), 5)).toEqual(first);
    for (const other of [
      new Random('moss', 'scatter', 4),
      new Random('mosss', 'catter', 3),
      new Random('moss'),
    ]) {
      expect(draws(other, 5)).not.toEqual(first);
    }
  });

  it('spreads its first draw evenly over seeds that differ by little', () => {
    const tenths = new Array(10).fill(0);
    for (let seed = 0; seed < 5000; seed++) tenths[new Random(String(seed)).below(10)]++;
    for (const count of tenths) expect(Math.abs(count - 500)).toBeLessThan(80);
  });

  it('picks by weight, and never a choice that weighs nothing', () => {
    const random = new Random('weights');
    const counts = [0, 0, 0];
    for (let draw = 0; draw < 4000; draw++)
      counts[random.weighted([0, 1, 2], (choice) => [1, 0, 3][choice])]++;
    expect(counts[1]).toBe(0);
    expect(counts[2] / 4000).toBeCloseTo(0.75, 1);
  });
});
