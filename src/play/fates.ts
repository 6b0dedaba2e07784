import type { ChronicleEntry } from '../story/chronicle.ts';
import type { Look } from '../story/look.ts';
import type { Staging } from '../story/staging.ts';
import type { Named } from '../story/story.ts';
import { type Subjects, slotsIn, word } from '../story/wording.ts';
import { type Game, randomFor } from './game.ts';
import { firstTrueOf, heroSubjects, subjectsOf } from './lines.ts';
import { annalsOf } from './social/society.ts';

export interface Fate {
  id: string;
  name: string;
  /** A place has none. */
  look?: Look;
  text: string;
}

type Lot = Staging['fates'][number];

function sideOf({ story, state }: Game, id: string): Lot['of'] {
  if (id === story.hero) return 'hero';
  if (state.plot.places.some((place) => place.id === id)) return 'place';
  return state.plot.foes.includes(id) ? 'foe' : 'friend';
}

/** In a story that names no villain, anyone will do for one. */
function isToward(game: Game, id: string, toward: Lot['toward']): boolean {
  if (toward === 'villain') return id === (game.story.villain ?? id);
  return !toward || sideOf(game, id) === toward;
}

/** Only the tale's own deeds count. The past and the daily round are nobody's fate. */
function deedsBehind(game: Game, id: string, { deed = '', unasked, toward }: Lot): ChronicleEntry[] {
  const [verb, ...pattern] = word(deed, { who: { phrase: id }, hero: { phrase: game.story.hero } }).split(
    ' ',
  );
  const earlier = game.state.chapters.at(-1)?.lastEntry ?? 0;
  return annalsOf(game.state).filter(
    (entry) =>
      entry.id > earlier &&
      entry.verb === verb &&
      entry.args[0] !== entry.args[1] &&
      pattern.every((wanted, index) => wanted === '*' || wanted === entry.args[index]) &&
      (!unasked || entry.bearing !== 'planned') &&
      isToward(game, entry.args[1], toward),
  );
}

/** What fills the lines of a lot, if it is this person's or place's. */
function subjectsFor(game: Game, who: Named, lot: Lot): Subjects | undefined {
  const side = sideOf(game, who.id);
  if (lot.of ? lot.of !== side : side === 'place') return undefined;
  if ((lot.ending && lot.ending !== game.state.ending) || !firstTrueOf(game, who.id, [lot])) return undefined;
  if (!lot.deed) return { ...heroSubjects(game), who };
  const deeds = deedsBehind(game, who.id, lot);
  if (deeds.length < lot.times) return undefined;
  const latest = deeds[deeds.length - 1];
  const parties = subjectsOf(game, latest);
  return { ...parties, who, other: latest.args[0] === who.id ? parties.other : parties.who };
}

/** Those who share a lot take its lines in turn. `turns` counts them. */
function lineFor(game: Game, who: Named, turns: Map<Lot, number>): string | undefined {
  for (const lot of game.pack.staging.fates) {
    const subjects = subjectsFor(game, who, lot);
    const fitting = lot.lines.filter((line) =>
      slotsIn(line).every((slot) => subjects?.[slot as keyof Subjects]),
    );
    if (!subjects || fitting.length === 0) continue;
    const turn = turns.get(lot) ?? randomFor(game, 'fates', who.id).below(fitting.length);
    turns.set(lot, turn + 1);
    return word(fitting[turn % fitting.length], subjects);
  }
  return undefined;
}

/** What became of the hero, of everyone else, and of each place that the tale left its mark on. */
export function fates(game: Game): Fate[] {
  const { cast, places } = game.state.plot;
  const isHero = ({ id }: Named): boolean => id === game.story.hero;
  const everyone: (Named & { look?: Look })[] = [
    ...cast.filter(isHero),
    ...cast.filter((character) => !isHero(character)),
    ...places,
  ];
  const turns = new Map<Lot, number>();
  return everyone.flatMap((who) => {
    const text = lineFor(game, who, turns);
    return text ? { id: who.id, name: who.name, look: who.look, text } : [];
  });
}
