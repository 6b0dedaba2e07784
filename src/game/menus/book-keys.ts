import { REPLIES } from '../input/actions.ts';
import { actionOf } from '../input/keys.ts';
import { arrowsMoveFocus, stepOf } from '../widgets/focus.ts';

interface Leaves<Tab> {
  tabs: Tab[];
  tab: Tab;
  open: (tab: Tab) => void;
  goBack: () => void;
}

/** The row above or below, past the links inside a row. The open tab is the top row. */
function rowBeside(book: HTMLElement, from: HTMLElement, step: number): HTMLElement | undefined {
  const rows = [...book.querySelectorAll<HTMLElement>('[aria-selected="true"], [data-row]')];
  const index = rows.findIndex((row) => row.contains(from));
  if (index < 0) return undefined;
  if (rows.length > 1) return rows[index + step] ?? rows[index];
  // A page without rows is entered at its first button.
  return (step > 0 && book.querySelector<HTMLElement>('[role="tabpanel"] button:enabled')) || undefined;
}

/** What a key does in the journal, if it differs from other menus. */
function meaningOf<Tab>(
  code: string,
  book: HTMLElement,
  target: HTMLElement,
  { tabs, tab, open, goBack }: Leaves<Tab>,
): (() => void) | undefined {
  if (code === 'Backspace') return goBack;
  const action = actionOf(code);
  const numbered = tabs.find((_, index) => REPLIES[index] === action);
  if (numbered) return () => open(numbered);
  const step = stepOf(code);
  if (step === undefined) return undefined;
  if (action === 'up' || action === 'down') {
    const row = rowBeside(book, target, step);
    return row && (() => row.focus());
  }
  if (!target.matches('[role="tab"]')) return undefined;
  return () => open(tabs[(tabs.indexOf(tab) + step + tabs.length) % tabs.length]);
}

export const bookKeys =
  <Tab>(leaves: Leaves<Tab>): typeof arrowsMoveFocus =>
  (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLTextAreaElement) return;
    const act = meaningOf(event.code, event.currentTarget, event.target as HTMLElement, leaves);
    if (!act) {
      arrowsMoveFocus(event);
      return;
    }
    event.preventDefault();
    act();
  };
