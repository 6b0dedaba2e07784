import { computed } from '@preact/signals';
import { InputError } from '../core/diagnostics.ts';
import { type Design, packOf, readDesign } from '../pack/design.ts';
import { codeIn, sourceInCode } from '../pack/design-link.ts';
import { type Pack, shippedPack } from '../pack/pack.ts';
import { isInStudio, route } from './route.ts';
import { screen } from './screen.ts';

/** The design that the page's link carries, or why it cannot be played. Both are missing for the plain game. */
export const linked = computed((): { design?: Design; problem?: string } => {
  const code = isInStudio.value ? undefined : codeIn(route.value);
  try {
    return code === undefined ? {} : { design: readDesign(sourceInCode(code)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: `The design in this link cannot be played. ${error.diagnostics[0].message}` };
  }
});

/** What a new game is made from. */
export const linkedPack = computed((): Pack => {
  const { design } = linked.value;
  return design ? packOf(design) : shippedPack();
});

/** A game keeps the pack that it was begun with, whatever link the page was opened by. */
export const usedPack = computed((): Pack => {
  const shown = screen.value;
  const game = 'game' in shown ? shown.game : 'order' in shown ? shown.order.follows : undefined;
  return game?.pack ?? linkedPack.value;
});
