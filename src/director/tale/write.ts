import { failAt } from '../../core/diagnostics.ts';
import { Random } from '../../core/random.ts';
import type { PlayerModel } from '../../player/model.ts';
import type { Society } from '../../society/society.ts';
import type { Company } from '../../story/chapter.ts';
import { readStory } from '../../story/read.ts';
import { placeOf, type Story } from '../../story/story.ts';
import { begin } from './begin.ts';
import type { Outline, TaleContent } from './book.ts';
import { complicate } from './complicate.ts';
import { type Draft, goalsOf } from './draft.ts';
import { shortestOrder } from './order.ts';
import { withCompany } from './reunion.ts';
import { type Desk, liking } from './taste.ts';
import { transcribe } from './transcript.ts';
import { Troupe } from './troupe.ts';

export interface TaleOptions {
  seed: string;
  player: PlayerModel;
  /** What earlier chapters have left. Without it, the tale is cast from a past of its own. */
  company?: Company;
  /** The society that they left. */
  society?: Society;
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
export function writeTale(content: TaleContent, { seed, player, company, society }: TaleOptions): string {
  const troupe = new Troupe(content, seed, company, society);
  const desk: Desk = { content, player, random: new Random(seed, 'tale'), recruiter: troupe };
  const untried = new Set(content.tales.outlines);
  let outline: Outline;
  // An outline that will not work out gives way to another, so that a new game always has a tale.
  do {
    outline = desk.random.weighted(
      [...untried],
      (each) => liking(desk, each.styles) * troupe.welcomeFor(each),
    );
    for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
      troupe.prepareFor(outline);
      const draft = draftOf(desk, outline, troupe);
      if (draft)
        return transcribe(desk, { ...draft, steps: shortestOrder(draft.steps, desk.random) }, troupe);
    }
    untried.delete(outline);
  } while (untried.size > 0);
  const size = `${EVENTS.least} to ${EVENTS.most} events in ${PLACES.least} to ${PLACES.most} places`;
  const advice =
    'Check that its scenes can reach its goals in the order written, that everyone who acts wants something, ' +
    'and that enough is hindered.';
  return failAt(outline.at, `No tale of ${size} came of this outline. ${advice}`);
}

/** A new tale, ready to play. */
export function taleFor(content: TaleContent, options: TaleOptions): Story {
  const story = readStory({ name: 'tale', text: writeTale(content, options) }, content.lore);
  return options.company ? withCompany(story, options.company) : story;
}

function draftOf(desk: Desk, outline: Outline, troupe: Troupe): Draft | undefined {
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
    if (
      longer &&
      !troupe.disturbsLand(longer) &&
      longer.steps.length <= EVENTS.most &&
      placesIn(longer) <= PLACES.most
    )
      draft = longer;
  }
  return draft.steps.length >= least && placesIn(draft) >= PLACES.least && troupe.addsLand(draft)
    ? draft
    : undefined;
}
