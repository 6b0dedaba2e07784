// The published generators read a type's syntax, and so cannot follow the types that Zod infers. This asks the compiler.
import ts from 'typescript';

const { TypeFlags, SymbolFlags } = ts;
const TYPED_ARRAY = /^(Uint|Int|Float)\d+Array$/;

const alternativesOf = (type) => (type.isUnion() ? type.types : [type]);
const isUndefined = ({ flags }) => (flags & TypeFlags.Undefined) !== 0;
const isBoolean = ({ flags }) => (flags & TypeFlags.BooleanLike) !== 0;
const sorted = (entries) => Object.fromEntries(entries.toSorted(([one], [other]) => (one < other ? -1 : 1)));

class Describer {
  definitions = new Map();
  names = new Map();

  constructor(checker) {
    this.checker = checker;
  }

  /** The compiler's order of alternatives depends on what it met first, so they are sorted. */
  describe(type) {
    const all = alternativesOf(type).filter((each) => !isUndefined(each));
    const literals = all.filter((each) => each.isLiteral()).map(({ value }) => value);
    const others = all.filter((each) => !each.isLiteral() && !isBoolean(each));
    const anyOf = [
      ...(literals.length > 0 ? [{ enum: literals.sort() }] : []),
      ...(all.some(isBoolean) ? [{ type: 'boolean' }] : []),
      ...others.map((each) => this.describeOne(each)),
    ].sort((one, other) => (JSON.stringify(one) < JSON.stringify(other) ? -1 : 1));
    return anyOf.length > 1 ? { anyOf } : (anyOf[0] ?? {});
  }

  describeOne(type) {
    const { checker } = this;
    if (type.flags & TypeFlags.StringLike) return { type: 'string' };
    if (type.flags & TypeFlags.NumberLike) return { type: 'number' };
    if (type.flags & TypeFlags.Null) return { type: 'null' };
    if (checker.isArrayLikeType(type))
      return { type: 'array', items: this.describe(type.getNumberIndexType()) };
    if (TYPED_ARRAY.test(type.symbol?.name)) return {};
    const name = type.isClassOrInterface() && type.symbol.name;
    return name ? this.refer(type, name) : this.describeFields(type);
  }

  refer(type, name) {
    if (!this.names.has(type)) {
      const free = this.definitions.has(name) ? `${name}${this.names.size}` : name;
      this.names.set(type, free);
      // The name is taken first, as a type may hold its own kind.
      this.definitions.set(free, {}).set(free, this.describeFields(type));
    }
    return { $ref: `#/$defs/${this.names.get(type)}` };
  }

  describeFields(type) {
    const fields = type.getProperties().map((field) => [field, this.checker.getTypeOfSymbol(field)]);
    const required = fields
      .filter(
        ([{ flags }, held]) => !(flags & SymbolFlags.Optional) && !alternativesOf(held).some(isUndefined),
      )
      .map(([{ name }]) => name);
    const rest = type.getStringIndexType() ?? type.getNumberIndexType();
    return {
      type: 'object',
      ...(fields.length > 0 && {
        properties: sorted(fields.map(([{ name }, held]) => [name, this.describe(held)])),
        required: required.sort(),
      }),
      ...(rest && { additionalProperties: this.describe(rest) }),
    };
  }
}

/** The JSON Schema of a type that a file exports, as text with one definition to a line. */
export function schemaOfType(path, name) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram([path], ts.parseJsonConfigFileContent(config, ts.sys, '.').options);
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  const describer = new Describer(checker);
  const { $ref } = describer.refer(
    checker.getDeclaredTypeOfSymbol(exported.find((each) => each.name === name)),
    name,
  );
  const lines = Object.entries(sorted([...describer.definitions])).map(
    ([key, definition]) => `"${key}": ${JSON.stringify(definition)}`,
  );
  return `{"$ref": "${$ref}", "$defs": {\n${lines.join(',\n')}\n}}\n`;
}
