import { PURSUITS, type Pursuit, rowOf, type SocietyContent } from './content.ts';
import type { Person, Society } from './society.ts';

const FLAW_FACTOR = 3;
const NEED_FACTOR = 1.3;
/** Between the reckoning and the deed that resolves it. */
const CHASTENED_NEED_FACTOR = 4;

function factorOfArc(content: SocietyContent, { arc, flaw, need }: Person, pursuit: Pursuit): number {
  if (arc.resolution !== null) return 1;
  const byFlaw = rowOf(content.flaws, flaw).lapses.includes(pursuit) ? FLAW_FACTOR : 1;
  if (!rowOf(content.needs, need).metBy.includes(pursuit)) return byFlaw;
  return byFlaw * (arc.reckoning === null ? NEED_FACTOR : CHASTENED_NEED_FACTOR);
}

/**
 * How likely each pursuit is for each person. It is asked at every turn and seldom changes, so it is kept as
 * running totals, in the order of the turns.
 */
export class Leanings {
  private readonly totals: Float64Array;
  private readonly isWeighed: Uint8Array;
  private readonly turns: Map<Person, number>;

  constructor(
    private readonly society: Society,
    private readonly content: SocietyContent,
  ) {
    const { people } = society;
    this.totals = new Float64Array(people.length * PURSUITS.length);
    this.isWeighed = new Uint8Array(people.length);
    this.turns = new Map(people.map((person, turn) => [person, turn]));
  }

  /** Someone's habits or arc have changed. */
  reconsider(person: Person): void {
    this.isWeighed[this.turns.get(person) as number] = 0;
  }

  /** The pursuit of whoever has a turn, for a roll from 0 to 1. */
  choose(turn: number, roll: number): Pursuit {
    if (!this.isWeighed[turn]) this.weigh(turn);
    const first = turn * PURSUITS.length;
    const mark = roll * this.totals[first + PURSUITS.length - 1];
    for (let index = 0; index < PURSUITS.length; index++)
      if (mark < this.totals[first + index]) return PURSUITS[index];
    return 'work';
  }

  private weigh(turn: number): void {
    const { content, society } = this;
    const person = society.people[turn];
    const { chances } = rowOf(content.desires, person.desire);
    const byPersonality = rowOf(content.personalities, person.personality).favours;
    const byHomeland = rowOf(content.homelands, person.homeland).favours;
    // A story's cast may follow any trade.
    const byTrade = content.trades.get(person.trade)?.favours;
    let total = 0;
    for (const [index, pursuit] of PURSUITS.entries()) {
      const byNature = chances[index] * byPersonality[index] * byHomeland[index] * (byTrade?.[index] ?? 1);
      const byTimes = society.restless ? (content.pursuits[pursuit]?.restless ?? 1) : 1;
      total += byNature * byTimes * person.habits[index] * factorOfArc(content, person, pursuit);
      this.totals[turn * PURSUITS.length + index] = total;
    }
    this.isWeighed[turn] = 1;
  }
}
