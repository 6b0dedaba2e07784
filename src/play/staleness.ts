import { gist } from '../director/plot.ts';
import { Moment } from '../director/rulebook.ts';
import { fact } from '../story/facts.ts';
import { withoutArticle, wordsOf } from '../story/names.ts';
import type { Named, SpokenLine, Step } from '../story/story.ts';
import { directorOf, type Game } from './game.ts';

/** The facts as the author had them once a step was done. */
function asWritten(game: Game, step: Step): Moment {
  const { start, steps } = game.story.plan;
  const rulebook = directorOf(game).rulebookFor(game.state);
  const moment = new Moment(start);
  for (const written of steps) {
    moment.apply(rulebook.changesOf(written, moment));
    if (step.line > 0 ? written.id === step.id : gist(written) === gist(step)) break;
  }
  return moment;
}

/** The dead and the ruined whom the author of a step took to be alive and standing. */
function lostSinceWriting(game: Game, step: Step): Named[] {
  const { story, state } = game;
  const lost = [
    ...story.cast.map((thing) => ({ thing, loss: fact('dead', thing.id) })),
    ...story.places.map((thing) => ({ thing, loss: fact('destroyed', thing.id) })),
  ].filter(({ loss }) => state.facts[loss]);
  if (lost.length === 0) return [];
  const written = asWritten(game, step);
  return lost.filter(({ loss }) => !written.truth(loss)).map(({ thing }) => thing);
}

/** Queen Isaude is also `Isaude` and `the queen`. */
function mentions({ speaker, text }: SpokenLine, { id, name }: Named): boolean {
  const said = ` ${wordsOf(text.replace(/['’]s\b/g, '')).join(' ')} `;
  const words = wordsOf(withoutArticle(name));
  return speaker === id || [words.at(-1), `the ${words[0]}`].some((form) => said.includes(` ${form} `));
}

/**
 * The author's lines for a step, less what events have overtaken. A conversation stands or falls as
 * a whole, and each line of closing narration by itself.
 */
export function linesStillTrue(game: Game, step: Step): SpokenLine[] {
  if (step.lines.length === 0) return [];
  const lost = lostSinceWriting(game, step);
  const isTrue = (line: SpokenLine): boolean => !lost.some((thing) => mentions(line, thing));
  const conversation = step.lines.slice(0, step.lines.findLastIndex(({ speaker }) => speaker !== null) + 1);
  return conversation.every(isTrue) ? step.lines.filter(isTrue) : [];
}
