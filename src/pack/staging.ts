import { suggest } from '../core/diagnostics.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import type { Action, Domain } from '../story/pddl/syntax.ts';
import { type Staging, stagingSchema, type VerbStaging } from '../story/staging.ts';
import { slotsIn } from '../story/wording.ts';
import type { Creatures } from './creatures.ts';
import type { PackFiles } from './files.ts';

type Mention = [path: PropertyKey[], role: string];

/** Each use that a verb's staging makes of a second person, an item or a secret. */
function mentionsIn({ objective, prompt, chronicle, at, journey, scene }: VerbStaging): Mention[] {
  const inText = (path: PropertyKey[], text = ''): Mention[] => slotsIn(text).map((slot) => [path, slot]);
  const inScene = scene.flatMap((beat, index): Mention[] => [
    [['scene', index], 'by' in beat ? beat.by : beat.do === 'duel' ? 'other' : 'who'],
    ...('lines' in beat
      ? beat.lines.flatMap((text, line) => inText(['scene', index, 'lines', line], text))
      : []),
  ]);
  return [
    ...inText(['objective'], objective),
    ...inText(['prompt'], prompt),
    ...inText(['chronicle'], chronicle),
    [['at'], at === 'gate' ? 'item' : at],
    [['journey'], journey ? 'other' : 'who'],
    ...inScene,
  ];
}

function rolesLackedBy({ parameters }: Action): string[] {
  const count = (wanted: string): number => parameters.filter(({ type }) => type === wanted).length;
  return [
    count('person') < 2 ? ['other'] : [],
    ['item', 'secret'].filter((type) => count(type) === 0),
  ].flat();
}

function checkVerb(file: YamlFile<Staging>, verb: string, domain: Domain, creatures: Creatures): void {
  const action = domain.actions.get(verb);
  if (!action)
    file.fail(['verbs', verb], `verbs.pddl has no such verb. ${suggest(verb, [...domain.actions.keys()])}`);
  const staging = file.data.verbs[verb];
  const lacked = rolesLackedBy(action);
  for (const [path, role] of mentionsIn(staging)) {
    if (lacked.includes(role))
      file.fail(['verbs', verb, ...path], `This needs "${role}", and the verb has none.`);
  }
  for (const [index, beat] of staging.scene.entries()) {
    if (beat.do !== 'battle' || Object.hasOwn(creatures, beat.against)) continue;
    const advice = suggest(beat.against, Object.keys(creatures));
    file.fail(['verbs', verb, 'scene', index, 'against'], `There is no such creature. ${advice}`);
  }
}

export function loadStaging(files: PackFiles, domain: Domain, creatures: Creatures): Staging {
  const file = readYaml(files['rules/staging.yaml'], stagingSchema);
  for (const verb of Object.keys(file.data.verbs)) checkVerb(file, verb, domain, creatures);
  return file.data;
}
