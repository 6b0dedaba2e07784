import { describe, expect, test } from 'vitest';
import { inOwnWords, motiveAmong } from '../../src/director/tale/grudges.ts';
import { pastOf } from '../../src/director/tale/past.ts';
import { writeTale } from '../../src/director/tale/write.ts';
import { readStory } from '../../src/index.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { presetModel } from '../../src/pack/player.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { loadSequels } from '../../src/pack/tales/sequels.ts';
import { advance } from '../../src/society/advance.ts';
import { TICKS_PER_DAY } from '../../src/story/clock.ts';

const pack = shippedPack();
const player = presetModel(pack.player, 'balanced');

describe.each(['rescue', 'usurper', 'curse', 'star-crossed'])('a %s tale, read from its file', (name) => {
  const outlines = pack.tales.outlines.filter((outline) => outline.name === name);
  // A past need not give its villain a grave grudge. These do.
  const seed = `${name} #${name === 'rescue' ? 2 : 1}`;
  const story = readStory(writeTale({ ...pack, tales: { ...pack.tales, outlines } }, { seed, player }));
  const past = pastOf(story, pack);
  const personOf = (id) => past.people.find((person) => person.id === id);

  test('has a past in which those with parts are alive, and go by their names in the tale', () => {
    for (const { id, name, pronouns } of story.cast.filter(({ id }) =>
      story.past.parts.some((part) => part.id === id),
    ))
      expect(personOf(id)).toMatchObject({ name, pronouns, dead: false });
    expect(story.places.map(({ id }) => id)).toContain(past.places[0].id);
    expect(past.tick).toBe(0);
    for (const { was } of story.past.parts) expect(JSON.stringify(past)).not.toContain(was);
  });

  test('has a villain who speaks of what one of the cast really did, and helpers who are close to that one', () => {
    const lines = story.plan.steps.flatMap((step) => step.lines);
    const cast = story.cast.map(({ id }) => id);
    const spoken = cast
      .flatMap((id) => motiveAmong(past, pack, id, cast) ?? [])
      .filter(({ holder, event }) =>
        lines.some(
          ({ speaker, text }) =>
            speaker === holder.id &&
            [undefined, ...cast].some((listener) =>
              text.includes(inOwnWords(past, pack, holder.id, event, listener)),
            ),
        ),
      );
    expect(spoken).toHaveLength(1);
    const [{ holder, rival, event }] = spoken;
    expect(past.chronicle[event - 1].args[0]).toBe(rival.id);
    expect(story.cast.map(({ id }) => id)).toContain(rival.id);
    const others = story.past.parts.filter(({ id }) => personOf(id) && id !== holder.id && id !== rival.id);
    const isClose = ({ id }) =>
      [...rival.ties, ...holder.ties].some(
        ({ other, kin, allied, love, trust }) => other === id && (kin || allied || love > 3 || trust >= 2),
      );
    expect(others.filter((part) => !isClose(part))).toEqual([]);
  });

  test('has the same past each time, which can go on', () => {
    const again = pastOf(story, pack);
    expect(again).toEqual(past);
    advance(again, pack.society, 5 * TICKS_PER_DAY);
    expect(again.chronicle.length).toBeGreaterThan(past.chronicle.length);
  });
});

describe('the villains of many tales', () => {
  const villainsOf = (names, count) =>
    Array.from({ length: count }, (_, seed) => {
      const outlines = pack.tales.outlines.filter(({ name }) => names.includes(name));
      const story = readStory(
        writeTale({ ...pack, tales: { ...pack.tales, outlines } }, { seed: `${seed}`, player }),
      );
      const cast = story.cast.map(({ id }) => id);
      return { story, grudge: motiveAmong(pastOf(story, pack), pack, story.villain, cast) };
    }).filter(({ grudge }) => grudge);

  test('have many kinds of grievance, and say "you" to whoever gave it', () => {
    const villains = villainsOf(['lost-heir'], 24);
    const kinds = villains.map(({ grudge }) => grudge.kind);
    expect(new Set(kinds).size).toBeGreaterThanOrEqual(4);
    for (const kind of kinds) expect(kinds.filter((each) => each === kind).length).toBeLessThanOrEqual(10);
    const faceToFace = villains.flatMap(({ story, grudge }) =>
      story.plan.steps
        .filter(({ verb, args }) => verb === 'kill' && args[1] === grudge.rival.id)
        .flatMap(({ lines }) => lines.filter(({ speaker }) => speaker === story.villain))
        .flatMap(
          ({ text }) => text.match(/(?:forgotten that|Besides,|And then|the day that) \w+/g)?.at(-1) ?? [],
        ),
    );
    expect(faceToFace.length).toBeGreaterThan(5);
    expect(faceToFace.filter((words) => !words.endsWith(' you'))).toEqual([]);
  }, 60_000);
});

test('a wrong that was done at a palace is not said to have been done in it', () => {
  const tale = writeTale(pack, { seed: 'quince', player });
  expect(tale).toContain('betrayed me at the House of Nine Stairs');
});

test('a story has no past unless it says so', () => {
  expect(pastOf(readStory('talk(Ana, Bo, village)'), pack)).toBeUndefined();
  const past = pastOf(readStory('past: low tide\npast of Bo: nobody\ntalk(Ana, Bo, village)'), pack);
  expect(past.places.map(({ id }) => id)).toEqual(['village']);
});

test('a story cannot give two people one past', () => {
  expect(() => readStory('past: 1\npast of Ana: odo\npast of Bo: odo\ntalk(Ana, Bo, village)')).toThrow(
    /story:3:.*"odo" already/,
  );
});

test.each([
  ['[henchman]', '[henchmen]', /sequels.yaml:\d+:.*Did you mean "henchman"/],
  ['forgotten that {deed}', 'forgotten that {who}', /sequels.yaml:\d+:.*\{who\} means nothing/],
])('a fault in sequels.yaml is located: %s', (right, wrong, message) => {
  const file = shippedFiles['tales/sequels.yaml'];
  expect(() => loadSequels({ ...file, text: file.text.replace(right, wrong) }, pack.tales.entries)).toThrow(
    message,
  );
});
