/**
 * Runs in the page, and lets a test hold its animation frames and hand them out one at a time.
 * Playwright's own clock can do this, but it adds a script to the page with every call.
 */
export function installFrames() {
  const request = window.requestAnimationFrame.bind(window);
  const waiting = new Map();
  let [lastId, time, realTime, isHeld] = [0, 0, 0, false];

  const run = (elapsedMs) => {
    time += elapsedMs;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
  };
  let isRequested = false;
  const requestReal = () => {
    if (isRequested || isHeld) return;
    isRequested = true;
    request((now) => {
      isRequested = false;
      if (!isHeld) run(now - realTime);
      realTime = now;
    });
  };

  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    requestReal();
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.testFrames = {
    run,
    hold() {
      isHeld = true;
    },
    release() {
      [isHeld, realTime] = [false, performance.now()];
      requestReal();
    },
  };
}

/** Runs in the page. The game does all its work for a frame, but no pixel of the world is filled. */
export function skipDrawing() {
  const { prototype } = CanvasRenderingContext2D;
  for (const name of ['drawImage', 'fillRect', 'clearRect']) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      if (!this.canvas.closest('.stage')) draw.apply(this, args);
    };
  }
}

export const holdFrames = (page) => page.evaluate(() => window.testFrames.hold());

export const releaseFrames = (page) => page.evaluate(() => window.testFrames.release());

/** Plays one frame of that length, and gives the game's state after it, if there is a game. */
export async function playFrame(page, elapsedMs) {
  const json = await page.evaluate((ms) => {
    window.testFrames.run(ms);
    return JSON.stringify(window.plotlands?.state());
  }, elapsedMs);
  return json && JSON.parse(json);
}
