import type { SourceFile } from '../core/yaml.ts';

/** A design pack's texts by their path under `assets/`, such as `world/designer.yaml`. */
export type PackFiles = Readonly<Record<string, SourceFile>>;

/** The folders whose every file is read, so that a design can add to them. */
export const OPEN_FOLDERS = ['tales/cast', 'tales/outlines', 'talk/voices', 'talk', 'world/prefabs'];

/** `world/creatures.more.yaml` adds to `world/creatures.yaml`, so that a design need not hold a copy of it. */
export const additionTo = (path: string): string => path.replace(/\.\w+$/, '.more$&');

export function withAdditions(files: PackFiles): PackFiles {
  const joined = Object.entries(files).map(([path, file]) => {
    const more = files[additionTo(path)];
    return [path, more ? { ...file, more } : file];
  });
  return Object.fromEntries(joined);
}

/** The files directly or deeper in a folder of the pack, in an order that every device agrees on. */
export function filesIn(files: PackFiles, folder: string): SourceFile[] {
  return Object.keys(files)
    .filter((path) => path.startsWith(`${folder}/`))
    .sort()
    .map((path) => files[path]);
}
