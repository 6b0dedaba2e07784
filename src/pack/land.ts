import { checkKnown } from '../core/diagnostics.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import { type DesignerModel, designerSchema } from '../world/designer.ts';
import type { Land } from '../world/land.ts';
import { footprintOf, kindOf, propsSchema } from '../world/props.ts';
import { type Role, roleFault } from '../world/roles.ts';
import type { Creatures } from './creatures.ts';
import { bodyFault, type Figures } from './figures.ts';
import type { PackFiles } from './files.ts';
import { loadPrefabs } from './prefabs.ts';
import { loadSetPieces } from './set-pieces.ts';

type Path = (string | number)[];

interface Inhabitants {
  creatures: Creatures;
  figures: Figures;
}

/** Loads the designer model, props and prefabs. Given who can live there, it checks its creatures and people too. */
export function loadLand(files: PackFiles, inhabitants?: Inhabitants): Land {
  const props = new Map(Object.entries(readYaml(files['world/props.yaml'], propsSchema).data.props));
  const file = readYaml(files['world/designer.yaml'], designerSchema);
  const prefabs = loadPrefabs(files, props);
  const land = { designer: file.data, props, prefabs, setPieces: loadSetPieces(files, prefabs, inhabitants) };
  const references = new References(file, land);
  checkInteriors(references, file.data);
  checkHouses(references, file.data);
  checkEnvironments(references, file.data);
  if (inhabitants) checkInhabitants(references, file, inhabitants);
  references.prop(['signpost'], file.data.signpost, 'small');
  return land;
}

/** Refuses the designer model where it names something that is missing or does not fit. */
class References {
  constructor(
    private readonly file: YamlFile<DesignerModel>,
    private readonly land: Land,
  ) {}

  known(path: Path, what: string, name: string, known: readonly string[]): void {
    checkKnown(this.file.fail, path, what, name, known);
  }

  prop(path: Path, name: string, size: 'small' | 'any'): void {
    this.known(path, 'prop', name, [...this.land.props.keys()]);
    const { width, height } = footprintOf(kindOf(this.land.props, name));
    if (size === 'small' && width * height > 1)
      this.file.fail(path, `"${name}" is too large. Use a prop of one tile.`);
  }

  props(path: Path, names: readonly string[], size: 'small' | 'any'): void {
    for (const [index, name] of names.entries()) this.prop([...path, index], name, size);
  }

  mat(path: Path, name: string): void {
    this.prop(path, name, 'small');
    if (kindOf(this.land.props, name).size[0] > 0) this.file.fail(path, 'Use a prop of size [0, 0].');
  }

  house(path: Path, name: string): void {
    this.prop(path, name, 'any');
    const [wide, deep] = kindOf(this.land.props, name).size;
    if (wide < 3 || wide % 2 === 0 || deep < 2)
      this.file.fail(path, 'A door needs a prop that is an odd 3 or more tiles wide, and 2 or more deep.');
  }

  prefab(path: Path, name: string, role: Role): void {
    this.known(path, 'prefab', name, [...this.land.prefabs.keys()]);
    const prefab = this.land.prefabs.get(name);
    const fault = prefab && roleFault(prefab, role, this.land.props);
    if (fault) this.file.fail(path, `For this use, the prefab "${name}" ${fault}`);
  }

  prefabs(path: Path, names: readonly string[], role: Role): void {
    for (const [index, name] of names.entries()) this.prefab([...path, index], name, role);
  }
}

function checkInteriors(references: References, { interiors, vault }: DesignerModel): void {
  references.known(['vault'], 'interior', vault, Object.keys(interiors));
  for (const [name, interior] of Object.entries(interiors)) {
    references.mat(['interiors', name, 'mat'], interior.mat);
    references.prefabs(['interiors', name, 'halls'], interior.halls, 'hall');
    references.prefabs(['interiors', name, 'chambers'], interior.chambers, 'chamber');
  }
}

function checkHouses(references: References, { houses, namesakes }: DesignerModel): void {
  for (const [name, { mat, rooms }] of Object.entries(houses)) {
    references.house(['houses', name], name);
    references.mat(['houses', name, 'mat'], mat);
    references.prefabs(['houses', name, 'rooms'], rooms, 'room');
  }
  for (const [index, { places }] of namesakes.entries())
    references.prefabs(['namesakes', index, 'places'], places, 'place');
}

function checkEnvironments(references: References, designer: DesignerModel): void {
  for (const [name, environment] of Object.entries(designer.environments)) {
    const at = (...path: Path): Path => ['environments', name, ...path];
    const { interior } = environment;
    if (interior) references.known(at('interior'), 'interior', interior, Object.keys(designer.interiors));
    else references.prefab(at('yard'), environment.yard, 'yard');
    references.prefabs(at('places'), environment.places, interior ? 'entrance' : 'place');
    references.prefabs(at('landmarks'), environment.landmarks, 'landmark');
    references.prefabs(at('sights'), environment.sights, 'sight');
    references.props(at('trees'), environment.trees, 'small');
    references.props(at('undergrowth'), environment.undergrowth, 'small');
    for (const [index, rule] of environment.scatter.entries()) {
      references.props(at('scatter', index, 'props'), rule.props, 'any');
    }
    for (const [index, avenue] of environment.avenues.entries()) {
      references.props(at('avenues', index, 'props'), avenue.props, 'small');
    }
  }
  const environments = Object.keys(designer.environments);
  for (const [one, others] of Object.entries(designer.neighbours)) {
    references.known(['neighbours', one], 'environment', one, environments);
    for (const other of Object.keys(others)) {
      references.known(['neighbours', one, other], 'environment', other, environments);
    }
  }
}

function checkInhabitants(
  references: References,
  file: YamlFile<DesignerModel>,
  { creatures, figures }: Inhabitants,
): void {
  for (const [name, environment] of Object.entries(file.data.environments)) {
    for (const [index, creature] of environment.creatures.entries()) {
      references.known(
        ['environments', name, 'creatures', index],
        'creature',
        creature,
        Object.keys(creatures),
      );
    }
    for (const [index, { look }] of environment.people.entries()) {
      const fault = bodyFault(figures, look.body);
      if (fault) file.fail(['environments', name, 'people', index, 'look', 'body'], fault);
    }
  }
}
