import { distance, heading, leastBy, type Point } from '../../core/maths.ts';
import { solveBlocks } from '../../world/setpieces/blocks.ts';
import type { MechanismName } from '../../world/setpieces/kinds.ts';
import { entryOf, southOf } from '../../world/setpieces/piece.ts';
import { solvePlates } from '../../world/setpieces/plates.ts';
import { solveTrail } from '../../world/setpieces/trail.ts';
import { gapTo } from '../../world/tiling/layout.ts';
import type { Spot } from '../../world/world.ts';
import { apart } from '../actors.ts';
import type { Command } from '../command.ts';
import { type Game, heroOf } from '../game.ts';
import { interactionInReach } from '../interaction.ts';
import { routeTo } from '../routes.ts';
import { cellAt } from '../setpieces/floors.ts';
import { foesLeft } from '../setpieces/foes.ts';
import type { Discovery } from '../setpieces/listing.ts';
import { questionAt } from '../setpieces/offers.ts';
import { pieceActions } from '../setpieces/running.ts';
import { type Site, siteOf } from '../setpieces/site.ts';
import type { Body } from './body.ts';

/** In tiles. Within this of a piece a bot picks its steps, and within `THERE` of a spot it has arrived. */
const NEAR = 3;
const THERE = 0.25;
const SHORT_WAY = 600;

type Method = (site: Site, body: Body) => Command;

/** Walks from the middle of one tile to the next, and round any cell that a foot would press. */
function tread(site: Site, body: Body, to: Spot): Command {
  const { game, piece, kind } = site;
  const hero = heroOf(game);
  const isFloor = kind.mechanism === 'plates' || kind.mechanism === 'trail';
  const avoids = (centre: Point): boolean =>
    isFloor && distance(centre, to) > 0 && cellAt(site, { area: to.area, x: centre.x, y: centre.y }) >= 0;
  const isNear = hero.area === to.area && gapTo(piece.bounds, hero.x, hero.y) < NEAR;
  const route = isNear ? routeTo(game, hero, to, SHORT_WAY, avoids) : null;
  return route ? { move: heading(hero, route.at(-2) ?? to) } : body.walkTo(game, to);
}

function useFrom(site: Site, body: Body, spot: Spot = site.piece.spot): Command {
  const { game } = site;
  const hero = heroOf(game);
  if (apart(hero, spot) >= THERE) return tread(site, body, spot);
  const action = leastBy(pieceActions(game), (each) => apart(hero, each.spot));
  // Pressing would only hear out whoever stands nearer, again and again.
  const wouldChat = action && interactionInReach(game)?.label === game.pack.staging.prompts.talk;
  return wouldChat ? { move: heading(hero, action.spot) } : { interact: action !== undefined };
}

type Push = NonNullable<ReturnType<typeof solveBlocks>>[number];

// A position lasts for many ticks, and is solved once.
const lastSolved = new WeakMap<Site['progress'], { position: string; push: Push | undefined }>();

function nextPush({ piece, progress }: Site, at: number): Push | undefined {
  const position = `${at} ${progress.cells}`;
  if (lastSolved.get(progress)?.position !== position)
    lastSolved.set(progress, { position, push: solveBlocks(piece.puzzle, progress.cells, at)?.[0] });
  return lastSolved.get(progress)?.push;
}

function pushBlocks(site: Site, body: Body): Command {
  const { game, piece, progress } = site;
  const { cell } = piece.parts;
  const hero = heroOf(game);
  const at = cellAt(site, hero);
  const push = nextPush(site, at < 0 ? entryOf(piece.puzzle) : at);
  const isShutOut = at < 0 && progress.cells.includes(entryOf(piece.puzzle));
  if (!push || isShutOut) return at < 0 ? useFrom(site, body) : { interact: true };
  return at === push.from
    ? { move: heading(cell[at], cell[push.block]) }
    : tread(site, body, cell[push.from]);
}

const METHODS: Record<MechanismName, Method> = {
  offer: useFrom,
  fight: useFrom,
  camp: useFrom,
  blocks: pushBlocks,
  plates(site, body) {
    const { piece, progress } = site;
    const plate = solvePlates(piece.puzzle, progress.cells)?.find((each) => each !== progress.underfoot);
    return tread(site, body, plate === undefined ? piece.spot : piece.parts.cell[plate]);
  },
  trail(site, body) {
    const { piece, progress } = site;
    const next = solveTrail(piece.puzzle, progress.cells)?.[progress.cells.length];
    return tread(site, body, next === undefined ? piece.spot : piece.parts.cell[next]);
  },
  order(site, body) {
    const { piece, progress } = site;
    const next = piece.puzzle.goal.find((cell) => !progress.cells.includes(cell)) as number;
    return useFrom(site, body, progress.read ? southOf(piece.parts.cell[next]) : piece.spot);
  },
  search(site, body) {
    const { piece, progress } = site;
    const next = piece.parts.cell.find((_, cell) => !progress.cells.includes(cell));
    return useFrom(site, body, next && progress.phase !== 'won' ? southOf(next) : piece.spot);
  },
  dig(site, body) {
    const { piece, progress } = site;
    return useFrom(site, body, progress.read ? piece.parts.cell[piece.puzzle.goal[0]] : piece.spot);
  },
  race(site, body) {
    const { game, progress } = site;
    return progress.race ? body.walkTo(game, progress.race.rings[0]) : useFrom(site, body);
  },
};

/** The first reply that brings a prize and can be paid for, if the question on the screen is this piece's. */
function replyTo(site: Site): Command | undefined {
  const { speech, coins } = site.game.state;
  const effect = speech[0]?.choices?.[0].effect;
  if (!effect || !('piece' in effect) || effect.piece !== site.index) return undefined;
  const reply = questionAt(site).replies.findIndex((each) => each.prize && each.coins <= coins);
  return { reply: Math.max(0, reply) };
}

/**
 * The next command toward completing a set piece from anywhere, or nothing once it is done.
 * It does the body's reflexes itself, which would wave the piece's question away if they came first.
 */
export function tackle(game: Game, body: Body, { index }: Pick<Discovery, 'index'>): Command | undefined {
  const site = siteOf(game, index);
  if (site.progress.done) return undefined;
  const forced = replyTo(site) ?? body.reflex(game);
  if (forced) return forced;
  const foes = foesLeft(site);
  return foes.length > 0 ? body.fight(game, foes) : METHODS[site.kind.mechanism](site, body);
}
