import { describe, expect, test } from 'vitest';
import { step } from '../../src/index.ts';
import { loadGrowth } from '../../src/pack/growth.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { apart, putAt } from '../../src/play/actors.ts';
import { Body } from '../../src/play/bots/body.ts';
import { shopper } from '../../src/play/bots/shopping.ts';
import { upkeep } from '../../src/play/bots/upkeep.ts';
import { heroOf } from '../../src/play/game.ts';
import { count, SNARE, spend, stow } from '../../src/play/growth/bag.ts';
import { carryGrowth } from '../../src/play/growth/growing.ts';
import { gainExperience } from '../../src/play/growth/levels.ts';
import { hasKnack, measureOf } from '../../src/play/growth/prowess.ts';
import { greetingOf } from '../../src/play/growth/reputation.ts';
import { award } from '../../src/play/growth/rewards.ts';
import { openShops, shopAtHand } from '../../src/play/growth/shops.ts';
import { forSale, offersFor } from '../../src/play/growth/trading.ts';
import { placeAt } from '../../src/play/places.ts';
import { societyOf } from '../../src/play/social/society.ts';
import { record } from '../../src/society/record.ts';
import { hold, newGame, playUntil, shippedStory } from './games.ts';

const opening = newGame(shippedStory('red-riding-hood'));
playUntil(opening, () => opening.state.speech.length === 0);
const fresh = () => ({ ...opening, state: structuredClone(opening.state) });
const order = (game, does, ware) => step(game, { manage: { does, ware } });

function atTheForge(coins) {
  const game = fresh();
  const { keeper } = openShops(game).find(({ kind }) => kind.name === 'forge');
  putAt(heroOf(game), keeper);
  game.state.coins = coins;
  return { game, keeper: keeper.id, shop: shopAtHand(game) };
}

function doTo(game, verb, other) {
  const args = [game.story.hero, other, placeAt(game, heroOf(game))];
  record(societyOf(game), game.pack.society, { verb, args }, { tick: game.state.tick });
}

describe('levels', () => {
  test('each owes one of three perks, which waits while play goes on', () => {
    const game = fresh();
    const events = [];
    gainExperience(game, 165, events);
    expect(events.map(({ level }) => level)).toEqual([2, 3]);
    expect(game.state.growth.experience).toBe(5);
    expect(heroOf(game).fullHealth).toBe(132);
    const offer = [...game.state.growth.offer];
    expect(new Set(offer).size).toBe(3);
    hold(game, {}, 3);
    expect(game.state.growth.offer).toEqual(offer);

    step(game, upkeep(game));
    step(game, upkeep(game));
    expect(game.state.growth).toMatchObject({ offer: [], perks: { length: 2 } });
  });

  test('only a perk on offer is learned, and it moves the player model', () => {
    const game = fresh();
    game.state.growth.offer = ['silver-tongue'];
    const before = game.state.player.styles['method-actor'];
    expect(step(game, { manage: { does: 'learn', perk: 'cleave' } })).toEqual([]);
    step(game, { manage: { does: 'learn', perk: 'silver-tongue' } });
    expect([measureOf(game, 'sway'), hasKnack(game, 'cleave')]).toEqual([1.4, false]);
    expect(game.state.player.styles['method-actor']).toBeGreaterThan(before);
  });

  test('the story alone brings them, and they are carried on', () => {
    const game = fresh();
    playUntil(game);
    const next = fresh();
    carryGrowth(game, next);
    expect(next.state.growth.level).toBeGreaterThan(2);
    expect(heroOf(next).fullHealth).toBe(heroOf(game).fullHealth);
  });
});

describe('the bag', () => {
  test('armour shows, and comes off again', () => {
    const game = fresh();
    const own = heroOf(game).look;
    expect(order(game, 'wear', 'watch-mail')).toEqual([]);
    stow(game, 'watch-mail');
    order(game, 'wear', 'watch-mail');
    expect([heroOf(game).look.outfit, measureOf(game, 'harmTaken')]).toEqual(['plate', 0.74]);
    order(game, 'wear', 'own-clothes');
    expect(heroOf(game).look).toEqual(own);
  });

  test('a cure heals half, and is not wasted on the unhurt', () => {
    const game = fresh();
    expect(order(game, 'drink', 'healing')).toEqual([]);
    heroOf(game).health = 10;
    expect(step(game, upkeep(game))).toEqual([{ type: 'drank', ware: 'healing' }]);
    expect([heroOf(game).health, count(game, 'healing')]).toEqual([70, 1]);
  });

  test('a potion wears off', () => {
    const game = fresh();
    stow(game, 'mead');
    order(game, 'drink', 'mead');
    expect(measureOf(game, 'sway')).toBe(1.75);
    game.state.tick += 60 * 30;
    step(game, {});
    expect(measureOf(game, 'sway')).toBe(1);
  });

  test('snares are counted and spent', () => {
    const game = fresh();
    stow(game, SNARE);
    expect([1, 2, 3].map(() => spend(game, SNARE))).toEqual([true, true, false]);
    expect(count(game, SNARE)).toBe(0);
  });

  test('prizes hold gear, and never the same piece twice', () => {
    const game = fresh();
    const events = [];
    for (let x = 0; x < 20; x++) award(game, 'great', { area: 0, x, y: 0 }, events);
    const gear = events.filter(({ type, ware }) => type === 'looted' && ware in game.pack.growth.gear);
    expect(gear.length).toBeGreaterThan(10);
    expect(new Set(gear.map(({ ware }) => ware)).size).toBe(gear.length);
  });

  test.each(['wear', 'drink', 'buy', 'sell'])('%s ignores what does not exist', (does) => {
    const { game } = atTheForge(100);
    expect(['nothing', 'constructor'].flatMap((ware) => order(game, does, ware))).toEqual([]);
  });
});

describe('shops', () => {
  const snareAt = (game, shop) => forSale(game, shop).find(({ ware }) => ware === SNARE);

  test('a stranger pays the listed price, while coins and stock last', () => {
    const { game, shop } = atTheForge(20);
    for (let tries = 0; tries < 3; tries++) order(game, 'buy', SNARE);
    expect([game.state.coins, count(game, SNARE), snareAt(game, shop).snag]).toEqual([6, 3, 'too dear']);
    game.state.coins = 20;
    order(game, 'buy', SNARE);
    expect(snareAt(game, shop).snag).toBe('sold out');
    expect(order(game, 'sell', 'plain-sword')).toEqual([]);
  });

  test('a keeper who was wronged names the deed, and in the end refuses', () => {
    const { game, shop, keeper } = atTheForge(100);
    doTo(game, 'quarrel', keeper);
    expect(snareAt(game, shop).price).toBeGreaterThan(7);
    for (let beatings = 0; beatings < 3; beatings++) doTo(game, 'subdue', keeper);
    expect(greetingOf(game, keeper)).toMatch(/^I have not forgotten that you gave me a beating/);
    expect(order(game, 'buy', SNARE)).toEqual([]);
  });

  test('a friend pays less, and even a haggler makes nothing by selling back', () => {
    const { game, shop, keeper } = atTheForge(100);
    doTo(game, 'heal', keeper);
    expect(snareAt(game, shop).price).toBeLessThan(7);
    game.state.growth.perks.push('haggler', 'haggler', 'honest-face');
    for (const { ware, price } of forSale(game, shop)) {
      stow(game, ware);
      expect(offersFor(game, shop).find((offer) => offer.ware === ware).price).toBeLessThan(price);
    }
  });

  test('a tale that opens in the wilds has a pedlar by the start', () => {
    const game = newGame(shippedStory('witchs-jewel'));
    const near = openShops(game).filter(({ keeper }) => apart(keeper, game.world.start) < 20);
    expect(near.map(({ kind }) => kind.name)).toEqual(['wares']);
  });

  test('a bot walks round them and spends its coins', () => {
    const game = fresh();
    game.state.coins = 200;
    const body = new Body();
    const shop = shopper(body);
    let command = {};
    const bot = () => {
      command = body.reflex(game) ?? shop(game);
      return command ?? {};
    };
    const { events } = playUntil(game, () => !command, bot);
    expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['bought', 'wore', 'sold']));
  });
});

test('rules that would make money from selling back are refused at their line', () => {
  const { name, text } = shippedFiles['rules/growth.yaml'];
  const files = { 'rules/growth.yaml': { name, text: text.replace('bestOffer: 0.5', 'bestOffer: 0.6') } };
  expect(() => loadGrowth(files, opening.pack.figures)).toThrow(/growth\.yaml:\d+.*selling back/);
});
