import { suggest } from '../core/diagnostics.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import {
  deedsSchema,
  folkSchema,
  naturesSchema,
  patternsSchema,
  phrasesSchema,
  ROLES,
  type SocietyContent,
} from '../society/content.ts';
import { compileVerbs } from '../society/verbs.ts';
import type { Lore } from '../story/lore.ts';
import type { Staging } from '../story/staging.ts';
import { slotsIn } from '../story/wording.ts';
import type { PackFiles } from './files.ts';

function checkAmong(
  file: YamlFile<unknown>,
  path: PropertyKey[],
  name: string,
  known: string[],
  what: string,
): void {
  if (!known.includes(name)) file.fail(path, `There is no such ${what}. ${suggest(name, known)}`);
}

function checkPatterns(file: YamlFile<Pick<SocietyContent, 'patterns'>>, verbs: string[]): void {
  for (const [name, { title, told, steps }] of file.data.patterns) {
    for (const [index, step] of steps.entries()) {
      const path = ['patterns', name, 'steps', index];
      for (const verb of step.does) checkAmong(file, [...path, 'does'], verb, verbs, 'verb');
      for (const link of ['because', 'about'] as const) {
        if ((step[link] ?? 0) > index) file.fail([...path, link], 'Give the number of an earlier step.');
      }
    }
    const cast = steps.flatMap(({ by, to, blames }) => [by, to, blames]);
    const uncast = ROLES.find(
      (role) => !cast.includes(role) && [title, ...told].flatMap(slotsIn).includes(role),
    );
    if (uncast) file.fail(['patterns', name, 'told'], `No step says who {${uncast}} is.`);
  }
}

export function loadSociety(
  files: PackFiles,
  { domain, environments }: Lore,
  staging: Staging,
  firstNames: SocietyContent['firstNames'],
): SocietyContent {
  const verbs = [...domain.actions.keys()];
  const natures = readYaml(files['society/natures.yaml'], naturesSchema);
  const { desires, flaws, needs } = natures.data;
  for (const [name, { trusts }] of desires) {
    for (const other of trusts.keys())
      checkAmong(natures, ['desires', name, 'trusts', other], other, [...desires.keys()], 'desire');
  }
  for (const [name, flaw] of flaws) {
    for (const [index, need] of flaw.needs.entries())
      checkAmong(natures, ['flaws', name, 'needs', index], need, [...needs.keys()], 'need');
  }
  const folk = readYaml(files['society/folk.yaml'], folkSchema);
  for (const name of folk.data.wilds.keys())
    checkAmong(folk, ['wilds', name], name, environments, 'environment');
  const deeds = readYaml(files['society/deeds.yaml'], deedsSchema);
  for (const verb of deeds.data.verbs.keys()) checkAmong(deeds, ['verbs', verb], verb, verbs, 'verb');
  const patterns = readYaml(files['society/patterns.yaml'], patternsSchema);
  checkPatterns(patterns, verbs);

  const { pursuits } = deeds.data;
  return {
    ...natures.data,
    ...folk.data,
    ...patterns.data,
    pursuits,
    meanings: deeds.data.verbs,
    verbs: compileVerbs(domain),
    phrases: readYaml(files['society/phrases.yaml'], phrasesSchema).data,
    staging,
    firstNames,
  };
}
