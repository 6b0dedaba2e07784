import { readFileSync } from 'node:fs';
import { storyFromTask } from '../../src/director/task/story.ts';
import { growWorld, startGame } from '../../src/index.ts';
import { shippedPack } from '../../src/pack/pack.ts';

export const taskPath = (name, part) => `tests/fixtures/tasks/${name}-${part}.pddl`;

const sourceOf = (name, part) => ({ name: `${part}.pddl`, text: readFileSync(taskPath(name, part), 'utf8') });

export const fixtureStory = (name, options = {}) =>
  storyFromTask(sourceOf(name, 'domain'), sourceOf(name, 'problem'), options, shippedPack().lore);

/** From the insides of a domain and of a problem. Each begins on line 2. */
export const storyOf = (domain, problem, options = {}) =>
  storyFromTask(
    { name: 'domain.pddl', text: `(define (domain test)\n${domain})` },
    { name: 'problem.pddl', text: `(define (problem test)\n${problem})` },
    options,
    shippedPack().lore,
  );

/** In a small, quiet world. */
export function gameOf(story, identity = undefined) {
  const { styles } = shippedPack().player.presets[0].model;
  const player = { preferences: { travel: 0, exploration: 0, combat: 0, treasure: 0 }, styles };
  return startGame(story, growWorld(story, { seed: '1', player }), { player, identity });
}
