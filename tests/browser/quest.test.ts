import { expect } from 'vitest';
import { leastBy } from '../../src/core/maths.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { apart } from '../../src/play/actors.ts';
import { newGame, playUntil } from '../play/games.ts';
import { quester } from '../play/questing.ts';
import { it, stateOf } from './support/page.ts';
import { keyboardHands, pilot } from './support/pilot.ts';

it('takes a side quest, makes its choice, and hears what a neighbour thinks of it', async ({ open }) => {
  const game = newGame('talk(Ada, Bram, village)', { seed: 'browser' });
  playUntil(game, () => game.state.quests.length > 0);
  const page = await open({ game });
  const hands = keyboardHands(page);

  const { quests, actors } = game.state;
  const lengthOf = ({ meeting, site }) => apart(actors[0], meeting) + 2 * apart(meeting, site);
  const { id, kind, third } = leastBy(quests, lengthOf);
  const [outcome, { heard }] = Object.entries(shippedPack().quests.kinds[kind].dilemma.outcomes).at(-1);
  const questIn = (state) => state.quests.find((quest) => quest.id === id);
  const bot = quester(id, outcome);

  await pilot(page, hands, (state) => questIn(state).phase === 'working' && state.speech.length === 0, bot);
  await page.getByRole('button', { name: 'Switch (2 of 2)' }).waitFor();
  await pilot(page, hands, (state) => state.speech[0]?.choices?.[0].effect?.does === 'decide', bot);
  await page.locator('.replies.open').waitFor();

  const isReacting = (state) => questIn(state).phase === 'over' && state.speech[0]?.speaker === third;
  await pilot(page, hands, isReacting, bot);
  const state = await stateOf(page);
  const { name } = actors.find((actor) => actor.id === third);
  expect(questIn(state)).toMatchObject({ outcome, isTalkedOf: false });
  expect(state.speech[0].mood).toBe(heard.mood);
  await page.getByText(`${name}: ${state.speech[0].text}`).waitFor({ state: 'attached' });

  await page.keyboard.press('KeyQ');
  await page.locator('.favours').getByText(questIn(state).epitaph).waitFor();
});
