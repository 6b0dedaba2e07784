import type { Literal } from '../../story/facts.ts';
import { toId } from '../../story/names.ts';
import { titleCase } from '../../story/title-case.ts';
import { literalsAmong } from './casting.ts';
import { Playwright } from './dialogue.ts';
import { type Draft, startOf, statedWants, type TaleStep } from './draft.ts';
import { type Figure, fill } from './figure.ts';
import { blocksOf } from './order.ts';
import type { Desk } from './taste.ts';
import type { Troupe } from './troupe.ts';

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function settingsOf({ name, entry, pronouns }: Figure): string[] {
  const { look, environment, icon, type } = entry;
  return Object.entries({ look, pronouns: type === 'person' && pronouns, environment, icon }).flatMap(
    ([key, value]) => (value ? [`${key} of ${name}: ${value}`] : []),
  );
}

/** A finished draft in the story notation. */
export function transcribe(desk: Desk, draft: Draft, troupe: Troupe): string {
  const { hero, figures, steps, outline } = draft;
  const { device, casting } = outline;
  const named = new Set(steps.flatMap(({ args }) => args));
  const nameOf = (id: string): string => figures.get(id)?.name ?? id;
  const call = ([head, ...ids]: readonly string[]): string => `${head}(${ids.map(nameOf).join(', ')})`;
  const facts = (literals: readonly Literal[]): string =>
    literals.map(({ fact, holds }) => `${holds ? '' : 'not '}${call(fact.split(' '))}`).join(' and ');

  const present = [...figures.values()].filter(({ id }) => named.has(id));
  const villain = troupe.villainAmong(present);
  const past = troupe.tieToPast(present, hero);
  const playwright = new Playwright(desk, draft);
  const event = (step: TaleStep): string[] => [
    call([step.verb, ...step.args]),
    ...indented(
      playwright
        .linesFor(step)
        .map(({ speaker, text }) => `${speaker ? `${nameOf(speaker)} says` : 'narrator'}: ${text}`),
    ),
  ];
  const intentions = [...statedWants(draft), ...steps.flatMap(({ reasons }) => reasons)];
  const paragraphs = [
    [
      `title: ${titleCase(fill(desk.random.pick(device.titles), casting, desk.random))}`,
      `premise: ${[...troupe.preface(present), fill(desk.random.pick(device.premises), casting, desk.random)].join(' ')}`,
      `hero: ${hero.name}`,
      ...(villain ? [`villain: ${villain.name}`] : []),
    ],
    present.flatMap(settingsOf),
    ...(past
      ? [
          [
            ...(past.seed ? [`past: ${past.seed}`] : []),
            ...past.parts.map(({ id, was }) => `past of ${nameOf(id)}: ${toId(was)}`),
          ],
        ]
      : []),
    startOf(draft).map((fact) => `given: ${call(fact.split(' '))}`),
    ...blocksOf(steps).map((block) =>
      block.length === 1 ? event(block[0]) : ['any order:', ...indented(block.flatMap(event)), 'end'],
    ),
    [
      ...device.goals.map((goal) => `goal: ${facts(literalsAmong(goal, casting))}`),
      ...device.outcomes.map((outcome) => `outcome: ${facts(literalsAmong(outcome, casting))}`),
      ...new Set(intentions.map(({ character, wants }) => `${nameOf(character)} wants: ${facts(wants)}`)),
    ],
  ];
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
