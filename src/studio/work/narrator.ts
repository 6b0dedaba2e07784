import type { Pack } from '../../pack/pack.ts';
import { subjectsAmong } from '../../play/lines.ts';
import { capitalised } from '../../story/names.ts';
import { stagingOf } from '../../story/staging.ts';
import type { Deed, Story } from '../../story/story.ts';
import { word } from '../../story/wording.ts';

/** Puts deeds into words. A repair's newcomer goes by their part: `extra#fairy` is the fairy. */
export function narratorOf({ staging }: Pack, story: Story): (deed: Deed) => string {
  return (deed) => {
    const newcomers = deed.args
      .filter((id) => id.includes('#'))
      .map((id) => {
        const role = story.cast.find((character) => id === `understudy#${character.id}`);
        const phrase = role
          ? `the understudy of ${role.phrase}`
          : `the ${id.split('#')[1].replaceAll('-', ' ')}`;
        return { ...story.cast[0], id, name: phrase, phrase, pronouns: 'they' as const };
      });
    const subjects = subjectsAmong({ ...story, cast: [...story.cast, ...newcomers] }, staging, deed);
    const hero = story.cast.find(({ id }) => id === story.hero);
    const anywhere = { place: { phrase: 'a place' }, there: { phrase: 'somewhere' } };
    const sentence = stagingOf(staging, deed.verb).chronicle;
    return capitalised(word(sentence, { ...subjects, hero, ...(!subjects.place && anywhere) }));
  };
}
