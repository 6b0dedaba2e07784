import { expect } from 'vitest';
import { detective } from '../../src/play/bots/detective.ts';
import { expectAccessible } from './support/access.ts';
import { button, it, PHONE, stateOf } from './support/page.ts';
import { keyboardHands, pilot } from './support/pilot.ts';

const pickClue = (page, inquiry, id) =>
  page.locator('.evidence button', { hasText: new RegExp(`^${inquiry.found.indexOf(id) + 1}\\. `) }).tap();

const nameOf = (state, id) => state.actors.find((actor) => actor.id === id).name;

/** It walks by keys, and works the case board by touch. */
function detectiveHands(page) {
  const keys = keyboardHands(page);
  return async (command, state, game) => {
    const lastReply = (state.speech[0]?.choices?.length ?? 0) - 1;
    // With nothing left to ask, it takes its leave.
    await keys(lastReply < 0 ? command : { reply: command.reply ?? lastReply }, state, game);
    if (command.sleuth?.does !== 'confront') return;
    await button(page, 'Case board').tap();
    await button(page, `Confront ${nameOf(state, command.sleuth.person)}`).tap();
    await pickClue(page, state.casework.inquiry, command.sleuth.evidence);
  };
}

async function accuse(page, state, { culprit, motive, evidence }) {
  await button(page, `Accuse ${nameOf(state, culprit)}`).tap();
  await button(page, new RegExp(`^${motive}$`, 'i')).tap();
  await expectAccessible(page, 'the evidence');
  await pickClue(page, state.casework.inquiry, evidence);
  await button(page, 'Accuse').tap();
}

it('solves one case in the manor, fails the next, and is remembered for both', async ({ open }) => {
  const page = await open({ device: PHONE });
  await button(page, 'Mysteries').tap();
  await page.getByLabel('Seed', { exact: true }).fill('browser');
  await expectAccessible(page, 'Mysteries');
  await button(page, 'Begin').tap();
  await page.locator('.hud').waitFor();

  const [hands, bot] = [detectiveHands(page), detective()];
  const heard = [];
  const playUntil = (isDone) =>
    pilot(page, hands, (state, game) => heard.push(state.speech[0]?.text) && isDone(state, game), bot);
  let accusation = null;
  await playUntil((_, game) => {
    accusation = bot(game).sleuth;
    return accusation?.does === 'accuse';
  });

  await button(page, 'Case board').tap();
  for (const tab of ['Timeline', 'Relations', 'Clues', 'Notes', 'Suspects']) {
    await page.getByRole('tab', { name: tab }).tap();
    await expectAccessible(page, tab);
    if (tab === 'Notes') await page.getByLabel('Your notes').pressSequentially('maybe the <b>utler');
  }
  const first = await stateOf(page);
  expect(first.casework.inquiry.notes).toBe('maybe the <b>utler');
  await accuse(page, first, accusation);

  await playUntil(({ casework, speech }) => casework.inquiry?.found.length > 0 && speech.length === 0);
  expect(heard).toContain('The case is solved.');
  const second = await stateOf(page);
  const { file, found } = second.casework.inquiry;
  const innocent = file.suspects.find((id) => id !== file.truth.culprit);
  await button(page, 'Case board').tap();
  await accuse(page, second, { culprit: innocent, motive: 'envy', evidence: found[0] });
  await playUntil(({ casework, speech }) => casework.offer && speech.length === 0);

  await button(page, 'Journal').tap();
  await page.getByText(`Solved: it was ${nameOf(first, accusation.culprit)}`).waitFor();
  await page
    .getByText(`You named ${nameOf(second, innocent)}. It was ${nameOf(second, file.truth.culprit)}.`)
    .waitFor();
  expect(heard.filter((line) => line?.includes(first.casework.inquiry.file.name)).length).toBeGreaterThan(1);
});
