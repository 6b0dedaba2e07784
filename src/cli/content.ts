import type { Command } from 'commander';
import type { SourceFile } from '../core/yaml.ts';
import { type Design, editsOf, readDesign } from '../pack/design.ts';
import { codeIn, sourceInCode } from '../pack/design-link.ts';
import { loadPack, type Pack } from '../pack/pack.ts';
import { readSource } from './sources.ts';

export interface ContentOptions {
  pack?: string;
  designer?: string;
}

/** What a command works with: the shipped content, with any design pack laid over it. */
export interface Content {
  pack: Pack;
  design?: Design;
  /** The file or link that the design was read from. */
  source?: SourceFile;
}

export const PACK_FLAG = ['--pack <file|link>', 'a design pack from the studio'] as const;

export const addContentOptions = (command: Command): Command =>
  command
    .option(...PACK_FLAG)
    .option('--designer <file>', 'a designer model to use in place of the shipped one');

/** A link holds its design, so nothing is fetched. */
function sourceAt(fileOrLink: string): SourceFile {
  const code = codeIn(fileOrLink);
  return code === undefined ? readSource(fileOrLink) : sourceInCode(code);
}

export function contentFor({ pack, designer }: ContentOptions): Content {
  const source = pack === undefined ? undefined : sourceAt(pack);
  const design = source && readDesign(source);
  const edits = {
    ...(design && editsOf(design)),
    ...(designer !== undefined && { 'world/designer.yaml': readSource(designer) }),
  };
  return { pack: loadPack(edits), design, source };
}
