import { z } from 'zod';
import {
  type Complication,
  type Device,
  HERE,
  type Obstacle,
  type Outline,
  type Supply,
} from '../../director/tale/book.ts';
import { weightsSchema } from '../../story/styles.ts';
import { textsOrOneSchema, wordingSchema } from './cast.ts';
import type { Scope } from './scope.ts';

const textsSchema = z.array(z.string());

const deviceSchema = z.strictObject({
  styles: weightsSchema,
  roles: z.record(z.string(), z.string()).default({}),
  given: textsSchema.min(1),
  wants: z.record(z.string(), textsSchema).default({}),
  scenes: z.record(z.string(), z.string()).default({}),
});

export const outlineSchema = deviceSchema.extend({
  format: z.literal(1),
  titles: textsSchema.min(1),
  premise: textsOrOneSchema,
  goals: textsSchema.min(1),
  outcomes: textsSchema.min(1),
  hindered: textsSchema.min(1),
});

const complicationSchema = deviceSchema.extend({
  brief: wordingSchema.optional(),
  opener: z.string().optional(),
});

export const obstacleSchema = complicationSchema.extend({
  on: textsSchema.min(1),
  group: z.string().optional(),
  where: z.string().default('place'),
  payoff: z.string().optional(),
  clincher: z.string().optional(),
});

export const supplySchema = complicationSchema.extend({ for: textsSchema.min(1) });

type Path = readonly PropertyKey[];

function toDevice(scope: Scope, path: Path, name: string, written: z.infer<typeof deviceSchema>): Device {
  const roles = Object.entries(written.roles).map(([role, text]) =>
    scope.role([...path, 'roles', role], role, text),
  );
  const wants = Object.entries(written.wants).flatMap(([role, texts]) => {
    scope.expectType([...path, 'wants', role], role, 'person');
    return texts.map((text, index) => ({
      role,
      literals: scope.facts([...path, 'wants', role, index], text),
    }));
  });
  return {
    name,
    styles: written.styles,
    roles,
    given: written.given.flatMap((text, index) => scope.facts([...path, 'given', index], text)),
    wants,
    scenes: scope.scenes([...path, 'scenes'], written.scenes),
  };
}

export function toOutline(scope: Scope, file: string, written: z.infer<typeof outlineSchema>): Outline {
  return {
    ...toDevice(scope, [], file.replace(/^.*\/|\.yaml$/g, ''), written),
    at: { file, line: 1, column: 1 },
    titles: written.titles.map((title, index) => scope.template(['titles', index], title)),
    premises: written.premise.map((text, index) => scope.template(['premise', index], text)),
    goals: written.goals.map((text, index) => scope.facts(['goals', index], text)),
    outcomes: written.outcomes.map((text, index) => scope.facts(['outcomes', index], text)),
    hindered: written.hindered.map((text, index) => scope.inner().pattern(['hindered', index], text)),
  };
}

function toComplication(
  scope: Scope,
  path: Path,
  name: string,
  written: z.infer<typeof complicationSchema>,
): Complication {
  const { brief, opener } = written;
  return {
    ...toDevice(scope, path, name, written),
    brief: brief && scope.template([...path, 'brief'], brief),
    opener: opener === undefined ? undefined : scope.inner().pattern([...path, 'opener'], opener),
  };
}

/** It is read once for each of its patterns, since it can name only what all of them do. */
export function toObstacle(outer: Scope, name: string, written: z.infer<typeof obstacleSchema>): Obstacle {
  const path = ['obstacles', name];
  const readings = written.on.map((text, index) => {
    const scope = outer.inner();
    scope.declare([...path, 'where'], HERE, written.where);
    const pattern = scope.pattern([...path, 'on', index], text);
    const complication = toComplication(scope, path, name, written);
    const [payoff, clincher] = (['payoff', 'clincher'] as const).map((key) =>
      written[key] ? scope.takes([...path, key], written[key], pattern.roles) : [],
    );
    return {
      ...complication,
      payoff,
      clincher,
      group: written.group ?? name,
      where: written.where,
      on: [pattern],
    };
  });
  return { ...readings[0], on: readings.flatMap(({ on }) => on) };
}

export function toSupply(outer: Scope, name: string, written: z.infer<typeof supplySchema>): Supply {
  const path = ['supplies', name];
  const scope = outer.inner();
  scope.declare([...path, 'for'], 'item', ...written.for);
  scope.expectType([...path, 'for'], 'item', 'item');
  return { ...toComplication(scope, path, name, written), for: written.for };
}
