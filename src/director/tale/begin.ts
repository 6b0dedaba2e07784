import { placeOf } from '../../story/story.ts';
import { HERO, type Outline } from './book.ts';
import { Caster } from './casting.ts';
import { type Draft, match, type TaleStep } from './draft.ts';
import { someOrder } from './order.ts';
import { plot } from './plot.ts';
import { type Desk, withWays } from './taste.ts';

/** Casts an outline and plans its main steps, with no complications yet. */
export function begin(desk: Desk, device: Outline): Draft | undefined {
  const caster = new Caster(desk.content, desk.random, desk.recruiter);
  const casting = caster.cast([{ name: HERO, sort: HERO, isNew: false }, ...device.roles], new Map());
  const hero = casting?.get(HERO);
  if (!casting || !hero) return undefined;
  const outline = { device, casting };
  const ways = withWays(desk, new Map(), outline);
  const draft: Draft = { hero, figures: caster.figures, outline, tangles: [], ways, steps: [] };
  const planned = plot(desk.content, draft);
  const ordered = planned && someOrder(inSceneOrder(planned, draft), desk.random);
  if (!ordered) return undefined;

  const steps = ordered.map((step, index): TaleStep => {
    // Errands are run before the hero arrives, never in the middle of a visit.
    const previous = ordered.findLastIndex((other, at) => at < index && placeOf(other) !== placeOf(step));
    const isHindered =
      previous >= 0 && device.hindered.some((pattern) => match(pattern, step, casting, draft));
    return {
      ...step,
      isMain: true,
      follows: index > 0 ? [ordered[index - 1].key] : [],
      errand: isHindered
        ? { heardAt: ordered[previous].key, before: ordered[previous + 1].key, depth: 0 }
        : undefined,
    };
  });
  return { ...draft, steps };
}

/** Steps that the outline has scenes for come in the order of those scenes. */
function inSceneOrder(steps: readonly TaleStep[], draft: Draft): TaleStep[] {
  const { device, casting } = draft.outline;
  const ranks = steps.map((step) => device.scenes.findIndex(({ on }) => match(on, step, casting, draft)));
  return steps.map((step, index) => ({
    ...step,
    follows: steps
      .filter((_, other) => ranks[other] >= 0 && ranks[other] < ranks[index])
      .map(({ key }) => key),
  }));
}
