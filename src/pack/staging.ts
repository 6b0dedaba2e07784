import { suggest } from '../core/diagnostics.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import type { Action } from '../story/pddl/syntax.ts';
import { type Staging, stagingSchema, type VerbStaging } from '../story/staging.ts';
import { slotsIn } from '../story/wording.ts';
import { checkBeats, goalsWithinScenes, type Nameable } from './behaviours.ts';
import type { PackFiles } from './files.ts';

type Mention = [path: PropertyKey[], role: string];

/** Each use that a verb's staging makes of a second person, an item or a secret. */
function mentionsIn({ objective, prompt, chronicle, at, journey, scene }: VerbStaging): Mention[] {
  const inText = (path: PropertyKey[], text = ''): Mention[] => slotsIn(text).map((slot) => [path, slot]);
  const inScene = scene.flatMap((beat, index): Mention[] => [
    [['scene', index], beat.do === 'duel' ? 'other' : beat.by],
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

function checkScene(
  file: YamlFile<Staging>,
  path: string[],
  { scene }: VerbStaging,
  nameable: Nameable,
): void {
  checkBeats(file, path, scene, nameable);
  const repeated = scene.findIndex((beat) => beat.persistent);
  if (repeated >= 0)
    file.fail([...path, repeated, 'persistent'], "A verb's own beats play once. Move this one to a subgoal.");
}

function checkVerb(file: YamlFile<Staging>, verb: string, nameable: Nameable): void {
  const { domain } = nameable;
  const action = domain.actions.get(verb);
  if (!action)
    file.fail(['verbs', verb], `verbs.pddl has no such verb. ${suggest(verb, [...domain.actions.keys()])}`);
  const staging = file.data.verbs[verb];
  const lacked = rolesLackedBy(action);
  for (const [path, role] of mentionsIn(staging)) {
    if (lacked.includes(role))
      file.fail(['verbs', verb, ...path], `This needs "${role}", and the verb has none.`);
  }
  checkScene(file, ['verbs', verb, 'scene'], staging, nameable);
}

export function loadStaging(files: PackFiles, content: Nameable): Staging {
  const file = readYaml(files['rules/staging.yaml'], stagingSchema);
  const nameable = { ...content, goals: goalsWithinScenes(content.goals) };
  for (const verb of Object.keys(file.data.verbs)) checkVerb(file, verb, nameable);
  checkScene(file, ['narrated', 'scene'], file.data.narrated, nameable);
  for (const [manner, staging] of Object.entries(file.data.manners))
    checkScene(file, ['manners', manner, 'scene'], staging, nameable);
  return file.data;
}
