import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { filesIn } from '../../src/pack/files.ts';
import { loadLore } from '../../src/pack/lore.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { readStory } from '../../src/story/read.ts';
import { designer, eventsOf, lore, perform, read, refusalsOf } from './reading.ts';

const VERBS = 'rules/verbs.pddl';
const LEXICON = 'rules/lexicon.yaml';

function loadEdited(path: string, from: string, to: string) {
  const edited = { name: path, text: shippedFiles[path].text.replace(from, to) };
  return loadLore({ ...shippedFiles, [path]: edited }, designer);
}

const fileText = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

describe("a designer's rules", () => {
  test('can add a verb and a fact with no change to the engine', () => {
    const cursed = loadEdited(
      VERBS,
      '(:predicates',
      `(:action curse :parameters (?who ?other - person ?place - place)
         :precondition (not (under-curse ?other)) :effect (under-curse ?other))
       (:predicates (under-curse ?person - person)`,
    );
    const readCursed = (text: string) => readStory({ name: 'test.story', text }, cursed);
    expect(readCursed('curse(witch, king, cave)')).toMatchObject({
      warnings: [],
      plan: { outcomes: [[{ fact: 'under-curse king', holds: true }]] },
    });
    expect(refusalsOf(() => readCursed('curse(witch, king, cave)\n'.repeat(2)))[0]).toContain(
      'after line 1 "under curse" is true of the king',
    );
  });

  test.each([
    [VERBS, '(:predicates', '(:action nap :parameters (?who - person)) (:predicates', 'and the last a place'],
    [LEXICON, '{person} has {item}', '{person} has {itme}', 'Did you mean "item"?'],
    [LEXICON, '  hidden:', '  hiden:', 'Did you mean "hidden"?'],
    [LEXICON, 'harmful: [kill', 'harmful: [kil', 'Did you mean "kill"?'],
    [LEXICON, 'words: paladin', 'words: knight', '"knight" is listed twice'],
    [LEXICON, 'captive: person }', 'captive: who }', 'Use one of: person, captor.'],
  ])('%s is refused when %s becomes %s', (path, from, to, message) => {
    const line = shippedFiles[path].text.split(from)[0].split('\n').length;
    const [refusal] = refusalsOf(() => loadEdited(path, from, to));
    expect(refusal).toMatch(new RegExp(`^${line}:`));
    expect(refusal).toContain(message);
  });

  test('cannot name a body that nobody can paint', () => {
    const paintable = { bodies: ['wolf'], icons: [] };
    expect(refusalsOf(() => loadLore(shippedFiles, designer, paintable))[0]).toContain('There is no "slime"');
  });
});

describe('what is shipped', () => {
  const stories = filesIn(shippedFiles, 'stories').map((file) => readStory(file, lore));

  test('every fact has its wording', () => {
    expect([...lore.lexicon.wordings.keys()].sort()).toEqual([...lore.domain.predicates.keys()].sort());
  });

  test.each(stories)('$title has lines for every event and reaches its outcome', (story) => {
    expect(story.warnings).toEqual([]);
    expect(story.plan.steps.filter(({ lines }) => lines.length === 0)).toEqual([]);
    const end = perform(story);
    for (const { fact, holds } of story.plan.outcomes[0]) expect(fact in end).toBe(holds);
  });

  test('the stories use every verb between them', () => {
    const used = new Set(stories.flatMap(({ plan }) => plan.steps.map(({ verb }) => verb)));
    expect([...used].sort()).toEqual([...lore.domain.actions.keys()].sort());
  });

  test.each(['salt-crown.story', 'witchs-jewel.story'])('%s has the events of its plain form', (file) => {
    expect(eventsOf(read(shippedFiles[`stories/${file}`].text))).toEqual(
      eventsOf(read(fileText(`../fixtures/stories/${file}`))),
    );
  });

  test("the manual's examples are stories, and it lists every verb", () => {
    const manual = fileText('../../docs/stories.md');
    const examples = [...manual.matchAll(/```story\n([^`]*)```/g)].map(([, text]) => read(text).warnings);
    expect(examples).toEqual([[], [], [], []]);
    for (const verb of lore.domain.actions.keys()) expect(manual).toContain(`| \`${verb}(`);
  });
});
