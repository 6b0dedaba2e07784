import type { Command } from 'commander';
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
}

export const PACK_FLAG = ['--pack <file|link>', 'a design pack from the studio'] as const;

export const addContentOptions = (command: Command): Command =>
  command
    .option(...PACK_FLAG)
    .option('--designer <file>', 'a designer model to use in place of the shipped one');

/** A link holds its design, so nothing is fetched. */
function designAt(fileOrLink: string): Design {
  const code = codeIn(fileOrLink);
  return readDesign(code === undefined ? readSource(fileOrLink) : sourceInCode(code));
}

export function contentFor({ pack, designer }: ContentOptions): Content {
  const design = pack === undefined ? undefined : designAt(pack);
  const edits = {
    ...(design && editsOf(design)),
    ...(designer !== undefined && { 'world/designer.yaml': readSource(designer) }),
  };
  return { pack: loadPack(edits), design };
}
