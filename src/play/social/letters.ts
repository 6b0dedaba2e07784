import { type Account, gossipOf } from '../../society/questions.ts';
import type { Game } from '../game.ts';
import { sayOneOf } from '../talk/saying.ts';
import { tellHero } from './hearsay.ts';
import { knowledgeOf } from './knowledge.ts';
import { realmIn, societyOf } from './society.ts';
import { subjectIn, toldBy } from './voice.ts';

/** Something that a local would gossip about, and the hero has yet to hear. */
export function newsForLetter(game: Game): Account | undefined {
  const known = knowledgeOf(game);
  for (const { id, control, dead } of realmIn(game).society.people) {
    if (control !== 'free' || dead) continue;
    const news = gossipOf(societyOf(game), game.pack.society, id, game.story.hero);
    if (news && !known.has(news.event) && !game.state.annals.includes(news.event)) return news;
  }
  return undefined;
}

/** The hero reads a letter that was meant for someone else, and knows its news from then on. */
export function readLetter(game: Game): void {
  const { letter, blottedLetter } = game.pack.encounters.lines;
  const news = newsForLetter(game);
  if (!news) {
    sayOneOf(game, null, blottedLetter);
    return;
  }
  const { holder } = news;
  sayOneOf(game, null, letter, { other: subjectIn(game, holder), deed: toldBy(game, holder, news, '') });
  tellHero(game, holder, news);
}
