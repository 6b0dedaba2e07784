import { describe, expect, it } from 'vitest';
import { nextChapter, readSave, step, writeSave } from '../../src/index.ts';
import { cluesOf } from '../../src/mystery/case.ts';
import { contradictionsIn } from '../../src/mystery/solver.ts';
import { evidenceAgainst } from '../../src/mystery/verdict.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { putAt } from '../../src/play/actors.ts';
import { detective } from '../../src/play/bots/detective.ts';
import { takeHint } from '../../src/play/cases/hints.ts';
import { raiseCase } from '../../src/play/cases/interview.ts';
import { openManor } from '../../src/play/cases/manor.ts';
import { chanceOfCase } from '../../src/play/cases/offers.ts';
import { rightAccusation } from '../../src/play/cases/series.ts';
import { caseworkHandedOn } from '../../src/play/cases/state.ts';
import { isUnseen } from '../../src/play/condition.ts';
import { castMember, heroOf } from '../../src/play/game.ts';
import { interactionInReach } from '../../src/play/interaction.ts';
import { playtest } from '../../src/play/playtest.ts';
import { realmIn } from '../../src/play/social/society.ts';
import { opinionOf } from '../../src/society/questions.ts';
import { TICKS_PER_DAY } from '../../src/story/clock.ts';
import { newGame } from './games.ts';

const pack = shippedPack();
const VILLAGE = 'talk(Ada, Bram, village)\ntalk(Ada, Cora, forest)\ntalk(Ada, Bram, village)';

/** The detective plays until its next command would be one that `isDue`. Returns all that was said. */
function sleuthUntil(game, isDue) {
  const [bot, said] = [detective(), new Set()];
  for (let ticks = 0, command = bot(game); !isDue(command); command = bot(game)) {
    if (ticks++ > 30_000) throw new Error('The detective is stuck.');
    step(game, command);
    for (const { text } of game.state.speech) said.add(text);
  }
  return [...said];
}

function manorAt(isDue) {
  const game = openManor(pack, 'test', 'tricky');
  sleuthUntil(game, (command) => isDue(command, game));
  const save = writeSave(game);
  return () => readSave(save);
}

describe('in the manor', () => {
  const readyToAccuse = manorAt(({ sleuth }) => sleuth?.does === 'accuse');
  const trustOf = (game, holder, other) =>
    opinionOf(realmIn(game).society, pack.society, holder, other).trust;
  const accuse = (game, changes) => {
    const { file } = game.state.casework.inquiry;
    return step(game, { sleuth: { does: 'accuse', ...rightAccusation(game, file), ...changes } });
  };

  it('every clue can be found by walking and asking', () => {
    const { found, file } = readyToAccuse().state.casework.inquiry;
    expect(found.toSorted((one, other) => one - other)).toEqual(file.clues.map(({ id }) => id));
  });

  it('a solved case ends in a confession, and the victim turns against the culprit', () => {
    const game = readyToAccuse();
    const { victim, truth, name } = game.state.casework.inquiry.file;
    const before = trustOf(game, victim, truth.culprit);
    expect(accuse(game)).toContainEqual({ type: 'case', news: 'solved' });
    expect(game.state.speech.at(-3).speaker).toBe(truth.culprit);
    expect(trustOf(game, victim, truth.culprit)).toBeLessThan(before);
    const said = sleuthUntil(game, ({ sleuth }) => sleuth?.does === 'accuse');
    expect(said.filter((line) => line.includes(name)).length).toBeGreaterThan(1);
  });

  it('a wrong verdict is believed, and resented, and brought up in the next case', () => {
    const game = readyToAccuse();
    const { victim, suspects, truth, name } = game.state.casework.inquiry.file;
    const innocent = suspects.find((id) => id !== truth.culprit);
    const before = trustOf(game, innocent, game.story.hero);
    expect(accuse(game, { culprit: innocent })).toContainEqual({ type: 'case', news: 'mistaken' });
    expect(realmIn(game).person(victim).beliefs[truth.event].doer).toBe(innocent);
    expect(trustOf(game, innocent, game.story.hero)).toBeLessThan(before);
    const said = sleuthUntil(game, ({ sleuth }) => sleuth?.does === 'accuse');
    expect(said.some((line) => line.includes(name) && /named me|accuse me/.test(line))).toBe(true);
  });

  it('the right name is not enough without the motive and the evidence', () => {
    const { file } = readyToAccuse().state.casework.inquiry;
    const motive = [...pack.mystery.motives.keys()].find((each) => each !== file.truth.motive);
    const evidence = file.clues.find(({ id }) => !evidenceAgainst(pack.mystery, file).includes(id)).id;
    for (const slip of [{ motive }, { evidence }])
      expect(accuse(readyToAccuse(), slip)).toContainEqual({ type: 'case', news: 'unproved' });
    expect(accuse(readyToAccuse(), { evidence: 999 })).toEqual([]);
  });

  it('a liar gives way only to the clue that gives them the lie', () => {
    const game = manorAt(({ sleuth }) => sleuth?.does === 'confront')();
    const { file, found } = game.state.casework.inquiry;
    const known = file.clues.filter(({ id }) => found.includes(id));
    const { account, evidence } = contradictionsIn(file, known)[0];
    const reply = cluesOf(file.clues, 'reply').find(({ source }) => source === account.source);
    const confront = (id) => {
      putAt(heroOf(game), castMember(game, account.source));
      step(game, { sleuth: { does: 'confront', person: account.source, evidence: id } });
      game.state.speech = [];
    };
    confront(account.id);
    expect(found).not.toContain(reply.id);
    confront(evidence.id);
    expect(found).toContain(reply.id);
  });

  it('hints grow plainer, and never name the culprit as guilty', () => {
    const game = readyToAccuse();
    const { inquiry } = game.state.casework;
    const hints = Array.from({ length: 40 }, () => takeHint(game, inquiry));
    expect(hints.slice(0, 3)).toEqual([
      expect.stringMatching(/^Begin with when/),
      expect.stringMatching(/^Look again at clue/),
      expect.stringMatching(/[Ii]t was done at/),
    ]);
    const { accuse, enough } = pack.mystery.words.nudges;
    expect([inquiry.hints.at(-1).text, hints.at(-1)]).toEqual([accuse[0], enough[0]]);
    expect(hints.join()).not.toMatch(/That leaves/);
  });

  it('nobody can be struck', () => {
    const game = readyToAccuse();
    putAt(heroOf(game), castMember(game, 'local#0'));
    expect(
      Array.from({ length: 30 }, () => step(game, { attack: true }))
        .flat()
        .filter(({ type }) => type === 'swung'),
    ).toEqual([]);
  });
});

describe('in an adventure', () => {
  it("the detective solves a village's case, is paid, and ends the story", () => {
    const game = newGame(VILLAGE);
    expect(playtest(game, 'detective')).toMatchObject({
      outcome: 'ended',
      ending: 'planned',
      casesSolved: 1,
    });
    expect(game.state.coins).toBeGreaterThanOrEqual(pack.mystery.offers.coins);
  });

  it('the next chapter remembers the cases, and everyone in them by a name that it knows', () => {
    const finished = newGame(VILLAGE);
    playtest(finished, 'detective');
    const game = nextChapter(finished);
    const [before, after] = [finished, game].map(({ state }) => state.casework.dossier.closed[0]);
    expect(after).toMatchObject({ name: before.name, outcome: 'solved' });
    const recast = caseworkHandedOn(finished.state.casework, [{ id: 'the-witch', was: before.culprit }]);
    expect(recast.dossier.closed[0]).toMatchObject({ culprit: 'the-witch', accused: 'the-witch' });
    expect(after.people.filter((id) => !realmIn(game).people.has(id))).toEqual([]);
  });

  it('a case is given up when one of its people dies', () => {
    const game = newGame(VILLAGE);
    const { casework, facts } = game.state;
    sleuthUntil(game, () => casework.inquiry !== null);
    facts[`dead ${casework.inquiry.file.suspects[0]}`] = true;
    sleuthUntil(game, () => casework.inquiry === null);
    expect(casework.dossier.closed).toMatchObject([{ outcome: 'abandoned' }]);
  });

  it("a case that is overtaken does not use up the chapter's sure one", () => {
    const game = newGame(VILLAGE);
    const { casework, facts } = game.state;
    sleuthUntil(game, () => casework.inquiry !== null);
    facts['destroyed village'] = true;
    sleuthUntil(game, () => casework.inquiry === null);
    expect([chanceOfCase(game), casework.quietUntil]).toEqual([1, 0]);
  });

  it('a case that is put to the hero again is put in other words', () => {
    const game = newGame(VILLAGE);
    const { casework } = game.state;
    sleuthUntil(game, () => casework.offer !== null);
    const pitches = Array.from({ length: 4 }, () => {
      raiseCase(game, casework.offer);
      return game.state.speech.pop().text;
    });
    expect(new Set(pitches).size).toBe(4);
  });

  it('an offer is withdrawn when its village is destroyed', () => {
    const game = newGame(VILLAGE);
    const { casework, facts } = game.state;
    sleuthUntil(game, () => casework.offer !== null);
    facts['destroyed village'] = true;
    const { tick } = game.state;
    sleuthUntil(game, () => game.state.tick > tick + 90);
    expect(casework).toMatchObject({ offer: null, inquiry: null, offered: 0 });
  });

  it('more are offered to a player whose styles and choices ask for them', () => {
    const game = newGame(VILLAGE);
    const { casework, player } = game.state;
    casework.offered = 1;
    const chanceFor = (tactician, appetite) => {
      Object.assign(player.styles, { tactician });
      casework.appetite = appetite;
      return chanceOfCase(game);
    };
    const chances = [chanceFor(0, -1), chanceFor(0, 0), chanceFor(1, 0), chanceFor(1, 1)];
    expect(chances).toEqual([...new Set(chances)].sort((one, other) => one - other));
  });
});

it('gives the button to whoever has a case to offer, of two people on one spot', () => {
  const game = newGame(VILLAGE);
  Object.assign(game.state, { speech: [], scene: null, quests: [], ready: [] });
  const pair = game.state.actors
    .filter(({ id, role }) => role === 'local' && !isUnseen(game, id))
    .slice(0, 2);
  for (const local of pair) putAt(local, heroOf(game));
  for (const local of pair) {
    game.state.casework.offer = local.id;
    expect(interactionInReach(game).spot).toBe(local);
  }
});

it('lets the detective end a story in which no case ever comes', () => {
  const game = newGame(VILLAGE);
  game.state.casework.quietUntil = Number.MAX_SAFE_INTEGER;
  game.state.casework.offer = null;
  const { outcome, casesSolved, ticks } = playtest(game, 'detective');
  expect([outcome, casesSolved, ticks > TICKS_PER_DAY]).toEqual(['ended', 0, true]);
});
