import { suggest } from '../../core/diagnostics.ts';
import type { YamlFile } from '../../core/yaml.ts';
import {
  type Entry,
  HERO,
  type Pattern,
  type Role,
  type RoleLiteral,
  type Scene,
} from '../../director/tale/book.ts';
import { FORMS, SLOT, settle } from '../../director/tale/figure.ts';
import { type Domain, isOfType, type Typed } from '../../story/pddl/syntax.ts';
import type { SpokenLine } from '../../story/story.ts';

type Path = readonly PropertyKey[];

const ROLE = /^(new )?(\S+)(?: at (\S+))?(?: of (\S+))?$/;
const CALL = /^(not )?([\w|-]+)\(([^()]*)\)$/;
const LINE = /^(\w+): (.+)$/;
const NEXT_TAKE = /^or$/m;

/** The roles that one outline, complication or scene can name. It reads their texts, and refuses any slip. */
export class Scope {
  constructor(
    private readonly file: Pick<YamlFile<unknown>, 'fail'>,
    private readonly domain: Domain,
    private readonly entries: ReadonlyMap<string, Entry[]>,
    /** Whoever could fill each role. */
    private readonly roles = new Map([[HERO, entries.get(HERO) ?? []]]),
  ) {}

  /** A scope with the same roles, to which more can be added. */
  inner(): Scope {
    return new Scope(this.file, this.domain, this.entries, new Map(this.roles));
  }

  declare(path: Path, name: string, ...tags: string[]): void {
    const tagged = (tag: string): Entry[] =>
      this.entries.get(tag) ??
      this.file.fail(
        path,
        `There is no role or sort "${tag}". ${suggest(tag, [...this.roles.keys(), ...this.entries.keys()])}`,
      );
    this.roles.set(name, tags.flatMap(tagged));
  }

  /** `beast at den`, `sorrow of villain`, `new elder`. */
  role(path: Path, name: string, text: string): Role {
    const [, isNew, sort, at, of] =
      ROLE.exec(text) ?? this.file.fail(path, 'Write a role like: beast at den.');
    if (!/^[a-z]+$/.test(name) || this.roles.has(name))
      this.file.fail(path, 'A role needs a name of its own, in lower-case letters.');
    if (at) this.expectType(path, at, 'place');
    if (of) this.fillersOf(path, of);
    this.declare(path, name, sort);
    const needsOwner = ({ names, texts }: Entry): boolean =>
      /\{owner/i.test([...names, ...texts.values()].join());
    if (!of && this.fillersOf(path, name).some(needsOwner))
      this.file.fail(path, `Say whose it is: ${sort} of ROLE.`);
    return { name, sort, at, of, isNew: isNew !== undefined };
  }

  /** `has(hero, key) and not dead(guard)`. */
  facts(path: Path, text: string): RoleLiteral[] {
    return text.split(/\s+and\s+/).map((part) => {
      const { holds, head, roles } = this.call(path, part);
      const { predicates } = this.domain;
      const parameters =
        predicates.get(head) ??
        this.file.fail(path, `"${head}" is not a fact. ${suggest(head, [...predicates.keys()])}`);
      this.expectArguments(path, head, roles, parameters);
      return { predicate: head, roles, holds };
    });
  }

  /** `kill|subdue(hero, foe)`. Each name that is no role yet must be a tag, and becomes a role. */
  pattern(path: Path, text: string): Pattern {
    const { head, roles } = this.call(path, text);
    const { actions } = this.domain;
    for (const role of roles) if (!this.roles.has(role)) this.declare(path, role, role);
    const verbs = head.split('|');
    for (const verb of verbs) {
      const { parameters } =
        actions.get(verb) ??
        this.file.fail(path, `"${verb}" is not a verb. ${suggest(verb, [...actions.keys()])}`);
      this.expectArguments(
        path,
        verb,
        roles,
        roles.length < parameters.length ? parameters.slice(0, -1) : parameters,
      );
    }
    return { verbs, roles };
  }

  template(path: Path, text: string): string {
    if (/[[\]]/.test(settle(text, () => '')) || /[{}]/.test(text.replace(SLOT, '')))
      this.file.fail(path, `A bracket or brace is unmatched in "${text}".`);
    for (const [slot, role, form] of text.matchAll(SLOT)) {
      const fillers = this.fillersOf(path, role.toLowerCase());
      const own = [...fillers[0].texts.keys()].filter((key) => fillers.every(({ texts }) => texts.has(key)));
      const forms = role.toLowerCase() === HERO ? ['name', 'they', 'them', 'their'] : [...FORMS, ...own];
      if (form && !forms.includes(form))
        this.file.fail(path, `${slot} has no such form. ${suggest(form, forms)}`);
    }
    return text.trim().replaceAll('\n', ' ');
  }

  /** Lines of `role: words`, with `or` between one take and the next. */
  takes(path: Path, text: string, speakers: readonly string[]): SpokenLine[][] {
    const voices = [...speakers, 'narrator'];
    const read = (line: string): SpokenLine => {
      const [, speaker, words] =
        LINE.exec(line) ?? this.file.fail(path, `Begin "${line}" with its speaker, as in "hero: ".`);
      if (!voices.includes(speaker))
        this.file.fail(path, `"${speaker}" is not in this scene. ${suggest(speaker, voices)}`);
      if (speaker !== 'narrator') this.expectType(path, speaker, 'person');
      return { speaker: speaker === 'narrator' ? null : speaker, text: this.template(path, words) };
    };
    return text.split(NEXT_TAKE).map((take) => take.trim().split('\n').map(read));
  }

  scenes(path: Path, written: Record<string, string>): Scene[] {
    return Object.entries(written).map(([deed, text]) => {
      const scope = this.inner();
      const on = scope.pattern([...path, deed], deed);
      return { on, takes: scope.takes([...path, deed], text, on.roles) };
    });
  }

  expectType(path: Path, role: string, type: string): void {
    const stray = this.fillersOf(path, role).find((entry) => !isOfType(this.domain, entry.type, type));
    if (stray)
      this.file.fail(
        path,
        `"${role}" is of type ${stray.type}, where ${type.replaceAll(' ', ' or ')} is needed.`,
      );
  }

  private call(path: Path, text: string): { holds: boolean; head: string; roles: string[] } {
    const [, not, head, roles] =
      CALL.exec(text.trim()) ?? this.file.fail(path, `Write "${text}" like: has(hero, key).`);
    return { holds: !not, head, roles: roles.split(',').map((role) => role.trim()) };
  }

  private expectArguments(
    path: Path,
    head: string,
    roles: readonly string[],
    parameters: readonly Typed[],
  ): void {
    if (roles.length !== parameters.length)
      this.file.fail(
        path,
        `This is written ${head}(${parameters.map(({ name }) => name.slice(1)).join(', ')}).`,
      );
    for (const [index, role] of roles.entries()) this.expectType(path, role, parameters[index].type);
  }

  private fillersOf(path: Path, role: string): Entry[] {
    return (
      this.roles.get(role) ??
      this.file.fail(path, `There is no role "${role}". ${suggest(role, [...this.roles.keys()])}`)
    );
  }
}
