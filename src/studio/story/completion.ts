import { PRONOUNS } from '../../story/look.ts';
import type { Typed } from '../../story/pddl/syntax.ts';
import type { Vocabulary } from '../work/review.ts';

export interface Offer {
  label: string;
  detail?: string;
  /** What to write in place of the label. Each `#{…}` is a blank to fill in. */
  snippet?: string;
}

const SETTINGS = [
  'title: #{title}',
  'premise: #{how things stand}',
  'hero: #{name}',
  'villain: #{name}',
  'narrator: #{words}',
  'given: #{facts}',
  'goal: #{facts}',
  'outcome: #{facts}',
  'look of #{name}: #{look}',
  'pronouns of #{name}: #{she}',
  'environment of #{place}: #{environment}',
  'icon of #{item}: #{icon}',
  'understudy of #{name}: #{other}',
  'interventions: #{2}',
  'any order:\n  #{events}\nend',
];

const KIND_OF_SUBJECT = new Map([
  ['environment', 'place'],
  ['icon', 'item'],
]);

const plain = (labels: readonly string[] = [], detail?: string): Offer[] =>
  labels.map((label) => ({ label, detail }));

function calls(signatures: Record<string, Typed[]>): Offer[] {
  return Object.entries(signatures).map(([label, parameters]) => {
    const blanks = parameters.map(({ name }) => name.slice(1));
    return {
      label,
      detail: `(${blanks.join(', ')})`,
      snippet: `${label}(${blanks.map((blank) => `#{${blank}}`).join(', ')})`,
    };
  });
}

function openings({ verbs, names }: Vocabulary): Offer[] {
  return [
    ...calls(verbs),
    ...SETTINGS.map((snippet) => ({ label: snippet.split(/:| #/)[0], snippet })),
    ...plain(names.person.flatMap((name) => [`${name} says: `, `${name} wants: `])),
  ];
}

function valuesFor(key: string, { names, environments, icons }: Vocabulary): Offer[] {
  if (/^(hero|villain|understudy of .*)$/i.test(key)) return plain(names.person);
  if (/^environment of /i.test(key)) return plain(environments);
  if (/^icon of /i.test(key)) return plain(icons);
  return /^pronouns of /i.test(key) ? plain(PRONOUNS) : [];
}

/** What could come next in a line of a story, and the part of it that has been typed. */
export function offersAfter(line: string, vocabulary: Vocabulary): { typed: string; offers: Offer[] } {
  const { verbs, facts, names } = vocabulary;
  const [, key, rest] = /^\s*(?:([^():]+):)?\s*(.*)$/s.exec(line) ?? [];
  const takesFacts = key !== undefined && /^(given|goal|outcome|.* wants)$/i.test(key);
  if (key !== undefined && !takesFacts) return { typed: rest, offers: valuesFor(key, vocabulary) };

  const [, called, written] = /([\w-]+)\s*\(([^()]*)$/.exec(rest) ?? [];
  if (called !== undefined) {
    const args = written.split(',');
    const kind = (takesFacts ? facts : verbs)[called.toLowerCase()]?.[args.length - 1]?.type;
    const offers = kind ? plain(names[kind], kind) : plain(Object.values(names).flat());
    return { typed: args[args.length - 1].trimStart(), offers };
  }
  if (takesFacts) return { typed: /[\w-]*$/.exec(rest)?.[0] ?? '', offers: calls(facts) };

  const [, setting, subject] = /^(\w+) of (.*)$/.exec(rest) ?? [];
  if (setting) return { typed: subject, offers: plain(names[KIND_OF_SUBJECT.get(setting) ?? 'person']) };
  return { typed: rest, offers: rest.includes('(') ? [] : openings(vocabulary) };
}
