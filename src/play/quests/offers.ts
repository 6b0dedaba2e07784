import { leastBy } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import type { QuestKind } from '../../pack/quests/schema.ts';
import type { Tie } from '../../society/society.ts';
import { grievancesOf, knownTie } from '../../society/ties.ts';
import { isTrue } from '../../story/facts.ts';
import { appeal } from '../../story/styles.ts';
import { OUTDOORS, type Spot } from '../../world/world.ts';
import { apart } from '../actors.ts';
import { isFree } from '../condition.ts';
import { castMember, type Game, heroOf, randomFor } from '../game.ts';
import { isAppalled } from '../social/judgement.ts';
import { sagaBehind } from '../social/sagas.ts';
import { type Actor, ticksIn } from '../state.ts';
import { isCalling } from './callings.ts';
import { isClaimed, isSpare, mishapTo } from './claims.ts';
import { hauntOf, personOf } from './parts.ts';
import type { Quest } from './quest.ts';
import { isUnclaimed, isUsable, LONGEST_TRIP, siteAwayFrom } from './sites.ts';

/** In tiles. An offer that the hero has left this far behind makes way for a nearer one. */
const LEFT_BEHIND = 70;
const SHELF_LIFE = ticksIn(60);
/** A giver at this distance is half as likely as one at the hero's side. */
const HALF_AS_NEAR = 15;
const OWN_DESIRE = 3;
const REAL_EVENT = 3;
const WHOLE_STORY = 4;
/** How much less likely a kind is for each time that it has been taken. */
const STALENESS = 6;
const TRIES = 4;

/** Something that someone has reason to ask. */
interface Wish extends Pick<Quest, 'kind' | 'other' | 'cause'> {
  giver: Actor;
}

const isAvailable = (game: Game, actor: Actor): boolean =>
  isSpare(game, actor.id) && !isClaimed(game, actor.id) && isUsable(game, hauntOf(game, actor));

const isAlly = (game: Game, { id, role }: Actor): boolean =>
  role === 'cast' && isTrue(game.state.facts, 'allied', id, game.story.hero) && isFree(game, id);

const serves = (game: Game, kind: string, id: string): boolean =>
  game.pack.quests.kinds[kind].desires.includes(personOf(game, id).desire);

/** Whom a giver has this motive against, and the event behind it. */
function quarrelOf(
  game: Game,
  giver: string,
  motive: QuestKind['motive'],
  locals: readonly string[],
): Pick<Quest, 'other' | 'cause'> | undefined {
  if (motive === 'desire') return { other: null, cause: null };
  const own = personOf(game, giver);
  const tieWith = (other: string): Tie | undefined =>
    motive === 'threat' ? knownTie(personOf(game, other), giver) : knownTie(own, other);
  const quarrels = locals.flatMap((other) => {
    const tie = tieWith(other);
    if (!tie) return [];
    const wrongdoer = motive === 'threat' ? giver : other;
    // They can name only what they know of, and only what lies between the two of them.
    const cause = grievancesOf(tie).find((event) => {
      const belief = own.beliefs[event];
      return belief && (belief.doer === wrongdoer || game.state.chronicle[event - 1].verb === 'quarrel');
    });
    const hasReason = cause !== undefined || (motive === 'distrust' && tie.trust < 0 && !tie.kin);
    return hasReason ? { other, cause: cause ?? null, warmth: tie.trust - 3 * tie.rivalry } : [];
  });
  const worst = leastBy(quarrels, ({ warmth }) => warmth);
  return worst && { other: worst.other, cause: worst.cause };
}

/** Nobody asks the same thing twice, nor asks anything of a hero whom they hate. */
function wishesIn(game: Game): Wish[] {
  const { actors, quests } = game.state;
  const locals = actors.filter((actor) => actor.role === 'local' && isAvailable(game, actor));
  const allies = actors.filter((actor) => isAlly(game, actor) && !isClaimed(game, actor.id));
  const ids = locals.map(({ id }) => id);
  const givers = [...locals, ...allies]
    .filter((actor) => apart(actor, heroOf(game)) < LEFT_BEHIND)
    .filter(
      ({ id }) => (knownTie(personOf(game, id), game.story.hero)?.rivalry ?? 0) < 2 && !isAppalled(game, id),
    );
  return Object.entries(game.pack.quests.kinds).flatMap(([kind, { motive, site, steps }]) => {
    const earlier = quests.filter((quest) => quest.kind === kind);
    if (earlier.some(({ phase }) => phase !== 'over')) return [];
    if (isCalling(game, { kind }) && (earlier.length > 0 || !serves(game, kind, game.story.hero))) return [];
    // An ally goes where the tale goes, and has no door to defend.
    const needsLocal = site === 'giver' || steps.some(({ task }) => task === 'lead');
    return givers
      .filter(
        ({ id, role }) => (role === 'local' || !needsLocal) && earlier.every(({ giver }) => giver !== id),
      )
      .flatMap((giver) => {
        const quarrel = quarrelOf(game, giver.id, motive, ids);
        return quarrel ? { kind, giver, ...quarrel } : [];
      });
  });
}

function weightOf(game: Game, wish: Wish): number {
  const liking = appeal(game.pack.quests.kinds[wish.kind].styles, game.state.player.styles);
  const remoteness = apart(wish.giver, heroOf(game)) / HALF_AS_NEAR;
  const urgency = (serves(game, wish.kind, wish.giver.id) ? OWN_DESIRE : 1) * (wish.cause ? REAL_EVENT : 1);
  const fame = sagaBehind(game, wish.giver.id, wish.cause) ? WHOLE_STORY : 1;
  const repeats = game.state.quests.filter(({ kind }) => kind === wish.kind).length;
  return (
    ((0.01 + liking * liking) * urgency * fame) / (1 + remoteness * remoteness) / (1 + STALENESS * repeats)
  );
}

/** The nearest neighbour who has no part in it. */
function bystanderTo(game: Game, giver: Actor, other: string | null): Actor | undefined {
  const neighbours = game.state.actors.filter(
    (actor) => actor.role === 'local' && actor !== giver && actor.id !== other && isAvailable(game, actor),
  );
  return leastBy(neighbours, (actor) => apart(hauntOf(game, actor), hauntOf(game, giver)));
}

function draft(game: Game, { kind, giver, other, cause }: Wish, random: Random): Quest | undefined {
  const { site: where, items, lurks, dilemma } = game.pack.quests.kinds[kind];
  const meeting = hauntOf(game, giver);
  const site =
    where === 'away'
      ? siteAwayFrom(game, meeting, random)
      : hauntOf(game, where === 'giver' ? giver : castMember(game, other as string));
  const third = bystanderTo(game, giver, other);
  const isNear = (spot: Spot): boolean => apart(spot, meeting) < LONGEST_TRIP;
  const isOtherInReach =
    !other || lurks || dilemma.with === 'giver' || isNear(hauntOf(game, castMember(game, other)));
  if (!site || !third || !isOtherInReach || !isUnclaimed(game, site)) return undefined;
  const id = Math.max(0, ...game.state.quests.map((quest) => quest.id)) + 1;
  const item = items.length > 0 ? random.pick(items) : null;
  return {
    id,
    kind,
    phase: 'offered',
    giver: giver.id,
    other,
    third: third.id,
    item: item && { ...item, id: `keepsake#${game.state.tick}-${id}`, phrase: `the ${item.name}` },
    cause,
    site,
    midway: { ...site },
    meeting,
    since: game.state.tick,
    raisedAt: null,
    step: 0,
    progress: 0,
    rebuffs: 0,
    mounds: [],
    foes: [],
    entries: [],
    isCarried: false,
    outcome: null,
    isTalkedOf: false,
    epitaph: null,
  };
}

/** The hero's own calling comes first, whenever anyone can point the way. */
function addOffer(game: Game): boolean {
  const { state } = game;
  const random = randomFor(game, 'offer', state.tick, state.quests.length);
  const wishes = wishesIn(game);
  const callings = wishes.filter((wish) => isCalling(game, wish));
  for (const pool of [callings, wishes].filter(({ length }) => length > 0)) {
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const wish = random.weighted(pool, (each) => weightOf(game, each));
      const quest = draft(game, wish, random);
      if (!quest) continue;
      state.quests.push(quest);
      return true;
    }
  }
  return false;
}

function isStale(game: Game, quest: Quest): boolean {
  const { giver, other, since } = quest;
  const hero = heroOf(game);
  const isFar = hero.area === OUTDOORS && apart(castMember(game, giver), hero) > LEFT_BEHIND;
  const isLeftBehind = isFar && game.state.tick - since > SHELF_LIFE;
  const isForgiven =
    other !== null && isTrue(game.state.facts, 'forgiven', other, giver) && quest.cause !== null;
  // An offer that has been made is taken back to the hero's face.
  const isThoughtBetterOf = quest.raisedAt === null && isAppalled(game, giver);
  return isLeftBehind || isThoughtBetterOf || isForgiven || mishapTo(game, quest) !== undefined;
}

export function withdrawStaleOffers(game: Game): void {
  game.state.quests = game.state.quests.filter((quest) => quest.phase !== 'offered' || !isStale(game, quest));
}

export function makeOffers(game: Game): void {
  let open = game.state.quests.filter(({ phase }) => phase === 'offered').length;
  const { offers, perChapter } = game.pack.quests;
  while (open < offers && game.state.quests.length < perChapter && addOffer(game)) open++;
}
