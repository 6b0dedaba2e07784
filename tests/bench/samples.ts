import { growWorld, readStory, startGame, writeTale } from '../../src/index.ts';
import { filesIn } from '../../src/pack/files.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { DEFAULT_PRESET, presetModel } from '../../src/pack/player.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';

export const pack = shippedPack();
export const balanced = presetModel(pack.player, DEFAULT_PRESET);
export const stories = filesIn(shippedFiles, 'stories').map(({ name, text }) => readStory(text, name));
export const saltCrownText = shippedFiles['stories/salt-crown.story'].text;
export const saltCrown = readStory(saltCrownText);

/** The Salt Crown's events over and over, each time with new places, items and people but for the hero. */
export function saltCrownTimes(times) {
  const chapter = (number) =>
    saltCrown.plan.steps.map(({ verb, args }) => {
      const names = args.map((id) => (id === saltCrown.hero ? id : `${id} ${number}`));
      return `${verb}(${names.join(', ')})`;
    });
  return Array.from({ length: times }, (_, index) => chapter(index + 1))
    .flat()
    .join('\n');
}

/** A new game of the tale that a seed gives the default player. */
export function taleGame(seed) {
  const story = readStory(writeTale({ seed }));
  return startGame(story, growWorld(story, { seed }));
}
