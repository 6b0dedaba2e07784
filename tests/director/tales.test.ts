import { describe, expect, test } from 'vitest';
import { proseOf } from '../../src/director/tale/prose.ts';
import { taleFor, writeTale } from '../../src/director/tale/write.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { presetModel } from '../../src/pack/player.ts';
import { orderDeeds } from '../../src/planner/order.ts';
import { solve } from '../../src/planner/solve.ts';
import { groundTask } from '../../src/planner/task.ts';
import { modelFrom } from '../../src/player/model.ts';
import { phraseOf } from '../../src/story/cast/phrase.ts';
import { changesOf, objectsIn, objectsNamed } from '../../src/story/deeds.ts';
import { applyChanges, toFacts } from '../../src/story/facts.ts';
import { placeOf } from '../../src/story/story.ts';
import { perform } from '../story/reading.ts';

const pack = shippedPack();
const { domain } = pack.lore;
const { outlines, obstacles, supplies, unwilled } = pack.tales;
const PRESETS = ['balanced', 'fighter', 'storyteller'];

const options = (seed, preset = 'balanced') => ({
  seed: String(seed),
  player: presetModel(pack.player, preset),
});
const only = (outline) => ({ ...pack, tales: { ...pack.tales, outlines: [outline] } });

/** Three of each outline, for three kinds of player. */
const tales = outlines.flatMap((outline) =>
  PRESETS.map((preset) => ({
    name: `${outline.name} for ${preset}`,
    story: taleFor(only(outline), options(outline.name + preset, preset)),
  })),
);

const same = (one, other) => one.fact === other.fact && one.holds === other.holds;

/** For each step, the literals that it turns from false to true. */
function newsOf(story) {
  const facts = toFacts(story.plan.start);
  return story.plan.steps.map((step) => {
    const changes = changesOf(domain, story, facts, step);
    const news = changes.filter(({ fact, holds }) => fact in facts !== holds);
    applyChanges(facts, changes);
    return news;
  });
}

/** For each step, all that it and the steps that rest on it bring about. */
function consequencesOf(story) {
  const { start, steps } = story.plan;
  const { links } = orderDeeds({ domain, objectsOf: objectsIn(domain, story) }, start, steps);
  const consequences = newsOf(story);
  for (const { from, to } of links.toSorted((one, other) => other.from - one.from))
    if (from > 0) consequences[from - 1] = [...consequences[from - 1], ...consequences[to - 1]];
  return consequences;
}

describe.each(tales)('$name', ({ story }) => {
  const { steps, goals, outcomes, intentions } = story.plan;
  const aims = [...goals, outcomes[0]].flat();

  test('reads back cleanly, and is the right size', () => {
    expect(story.warnings).toEqual([]);
    expect(steps.length).toBeGreaterThanOrEqual(8);
    expect(steps.length).toBeLessThanOrEqual(25);
    expect(story.places.length).toBeGreaterThanOrEqual(4);
    expect(story.places.length).toBeLessThanOrEqual(8);
    expect(outcomes.length).toBeGreaterThan(1);
  });

  test("is the hero's own", () => {
    expect(steps.slice(0, 2).some(({ args }) => args.includes(story.hero))).toBe(true);
    expect(steps.filter(({ args }) => args.includes(story.hero)).length).toBeGreaterThan(steps.length / 2);
  });

  test('has no filler, and at most a third of it is dictated', () => {
    const isAim = (literal) => aims.some((aim) => same(aim, literal));
    expect(consequencesOf(story).filter((brought) => !brought.some(isAim))).toEqual([]);
    const dictated = new Set(
      aims.map((aim) => newsOf(story).findIndex((news) => news.some((each) => same(each, aim)))),
    );
    expect(dictated.size * 3).toBeLessThanOrEqual(steps.length);
  });

  test('gives everyone a reason for all that they do', () => {
    const consequences = consequencesOf(story);
    const baseless = steps.filter(({ id, verb, args }) => {
      const wants = intentions.filter(({ character }) => character === args[0]).flatMap((each) => each.wants);
      return (
        !unwilled.includes(verb) &&
        !wants.some((want) => consequences[id - 1].some((each) => same(each, want)))
      );
    });
    expect(baseless).toEqual([]);
  });

  test('can be played last-ready-first, and tells of each errand before it is due', () => {
    const order = [];
    while (order.length < steps.length)
      order.push(
        steps.findLast(
          (step) => !order.includes(step) && step.after.every((id) => order.includes(steps[id - 1])),
        ),
      );
    const end = perform(story, order);
    expect(outcomes[0].filter(({ fact, holds }) => fact in end !== holds)).toEqual([]);

    for (const step of steps.slice(2).filter(({ args }) => args[0] === story.hero)) {
      const earlier = new Set(step.after);
      for (const id of earlier) for (const before of steps[id - 1].after) earlier.add(before);
      const heard = [...earlier]
        .flatMap((id) => steps[id - 1].lines.map(({ text }) => text))
        .join(' ')
        .toLowerCase();
      const seen = [...earlier].flatMap((id) => steps[id - 1].args);
      const subjects = [...story.cast, ...story.items].filter(({ id }) => step.args.slice(1).includes(id));
      const unheard = subjects.filter(
        ({ id, name }) => !seen.includes(id) && !heard.includes(name.toLowerCase().replace(/^the /, '')),
      );
      // Whoever is met in the place where the hero already stands needs no introduction.
      if (!seen.includes(placeOf(step))) expect(unheard.map(({ name }) => name)).toEqual([]);
    }
  });

  test("has words for every event, and leaves the hero's name and pronouns open", () => {
    const hero = story.cast.find(({ id }) => id === story.hero);
    expect(steps.filter(({ lines }) => lines.length === 0)).toEqual([]);
    const words = [
      story.title,
      story.premise,
      ...steps.flatMap(({ lines }) => lines.map(({ text }) => text)),
    ].join('\n');
    expect(words).not.toMatch(new RegExp(`\\b${hero.name}\\b`));
    expect(words.replace(/\{hero\}/gi, 'Wren')).not.toMatch(/[{}[\]|]|undefined|\bthe the\b| [,.]/i);
    expect(story.premise).not.toContain('{');
    expect(proseOf(pack, story)).not.toMatch(/[{}]|undefined/);
  });
});

test.each(tales)('$name has an ending left after the loss of any one character or item', ({ story }) => {
  const { start, steps, outcomes } = story.plan;
  const isPlanned = (verb, args) =>
    steps.some((step) => step.verb === verb && step.args.slice(0, -1).every((id, at) => id === args[at]));
  const allows = (verb, args) =>
    verb !== 'revive' &&
    (isPlanned(verb, args) ||
      (args[0] === story.hero && ['talk', 'escort', 'crown', 'subdue'].includes(verb)));
  const losses = [
    ...story.cast
      .filter(({ id }) => id !== story.hero)
      .map(({ id }) => [...start, `dead ${id}`, `defeated ${id}`]),
    ...story.items.map(({ id }) =>
      start.filter((fact) => !new RegExp(`^(has \\S+ ${id}$|lies ${id} |broken ${id}$)`).test(fact)),
    ),
  ];
  const task = groundTask(
    domain,
    { objects: objectsNamed(story), start: losses.flat() },
    { allows, openType: 'place' },
  );
  const hopeless = losses.filter((left) =>
    outcomes.every(
      (outcome) =>
        solve(task, { start: left, goals: [outcome], motivated: false, budget: 300 }).kind !== 'plan',
    ),
  );
  expect(hopeless.map((left) => left.at(-1))).toEqual([]);
});

test('there are at least ten outlines', () => {
  expect(outlines.length).toBeGreaterThanOrEqual(10);
});

test('every outline has three premises or more', () => {
  expect(outlines.filter(({ premises }) => premises.length < 3).map(({ name }) => name)).toEqual([]);
});

test('two tales of different outlines share few lines', () => {
  const linesOf = ({ story }) => {
    const names = [story.secrets, story.cast, story.items, story.places].flat().map(({ phrase }) => phrase);
    const anyName = new RegExp(names.join('|'), 'gi');
    return new Set(
      story.plan.steps.flatMap(({ lines }) => lines.map(({ text }) => text.replace(anyName, ''))),
    );
  };
  const told = tales.map(linesOf);
  const shares = told.flatMap((one, index) =>
    told
      .slice(index + PRESETS.length)
      .map((other) => [...one].filter((line) => other.has(line)).length / one.size),
  );
  expect(shares.reduce((total, share) => total + share) / shares.length).toBeLessThan(0.04);
});

test('one seed gives one tale, and another gives another', () => {
  expect(writeTale(pack, options('tide'))).toBe(writeTale(pack, options('tide')));
  expect(writeTale(pack, options('tide'))).not.toBe(writeTale(pack, options('time')));
});

test('the player often has a choice of objectives', () => {
  const offersChoice = ({ story }) =>
    story.plan.steps.some(({ id, after }) => id > 1 && !after.includes(id - 1));
  expect(tales.filter(offersChoice).length).toBeGreaterThan(tales.length / 2);
});

test('a fighter gets more fights, and a method actor more talk', () => {
  const shares = (style) => {
    const player = modelFrom((trait) => (trait === style ? 0.9 : 0.2));
    const verbs = Array.from({ length: 15 }, (_, seed) => taleFor(pack, { seed: String(seed), player }))
      .flatMap(({ plan }) => plan.steps)
      .map(({ verb }) => verb);
    const shareOf = (...wanted) => verbs.filter((verb) => wanted.includes(verb)).length / verbs.length;
    return { fights: shareOf('kill', 'subdue', 'defend'), talk: shareOf('talk', 'tell', 'persuade') };
  };
  const [fighter, actor] = ['fighter', 'method-actor'].map(shares);
  expect(fighter.fights).toBeGreaterThan(1.5 * actor.fights);
  expect(actor.talk).toBeGreaterThan(1.2 * fighter.talk);
});

test.each([...obstacles, ...supplies])('the complication $name can be planned round', (complication) => {
  const favoured = (each) => ({ ...each, styles: each === complication ? { fighter: 1000 } : each.styles });
  const content = {
    ...pack,
    tales: { ...pack.tales, obstacles: obstacles.map(favoured), supplies: supplies.map(favoured) },
  };
  // The longest run of its own words that has no slot or choice in it.
  const texts = [complication.brief ?? complication.scenes[0].takes.map((take) => take[0].text)].flat();
  const marks = texts.map(
    (text) => text.split(/\{.*?\}|[[\]|]/).toSorted((one, other) => other.length - one.length)[0],
  );
  const appears = (seed) => {
    const text = writeTale(content, options(seed));
    return marks.some((mark) => text.includes(mark));
  };
  expect(Array.from({ length: 60 }).some((_, seed) => appears(seed))).toBe(true);
});

test('no first name is taken for a common noun', () => {
  const names = [...pack.tales.firstNames.values()].flat();
  expect(names.filter((name) => phraseOf(name, 'person', pack.lore) !== name)).toEqual([]);
});
