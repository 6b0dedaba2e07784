import '../../../src/page.ts';
import { Session } from '../../../src/game/play/session.ts';
import { show } from '../../../src/game/screen.ts';
import { readSave } from '../../../src/index.ts';
import { frames, longTasks } from './stopwatch.ts';

let reel = [];
let speed = 1;
let entries = [];
let onPlayed = () => {};

// The real game, but for where its commands come from.
Session.prototype.tick = function () {
  const events = reel.splice(0, speed).flatMap((command) => this.recording.play(command));
  if (events.some(({ type }) => type === 'entered')) entries.push(performance.now());
  if (reel.length === 0) onPlayed();
  return events;
};

window.openSave = (text) => show({ name: 'play', game: readSave(text) });

/** Plays commands, `times` to a tick, and resolves to what was timed meanwhile. */
window.replay = async (json, times) => {
  const commands = JSON.parse(json);
  // The task that brought the commands is not the game's.
  await new Promise((resolve) => setTimeout(resolve, 100));
  [reel, speed, entries] = [commands, times, []];
  frames.clear();
  longTasks.length = 0;
  await new Promise((resolve) => {
    onPlayed = resolve;
  });
  const tasks = longTasks.map(({ startTime, duration }) => [startTime, duration]);
  const timed = { frames: [...frames], tasks, entries };
  frames.clear();
  return timed;
};
