import { readFileSync, statSync } from 'node:fs';
import { failAt } from '../core/diagnostics.ts';
import type { SourceFile } from '../core/yaml.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file. Check the path.',
  EISDIR: 'This is a folder. Name a file.',
  EEXIST: 'This is a file. Name a folder.',
  ENOTDIR: 'Part of this path is a file, not a folder.',
  EACCES: 'Permission was denied.',
};

/** Does something with a path that the user named, so that a refusal is reported as bad input. */
export function usingPath<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (!code || !syscall) throw error;
    return failAt({ file: path, line: 1, column: 1 }, CAUSES[code] ?? message);
  }
}

export function readSource(path: string, mostMegabytes = 1): SourceFile {
  return usingPath(path, () => {
    if (statSync(path).size > mostMegabytes * 1_000_000)
      failAt({ file: path, line: 1, column: 1 }, `The file is over the limit of ${mostMegabytes} MB.`);
    return { name: path, text: readFileSync(path, 'utf8') };
  });
}
