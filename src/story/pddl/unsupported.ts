import { failAt } from '../../core/diagnostics.ts';
import type { Word } from './expression.ts';

const KEYWORDS = {
  'Numeric fluents': ':functions :metric increase decrease assign scale-up scale-down < <= > >=',
  'Durative actions': ':durative-action :duration',
  'Derived predicates': ':derived',
  'Processes and events': ':process :event',
  'Constraints and preferences': ':constraints preference',
  'Uncertain effects': 'probabilistic oneof',
  'Hierarchical tasks': ':task :method :htn',
};

const FEATURES = new Map(
  Object.entries(KEYWORDS).flatMap(([feature, words]) => words.split(' ').map((word) => [word, feature])),
);

/** Refuses a keyword that belongs to a part of PDDL that we do not take, and names that part. */
export function refuseUnsupported({ text, at }: Word): void {
  const feature = FEATURES.get(text);
  if (feature) failAt(at, `${feature} ("${text}") are not supported.`);
}
