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

/** A designer's own pack need not have all that a shipped file names. It goes without the kinds that do not fit. */
function checkedKinds(
  { data, fail }: YamlFile<Pick<Quests, 'kinds'>>,
  isBorrowed: boolean,
  known: Known,
): Quests['kinds'] {
  const kinds: Quests['kinds'] = {};
  for (const [name, kind] of Object.entries(data.kinds)) {
    const stray = borrowedNames(name, kind, known).find(([, text, , names]) => !names.includes(text));
    if (stray && isBorrowed) continue;
    if (stray) {
      const [path, text, sort, names] = stray;
      fail(path, `There is no ${sort} "${text}". ${suggest(text, names)}`);
    }
    checkParts(fail, ['kinds', name], kind);
    checkDeeds(fail, ['kinds', name], kind, known.society);
    kinds[name] = kind;
  }
  return kinds;
}

export function loadQuests(files: PackFiles, known: Known): Quests {
  const isBorrowed = (file: string): boolean => files[file] === shippedFiles[file];
  const quests = readYaml(files[QUESTS], questsSchema);
  const favours = checkedKinds(quests, isBorrowed(QUESTS), known);
  const callings = checkedKinds(readYaml(files[CALLINGS], callingsSchema), isBorrowed(CALLINGS), known);
  for (const name of Object.keys(callings).filter((each) => Object.hasOwn(favours, each)))
    quests.fail(['kinds', name], `A calling is also named "${name}". Rename one of them.`);
  return { ...quests.data, kinds: { ...favours, ...callings }, callings: Object.keys(callings) };
}
