import { PRIZES } from '../../pack/growth.ts';
import { learn } from '../../player/learning.ts';
import type { PieceKind } from '../../world/setpieces/kinds.ts';
import { northOf } from '../../world/setpieces/piece.ts';
import type { Spot } from '../../world/world.ts';
import type { GameEvent } from '../events.ts';
import { award, type Prize } from '../growth/rewards.ts';
import { cue, type Site } from './site.ts';
import { mutter, narrate } from './voices.ts';

interface Outcome {
  /** Null for none. */
  prize?: Prize | null;
  spot?: Spot;
  styles?: PieceKind['styles'];
  line?: string;
}

export function finish(site: Site, events: GameEvent[], outcome: Outcome = {}): void {
  const { game, piece, kind, progress } = site;
  const { prize = kind.prize, styles = kind.styles, line = 'done' } = outcome;
  const spot = outcome.spot ?? piece.parts.prize?.[0] ?? northOf(piece.spot);
  progress.done = true;
  progress.found = true;
  learn(game.state.player, styles, game.pack.director.learning.reply);
  cue(site, prize ? 'solved' : 'wrong', events, spot);
  if (prize) award(game, PRIZES[PRIZES.indexOf(prize) + Number(piece.isRemote)] ?? prize, spot, events);
  narrate(site, 'thanks');
  mutter(site, line, events);
}
