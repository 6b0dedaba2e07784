import type { ChronicleEntry } from '../story/chronicle.ts';
import { type Subjects, word } from '../story/wording.ts';
import { meaningOf, type Phrases, PURSUITS, rowOf } from './content.ts';
import { type Account, motivesOf, moverOf } from './questions.ts';
import type { Realm } from './realm.ts';
import { asSeenBy, clauseOf, isMistaken, type Picker, subjectFor, trifleOf } from './sentences.ts';

/** A deed this harmful is traced all the way back. */
export const GRAVE_HARM = 9;
/** These need no explaining. */
const OF_THE_HEART = ['court', 'marry', 'ally'];

type Reason = keyof Phrases['reasons'];

function reasonFor(realm: Realm, entry: ChronicleEntry, { source, event }: Account): Reason {
  const cause = realm.entry(event);
  if (entry.verb === 'forgive') return 'pardon';
  if (source === 'did') return cause.foils || cause.verb === 'quarrel' ? 'suffered' : 'own';
  return source === 'suffered' && meaningOf(realm.content, cause.verb).kindness > 0 ? 'kindness' : source;
}

/** The first event in the line of chief motives. */
function rootOf(realm: Realm, entry: ChronicleEntry): ChronicleEntry {
  let root = entry;
  for (let [chief] = motivesOf(realm, root); chief; [chief] = motivesOf(realm, root))
    root = realm.entry(chief.event);
  return root;
}

/** The chief reason for an event, as its actor saw it. Empty if there is none to give. The `previous` event is not told again. */
export function motiveOf(realm: Realm, entry: ChronicleEntry, pick: Picker, previous?: number): string {
  const { content } = realm;
  const actor = realm.people.get(moverOf(entry));
  if (!actor || OF_THE_HEART.includes(entry.verb)) return '';
  const chief = motivesOf(realm, entry).find((account) => account.event !== entry.about);
  if (!chief) {
    const pursuit = PURSUITS.find((each) => each === (entry.foils ?? entry.verb));
    const excuses = pursuit && rowOf(content.desires, actor.desire).excuses[pursuit];
    return excuses && actor.control === 'free' ? word(pick(excuses), { who: actor }) : '';
  }

  const sentences: string[] = [];
  const say = (reason: Reason, subjects: Subjects = {}): void => {
    sentences.push(word(pick(content.phrases.reasons[reason]), { who: actor, ...subjects }));
  };
  const { teller, doer, lie } = chief;
  const cause = realm.entry(chief.event);
  const phrase = clauseOf(realm, cause, asSeenBy(realm, actor, cause.id, doer), doer, { placeless: true });
  const isJustTold = previous === chief.through && meaningOf(content, entry.foils ?? entry.verb).harm > 0;
  if (isJustTold) say('sequel');
  else
    say(reasonFor(realm, entry, chief), { deed: { phrase }, other: subjectFor(realm, teller ?? actor.id) });
  if (!isJustTold && isMistaken(realm, cause)) say('untrue');

  const target = entry.foils ? entry.args[0] : realm.targetOf(entry);
  const { harm } = meaningOf(content, entry.verb);
  if (harm > 0 && cause.verb === 'kill' && target !== undefined && doer !== null && doer !== target)
    say('ally', { other: subjectFor(realm, target), third: subjectFor(realm, doer) });
  if (lie !== null && !isJustTold) {
    const [liar] = realm.entry(lie).args;
    say(liar === teller ? 'lied' : 'mistaken', { other: subjectFor(realm, liar) });
  }
  const trifle = harm >= GRAVE_HARM && trifleOf(realm, rootOf(realm, entry));
  if (trifle) say('root', { told: { phrase: trifle } });
  return sentences.join(' ');
}
