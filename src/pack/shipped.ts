import type { PackFiles } from './files.ts';

const ROOT = '../../assets/';

const texts = import.meta.glob<string>('../../assets/**/*.{yaml,pddl,story}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The content that comes with the game, bundled in so that Node, workers and the page get it alike. */
export const shippedFiles: PackFiles = Object.fromEntries(
  Object.entries(texts).map(([path, text]) => {
    const inPack = path.slice(ROOT.length);
    return [inPack, { name: `assets/${inPack}`, text }];
  }),
);
