import { leastBy } from '../../core/maths.ts';
import type { Standing } from '../../pack/growth.ts';
import { meaningOf } from '../../society/content.ts';
import { type Account, opinionOf } from '../../society/questions.ts';
import { firstImpression } from '../../society/ties.ts';
import { word } from '../../story/wording.ts';
import { type Game, randomFor } from '../game.ts';
import { realmIn, societyOf } from '../social/society.ts';
import { subjectIn, toldBy } from '../social/voice.ts';

/** What one keeper makes of the hero. */
export interface Reputation {
  standing: Standing;
  /** The deed that weighs most toward it, as they believe it. */
  because: Account | undefined;
}

export function reputationWith(game: Game, keeper: string): Reputation {
  const { pack, story, state } = game;
  const realm = realmIn(game);
  const { trust, love, rivalry, accounts } = opinionOf(societyOf(game), pack.society, keeper, story.hero);
  // A first impression is not something heard, so every stranger pays the same.
  const { trust: atFirst } = firstImpression(realm, realm.person(keeper), realm.person(story.hero));
  const regard = accounts.length === 0 ? 0 : trust - atFirst + love - rivalry;
  const { standings } = pack.growth;
  const standing = standings.find(({ from }) => regard >= from) ?? standings[standings.length - 1];
  const weightOf = ({ event }: Account): number => {
    const { harm, kindness, news } = meaningOf(pack.society, state.chronicle[event - 1].verb);
    // Beating someone's enemy is a kindness to them, so any news can be the cause of goodwill.
    return regard < 0 ? harm : kindness * 10 + news;
  };
  const telling = standing.prices === 1 ? [] : accounts.filter((account) => weightOf(account) > 0);
  return { standing, because: leastBy(telling.toReversed(), (account) => -weightOf(account)) };
}

/** What a keeper says of their prices, and of the deed behind them. */
export function greetingOf(game: Game, keeper: string): string {
  const { standing, because } = reputationWith(game, keeper);
  const terms = randomFor(game, 'greeting', keeper).pick(standing.says);
  if (!because) return terms;
  const { source, teller } = because;
  const isFromHero = teller === game.story.hero;
  const reason = word(game.pack.growth.sources[source], {
    deed: toldBy(game, keeper, because),
    other: isFromHero ? { phrase: 'you' } : teller ? subjectIn(game, teller) : undefined,
  });
  return `${reason} ${terms}`;
}
