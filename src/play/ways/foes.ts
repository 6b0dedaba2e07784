import { hashText } from '../../core/hash.ts';
import { leastBy } from '../../core/maths.ts';
import type { PlotStep } from '../../director/plot.ts';
import type { EncounterPart } from '../../pack/ways.ts';
import { isTrue, truthOf } from '../../story/facts.ts';
import type { Deed } from '../../story/story.ts';
import { apart, within } from '../actors.ts';
import { canBeHit, isBoss } from '../combat/bout.ts';
import { directorOf, type Game, heroOf, stepWithId } from '../game.ts';
import { placeAt } from '../places.ts';
import { realmIn } from '../social/society.ts';
import type { Actor } from '../state.ts';

const FIGHTS = ['kill', 'subdue'];
/** Those this near one of their number go along with what it agrees to. */
const BAND = 8;

export const isShowdown = ({ story }: Game, { verb, args }: Deed): boolean =>
  args[0] === story.hero && FIGHTS.includes(verb);

/** The ready step in which the hero is to fight someone. */
export function showdownWith(game: Game, { id }: Actor): PlotStep | undefined {
  for (const ready of game.state.ready) {
    const step = stepWithId(game, ready);
    if (step.args[1] === id && isShowdown(game, step)) return step;
  }
  return undefined;
}

/** Enemies, and those of the story whom the hero is now to overcome. */
export function foesWithin(game: Game, range: number): Actor[] {
  const isNear = within(range, heroOf(game));
  const isFoe = (actor: Actor): boolean =>
    actor.role === 'enemy' ? actor.hostile : actor.role === 'cast' && showdownWith(game, actor) !== undefined;
  return game.state.actors.filter(
    (actor) => actor.role !== 'local' && isNear(actor) && canBeHit(actor) && isFoe(actor),
  );
}

export const isPerson = ({ pack }: Game, foe: Actor): boolean => pack.creatures[foe.creature].person;

export const isVillain = (game: Game, foe: Actor): boolean =>
  foe.id === game.story.villain || isBoss(game, foe);

/** The foe who does most in the tale as it was written, or whichever foe the hero has left to face last. */
export function fightsAsBoss({ story, state }: Game, id: string): boolean {
  const { foes, steps } = state.plot;
  const deedsOf = (foe: string): number => story.plan.steps.filter(({ args }) => args[0] === foe).length;
  const lastFaced = steps.findLast(({ args }) => args[0] === story.hero && foes.includes(args[1]));
  return id === lastFaced?.args[1] || id === leastBy(foes, (foe) => -deedsOf(foe));
}

/** Whether the tale is of someone's making. A story that names no villain has one all the same. */
export const speaksAsVillain = (game: Game, { id }: Actor): boolean =>
  game.story.villain === undefined ? fightsAsBoss(game, id) : id === game.story.villain;

/** One who travelled with the hero as a friend, and has no heart for boasting. */
export const isTurncoat = ({ state, story }: Game, { id }: Actor): boolean =>
  isTrue(state.facts, 'betrayed', story.hero, id);

export const isFightOn = (game: Game): boolean => foesWithin(game, BAND).some(({ roused }) => roused);

/** A wild foe, the people beside it, and whatever it leads. */
export function bandOf(game: Game, foe: Actor): Actor[] {
  if (foe.role !== 'enemy') return [foe];
  const follows = (other: Actor): boolean =>
    other.wits?.met?.leader === foe.id ||
    (isPerson(game, other) && !other.bout?.master && apart(foe, other) < BAND);
  return game.state.actors.filter(
    (other) => other === foe || (other.role === 'enemy' && other.hostile && follows(other)),
  );
}

/** What a foe wants. A stranger to the society has it by lot. */
export function natureOf(game: Game, { id }: Actor): string {
  const natures = Object.keys(game.pack.ways.natures);
  const desire = realmIn(game).people.get(id)?.desire;
  return desire && natures.includes(desire)
    ? desire
    : natures[hashText(id + game.world.seed) % natures.length];
}

/** What its encounter made of a leader. */
export const partOf = ({ pack }: Game, { id, wits }: Actor): EncounterPart | undefined =>
  wits?.met?.leader === id ? pack.encounters.encounters[wits.met.kind].leader : undefined;

export function purseOf({ pack }: Game, { wits, creature, role }: Actor): number {
  return wits?.purse ?? (pack.creatures[creature].coins || (role === 'cast' ? pack.ways.purse : 0));
}

export const deedAgainst = (game: Game, verb: string, foe: Actor): Deed => ({
  verb,
  args: [game.story.hero, foe.id, placeAt(game, foe)],
});

/** A story may put obstacles in the way of a verb. */
export const storyAllows = (game: Game, verb: string, foe: Actor): boolean =>
  foe.role === 'enemy' ||
  directorOf(game)
    .rulebookFor(game.state)
    .allows(deedAgainst(game, verb, foe), { truth: truthOf(game.state.facts) });
