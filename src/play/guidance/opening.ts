import { type Subjects, word } from '../../story/wording.ts';
import { directorOf, type Game, randomFor } from '../game.ts';
import { heroSubjects, say, subjectsOf } from '../lines.ts';
import { hasWords, inWords } from '../notices.ts';
import { wantOf } from '../quests/words.ts';

/** The narrator says who the hero is, and what is at stake. */
export function openTale(game: Game): void {
  const { story, state, pack } = game;
  const random = randomFor(game, 'opening', state.chapters.length);
  const narrate = (lines: readonly string[], subjects: Subjects): void =>
    say(game, null, word(random.pick(lines), { ...heroSubjects(game), ...subjects }));
  const { hero, stakes } = pack.guidance.opening;
  // A PDDL task's facts have no words, and its characters say what they want as it begins.
  const [outcome = []] = directorOf(game).adaptation ? [] : state.plot.outcomes;
  narrate(hero, { ...subjectsOf(game, story.plan.steps[0]), told: wantOf(game, story.hero) });
  if (story.premise) narrate([story.premise], {});
  else if (outcome.some((literal) => hasWords(game, literal)))
    narrate(stakes, { fact: { phrase: inWords(game, outcome) } });
}
