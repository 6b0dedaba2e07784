import { counted } from '../../core/text.ts';
import type { Game } from '../../play/game.ts';
import { objectives } from '../../play/objectives.ts';
import { type Hindrance, hindranceToTravel, missedOnTheWay, planJourney } from '../../play/travel.ts';
import { hourAt, TICKS_PER_HOUR } from '../../story/clock.ts';

interface Advice {
  mayGo: boolean;
  words: string;
  warning?: string;
}

const WHY_NOT: Record<Hindrance, string> = {
  captive: 'You cannot travel while you are held captive.',
  fight: 'You cannot travel with foes at your heels.',
  scene: 'See this out before you travel.',
  escort: 'Someone is counting on you to walk with them.',
  gate: 'A shut gate bars the way.',
  unvisited: 'You have yet to find the way there.',
  here: 'You are there already.',
};

/** What the map says of a journey to a region, or of travel at all while none is chosen. */
export function adviceOn(game: Game, region: number | null): Advice {
  const journey = region === null ? hindranceToTravel(game) : planJourney(game, region);
  if (journey === null) return { mayGo: false, words: 'Pick a place that you have been to.' };
  if (typeof journey === 'string') return { mayGo: false, words: WHY_NOT[journey] };
  const hours = Math.round((journey.arrives - game.state.tick) / TICKS_PER_HOUR);
  const length = hours === 0 ? 'Less than an hour' : `About ${counted(hours, 'hour')}`;
  const words = `${length} on the road. You will be there by ${Math.ceil(hourAt(journey.arrives)) % 24}:00.`;
  const missed = missedOnTheWay(game, journey);
  if (missed.length === 0) return { mayGo: true, words };
  const tasks = objectives(game).filter(({ step }) => missed.includes(step));
  return {
    mayGo: true,
    words,
    warning: ['Time will run out on the way.', ...tasks.map(({ text }) => text)].join(' '),
  };
}
