import type { WayRules } from '../../pack/ways.ts';
import { type Subject, type Subjects, word } from '../../story/wording.ts';
import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { named } from '../lines.ts';
import type { Actor } from '../state.ts';
import { lineOf } from '../talk/saying.ts';

type Occasion = keyof WayRules['lines'];

const subjectOf = ({ state }: Game, foe: Actor): Subject =>
  named(state.plot.cast, foe.id) ?? { phrase: `the ${foe.name}` };

export const inCoins = (price: number): Subjects => ({
  item: { phrase: `${price} ${price === 1 ? 'coin' : 'coins'}` },
});

export const labelOf = (
  game: Game,
  label: keyof WayRules['labels'],
  foe: Actor,
  more: Subjects = {},
): string => word(game.pack.ways.labels[label], { who: subjectOf(game, foe), ...more });

/** One of some lines that are by or about a foe. */
export const lineAbout = (game: Game, foe: Actor, lines: string[], more: Subjects = {}): string =>
  lineOf(game, null, lines, { who: subjectOf(game, foe), ...more });

export const wayLine = (game: Game, foe: Actor, occasion: Occasion, more?: Subjects): string =>
  lineAbout(game, foe, game.pack.ways.lines[occasion], more);

export const bark = (game: Game, speaker: Actor, occasion: Occasion): GameEvent => ({
  type: 'bark',
  actor: speaker.id,
  text: wayLine(game, speaker, occasion),
});
