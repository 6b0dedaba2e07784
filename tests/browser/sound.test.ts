import { expect } from 'vitest';
import { button, it, PATIENCE_MS } from './support/page.ts';

function listen() {
  const { start } = AudioBufferSourceNode.prototype;
  window.heard = new Set();
  AudioBufferSourceNode.prototype.start = function (...timing) {
    const isAudible = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.05);
    // The weather loops, and only music is timed ahead.
    if (isAudible && !this.loop) window.heard.add(timing[0] > 0 ? 'music' : 'effect');
    start.apply(this, timing);
  };
}

it('plays music and effects once something has been pressed', async ({ open }) => {
  const page = await open({ prepare: listen });
  await button(page, 'Saves').click();
  const heard = () => page.evaluate(() => [...window.heard]);
  await expect.poll(heard, { timeout: PATIENCE_MS }).toContain('music');
  await button(page, 'Close').click();
  await expect.poll(heard, { timeout: PATIENCE_MS }).toContain('effect');
});
