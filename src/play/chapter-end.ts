import type { Chapter, Company, OldPlace, Veteran } from '../story/chapter.ts';
import { TICKS_PER_DAY } from '../story/clock.ts';
import { isTrue } from '../story/facts.ts';
import type { Character, Named } from '../story/story.ts';
import { regionAt } from '../world/world.ts';
import { type Game, isDead } from './game.ts';
import { chapterJournal } from './journal.ts';
import { named } from './lines.ts';
import { DAYS_OF_PAST } from './social/founding.ts';
import { annalsOf } from './social/society.ts';

/** Each chapter's repairs give the same ids to newcomers of their own, so those of a past chapter need others. */
export const lastingId = ({ state }: Game, id: string): string =>
  /^(?:extra|understudy)#/.test(id) ? `chapter${state.chapters.length + 1}#${id}` : id;

function standingOf({ pack, story, state }: Game, id: string): Veteran['standing'] {
  const { harmful } = pack.lore.lexicon.casting;
  const wasWronged = annalsOf(state).some(
    ({ verb, args, step }) =>
      step === null && harmful.includes(verb) && args[0] === story.hero && args[1] === id,
  );
  if (!wasWronged && !state.plot.foes.includes(id)) return 'friend';
  return isTrue(state.facts, 'persuaded', id, story.hero) ? 'reformed' : 'foe';
}

function veteranOf(game: Game, character: Character): Veteran {
  const { world } = game;
  const spot = world.people.find(({ id }) => id === character.id)?.spot;
  const home = spot ? world.graph.regions[regionAt(world, spot)].place : null;
  return {
    ...character,
    id: lastingId(game, character.id),
    standing: standingOf(game, character.id),
    home,
    lastSeenIn: game.story.title,
  };
}

/** Every chapter so far, with the one that has just ended. */
export function chaptersOf(game: Game): Chapter[] {
  const { story, state } = game;
  if (!state.ending) throw new RangeError('This chapter has not ended yet.');
  const { title, premise, items, secrets } = story;
  const last: Chapter = {
    title,
    premise,
    ending: state.ending,
    lastEntry: state.annals.at(-1) ?? 0,
    // The land lives on for a while, and every chapter opens at the hour that the first did.
    until: (Math.floor(state.tick / TICKS_PER_DAY) + 1 + DAYS_OF_PAST) * TICKS_PER_DAY,
    journal: chapterJournal(game),
    cast: state.plot.cast.map((character) => veteranOf(game, character)),
    foes: state.plot.foes.filter((id) => standingOf(game, id) === 'foe').map((id) => lastingId(game, id)),
    places: state.plot.places,
    items,
    secrets,
  };
  return [...state.chapters, last];
}

const latestOf = <T extends Named>(things: readonly T[]): T[] => [
  ...new Map(things.map((thing) => [thing.id, thing])).values(),
];

/** Who and what a game that has ended leaves for the next tale. */
export function companyOf(game: Game): Company {
  const { pack, story, world, state } = game;
  const chapters = chaptersOf(game);
  const people = latestOf(chapters.flatMap(({ cast }) => cast));
  const places = latestOf(chapters.flatMap((chapter) => chapter.places));
  const standing = world.graph.regions.flatMap(({ place: id, environment, gateways }): OldPlace[] => {
    const place = named(places, id ?? undefined);
    if (!place || isTrue(state.facts, 'destroyed', place.id)) return [];
    const hasGateway = Boolean(gateways) || world.gates.some((gate) => gate.place === id);
    return [
      { ...place, canBeLocked: hasGateway || Boolean(pack.land.designer.environments[environment].interior) },
    ];
  });
  return {
    hero: isDead(game, story.hero) ? undefined : named(story.cast, story.hero),
    people: people.filter(({ id }) => id !== story.hero && !isDead(game, id)),
    places: standing,
    // A local whom the hero has harmed may yet be cast from the society.
    known: [...people.filter(({ id }) => !id.startsWith('local#')), ...places].map(({ id, name }) => ({
      id,
      name,
    })),
    told: chapters.map(({ title, premise, ending }) => ({ title, premise, ending })),
  };
}
