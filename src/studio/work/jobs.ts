import { expose } from 'comlink';
import { writeTale } from '../../director/tale/write.ts';
import { packOf } from '../../pack/design.ts';
import { runSociety } from './cast.ts';
import type { Commission } from './commission.ts';
import { playByBot, playUpTo, readTestimony } from './games.ts';
import { studyCase } from './mystery.ts';
import { exportWorld, paintWorld } from './pictures.ts';
import { chartPlan, type PlanChart } from './plan.ts';
import { layOutPlan, type PlanLayout } from './plan-layout.ts';
import { review } from './review.ts';
import { growTree } from './tree.ts';
import { evolveLineage, fillGallery, giveUp, sampleWorld } from './worlds.ts';

const jobs = {
  review,
  evolveLineage,
  fillGallery,
  sampleWorld,
  giveUp,
  paintWorld,
  exportWorld,
  writeTale: (commission: Commission): string => writeTale(packOf(commission), commission),
  drawPlan(commission: Commission): PlanChart & PlanLayout {
    const chart = chartPlan(commission);
    return { ...chart, ...layOutPlan(chart) };
  },
  growTree,
  runSociety,
  studyCase,
  playByBot,
  playUpTo,
  readTestimony,
};

export type Jobs = typeof jobs;

expose(jobs);
