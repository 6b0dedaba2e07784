import { beforeEach, describe, expect, it, vi } from 'vitest';
import { deedGroups } from '../../src/game/menus/deed-groups.ts';
import { remarkOnStyles, verdictOn } from '../../src/game/menus/verdict.ts';
import { Readout } from '../../src/game/play/readout.ts';
import { Session } from '../../src/game/play/session.ts';
import { putAt, strikePose } from '../../src/play/actors.ts';
import { castMember, type Game, heroOf } from '../../src/play/game.ts';
import { objectives } from '../../src/play/objectives.ts';
import { annalsOf } from '../../src/play/social/society.ts';
import { hold, newGame } from '../play/games.ts';

const STORY = `given: has(Wren, vase)
given: has(Maud, purse)
any order:
  talk(Wren, Maud, village)
  give(Wren, Bram, vase, forest)
end
give(Maud, Bram, purse, forest)`;

let game: Game;
let session: Session;
let readout: Readout;
const save = vi.fn();

function play(frames) {
  const camera = {
    area: heroOf(game).area,
    settled: true,
    toScreen: ({ x, y }) => ({ x, y }),
    headOf: (actor) => actor,
  };
  for (let frame = 0; frame < frames; frame++) {
    session.advance(34);
    session.drawn(camera);
  }
}

beforeEach(() => {
  game = newGame(STORY);
  hold(game, {}, 1);
  readout = new Readout(game);
  save.mockClear();
  session = new Session(game, {
    isHidden: () => false,
    save,
    heard: (events) => readout.hear(events),
    drawn: (camera) => readout.refresh(camera, session.picked.value, session.changes),
  });
  play(1);
});

describe('deeds', () => {
  it('are hinted at and grouped by the person at hand', () => {
    expect(readout.deedHint.value).toBeNull();
    putAt(heroOf(game), castMember(game, 'maud'));
    // One frame plays the tick, and the next takes stock of it.
    play(2);
    expect(readout.deedHint.value.text).toBe('Give · Steal');
    expect(
      deedGroups(game).map(({ title, deeds }) => [
        title,
        ...deeds.map(({ verb, item }) => `${verb} ${item.id}`),
      ]),
    ).toEqual([
      ['Maud', 'give vase', 'steal purse'],
      ['What you carry', 'drop vase', 'smash vase'],
    ]);
  });

  it('are not lost when the menu was opened in the middle of a swing', () => {
    strikePose(heroOf(game), 'striking', 0.3);
    session.toggle('deeds');
    session.order({ choose: 'smash wren vase' });
    play(15);
    expect(annalsOf(game.state)).toMatchObject([{ verb: 'smash' }]);
  });

  it('have no menu while someone speaks', () => {
    game.state.speech.push({ speaker: null, text: 'Hush.', mood: 'calm' });
    session.toggle('deeds');
    expect(session.menu.value).toBeNull();
  });
});

describe('objectives', () => {
  it('are followed in turn by the pointer', () => {
    const [first, second] = objectives(game).map(({ waypoint: { x, y } }) => ({ x, y }));
    const pointedAt = [1, 2].map(() => {
      session.followNext();
      play(1);
      return readout.waypoint.value;
    });
    expect(first).not.toEqual(second);
    expect(pointedAt).toEqual([second, first]);
  });

  it('can be refused, which turns the tale and saves it', async () => {
    session.followNext();
    session.order({ refuse: session.picked.value });
    play(1);
    expect(game.state.plot.refused).toEqual(['give wren bram vase']);
    expect(readout.turn.value).toMatchObject({ count: 1 });
    await vi.waitFor(() => expect(save).toHaveBeenCalledOnce());
  });
});

it('shows the last remark of each head until it has been read, however long a menu is open', () => {
  readout.hear(['Hey!', 'Mind the step.'].map((text) => ({ type: 'bark', actor: 'wren', text })));
  session.toggle('map');
  play(200);
  session.toggle('map');
  play(30);
  expect(readout.remarks.value).toMatchObject([{ text: 'Mind the step.' }]);
  play(60);
  expect(readout.remarks.value).toEqual([]);
});

it('tells the endings apart, and names the strongest style', () => {
  const titles = ['planned', 'alternative', 'fallback'].map(
    (ending) => verdictOn({ ending, turns: [] }).title,
  );
  expect(new Set(titles).size).toBe(3);
  expect(verdictOn({ ending: 'planned', turns: [{}, {}] }).words).toMatch(/twice/);
  expect(remarkOnStyles({ ...game.state.player.styles, fighter: 0.9 })).toMatch(/blade/);
});
