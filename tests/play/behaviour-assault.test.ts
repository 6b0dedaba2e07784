import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { step } from '../../src/index.ts';
import { makeEnemy, putAt } from '../../src/play/actors.ts';
import { castMember, heroOf, isDead } from '../../src/play/game.ts';
import { spotBeside } from '../../src/play/routes.ts';
import { annalsOf } from '../../src/play/social/society.ts';
import { hold, newGame, playUntil, shippedStory } from './games.ts';
import { attacker, beside } from './quarrels.ts';

const ERRAND = 'talk(Ana, Bo, meadow)\ntalk(Ana, Cy, coast)';
const verbs = (game) => annalsOf(game.state).map(({ verb }) => verb);

describe('a swing at a peaceful person', () => {
  it('can kill the queen in the first minute, and the story goes on to an ending', () => {
    const game = newGame('talk(Ana, queen, palace)\ntake(Ana, ring, cave)\ngive(Ana, queen, ring, palace)');
    playUntil(game, () => isDead(game, 'queen'), attacker('queen'));
    expect(game.state.tick).toBeLessThan(60 * 30);
    expect(verbs(game)).toEqual(['subdue', 'kill']);
    playUntil(game);
    expect(game.state.turns).toHaveLength(1);
  });

  it('makes them yield first, and spares them for a moment after that', () => {
    const { game, person } = beside(ERRAND, 'bo');
    playUntil(game, () => person.health === 0, attacker('bo'));
    hold(game, { attack: true }, 40);
    expect(verbs(game)).toEqual(['subdue']);
    expect(person.pose).toBe('kneeling');
  });

  it('does not land while an enemy is close, nor just after it falls', () => {
    const { game, hero, person } = beside(ERRAND, 'bo');
    const wolf = makeEnemy(game.pack, 'enemy#test', 'wolf', spotBeside(game, hero, hero), new Random('foe'));
    wolf.roused = true;
    game.state.actors.push(wolf);
    playUntil(
      game,
      () => wolf.health === 0,
      () => ({ attack: true }),
    );
    putAt(hero, { ...person, x: person.x + 0.2 });
    hold(game, { attack: true }, 40);
    expect(person.health).toBe(person.fullHealth);
  });

  it('does not land when the player mashes through speech', () => {
    const { game, person } = beside(ERRAND, 'bo');
    game.state.speech.push({ speaker: 'bo', text: 'Well met.', mood: 'calm' });
    step(game, { interact: true, attack: true });
    hold(game, { attack: true }, 15);
    expect(person.health).toBe(person.fullHealth);
  });

  it('lets them get away when the facts rule the deed out', () => {
    const { game, person } = beside(ERRAND, 'bo');
    game.state.facts['guards cy bo'] = true;
    playUntil(game, () => game.state.speech.length > 0, attacker('bo'));
    expect(game.state.speech[0].text).toMatch(/cannot be done/);
    expect(verbs(game)).toEqual([]);
    expect(person.health).toBe(person.fullHealth);
  });

  it('leaves a dead local lying still, and does not land on the dead', () => {
    const game = newGame('talk(Ana, Bo, village)');
    const local = game.state.actors.find(({ role }) => role === 'local');
    putAt(heroOf(game), local);
    playUntil(game, () => isDead(game, local.id), attacker(local.id));
    const { x, y } = local;
    const { events } = hold(game, { attack: true }, 600);
    expect(local).toMatchObject({ x, y, pose: 'down' });
    expect(events.filter(({ type, actor }) => type === 'hit' && actor === local.id)).toEqual([]);
  });

  it('is forgotten by the body of one who is revived', () => {
    const game = newGame(shippedStory('red-riding-hood'));
    game.state.player.styles = { ...game.state.player.styles, fighter: 0, storyteller: 1 };
    const wolf = castMember(game, 'wolf');
    putAt(heroOf(game), wolf);
    playUntil(game, () => isDead(game, 'wolf'), attacker('wolf'));
    playUntil(game, () => !isDead(game, 'wolf') && !game.state.scene);
    expect(wolf.health).toBe(wolf.fullHealth);
  });
});
