import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin, type UserConfig } from 'vitest/config';
import { InputError } from './src/core/diagnostics.ts';
import { uncheckedData } from './src/core/yaml.ts';

/** Nothing for a faulty file, which the game reports at its line, or for one that JSON cannot hold. */
function asJson(path: string): string | undefined {
  try {
    const data = uncheckedData({ name: path, text: readFileSync(path, 'utf8') });
    const json = JSON.stringify(data);
    return isDeepStrictEqual(JSON.parse(json), data) ? json : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** Parsing is the larger part of loading the pack, so it is done here and not at each start. */
const parseAhead = (): Plugin => ({
  name: 'parse-ahead',
  transform: {
    filter: { id: /\.yaml\?raw$/ },
    handler(code, id) {
      const json = asJson(id.replace(/\?raw$/, ''));
      return { code: `${code};\nexport const json = ${JSON.stringify(json)};`, map: { mappings: '' } };
    },
  },
});

/** Left alone, each worker is bundled apart, with a copy of the rules and the content of its own. */
const workersShareChunks = (): Plugin => ({
  name: 'workers-share-chunks',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: /\?worker&url$/ },
    handler(id) {
      const chunk = this.emitFile({ type: 'chunk', id: id.replace(/\?.*/, '') });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  },
});

const installable = (): Plugin[] =>
  VitePWA({
    // src/game/platform/offline.ts registers it, and lets the player say when to update.
    injectRegister: false,
    manifest: {
      name: 'Plotlands',
      short_name: 'Plotlands',
      description: 'A role-playing game that grows a world to fit a story and its player.',
      display: 'fullscreen',
      theme_color: '#140f1e',
      background_color: '#140f1e',
      icons: [256, 512].flatMap((side) =>
        ['any', 'maskable'].map((purpose) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: 'image/png',
          purpose,
        })),
      ),
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,png,svg,woff2}'],
      maximumFileSizeToCacheInBytes: 5_000_000,
      // Routes follow the #, so any other address is a real file.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      // Or the first visit would still need the network for the parts that it had not yet used.
      clientsClaim: true,
    },
  });

const game: UserConfig['build'] = {
  outDir: 'dist/web',
  license: { fileName: 'licences.md' },
  // Phaser is one chunk of about this size, and the content another.
  chunkSizeWarningLimit: 2000,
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
  plugins: [parseAhead(), isSsrBuild ? [] : [workersShareChunks(), installable()]],
  worker: { format: 'es' },
  // The scan does not follow workers, and a library that is found late can reload the page.
  optimizeDeps: {
    entries: [
      'index.html',
      'src/game/worker/jobs.ts',
      'src/game/view/ground-worker.ts',
      'src/studio/work/jobs.ts',
    ],
  },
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
