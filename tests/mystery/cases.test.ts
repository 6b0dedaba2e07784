import { describe, expect, it } from 'vitest';
import { cluesOf } from '../../src/mystery/case.ts';
import { casebookOf, solutionOf } from '../../src/mystery/casebook.ts';
import { DIFFICULTIES } from '../../src/mystery/content.ts';
import { contradictionsIn, reachable, solve } from '../../src/mystery/solver.ts';
import { loadPack, shippedPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { raiseCase } from '../../src/play/cases/interview.ts';
import { openManor } from '../../src/play/cases/manor.ts';
import { realmIn } from '../../src/play/social/society.ts';
import { contradictionsOf, seriesOf } from './series.ts';

const { mystery } = shippedPack();

describe.each(DIFFICULTIES)('a series of %s cases', (difficulty) => {
  const episodes = seriesOf('series', 20, difficulty);
  const [{ game }] = episodes;

  it('has one answer to each, in three steps or more, for a solver who is not told the truth', () => {
    for (const { truth, clues, ...brief } of episodes.map(({ file }) => file)) {
      const { answer, steps } = solve(mystery, brief, reachable(brief, clues));
      expect(answer).toEqual({ culprit: truth.culprit, motive: truth.motive });
      expect(steps.length).toBeGreaterThanOrEqual(3);
      expect(brief.suspects).toHaveLength(mystery.difficulties[difficulty].suspects);
      for (const clue of clues) expect(solve(mystery, brief, [clue]).answer).toBeUndefined();
    }
  });

  it('has every lie catchable, no truth contradicted, and innocents among the liars', () => {
    for (const { file } of episodes) {
      const caught = new Set(contradictionsIn(file, file.clues).map(({ account }) => account.id));
      expect([...caught]).toEqual(file.truth.lies);
    }
    const innocents = episodes.flatMap(({ file: { truth, clues } }) =>
      truth.lies.filter((id) => clues[id - 1].source !== truth.culprit),
    );
    expect(innocents.length).toBeGreaterThan(episodes.length / 2);
  });

  it('never contradicts itself, kills nobody, and keeps each case in the case base', () => {
    expect(contradictionsOf(episodes)).toEqual([]);
    expect(game.state.society.people.filter(({ dead }) => dead)).toEqual([]);
    expect(game.state.casework.dossier.learned.map(({ name }) => name)).toEqual(
      episodes.map(({ file }) => file.name),
    );
  });

  it("has the crime in the chronicle, caused by the motive's event", () => {
    for (const { clues, truth, victim } of episodes.map(({ file }) => file)) {
      const ground = cluesOf(clues, 'ground').find(
        ({ suspect, motive }) => suspect === truth.culprit && motive === truth.motive,
      );
      expect(game.state.chronicle[truth.event - 1]).toMatchObject({
        args: [truth.culprit, victim, 'manor'],
        causes: [ground.event],
        unseen: true,
      });
    }
  });

  it('draws some grievances from what happened before', () => {
    const earlier = episodes.flatMap(({ file, derivation }) =>
      cluesOf(file.clues, 'ground').filter(({ event }) => !derivation.events.includes(event)),
    );
    expect(earlier.length).toBeGreaterThan(episodes.length / 2);
  });

  it('shows no slot or id in its casebooks', () => {
    const realm = realmIn(game);
    const pages = episodes.flatMap(({ file }) => [
      ...casebookOf(mystery, realm, file),
      ...solutionOf(mystery, realm, file),
    ]);
    expect(pages.filter((line) => /[{}#]|undefined/.test(line))).toEqual([]);
  });
});

it('gives the same series for the same seed', () => {
  const [one, other] = [0, 1].map(() => seriesOf('twice', 3).map(({ file }) => file));
  expect(one).toEqual(other);
});

it('notices a contradiction when there is one', () => {
  const episodes = seriesOf('series', 2);
  expect(contradictionsOf([...episodes, episodes[0]]).join()).toMatch(/the name is taken/);
});

describe('a faulty design', () => {
  const loadWith = (path, edit) => () =>
    loadPack({ [path]: { ...shippedFiles[path], text: edit(shippedFiles[path].text) } });

  it('is refused where a stored case has an unknown crime', () => {
    expect(loadWith('mystery/cases.yaml', (text) => text.replace('crime: theft', 'crime: thfet'))).toThrow(
      /cases.yaml:7:.*no crime "thfet". Did you mean "theft"/,
    );
  });

  it('is refused if the cast is too small for a case', () => {
    expect(
      loadWith('mystery/manor.yaml', (text) => text.slice(0, text.indexOf('  - name: Miss Linnet'))),
    ).toThrow(/needs a victim and 4 suspects, and this cast has only 4/);
  });

  it('is refused if a concept is its own ancestor', () => {
    expect(loadWith('mystery/ontology.yaml', (text) => text.replace('crime: null', 'crime: taking'))).toThrow(
      /no earlier concept "taking"/,
    );
  });
});

describe('a design that does not suit the shipped mysteries', () => {
  const edited = (path, edit) =>
    loadPack({ [path]: { ...shippedFiles[path], text: edit(shippedFiles[path].text) } });

  it('opens without the manor if its land has none, and says why there is no series', () => {
    const pack = edited('world/designer.yaml', (text) =>
      text.replace(/(?<!ground: |[\w-])manor(?=:)/g, 'villa'),
    );
    expect(pack.mystery.misfits.cases).toBeUndefined();
    expect(() => openManor(pack, '1', 'gentle')).toThrow(
      /does not suit.*manor.yaml:5:.*no environment.*"manor"/,
    );
  });

  it('is not the shipped design', () => {
    expect(mystery.misfits).toEqual({});
  });
});

it("fills the slots of a designer's greeting when there is no case to talk of", () => {
  const path = 'mystery/manor.yaml';
  const text = shippedFiles[path].text.replace(/hello:\n(?: {6}- .*\n)+/g, 'hello: ["Good day, {hero}."]\n');
  const game = openManor(loadPack({ [path]: { ...shippedFiles[path], text } }), '1', 'gentle');
  raiseCase(game, game.state.casework.offer === 'local#0' ? 'local#1' : 'local#0');
  expect(game.state.speech.at(-1).text).toBe('Good day, Inspector Vetch.');
});
