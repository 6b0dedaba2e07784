import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Recollection } from '../../play/social/recollection.ts';
import type { Tone } from '../../society/content.ts';
import { capitalised } from '../../story/names.ts';
import { nameOf } from './book-words.ts';
import { dateOf } from './dates.ts';
import { atEvent, type PageProps } from './page-props.ts';
import { type Mark, type Storyline, storylineOf } from './storyline.ts';
import { SHAPES, TONES, ToneMark } from './tone-mark.tsx';
import './chart-page.css';

/** The side of the square that one event and one lane share, in the drawing's units. The style sheet scales it. */
const CELL = 32;

/** A narrow screen has a few events at a time, with only their people's lanes. */
const NARROW = '(max-width: 600px)';
const EVENTS_ON_A_PHONE = 5;

const middleOf = (index: number): number => (index + 0.5) * CELL;

function Drawing({ lanes, marks, days }: Storyline): VNode {
  return (
    <svg viewBox={`0 0 ${marks.length * CELL} ${lanes.length * CELL}`} aria-hidden="true">
      {days.slice(1).map(({ first }) => (
        <path key={first} class="midnight" d={`M${first * CELL} 0V${lanes.length * CELL}`} />
      ))}
      {lanes.map(({ person, first, last }, lane) => (
        <path
          key={person}
          class="lane"
          d={`M${first * CELL + 2} ${middleOf(lane)}H${(last + 1) * CELL - 2}`}
        />
      ))}
      {marks.map(({ recollection: { event, tone }, from, to }, column) => (
        <g key={event} class={`tone ${tone}`} transform={`translate(${middleOf(column)} ${middleOf(to)})`}>
          {from !== to && <path class="join" d={`M0 0V${(from - to) * CELL}`} />}
          {from !== to && <circle cy={(from - to) * CELL} r={4} />}
          <path class="shape" d={SHAPES[tone]} />
        </g>
      ))}
    </svg>
  );
}

function Caption({ pointed }: { pointed: Signal<Recollection | null> }): VNode {
  const told = pointed.value;
  return (
    <p class="caption prose">
      {told ? (
        <>
          <span class="muted">{dateOf(told.tick)}.</span> {capitalised(told.clause)}.
        </>
      ) : (
        <span class="muted">Pick a mark to read it, or a name to follow one person.</span>
      )}
    </p>
  );
}

const spanOf = ({ from, to }: Mark, column: number): Record<string, number> => ({
  '--column': column,
  '--top': Math.min(from, to),
  '--span': Math.abs(from - to) + 1,
});

/** Who did what to whom: a lane for each person, and time from left to right. */
export function ChartPage({ game, events, person, turnTo }: PageProps): VNode {
  const turned = useSignal({ person, back: 0 });
  const back = turned.value.person === person ? turned.value.back : 0;
  const size = matchMedia(NARROW).matches ? EVENTS_ON_A_PHONE : events.size;
  const storyline = useMemo(
    () => storylineOf([...events.values()], game.story.hero, person, { back, size }),
    [game, events, person, back, size],
  );
  const { lanes, marks, days, hasEarlier } = storyline;
  const turnBy = (leaves: number): void => {
    turned.value = { person, back: back + leaves };
  };
  const pointed = useSignal<Recollection | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  // It opens on the latest events.
  useLayoutEffect(() => {
    pointed.value = null;
    frame.current
      ?.querySelector('.plot button:last-child')
      ?.scrollIntoView({ block: 'nearest', inline: 'end' });
  }, [storyline, pointed]);
  if (marks.length === 0) return <p class="prose muted">Nobody has done anything that you know of.</p>;
  const point = (told: Recollection): void => {
    pointed.value = told;
  };
  return (
    <>
      <ul class="legend prose">
        <li>
          <svg class="tone" viewBox="-8 -8 16 16" aria-hidden="true">
            <circle r={4} />
          </svg>
          Doer
        </li>
        {(Object.keys(TONES) as Tone[]).map((tone) => (
          <li key={tone}>
            <ToneMark tone={tone} /> {TONES[tone]}
          </li>
        ))}
      </ul>
      <div ref={frame} class="storyline" style={{ '--columns': marks.length, '--lanes': lanes.length }}>
        <div class="corner">Day</div>
        <div class="days">
          {days.map(({ label, first, count }) => (
            <div key={first} style={{ '--count': count }}>
              <span>{label}</span>
            </div>
          ))}
        </div>
        <div class="names">
          {lanes.map(({ person: id }) =>
            id === null ? (
              <span key="">Somebody</span>
            ) : (
              <button
                key={id}
                type="button"
                data-row
                data-anchor={`lane ${id}`}
                aria-pressed={id === person}
                onClick={() =>
                  turnTo({ tab: 'chart', person: id === person ? undefined : id, anchor: `lane ${id}` })
                }
              >
                {nameOf(game, id)}
              </button>
            ),
          )}
        </div>
        <div class="plot">
          <Drawing {...storyline} />
          {marks.map((mark, column) => {
            const told = mark.recollection;
            return (
              <button
                key={told.event}
                type="button"
                data-row
                data-anchor={`mark ${told.event}`}
                aria-label={capitalised(told.clause)}
                style={spanOf(mark, column)}
                onFocus={() => point(told)}
                onPointerEnter={() => point(told)}
                onClick={() => turnTo(atEvent(told.event))}
              />
            );
          })}
        </div>
      </div>
      {(hasEarlier || back > 0) && (
        <div class="leaves">
          <button type="button" disabled={!hasEarlier} onClick={() => turnBy(1)}>
            Earlier
          </button>
          <button type="button" disabled={back === 0} onClick={() => turnBy(-1)}>
            Later
          </button>
        </div>
      )}
      <Caption pointed={pointed} />
    </>
  );
}
