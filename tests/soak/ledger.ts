import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** The results so far, one line of JSON each, so that a run which is stopped loses only the games in hand. */
export class Ledger {
  results = new Map();

  constructor(private path) {
    mkdirSync(dirname(path), { recursive: true });
    const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
    for (const line of lines.filter((each) => each.endsWith('}'))) {
      const result = JSON.parse(line);
      this.results.set(result.number, result);
    }
  }

  /** A game that failed is played again, as its fault may have been mended since. */
  unplayed(numbers) {
    return numbers.filter((number) => !this.results.has(number) || this.results.get(number).fault);
  }

  add(result) {
    this.results.set(result.number, result);
    // The line break comes first, so that a line which was cut short spoils no other.
    appendFileSync(this.path, `\n${JSON.stringify(result)}`);
  }
}
