import axe from 'axe-core';
import { expect } from 'vitest';

const LEAST_TARGET = 44;

/** Runs in the page. The name of each control on top that is too small for a finger, or runs off the side. */
function awkwardTargets(least) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...top.querySelectorAll('button, a, input, select, summary')]
    .map((control) => control.closest('label') ?? control)
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => {
      const { width, height, right } = control.getBoundingClientRect();
      return Math.min(width, height) < least - 0.5 || right > innerWidth + 0.5;
    })
    .map((control) => control.ariaLabel ?? control.textContent);
}

/** Fails on any serious finding by axe, and on any control that a thumb would miss. */
export async function expectAccessible(page, screen) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })()`);
  const findings = await page.evaluate(async () => {
    for (const animation of document.getAnimations())
      if (animation.animationName === 'appear') animation.finish();
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations
      .filter(({ impact }) => ['serious', 'critical'].includes(impact))
      .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(' ')}`);
  });
  expect.soft(findings, screen).toEqual([]);
  expect.soft(await page.evaluate(awkwardTargets, LEAST_TARGET), screen).toEqual([]);
}
