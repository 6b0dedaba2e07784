import { rowOf } from '../society/content.ts';
import type { Realm } from '../society/realm.ts';
import { listed } from '../story/english.ts';
import { capitalised } from '../story/names.ts';
import { type Case, type Clue, isSpoken } from './case.ts';
import type { MysteryContent } from './content.ts';
import { deductionOf } from './reasoning.ts';
import { hourName } from './voice.ts';

/** Who says a clue, or where it is seen. */
export function sourceName({ haunts }: MysteryContent, realm: Realm, clue: Clue): string {
  if (isSpoken(clue)) return realm.person(clue.source).name + (clue.kind === 'reply' ? ', confronted' : '');
  // Under a haunt's name, a meeting would read as part of yesterday's comings and goings.
  return clue.kind === 'display' ? 'Seen today' : capitalised(rowOf(haunts, clue.source).name);
}

export const textOf = ({ lines, aside }: Clue): string =>
  [...lines, ...(aside ? [`(${aside})`] : [])].join(' ');

/** A case as a reader would have it, with all that a detective could find. */
export function casebookOf(content: MysteryContent, realm: Realm, file: Case): string[] {
  const described = (id: string): string => `${realm.person(id).name} (${realm.person(id).trade})`;
  const page = [
    file.name.toUpperCase(),
    '',
    `${file.complaint} It was done yesterday, at one of these hours: ${file.hours.map((hour) => hourName(content, hour)).join(', ')}.`,
    '',
    `The victim is ${described(file.victim)}. The suspects are ${listed(file.suspects.map(described))}.`,
  ];
  let last = '';
  for (const clue of file.clues) {
    const heading = sourceName(content, realm, clue);
    if (heading !== last) page.push('', heading);
    last = heading;
    page.push(`  ${clue.id}. ${textOf(clue)}`);
  }
  return [...page, '', `Who did it, and was it for ${listed([...content.motives.keys()], 'or')}?`];
}

export const solutionOf = (content: MysteryContent, realm: Realm, file: Case): string[] =>
  deductionOf(content, realm, file).map(
    ({ text, clues }) => `${text} (${clues.length > 1 ? 'Clues' : 'Clue'} ${clues.join(', ')})`,
  );
