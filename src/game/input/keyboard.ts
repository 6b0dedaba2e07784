import type { Session } from '../play/session.ts';
import { DIRECTIONS, isMenu } from './actions.ts';
import { actionOf } from './keys.ts';

/** Plays a session from the keyboard until `signal` aborts. */
export function listenToKeyboard(session: Session, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = actionOf(event.code);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof HTMLTextAreaElement && action !== 'menu') return;
    const pressesButton =
      event.target instanceof HTMLButtonElement && ['Enter', 'Space'].includes(event.code);
    if (pressesButton || (session.menu.value && !isMenu(action) && action !== 'follow')) return;
    event.preventDefault();
    // Some systems lose a key's release while another key is down.
    if (!event.repeat) session.controls.release(event.code);
    // A walking key may have been down since before a menu closed; other keys must be pressed afresh.
    if (!event.repeat || DIRECTIONS.has(action)) session.press(action, event.code);
  };
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', (event) => session.controls.release(event.code), { signal });
  addEventListener('blur', () => session.controls.releaseAll(), { signal });
}
