import { GENERATOR, type Origin } from '../../pack/invitation.ts';
import { MIDDLE, modelFrom } from '../../player/model.ts';
import { show } from '../screen.ts';
import { draft, INVITED, offeredTales } from './draft.ts';
import { closeTask, openTask } from './own-task.tsx';

/** Fills in a new game as someone else began it. Only the hero is left to choose. */
export function acceptInvitation({ seed, player, tale }: Origin): void {
  closeTask();
  draft.seed.value = seed;
  draft.preset.value = {
    name: INVITED,
    title: 'As invited',
    blurb: 'The measure that came with this tale.',
    model: player,
  };
  draft.changes.value = {};
  draft.source.value = tale.kind === 'new' ? 'new' : 'own';
  if (tale.kind === 'shipped') {
    const index = offeredTales.value.findIndex(
      (each) => each.tale.kind === 'shipped' && each.tale.path === tale.path,
    );
    draft.source.value = Math.max(0, index);
  }
  if (tale.kind === 'own')
    draft.ownFile.value = { name: 'the shared story', text: tale.text, locks: tale.locks };
  if (tale.kind === 'task') openTask(tale, tale.hero);
  show({ name: 'setup', step: 'Hero' });
}

/** The same for everyone on one day, by Greenwich time. */
export const dailyTale = (): Origin => ({
  generator: GENERATOR,
  seed: `daily-${new Date().toISOString().slice(0, 10)}`,
  player: modelFrom(() => MIDDLE),
  tale: { kind: 'new' },
});
