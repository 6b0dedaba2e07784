import { showTrial } from '../game/screen.ts';
import { readSave } from '../play/save.ts';
import type { Commission } from './work/commission.ts';
import { painter } from './work/crew.ts';
import { Task } from './work/task.ts';

/** Puts the designer into their own game, at one of its events. */
export const trial = new Task<{ commission: Commission; event: number }, undefined>(
  async ({ commission, event }, { until }) => {
    const save = await painter.run(until, (jobs) => jobs.playUpTo(commission, event));
    if (!until.aborted) showTrial(readSave(save));
  },
);
