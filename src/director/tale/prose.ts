import { capitalised } from '../../story/names.ts';
import { placeOf, type SpokenLine, type Story } from '../../story/story.ts';
import { word } from '../../story/wording.ts';
import type { TaleContent } from './book.ts';

const FIRST_SENTENCE = /^(.+?)([.?!])(?: (.*))?$/;

/** `"Hold still," says Wren. "This will sting."` */
function attributed(text: string, speaker: string): string {
  const [, first = text, mark = '.', rest] = FIRST_SENTENCE.exec(text) ?? [];
  const opening = `“${first}${mark === '.' ? ',' : mark}” ${mark === '?' ? 'asks' : 'says'} ${speaker}.`;
  return rest ? `${opening} “${rest}”` : opening;
}

/** Runs together the lines that one speaker says in a row. */
function turnsIn(lines: readonly SpokenLine[]): SpokenLine[] {
  const turns: SpokenLine[] = [];
  for (const { speaker, text } of lines) {
    const last = turns.at(-1);
    if (last?.speaker === speaker) last.text += ` ${text}`;
    else turns.push({ speaker, text });
  }
  return turns;
}

/** A tale for reading: its title, its premise, and then its scenes in the order written. */
export function proseOf({ tales, staging }: TaleContent, story: Story): string {
  const people = new Map(story.cast.map((character) => [character.id, character]));
  const hero = people.get(story.hero);
  const visited = new Set<string>();
  let heroPlace: string | undefined;
  let shownPlace: string | undefined;

  const scenes = story.plan.steps.flatMap((step, index) => {
    const place = story.places.find(({ id }) => id === placeOf(step));
    const there = { phrase: `${staging.prepositions[place?.environment ?? ''] ?? 'at'} ${place?.phrase}` };
    const { arrivals, returns, cutaways } = tales.phrases;
    const next = story.plan.steps.slice(index).find(({ args }) => args.includes(story.hero));
    const isPresent = placeOf(step) === heroPlace || (next !== undefined && placeOf(next) === placeOf(step));
    const isJourney = isPresent ? placeOf(step) !== heroPlace : placeOf(step) !== shownPlace;
    const settings = isPresent ? (visited.has(placeOf(step)) ? returns : arrivals) : cutaways;
    const setting = isJourney ? [word(settings[index % settings.length], { hero, place, there })] : [];
    shownPlace = placeOf(step);
    if (isPresent) heroPlace = shownPlace;
    if (isPresent) visited.add(shownPlace);

    return [
      ...setting,
      ...turnsIn(step.lines).map(({ speaker, text }) => {
        const words = capitalised(word(text, { hero })).replace(/"([^"]*)"/g, '‘$1’');
        return speaker === null ? words : attributed(words, people.get(speaker)?.phrase ?? speaker);
      }),
    ].join('\n');
  });
  return `${[story.title, story.premise ?? [], scenes].flat().join('\n\n')}\n`;
}
