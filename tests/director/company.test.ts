import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { Troupe } from '../../src/director/tale/troupe.ts';
import { Veterans } from '../../src/director/tale/veterans.ts';
import { taleFor } from '../../src/director/tale/write.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { presetModel } from '../../src/pack/player.ts';
import { toId } from '../../src/story/names.ts';
import { readLook } from '../../src/story/notation/look.ts';

const pack = shippedPack();
const player = presetModel(pack.player, 'balanced');
const outlineCalled = (wanted) => pack.tales.outlines.find(({ name }) => name === wanted);
const only = (...names) => ({ ...pack, tales: { ...pack.tales, outlines: names.map(outlineCalled) } });

const first = taleFor(only('rescue'), { seed: 'first', player });
const villain = first.plan.steps.find(({ verb }) => verb === 'kidnap').args[0];
const hero = first.cast.find(({ id }) => id === first.hero);

function companyWithout(...gone) {
  const isLeft = ({ id }) => !gone.includes(id) && id !== hero.id;
  return {
    hero: gone.includes(hero.id) ? undefined : { ...hero, name: 'Zoë (the Bold)', phrase: 'Zoë (the Bold)' },
    people: first.cast.filter(isLeft).map((character) => ({
      ...character,
      standing: character.id === villain ? 'foe' : 'friend',
      home: first.places[0].id,
      lastSeenIn: first.title,
    })),
    places: first.places.filter(isLeft).map((place) => ({ ...place, canBeLocked: false })),
    known: [...first.cast, ...first.places],
    told: [{ title: first.title, premise: first.premise, ending: 'planned' }],
  };
}

const sequels = (company, content = pack, count = 5) =>
  Array.from({ length: count }, (_, seed) => taleFor(content, { seed: String(seed), player, company }));
const idsOf = (things) => things.map(({ id }) => id);

test('a sequel keeps the hero, brings people back as they were, and adds land', () => {
  for (const story of sequels(companyWithout())) {
    expect(story.warnings).toEqual([]);
    expect(story.cast.find(({ id }) => id === story.hero)).toMatchObject({
      id: hero.id,
      name: 'Zoë (the Bold)',
      look: hero.look,
    });
    const back = story.cast.filter(({ id }) => id !== hero.id && idsOf(first.cast).includes(id));
    expect(back.some(({ id }) => story.plan.steps.some(({ args }) => args.includes(id)))).toBe(true);
    expect(first.cast).toEqual(expect.arrayContaining(back));
    expect(story.premise).toContain(first.title);
    expect(story.places.filter(({ id }) => !idsOf(first.places).includes(id)).length).toBeGreaterThanOrEqual(
      2,
    );
    const locked = story.plan.steps.filter(({ verb }) => verb === 'unlock').map(({ args }) => args.at(-1));
    expect(locked.filter((id) => idsOf(first.places).includes(id))).toEqual([]);
  }
});

test('a sequel has another outline, in which a spared foe may be the villain again', () => {
  const stories = sequels(companyWithout(), only('rescue', 'siege'));
  const besiegers = stories.map(({ plan }) => plan.steps.find(({ verb }) => verb === 'besiege')?.args[0]);
  expect(besiegers).not.toContain(undefined);
  expect(besiegers).toContain(villain);
});

test('the dead and the ruined never come back, even if that leaves no name for a town', () => {
  const gone = [hero.id, villain, first.places[0].id];
  const company = companyWithout(...gone);
  const towns = pack.tales.entries
    .get('town')
    .flatMap(({ names }) => names.map((name) => ({ id: toId(name), name })));
  const lost = [...gone, ...idsOf(towns)];
  const places = company.places.filter(({ id }) => !lost.includes(id));
  for (const story of sequels({ ...company, places, known: [...company.known, ...towns] }, only('siege'), 3))
    expect(idsOf([...story.cast, ...story.places]).filter((id) => lost.includes(id))).toEqual([]);
});

test("the hero's old teacher is never someone whom the player has met", () => {
  const company = companyWithout();
  const people = company.people.map((each) => ({ ...each, name: `Old ${each.name}`, id: `old-${each.id}` }));
  for (const { plan } of sequels({ ...company, people }, only('revenge'), 3))
    expect(idsOf(people)).not.toContain(plan.steps[0].args[1]);
});

test('a ruffian who was only robbed comes back as a foe, and never as a friend', () => {
  const ruffian = {
    ...hero,
    id: 'mumbling-sidony',
    name: 'Mumbling Sidony',
    phrase: 'Mumbling Sidony',
    look: {
      ...hero.look,
      ...readLook(
        { text: 'moss coat, hood, staff', at: { file: '', line: 1, column: 1 } },
        pack.lore.lexicon,
      ),
    },
    standing: 'friend' as const,
    home: null,
    lastSeenIn: first.title,
  };
  const company = { ...companyWithout(), people: [ruffian] };
  const cast = (sort) =>
    Array.from(
      { length: 8 },
      (_, seed) => new Veterans(pack, company, new Random(String(seed))).recruit(sort, new Map())?.known.id,
    );
  expect(['elder', 'townsfolk', 'folk', 'noble'].flatMap(cast)).not.toContain(ruffian.id);
  expect(cast('henchman')).toContain(ruffian.id);
});

test('no outline comes twice running, whichever premise it had', () => {
  const { premises } = outlineCalled('rescue');
  for (const premise of premises) {
    const troupe = new Troupe(pack, 'again', {
      ...companyWithout(),
      told: [{ title: 'Once', premise, ending: 'planned' }],
    });
    expect(
      pack.tales.outlines.filter((each) => troupe.welcomeFor(each) === 0).map(({ name }) => name),
    ).toEqual(['rescue']);
  }
});
