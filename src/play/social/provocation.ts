import { isCalled } from '../../director/tale/veterans.ts';
import { meaningOf } from '../../society/content.ts';
import { record } from '../../society/record.ts';
import type { Person } from '../../society/society.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import { findActor, type Game, randomFor } from '../game.ts';
import { placeIdOf } from '../places.ts';
import { realmIn } from './society.ts';
import { lairOf } from './villainy.ts';

const MOST_WITNESSES = 4;

/** Whom the villain first harms, if they could have given cause, or else another grown person of the tale. */
function culpritFor(game: Game, villain: Person): Person | undefined {
  const { story, state, pack } = game;
  const realm = realmIn(game);
  const youths = pack.tales.entries.get('youth') ?? [];
  const victims = story.plan.steps
    .filter(({ verb, args }) => args[0] === villain.id && meaningOf(pack.society, verb).harm > 0)
    .map(({ args }) => args[1]);
  const grown = story.cast
    .filter(
      ({ id, look }) => look.body === 'human' && ![story.hero, villain.id, ...state.plot.foes].includes(id),
    )
    .filter(({ id, name }) => realm.lives(id) && !youths.some((youth) => isCalled(youth, name)))
    .map(({ id }) => id);
  const culprit = victims.find((id) => grown.includes(id)) ?? grown.at(0);
  return culprit
    ? realm.person(culprit)
    : realm.society.people.find(({ control, dead }) => control === 'free' && !dead);
}

/** A villain with no grave grudge from the tale's past comes by one in the game's: a small offence, cruelly repaid. */
export function provoke(game: Game, villain: Person): void {
  const { society, content } = realmIn(game);
  const culprit = culpritFor(game, villain);
  if (!culprit) return;
  const isBeast = findActor(game, villain.id)?.look.body !== 'human';
  const { offence, verb, wrong } = randomFor(game, 'provocation', villain.id).pick(
    content.phrases.provocations[isBeast ? 'beast' : 'person'],
  );
  // The hero is sure to pass through the first place.
  const start = placeIdOf(game.world, game.state.region);
  const witnesses = society.people
    .filter(({ control, dead, id }) => control === 'free' && !dead && id !== culprit.id)
    .sort((one, other) => Number(other.home === start) - Number(one.home === start))
    .slice(0, MOST_WITNESSES)
    .map(({ id }) => id);
  // It is long over, so it changes no fact that the plot counts on.
  const recall = (verb: string, [who, other]: string[], phrase: string, causes: number[]): ChronicleEntry => {
    const place = lairOf(game, villain);
    const wording = { phrase, people: { who, other } };
    return verb === 'seize'
      ? record(
          society,
          content,
          { verb, args: [who, place] },
          { causes, witnesses, wording, loser: other },
          [],
        )
      : record(society, content, { verb, args: [who, other, place] }, { causes, witnesses, wording }, []);
  };
  const first = recall('quarrel', [villain.id, culprit.id], offence, []);
  villain.motive = recall(verb, [culprit.id, villain.id], wrong, [first.id]).id;
  villain.hurtBy = null;
  // The offence was the villain's own, and is no reason for anything but the wrong.
  for (const tie of villain.ties) tie.grievances = tie.grievances.filter(({ event }) => event !== first.id);
}
