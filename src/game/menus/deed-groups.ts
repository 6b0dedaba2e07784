import { findActor, type Game } from '../../play/game.ts';
import { type Option, options } from '../../play/options.ts';
import type { Actor } from '../../play/state.ts';
import { capitalised } from '../../story/names.ts';
import type { Item } from '../../story/story.ts';

export interface DeedGroup {
  title: string;
  person?: Actor;
  deeds: (Option & { item?: Item })[];
}

/** What can be done to each person at hand, then to what lies here, then to what the hero carries, item by item. */
export function deedGroups(game: Game): DeedGroup[] {
  const { items } = game.story;
  const deeds = options(game).map((option) => ({
    ...option,
    item: items.find(({ id }) => option.names.includes(id)),
  }));
  const people = new Set(deeds.flatMap(({ names }) => findActor(game, names[0]) ?? []));
  const alone = deeds.filter(({ names }) => !findActor(game, names[0]));
  const withCarried = alone.filter(({ place }) => place === null);
  return [
    ...[...people].map((person) => ({
      title: capitalised(person.name),
      person,
      deeds: deeds.filter(({ names }) => names[0] === person.id),
    })),
    { title: 'Within reach', deeds: alone.filter(({ place }) => place !== null) },
    {
      title: 'What you carry',
      deeds: [undefined, ...items].flatMap((item) => withCarried.filter((deed) => deed.item === item)),
    },
  ].filter((group) => group.deeds.length > 0);
}
