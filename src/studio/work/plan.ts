import { Director } from '../../director/director.ts';
import { Moment } from '../../director/rulebook.ts';
import type { Pack } from '../../pack/pack.ts';
import type { Literal } from '../../story/facts.ts';
import { capitalised } from '../../story/names.ts';
import { Wordsmith } from '../../story/plan/wordsmith.ts';
import type { Intention, Story } from '../../story/story.ts';
import { type Commission, undertake } from './commission.ts';
import { narratorOf } from './narrator.ts';

export interface PlanEvent {
  id: number;
  line: number;
  actor: string;
  text: string;
  /** The events that come directly before it. */
  after: number[];
  /** What it needs, and the event that provides it. 0 is the start. */
  needs: { from: number; text: string }[];
}

interface PlanIntention {
  text: string;
  /** The event that fulfils it, if one does. */
  metBy?: number;
  /** That event, and the character's own that lead to it. */
  events: number[];
}

export interface PlanChart {
  hero: string;
  events: PlanEvent[];
  intentions: PlanIntention[];
}

/** The facts after each event, from the start. */
function momentsOf(pack: Pack, story: Story): Moment[] {
  const director = new Director(pack, story);
  const rulebook = director.rulebookFor(director.opening());
  const moments = [new Moment(story.plan.start)];
  for (const step of story.plan.steps) {
    const moment = new Moment(moments[moments.length - 1].facts);
    moment.apply(rulebook.changesOf(step, moment));
    moments.push(moment);
  }
  return moments;
}

function pursuitOf(
  { character, wants }: Intention,
  { plan }: Story,
  moments: Moment[],
): Omit<PlanIntention, 'text'> {
  const isMet = (moment?: Moment): boolean => moment !== undefined && wants.every(moment.meets);
  const metBy = moments.findIndex((moment, id) => id > 0 && isMet(moment) && !isMet(moments[id - 1]));
  if (metBy < 0) return { events: [] };
  const leading = new Set([metBy]);
  for (const id of leading)
    for (const { from, to } of plan.links) if (to === id && from > 0) leading.add(from);
  return {
    metBy,
    events: [...leading].filter((id) => id === metBy || plan.steps[id - 1].args[0] === character),
  };
}

export function chartPlan(commission: Commission): PlanChart {
  const { pack, story } = undertake(commission);
  const { steps, links, intentions } = story.plan;
  const tell = narratorOf(pack, story);
  const wordsmith = new Wordsmith(pack.lore, story);
  const say = (literal: Literal): string => wordsmith.say(literal);
  const moments = momentsOf(pack, story);
  const phraseOf = (id: string): string => story.cast.find((each) => each.id === id)?.phrase ?? id;
  return {
    hero: story.hero,
    events: steps.map((step) => ({
      id: step.id,
      line: step.line,
      actor: step.args[0],
      after: step.after,
      text: tell(step),
      needs: links
        .filter(({ to }) => to === step.id)
        .map(({ from, literal }) => ({ from, text: say(literal) })),
    })),
    intentions: intentions.map((intention) => ({
      text: `${capitalised(phraseOf(intention.character))} intends that ${intention.wants.map(say).join(' and ')}.`,
      ...pursuitOf(intention, story, moments),
    })),
  };
}
