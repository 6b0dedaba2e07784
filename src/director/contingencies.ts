import { fingerprint } from '../core/hash.ts';
import { type Literal, toFacts, withChanges } from '../story/facts.ts';
import { type Deed, placeOf } from '../story/story.ts';
import type { PlayStyle } from '../story/styles.ts';
import type { Director } from './director.ts';
import { judge, judgeRefusal, type Threat } from './judge.ts';
import { afterSteps, gist, type PlotStep, type Situation } from './plot.ts';
import { chooseRepair, type Repair, type Tier } from './repair.ts';
import { Moment } from './rulebook.ts';
import { menacesIn, withSequels } from './threats.ts';

/** One way that the player could break the story, and how it would go on. */
export interface Branch {
  /** The step that was next. */
  before: Deed;
  /** Null for refusing that step. */
  deed: Deed | null;
  broken: Literal[];
  /** Null if no tier can save it. */
  tier: Tier | null;
  newcomer: string | null;
  added: Deed[];
  dropped: Deed[];
  branches: Branch[];
}

export interface Contingencies {
  tree: Branch[];
  branches: number;
  unmanaged: number;
  byTier: Record<Tier, number>;
  /** The deepest level that was built in full. */
  depth: number;
}

export interface Survey {
  depth: number;
  styles: Record<PlayStyle, number>;
  /** The most branches to build. */
  budget: number;
}

interface Fork {
  step: PlotStep;
  deed: Deed | null;
  threat: Threat;
  /** With the deed done. */
  facts: Situation['facts'];
}

function factsAfter(director: Director, situation: Situation, deeds: readonly Deed[]): Situation['facts'] {
  const rulebook = director.rulebookFor(situation);
  const moment = Moment.of(situation.facts);
  for (const deed of deeds) moment.apply(rulebook.changesOf(deed, moment));
  return toFacts([...moment.facts]);
}

/** Plays a plot through, and breaks each causal link at the first moment that the hero could. */
function* forksOf(director: Director, start: Situation, isFirstLevel: boolean): Generator<Fork> {
  const tried = new Set<string>();
  for (let now = start; now.plot.steps.length > 0; ) {
    const [step] = now.plot.steps;
    for (const { deed, to } of menacesIn(director, now, placeOf(step))) {
      // Deeper down, each trick is tried once, or the tree would repeat itself with every change of timing.
      const occasion = isFirstLevel ? `${gist(deed)} ${to}` : gist(deed);
      if (tried.has(occasion)) continue;
      tried.add(occasion);
      const deeds = withSequels(now.facts, deed);
      const threat = judge(director, now, deeds);
      if (threat.bearing === 'threat') yield { step, deed, threat, facts: factsAfter(director, now, deeds) };
    }
    if (isFirstLevel && step.args[0] === director.story.hero)
      yield { step, deed: null, threat: judgeRefusal(director, now, step), facts: now.facts };
    const facts = factsAfter(director, now, [step]);
    now = { facts, plot: afterSteps({ ...now, facts }, [step.id]) };
  }
}

const bare = ({ verb, args }: Deed): Deed => ({ verb, args });

const branchOf = ({ step, deed, threat }: Fork, repair: Repair | undefined): Branch => ({
  before: bare(step),
  deed,
  broken: threat.broken,
  tier: repair?.tier ?? null,
  newcomer: repair?.newcomer?.character.name ?? null,
  added: repair?.added.map(bare) ?? [],
  dropped: repair?.dropped.map(bare) ?? [],
  branches: [],
});

/** Two tricks in either order mostly leave the same story, and it need only be followed once. */
const identityOf = ({ facts, plot }: Situation): string =>
  fingerprint(
    JSON.stringify([
      Object.keys(facts).sort(),
      plot.steps.map(gist).sort(),
      plot.outcomes,
      plot.answered.toSorted(),
    ]),
  );

/** The tree of repairs for a player, level by level, as deep as was asked or the budget allows. */
export function contingencies(director: Director, { depth, styles, budget }: Survey): Contingencies {
  const found: Contingencies = {
    tree: [],
    branches: 0,
    unmanaged: 0,
    byTier: { 1: 0, 2: 0, 3: 0, 4: 0 },
    depth: 0,
  };
  const followed = new Set<string>();
  let level = [{ situation: director.opening(), into: found.tree }];
  for (; found.depth < depth; found.depth++) {
    const next: typeof level = [];
    for (const { situation, into } of level) {
      for (const fork of forksOf(director, situation, found.depth === 0)) {
        if (found.branches === budget) return found;
        const repair = chooseRepair(fork.threat.repairs, styles);
        const branch = branchOf(fork, repair);
        into.push(branch);
        found.branches++;
        if (repair) found.byTier[repair.tier]++;
        else found.unmanaged++;
        if (!repair || found.depth + 1 === depth) continue;
        const repaired = { facts: withChanges(fork.facts, repair.inherited), plot: repair.plot };
        const identity = identityOf(repaired);
        if (!followed.has(identity)) next.push({ situation: repaired, into: branch.branches });
        followed.add(identity);
      }
    }
    level = next;
  }
  return found;
}
