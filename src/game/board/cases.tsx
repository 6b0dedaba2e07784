import type { VNode } from 'preact';
import type { ClosedCase } from '../../mystery/case.ts';
import type { Game } from '../../play/game.ts';
import { subjectIn } from '../../play/social/voice.ts';
import type { Session } from '../play/session.ts';
import { Glyph } from '../widgets/glyph.tsx';

function verdictOn(game: Game, { outcome, culprit, accused, motive }: ClosedCase): string {
  const [guilty, named] = [culprit, accused ?? culprit].map((id) => subjectIn(game, id).phrase);
  return {
    solved: `Solved: it was ${guilty}, and the motive was ${motive}.`,
    unproved: `It was ${guilty}, but you did not prove it.`,
    mistaken: `You named ${named}. It was ${guilty}.`,
    abandoned: 'Never solved.',
  }[outcome];
}

/** The journal's list of the hero's cases, the latest first. */
export function Cases({ session }: { session: Session }): VNode | null {
  const { game } = session;
  const { inquiry, dossier } = game.state.casework;
  if (!inquiry && dossier.closed.length === 0) return null;
  return (
    <>
      <h3>Cases</h3>
      {inquiry && (
        <button type="button" onClick={() => session.toggle('board')}>
          <Glyph name="board" /> {inquiry.file.name}
        </button>
      )}
      <ul class="stack">
        {dossier.closed.toReversed().map((closed) => (
          <li key={closed.event} class="prose">
            <em>{closed.name}.</em> {verdictOn(game, closed)}
          </li>
        ))}
      </ul>
    </>
  );
}
