import { defineConfig, type UserConfig } from 'vitest/config';

const game: UserConfig['build'] = {
  outDir: 'dist/web',
  license: { fileName: 'licences.md' },
  // Phaser is one chunk of this size.
  chunkSizeWarningLimit: 1600,
};

const commandAndLibrary: UserConfig['build'] = {
  outDir: 'dist/node',
  target: 'node20',
  copyPublicDir: false,
  rolldownOptions: { input: { cli: 'src/cli/main.ts', index: 'src/index.ts' } },
};

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  publicDir: 'assets/public',
  worker: { format: 'es' },
  // The scan does not follow workers, and a library that is found late can reload the page.
  optimizeDeps: { entries: ['index.html', 'src/game/worker/jobs.ts', 'src/game/view/ground-worker.ts'] },
  build: isSsrBuild ? commandAndLibrary : game,
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**'],
          // The files share a process, so that the pack is read once and not by each of them.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/*.test.ts'],
          globalSetup: 'tests/browser/support/setup.ts',
        },
      },
    ],
  },
}));
