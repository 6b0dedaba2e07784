import type { Case, Derivation } from '../../mystery/case.ts';
import type { Difficulty } from '../../mystery/content.ts';
import { type Accusation, evidenceAgainst, noteFeelings } from '../../mystery/verdict.ts';
import type { Pack } from '../../pack/pack.ts';
import { putAt } from '../actors.ts';
import { castMember, type Game, heroOf } from '../game.ts';
import { accuse } from './accusing.ts';
import { awaitNextCase, openManor } from './manor.ts';
import { openCase } from './offers.ts';

export interface Episode {
  /** As it stands while the case is open. */
  game: Game;
  file: Case;
  derivation: Derivation;
}

export const rightAccusation = ({ pack }: Game, file: Case): Accusation => ({
  culprit: file.truth.culprit,
  motive: file.truth.motive,
  evidence: evidenceAgainst(pack.mystery, file)[0],
});

/** The manor's cases one after another, for a detective who finds every clue and then accuses as `verdictOn` says. */
export function* caseSeries(
  pack: Pack,
  seed: string,
  difficulty: Difficulty,
  verdictOn = rightAccusation,
): Generator<Episode, never> {
  const game = openManor(pack, seed, difficulty);
  const { casework } = game.state;
  for (;;) {
    const { inquiry, derivation } = openCase(game, casework.offer as string);
    const { file } = inquiry;
    yield { game, file, derivation };
    inquiry.found = file.clues.map(({ id }) => id);
    noteFeelings(casework.dossier, file.clues);
    putAt(heroOf(game), castMember(game, file.victim));
    accuse(game, inquiry, verdictOn(game, file), []);
    awaitNextCase(game);
    game.state.speech = [];
  }
}
