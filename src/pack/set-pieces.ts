import { suggest } from '../core/diagnostics.ts';
import { readYaml } from '../core/yaml.ts';
import type { Prefab } from '../world/prefab.ts';
import { gridOf } from '../world/setpieces/devise.ts';
import {
  EMBLEMS,
  MECHANISMS,
  type MechanismName,
  NATIVE,
  type PieceKind,
  type SetPieces,
  setPiecesSchema,
} from '../world/setpieces/kinds.ts';
import { partsOf } from '../world/setpieces/raise.ts';
import type { Creatures } from './creatures.ts';
import { bodyFault, type Figures } from './figures.ts';
import type { PackFiles } from './files.ts';
import { MEASURES } from './growth.ts';

const LARGEST_PLAN = 16;
/** Beyond these a solver would be slow, or there would be no emblem for a brazier. */
const MOST_CELLS: Partial<Record<MechanismName, number>> = {
  plates: 12,
  trail: 25,
  blocks: 30,
  order: EMBLEMS.length,
};
const ON_A_GRID: readonly MechanismName[] = ['plates', 'trail', 'blocks'];
const WITH_FOES: readonly MechanismName[] = ['fight', 'camp', 'search'];

function planFault(plan: Prefab, { mechanism, landmarks }: PieceKind): string | undefined {
  if (Math.max(plan.width, plan.height) > LARGEST_PLAN)
    return `is too large. Keep it within ${LARGEST_PLAN} tiles each way.`;
  const parts = partsOf(plan, 0, 0);
  const { cell = [], landmark = [] } = parts;
  const needed = Object.entries({ heart: 1, ...MECHANISMS[mechanism].parts });
  const short = needed.find(([part, least]) => (parts[part]?.length ?? 0) < least);
  if (short) return `needs at least ${short[1]} of the part "${short[0]}". Add to its plan.`;
  const most = MOST_CELLS[mechanism] ?? cell.length;
  if (cell.length > most) return `has too many cells. Keep to ${most}.`;
  if (ON_A_GRID.includes(mechanism) && !gridOf(cell)) return 'must have its cells in full rows and columns.';
  return landmark.length > landmarks.length ? 'has more landmarks than "landmarks" names.' : undefined;
}

/** The first field that a kind's mechanism needs and that it lacks. */
function missingFrom({
  speaker,
  figures,
  mechanism,
  prompts,
  lines,
  waves,
  questions,
}: PieceKind): string | undefined {
  const needs = MECHANISMS[mechanism];
  if (mechanism === 'offer' && questions.length === 0) return 'questions';
  if (WITH_FOES.includes(mechanism) && waves.length === 0) return 'waves';
  if (speaker && figures.length + waves.length === 0) return 'figures';
  const prompt = needs.prompts.find((name) => !prompts[name]);
  const line = ['arrival', 'done', ...needs.lines].find((name) => !lines[name]);
  return prompt ? `prompts.${prompt}` : line && `lines.${line}`;
}

export function loadSetPieces(
  files: PackFiles,
  prefabs: ReadonlyMap<string, Prefab>,
  inhabitants?: { creatures: Creatures; figures: Figures },
): SetPieces {
  const { data, fail } = readYaml(files['world/set-pieces.yaml'], setPiecesSchema);
  for (const [name, kind] of Object.entries(data.kinds)) {
    const missing = missingFrom(kind);
    if (missing) fail(['kinds', name], `This kind needs "${missing}". Add it.`);
    for (const [index, plan] of kind.plans.entries()) {
      const prefab = prefabs.get(plan);
      const fault = prefab ? planFault(prefab, kind) : `is not there. ${suggest(plan, [...prefabs.keys()])}`;
      if (fault) fail(['kinds', name, 'plans', index], `The prefab "${plan}" ${fault}`);
    }
    const measures: readonly string[] = MEASURES;
    const effects = kind.questions.flatMap(({ replies }) =>
      replies.flatMap(({ blessing }) => Object.keys(blessing?.effects ?? {})),
    );
    const unknown = effects.find((measure) => !measures.includes(measure));
    if (unknown)
      fail(['kinds', name, 'questions'], `There is no effect "${unknown}". ${suggest(unknown, measures)}`);
    if (!inhabitants) continue;
    const creatures = [NATIVE, ...Object.keys(inhabitants.creatures)];
    const stranger = kind.waves.flat().find((creature) => !creatures.includes(creature));
    if (stranger)
      fail(['kinds', name, 'waves'], `There is no creature "${stranger}". ${suggest(stranger, creatures)}`);
    for (const [index, { body }] of kind.figures.entries()) {
      const fault = bodyFault(inhabitants.figures, body);
      if (fault) fail(['kinds', name, 'figures', index, 'body'], fault);
    }
  }
  return data;
}
