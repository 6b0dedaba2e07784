import { computed, effect } from '@preact/signals';
import { goBack } from '../input/menu-moves.ts';
import { route } from '../route.ts';
import { screen } from '../screen.ts';
import { openModals } from '../widgets/modal.tsx';
import { interrupt } from './interruption.ts';

/** Closes a menu, goes back a screen or pauses a game. False if there is none of these to do. */
export const stepBack = (): boolean => goBack() || interrupt();

/** The states of two entries in the history: the page's own, and a spare one after it for Back to use up. */
const OWN = 'own';
const SPARE = 'spare';

const isSpareWanted = computed(() => screen.value.name !== 'title' || openModals.value > 0);

/** Has the browser's Back step back in the game. On the bare title and in the studio it is left alone. */
export function catchBrowserBack(): void {
  let wasOnSpare = history.state === SPARE;
  let isTravelling = false;
  let isSpareAhead = false;
  let timer = 0;

  const travel = (steps: number): void => {
    isTravelling = true;
    history.go(steps);
  };
  const settle = (): void => {
    if (isTravelling || isSpareWanted.value === wasOnSpare) isSpareAhead = false;
    else if (wasOnSpare) travel(-1);
    // Chrome's Back skips a page that adds an entry without a fresh tap, so the same one is used again.
    else if (isSpareAhead) travel(1);
    else {
      history.replaceState(OWN, '');
      history.pushState(SPARE, '');
      wasOnSpare = true;
    }
  };
  // By then the screen has been drawn, and a link that closed a menu has been followed.
  const settleSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(settle);
  };

  addEventListener('popstate', ({ state }) => {
    const isOffSpare = wasOnSpare && state === OWN;
    // The address may have been replaced since the spare entry was added.
    if (isOffSpare) history.replaceState(OWN, '', route.value || location.pathname + location.search);
    if (isOffSpare && !isTravelling) stepBack();
    [wasOnSpare, isSpareAhead, isTravelling] = [state === SPARE, isOffSpare, false];
    settleSoon();
  });
  effect(() => {
    void isSpareWanted.value;
    settleSoon();
  });
}
