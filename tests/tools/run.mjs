// node tests/tools/run.mjs SCRIPT.ts [ARGS]: bundles a script as the product is bundled, then runs it.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const [script] = process.argv.splice(2, 1);
const outDir = resolve(`node_modules/.cache/scripts/${process.pid}`);
process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));

await build({
  configFile: false,
  logLevel: 'error',
  publicDir: false,
  build: { ssr: resolve(script), outDir, rolldownOptions: { output: { entryFileNames: 'script.mjs' } } },
});
await import(pathToFileURL(`${outDir}/script.mjs`).href);
