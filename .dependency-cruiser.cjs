// A folder imports only those listed before it. See docs/architecture.md.
const RULES = [
  'core',
  'story',
  'planner',
  'player',
  'world',
  'society',
  'mystery',
  'director',
  'pack',
  'play',
  'art',
];
const LAYERS = [...RULES, 'game', 'studio', 'cli'];

const folders = (names) => `^src/(${names.join('|')})/`;

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-only-earlier-layers`,
      severity: 'error',
      from: { path: folders([layer]) },
      to: { path: folders(LAYERS.slice(index + 1)) },
    })),
    {
      name: 'only-the-page-uses-browser-libraries',
      severity: 'error',
      from: { pathNot: folders(['game', 'studio']) },
      to: { path: 'node_modules/(phaser|preact|@preact|localforage|comlink)/' },
    },
    {
      name: 'only-the-command-line-uses-node',
      severity: 'error',
      from: { pathNot: folders(['cli']) },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-preact-compat',
      comment: 'Importing it makes every onChange in the page fire at each keystroke.',
      severity: 'error',
      from: {},
      to: { path: 'node_modules/preact/compat/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
