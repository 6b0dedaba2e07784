import { describe, expect, it } from 'vitest';
import { perform } from '../../src/play/perform.ts';
import { readSave, writeSave } from '../../src/play/save.ts';
import { askWhy, questionsFor } from '../../src/play/social/asking.ts';
import { recollections } from '../../src/play/social/recollection.ts';
import { sagaToTell } from '../../src/play/social/sagas.ts';
import { realmIn } from '../../src/play/social/society.ts';
import { toldBy } from '../../src/play/social/voice.ts';
import { tieOf } from '../../src/society/ties.ts';
import { newGame } from './games.ts';

const fresh = newGame(
  'villain: Wyrm\nswallow(Wyrm, Maud, village)\ntalk(Wren, Bo, palace)\nsubdue(Wren, Wyrm, cave)\nhero: Wren',
);
fresh.state.speech = [];
const save = writeSave(fresh);

describe("a game's past", () => {
  it('has thefts of heirlooms, and stories that locals can tell', () => {
    const thefts = fresh.state.chronicle.filter(({ verb }) => verb === 'steal');
    expect(thefts.length).toBeGreaterThan(3);
    expect(thefts.filter(({ args }) => !args[2].startsWith('heirloom#'))).toEqual([]);
    const tellers = fresh.state.actors.filter(({ id, role }) => role === 'local' && sagaToTell(fresh, id));
    expect(tellers.length).toBeGreaterThan(0);
  });
});

describe('a villain with no grudge of their own', () => {
  const { motive } = realmIn(fresh).person('wyrm');
  const wrong = fresh.state.chronicle[motive - 1];

  it('was wronged in their lair, and the player follows a deed back to that and to its cause', () => {
    const game = readSave(save);
    const [culprit] = wrong.args;
    expect([wrong.wording.people, wrong.args.at(-1)]).toEqual([{ who: 'maud', other: 'wyrm' }, 'cave']);

    perform(
      game,
      { verb: 'swallow', args: ['wyrm', 'maud', 'village'] },
      { step: 1, bearing: 'planned' },
      [],
    );
    const deed = game.state.annals.at(-1);
    const recall = (event) => recollections(game).find((each) => each.event === event);
    for (const [person, event] of [
      ['wyrm', deed],
      [culprit, motive],
    ]) {
      expect(questionsFor(game, person).map((question) => question.event)).toContain(event);
      askWhy(game, person, event);
    }
    expect([recall(deed).causes, recall(motive).causes]).toEqual([[motive], wrong.causes]);
    expect(wrong.causes).toHaveLength(1);
  });

  it('can be asked about only once unmasked, and of those who know', () => {
    const game = readSave(save);
    const [witness] = wrong.witnesses;
    expect(questionsFor(game, witness)).toEqual([]);
    game.state.facts['defeated wyrm'] = true;
    expect(questionsFor(game, witness)).toEqual([{ event: motive, label: 'Ask what drove the Wyrm to it' }]);
    expect(questionsFor(game, 'wren')).toEqual([]);
    askWhy(game, witness, motive);
    expect(game.state.speech[0].text).toMatch(/when Maud .* the Wyrm/);
  });
});

it("calls the villain's kin theirs, whoever is speaking to whom", () => {
  const game = readSave(save);
  const villain = realmIn(game).person('wyrm');
  perform(game, { verb: 'subdue', args: ['maud', 'bo', 'village'] }, { step: null, bearing: 'harmless' }, []);
  villain.motive = game.state.annals.at(-1);
  tieOf(realmIn(game), villain, 'bo').kin = 'cousin';
  const told = (speaker, listener) =>
    toldBy(game, speaker, { event: villain.motive, doer: 'maud' }, listener).phrase;
  expect(told('wyrm', 'wren')).toContain('my cousin Bo');
  expect(told('wren', 'wyrm')).toContain('your cousin Bo');
  expect(told('maud', 'wren')).toContain("the Wyrm's cousin Bo");
});
