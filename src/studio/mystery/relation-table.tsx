import type { VNode } from 'preact';
import { AXES, feelingIn, type Relations } from '../../mystery/relations.ts';

interface TableProps {
  label: string;
  people: readonly { id: string; name: string }[];
  after: Relations;
  /** Given, each feeling that has changed is shown beside what it was. */
  before?: Relations;
}

export function RelationTable({ label, people, after, before = after }: TableProps): VNode {
  const cell = (from: string, to: string): VNode[] =>
    AXES.map((axis) => {
      const [was, is] = [before, after].map((relations) => feelingIn(relations, from, to, axis));
      return was === is ? <span key={axis}>{is} </span> : <mark key={axis}>{`${was}→${is} `}</mark>;
    });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys can scroll it only if it takes the focus.
    <section class="scrolling" aria-label={label} tabIndex={0}>
      <table class="relation-table note">
        <caption>
          {label}: {AXES.join(', ')}
        </caption>
        <thead>
          <tr>
            <td />
            {people.map(({ id, name }) => (
              <th key={id} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {people.map((from) => (
            <tr key={from.id}>
              <th scope="row">{from.name}</th>
              {people.map(({ id }) => (
                <td key={id}>{id !== from.id && cell(from.id, id)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
