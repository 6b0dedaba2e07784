import { leastBy } from '../../core/maths.ts';
import type { GameState } from '../../play/state.ts';
import { PLAY_STYLES, type PlayStyle } from '../../story/styles.ts';

/** The teller's last word on a game. */
interface Verdict {
  title: string;
  words: string;
}

const TIMES = ['once', 'twice'];

const STYLE_WORDS: Record<PlayStyle, string> = {
  fighter: 'You like a question that can be settled with a blade.',
  'method-actor': 'You did as your hero would, whatever it cost.',
  storyteller: 'You wanted to know what happens next, and why.',
  tactician: 'You look for the side door before you try the front.',
  'power-gamer': 'You seldom leave a place poorer than you came.',
};

export function verdictOn({ ending, turns }: Pick<GameState, 'ending' | 'turns'>): Verdict {
  if (ending === 'fallback') {
    return {
      title: 'The Thread Breaks',
      words:
        'You left the tale no road to any of its endings. The teller shuts the book, and sets down what did happen.',
    };
  }
  if (ending === 'alternative') {
    return {
      title: 'Another End',
      words:
        'This is not the ending that the teller had in mind. You put that one out of reach, and the tale found this.',
    };
  }
  const times = TIMES[turns.length - 1] ?? `${turns.length} times`;
  return {
    title: 'The End',
    words:
      turns.length === 0
        ? 'So it was meant to go, and so it went. The teller did not have to change a word.'
        : `You turned the tale from its road ${times}, and still it came home to the ending that was meant.`,
  };
}

/** A remark on the player's strongest style, if one stands out. */
export function remarkOnStyles(styles: Record<PlayStyle, number>): string {
  const strongest = leastBy(PLAY_STYLES, (style) => -styles[style]) as PlayStyle;
  const isEven = PLAY_STYLES.every((style) => styles[style] === styles[strongest]);
  return isEven ? 'You kept the teller guessing.' : STYLE_WORDS[strongest];
}
