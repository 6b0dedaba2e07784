import { caseObjectives } from '../cases/leads.ts';
import type { Game } from '../game.ts';
import { type Objective, objectives } from '../objectives.ts';
import { questObjectives } from '../quests/listing.ts';
import { lessonObjectives } from './lessons.ts';

/** The lesson in hand, the story's objectives, and then the side quests' and the case's. */
export const thingsToDo = (game: Game): Objective[] => [
  ...lessonObjectives(game),
  ...objectives(game),
  ...questObjectives(game),
  ...caseObjectives(game),
];

/** The objective of the step that the player picked while that is open, and otherwise the first. */
export const followedAmong = (open: readonly Objective[], picked: number | null): Objective | undefined =>
  open.find(({ step }) => step === picked) ?? open.at(0);

/** Where something is to be done. */
export interface Mark {
  spot: Objective['waypoint'];
  isFollowed: boolean;
}

export function marksOf(open: readonly Objective[], picked: number | null): Mark[] {
  const followed = followedAmong(open, picked);
  return open.map(({ waypoint, step }) => ({ spot: waypoint, isFollowed: step === followed?.step }));
}
