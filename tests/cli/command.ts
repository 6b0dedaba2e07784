import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';

/** Inside the project, so that the command finds its dependencies. */
const SCRATCH = resolve('node_modules/.cache');

/** Builds the real command into a scratch folder, for the tests of one file. */
export function builtCommand() {
  mkdirSync(SCRATCH, { recursive: true });
  const folder = mkdtempSync(join(SCRATCH, 'command-'));
  const script = join(folder, 'node', 'cli.mjs');
  const rolldownOptions = { output: { entryFileNames: '[name].mjs' } };
  beforeAll(() =>
    build({ logLevel: 'error', build: { ssr: true, outDir: join(folder, 'node'), rolldownOptions } }),
  );
  afterAll(() => rmSync(folder, { recursive: true }));

  const plotlands = (...words) =>
    new Promise((finish) => {
      execFile(process.execPath, [script, ...words], (failure, output, errors) => {
        const records = () =>
          output
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line));
        finish({ status: failure ? failure.code : 0, output, errors, records });
      });
    });
  return { folder, script, plotlands };
}
