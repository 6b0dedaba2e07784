import { gist } from '../director/plot.ts';
import type { Repair } from '../director/repair.ts';
import { type Literal, predicateOf } from '../story/facts.ts';
import { Wordsmith } from '../story/plan/wordsmith.ts';
import { stagingOf } from '../story/staging.ts';
import type { Deed } from '../story/story.ts';
import { type Subjects, word } from '../story/wording.ts';
import { isFree } from './condition.ts';
import { directorOf, findActor, type Game, randomFor } from './game.ts';
import { heroSubjects, say, subjectsOf } from './lines.ts';
import { sayOneOf } from './talk/saying.ts';

type Notice = keyof Game['pack']['director']['notices'];

const MOST_FACTS_TOLD = 3;

/** What broke the story: a deed that was done, or one that the hero refused or was too late for. */
export interface Cause {
  deed: Deed;
  lapse?: 'refused' | 'missed';
}

export const hasWords = ({ pack }: Game, { fact }: Literal): boolean =>
  pack.lore.lexicon.wordings.has(predicateOf(fact));

/** `the queen has the crown and Red is free`. A fact that the lexicon lacks is told only for want of another. */
export function inWords(game: Game, literals: readonly Literal[]): string {
  const wordsmith = new Wordsmith(game.pack.lore, directorOf(game).namesIn(game.state.plot));
  const worded = literals.filter((literal) => hasWords(game, literal));
  const told = (worded.length > 0 ? worded : literals)
    .toSorted((one, other) => Number(other.holds) - Number(one.holds))
    .slice(0, MOST_FACTS_TOLD);
  return told.map((literal) => wordsmith.say(literal)).join(' and ');
}

/** A template's text as part of a longer sentence. */
function asClause(game: Game, template: string, deed: Deed): { phrase: string } {
  const lowered = template.replace(/^\{?./, (opening) => opening.toLowerCase()).replace(/\.$/, '');
  return { phrase: word(lowered, subjectsOf(game, deed)) };
}

export const asObjective = (game: Game, deed: Deed): { phrase: string } =>
  asClause(game, stagingOf(game.pack.staging, deed.verb).objective, deed);

/** The narrator's account of what a repair changes: the kind of notice, and what fills it. */
function accountOf(game: Game, repair: Repair, cause: Cause | undefined): [Notice, Subjects][] {
  const { staging } = game.pack;
  const { tier, plot, added, newcomer } = repair;
  const dropped = repair.dropped.filter((step) => {
    // Steps that an earlier repair added were never the tale's to lose, and nor were a newcomer's.
    const wasWritten = step.line > 0 && !step.args.some((id) => id === newcomer?.character.id);
    return wasWritten && !(cause?.lapse && gist(step) === gist(cause.deed));
  });
  const lost =
    dropped.find(({ goals }) => goals.some((goal) => repair.lostGoals.includes(goal))) ?? dropped.at(0);
  const errand = added.find(({ args }) => args[0] === game.story.hero);
  const account: [Notice, Subjects][] = [];
  if (tier === 4) account.push(['outcome', { fact: { phrase: inWords(game, plot.outcomes[0]) } }]);
  else if (lost) {
    const fact = asClause(game, stagingOf(staging, lost.verb).chronicle, lost);
    account.push([tier === 3 ? 'lost' : 'dropped', { fact }]);
  }
  if (errand) account.push([tier === 4 ? 'salvage' : 'errand', { deed: asObjective(game, errand) }]);
  return account.length > 0 || newcomer || cause?.lapse ? account : [['restored', {}]];
}

function witnessOf(game: Game): string | undefined {
  const entry = game.state.chronicle.at(-1);
  if (entry?.tick !== game.state.tick) return undefined;
  const canSpeak = (id: string): boolean => isFree(game, id) && !game.state.plot.foes.includes(id);
  return entry.witnesses.find((id) => canSpeak(id) && findActor(game, id)?.role !== 'hero');
}

/** Has the narrator and the characters say what has changed, and gives the narrator's words for the journal. */
export function announce(game: Game, repair: Repair | undefined, cause: Cause | undefined): string {
  const { notices } = game.pack.director;
  const random = randomFor(game, 'notice', game.state.turns.length);
  const subjects = cause ? subjectsOf(game, cause.deed) : heroSubjects(game);
  const told: string[] = [];
  const narrate = (lines: readonly string[], more: Subjects): void => {
    told.push(word(random.pick(lines), { ...subjects, ...more }));
    say(game, null, told[told.length - 1]);
  };

  const witness = cause && !cause.lapse ? witnessOf(game) : undefined;
  const outcry = cause?.deed.verb === 'kill' ? notices.mourner : notices.witness;
  if (witness) sayOneOf(game, witness, outcry, subjects, 'afraid');
  if (cause?.lapse) narrate(notices[cause.lapse], { deed: asObjective(game, cause.deed) });
  if (repair?.newcomer) {
    const { character: who, casting } = repair.newcomer;
    narrate(casting.entrance, { who });
    sayOneOf(game, who.id, casting.says, { ...subjects, who });
  }
  for (const [kind, more] of repair ? accountOf(game, repair, cause) : [['fallback', {}] as const])
    narrate(notices[kind], more);
  return told.join(' ');
}
