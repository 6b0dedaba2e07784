import { meaningOf } from '../../society/content.ts';
import { excuses } from '../../society/feelings.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import type { Game } from '../game.ts';
import { realmIn } from './society.ts';

const APPALLING_HARM = 8;
const DAYS_OF_HORROR = 2;
/** From this ideology up, nothing that is done to others appals. */
const CALLOUS = 90;

/** A tale's foes stay foes in later chapters, unless they were talked round or a new tale has made friends of them. */
export const isFoe = ({ state, story }: Game, id: string): boolean =>
  state.plot.foes.includes(id) ||
  (!story.cast.some((each) => each.id === id) && state.chapters.some(({ foes }) => foes.includes(id)));

/** Whether someone holds a deed of the hero's against the hero. */
export function blames(game: Game, person: string, entry: ChronicleEntry): boolean {
  const realm = realmIn(game);
  return meaningOf(realm.content, entry.verb).harm > 0 && !excuses(realm, realm.person(person), entry);
}

/** Whether someone has lately learned of something so bad that they will ask nothing of the hero. */
export function isAppalled(game: Game, person: string): boolean {
  const realm = realmIn(game);
  const { beliefs, ideology } = realm.person(person);
  const isOutrage = (event: number): boolean =>
    beliefs[event]?.doer === game.story.hero &&
    realm.daysSince(event) < DAYS_OF_HORROR &&
    meaningOf(realm.content, realm.entry(event).verb).harm >= APPALLING_HARM &&
    blames(game, person, realm.entry(event));
  return ideology < CALLOUS && game.state.annals.some(isOutrage);
}
