import { closeSync, openSync, readSync } from 'node:fs';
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

function readUpTo(path: string, most: number): Buffer {
  const [file, bytes] = [openSync(path, 'r'), Buffer.allocUnsafe(most)];
  try {
    let size = 0;
    for (let read = -1; read !== 0 && size < most; size += read)
      read = readSync(file, bytes, size, most - size, null);
    return bytes.subarray(0, size);
  } finally {
    closeSync(file);
  }
}

export function readSource(path: string, mostMegabytes = 1): SourceFile {
  return usingPath(path, () => {
    // A pipe has no size to ask for, so one byte too many is read.
    const bytes = readUpTo(path, mostMegabytes * 1_000_000 + 1);
    if (bytes.length > mostMegabytes * 1_000_000)
      failAt({ file: path, line: 1, column: 1 }, `The file is over the limit of ${mostMegabytes} MB.`);
    return { name: path, text: bytes.toString() };
  });
}
