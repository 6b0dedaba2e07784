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

    const tell = ({ speaker, text }: SpokenLine, at: number): string => {
      const line = capitalised(word(text, { hero }));
      if (speaker === null) return line;
      return step.lines[at - 1]?.speaker === speaker
        ? `“${line}”`
        : attributed(line, people.get(speaker)?.phrase ?? '');
    };
    return [...setting, step.lines.map(tell).join(' ').replaceAll('” “', ' ')].join(' ');
  });
  return `${[story.title, story.premise ?? [], scenes].flat().join('\n\n')}\n`;
}
