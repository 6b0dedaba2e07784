// Sound inputs, for mutations to start from.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { fingerprint } from '../../src/core/hash.ts';
import { openDesign } from '../../src/pack/design.ts';
import { GENERATOR } from '../../src/pack/invitation.ts';

const fixture = (path) => readFileSync(`tests/fixtures/${path}`);

export const TASKS = ['ferry', 'beacon'].map((name) => ({
  domain: String(fixture(`tasks/${name}-domain.pddl`)),
  problem: String(fixture(`tasks/${name}-problem.pddl`)),
}));

export const DESIGN_TEXT = String(fixture('designs/format-1.plotlands.yaml'));
export const DESIGN = openDesign({ name: 'design', text: DESIGN_TEXT });

export const INVITATIONS = [
  { kind: 'new' },
  { kind: 'shipped', path: 'stories/witchs-jewel.story' },
  { kind: 'own', text: DESIGN.story, locks: DESIGN.locks },
  {
    kind: 'task',
    domain: { name: 'domain', text: TASKS[0].domain },
    problem: { name: 'problem', text: TASKS[0].problem },
    hero: '',
  },
].map((tale) => ({ format: 1, generator: GENERATOR, seed: '1', player: DESIGN.player, tale, files: {} }));

export const SAVES = ['format-1', 'format-1-manor'].map((name) =>
  String(gunzipSync(fixture(`saves/${name}.save.json.gz`))),
);

/** A save with its checksum made right, as a tool that edits saves would leave it. */
export const sealed = (game) =>
  JSON.stringify({ format: 1, checksum: fingerprint(JSON.stringify(game)), game });

export const MOVES = [
  'skip',
  { move: { x: 1, y: 0 }, attack: true },
  { move: { x: 0, y: -0.5 }, dodge: true },
  { interact: true, reply: 0 },
  { swap: true, snare: true },
  { difficulty: 'story' },
  { choose: 'talk' },
  { manage: { does: 'learn', perk: 'tough' } },
  { manage: { does: 'drink', ware: 'tonic' } },
  { sleuth: { does: 'note', text: 'The cook?' } },
  { sleuth: { does: 'confront', person: 'cook', evidence: 0 } },
  { refuse: 3 },
  { travel: 0 },
  { hint: null },
  'skip',
  {},
];

export const reportOf = (save, moves) => ({
  format: 1,
  version: '1',
  device: 'a phone',
  fault: 'None.',
  save,
  moves,
});
