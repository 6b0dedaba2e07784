import { failAt, type Location } from '../../core/diagnostics.ts';
import type { SourceFile } from '../../core/yaml.ts';
import { toId } from '../names.ts';
import type { Domain } from '../pddl/syntax.ts';
import { BRACKET, type Call, OPENER, readCall, readName } from './call.ts';
import { Faults } from './faults.ts';
import { COLON, readSetting, refuseKey, type Setting } from './settings.ts';
import { after, checkLegible, linesOf, QUOTE, type Span, slice, uncommented, unlisted } from './text.ts';
import { isTitle } from './title.ts';

export interface WrittenEvent extends Call {
  /** Events with one number may happen in any order. Outside a block, each has a number of its own. */
  block: number;
  /** Its `says` and `narrator` lines. */
  speech: Setting[];
}

/** A story file as it is laid out, before any name in it has a meaning. */
export interface Script {
  /** A first line that is neither an event nor a setting. */
  heading?: Span;
  events: WrittenEvent[];
  settings: Setting[];
}

const MOST_EVENTS = 500;
const MOST_SETTINGS = 2000;
const EXAMPLE = 'talk(Wren, Old Maud, village)';

/** The start of `given has(Wren, key)`, which would otherwise pass for a verb. */
const FACT_KEY = /^(given|goal|outcome)\s+\S/i;
const BLOCK_START = /^(?:in-)?any-order$/;
const BLOCK_END = /^end(?:-(?:of-)?(?:block|any-order))?$/;
const EMPHASIS = new RegExp(`^(?:[*_]|${QUOTE})+`, 'u');
const TRAILING = new RegExp(`^(?:[\\s.,;:!?…。，；、！|*_\\\\]|${QUOTE})*`, 'u');

export function readScript(source: SourceFile, domain: Domain): Script {
  const reader = new ScriptReader(domain);
  const faults = new Faults();
  for (const line of linesOf(source)) {
    faults.tryEach([line], () => reader.read(line));
    if (reader.script.events.length > MOST_EVENTS) {
      failAt(line.at, `The story is over the limit of ${MOST_EVENTS} events. Split it into shorter ones.`);
    }
    if (reader.script.settings.length > MOST_SETTINGS)
      failAt(line.at, `The story is over the limit of ${MOST_SETTINGS} settings. Remove some.`);
  }
  if (reader.openBlock)
    faults.add(reader.openBlock, 'This block is never closed. Add "end" after its last event.');
  faults.throwIfAny();
  if (reader.script.events.length === 0) {
    const at = reader.script.heading?.at ?? { file: source.name, line: 1, column: 1 };
    failAt(at, `The story has no events. Write one a line, such as ${EXAMPLE}.`);
  }
  return reader.script;
}

class ScriptReader {
  readonly script: Script = { events: [], settings: [] };
  openBlock: Location | undefined;
  private linesRead = 0;
  private hasMetEvent = false;

  constructor(private readonly domain: Domain) {}

  read(typed: Span): void {
    const isFirst = this.linesRead++ === 0;
    checkLegible(typed);
    const line = unlisted(typed);
    if (/^(?:#|\/\/)/.test(line.text)) return;
    const bare = uncommented(line);
    const marker = toId(bare.text);
    const setting = beginsAsCall(line.text) ? undefined : readSetting(line);

    if (setting) this.addSetting(setting, line.at);
    else if (BLOCK_START.test(marker)) this.beginBlock(line.at);
    else if (BLOCK_END.test(marker)) this.endBlock(line.at);
    else if (isFirst && isTitle(bare.text || typed.text, this.domain))
      this.script.heading = uncommented(typed);
    else this.addEvent(line, isFirst);
  }

  private addSetting(setting: Setting, at: Location): void {
    if (setting.key !== 'says' && setting.key !== 'narrator') this.script.settings.push(setting);
    else if (this.hasMetEvent) this.script.events.at(-1)?.speech.push(setting);
    else failAt(at, 'A spoken line belongs to the event above it, and there is none. Move it below one.');
  }

  private beginBlock(at: Location): void {
    if (this.openBlock)
      failAt(at, `The block on line ${this.openBlock.line} is still open. Add "end" first.`);
    this.openBlock = at;
  }

  private endBlock(at: Location): void {
    if (!this.openBlock) failAt(at, '"end" closes an "any order:" block, and none is open. Remove it.');
    this.openBlock = undefined;
  }

  private addEvent(line: Span, isFirst: boolean): void {
    // Even a broken event owns the spoken lines below it, so that they are not reported too.
    this.hasMetEvent = true;
    if (!beginsAsCall(line.text)) refuseLine(line, isFirst);
    const { call, rest } = readCall(after(line, EMPHASIS));
    if (call.head.text === '') failAt(line.at, `The verb is missing. Write it first, as in ${EXAMPLE}.`);
    const key = FACT_KEY.exec(call.head.text)?.[1];
    if (key) failAt(line.at, `The colon is missing. Write "${key}:" before the facts.`);
    const extra = after(rest, TRAILING);
    if (!/^(?:$|#|\/\/)/.test(extra.text)) {
      failAt(
        extra.at,
        'The event has ended before this. Write one event a line, and begin a comment with #.',
      );
    }
    const block = (this.openBlock ?? line.at).line;
    this.script.events.push({ head: readName(call.head), args: call.args, block, speech: [] });
  }
}

/** Whether a bracket opens before any colon or comment. */
function beginsAsCall(text: string): boolean {
  const opener = text.search(OPENER);
  return opener >= 0 && !/[:：]|\s(?:#|\/\/)/.test(text.slice(0, opener));
}

function refuseLine(line: Span, isFirst: boolean): never {
  const colon = line.text.search(COLON);
  const head = slice(line, 0, Math.max(0, colon));
  if (BLOCK_START.test(toId(head.text))) {
    failAt(slice(line, colon + 1).at, 'A block begins with a line of its own. Move this to the next line.');
  }
  if (colon > 0) refuseKey(head);
  if (BRACKET.test(uncommented(line).text))
    failAt(line.at, 'The opening bracket is missing. Add "(" after the verb.');
  const otherwise = isFirst ? 'or put "title:" before a title' : 'or begin a comment with #';
  return failAt(line.at, `This is not an event. Write it like ${EXAMPLE}, ${otherwise}.`);
}
