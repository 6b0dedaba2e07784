import { suggest } from '../core/diagnostics.ts';
import { readYaml } from '../core/yaml.ts';
import { type DirectorRules, directorRulesSchema, REFUSE } from '../director/rules.ts';
import type { Domain } from '../story/pddl/syntax.ts';
import type { PackFiles } from './files.ts';

export function loadDirectorRules(files: PackFiles, domain: Domain, bodies: string[]): DirectorRules {
  const file = readYaml(files['rules/director.yaml'], directorRulesSchema);
  const { remedies, extras, understudies, personal, irreplaceable, intervention } = file.data;
  const verbs = [...domain.actions.keys()];
  const check = (path: PropertyKey[], name: string, known: string[], what: string): void => {
    if (!known.includes(name)) file.fail(path, `There is no such ${what}. ${suggest(name, known)}`);
  };
  const checkAll = (path: PropertyKey[], names: string[], known = verbs, what = 'verb'): void => {
    for (const [index, name] of names.entries()) check([...path, index], name, known, what);
  };

  for (const [doer, lists] of Object.entries(remedies)) {
    for (const [toward, list] of Object.entries(lists)) checkAll(['remedies', doer, toward], list);
  }
  for (const [name, { after, does }] of Object.entries(extras)) {
    checkAll(['extras', name, 'after'], after, [...verbs, REFUSE]);
    checkAll(['extras', name, 'does'], does);
  }
  for (const [group, castings] of Object.entries({ extras, understudies })) {
    for (const [name, { people }] of Object.entries(castings)) {
      for (const [index, { look }] of people.entries())
        check([group, name, 'people', index, 'look'], look.body ?? 'human', ['human', ...bodies], 'body');
    }
  }
  checkAll(['personal'], personal, [...domain.predicates.keys()], 'fact');
  checkAll(['irreplaceable'], irreplaceable);
  for (const verb of Object.keys(intervention.lines))
    check(['intervention', 'lines', verb], verb, verbs, 'verb');
  return file.data;
}
