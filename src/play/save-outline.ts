// The kind of value in each field of a saved game, which is what an edit by hand most often gets wrong.
import { z } from 'zod';
import type { Story } from '../story/story.ts';
import type { World } from '../world/world.ts';
import type { GameState } from './state.ts';

const [text, number, record] = [z.string(), z.number(), z.object({})];
const [texts, numbers, records] = [z.array(text), z.array(number), z.array(record)];
const named = z.array(z.object({ id: text, name: text, phrase: text }));

type Outline<Whole> = Partial<Record<keyof Whole, z.ZodType>>;

const story = {
  title: text,
  hero: text,
  cast: named,
  items: named,
  secrets: named,
  places: named,
  plan: z.object({ start: texts, steps: records, links: records }),
  understudies: records,
} satisfies Outline<Story>;

const world = {
  seed: text,
  graph: z.object({ regions: records, links: z.array(texts) }),
  regionNames: texts,
  grounds: texts,
  doors: records,
  gates: records,
  stages: records,
  stageOfStep: numbers,
  start: record,
  people: records,
  items: records,
  locals: records,
  enemies: records,
  treasures: records,
  setPieces: records,
} satisfies Outline<World>;

const state = {
  tick: number,
  player: z.object({ preferences: z.record(text, number), styles: z.record(text, number) }),
  professed: record,
  facts: record,
  providers: record,
  plot: record,
  turns: records,
  deadlines: records,
  done: numbers,
  ready: numbers,
  company: texts,
  chronicle: records,
  annals: numbers,
  society: record.nullable(),
  doings: records,
  broached: texts,
  chapters: records,
  quests: records,
  casework: record,
  actors: records,
  items: records,
  opened: numbers,
  discoveries: record,
  visited: numbers,
  atlas: record,
  region: number,
  haven: record,
  combat: record,
  snares: records,
  pacing: record,
  coins: number,
  growth: record,
  speech: records,
  asked: records,
  talk: record,
  lesson: z.int().min(0).nullable(),
  tally: record,
} satisfies Outline<GameState>;

export const gameOutline = z
  .object({
    story: z.object(story),
    world: z.object(world),
    state: z.object(state),
  })
  .refine(({ story }) => story.cast.some(({ id }) => id === story.hero))
  .refine(({ world }) => world.stageOfStep.every((index) => index in world.stages));
