import { describe, expect, it } from 'vitest';
import { paintTableau } from '../../src/art/map/tableau.ts';
import { storybook } from '../../src/game/storybook/page.ts';
import { passagesOf } from '../../src/game/storybook/passages.ts';
import { Pageant } from '../../src/game/title/pageant.ts';
import { villageAtPeace } from '../../src/game/title/village.ts';
import { framingOf } from '../../src/game/view/framing.ts';
import { fates } from '../../src/play/fates.ts';
import { chapterJournal } from '../../src/play/journal.ts';
import { hourAt } from '../../src/story/clock.ts';
import { newGame, playUntil } from '../play/games.ts';

const NAME = '<b>&"x';
const game = newGame(`title: </title><script>\ntalk(Ada, Bram, village)\ntalk(Ada, Cass, village)`);
for (const hero of [game.story.cast[0], game.state.plot.cast[0], game.state.actors[0]])
  Object.assign(hero, { name: NAME, phrase: NAME });
playUntil(game);
game.state.turns.push({ tier: null, after: game.state.annals[0], text: 'The <i>well</i> ran dry.' });

const page = await storybook(game, {
  styles: '',
  map: { bounds: game.world.areas[0], land: 'data:land', compass: 'data:compass' },
  urlOf: async ({ width }) => `data:${width}`,
});
const asRead = page.replace(/<[^>]*>/g, '').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

describe('the storybook', () => {
  it('tells every event and turn in order, and then every fate', () => {
    const lines = [...chapterJournal(game), ...fates(game).map(({ text }) => text)];
    const places = lines.map((line) => asRead.indexOf(line));
    expect(lines.length).toBeGreaterThanOrEqual(6);
    expect(places).not.toContain(-1);
    expect(places).toEqual([...places].sort((one, other) => one - other));
  });

  it("keeps users' text as text, and points to nothing outside itself", () => {
    expect(asRead).toContain(`as it befell ${NAME}`);
    expect(page).not.toMatch(/<script|<i>|&"x/);
    expect(page).not.toMatch(/(src|href)="(?!data:)/);
  });

  it('paints each scene with those who were in it', () => {
    const [first, second] = passagesOf(game).map(({ tableau }) => tableau);
    expect([first, second].map(({ people }) => people.map(({ id }) => id))).toEqual([
      ['ada', 'bram'],
      ['ada', 'cass'],
    ]);
    const nobody = { ...game, state: { ...game.state, actors: [] } };
    const [peopled, empty] = [game, nobody].map((each) => paintTableau(each, first).pixels);
    expect(peopled.filter((paint, pixel) => paint !== empty[pixel]).length).toBeGreaterThan(300);
  });
});

describe('the village behind the title', () => {
  it('goes about its afternoon under a moving camera, and never begins its story', () => {
    const village = { ...villageAtPeace(game.pack, '1'), pack: game.pack };
    const pageant = new Pageant(village);
    const { state } = village;
    const { vantage } = state;
    const walkers = new Set();
    for (let frame = 0; frame < 75; frame++) {
      pageant.advance(200);
      for (const { id, pose } of state.actors) if (pose === 'walking') walkers.add(id);
    }
    expect(hourAt(state.tick)).toBeCloseTo(17, 1);
    expect(walkers.size).toBeGreaterThan(3);
    expect(state.vantage).not.toEqual(vantage);
    expect(framingOf(village, (actor) => actor)).toEqual(state.vantage);
    expect([state.scene, state.done]).toEqual([null, []]);
  });
});
