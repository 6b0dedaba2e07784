import type { Objective } from '../../play/objectives.ts';

/** The objective of the step that the player picked while that is open, and otherwise the first. */
export const followedAmong = (open: readonly Objective[], picked: number | null): Objective | undefined =>
  open.find(({ step }) => step === picked) ?? open.at(0);
