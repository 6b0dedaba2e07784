import type { VNode } from 'preact';
import { cluesOf } from '../../mystery/case.ts';
import { provedAt } from '../../mystery/solver.ts';
import { hourName } from '../../mystery/voice.ts';
import { rowOf } from '../../society/content.ts';
import { capitalised, withoutArticle } from '../../story/names.ts';
import { ClueText } from './clue-list.tsx';
import type { BoardProps } from './page-props.ts';

/** What is known of one person at one hour. It never points out a lie that has not been owned to. */
function Whereabouts({
  inquiry: { file },
  clues,
  voice,
  person,
  hour,
}: BoardProps & { person: string; hour: number }): VNode {
  const nameOf = (haunt: string): string =>
    capitalised(withoutArticle(rowOf(voice.content.haunts, haunt).name));
  const proved = provedAt(file, clues, person, hour);
  const claim = cluesOf(clues, 'account').find(({ source }) => source === person)?.stays[hour];
  const reply = cluesOf(clues, 'reply').find((each) => each.source === person && each.hour === hour);
  if (proved) return <td class="proved">✓{nameOf(proved.haunt)}</td>;
  if (!claim) return <td class="muted">?</td>;
  if (claim.haunt === null) return <td class="muted">Unseen</td>;
  if (!reply) return <td>“{nameOf(claim.haunt)}”</td>;
  return (
    <td>
      <del>{nameOf(claim.haunt)}</del> {reply.haunt === null ? 'Lied' : `“${nameOf(reply.haunt)}”`}
    </td>
  );
}

export function Timeline(props: BoardProps): VNode {
  const { inquiry, clues, voice } = props;
  const { victim, suspects, hours } = inquiry.file;
  return (
    <>
      <table class="prose timeline">
        <caption class="muted">
          ✓ is borne out. “Quoted” is only their own word that they were there alone. Unseen is an hour that
          they cannot or will not account for.
        </caption>
        <thead>
          <tr>
            <td />
            {hours.map((hour) => (
              <th key={hour} scope="col">
                {capitalised(hourName(voice.content, hour))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[victim, ...suspects].map((person) => (
            <tr key={person} class={inquiry.struck.includes(person) ? 'struck' : ''}>
              <th scope="row">
                {voice.person(person).phrase} {person === victim && <span class="muted">(victim)</span>}
              </th>
              {hours.map((clock, hour) => (
                <Whereabouts key={clock} {...props} person={person} hour={hour} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {cluesOf(clues, 'timing', 'trail', 'undisturbed').map((clue) => (
        <ClueText key={clue.id} {...props} clue={clue} />
      ))}
    </>
  );
}
