import type { Derivation } from '../../mystery/case.ts';
import { casebookOf, solutionOf } from '../../mystery/casebook.ts';
import type { Difficulty, Role } from '../../mystery/content.ts';
import { toldPlainly } from '../../mystery/history.ts';
import { packOf } from '../../pack/design.ts';
import { caseSeries } from '../../play/cases/series.ts';
import { realmIn } from '../../play/social/society.ts';
import { capitalised } from '../../story/names.ts';
import type { Texts } from './commission.ts';

export interface CaseOrder extends Pick<Texts, 'files'> {
  seed: string;
  difficulty: Difficulty;
  /** Its place in the series, from 1. */
  number: number;
}

/** How one case was made, in words that need no game to read. */
export interface CaseStudy extends Omit<Derivation, 'events'> {
  name: string;
  crime: string;
  motive: string;
  parts: Record<Role, string>;
  people: { id: string; name: string }[];
  events: string[];
  proof: string[];
  casebook: string;
}

export function studyCase({ files, seed, difficulty, number }: CaseOrder): CaseStudy {
  const pack = packOf({ files });
  const series = caseSeries(pack, seed, difficulty);
  for (let earlier = 1; earlier < number; earlier++) series.next();
  const { game, file, derivation } = series.next().value;
  const realm = realmIn(game);
  const { name, crime, victim, suspects, truth } = file;
  return {
    ...derivation,
    name,
    crime,
    motive: truth.motive,
    parts: { culprit: truth.culprit, victim, third: truth.third },
    people: [victim, ...suspects].map((id) => ({ id, name: realm.person(id).name })),
    events: derivation.events.map((event) => `${capitalised(toldPlainly(realm, event))}.`),
    proof: solutionOf(pack.mystery, realm, file),
    casebook: casebookOf(pack.mystery, realm, file).join('\n'),
  };
}
