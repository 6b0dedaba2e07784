import { meaningOf } from '../../society/content.ts';
import type { Person, Tie } from '../../society/society.ts';
import type { Subject, Subjects } from '../../story/wording.ts';
import { findActor, type Game } from '../game.ts';
import { placeOfRegion } from '../places.ts';
import { localIndexOf } from '../routine/routine.ts';
import { annalsOf, realmIn } from '../social/society.ts';
import type { Actor } from '../state.ts';

/** How strong a feeling must be for someone to name its object. */
const WORTH_NAMING = 2.5;
/** A deed that does this much harm shows its doer for a villain. */
const VILLAINY = 4.5;

const inCast = ({ state }: Game, id: string | undefined): Subject | undefined =>
  state.plot.cast.find((character) => character.id === id);

/** A local has no place in the cast until the story needs them. */
export const subjectFor = (game: Game, actor: Actor): Subject =>
  inCast(game, actor.id) ?? {
    phrase: actor.name,
    pronouns: actor.role === 'local' ? game.world.locals[localIndexOf(actor)]?.pronouns : undefined,
  };

/** Wild things and the narrator are no part of the society. */
export const personFor = (game: Game, id: string | null): Person | undefined =>
  id === null || !game.state.society ? undefined : realmIn(game).people.get(id);

/** The foes whom the tale has shown doing harm, the first first, so that small talk gives no traitor away. */
export function knownFoesOf({ state, pack }: Game): string[] {
  const since = state.chapters.at(-1)?.lastEntry ?? 0;
  return annalsOf(state)
    .filter(({ id, verb }) => id > since && meaningOf(pack.society, verb).harm >= VILLAINY)
    .map(({ args }) => args[0])
    .filter((id) => state.plot.foes.includes(id));
}

/** The living people whom someone would talk of. Only a local's ties are sure to agree with the tale. */
function circleOf(game: Game, person: Person): Subjects {
  const realm = realmIn(game);
  const ties = person.ties.filter(
    ({ other }) => realm.lives(other) && realm.person(other).control === 'free',
  );
  const strongest = (strength: (tie: Tie) => number): Person | undefined => {
    const [tie] = ties
      .filter((each) => strength(each) >= WORTH_NAMING)
      .sort((a, b) => strength(b) - strength(a));
    return tie && realm.person(tie.other);
  };
  const relative = ties.find(({ kin, rivalry }) => kin && rivalry < WORTH_NAMING);
  const asKin = ({ other, kin }: Tie): Subject => {
    const { phrase, pronouns } = realm.person(other);
    const called = game.pack.society.phrases.kin[kin ?? 'cousin'][pronouns === 'it' ? 'they' : pronouns];
    return { phrase: `my ${called} ${phrase}`, name: phrase, pronouns };
  };
  return {
    home: realm.places.get(person.home),
    trade: { phrase: person.trade },
    friend: strongest(({ kin, trust, rivalry }) => (kin || rivalry >= 1 ? 0 : trust)),
    rival: strongest(({ rivalry }) => rivalry),
    kin: relative && asKin(relative),
  };
}

/** What a speaker's lines can mention, whatever the occasion. */
export function mentionsOf(game: Game, speaker: string | null): Subjects {
  const actor = findActor(game, speaker ?? '');
  const person = actor?.role === 'local' ? personFor(game, speaker) : undefined;
  const [foe] = knownFoesOf(game);
  return {
    hero: game.story.cast.find(({ id }) => id === game.story.hero),
    who: actor && subjectFor(game, actor),
    here: placeOfRegion(game, game.state.region),
    foe: foe === speaker ? undefined : inCast(game, foe),
    ...(person && circleOf(game, person)),
  };
}
