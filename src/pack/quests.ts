import { suggest } from '../core/diagnostics.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import type { SocietyContent } from '../society/content.ts';
import type { Creatures } from './creatures.ts';
import type { Figures } from './figures.ts';
import type { PackFiles } from './files.ts';
import { checkDeeds } from './quests/deeds.ts';
import { checkParts, type Path, textsIn } from './quests/parts.ts';
import { callingsSchema, type QuestKind, type Quests, questsSchema } from './quests/schema.ts';
import { shippedFiles } from './shipped.ts';

const QUESTS = 'society/quests.yaml';
const CALLINGS = 'society/callings.yaml';

/** Where each sort of name comes from. */
const SOURCES: Record<string, string[]> = {
  desire: ['society/natures.yaml'],
  verb: ['rules/verbs.pddl'],
  icon: ['art/icons.yaml'],
  creature: ['world/creatures.yaml', 'world/bosses.yaml'],
};

interface Known {
  society: SocietyContent;
  creatures: Creatures;
  figures: Figures;
}

/** Each name that the file takes from another: its path, what it is, and the names that there are. */
function borrowedNames(name: string, kind: QuestKind, known: Known): [Path, string, string, string[]][] {
  const sorts: [RegExp, string, string[]][] = [
    [/^desires\./, 'desire', [...known.society.desires.keys()]],
    [/deeds\.\d+\.verb$/, 'verb', [...known.society.verbs.keys()]],
    [/^items\.\d+\.icon$/, 'icon', [...known.figures.icons.keys()]],
    [/^steps\.\d+\.waves\./, 'creature', Object.keys(known.creatures)],
  ];
  return textsIn(kind, []).flatMap(([path, text]) =>
    sorts
      .filter(([pattern]) => pattern.test(path.join('.')))
      .map(([, sort, names]): [Path, string, string, string[]] => [
        ['kinds', name, ...path],
        text,
        sort,
        names,
      ]),
  );
}

/** A pack goes without the kinds that name what it is excused for lacking. */
function checkedKinds(
  { data, fail }: YamlFile<Pick<Quests, 'kinds'>>,
  isExcused: (sort: string) => boolean,
  known: Known,
): Quests['kinds'] {
  const kinds: Quests['kinds'] = {};
  for (const [name, kind] of Object.entries(data.kinds)) {
    const strays = borrowedNames(name, kind, known).filter(([, text, , names]) => !names.includes(text));
    const stray = strays.find(([, , sort]) => !isExcused(sort));
    if (stray) {
      const [path, text, sort, names] = stray;
      fail(path, `There is no ${sort} "${text}". ${suggest(text, names)}`);
    }
    if (strays.length > 0) continue;
    checkParts(fail, ['kinds', name], kind);
    checkDeeds(fail, ['kinds', name], kind, known.society);
    kinds[name] = kind;
  }
  return kinds;
}

export function loadQuests(files: PackFiles, known: Known): Quests {
  const isBorrowed = (file: string): boolean => files[file] === shippedFiles[file];
  // A shipped file cannot know what a designer's own files have left out.
  const excusesFor =
    (file: string) =>
    (sort: string): boolean =>
      isBorrowed(file) && !SOURCES[sort].every(isBorrowed);
  const quests = readYaml(files[QUESTS], questsSchema);
  const desires = [...known.society.desires.keys()];
  const stray = Object.keys(quests.data.appeals).find((desire) => !desires.includes(desire));
  if (stray !== undefined && !excusesFor(QUESTS)('desire'))
    quests.fail(['appeals', stray], `There is no desire "${stray}". ${suggest(stray, desires)}`);
  const favours = checkedKinds(quests, excusesFor(QUESTS), known);
  const callings = checkedKinds(readYaml(files[CALLINGS], callingsSchema), excusesFor(CALLINGS), known);
  for (const name of Object.keys(callings).filter((each) => Object.hasOwn(favours, each)))
    quests.fail(['kinds', name], `A calling is also named "${name}". Rename one of them.`);
  return { ...quests.data, kinds: { ...favours, ...callings }, callings: Object.keys(callings) };
}
