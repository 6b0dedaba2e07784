import { computed } from '@preact/signals';
import { InputError } from '../core/diagnostics.ts';
import { type Design, packOf, readDesign } from '../pack/design.ts';
import { codeIn, sourceInCode } from '../pack/design-link.ts';
import { type Invitation, invitationIn } from '../pack/invitation.ts';
import type { Pack } from '../pack/pack.ts';
import { isInStudio, route } from './route.ts';
import { screen } from './screen.ts';

/** What the page's link carries, or why it cannot be played. All are missing for the plain game. */
export const linked = computed((): { design?: Design; invitation?: Invitation; problem?: string } => {
  const code = isInStudio.value ? undefined : codeIn(route.value);
  try {
    return code === undefined
      ? { invitation: invitationIn(route.value) }
      : { design: readDesign(sourceInCode(code)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [{ message }] = error.diagnostics;
    return { problem: `This link cannot be played. ${message}` };
  }
});

/** What a new game is made from. */
export const linkedPack = computed((): Pack => {
  const { design, invitation } = linked.value;
  return packOf(design ?? invitation ?? { files: {} });
});

/** A game keeps the pack that it was begun with, whatever link the page was opened by. */
export const usedPack = computed((): Pack => {
  const shown = screen.value;
  const game = 'game' in shown ? shown.game : 'order' in shown ? shown.order.follows : undefined;
  return game?.pack ?? linkedPack.value;
});
