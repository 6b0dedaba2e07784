import type { Game } from '../../play/game.ts';
import { isFromNewerVersion, readSave } from '../../play/save.ts';
import { type Label, readLabel, type Summary, writeLabel } from './label.ts';

/** Where texts are kept. Any call may fail, and a write may be cut off part-way. */
export interface Shelf {
  getItem(key: string): Promise<string | null>;
  setItem(key: string, text: string): Promise<unknown>;
  removeItem(key: string): Promise<unknown>;
  keys(): Promise<string[]>;
}

const SIDES = ['a', 'b'] as const;

type Side = (typeof SIDES)[number];

export interface Opened {
  game: Game;
  /** The latest save was damaged, and this is the one before it. */
  isEarlier: boolean;
}

const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** One game's place on the shelf. It has two sides, and a write never touches the side with the last good save. */
export class Slot {
  /** The side that this page last read or wrote, and how many writes the slot had by then. */
  private known: { side: Side; writes: number } = { side: 'b', writes: 0 };

  constructor(
    private readonly shelf: Shelf,
    public id = newId(),
  ) {}

  /** Every slot, with the label of its latest save. The latest come first. */
  static async allOn(shelf: Shelf): Promise<{ slot: Slot; label?: Label }[]> {
    const ids = new Set((await shelf.keys()).flatMap((key) => /^(.+)\/[ab]\/save$/.exec(key)?.[1] ?? []));
    const slots = [...ids].map((id) => new Slot(shelf, id));
    const listed = await Promise.all(
      slots.map(async (slot) => ({ slot, label: (await slot.sides())[0].label })),
    );
    return listed.sort((one, other) => (other.label?.savedAt ?? 0) - (one.label?.savedAt ?? 0));
  }

  /** Resolves to whether another page had written here meanwhile, in which case this game moves to a new slot. */
  async write(save: string, summary: Summary): Promise<{ hasMoved: boolean }> {
    const [latest] = await this.sides();
    const hasMoved = (latest.label?.number ?? 0) !== this.known.writes;
    if (hasMoved) [this.id, this.known] = [newId(), { side: 'b', writes: 0 }];
    const [side, writes] = [this.known.side === 'a' ? 'b' : 'a', this.known.writes + 1] as const;
    // The label goes last, since it is what makes a side the latest.
    await this.putChecked(this.keyOf(side, 'save'), save);
    await this.putChecked(this.keyOf(side, 'label'), writeLabel(summary, writes));
    this.known = { side, writes };
    return { hasMoved };
  }

  /** Throws the latest save's fault if neither side opens. */
  async open(): Promise<Opened> {
    const sides = await this.sides();
    const faults: unknown[] = [];
    for (const { side } of sides) {
      const save = (await this.shelf.getItem(this.keyOf(side, 'save'))) ?? '';
      try {
        const game = readSave(save);
        this.known = { side, writes: sides[0].label?.number ?? 0 };
        return { game, isEarlier: faults.length > 0 };
      } catch (fault) {
        // Playing on from the other side would write over it.
        if (isFromNewerVersion(save)) throw fault;
        faults.push(fault);
      }
    }
    throw faults[0];
  }

  /** The latest save as it is stored, sound or not. */
  async text(): Promise<string> {
    const [{ side }] = await this.sides();
    return (await this.shelf.getItem(this.keyOf(side, 'save'))) ?? '';
  }

  async remove(): Promise<void> {
    for (const part of ['save', 'label'] as const)
      for (const side of SIDES) await this.shelf.removeItem(this.keyOf(side, part));
  }

  private keyOf(side: Side, part: 'save' | 'label'): string {
    return `${this.id}/${side}/${part}`;
  }

  /** The latest first. */
  private async sides(): Promise<{ side: Side; label?: Label }[]> {
    const sides = await Promise.all(
      SIDES.map(async (side) => ({
        side,
        label: readLabel(await this.shelf.getItem(this.keyOf(side, 'label'))),
      })),
    );
    return sides.sort((one, other) => (other.label?.number ?? 0) - (one.label?.number ?? 0));
  }

  private async putChecked(key: string, text: string): Promise<void> {
    await this.shelf.setItem(key, text);
    if ((await this.shelf.getItem(key)) !== text)
      throw new Error('What was stored did not read back the same.');
  }
}
