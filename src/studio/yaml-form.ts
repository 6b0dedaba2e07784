import { type Document, isCollection, isNode, isSeq, visit } from 'yaml';
import type { z } from 'zod';
import { InputError } from '../core/diagnostics.ts';
import { parseYaml } from '../core/yaml-syntax.ts';
import type { Design } from '../pack/design.ts';
import { filesWith, revise, textOf } from './draft.ts';

export type Keys = readonly (string | number)[];

const LINE_WIDTH = 110;

/** One of the design's YAML files, as a form reads and changes it. Its comments are kept. */
export class YamlForm<Data> {
  private parsed?: { text: string; document?: Document; data?: Data };

  /** `shape` asks only what the form needs in order to be drawn. The review finds the other faults. */
  constructor(
    readonly path: string,
    private readonly shape: z.ZodType<Data>,
  ) {}

  /** Nothing, while the text is too faulty to be shown as a form. */
  get data(): Data | undefined {
    return this.current().data;
  }

  set(keys: Keys, value: unknown): void {
    this.edit(keys, (document) => document.setIn(keys, value), { subject: [this.path, ...keys].join() });
  }

  /** `besides` are changes to the rest of the design that belong to the same step. */
  edit(
    keys: Keys,
    change: (document: Document) => void,
    { subject = '', besides = {} as Partial<Design> } = {},
  ): void {
    const { document } = this.current();
    if (!document) return;
    spellOutAliases(document, keys[0]);
    change(document);
    const text = document.toString({ lineWidth: LINE_WIDTH });
    this.parsed = { text, document, data: this.dataOf(document) };
    revise({ ...besides, files: filesWith(this.path, text) }, subject);
  }

  /** Makes a list of its items at these indexes, and of any new values among them. */
  rearrange(keys: Keys, order: readonly (number | object)[], besides?: Partial<Design>): void {
    const change = (document: Document): void => {
      const list = document.getIn(keys);
      if (!isSeq(list)) return;
      list.items = order.map((each) =>
        typeof each === 'number' ? list.items[each] : document.createNode(each),
      );
    };
    this.edit(keys, change, { besides });
  }

  private current(): NonNullable<typeof this.parsed> {
    const text = textOf(this.path);
    if (this.parsed?.text !== text) {
      const document = this.documentOf(text);
      this.parsed = { text, document, data: document && this.dataOf(document) };
    }
    return this.parsed;
  }

  private documentOf(text: string): Document | undefined {
    try {
      return parseYaml({ name: this.path, text }).document;
    } catch (fault) {
      if (fault instanceof InputError) return undefined;
      throw fault;
    }
  }

  private dataOf(document: Document): Data | undefined {
    try {
      return this.shape.parse(document.toJS());
    } catch {
      return undefined;
    }
  }
}

/** A change made through an alias would show everywhere that its anchor does. */
function spellOutAliases(document: Document, key: Keys[number]): void {
  const section = document.get(key, true);
  let hasAlias = false;
  if (isNode(section) && isCollection(section))
    visit(section, {
      Alias() {
        hasAlias = true;
      },
    });
  if (hasAlias)
    document.set(key, document.createNode(document.toJS()[key], { aliasDuplicateObjects: false }));
}
