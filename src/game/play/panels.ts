import { useLayoutEffect, useState } from 'preact/hooks';

/** The parts of the HUD that stay. */
export const PANELS = '.vitals, .tasks li, .follow, .menu-buttons, .pad';

/** Panels are measured between frames, since asking within one makes the browser lay the page out early. */
const MEASURING_MS = 150;

function isShown(panel: Element): boolean {
  const { visibility, opacity } = getComputedStyle(panel);
  const isFadingIn = panel.getAnimations().some(({ playState }) => playState === 'running');
  return visibility === 'visible' && (opacity !== '0' || isFadingIn);
}

/** Where the panels that match a selector are on the screen. */
export function usePanels(selector: string | null): DOMRect[] {
  const [panels, setPanels] = useState<DOMRect[]>([]);
  useLayoutEffect(() => {
    if (!selector) return;
    const measure = (): void =>
      setPanels(
        [...document.querySelectorAll(selector)]
          .filter(isShown)
          .map((panel) => panel.getBoundingClientRect()),
      );
    measure();
    const timer = setInterval(measure, MEASURING_MS);
    return () => clearInterval(timer);
  }, [selector]);
  return panels;
}
