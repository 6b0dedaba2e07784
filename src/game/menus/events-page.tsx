import { Fragment, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { findActor } from '../../play/game.ts';
import type { Recollection } from '../../play/social/recollection.ts';
import { knownSagas } from '../../play/social/sagas.ts';
import { listed } from '../../story/english.ts';
import { capitalised } from '../../story/names.ts';
import { nameOf, phraseOf, sourceOf } from './book-words.ts';
import { byDay } from './dates.ts';
import { Face } from './face.tsx';
import { atEvent, atPerson, type PageProps } from './page-props.ts';
import { ToneMark } from './tone-mark.tsx';

/** A line that leads to an event. `anchor` names it for the way back. */
export function EventLink({
  to,
  anchor,
  lead = '',
  isRow = false,
  turnTo,
}: {
  to: Recollection;
  anchor: string;
  lead?: string;
  isRow?: boolean;
  turnTo: PageProps['turnTo'];
}): VNode {
  return (
    <button
      type="button"
      class="link prose"
      data-anchor={`${anchor} ${to.event}`}
      data-row={isRow ? '' : undefined}
      onClick={() => turnTo(atEvent(to.event))}
    >
      <ToneMark tone={to.tone} />
      <span>{capitalised(`${lead}${to.clause}.`)}</span>
    </button>
  );
}

function Entry({ game, events, turnTo, told }: PageProps & { told: Recollection }): VNode {
  const { event, clause, tone, causes, means, leads, by, to, isDenied, counterclaim } = told;
  const people = [...new Set([by, to])].filter(
    (id): id is string => id !== null && id !== game.story.hero && findActor(game, id) !== undefined,
  );
  return (
    <li class="entry" tabIndex={-1} data-stop data-row data-anchor={`event ${event}`}>
      <ToneMark tone={tone} />
      <div class="account prose">
        <p>{capitalised(clause)}.</p>
        <p class="aside">
          {sourceOf(game, told)}.
          {isDenied &&
            ` ${capitalised(phraseOf(game, by as string))} denies it${counterclaim ? `, and blames ${phraseOf(game, counterclaim)}` : ''}.`}{' '}
          {leads.length > 0 && (
            <span class="lead">
              You might ask{' '}
              {listed(
                leads.map((id) => phraseOf(game, id)),
                'or',
              )}{' '}
              {isDenied ? 'who did it' : 'why'}.
            </span>
          )}
        </p>
        {[...causes, ...means].map((cause) => (
          <EventLink
            key={cause}
            to={events.get(cause) as Recollection}
            anchor={`cause of ${event}`}
            lead={causes.includes(cause) ? 'because ' : 'made possible when '}
            turnTo={turnTo}
          />
        ))}
      </div>
      <div class="parties">
        {people.map((id) => (
          <button
            key={id}
            type="button"
            data-anchor={`party to ${event} ${id}`}
            onClick={() => turnTo(atPerson(id))}
          >
            <Face game={game} person={id} />
            <span class="unseen">{nameOf(game, id)}</span>
          </button>
        ))}
      </div>
    </li>
  );
}

/** The latest day, then the stories that the player has pieced together, and then the days before. */
export function EventsPage(props: PageProps): VNode {
  const { game, events, turnTo } = props;
  const sagas = useMemo(() => knownSagas(game), [game]);
  const days = byDay([...events.values()]);
  const [latest, ...earlier] = days.map(({ date, entries }) => (
    <Fragment key={entries[0].event}>
      <h3 class="date">{date}</h3>
      <ol>
        {entries.map((told) => (
          <Entry key={told.event} {...props} told={told} />
        ))}
      </ol>
    </Fragment>
  ));
  return (
    <>
      {days.length === 0 && <p class="prose muted">Nothing yet. Talk to people: most of them have news.</p>}
      {latest}
      {sagas.map(({ title, text, events: parts }, index) => (
        <section key={index} class="saga">
          <h3>{title}</h3>
          <p class="prose">{text}</p>
          {parts.map((part) => (
            <EventLink
              key={part}
              to={events.get(part) as Recollection}
              anchor={`saga ${index}`}
              isRow
              turnTo={turnTo}
            />
          ))}
        </section>
      ))}
      {earlier}
    </>
  );
}
