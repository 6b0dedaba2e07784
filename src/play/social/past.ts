import { pastOf, recast } from '../../director/tale/past.ts';
import type { Society } from '../../society/society.ts';
import { regionAt } from '../../world/world.ts';
import { localId } from '../actors.ts';
import type { Game } from '../game.ts';

/**
 * The past that a game's story was cast from, with the town's locals standing in for those who have no
 * part. Whoever the story's lines name keeps that name, and so is only remembered.
 */
export function pastAmongLocals({ pack, story, world }: Game): Society | undefined {
  const past = pastOf(story, pack);
  if (!past) return undefined;
  const spoken = story.plan.steps.flatMap(({ lines }) => lines.map(({ text }) => text)).join(' ');
  const others = past.people.filter(
    ({ id, phrase, dead }) => !dead && !spoken.includes(phrase) && !story.cast.some((each) => each.id === id),
  );
  const locals = world.locals.flatMap(({ name, pronouns, trade, spot }, index) => {
    const isInTown = world.graph.regions[regionAt(world, spot)]?.place === past.places[0].id;
    const match = others.findIndex((person) => isInTown && person.pronouns === pronouns);
    if (match < 0) return [];
    const [{ id: was }] = others.splice(match, 1);
    return { id: localId(index), was, name, phrase: name, trade };
  });
  return recast(past, locals, locals);
}
