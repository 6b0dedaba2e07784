import { z } from 'zod';
import { failAt, nearMiss, suggest } from '../core/diagnostics.ts';
import { readYaml } from '../core/yaml.ts';
import type { SocietyContent } from '../society/content.ts';
import { linesSchema, MOODS } from '../story/behaviours.ts';
import {
  ALTERNATIVES,
  type Grammar,
  MOOD_MARK,
  type Rule,
  rulesIn,
  type TraitTest,
} from '../story/grammar.ts';
import { PLAY_STYLES } from '../story/styles.ts';
import { TRAIT_KINDS, TRAITS } from '../story/traits.ts';
import { RULE } from '../story/wording.ts';
import { filesIn, type PackFiles } from './files.ts';

const rulesSchema = z
  .record(z.string().regex(/^[a-z][a-z-]*$/), z.record(z.string(), linesSchema))
  .default({});
const stylesSchema = z.array(z.enum(PLAY_STYLES));
const tasteSchema = z.strictObject({ likes: stylesSchema, dislikes: stylesSchema });

const talkSchema = z.strictObject({
  format: z.literal(1),
  rules: rulesSchema,
  switches: rulesSchema,
  /** By personality, the kinds of reply that please and that annoy. */
  tastes: z.record(z.string(), tasteSchema).default({}),
});

export interface Talk {
  grammar: Grammar;
  tastes: ReadonlyMap<string, z.infer<typeof tasteSchema>>;
}

type Fail = (message: string) => never;

/** The rules that the game itself calls on. */
const NEEDED = [
  ...['troubled', 'greeting', 'topic', 'passing', 'mutter', 'on-the-road', 'exchange'],
  ...['rumour-told', 'rumour-heard', 'own-news', 'own-news-heard'],
  ...['pleased', 'irked', 'fondly-recalled', 'sourly-recalled', 'chest-tip', 'want-tip', 'gift'],
];

/** The group that fits every speaker. */
const ANYONE = 'any';

/** `stickler not-first body=wolf|bear` */
function testsIn(key: string, known: string[], fail: Fail): TraitTest[] {
  if (key === ANYONE) return [];
  return key.split(/\s+/).map((written) => {
    const holds = !written.startsWith('not-');
    const [names, kind] = written.replace(/^not-/, '').split('=').reverse();
    if (kind && !TRAIT_KINDS.includes(kind))
      fail(`"${kind}" is no kind of trait. ${suggest(kind, TRAIT_KINDS)}`);
    const unknown = kind ? undefined : names.split('|').find((name) => !known.includes(name));
    if (unknown !== undefined) fail(`"${unknown}" is not a trait. ${suggest(unknown, known)}`);
    return { holds, traits: names.split('|').map((name) => (kind ? `${kind}=${name}` : name)) };
  });
}

function checkLine(line: string, fail: Fail): void {
  const mood = MOOD_MARK.exec(line)?.[1];
  if (mood && !MOODS.some((each) => each === mood)) fail(`"${mood}" is not a mood. ${suggest(mood, MOODS)}`);
  let rest = line.replace(RULE, '');
  while (ALTERNATIVES.test(rest)) rest = rest.replace(ALTERNATIVES, '');
  if (/[[\]|<>]/.test(rest)) fail('A bracket or a bar is astray. Write [this|that], or <rule>.');
}

/** Art draws with such signs, and the teller's words are shown as they are written. */
const mayCallRules = (path: string): boolean => path.endsWith('.yaml') && !/^(art|player)\//.test(path);

function checkCalls(files: PackFiles, grammar: Grammar): void {
  for (const path of Object.keys(files).filter(mayCallRules)) {
    const { name: file, text } = files[path];
    if (!text.includes('<')) continue;
    for (const [index, line] of text.split('\n').entries()) {
      const unknown = rulesIn(line.replace(/(^|\s)#.*/, '')).find((name) => !grammar.has(name));
      if (unknown === undefined) continue;
      const nearest = nearMiss(unknown, grammar.keys());
      failAt(
        { file, line: index + 1, column: line.toLowerCase().indexOf(`<${unknown}>`) + 1 },
        `There is no rule "${unknown}". ${nearest ? `Did you mean "${nearest}"?` : 'Add it to a file in talk/.'}`,
      );
    }
  }
}

function checkLoops(grammar: Grammar, fails: Map<string, Fail>): void {
  const sound = new Set<string>();
  const visit = (name: string, callers: string[]): void => {
    if (sound.has(name)) return;
    if (callers.includes(name)) {
      const loop = [...callers.slice(callers.indexOf(name)), name];
      fails.get(name)?.(`This rule calls on itself: ${loop.join(', ')}. Break the loop.`);
    }
    const lines = grammar.get(name)?.groups.flatMap((group) => group.lines) ?? [];
    for (const called of lines.flatMap(rulesIn)) visit(called, [...callers, name]);
    sound.add(name);
  };
  for (const name of grammar.keys()) visit(name, []);
}

/** Loads every file in `talk/`. Files that name the same rule add to it. */
export function loadTalk(files: PackFiles, society: SocietyContent): Talk {
  const personalities = [...society.personalities.keys()];
  const known = [...TRAITS, ...personalities];
  const grammar = new Map<string, Rule>();
  const fails = new Map<string, Fail>();
  const tastes = new Map<string, z.infer<typeof tasteSchema>>();
  for (const source of filesIn(files, 'talk')) {
    const file = readYaml(source, talkSchema);
    const failIn =
      (...path: PropertyKey[]): Fail =>
      (message) =>
        file.fail(path, message);
    for (const section of ['rules', 'switches'] as const) {
      for (const [name, groups] of Object.entries(file.data[section])) {
        const isSwitch = section === 'switches';
        const rule = grammar.get(name) ?? { isSwitch, groups: [] };
        if (rule.isSwitch !== isSwitch)
          file.fail([section, name], 'A rule and a switch have this name. Rename one.');
        for (const [key, lines] of Object.entries(groups)) {
          for (const [index, line] of lines.entries()) checkLine(line, failIn(section, name, key, index));
          rule.groups.push({ when: testsIn(key, known, failIn(section, name, key)), lines });
        }
        grammar.set(name, rule);
        fails.set(name, failIn(section, name));
      }
    }
    for (const [name, taste] of Object.entries(file.data.tastes)) {
      if (!personalities.includes(name))
        file.fail(['tastes', name], `This is not a personality. ${suggest(name, personalities)}`);
      tastes.set(name, taste);
    }
  }
  const missing = NEEDED.find((name) => !grammar.has(name));
  if (missing)
    failAt(
      { file: 'talk/', line: 1, column: 1 },
      `The game calls on the rule "${missing}". Add it to a file here.`,
    );
  checkCalls(files, grammar);
  checkLoops(grammar, fails);
  return { grammar, tastes };
}
