import type { VNode } from 'preact';
import { cluesOf, isAbout, type Sentiment } from '../../mystery/case.ts';
import type { Voice } from '../../mystery/voice.ts';
import { peopleInCase } from '../../play/cases/state.ts';
import { Face } from '../menus/face.tsx';
import type { BoardProps } from './page-props.ts';

const STRENGTHS = ['balanced', 'weak', 'moderate', 'strong'];

/** `Ada is fond of Bram`. */
export const sentimentInWords = (voice: Voice, { from, to, axis, band }: Sentiment): string =>
  `${voice.person(from).phrase} ${voice.content.words.feelings[axis][band + 3]} ${voice.person(to).phrase}`;

function Sentiments({
  session: { game },
  voice,
  sentiments,
}: BoardProps & { sentiments: Sentiment[] }): VNode {
  return (
    <ul class="columns">
      {sentiments
        .toSorted((one, other) => Number(one.from > other.from) - Number(one.from < other.from))
        .map((sentiment) => (
          <li key={`${sentiment.from} ${sentiment.to} ${sentiment.axis}`} class="row sentiment">
            <Face game={game} person={sentiment.from} />
            <Face game={game} person={sentiment.to} />
            <p class="prose">
              {sentimentInWords(voice, sentiment)}{' '}
              <span class="muted">
                ({sentiment.axis}: {sentiment.band < 0 && 'against, '}
                {STRENGTHS[Math.abs(sentiment.band)]})
              </span>
            </p>
          </li>
        ))}
    </ul>
  );
}

export function Relations(props: BoardProps): VNode {
  const { session, inquiry, clues } = props;
  const now = cluesOf(clues, 'testimony', 'display');
  const earlier = session.game.state.casework.dossier.seen.filter(
    (each) =>
      [each.from, each.to].every((id) => peopleInCase(inquiry).includes(id)) &&
      !now.some((other) => isAbout(each, other)),
  );
  return (
    <>
      {now.length === 0 && (
        <p class="prose muted">Ask people about each other, and watch them when they meet.</p>
      )}
      <Sentiments {...props} sentiments={now} />
      {earlier.length > 0 && <h3>From earlier cases</h3>}
      {earlier.length > 0 && <p class="prose muted">Feelings can change between cases.</p>}
      <Sentiments {...props} sentiments={earlier} />
    </>
  );
}
