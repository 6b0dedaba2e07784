import { failAt } from '../core/diagnostics.ts';
import { readYaml, type SourceFile, type YamlFile } from '../core/yaml.ts';
import { type Legend, readPlan, symbolFault } from '../world/plan.ts';
import { type PlanSymbol, type Prefab, prefabFileSchema, sharedLegendSchema } from '../world/prefab.ts';
import type { PropKinds } from '../world/props.ts';
import { filesIn, type PackFiles } from './files.ts';

/** A plan's own legend overrides its file's, which overrides the shared one. */
export function loadPrefabs(files: PackFiles, props: PropKinds): Map<string, Prefab> {
  const extend = (
    legend: Legend,
    file: YamlFile<unknown>,
    path: string[],
    added: Record<string, PlanSymbol>,
  ): Legend => {
    for (const [character, symbol] of Object.entries(added)) {
      const fault = symbolFault(symbol, props);
      if (fault) file.fail([...path, 'legend', character], fault);
    }
    return new Map([...legend, ...Object.entries(added)]);
  };
  const shared = readYaml(files['world/legend.yaml'], sharedLegendSchema);
  const sharedLegend = extend(new Map(), shared, [], shared.data.legend);

  const prefabs = new Map<string, Prefab>();
  for (const source of filesIn(files, 'world/prefabs')) {
    const file = readYaml(source, prefabFileSchema);
    const fileLegend = extend(sharedLegend, file, [], file.data.legend);
    for (const [name, written] of Object.entries(file.data.prefabs)) {
      const path = ['prefabs', name];
      if (prefabs.has(name)) file.fail(path, 'Another file has a prefab of this name. Rename one of them.');
      const failInRow = (row: number, message: string): never => {
        const line = firstLineOf(written.plan, source);
        if (line === undefined) return file.fail([...path, 'plan'], `Row ${row + 1}: ${message}`);
        return failAt({ file: source.name, line: line + row, column: 1 }, `${name}: ${message}`);
      };
      prefabs.set(name, readPlan(written, extend(fileLegend, file, path, written.legend), props, failInRow));
    }
  }
  return prefabs;
}

/** Where a plan starts, if it is written as a block, a row to a line. */
function firstLineOf(plan: string, source: SourceFile): number | undefined {
  const rows = plan.trimEnd().split('\n');
  const lines = source.text.split('\n');
  const index = lines.findIndex((_, start) =>
    rows.every((row, down) => lines[start + down]?.trim() === row.trim()),
  );
  return index < 0 ? undefined : index + 1;
}
