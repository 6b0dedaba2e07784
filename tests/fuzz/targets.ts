// Each kind of input: how to make one, how the product reads it, and how it then uses it.
import fc from 'fast-check';
import { InputError } from '../../src/core/diagnostics.ts';
import { uncheckedData } from '../../src/core/yaml.ts';
import { storyFromTask } from '../../src/director/task/story.ts';
import { journal, objectives, readSave, readStory, step, writeSave } from '../../src/index.ts';
import { EDITABLE_PATHS, EXTENSIBLE_PATHS, editsOf, readDesign } from '../../src/pack/design.ts';
import { codeIn, codeOf, sourceInCode } from '../../src/pack/design-link.ts';
import { additionTo } from '../../src/pack/files.ts';
import { invitationIn } from '../../src/pack/invitation.ts';
import { loadPack, shippedPack } from '../../src/pack/pack.ts';
import { readPlayerModel } from '../../src/pack/player.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { groundOutcome, groundTask } from '../../src/planner/task.ts';
import { Unsolved } from '../../src/planner/unsolved.ts';
import { runner } from '../../src/play/bots/runner.ts';
import { readReport, replay } from '../../src/play/replay.ts';
import { readSave as reopenSave } from '../../src/play/save.ts';
import { startGame } from '../../src/play/start.ts';
import { readTask } from '../../src/story/pddl/problem.ts';
import { gameFor } from '../../src/studio/work/commission.ts';
import { growWorld } from '../../src/world/grow.ts';
import { NO_LOCKS } from '../../src/world/locks.ts';
import { makeArt } from './art.ts';
import { stories, tasks, yamlDocuments } from './grammars.ts';
import { asYaml, mutatedData, mutatedFacts, mutatedText } from './mutations.ts';
import { DESIGN, DESIGN_TEXT, INVITATIONS, MOVES, reportOf, SAVES, sealed, TASKS } from './samples.ts';

const FIRST_TICKS = 300;
const SEARCH_NODES = 300;

const of = fc.constantFrom;
const file = (text, name = 'input') => ({ name, text });
const asJson = (data) => JSON.stringify(data);

function play(game) {
  const bot = runner();
  for (let tick = 0; tick < FIRST_TICKS; tick++) step(game, bot(game));
  objectives(game);
  journal(game);
  writeSave(game);
}

function playStory(story) {
  const [pack, { player }] = [shippedPack(), DESIGN];
  play(startGame({ pack, story, player, world: growWorld(story, pack, { seed: '1', player }) }));
}

const playDesign = (design) => play(gameFor({ ...DESIGN, story: '', locks: NO_LOCKS, ...design }));

function mutatedYaml(text) {
  const data = mutatedData(of(uncheckedData(file(text))));
  return fc.oneof(mutatedText(of(text)), data.map(asYaml), data.map(asJson));
}

const mutatedPddl = (text) => fc.oneof(mutatedText(of(text)), mutatedFacts(text));

function packFiles(paths) {
  const made = new Map();
  return fc.noBias(of(...paths)).chain((path) => {
    const { text } = shippedFiles[path];
    if (!made.has(path)) made.set(path, path.endsWith('.yaml') ? mutatedYaml(text) : mutatedPddl(text));
    return made.get(path).map((mutated) => ({ [path]: mutated }));
  });
}

/** One section of a file, to be laid over the whole of it. */
const additions = () =>
  fc.noBias(of(...EXTENSIBLE_PATHS.filter((path) => path.endsWith('.yaml')))).chain((path) => {
    const sections = Object.entries(uncheckedData(shippedFiles[path])).map(([key, value]) => ({
      [key]: value,
    }));
    return mutatedData(of(...sections)).map((data) => ({ [additionTo(path)]: asYaml(data) }));
  });

const packFileTarget = (inputs) => ({
  inputs,
  read(files) {
    loadPack(editsOf({ files }));
    return { files };
  },
  use: playDesign,
});

const isArt = (path) => path.startsWith('art/');

const shippedStories = Object.keys(shippedFiles).filter((path) => path.endsWith('.story'));

const mutatedTask = ({ domain, problem }) =>
  fc.oneof(
    fc.record({ domain: mutatedPddl(domain), problem: of(problem) }),
    fc.record({ domain: of(domain), problem: mutatedText(of(problem)) }),
  );

/** Damage to the code itself, and to what was packed in it. */
function links(route, samples) {
  const linkTo = (text) => `https://example.org/#/${route}/${codeOf(text)}`;
  return fc.oneof(
    mutatedText(of(...samples.map(asJson).map(linkTo))),
    mutatedText(of(...samples.map(asJson))).map(linkTo),
    mutatedData(of(...samples))
      .map(asJson)
      .map(linkTo),
  );
}

export const TARGETS = {
  story: {
    inputs: () =>
      fc.oneof(mutatedText(of(...shippedStories.map((path) => shippedFiles[path].text))), stories()),
    read: (text) => readStory(text),
    use: playStory,
  },
  task: {
    inputs: () => fc.oneof(...TASKS.map(mutatedTask), tasks()),
    read({ domain, problem }) {
      const sources = [file(domain, 'domain'), file(problem, 'problem')];
      const read = readTask(...sources);
      groundOutcome(groundTask(read.domain, read.problem), read.problem);
      return sources;
    },
    use: (sources) => playStory(storyFromTask(...sources, { budget: SEARCH_NODES }, shippedPack().lore)),
  },
  'player file': {
    inputs: () =>
      fc.oneof(mutatedYaml(asYaml(DESIGN.player)), yamlDocuments(['preferences', 'styles', 'travel'])),
    read: (text) => ({ player: readPlayerModel(file(text)) }),
    use: playDesign,
  },
  'design pack': {
    inputs: () =>
      fc.oneof(mutatedYaml(DESIGN_TEXT), yamlDocuments(['title', 'story', 'locks', 'regions', 'files'])),
    read: (text) => readDesign(file(text)),
    use: playDesign,
  },
  verbs: packFileTarget(() => packFiles(['rules/verbs.pddl'])),
  'designer file': packFileTarget(() => packFiles(['world/designer.yaml'])),
  'pack file': packFileTarget(() => packFiles(EDITABLE_PATHS.filter((path) => !isArt(path)))),
  'art file': {
    inputs: () => packFiles(EDITABLE_PATHS.filter(isArt)),
    read: (files) => loadPack(editsOf({ files })),
    use: makeArt,
  },
  addition: packFileTarget(additions),
  'design link': {
    inputs: () => fc.oneof(...['play', 'studio'].map((route) => links(route, [{ format: 1, ...DESIGN }]))),
    read: (link) => codeIn(link) && readDesign(sourceInCode(codeIn(link))),
    use: playDesign,
  },
  'tale link': {
    inputs: () => links('tale', INVITATIONS),
    read: invitationIn,
    use: (invitation) =>
      playDesign({
        ...invitation,
        story: invitation?.tale.text ?? '',
        locks: invitation?.tale.locks ?? NO_LOCKS,
      }),
  },
  'damaged save': { inputs: () => mutatedText(of(...SAVES)), read: readSave, use: play },
  'edited save': {
    inputs: () => mutatedData(of(...SAVES.map((text) => JSON.parse(text).game))).map(sealed),
    read: readSave,
    use: play,
  },
  'bug report': {
    inputs: () =>
      fc.oneof(
        mutatedText(of(asJson(reportOf('', MOVES)))),
        fc.tuple(of(...SAVES), mutatedData(of(MOVES))).map(([save, moves]) => asJson(reportOf(save, moves))),
      ),
    read: (text) => readReport(file(text)),
    use({ save, moves }) {
      const { fault } = save === '' ? {} : replay(reopenSave(save), moves);
      if (fault) throw fault;
    },
  },
};

const LONGEST_MESSAGE = 3000;

const isLocated = ({ file, line, column }) => file?.length > 0 && line >= 1 && column >= 1;

/** Gives the message of a proper refusal, and throws anything else. */
function messageOf(error) {
  if (error instanceof Unsolved) return error.message;
  if (!(error instanceof InputError)) throw error;
  const { diagnostics } = error;
  const isClear = ({ message }) => message.length > 0 && message.length <= LONGEST_MESSAGE;
  if (diagnostics.length > 0 && diagnostics.every(isLocated) && diagnostics.every(isClear))
    return error.message;
  throw new Error(`A message has no place, or is too long to read: ${error.message.slice(0, 200)}`);
}

/** Says how far an input got: `refused`, `read` or `used`. A crash is thrown. */
export function attempt(kind, input, isUsed) {
  const { read, use } = TARGETS[kind];
  try {
    const result = read(input);
    if (!isUsed) return 'read';
    use(result);
    return 'used';
  } catch (error) {
    messageOf(error);
    return 'refused';
  }
}

/** What the reader says of an input that it should refuse. */
export function refusalOf(kind, input) {
  try {
    TARGETS[kind].read(input);
  } catch (error) {
    return messageOf(error);
  }
  return 'It was accepted.';
}

const arbitraries = new Map();

/** The same input every time, so that a fault can be named by two words. */
export function inputNumbered(kind, number) {
  if (!arbitraries.has(kind)) arbitraries.set(kind, TARGETS[kind].inputs());
  return fc.sample(arbitraries.get(kind), { seed: number, numRuns: 1, unbiased: true })[0];
}
