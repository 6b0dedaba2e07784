import { signal } from '@preact/signals';
import { type Design, designJson, designSchema } from '../pack/design.ts';

const KEY = 'plotlands-studio';

/** Whether the latest change would be lost with the page. */
export const isUnsaved = signal(false);

/** A stored design that this version cannot open. Nothing is stored over it until the designer lets it go. */
export const unopened = signal<string | null>(null);

export function storedDesign(): Design | undefined {
  let text: string | null = null;
  try {
    text = localStorage.getItem(KEY);
    if (text === null) return undefined;
    // It is read as JSON, since a draft may be over the size that a pack is allowed.
    const { format: _, ...design } = designSchema.parse(JSON.parse(text));
    return design;
  } catch {
    unopened.value = text;
    return undefined;
  }
}

export function storeDesign(design: Design): void {
  try {
    if (unopened.peek() === null) localStorage.setItem(KEY, designJson(design));
    isUnsaved.value = unopened.peek() !== null;
  } catch {
    isUnsaved.value = true;
  }
}
