import { Director } from '../../src/director/director.ts';
import { judge } from '../../src/director/judge.ts';
import { afterSteps } from '../../src/director/plot.ts';
import { chooseRepair, ordered } from '../../src/director/repair.ts';
import { Moment } from '../../src/director/rulebook.ts';
import { withSequels } from '../../src/director/threats.ts';
import { readStory } from '../../src/index.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { toFacts, withChanges } from '../../src/story/facts.ts';
import { PLAY_STYLES } from '../../src/story/styles.ts';

/** In the order fighter, method actor, storyteller, tactician, power gamer. */
export const stylesOf = (...shares) =>
  Object.fromEntries(PLAY_STYLES.map((style, index) => [style, shares[index]]));

export const FIGHTER = stylesOf(0.9, 0.2, 0.1, 0.4, 0.3);
export const STORYTELLER = stylesOf(0.1, 0.2, 0.9, 0.4, 0.3);

export const spelled = (deeds) => deeds.map(({ verb, args }) => [verb, ...args.slice(0, -1)].join(' '));

/** A story told with no world: its steps and the player's deeds simply happen. */
export class Telling {
  constructor(text, styles = FIGHTER, pack = shippedPack()) {
    this.director = new Director(pack, readStory(text));
    this.styles = styles;
    this.now = this.director.opening();
  }

  perform(deeds) {
    const moment = Moment.of(this.now.facts);
    const rulebook = this.director.rulebookFor(this.now);
    for (const deed of deeds) {
      if (!rulebook.allows(deed, moment)) throw new Error(`${spelled([deed])} cannot be done.`);
      moment.apply(rulebook.changesOf(deed, moment));
    }
    this.now = { ...this.now, facts: toFacts([...moment.facts]) };
  }

  /** Plays steps, choosing each from those that wait for no other. */
  play(count = Number.POSITIVE_INFINITY, choose = (ready) => ready[0]) {
    for (let played = 0; played < count && this.now.plot.steps.length > 0; played++) {
      const { steps } = this.now.plot;
      const step = choose(steps.filter(({ after }) => !steps.some(({ id }) => after.includes(id))));
      this.perform([step]);
      this.now.plot = afterSteps(this.now, [step.id]);
    }
    return this;
  }

  deeds(text) {
    const [verb, ...names] = text.split(' ');
    return withSequels(this.now.facts, { verb, args: [this.director.story.hero, ...names] });
  }

  /** The verdict on a deed of the hero's, such as `kill wolf forest`. */
  judge(text) {
    return judge(this.director, this.now, this.deeds(text));
  }

  /** Does a deed, and gives the repair that follows, if any does. */
  do(text) {
    const verdict = this.judge(text);
    this.perform(this.deeds(text));
    this.now.plot = afterSteps(this.now, verdict.completes ?? []);
    if (verdict.bearing !== 'threat') return undefined;
    const repair = chooseRepair(verdict.repairs, this.styles);
    const facts = withChanges(this.now.facts, repair?.inherited ?? []);
    const plot = repair
      ? ordered(this.director, { facts, plot: repair.plot })
      : { ...this.now.plot, steps: [], outcomes: [] };
    this.now = { facts, plot };
    return repair;
  }

  hasReachedOutcome() {
    return (
      this.now.plot.outcomes.length > 0 && this.now.plot.outcomes[0].every(Moment.of(this.now.facts).meets)
    );
  }
}
