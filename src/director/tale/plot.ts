import { orderDeeds } from '../../planner/order.ts';
import { OPEN } from '../../planner/reach.ts';
import { solve } from '../../planner/solve.ts';
import { groundTask } from '../../planner/task.ts';
import type { Domain } from '../../story/pddl/syntax.ts';
import { type Deed, type Intention, placeOf } from '../../story/story.ts';
import { FRIEND, type TaleContent } from './book.ts';
import {
  type CastScene,
  type Draft,
  goalsOf,
  keyOf,
  repertoireOf,
  sceneFor,
  startOf,
  statedWants,
  type TaleStep,
} from './draft.ts';

const NODE_BUDGET = 600;
/** Of two deeds that would do, the one with a scene of its own is the better told. */
const STOCK_COST = 2;

/** Has the planner find a draft's steps. Only deeds that some scene has words for are open to it. */
export function plot(content: TaleContent, draft: Draft): TaleStep[] | undefined {
  const { scenes, ways } = content.tales;
  const repertoire = repertoireOf(draft, scenes);
  const domain = domainFor(content, repertoire);
  const byVerb = new Map(
    [...domain.actions.keys()].map((verb) => [
      verb,
      repertoire.filter(({ scene }) => scene.on.verbs.includes(verb)),
    ]),
  );
  const sceneOf = (deed: Deed): CastScene | undefined => sceneFor(deed, byVerb.get(deed.verb) ?? [], draft);
  const allows = (verb: string, args: readonly string[]): boolean => {
    const isOtherWay = args[0] === draft.hero.id && ways.includes(verb) && draft.ways.get(args[1]) !== verb;
    return !isOtherWay && sceneOf({ verb, args: [...args] }) !== undefined;
  };

  const objects = [...draft.figures.values()].map(({ id, entry }) => ({ name: id, type: entry.type }));
  const start = startOf(draft);
  const goals = goalsOf(draft);
  const task = groundTask(domain, { objects, start }, { allows, openType: 'place' });
  const cost = (deed: Deed): number =>
    scenes.some((scene) => scene === sceneOf(deed)?.scene) ? STOCK_COST : 1;
  const solution = solve(task, { goals, intentions: intentionsIn(draft), cost, budget: NODE_BUDGET });
  if (solution.kind !== 'plan') return undefined;

  const deeds = solution.steps.filter(({ happens }) => happens);
  const keys = deeds.map(keyOf);
  if (new Set(keys).size < keys.length) return undefined;
  const { after } = orderDeeds(task, start, deeds);
  const steps = deeds.map(({ verb, args, reasons }, index): TaleStep => {
    const place = placeFor({ verb, args }, sceneOf({ verb, args }), draft);
    const causes = after[index].map((step) => keys[step - 1]);
    return {
      verb,
      args: args.with(-1, place),
      key: keys[index],
      reasons,
      causes,
      follows: [],
      isMain: false,
    };
  });
  return steps.some((step) => placeOf(step) === OPEN) ? undefined : steps;
}

function domainFor({ lore: { domain }, tales }: TaleContent, repertoire: readonly CastScene[]): Domain {
  const used = new Set(repertoire.flatMap(({ scene }) => scene.on.verbs));
  const actions = [...domain.actions]
    .filter(([verb]) => used.has(verb))
    .map(
      ([verb, action]) => [verb, tales.unwilled.includes(verb) ? { ...action, agents: [] } : action] as const,
    );
  return { ...domain, actions: new Map(actions) };
}

/** Friends want what the hero wants, as well as their own ends. */
function intentionsIn(draft: Draft): Intention[] {
  const stated = statedWants(draft);
  const cause = stated.filter(({ character }) => character === draft.hero.id);
  const friends = [...draft.figures.values()].filter(({ entry }) => entry.tags.includes(FRIEND));
  return [...stated, ...friends.flatMap(({ id }) => cause.map(({ wants }) => ({ character: id, wants })))];
}

/** Where its facts or its scene put a deed, or else at the home of whoever it is done to. */
function placeFor(deed: Deed, cast: CastScene | undefined, { figures }: Draft): string {
  if (placeOf(deed) !== OPEN) return placeOf(deed);
  const stated = cast?.casting.get(cast.scene.on.roles[deed.args.length - 1]);
  const [who, other] = deed.args.map((id) => figures.get(id));
  return (stated ?? other?.home ?? who?.home)?.id ?? OPEN;
}
