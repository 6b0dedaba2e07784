import type { YamlFile } from '../../core/yaml.ts';
import { slotsIn } from '../../story/wording.ts';
import type { QuestKind } from './schema.ts';

export type Path = PropertyKey[];
export type Fail = YamlFile<unknown>['fail'];

/** Every text in some data, with its path. */
export function textsIn(data: unknown, path: Path): [Path, string][] {
  if (typeof data === 'string') return [[path, data]];
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => textsIn(value, [...path, key]));
}

export function checkParts(fail: Fail, path: Path, kind: QuestKind): void {
  const needsOther = kind.steps.some(({ task }) => ['watch', 'creep', 'plead'].includes(task));
  const noOther = 'With the motive "desire" there is no other person. Give another motive.';
  if (kind.motive === 'desire' && needsOther) fail([...path, 'motive'], noOther);
  for (const [where, text] of textsIn(kind, path)) {
    const slots = [text, ...slotsIn(text)];
    if (kind.motive === 'desire' && slots.includes('other')) fail(where, noOther);
    if (kind.items.length === 0 && slots.includes('item'))
      fail(where, 'List the "items" that {item} may be.');
  }
  for (const [index, { task, waves }] of kind.steps.entries()) {
    if (task !== 'dig' && (task === 'fight') !== waves.length > 0)
      fail([...path, 'steps', index], 'A fight needs "waves", and only a dig may also have them.');
  }
}
