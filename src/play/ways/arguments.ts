import type { Ground } from '../../pack/ways.ts';
import { meaningOf, rowOf } from '../../society/content.ts';
import { isTrue } from '../../story/facts.ts';
import type { Named } from '../../story/story.ts';
import type { Subjects } from '../../story/wording.ts';
import type { Game } from '../game.ts';
import { measureOf } from '../growth/prowess.ts';
import { hasSpokenWith } from '../social/acquaintance.ts';
import { isRight, type Known, knownEntries } from '../social/knowledge.ts';
import { realmIn } from '../social/society.ts';
import { toldBy } from '../social/voice.ts';
import type { Actor } from '../state.ts';
import { isPerson, isVillain, natureOf, partOf, storyAllows } from './foes.ts';

/** Something that the hero has learned, and could put to a foe. */
export interface Argument {
  ground: Ground;
  /** What was learned: an event, or else a secret, an item or a wish. */
  about: Known | Pick<Named, 'phrase'>;
}

/** Deeds that weigh less than this impress nobody. */
const WEIGHTY = 3;
const FAMOUS = 4;
/** Whoever knows of this many of someone's deeds can tell what they are after. */
const TELLING_DEEDS = 2;
const MOST_OFFERED = 3;

type Learned = Partial<Record<Ground, Argument['about']>>;

function learnedOf(game: Game, foe: Actor): Learned {
  const { story, state, pack } = game;
  const { facts } = state;
  const events = knownEntries(game).filter(
    ({ entry }) => entry.about === undefined && pack.society.verbs.has(entry.verb),
  );
  const weigh = ({ entry }: Known, by: 'harm' | 'kindness' | 'news'): number =>
    meaningOf(pack.society, entry.verb)[by];
  const harms = events.filter((known) => weigh(known, 'harm') >= WEIGHTY);
  const secrets = story.secrets.filter(({ id }) => isTrue(facts, 'knows', story.hero, id));
  const fame = events.findLast(
    (known) =>
      known.doer === story.hero && !known.entry.args.includes(foe.id) && weigh(known, 'news') >= FAMOUS,
  );
  const person = realmIn(game).people.get(foe.id);
  if (!person) {
    const warning = harms.findLast(({ doer }) => doer !== story.hero);
    const hope = events.findLast((known) => known.doer !== story.hero && weigh(known, 'kindness') >= WEIGHTY);
    return { fame, warning, hope, secret: secrets.at(-1) };
  }

  const carried = story.items.filter(({ id }) => isTrue(facts, 'has', story.hero, id));
  const isFamiliar =
    hasSpokenWith(game, foe.id) || events.filter(({ doer }) => doer === foe.id).length >= TELLING_DEEDS;
  return {
    proof: [...secrets, ...carried].find(({ id }) => isTrue(facts, 'sways', id, foe.id)),
    motive: events.find(({ entry }) => entry.id === person.motive),
    shame: harms.findLast(({ doer }) => doer === foe.id),
    grievance: harms.findLast(
      ({ entry, doer }) => entry.args[1] === foe.id && doer !== story.hero && entry.id !== person.motive,
    ),
    fame,
    weakness: secrets.find(({ id }) => isTrue(facts, 'reveals', id, foe.id)),
    want: isFamiliar ? { phrase: rowOf(pack.society.desires, person.desire).wants } : undefined,
  };
}

/** What the hero could say next. A beast hears none of it, and nor does one whom only a proof will sway. */
export function argumentsFor(game: Game, foe: Actor): Argument[] {
  if (!isPerson(game, foe) || !storyAllows(game, 'persuade', foe)) return [];
  return (Object.entries(learnedOf(game, foe)) as [Ground, Argument['about'] | undefined][])
    .flatMap(([ground, about]) => (about && !foe.wits?.heard.includes(ground) ? { ground, about } : []))
    .slice(0, MOST_OFFERED);
}

export function subjectsOfArgument(game: Game, foe: Actor, { about }: Argument): Subjects {
  if (!('entry' in about)) return { secret: about };
  return { deed: toldBy(game, game.story.hero, { event: about.entry.id, doer: about.doer }, foe.id) };
}

/** The ways to put an argument. What the hero saw or had a part in is not told as hearsay. */
export function wordingsOf({ pack, story }: Game, { ground, about }: Argument): string[] {
  const { says, firsthand = says } = pack.ways.arguments[ground];
  const wasThere = 'entry' in about && [...about.entry.args, ...about.entry.witnesses].includes(story.hero);
  return wasThere ? firsthand : says;
}

/** A rumour that blames them for what they did not do. */
export const isSlander = ({ ground, about }: Argument): boolean =>
  ground === 'shame' && 'entry' in about && !isRight(about);

/** How far an argument would move a foe of this nature, if it is true. */
export function weightOf(game: Game, foe: Actor, { ground }: Argument): number {
  const { weight, moves } = game.pack.ways.arguments[ground];
  const tells = !moves || moves.includes(natureOf(game, foe)) || partOf(game, foe)?.listens;
  return tells ? weight * measureOf(game, 'sway') : 0;
}

/** The weight of argument that a foe can still stand. Wounds weaken it. */
export function resolveOf(game: Game, foe: Actor): number {
  const { resolve } = game.pack.ways;
  const whole = isVillain(game, foe) ? resolve.villain : resolve.foe;
  return (whole * (1 + foe.health / foe.fullHealth)) / 2 - (foe.wits?.swayed ?? 0);
}
