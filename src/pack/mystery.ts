import { checkKnown, InputError } from '../core/diagnostics.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import {
  caseBaseSchema,
  caseRulesSchema,
  caseWordsSchema,
  FEWEST_SUSPECTS,
  type Manor,
  type MysteryContent,
  manorSchema,
  ontologySchema,
} from '../mystery/content.ts';
import type { SocietyContent } from '../society/content.ts';
import type { Land } from '../world/land.ts';
import { roleFault } from '../world/roles.ts';
import type { PackFiles } from './files.ts';
import { shippedFiles } from './shipped.ts';

const ONTOLOGY = 'mystery/ontology.yaml';
const RULES = 'mystery/rules.yaml';
const MANOR = 'mystery/manor.yaml';

type Ontology = Pick<MysteryContent, 'concepts' | 'crimes' | 'motives'>;

/** A case's events are done by one person to another, and with nothing else. */
const verbsBetweenTwo = ({ verbs }: SocietyContent): string[] =>
  [...verbs].filter(([, { kinds }]) => kinds.join() === 'person,person,place').map(([name]) => name);

const BETWEEN_TWO = 'verb between two people';

function checkOntology(file: YamlFile<Ontology>, verbs: string[]): void {
  const { concepts, crimes, motives } = file.data;
  const earlier: string[] = [];
  for (const [name, above] of concepts) {
    // Only looking upward keeps a concept from being its own ancestor.
    checkKnown(file.fail, ['concepts', name], 'earlier concept', above ?? undefined, earlier);
    earlier.push(name);
  }
  for (const [name, crime] of crimes) {
    checkKnown(file.fail, ['crimes', name, 'is'], 'concept', crime.is, earlier);
    checkKnown(file.fail, ['crimes', name, 'verb'], BETWEEN_TWO, crime.verb, verbs);
    for (const [index, motive] of crime.motives.entries())
      checkKnown(file.fail, ['crimes', name, 'motives', index], 'motive', motive, [...motives.keys()]);
  }
  for (const [name, { is, ground, hinge }] of motives) {
    checkKnown(file.fail, ['motives', name, 'is'], 'concept', is, earlier);
    for (const verb of [ground.adds, ...ground.verbs])
      checkKnown(file.fail, ['motives', name, 'ground'], BETWEEN_TWO, verb, verbs);
    if (ground.by === ground.to) file.fail(['motives', name, 'ground', 'to'], 'This must be somebody else.');
    if (hinge.from === hinge.to) file.fail(['motives', name, 'hinge', 'to'], 'This must be somebody else.');
  }
}

function checkManor(file: YamlFile<Manor>, society: SocietyContent, land: Land): void {
  const { cast, theme, verbs } = file.data;
  if (cast.length <= FEWEST_SUSPECTS)
    file.fail(
      ['cast'],
      `A case needs a victim and ${FEWEST_SUSPECTS} suspects, and this cast has only ${cast.length} people. Add more.`,
    );
  const names = cast.map(({ name }) => name);
  for (const [index, { name, kin, personality, desire }] of cast.entries()) {
    if (names.indexOf(name) < index) file.fail(['cast', index, 'name'], 'Two of the cast have this name.');
    checkKnown(file.fail, ['cast', index, 'personality'], 'personality', personality, [
      ...society.personalities.keys(),
    ]);
    checkKnown(file.fail, ['cast', index, 'desire'], 'desire', desire, [...society.desires.keys()]);
    for (const other of Object.keys(kin))
      checkKnown(file.fail, ['cast', index, 'kin', other], 'other person', other, names.toSpliced(index, 1));
  }
  for (const [index, verb] of verbs.entries())
    checkKnown(file.fail, ['verbs', index], 'verb', verb, [...society.verbs.keys()]);
  checkKnown(file.fail, ['theme', 'plan'], 'prefab', theme.plan, [...land.prefabs.keys()]);
  const plan = land.prefabs.get(theme.plan);
  const fault = plan && roleFault(plan, 'hall', land.props);
  if (fault) file.fail(['theme', 'plan'], `"${theme.plan}" ${fault}`);
  const housed = Object.entries(land.designer.environments).filter(
    ([, { interior, people }]) => interior && people.length > 0,
  );
  checkKnown(
    file.fail,
    ['theme', 'environment'],
    'environment with an interior and people',
    theme.environment,
    housed.map(([name]) => name),
  );
  const posts = plan?.tiles.filter((tile) => tile?.mark === 'local').length ?? 0;
  if (posts < cast.length)
    file.fail(
      ['theme', 'plan'],
      `This plan has places for ${posts} people, and the cast has ${cast.length}. Add a "!" to it for each.`,
    );
}

/**
 * A design's own land, verbs or natures need not suit the shipped mysteries. It goes without what does not fit,
 * and this says why. A fault in a file of its own is refused as usual.
 */
function misfitOf(files: PackFiles, path: string, check: () => void): string | undefined {
  try {
    check();
  } catch (error) {
    if (!(error instanceof InputError) || files[path] !== shippedFiles[path]) throw error;
    return `This design does not suit the mysteries that come with the game. ${error.message}`;
  }
}

function checkShifts(file: YamlFile<Pick<MysteryContent, 'shifts'>>, verbs: string[]): void {
  for (const [axis, ways] of Object.entries(file.data.shifts)) {
    for (const [way, { verb }] of Object.entries(ways))
      checkKnown(file.fail, ['shifts', axis, way, 'verb'], BETWEEN_TWO, verb, verbs);
  }
}

export function loadMystery(files: PackFiles, society: SocietyContent, land: Land): MysteryContent {
  const verbs = verbsBetweenTwo(society);
  const ontology = readYaml(files[ONTOLOGY], ontologySchema);
  const rules = readYaml(files[RULES], caseRulesSchema);
  const manor = readYaml(files[MANOR], manorSchema);
  const [ofOntology, ofRules, ofManor] = [
    misfitOf(files, ONTOLOGY, () => checkOntology(ontology, verbs)),
    misfitOf(files, RULES, () => checkShifts(rules, verbs)),
    misfitOf(files, MANOR, () => checkManor(manor, society, land)),
  ];
  const misfits = { cases: ofOntology ?? ofRules, manor: ofOntology ?? ofRules ?? ofManor };

  const base = readYaml(files['mystery/cases.yaml'], caseBaseSchema);
  for (const [index, { crime, motive }] of base.data.cases.entries()) {
    checkKnown(base.fail, ['cases', index, 'crime'], 'crime', crime, [...ontology.data.crimes.keys()]);
    checkKnown(base.fail, ['cases', index, 'motive'], 'motive', motive, [...ontology.data.motives.keys()]);
  }
  const words = readYaml(files['mystery/words.yaml'], caseWordsSchema).data;
  return { ...ontology.data, ...rules.data, cases: base.data.cases, manor: manor.data, words, misfits };
}
