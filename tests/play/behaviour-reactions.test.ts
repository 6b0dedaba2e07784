import { describe, expect, it } from 'vitest';
import { readSave, step, writeSave } from '../../src/index.ts';
import { loadPack, shippedPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { apart, putAt } from '../../src/play/actors.ts';
import { castMember, heroOf, isDead } from '../../src/play/game.ts';
import { routeTo } from '../../src/play/routes.ts';
import { annalsOf } from '../../src/play/social/society.ts';
import { heroHasControl } from '../../src/play/surroundings.ts';
import { hold, newGame, playUntil } from './games.ts';
import { attacker, beside } from './quarrels.ts';

const errand = (look = 'no weapon') => `look of Bo: ${look}\ntalk(Ana, Bo, meadow)\ntalk(Ana, Cy, coast)`;
const idle = (game) => (game.state.speech.length > 0 ? { interact: true } : {});
const barksOf = ({ events }, id) =>
  events.filter(({ type, actor }) => type === 'bark' && actor === id).map(({ text }) => text);

function strike(game, person) {
  const before = person.health;
  playUntil(game, () => person.health < before, attacker(person.id));
}

function strikeUntilWeakened(game, person) {
  playUntil(game, () => person.health <= person.fullHealth / 2, attacker(person.id));
}

describe('someone who is struck', () => {
  it('protests, flees if unarmed, and goes back to their business when left alone', () => {
    const { game, hero, person } = beside(errand(), 'bo');
    strike(game, person);
    expect(barksOf(hold(game, {}, 60), 'bo')).toHaveLength(1);
    expect(apart(person, hero)).toBeGreaterThan(4);
    hold(game, {}, 300);
    expect(person).toMatchObject({ reaction: null, health: person.fullHealth, pose: 'standing' });
    expect(apart(person, person.home)).toBeLessThan(1.5);
    playUntil(game);
    expect([game.state.ending, game.state.turns]).toEqual(['planned', []]);
  });

  it('fights back if armed, and runs once weakened', () => {
    const { game, hero, person } = beside(errand('sword'), 'bo');
    strike(game, person);
    hold(game, {}, 60);
    expect(person.hostile).toBe(true);
    expect(hero.health).toBeLessThan(hero.fullHealth);
    strikeUntilWeakened(game, person);
    hold(game, {}, 75);
    expect(person.hostile).toBe(false);
    expect(apart(person, hero)).toBeGreaterThan(3);
  });

  it.each([
    ['beast', 'talk(Ana, the wolf, meadow)', 'wolf'],
    [
      'foe',
      'look of Bo: no weapon\ntalk(Ana, Bo, meadow)\nkidnap(Bo, Cy, coast)\nkill(Ana, Bo, coast)',
      'bo',
    ],
  ])('fights on when weakened if a %s, and stops when left alone', (_kind, story, id) => {
    const { game, hero, person } = beside(story, id);
    strikeUntilWeakened(game, person);
    hero.health = hero.fullHealth;
    hold(game, {}, 45);
    expect(person.hostile).toBe(true);
    hold(game, {}, 200);
    expect(person).toMatchObject({ hostile: false, reaction: null });
  });

  it('stops fighting a hero who has fallen', () => {
    const { game, hero, person } = beside(errand('sword'), 'bo');
    strike(game, person);
    hero.health = 1;
    playUntil(game, () => game.state.tally.defeats === 1, idle);
    expect(person).toMatchObject({ hostile: false, reaction: null });
  });

  it('stands and remonstrates if an ally, until it really hurts', () => {
    const { game, hero, person } = beside(errand(), 'bo');
    game.state.facts['allied bo ana'] = true;
    strike(game, person);
    expect(barksOf(hold(game, {}, 60), 'bo')[0]).toMatch(/your side|It is me/);
    expect(apart(person, hero)).toBeLessThan(1);
    strikeUntilWeakened(game, person);
    hold(game, {}, 60);
    expect(apart(person, hero)).toBeGreaterThan(3);
  });

  it('cowers if a captive, even with a weapon', () => {
    const { game, hero, person } = beside('look of Bo: sword\nrescue(Ana, Bo, meadow)', 'bo');
    strike(game, person);
    expect(barksOf(hold(game, {}, 60), 'bo')[0]).toMatch(/cannot even run|come to help/);
    expect(person).toMatchObject({ pose: 'kneeling', hostile: false });
    expect(apart(person, hero)).toBeLessThan(1);
  });

  it('cowers if cornered', () => {
    const { game, person } = beside(errand(), 'bo');
    game.world.areas[person.area].solid.fill(1);
    strike(game, person);
    expect(barksOf(hold(game, {}, 30), 'bo')[1]).toMatch(/Keep away|No more/);
    expect(person.pose).toBe('kneeling');
  });

  it('runs crying for help if a local', () => {
    const game = newGame('talk(Ana, Bo, village)');
    const local = game.state.actors.find(({ role }) => role === 'local');
    local.look = { ...local.look, weapon: 'none' };
    putAt(heroOf(game), local);
    strike(game, local);
    const cries = barksOf(hold(game, {}, 140), local.id).slice(1);
    expect(cries).toEqual([expect.stringMatching(/Help|watch/), expect.stringMatching(/Help|watch/)]);
  });

  it('gets up after yielding, if the hero holds back', () => {
    const { game, person } = beside(errand(), 'bo');
    const beating = playUntil(game, () => person.health === 0, attacker('bo'));
    expect(barksOf(beating, 'bo').at(-1)).toMatch(/yield|Mercy/);
    hold(game, {}, 400);
    expect(person).toMatchObject({ reaction: null, health: person.fullHealth });
    expect(person.pose).not.toBe('kneeling');
  });

  it('carries on from a save exactly', () => {
    const { game } = beside(errand('sword'), 'bo');
    let saved = readSave(writeSave(game));
    const player = attacker('bo');
    for (let turn = 1; !isDead(game, 'bo') && turn < 3000; turn++) {
      const command = player(game);
      expect(step(saved, command)).toEqual(step(game, command));
      if (turn % 23 === 0) saved = readSave(writeSave(saved));
    }
    expect(isDead(saved, 'bo')).toBe(true);
    expect(JSON.stringify(saved.state)).toBe(JSON.stringify(game.state));
  });
});

describe('someone whose way the hero bars', () => {
  function barred(pick) {
    const { game, hero, person } = beside(errand(), 'bo');
    const far = game.world.stages[person.stage].marks
      .map((mark) => routeTo(game, mark, person.home))
      .sort((one, other) => other.length - one.length)[0];
    putAt(person, { area: person.area, ...far.at(-1) });
    person.route = far.slice(0, -1);
    putAt(hero, { area: person.area, ...pick(far) });
    const barks = [];
    let closest = Infinity;
    for (let tick = 0; tick < 200; tick++) {
      barks.push(...barksOf({ events: step(game, {}) }, 'bo'));
      closest = Math.min(closest, apart(hero, person));
    }
    return { person, barks, closest };
  }

  it('asks to get by, goes round, and arrives', () => {
    const { person, barks, closest } = barred((route) => route.at(-3));
    const excuses = shippedPack().talk.grammar.get('excuse-me').groups;
    expect(barks).toEqual([expect.toBeOneOf(excuses.flatMap(({ lines }) => lines))]);
    expect(closest).toBeGreaterThan(0.7);
    expect(apart(person, person.home)).toBeLessThan(1);
  });

  it('squeezes past when there is no way round', () => {
    const { person, barks } = barred((route) => route[0]);
    expect(barks[1]).toMatch(/Breathe in|Coming through|your own toes/);
    expect(apart(person, person.home)).toBeLessThan(1);
  });
});

describe('a scene at which the hero is an onlooker', () => {
  function onlooking() {
    const game = newGame(
      'hero: Ana\nlook of Cy: no weapon\ntalk(Ana, Bo, village)\ntalk(Di, Cy, meadow)\ntalk(Ana, Di, meadow)',
    );
    playUntil(game, () => game.state.scene?.step.id === 2);
    return { game, cy: castMember(game, 'cy'), di: castMember(game, 'di') };
  }

  it('leaves them in control between its lines, and plays on if they stand by', () => {
    const { game } = onlooking();
    playUntil(game, () => game.state.speech.length > 0);
    hold(game, {}, 25);
    expect(heroHasControl(game)).toBe(true);
    playUntil(game, () => !game.state.scene);
    expect(game.state.done).toEqual([1, 2]);
  });

  it('is broken off by a blow, does not count, and starts again once things are calm', () => {
    const { game, cy } = onlooking();
    putAt(heroOf(game), cy);
    strike(game, cy);
    hold(game, {}, 120);
    expect([game.state.scene, game.state.done]).toEqual([null, [1]]);
    playUntil(game);
    expect([game.state.done, game.state.ending, game.state.turns]).toEqual([[1, 2, 3], 'planned', []]);
  });

  it('has the one who is left call out and go after the one who ran', () => {
    const { game, cy, di } = onlooking();
    putAt(heroOf(game), cy);
    strike(game, cy);
    const left = { ...di };
    expect(barksOf(hold(game, {}, 140), 'di')[1]).toMatch(/Come back|Wait|not finished/);
    expect(apart(di, cy)).toBeLessThan(apart(left, cy) - 1);
  });

  it('is not played again if the blow comes after the deed', () => {
    const { game, cy } = onlooking();
    playUntil(game, () => game.state.done.includes(2));
    putAt(heroOf(game), cy);
    strike(game, cy);
    playUntil(game);
    expect(annalsOf(game.state).map((entry) => entry.step)).toEqual([1, 2, 3]);
  });

  it('goes on as a cutaway if they walk off', () => {
    const { game } = onlooking();
    putAt(heroOf(game), game.world.start);
    hold(game, {}, 2);
    expect(game.state.scene.cutaway).toBe(true);
  });
});

describe('a faulty behaviour', () => {
  function rewriting(goal, beats) {
    const path = 'rules/behaviours.yaml';
    const text = shippedFiles[path].text.replace(
      `\n  ${goal}:\n`,
      `\n  ${goal}:\n    - beats: [${beats}]\n  unused:\n`,
    );
    return loadPack({ ...shippedFiles, [path]: { name: path, text } });
  }

  it.each([
    ['fails', '{ do: fight }'],
    ['never ends', '{ do: wait }'],
  ])('that %s does not stop a scene from doing its deed', (_fault, beats) => {
    const game = { ...newGame('defend(Ana, village)'), pack: rewriting('hold-the-line', beats) };
    playUntil(game);
    expect([game.state.done, game.state.ending]).toEqual([[1], 'planned']);
  });

  it('that never ends does not keep someone upset for ever', () => {
    const { game, person } = beside(errand(), 'bo');
    game.pack = rewriting('struck', '{ do: cower }');
    strike(game, person);
    playUntil(game);
    expect(game.state.ending).toBe('planned');
  });
});
