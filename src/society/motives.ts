import type { ChronicleEntry } from '../story/chronicle.ts';
import { word } from '../story/wording.ts';
import { meaningOf, rowOf, type SocietyContent } from './content.ts';
import { type Account, motivesOf } from './questions.ts';
import { type Realm, realmOf } from './realm.ts';
import type { Person, Society } from './society.ts';
import { asSeenBy, clauseOf, subjectFor, variant } from './telling.ts';

/** The deeds that a desire alone is enough to explain. */
const AMBITIOUS = ['seize', 'betray', 'steal'];

function motiveSentences(realm: Realm, entry: ChronicleEntry, actor: Person, account: Account): string[] {
  const { reasons } = realm.content.phrases;
  const { source, teller, doer, lie, mistaken } = account;
  const cause = realm.entry(account.event);
  const isKind = meaningOf(realm.content, cause.verb).kindness > 0;
  const byAct = source === 'did' ? (cause.foils || cause.verb === 'quarrel' ? 'suffered' : 'own') : source;
  const say = (lines: string[], subjects = {}): string =>
    word(variant(realm, lines, entry.id), { who: actor, ...subjects });

  const deed = { phrase: clauseOf(realm, cause, asSeenBy(realm, actor), doer, { placeless: true }) };
  const other = teller === null ? undefined : subjectFor(realm, teller);
  const sentences = [say(reasons[source === 'suffered' && isKind ? 'kindness' : byAct], { deed, other })];
  const target = realm.targetOf(entry);
  const isHostile = meaningOf(realm.content, entry.verb).harm > 0;
  if (isHostile && cause.verb === 'kill' && target !== undefined && doer !== null && doer !== target)
    sentences.push(say(reasons.ally, { other: subjectFor(realm, target), third: subjectFor(realm, doer) }));
  if (mistaken) {
    const liar = lie === null ? undefined : realm.entry(lie).args[0];
    sentences.push(
      liar === teller
        ? say(reasons.lied)
        : say(reasons.mistaken, { other: subjectFor(realm, liar ?? teller ?? actor.id) }),
    );
  }
  return sentences;
}

/** The chief reason for an event, in a sentence or two that can follow its own. Empty if there is none to give. */
export function tellMotive(society: Society, content: SocietyContent, event: number): string {
  const realm = realmOf(society, content);
  const entry = realm.entry(event);
  const actor = realm.people.get(entry.args[0]);
  if (!actor || entry.foils || entry.verb === 'marry') return '';
  const chief = motivesOf(realm, entry).find((account) => account.event !== entry.about);
  if (chief) return motiveSentences(realm, entry, actor, chief).join(' ');
  if (actor.control !== 'free' || !AMBITIOUS.includes(entry.verb)) return '';
  const told = { phrase: rowOf(content.desires, actor.desire).wants };
  return word(variant(realm, content.phrases.reasons.desire, event), { who: actor, told });
}
