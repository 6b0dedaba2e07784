import { cluesOf, isAbout } from '../../src/mystery/case.ts';
import { bandOf, feelingIn, pairsAmong, relationsAmong } from '../../src/mystery/relations.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { caseSeries, rightAccusation } from '../../src/play/cases/series.ts';
import { realmIn } from '../../src/play/social/society.ts';

/** Every third verdict names the wrong person. */
export function fallibleVerdict(game, file) {
  const right = rightAccusation(game, file);
  const isMistaken = game.state.casework.dossier.closed.length % 3 === 2;
  return isMistaken ? { ...right, culprit: file.suspects.find((id) => id !== right.culprit) } : right;
}

/** Each case of a series, with how long it took to make and how the household felt once it was. */
export function seriesOf(seed, count, difficulty = 'tricky', verdictOn = fallibleVerdict) {
  const series = caseSeries(shippedPack(), seed, difficulty, verdictOn);
  return Array.from({ length: count }, () => {
    const start = performance.now();
    const { game, file, derivation } = series.next().value;
    const ms = performance.now() - start;
    const relations = relationsAmong(realmIn(game), [file.victim, ...file.suspects]);
    return { game, file, derivation, ms, relations };
  });
}

const most = (file, scoreOf) => file.suspects.toSorted((one, other) => scoreOf(one) - scoreOf(other)).at(-1);
const count = (file, test) => file.clues.filter(test).length;

/** Ways to pick a culprit without thinking. */
export const LAZY_GUESSES = {
  'most disliked': ({ file, relations }) =>
    most(
      file,
      (id) =>
        -Object.entries(relations).reduce(
          (total, [pair, [a, t, l]]) => total + (pair.endsWith(` ${id}`) ? a + t + l : 0),
          0,
        ),
    ),
  'dislikes the victim most': ({ file, relations }) =>
    most(file, (id) => -relations[`${id} ${file.victim}`].reduce((total, level) => total + level)),
  'most mentioned': ({ file }) => most(file, (id) => count(file, ({ mentions }) => mentions.includes(id))),
  'least mentioned': ({ file }) => most(file, (id) => -count(file, ({ mentions }) => mentions.includes(id))),
  'says most': ({ file }) => most(file, (id) => count(file, ({ source }) => source === id)),
  'lies most': ({ file }) =>
    most(file, (id) => count(file, (clue) => clue.source === id && file.truth.lies.includes(clue.id))),
  'refuses to say': ({ file }) =>
    most(file, (id) =>
      count(
        file,
        (clue) =>
          clue.source === id && clue.kind === 'account' && clue.stays.some(({ haunt }) => haunt === null),
      ),
    ),
  'first listed': ({ file }) => file.suspects[0],
};

/** Each way in which a case disagrees with an earlier one, or with the society that it was written into. */
export function contradictionsOf(episodes) {
  const faults = [];
  const [names, losses, secrets, grounds] = [new Set(), new Set(), new Set(), new Set()];
  let seen = [];
  for (const { game, file, derivation, relations } of episodes) {
    const { chronicle } = game.state;
    const fault = (what) => faults.push(`${file.name}: ${what}`);
    const once = (known, key, what) => (known.has(key) ? fault(what) : known.add(key));
    once(names, file.name, 'the name is taken');
    once(losses, `${file.victim} ${file.truth.thing}`, 'the thing was lost before');
    for (const { person, secret } of file.truth.secrets)
      once(secrets, `${person} ${secret}`, 'the secret is out already');
    const isExplained = (from, to) =>
      derivation.events.some((event) => [from, to].every((id) => chronicle[event - 1].args.includes(id)));

    for (const ground of cluesOf(file.clues, 'ground')) {
      const entry = chronicle[ground.event - 1];
      const isKin = realmIn(game)
        .person(entry.args[0])
        .ties.some(({ other, kin }) => other === entry.args[1] && kin);
      const crime = game.state.casework.dossier.closed.find(({ event }) => event === entry.id);
      if (entry.id > file.truth.event) fault('a grievance comes after the crime');
      if (entry.verb === 'court' && isKin) fault('kin are courting');
      if (crime && crime.outcome !== 'solved') fault('an unsolved crime is common gossip');
    }
    for (const event of new Set(cluesOf(file.clues, 'ground').map(({ event }) => event)))
      once(grounds, event, 'a grievance is raked up again');
    for (const feeling of cluesOf(file.clues, 'testimony', 'display')) {
      const { from, to, axis, band } = feeling;
      const earlier = seen.find((each) => isAbout(each, feeling));
      if (band !== bandOf(feelingIn(relations, from, to, axis))) fault('a clue belies the feeling');
      if (earlier && Math.sign(earlier.band) !== Math.sign(band) && !(feeling.aside && isExplained(from, to)))
        fault('a change of heart is not explained');
      seen = [feeling, ...seen];
    }
    for (const [from, to] of pairsAmong([file.victim, ...file.suspects])) {
      const bands = ({ [`${from} ${to}`]: feelings }) => feelings.map(bandOf).join();
      if (bands(derivation.before) !== bands(relations) && !isExplained(from, to))
        fault('a relation changed for no reason');
    }
  }
  return faults;
}
