import { describe, expect, it } from 'vitest';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { readSave } from '../../src/play/save.ts';
import { runSociety } from '../../src/studio/work/cast.ts';
import { playByBot, playUpTo, readTestimony } from '../../src/studio/work/games.ts';
import { chartPlan } from '../../src/studio/work/plan.ts';
import { growTree } from '../../src/studio/work/tree.ts';
import { evolveLineage, sampleWorld } from '../../src/studio/work/worlds.ts';
import { NO_LOCKS } from '../../src/world/locks.ts';
import { balanced } from '../bench/samples.ts';

const story = 'talk(Wren, Maud, village)\ntake(Wren, lantern, cave)\ngive(Wren, Maud, lantern, village)';
const commission = { story, files: {}, locks: NO_LOCKS, seed: '1', player: balanced };

describe("the studio's work", () => {
  it('previews the very graph that a player gets, with a fitness that never falls', async () => {
    const { graphs } = await evolveLineage(commission);
    expect(graphs.at(-1)).toEqual(sampleWorld(commission).graph);
    const totals = graphs.map(({ fitness }) => fitness.total);
    expect(totals).toEqual(totals.toSorted((one, other) => one - other));
  });

  it('charts where each event gets what it needs', () => {
    const { events } = chartPlan(commission);
    expect(events.map(({ line }) => line)).toEqual([1, 2, 3]);
    expect(events[2].needs).toContainEqual({ from: 2, text: expect.stringContaining('lantern') });
  });

  it('marks as many unsaved branches as it counts', () => {
    const { boughs, branches, unmanaged } = growTree(
      { ...commission, story: shippedFiles['stories/witchs-jewel.story'].text },
      1,
    );
    expect(boughs).toHaveLength(branches);
    expect(unmanaged).toBeGreaterThan(0);
    expect(boughs.filter(({ tier }) => tier === null)).toHaveLength(unmanaged);
  });

  it('plays up to an event, and leaves that event to the designer', () => {
    const save = playUpTo(commission, 3);
    expect(readSave(save).state).toMatchObject({ done: [1, 2], ending: null });
    expect(readTestimony(save)).toMatchObject({ answered: balanced, said: [] });
  });

  it("follows a bot's walk, which takes no longer than its game", () => {
    const { outcome, trail, minutes } = playByBot(commission, 'runner');
    const walked = trail.reduce((total, { seconds }) => total + seconds / 60, 0);
    expect(outcome).toBe('ended');
    expect(walked).toBeGreaterThan(minutes / 3);
    expect(walked).toBeLessThanOrEqual(minutes);
  });

  it('charts only people of the run', () => {
    const { members, happenings } = runSociety({ files: {}, seed: '1', size: 12, days: 90 });
    const ids = members.map(({ id }) => id);
    expect(happenings.length).toBeGreaterThan(0);
    expect(ids).toEqual(expect.arrayContaining(happenings.flatMap(({ by, to }) => [by, to])));
  });
});
