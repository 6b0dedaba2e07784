import { InvalidArgumentError } from 'commander';

/** A parser for an option's value. */
export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const number = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

/** For `--budget <nodes>`. */
export const nodeBudget = wholeNumber(1, 2_000_000);
