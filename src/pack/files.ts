import type { SourceFile } from '../core/yaml.ts';

/** A design pack's texts by their path under `assets/`, such as `world/designer.yaml`. */
export type PackFiles = Readonly<Record<string, SourceFile>>;

/** The folders whose every file is read, so that a design can add to them. */
export const OPEN_FOLDERS = ['tales/cast', 'tales/outlines', 'talk/voices', 'talk', 'world/prefabs'];

/** The files directly or deeper in a folder of the pack, in an order that every device agrees on. */
export function filesIn(files: PackFiles, folder: string): SourceFile[] {
  return Object.keys(files)
    .filter((path) => path.startsWith(`${folder}/`))
    .sort()
    .map((path) => files[path]);
}
