import { describe, expect, test } from 'vitest';
import { read } from './reading.ts';

const person = (name: string, ...settings: string[]) => read(`talk(Zed, ${name}, cave)`, ...settings).cast[1];
const item = (name: string, ...settings: string[]) => read(`take(Zed, ${name}, cave)`, ...settings).items[0];
const visit = (name: string, ...settings: string[]) => read(`talk(Zed, Tam, ${name})`, ...settings);

describe('a character', () => {
  test.each([
    ['king', 'he', { hat: 'crown', beard: true }],
    ['Old Queen', 'she', { hat: 'crown', outfit: 'dress', hair: 'stone' }],
    ['Black Knight', 'they', { outfit: 'plate', colour: 'ink' }],
    ['Witch King', 'he', { hat: 'crown', weapon: 'staff' }],
    ['Brother Tam', 'he', { outfit: 'robe' }],
    ['Alice', 'she', { body: 'human' }],
    ['Wren', 'they', { body: 'human', hat: 'none' }],
    ['green dragon', 'it', { body: 'dragon', colour: 'leaf' }],
    ['wolves', 'it', { body: 'wolf' }],
    ['Goblin Queen', 'she', { body: 'goblin', colour: 'leaf', hat: 'crown' }],
    ['Wolf Hunter', 'they', { body: 'human' }],
    ['King of Wolves', 'he', { body: 'human' }],
    ["the witch's cat", 'it', { body: 'cat', hat: 'none' }],
  ])('%s looks the part', (name, pronouns, look) => {
    expect(person(name)).toMatchObject({ pronouns, look });
  });

  test('looks the same in every story', () => {
    expect(read('heal(Ida, Tam, swamp)', 'talk(Tam, Corvin, cave)').cast[2]).toEqual(person('Corvin'));
  });

  test('can be described by the author', () => {
    const look =
      'look of king: Old, green coat, gold trim, long black hair, dark skin, no beard, straw hat, an axe';
    expect(person('king', look, 'pronouns of the king: they/them')).toMatchObject({
      pronouns: 'they',
      look: {
        colour: 'leaf',
        outfit: 'coat',
        accent: 'gold',
        hair: 'ink',
        hairStyle: 'long',
        skin: 'dark',
        beard: false,
        hat: 'straw',
        weapon: 'axe',
      },
    });
    expect(person('Smaug', 'look of Smaug: gold dragon').look).toMatchObject({
      body: 'dragon',
      colour: 'gold',
    });
  });

  test("looks a villain for harming the hero's side, and is armed for fighting", () => {
    const { cast } = read(
      'talk(Wren, Isaude, palace)',
      'steal(Corvin, Isaude, ring, palace)',
      'besiege(Vex, village)',
      'steal(monk, Wren, key, cave)',
      'ally(Wren, Tam, cave)',
      'kill(Tam, Vex, cave)',
    );
    const idsOf = (chosen: typeof cast) => chosen.map(({ id }) => id);
    expect(idsOf(cast.filter(({ look }) => look.hat === 'hood' && look.colour === 'ink'))).toEqual([
      'corvin',
      'vex',
    ]);
    expect(idsOf(cast.filter(({ look }) => look.weapon === 'none'))).toEqual(['isaude']);
  });
});

describe('a name within a sentence', () => {
  test.each([
    ['witch', 'the witch'],
    ['Witch', 'the Witch'],
    ['The Witch', 'the Witch'],
    ['Wicked Witch', 'the Wicked Witch'],
    ['Old Queen', 'the Old Queen'],
    ['Queen of Hearts', 'the Queen of Hearts'],
    ['lamplighter', 'the lamplighter'],
    ['alice', 'Alice'],
    ['king arthur', 'King Arthur'],
    ["king's guard", "the king's guard"],
    ...['Corvin', 'Queen Isaude', 'Old Maud', 'Captain Wolf', 'John Smith', 'Tam the Smith', 'Granny'].map(
      (name) => [name, name],
    ),
    ...["Corvin's brother", '魔女', 'ведьма', 'R2D2'].map((name) => [name, name]),
  ])('the person %s is %s', (name, phrase) => {
    expect(person(name).phrase).toBe(phrase);
  });

  test.each([
    ['salt crown', 'the salt crown'],
    ['Jewel', 'the Jewel'],
    ['a key', 'the key'],
    ['Excalibur', 'Excalibur'],
    ['my ring', 'my ring'],
    ["dragon's egg", "the dragon's egg"],
  ])('the item %s is %s', (name, phrase) => {
    expect(item(name).phrase).toBe(phrase);
  });

  test.each([
    ['village', 'the village'],
    ['Dark Forest', 'the Dark Forest'],
    ['Throne Room', 'the Throne Room'],
    ['Thistle Manor', 'Thistle Manor'],
    ["Maud's cottage", "Maud's cottage"],
    ['Camelot', 'Camelot'],
    ['Castle Grey', 'Castle Grey'],
  ])('the place %s is %s', (name, phrase) => {
    expect(visit(name).places[0].phrase).toBe(phrase);
  });

  test.each(['the hiding place', 'where the key lies'])('the secret %s stays', (name) => {
    expect(read(`tell(Zed, Tam, ${name}, cave)`).secrets[0].phrase).toBe(name);
  });
});

describe('an item', () => {
  test.each([
    ['bone key', 'key'],
    ['crown jewels', 'jewel'],
    ['Book of Keys', 'book'],
    ['loaves', 'food'],
    ['Excalibur', 'sword'],
    ['whatsit', 'bundle'],
  ])('%s has the icon %s', (name, icon) => {
    expect(item(name).icon).toBe(icon);
  });

  test('can be given an icon', () => {
    expect(item('whatsit', 'icon of whatsit: Orb').icon).toBe('orb');
  });
});

describe('a place', () => {
  test.each([
    ['old graveyard', 'graveyard'],
    ['throne room', 'palace'],
    ['palace graveyard', 'graveyard'],
    ['Marshes', 'swamp'],
    ['Cave of the Forest', 'cave'],
  ])('%s is a %s', (name, environment) => {
    expect(visit(name)).toMatchObject({ places: [{ environment }], warnings: [] });
  });

  test('that is unknown gets a fitting environment and a warning', () => {
    expect(visit('gravyard')).toMatchObject({
      places: [{ environment: 'graveyard' }],
      warnings: [{ line: 1, column: 16, message: expect.stringContaining('Did you mean "graveyard"?') }],
    });
    expect(visit('Greymarsh').places[0].environment).toBe('swamp');
    expect(read('crown(Zed, Tam, Xanadu)').places[0].environment).toBe('palace');
  });

  test('can be given an environment', () => {
    expect(visit('Xanadu', 'environment of Xanadu: desert')).toMatchObject({
      places: [{ environment: 'desert' }],
      warnings: [],
    });
  });
});
