import { capitalised } from './names.ts';

const MINOR_WORD = /^(?:the|a|an|of|in|on|at|to|for|and|from)$/;

export const titleCase = (title: string): string =>
  title
    .split(' ')
    .map((word, index) => (index > 0 && MINOR_WORD.test(word) ? word : capitalised(word)))
    .join(' ');
