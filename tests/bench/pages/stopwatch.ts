/** The milliseconds of script in each animation frame, by its time. Preact renders in the microtasks that follow. */
export const frames = new Map();

const request = window.requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) =>
  request(async (time) => {
    const start = performance.now();
    callback(time);
    for (let microtask = 0; microtask < 3; microtask++) await null;
    frames.set(time, (frames.get(time) ?? 0) + performance.now() - start);
  });

/** Every task of 50 ms or more on the main thread, whatever it did. */
export const longTasks = [];

new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
