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
  build: isSsrBuild ? commandAndLibrary : game,
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
