import { destinations } from '../objectives.ts';
import { Body, type Bot } from './body.ts';

/** Goes straight from one objective to the next, and fights whatever is in the way. */
export function runner(): Bot {
  const body = new Body();
  return (game) => body.reflex(game) ?? body.pursue(game, destinations(game)[0]);
}
