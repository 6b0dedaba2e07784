import { noteParsed, type SourceFile } from '../core/yaml.ts';
import type { PackFiles } from './files.ts';

const ROOT = '../../assets/';

interface Asset {
  default: string;
  /** Added to sound YAML by `parseAhead` in vite.config.ts. */
  json?: string;
}

const assets = import.meta.glob<Asset>('../../assets/**/*.{yaml,pddl,story}', { query: '?raw', eager: true });

/** The content that comes with the game, bundled in so that Node, workers and the page get it alike. */
export const shippedFiles: PackFiles = Object.fromEntries(
  Object.entries(assets).map(([path, { default: text, json }]) => {
    const inPack = path.slice(ROOT.length);
    const file: SourceFile = { name: `assets/${inPack}`, text };
    if (json) noteParsed(file, json);
    return [inPack, file];
  }),
);
