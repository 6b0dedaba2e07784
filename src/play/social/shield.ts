import { brokenBy, trace } from '../../director/links.ts';
import { meaningOf } from '../../society/content.ts';
import type { Literal } from '../../story/facts.ts';
import { type CausalLink, type Deed, placeOf } from '../../story/story.ts';
import { directorOf, type Game } from '../game.ts';

/** The most harm that free people do to someone whom the plot or a quest needs: hard words, but no blows. */
const HARD_WORDS = 2;

export const isGentle = ({ pack }: Game, verb: string): boolean =>
  meaningOf(pack.society, verb).harm <= HARD_WORDS;

/** Whether a free character's deed would get in the way of the plot as it now stands. */
export function shieldingThePlot(game: Game): (deed: Deed, changes: readonly Literal[]) => boolean {
  const { story, state, pack } = game;
  const isNeeded = (name: string): boolean =>
    name === story.hero || state.plot.steps.some(({ args }) => args.includes(name));
  let links: CausalLink[] | undefined;
  return (deed, changes) => {
    if (story.items.some(({ id }) => deed.args.includes(id))) return true;
    // Until its first event, a story is always shielded.
    if (!pack.director.shielded && state.annals.length > 0)
      return deed.args[1] === story.hero && !isGentle(game, deed.verb);
    const target = deed.args.length > 2 ? deed.args[1] : placeOf(deed);
    if (!isGentle(game, deed.verb) && isNeeded(target)) return true;
    if (changes.length === 0) return false;
    links ??= trace(directorOf(game).rulebookFor(state), Object.keys(state.facts), state.plot).links;
    return brokenBy(changes, links).length > 0;
  };
}
