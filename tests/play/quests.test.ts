import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { compassPoint } from '../../src/core/maths.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { loadQuests } from '../../src/pack/quests.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { apart, putAt } from '../../src/play/actors.ts';
import { Body } from '../../src/play/bots/body.ts';
import { findActor, heroOf, isDead } from '../../src/play/game.ts';
import { carried } from '../../src/play/journal.ts';
import { objectives } from '../../src/play/objectives.ts';
import { isClaimed, spoilsQuest } from '../../src/play/quests/claims.ts';
import { targetOf } from '../../src/play/quests/course.ts';
import { giversAbout, questNotes, questObjectives } from '../../src/play/quests/listing.ts';
import { personOf } from '../../src/play/quests/parts.ts';
import { partiesTo } from '../../src/play/quests/quest.ts';
import { questActions } from '../../src/play/quests/talking.ts';
import { readSave, writeSave } from '../../src/play/save.ts';
import { speakOfHero } from '../../src/play/social/reputation.ts';
import { societyOf } from '../../src/play/social/society.ts';
import { step } from '../../src/play/step.ts';
import { traitsOf } from '../../src/play/talk/traits.ts';
import { record } from '../../src/society/record.ts';
import { knownTie } from '../../src/society/ties.ts';
import { copyOf, hold, newGame, playUntil } from './games.ts';
import { quester } from './questing.ts';

const pack = shippedPack();
const opening = newGame('talk(Ada, Bram, village)\ntalk(Ada, Cass, town)');
const questIn = (game) => game.state.quests[0];
const trustIn = (game, id) => knownTie(personOf(game, id), 'ada')?.trust ?? 0;

/** A game in which only one kind is ever offered. */
function offering(name, kind = pack.quests.kinds[name]) {
  const game = { ...copyOf(opening), pack: { ...pack, quests: { ...pack.quests, kinds: { [name]: kind } } } };
  personOf(game, 'ada').desire = kind.desires[0];
  hold(game, {}, 2);
  return game;
}

const playTo = (game, isThere, outcome = undefined) =>
  playUntil(game, () => isThere(questIn(game), game.state.speech[0]), quester(1, outcome));
const isTaken = ({ phase }, speech) => phase === 'working' && !speech;
const isAtChoice = (_, speech) => speech?.choices?.[0].effect?.does === 'decide';
const isTold = ({ phase, isTalkedOf }, speech) => phase === 'over' && !isTalkedOf && !speech;

function taken(name) {
  const game = offering(name);
  playTo(game, isTaken);
  return game;
}

function cutDown(game, id) {
  const body = new Body();
  const killer = () => body.reflex(game) ?? body.fight(game, [findActor(game, id)]);
  playUntil(game, () => isDead(game, id), killer);
  hold(game, {}, 2);
}

describe.each([
  ['hunt', 'spare', 'forgive', 'kill', 'kill'],
  ['defend', 'pardon', 'forgive', 'thrash', 'subdue'],
  ['fetch', 'return', 'give', 'keep', 'betray'],
  ['escort', 'shield', 'escort', 'sell', 'betray'],
  ['spy', 'tell', 'gossip', 'lie', 'gossip'],
  ['sabotage', 'warn', 'gain-trust', 'smash', 'smash'],
  ['reconcile', 'mend', 'persuade', 'sour', 'betray'],
  ['hoard', 'share', 'give', 'grab', 'betray'],
  ['mastery', 'enlist', 'ally', 'humble', 'subdue'],
  ['company', 'befriend', 'ally', 'charge', 'trade'],
  ['lore', 'burn', 'smash', 'publish', 'give'],
  ['redress', 'amends', 'persuade', 'punish', 'subdue'],
  ['trophy', 'credit', 'ally', 'boast', 'betray'],
  ['quiet', 'sink', 'smash', 'award', 'give'],
])('the quest "%s"', (kind, kindly, kindVerb, harshly, harshVerb) => {
  it(`is played to its end both ways, and a neighbour thinks better of "${kindly}" than of "${harshly}"`, () => {
    const atChoice = offering(kind);
    const before = playTo(atChoice, isAtChoice).heard;
    const [gentle, harsh] = [
      [kindly, kindVerb],
      [harshly, harshVerb],
    ].map(([outcome, verb]) => {
      const game = copyOf(atChoice);
      const heard = [...before, ...playTo(game, isTold, outcome).heard];
      const quest = questIn(game);
      const { coins, heard: verdict } = pack.quests.kinds[kind].dilemma.outcomes[outcome];
      const deeds = quest.entries.map((id) => game.state.chronicle[id - 1]);
      const deed = deeds.find((entry) => entry.verb === verb && entry.args[0] === 'ada');
      expect(quest.outcome).toBe(outcome);
      expect(deed.causes).toContain(deeds[0].id);
      expect(game.state.coins).toBeGreaterThanOrEqual(atChoice.state.coins + coins);
      expect(heard.findLast(({ speaker }) => speaker === quest.third).mood).toBe(verdict.mood);
      expect(game.state.plot.steps).toEqual(opening.state.plot.steps);
      const choices = heard.flatMap((speech) => speech.choices ?? []);
      const words = [...heard, ...choices, ...questNotes(game)].map(({ text }) => text);
      expect(words.join('\n')).not.toMatch(/[{}#_]|undefined/);
      return game;
    });
    const { third } = questIn(atChoice);
    expect(trustIn(gentle, third)).toBeGreaterThan(trustIn(harsh, third));
    expect(gentle.state.player.styles).not.toEqual(harsh.state.player.styles);
  });
});

it('has nobody meet the hero for the first time after asking a favour', () => {
  const game = offering('fetch');
  const { giver } = questIn(game);
  expect(traitsOf(game, giver)).toContain('first');
  playTo(game, isTaken);
  expect(traitsOf(game, giver)).toContain('again');
});

it('leaves someone who was sold out angry, and their buyer with no reproach to make', () => {
  const game = offering('escort');
  playTo(game, isTold, 'sell');
  const { giver, other, third, entries } = questIn(game);
  const sale = entries.find((id) => game.state.chronicle[id - 1].verb === 'betray');
  personOf(game, other).beliefs[sale] = { ...personOf(game, third).beliefs[sale] };
  expect([...traitsOf(game, giver)]).toEqual(expect.arrayContaining(['betrayed', 'angry']));
  expect([other, third].map((id) => speakOfHero(game, findActor(game, id)))).toEqual([false, true]);
});

describe('offers', () => {
  it('are several at once, share nobody, and include one for the hero’s own desire', () => {
    const game = copyOf(opening);
    hold(game, {}, 2);
    const { quests } = game.state;
    const parties = quests.flatMap(partiesTo);
    expect(new Set(quests.map(({ kind }) => kind)).size).toBe(3);
    expect(new Set(parties).size).toBe(parties.length);
    expect(giversAbout(game).map(({ id }) => id)).toEqual(quests.map(({ giver }) => giver));
    const calling = quests.find(({ kind }) => pack.quests.callings.includes(kind));
    expect(pack.quests.kinds[calling.kind].desires).toContain(personOf(game, 'ada').desire);
  });

  it('follow the player’s styles', () => {
    const fightsOfferedTo = (style) =>
      ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'].flatMap((seed) => {
        const game = { ...copyOf(opening), world: { ...opening.world, seed } };
        const { styles } = game.state.player;
        for (const each of Object.keys(styles)) styles[each] = Number(each === style);
        hold(game, {}, 2);
        return game.state.quests.filter(({ kind }) => kind === 'hunt' || kind === 'defend');
      }).length;
    expect(fightsOfferedTo('fighter')).toBeGreaterThan(fightsOfferedTo('storyteller') + 4);
  });

  it('stop once the chapter has had its share', () => {
    const game = offering('fetch');
    const done = { ...questIn(game), id: 0, phase: 'over' };
    game.state.quests = Array.from({ length: game.pack.quests.perChapter }, () => ({ ...done }));
    hold(game, {}, 300);
    expect(giversAbout(game)).toEqual([]);
  });

  it('come from allies too', () => {
    const game = offering('fetch');
    game.state.facts['allied bram ada'] = true;
    const locals = game.state.actors.filter(({ role }) => role === 'local');
    game.pack = { ...game.pack, quests: { ...game.pack.quests, perChapter: locals.length + 1 } };
    game.state.quests = locals.map(({ id }) => ({ ...questIn(game), id: 0, giver: id, phase: 'over' }));
    hold(game, {}, 300);
    expect(giversAbout(game).map(({ id }) => id)).toEqual(['bram']);
  });

  it('name a real grievance, and are not accepted by interact alone', () => {
    const game = offering('hunt');
    const { giver, other, cause } = questIn(game);
    const { heard } = playTo(game, (_, speech) => speech?.choices);
    expect(game.state.chronicle[cause - 1].args).toEqual(expect.arrayContaining([giver, other]));
    expect(heard.at(-1).text).toContain(findActor(game, other).name);
    hold(game, {}, 1);
    expect(questIn(game).phase).toBe('offered');
  });
});

describe('a quest under way', () => {
  it('is listed apart from the story’s objectives, and keeps the society off its people', () => {
    const game = taken('hunt');
    const { other, third } = questIn(game);
    expect(objectives(game).map((objective) => objective.step)).toEqual([1]);
    expect(questObjectives(game)).toMatchObject([{ step: -1, text: expect.stringContaining('trail') }]);
    expect(spoilsQuest(game, { verb: 'kill', args: [third, other, 'village'] })).toBe(true);
    expect(spoilsQuest(game, { verb: 'gossip', args: [third, other, 'village'] })).toBe(false);
  });

  it('resumes exactly from a save made in the middle of a wave', () => {
    const game = offering('defend');
    playTo(game, ({ progress }) => progress === 2);
    const resumed = { ...readSave(writeSave(game)), pack: game.pack };
    for (const each of [game, resumed]) playTo(each, ({ phase }) => phase === 'choosing');
    expect(writeSave(resumed)).toBe(writeSave(game));
  });

  it('puts the keepsake in the hero’s hands until it is given back', () => {
    const game = offering('fetch');
    playTo(game, isAtChoice);
    expect(carried(game)).toEqual([questIn(game).item]);
    step(game, { reply: 0 });
    expect(carried(game)).toEqual([]);
    expect(personOf(game, questIn(game).third).beliefs[questIn(game).entries.at(-1)].doer).toBe('ada');
  });

  it('points from a wrong hole toward the right one, and wakes what lives there', () => {
    const game = taken('fetch');
    const { mounds } = questIn(game);
    const wrong = mounds.at(-1);
    putAt(heroOf(game), wrong);
    step(game, { interact: true });
    expect(game.state.speech.at(-1).text).toContain(` ${compassPoint(wrong, mounds[0])}.`);
    expect(questIn(game)).toMatchObject({ phase: 'working', mounds: mounds.slice(0, -1) });
    expect(questIn(game).foes).toHaveLength(2);
  });

  it('words each wrong hole differently', () => {
    const game = taken('fetch');
    const openings = questIn(game)
      .mounds.slice(1)
      .map((wrong) => {
        game.state.speech = [];
        putAt(heroOf(game), wrong);
        questActions(game).at(0).begin([]);
        return game.state.speech.at(-1).text.split('.')[0];
      });
    expect(new Set(openings).size).toBe(openings.length);
    expect(openings.length).toBeGreaterThan(1);
  });

  it('turns the giver on an innocent neighbour when the spy lies', () => {
    const game = offering('spy');
    playTo(game, ({ phase }) => phase === 'over', 'lie');
    const { giver, third, entries } = questIn(game);
    expect(game.state.chronicle[entries.at(-1) - 1]).toMatchObject({ lie: true, blames: third });
    expect(knownTie(personOf(game, giver), third).grievances).toContainEqual(
      expect.objectContaining({ event: entries[1] }),
    );
  });

  it('points back at someone who was left behind until the hero is well within their reach', () => {
    const game = taken('escort');
    const quest = questIn(game);
    const giver = findActor(game, quest.giver);
    const pointsBackFrom = (gap) => {
      game.state.speech = [];
      putAt(heroOf(game), { area: giver.area, x: giver.x + gap, y: giver.y });
      step(game, {});
      return targetOf(game, quest) === giver;
    };
    expect([9, 11, 9, 4, 9].map(pointsBackFrom)).toEqual([false, true, true, false, false]);
  });

  it('starts a watch again when the spy comes too near', () => {
    const game = offering('spy');
    playTo(game, ({ progress }) => progress > 30);
    const other = findActor(game, questIn(game).other);
    const body = new Body();
    const blunderer = () => body.reflex(game) ?? body.walkTo(game, other);
    playUntil(game, () => apart(heroOf(game), other) < 3, blunderer);
    expect(questIn(game)).toMatchObject({ phase: 'working', progress: 0 });
  });

  it('ends with the giver telling what happened meanwhile', () => {
    const game = offering('fetch');
    playTo(game, isAtChoice);
    const [bride, groom] = game.state.actors.filter(
      ({ role, id }) => role === 'local' && !isClaimed(game, id),
    );
    const wedding = { verb: 'marry', args: [bride.id, groom.id, 'town'] };
    const { id } = record(societyOf(game), pack.society, wedding, { witnesses: [questIn(game).giver] });
    step(game, { reply: 0 });
    expect(game.state.speech.at(-1).text).toContain(`married ${groom.name}`);
    expect(personOf(game, 'ada').beliefs[id].source).toBe('told');
  });

  it('can be given up by telling the giver', () => {
    const game = taken('fetch');
    playUntil(
      game,
      () => game.state.speech[0]?.choices?.[1].effect,
      () => ({ interact: true }),
    );
    step(game, { reply: 1 });
    expect(questIn(game).epitaph).toContain('gave up');
  });

  it('pays less after the wrong argument', () => {
    const game = offering('reconcile');
    playTo(game, (_, speech) => speech?.choices?.[0].effect?.does === 'plead');
    const { desire } = personOf(game, questIn(game).other);
    step(game, { reply: game.state.speech[0].choices.findIndex(({ effect }) => effect.desire !== desire) });
    const { events } = playTo(game, ({ phase }) => phase === 'over', 'mend');
    expect(events.findLast(({ type }) => type === 'coins').amount).toBe(12);
  });
});

describe('a quest that the world overtakes', () => {
  it('closes when its giver dies, and lets the other go', () => {
    const game = taken('spy');
    const { giver, other } = questIn(game);
    hold(game, {}, 31);
    cutDown(game, giver);
    expect(questNotes(game)[0].text).toContain(`${findActor(game, giver).name} is dead`);
    expect(questObjectives(game)).toEqual([]);
    hold(game, {}, 60);
    expect(findActor(game, other).home).not.toEqual(questIn(game).site);
  });

  it('closes when its place is destroyed, and takes its raiders away', () => {
    const game = offering('defend');
    playTo(game, ({ foes }) => foes.length > 0);
    Object.assign(game.state.facts, { 'destroyed village': true, 'destroyed town': true });
    hold(game, {}, 1);
    expect(questIn(game).epitaph).toContain('lies in ruins');
    expect(game.state.actors.filter(({ id }) => id.startsWith('foe#'))).toEqual([]);
  });

  it('closes when the tale ends', () => {
    const game = taken('fetch');
    playUntil(game);
    expect(game.state.quests).toMatchObject([
      { phase: 'over', epitaph: expect.stringContaining('tale ended') },
    ]);
  });

  it('counts a quarry who is cut down unasked as the choice', () => {
    const game = taken('hunt');
    cutDown(game, questIn(game).other);
    expect(questIn(game)).toMatchObject({ phase: 'returning', outcome: 'kill' });
  });
});

describe('the quests file', () => {
  const { text } = shippedFiles['society/quests.yaml'];
  const load = (written) =>
    loadQuests({ ...shippedFiles, 'society/quests.yaml': { name: 'quests.yaml', text: written } }, pack);

  it.each([
    ['verb: kill', 'verb: kil', 'no verb "kil"'],
    ['[[wolf, wolf]]', '[[wolf, wulf]]', 'no creature "wulf"'],
    ['icon: egg', 'icon: eg', 'no icon "eg"'],
    ['desires: [justice, power]', 'desires: [justice, powder]', 'no desire "powder"'],
    ['verb: subdue, to: other', 'verb: subdue', 'Say whom'],
    ['verb: give, to: giver', 'verb: steal, to: giver', 'The hero cannot "steal" at this point'],
    ['Search for {item}', 'Search for {other}', 'no other person'],
  ])('refuses "%s" changed to "%s", at its line', (right, wrong, message) => {
    const line = text.slice(0, text.indexOf(right)).split('\n').length;
    expect(() => load(text.replace(right, wrong))).toThrow(new RegExp(`quests.yaml:${line}:.*${message}`));
  });

  it('takes the manual’s example, which can be played', () => {
    const [, example] = readFileSync('docs/reference/people.md', 'utf8').match(/```yaml\nkinds:\n([^`]*)```/);
    const game = offering('gather', load(`${text}${example}`).kinds.gather);
    playTo(game, ({ phase }) => phase === 'over', 'give');
    expect(questIn(game).epitaph).toMatch(/^Ada brought \w+ the moon daisy\.$/);
  });
});
