import { suggest } from '../core/diagnostics.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import {
  ACT_OUT,
  type Beat,
  type Behaviour,
  behavioursSchema,
  type Condition,
  type Goals,
  PLAY_SCENE,
  REACTIONS,
  SENSES,
  type Sense,
} from '../story/behaviours.ts';
import type { Domain } from '../story/pddl/syntax.ts';
import { repliesSchema, type Topics } from '../story/replies.ts';
import { slotsIn } from '../story/wording.ts';
import type { Creatures } from './creatures.ts';
import type { PackFiles } from './files.ts';

type Path = PropertyKey[];
type Faults = Pick<YamlFile<unknown>, 'fail'>;

/** Everything that a beat can name. */
export interface Nameable {
  domain: Domain;
  creatures: Creatures;
  topics: Topics;
  goals: Goals;
}

const PEOPLE = ['who', 'other', 'hero'];
/** Each running subgoal holds the state of its beats, so a goal's size is limited with its subgoals unfolded. */
const MOST_BEATS_UNFOLDED = 1000;

const ARGUMENTS = {
  person: { fits: (word: string) => PEOPLE.includes(word), shown: 'who|other|hero' },
  spot: { fits: (word: string) => [...PEOPLE, 'mark'].includes(word), shown: 'who|other|hero|mark' },
  number: { fits: (word: string) => /^\d+(\.\d+)?$/.test(word), shown: 'NUMBER' },
};

function argumentKindsOf(name: string, domain: Domain): readonly (keyof typeof ARGUMENTS)[] | undefined {
  if (Object.hasOwn(SENSES, name)) return SENSES[name as Sense];
  const parameters = domain.predicates.get(name);
  return parameters?.every(({ type }) => type === 'person') ? parameters.map(() => 'person') : undefined;
}

function checkConditions(file: Faults, path: Path, conditions: Condition[], domain: Domain): void {
  for (const [index, { name, args }] of conditions.entries()) {
    const kinds = argumentKindsOf(name, domain);
    if (!kinds) {
      const known = [...Object.keys(SENSES), ...domain.predicates.keys()];
      const advice = suggest(
        name,
        known.filter((each) => argumentKindsOf(each, domain)),
      );
      file.fail([...path, index], `There is no such condition. ${advice}`);
    }
    if (args.length !== kinds.length || kinds.some((kind, at) => !ARGUMENTS[kind].fits(args[at]))) {
      const signature = [name, ...kinds.map((kind) => ARGUMENTS[kind].shown)].join(' ');
      file.fail([...path, index], `Write it as "${signature}".`);
    }
  }
}

export function checkBeats(file: Faults, path: Path, beats: Beat[], nameable: Nameable): void {
  for (const [index, beat] of beats.entries()) {
    const mustExist = (field: string, name: string, kind: string, known: string[]): void => {
      if (!known.includes(name))
        file.fail([...path, index, field], `There is no such ${kind}. ${suggest(name, known)}`);
    };
    if (beat.do === 'subgoal') mustExist('goal', beat.goal, 'goal', Object.keys(nameable.goals));
    if (beat.do === 'battle') mustExist('against', beat.against, 'creature', Object.keys(nameable.creatures));
    if (beat.do === 'ask') mustExist('topic', beat.topic, 'topic', Object.keys(nameable.topics));
    checkConditions(file, [...path, index, 'success'], beat.success ?? [], nameable.domain);
  }
}

function checkBehaviour(file: Faults, path: Path, behaviour: Behaviour, nameable: Nameable): void {
  const { order, needed, beats, precondition, context } = behaviour;
  if (needed !== undefined && order !== 'parallel')
    file.fail([...path, 'needed'], 'Only a parallel behaviour has this. Add "order: parallel".');
  if (needed !== undefined && needed > beats.length)
    file.fail([...path, 'needed'], `Give at most ${beats.length}, the number of beats.`);
  const performing = beats.findIndex((beat) => beat.do === 'perform');
  if (performing >= 0)
    file.fail([...path, 'beats', performing], 'Only a verb\'s own scene has "do: perform". Move it there.');
  checkConditions(file, [...path, 'precondition'], precondition, nameable.domain);
  checkConditions(file, [...path, 'context'], context, nameable.domain);
  checkBeats(file, [...path, 'beats'], beats, nameable);
}

/** Refuses a goal that is its own subgoal, or that unfolds past the limit. */
function checkNesting(file: Faults, goals: Goals): void {
  const sizes = new Map([[ACT_OUT, 0]]);
  const sizeOf = (goal: string, within: string[]): number => {
    const known = sizes.get(goal);
    if (known !== undefined) return known;
    let size = 0;
    for (const [way, { beats }] of goals[goal].entries()) {
      for (const [index, beat] of beats.entries()) {
        const path = ['goals', goal, way, 'beats', index];
        if (beat.do === 'subgoal' && within.includes(beat.goal))
          file.fail(path, `"${beat.goal}" would be its own subgoal. To repeat a beat, make it persistent.`);
        const unfolds = beat.do === 'subgoal' && within.length <= MOST_BEATS_UNFOLDED;
        size += 1 + (unfolds ? sizeOf(beat.goal, [...within, beat.goal]) : 0);
        if (size > MOST_BEATS_UNFOLDED)
          file.fail(path, `With its subgoals, this goal is over the limit of ${MOST_BEATS_UNFOLDED} beats.`);
      }
    }
    sizes.set(goal, size);
    return size;
  };
  for (const goal of Object.keys(goals)) sizeOf(goal, [goal]);
}

/** The goals that a verb's scene may pursue: all but those that would lead back to it. */
export function goalsWithinScenes(goals: Goals): Goals {
  return Object.fromEntries(Object.entries(goals).filter(([goal]) => goal !== PLAY_SCENE));
}

export function loadBehaviours(files: PackFiles, content: Omit<Nameable, 'goals'>): Goals {
  const file = readYaml(files['rules/behaviours.yaml'], behavioursSchema);
  const { goals } = file.data;
  for (const goal of [PLAY_SCENE, ...REACTIONS])
    if (!Object.hasOwn(goals, goal)) file.fail(['goals'], `The goal "${goal}" is missing. Add it.`);
  if (Object.hasOwn(goals, ACT_OUT))
    file.fail(['goals', ACT_OUT], "This name stands for the verb's own scene. Choose another.");

  const inner = goalsWithinScenes(goals);
  for (const [goal, behaviours] of Object.entries(goals)) {
    const nameable = { ...content, goals: goal === PLAY_SCENE ? { ...inner, [ACT_OUT]: [] } : inner };
    for (const [way, behaviour] of behaviours.entries())
      checkBehaviour(file, ['goals', goal, way], behaviour, nameable);
  }
  checkNesting(file, goals);
  return goals;
}

export function loadTopics(files: PackFiles, domain: Domain): Topics {
  const file = readYaml(files['rules/replies.yaml'], repliesSchema);
  const checkSlots = (path: Path, text = ''): void => {
    if (slotsIn(text).some((slot) => slot !== 'who' && slot !== 'hero'))
      file.fail(path, 'The slots here are {who}, who asks, and {hero}.');
  };
  for (const [topic, { questions }] of Object.entries(file.data.topics)) {
    for (const [index, { when, line, replies }] of questions.entries()) {
      const path = ['topics', topic, 'questions', index];
      checkConditions(file, [...path, 'when'], when, domain);
      checkSlots([...path, 'line'], line);
      for (const [at, reply] of replies.entries())
        for (const field of ['text', 'answer'] as const)
          checkSlots([...path, 'replies', at, field], reply[field]);
    }
  }
  return file.data.topics;
}
