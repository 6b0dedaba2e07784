// A process of its own for inputs that might hang or fill the memory.
import { fork } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

export const HEAP_MEGABYTES = 512;
/** Far above any input's work, so that a busy machine is not taken for a hang. */
export const WATCHDOG_SECONDS = 120;

/** Gives `work` a function that does one job of sandboxed.ts. A hang or a death comes back as a `fault`. */
export async function withSandbox(work) {
  const outDir = resolve(`node_modules/.cache/sandbox/${process.pid}`);
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: {
      ssr: resolve('tests/fuzz/sandboxed.ts'),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'sandboxed.mjs' } },
    },
  });

  let child = null;
  const run = (job) =>
    new Promise((settle) => {
      child ??= fork(`${outDir}/sandboxed.mjs`, { execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`] });
      const finish = (answer) => {
        clearTimeout(watchdog);
        child.off('message', finish).off('exit', mourn);
        settle(answer);
      };
      const mourn = (code, signal) => {
        finish({ fault: child.killed ? 'It hung.' : `The process died (${signal ?? code}).` });
        child = null;
      };
      const watchdog = setTimeout(() => child.kill('SIGKILL'), WATCHDOG_SECONDS * 1000);
      child.on('message', finish).on('exit', mourn).send(job);
    });

  try {
    return await work(run);
  } finally {
    child?.kill();
    rmSync(outDir, { recursive: true });
  }
}
