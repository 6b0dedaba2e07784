import { describe, expect, it } from 'vitest';
import { loadLand } from '../../src/pack/land.ts';
import { loadScenery } from '../../src/pack/scenery.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';

const land = loadLand(shippedFiles);

function loadEdited(path, before, after) {
  const { name, text } = shippedFiles[path];
  const files = { ...shippedFiles, [path]: { name, text: text.replace(before, after) } };
  const line = text.slice(0, text.indexOf(before)).split('\n').length;
  const landNow = path.startsWith('world/') ? loadLand(files) : land;
  return { load: () => loadScenery(files, landNow), place: `${name}:${line}:` };
}

describe('loading scenery', () => {
  it('finds a picture for all of the shipped land', () => {
    expect([...loadScenery(shippedFiles, land).props.keys()].sort()).toEqual([...land.props.keys()].sort());
  });

  it.each([
    ['art/grounds.yaml', 'cover: grass3', 'cover: grass9', 'a shade from 0 to 5'],
    ['art/scenery.yaml', 'oak: { formula: tree,', 'oak: {', 'either a formula or drawings'],
    ['art/scenery.yaml', '- |\n        ...DDD', '- |\n        ..?DDD', '"?" has no colour'],
    ['art/scenery.yaml', 'shadow: [46, 32]', 'shadow: 20', 'A building needs'],
    ['world/designer.yaml', 'ground: swamp', 'ground: swanp', 'Did you mean "swamp"?'],
  ])('refuses %s at the line where %j became %j', (path, before, after, advice) => {
    const { load, place } = loadEdited(path, before, after);
    expect(load).toThrow(place);
    expect(load).toThrow(advice);
  });

  it('names a prop that has no picture', () => {
    expect(loadEdited('art/scenery.yaml', '  birch:', '  beech:').load).toThrow('"birch" has no picture');
  });
});
