import type { VNode } from 'preact';
import type { Game } from '../../play/game.ts';
import {
  acquaintances,
  hasSpokenWith,
  knownDead,
  knownKin,
  knownOpinion,
} from '../../play/social/acquaintance.ts';
import type { Recollection } from '../../play/social/recollection.ts';
import { recalled, subjectIn } from '../../play/social/voice.ts';
import { capitalised } from '../../story/names.ts';
import { word } from '../../story/wording.ts';
import { nameOf, phraseOf, regardOf, stationOf } from './book-words.ts';
import { EventLink } from './events-page.tsx';
import { Face } from './face.tsx';
import { atPerson, type PageProps } from './page-props.ts';

type PersonProps = PageProps & { person: string };

function Card({ game, person, turnTo, note }: PersonProps & { note: string }): VNode {
  return (
    <button
      type="button"
      class="card"
      data-row
      data-anchor={`card ${person}`}
      onClick={() => turnTo(atPerson(person))}
    >
      <Face game={game} person={person} />
      <span>
        {nameOf(game, person)}
        <small class="prose muted">{note}</small>
      </span>
    </button>
  );
}

function Links({
  title,
  list,
  turnTo,
}: { title: string; list: Recollection[] } & Pick<PageProps, 'turnTo'>): VNode | null {
  if (list.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      {list.map((told) => (
        <EventLink key={told.event} to={told} anchor={title} isRow turnTo={turnTo} />
      ))}
    </section>
  );
}

function Regard({ game, events, person, turnTo }: PersonProps): VNode | null {
  if (person === game.story.hero || knownDead(game).has(person)) return null;
  const opinion = knownOpinion(game, person);
  const who = phraseOf(game, person);
  return (
    <section>
      <h3>Opinion of you</h3>
      <p class="prose">
        {opinion ? `${capitalised(who)} ${regardOf(opinion)}.` : `You have not spoken with ${who}.`}
      </p>
      {opinion?.accounts.map((account) => (
        <EventLink
          key={account.event}
          to={{ ...(events.get(account.event) as Recollection), clause: recalled(game, account).phrase }}
          anchor="opinion"
          lead={account.source === 'told' ? 'has heard that ' : 'knows that '}
          isRow
          turnTo={turnTo}
        />
      ))}
    </section>
  );
}

function kinWord(game: Game, { other, kin }: ReturnType<typeof knownKin>[number]): string {
  const { pronouns = 'they' } = subjectIn(game, other);
  return capitalised(game.pack.society.phrases.kin[kin][pronouns === 'it' ? 'they' : pronouns]);
}

function Person(props: PersonProps): VNode {
  const { game, person, turnTo } = props;
  const events = [...props.events.values()];
  const kin = knownKin(game, person);
  const them = person === game.story.hero ? 'you' : word('{who.them}', { who: subjectIn(game, person) });
  const done = events.filter(({ by }) => by === person);
  const undergone = events.filter(({ to }) => to === person);
  return (
    <article class="stack person">
      <header class="row" tabIndex={-1} data-stop data-row data-anchor="person">
        <Face game={game} person={person} />
        <div>
          <h2>{nameOf(game, person)}</h2>
          <p class="prose muted">{stationOf(game, person, knownDead(game))}</p>
        </div>
      </header>
      <div class="columns">
        <Regard {...props} />
        {kin.length > 0 && (
          <section>
            <h3>Kin</h3>
            <div class="cards">
              {kin.map((tie) => (
                <Card key={tie.other} {...props} person={tie.other} note={kinWord(game, tie)} />
              ))}
            </div>
          </section>
        )}
      </div>
      <div class="columns">
        <Links title={`Done by ${them}`} list={done} turnTo={turnTo} />
        <Links title={`Done to ${them}`} list={undergone} turnTo={turnTo} />
      </div>
      {done.length + undergone.length > 0 && (
        <p>
          <button type="button" data-row data-anchor="chart" onClick={() => turnTo({ tab: 'chart', person })}>
            Show on the chart
          </button>
        </p>
      )}
    </article>
  );
}

/** Everyone whom the hero has met or heard of, or the page of one of them. */
export function PeoplePage(props: PageProps): VNode {
  const { game, person } = props;
  if (person !== undefined) return <Person {...props} person={person} />;
  const { hero } = game.story;
  const dead = knownDead(game);
  const others = acquaintances(game)
    .filter((id) => id !== hero)
    .sort((one, other) => nameOf(game, one).localeCompare(nameOf(game, other)));
  const groups = Object.entries({
    Met: [hero, ...others.filter((id) => hasSpokenWith(game, id))],
    'Heard of': others.filter((id) => !hasSpokenWith(game, id)),
  }).filter(([, people]) => people.length > 0);
  return (
    <div class="stack">
      {groups.map(([title, people]) => (
        <section key={title} class="stack">
          <h3>{title}</h3>
          <div class="cards">
            {people.map((id) => (
              <Card key={id} {...props} person={id} note={stationOf(game, id, dead)} />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
