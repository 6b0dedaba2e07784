import { meaningOf } from '../../society/content.ts';
import { clauseOf, plainly } from '../../society/sentences.ts';
import { capitalised } from '../../story/names.ts';
import type { PieceKind } from '../../world/setpieces/kinds.ts';
import { inTurn } from '../../world/setpieces/piece.ts';
import { revealAround } from '../atlas.ts';
import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { say } from '../lines.ts';
import { knowledgeOf } from '../social/knowledge.ts';
import { realmIn } from '../social/society.ts';
import { type Choice, ticksIn } from '../state.ts';
import { finish } from './finishing.ts';
import type { PieceEffect } from './progress.ts';
import { atHeart, chanceAt, cue, type Mechanism, type Site, siteOf } from './site.ts';
import { tell } from './voices.ts';

const WORTH_RECALLING = 12;

export const questionAt = ({ game, piece, kind }: Site): PieceKind['questions'][number] =>
  inTurn(game.world.seed, kind.questions, piece);

function pose(site: Site): void {
  const { game, index } = site;
  const { text, replies } = questionAt(site);
  const choices: Choice[] = [
    // What a reply shows of the player is learned when it takes effect, since it may cost more than they have.
    ...replies.map(({ text }, reply) => ({
      text,
      styles: {},
      answer: null,
      effect: { piece: index, reply },
    })),
    { text: game.pack.land.setPieces.words.leave, styles: {}, answer: null },
  ];
  tell(site, text, choices);
}

/** Reveals the regions within so many tiles, and the set pieces in them. */
function chart({ game, piece }: Site, radius: number): void {
  const { atlas, discoveries } = game.state;
  revealAround(game, piece.spot, radius);
  for (const [index, { region }] of game.world.setPieces.entries())
    discoveries.pieces[index].found ||= atlas.revealed.includes(region);
}

/** One of the weightiest things in the past that the hero has not heard of, told as it truly was. */
function recollection(site: Site): string {
  const { game } = site;
  const { chronicle, discoveries } = game.state;
  const known = knowledgeOf(game);
  const weightOf = (verb: string): number => {
    const { harm, kindness } = meaningOf(game.pack.society, verb);
    return Math.max(harm, kindness);
  };
  const untold = chronicle
    .filter(
      ({ id, tick, about }) =>
        tick < 0 && about === undefined && !known.has(id) && !discoveries.recalled.includes(id),
    )
    .sort((one, other) => weightOf(other.verb) - weightOf(one.verb));
  if (untold.length === 0) return game.pack.land.setPieces.words.forgotten;
  const entry = chanceAt(site, 'recollection').pick(untold.slice(0, WORTH_RECALLING));
  discoveries.recalled.push(entry.id);
  const realm = realmIn(game);
  return `"${capitalised(clauseOf(realm, entry, plainly(realm), entry.args[0]))}."`;
}

export function answerPiece(game: Game, effect: PieceEffect, events: GameEvent[]): void {
  const { state } = game;
  const site = siteOf(game, effect.piece);
  const { answer, coins, luck, prize, styles, blessing, charts, recalls } =
    questionAt(site).replies[effect.reply];
  if (coins > state.coins) {
    say(game, null, game.pack.land.setPieces.words.poor);
    return;
  }
  state.coins -= coins;
  const letDown = luck && !chanceAt(site, 'luck').chance(luck.chance) ? luck.otherwise : undefined;
  tell(site, letDown ?? answer);
  if (recalls) tell(site, recollection(site));
  if (blessing) {
    state.discoveries.blessing = { ...blessing, until: state.tick + ticksIn(blessing.seconds) };
    cue(site, 'blessed', events);
  }
  if (charts > 0) {
    chart(site, charts);
    cue(site, 'charted', events);
  }
  finish(site, events, { prize: (!letDown && prize) || null, styles });
}

/** A question that is answered once. */
export const offer: Mechanism = {
  actions: (site) => [atHeart(site, 'use', () => pose(site))],
};
