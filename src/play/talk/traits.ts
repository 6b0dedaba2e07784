import { meaningOf } from '../../society/content.ts';
import type { Person } from '../../society/society.ts';
import { careOf, knownTie } from '../../society/ties.ts';
import type { Mood } from '../../story/behaviours.ts';
import { hourAt } from '../../story/clock.ts';
import { isTrue } from '../../story/facts.ts';
import { OUTDOORS } from '../../world/world.ts';
import { apart } from '../actors.ts';
import { isCaptive } from '../condition.ts';
import { findActor, type Game, heroOf } from '../game.ts';
import { placeIdOf } from '../places.ts';
import { nextStepOf } from '../plot.ts';
import { activityOf } from '../routine/routine.ts';
import { annalsOf, realmIn } from '../social/society.ts';
import { type Actor, ticksIn } from '../state.ts';
import { knownFoesOf, personFor } from './speaker.ts';

const FOND = 3;
const WARY = -3.5;
/** How much someone must have cared for the dead to mourn them. */
const MOURNING = 0.55;
/** The share of a tale's steps that are done when it is no longer early, and when it is late. */
const TALE = { midway: 0.25, late: 0.7 };
const RICH = 80;
const AFTER_FIGHT = ticksIn(12);
const FAMILIAR_AFTER = 4;

const those = (table: Record<string, boolean>): string[] =>
  Object.keys(table).filter((trait) => table[trait]);

export const isCompanion = ({ state, story }: Game, id: string): boolean =>
  state.company.includes(id) || isTrue(state.facts, 'allied', id, story.hero);

export const isAsleep = (game: Game, actor: Actor): boolean =>
  activityOf(game, actor)?.asleep === true && apart(actor, actor.home) < 1;

/** One who has done harm, or is only waiting to be got past. A traitor talks like a friend until unmasked. */
function isOpenFoe(game: Game, id: string, hasMet: boolean): boolean {
  const { state, pack } = game;
  if (!state.plot.foes.includes(id)) return false;
  return (
    knownFoesOf(game).includes(id) || (!hasMet && pack.tales.ways.includes(nextStepOf(game, id)?.verb ?? ''))
  );
}

function timeOfDay(hour: number): string {
  if (hour < 5 || hour >= 21) return 'night';
  if (hour < 9) return 'dawn';
  return hour < 17 ? 'day' : 'dusk';
}

/** What is so for every speaker: the hour, the place, the tale and how the hero looks. */
function setting(game: Game): string[] {
  const { state, world } = game;
  const hero = heroOf(game);
  const place = placeIdOf(world, state.region);
  const progress = state.done.length / Math.max(1, state.done.length + state.plot.steps.length);
  return [
    timeOfDay(hourAt(state.tick)),
    `in=${world.graph.regions[state.region].environment}`,
    progress < TALE.midway ? 'early' : progress < TALE.late ? 'midway' : 'late',
    ...those({
      indoors: hero.area !== OUTDOORS,
      besieged: isTrue(state.facts, 'besieged', place),
      saved: isTrue(state.facts, 'defended', place),
      'foe-beaten': isTrue(state.facts, 'defeated', knownFoesOf(game)[0] ?? ''),
      derailed: state.turns.length > 0,
      'hero-hurt': hero.health <= hero.fullHealth / 2,
      'hero-rich': state.coins >= RICH,
      'hero-killer': state.tally.personsKilled > 0,
      'hero-fallen': state.tally.defeats > 0,
      'after-fight': state.tally.fights > 0 && state.tick - state.lastBlow < AFTER_FIGHT,
    }),
  ];
}

function standing(game: Game, actor: Actor): string[] {
  const { state, story } = game;
  const { id, look, chats, routine } = actor;
  const { facts, plot } = state;
  const hasPlayedScene = annalsOf(state).some(({ args }) => args.includes(id) && args.includes(story.hero));
  const hasMet = chats > 0 || hasPlayedScene || state.talk.speakers.includes(id);
  return [
    actor.role,
    `body=${look.body}`,
    ...(routine?.chore ? [`doing=${routine.chore.activity}`] : []),
    chats >= FAMILIAR_AFTER ? 'familiar' : hasMet ? 'again' : 'first',
    ...those({
      beast: look.body !== 'human',
      foe: isOpenFoe(game, id, hasPlayedScene),
      companion: isCompanion(game, id),
      spouse: isTrue(facts, 'married', id, story.hero),
      defeated: isTrue(facts, 'defeated', id) && plot.foes.includes(id),
      persuaded: isTrue(facts, 'persuaded', id, story.hero),
      sleepy: isAsleep(game, actor),
    }),
  ];
}

/** What has passed between someone and the hero, as far as they know. */
function history(game: Game, person: Person): string[] {
  const { state, story, pack } = game;
  const realm = realmIn(game);
  const tie = knownTie(person, story.hero);
  const byHero = Object.values(person.beliefs)
    .filter(({ doer }) => doer === story.hero)
    .map(({ event }) => realm.entry(event));
  const suffered = byHero.filter(({ args }) => args[1] === person.id);
  const has = (...verbs: string[]): boolean => suffered.some(({ verb }) => verbs.includes(verb));
  const isMourned = (id: string): boolean => !realm.lives(id) && careOf(knownTie(person, id)) >= MOURNING;
  const isFoe = state.plot.foes.includes(person.id);
  const wrongs = those({
    robbed: has('steal'),
    betrayed: !isFoe && has('betray'),
    struck: !isFoe && (has('subdue', 'kill') || state.talk.struck.includes(person.id)),
    bereaved: byHero.some(({ verb, args }) => verb === 'kill' && isMourned(args[1])),
  });
  return [
    ...wrongs,
    ...those({
      wronged: wrongs.length > 0,
      spared: isFoe && has('subdue', 'trap', 'bribe'),
      helped: suffered.some(({ verb }) => meaningOf(pack.society, verb).kindness >= 3),
      fond: (tie?.trust ?? 0) >= FOND,
      wary: (tie?.trust ?? 0) <= WARY,
      grieving: realm.society.people.some(
        ({ id, killedIn }) => killedIn && person.beliefs[killedIn] && isMourned(id),
      ),
      homeless: isTrue(state.facts, 'destroyed', person.home),
      captive: isCaptive(game, person.id),
    }),
  ];
}

/** The face that someone wears when a line does not say. */
export function moodOf(traits: ReadonlySet<string>): Mood {
  const hasAny = (...some: string[]): boolean => some.some((trait) => traits.has(trait));
  if (hasAny('captive')) return 'afraid';
  if (hasAny('wronged')) return 'angry';
  if (hasAny('grieving', 'homeless', 'defeated')) return 'sad';
  if (hasAny('besieged')) return 'afraid';
  return hasAny('fond', 'spouse') ? 'glad' : 'calm';
}

/** Everything that a line can ask about a speaker. The narrator has only the setting. */
export function traitsOf(game: Game, speaker: string | null): Set<string> {
  const actor = findActor(game, speaker ?? '');
  const person = personFor(game, speaker);
  const traits = new Set([
    ...setting(game),
    ...(actor ? standing(game, actor) : []),
    ...(person ? [person.personality, `wants=${person.desire}`, `flaw=${person.flaw}`] : []),
    ...(person && actor?.role !== 'hero' ? history(game, person) : []),
    // The society's trade for one of the cast need not be the tale's.
    ...(person && actor?.role === 'local' ? [`trade=${person.trade.replaceAll(' ', '-')}`] : []),
  ]);
  return traits.add(moodOf(traits));
}
