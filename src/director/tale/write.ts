import { failAt } from '../../core/diagnostics.ts';
import { Random } from '../../core/random.ts';
import type { PlayerModel } from '../../player/model.ts';
import { readStory } from '../../story/read.ts';
import { placeOf, type Story } from '../../story/story.ts';
import { begin } from './begin.ts';
import type { Outline, TaleContent } from './book.ts';
import { complicate } from './complicate.ts';
import { type Draft, goalsOf } from './draft.ts';
import { shortestOrder } from './order.ts';
import { type Desk, liking } from './taste.ts';
import { transcribe } from './transcript.ts';

export interface TaleOptions {
  seed: string;
  player: PlayerModel;
}

const EVENTS = { least: 8, most: 25 };
const PLACES = { least: 4, most: 8 };
/** An outline dictates one event for each fact in its goals, and that is at most a third of them. */
const EVENTS_PER_GOAL = 3;
/** How many events complications add, unless the places run out first. */
const ADDED_EVENTS = { least: 5, most: 10 };
const MOST_COMPLICATIONS_TRIED = 12;
const MOST_DRAFTS = 12;

const placesIn = ({ steps }: Draft): number => new Set(steps.map(placeOf)).size;

/** A new tale, in the story notation. */
export function writeTale(content: TaleContent, { seed, player }: TaleOptions): string {
  const desk: Desk = { content, player, random: new Random(seed, 'tale') };
  const untried = new Set(content.tales.outlines);
  let outline: Outline;
  // An outline that will not work out gives way to another, so that a new game always has a tale.
  do {
    outline = desk.random.weighted([...untried], ({ styles }) => liking(desk, styles));
    for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
      const draft = draftOf(desk, outline);
      if (draft) return transcribe(desk, { ...draft, steps: shortestOrder(draft.steps, desk.random) });
    }
    untried.delete(outline);
  } while (untried.size > 0);
  return failAt(
    outline.at,
    `No tale of ${EVENTS.least} to ${EVENTS.most} events in ${PLACES.least} to ${PLACES.most} places came of this outline. Check that its scenes can reach its goals in the order written, that everyone who acts wants something, and that enough is hindered.`,
  );
}

/** A new tale, ready to play. */
export function taleFor(content: TaleContent, options: TaleOptions): Story {
  return readStory({ name: 'tale', text: writeTale(content, options) }, content.lore);
}

function draftOf(desk: Desk, outline: Outline): Draft | undefined {
  let draft = begin(desk, outline);
  if (!draft) return undefined;
  const dictated = new Set(
    goalsOf(draft).flatMap((goal) => goal.map(({ fact, holds }) => `${holds} ${fact}`)),
  );
  const least = Math.max(EVENTS.least, EVENTS_PER_GOAL * dictated.size);
  const wanted = Math.max(
    least,
    draft.steps.length + desk.random.whole(ADDED_EVENTS.least, ADDED_EVENTS.most),
  );
  for (let tries = 0; tries < MOST_COMPLICATIONS_TRIED && draft.steps.length < wanted; tries++) {
    const longer = complicate(desk, draft);
    if (longer && longer.steps.length <= EVENTS.most && placesIn(longer) <= PLACES.most) draft = longer;
  }
  return draft.steps.length >= least && placesIn(draft) >= PLACES.least ? draft : undefined;
}
