import { signal } from '@preact/signals';
import { type Design, designJson, designSchema } from '../pack/design.ts';

const KEY = 'plotlands-studio';
const SOUND_KEY = `${KEY}-sound`;

/** Whether the latest change would be lost with the page. */
export const isUnsaved = signal(false);

/** A stored design that this version cannot open. Nothing is stored over it until the designer lets it go. */
export const unopened = signal<string | null>(null);

function designIn(text: string): Design {
  // It is read as JSON, since a draft may be over the size that a pack is allowed.
  const { format: _, ...design } = designSchema.parse(JSON.parse(text));
  return design;
}

export function storedDesign(): Design | undefined {
  let text: string | null = null;
  try {
    text = localStorage.getItem(KEY);
    return text === null ? undefined : designIn(text);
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

/** Tabs share one design, so that neither stores over the other's work. */
export function followOtherTabs(take: (design: Design) => void): void {
  addEventListener('storage', ({ key }) => {
    const design = key === KEY && storedDesign();
    if (design) take(design);
  });
}

/** Notes what to preview if the design is left faulty. It is only a convenience, so it may be lost. */
export function storeSoundVersion(design: Design): void {
  try {
    localStorage.setItem(SOUND_KEY, designJson(design));
  } catch {
    // The design's own write reports full storage.
  }
}

export function storedSoundVersion(): Design | undefined {
  try {
    return designIn(localStorage.getItem(SOUND_KEY) ?? '');
  } catch {
    return undefined;
  }
}
