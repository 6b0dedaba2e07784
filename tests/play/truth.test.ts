import { describe, expect, it } from 'vitest';
import { dateOf } from '../../src/game/menus/dates.ts';
import { backstoryOf, passagesOf } from '../../src/game/storybook/passages.ts';
import { giveHint } from '../../src/play/guidance/hints.ts';
import { perform } from '../../src/play/perform.ts';
import { askWhy } from '../../src/play/social/asking.ts';
import { recollections } from '../../src/play/social/recollection.ts';
import { realmIn } from '../../src/play/social/society.ts';
import { billingOf } from '../../src/play/social/villainy.ts';
import { recalled, toldBy } from '../../src/play/social/voice.ts';
import { record } from '../../src/society/record.ts';
import { tieOf } from '../../src/society/ties.ts';
import { TICKS_PER_DAY } from '../../src/story/clock.ts';
import { word } from '../../src/story/wording.ts';
import { copyOf, newGame, playUntil } from './games.ts';

const fresh = newGame(`hero: Wren
villain: Corvin
ally(Wren, Corvin, village)
betray(Corvin, Wren, village)
  Corvin says: I am sorry, {hero}.
  Corvin says: And I have not forgotten that Maud wronged me.
talk(Wren, Maud, village)
subdue(Wren, Corvin, forest)`);
const { motive } = realmIn(fresh).person('corvin');
const betrayed = copyOf(fresh);
playUntil(betrayed, () => betrayed.state.done.includes(2));
const [oath, betrayal] = betrayed.state.annals;
const recall = (game, event) => recollections(game).find((each) => each.event === event);

describe('a reason', () => {
  it('is not what only made a deed possible, in the journal or aloud', () => {
    const game = copyOf(betrayed);
    expect(recall(game, betrayal)).toMatchObject({ causes: [motive], means: [oath] });
    game.state.speech = [];
    askWhy(game, 'corvin', betrayal);
    expect(game.state.speech).toHaveLength(1);
    expect(game.state.speech[0].text).not.toContain('stand by');
  });

  it('for going after someone is the wrong that they did to the hero', () => {
    const game = copyOf(betrayed);
    perform(game, { verb: 'kill', args: ['wren', 'corvin', 'forest'] }, { step: 4, bearing: 'planned' }, []);
    expect(recall(game, game.state.annals.at(-1)).causes).toEqual([betrayal]);
  });
});

describe('a villain', () => {
  it('who says why in a scene has told the player', () => {
    expect(recall(fresh, motive)).toBeUndefined();
    expect(recall(betrayed, motive)).toMatchObject({ teller: 'corvin', by: 'maud' });
  });

  it('has their tie told, when the wrong was done to someone dear', () => {
    const game = copyOf(fresh);
    const realm = realmIn(game);
    const corvin = realm.person('corvin');
    Object.assign(tieOf(realm, corvin, 'maud'), { love: 8, attraction: 5, kin: null });
    const courting = { verb: 'court', args: ['local#0', 'maud', 'village'] };
    corvin.motive = record(realm.society, realm.content, courting, {}, []).id;
    const account = { event: corvin.motive, doer: 'local#0' };
    expect(recalled(game, account).phrase).toContain("courted Corvin's beloved Maud");
    expect(toldBy(game, 'corvin', account).phrase).toContain('courted my beloved Maud');
  });

  it('is billed as one only once it shows', () => {
    const { wants, warped } = fresh.pack.society.desires.get(realmIn(fresh).person('corvin').desire);
    expect([fresh, betrayed].map((game) => billingOf(game, 'corvin'))).toEqual([wants, warped]);
  });

  it('has a backstory in the storybook once it is uncovered, and is quoted', () => {
    expect(backstoryOf(fresh)).toEqual([]);
    expect(backstoryOf(betrayed).join(' ')).toMatch(
      /^It began before the tale did, when Maud .* Corvin did not\.$/,
    );
    expect(passagesOf(betrayed).map(({ quote }) => quote)).toEqual([
      undefined,
      { speaker: 'Corvin', text: 'I am sorry, Wren.' },
    ]);
  });
});

describe('small words', () => {
  it('hint at the lesson in hand', () => {
    const game = copyOf(fresh);
    game.state.lesson = game.pack.guidance.lessons.findIndex(({ task }) => task === 'swap');
    giveHint(game, null);
    expect(game.state.speech.at(-1).text).toContain('bow');
  });

  it('spell out long spans of days', () => {
    expect(dateOf(-105 * TICKS_PER_DAY)).toBe('A hundred and five days before you came');
  });

  it('tell someone where a thing is, and about a thing', () => {
    const told = (phrase) => word('Tam told you about {secret}', { secret: { phrase } });
    expect(['where the key lies', 'the password'].map(told)).toEqual([
      'Tam told you where the key lies',
      'Tam told you about the password',
    ]);
  });
});
