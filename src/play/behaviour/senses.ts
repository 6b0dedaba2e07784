import { heading } from '../../core/maths.ts';
import { type Condition, SENSES, type Sense } from '../../story/behaviours.ts';
import { fact } from '../../story/facts.ts';
import { apart } from '../actors.ts';
import { isUnseen, isUpset } from '../condition.ts';
import { castMember, type Game, heroOf, peopleIn } from '../game.ts';
import { type Actor, ticksIn } from '../state.ts';
import { heroHasControl } from '../surroundings.ts';
import { speaksAsVillain } from '../ways/foes.ts';
import { markOf, type Part } from './part.ts';

const UNLIVING = ['ghost', 'skeleton', 'wisp', 'golem'];
const IN_THE_WAY = 1.2;
/** The cosine of the widest angle at which someone is still straight ahead. */
const STRAIGHT_AHEAD = 0.75;

/** Whether the hero has chosen to stand where someone is about to walk. */
export function isBarred(game: Game, walker: Actor): boolean {
  const hero = heroOf(game);
  const next = walker.route.at(-1);
  if (!next || walker === hero || hero.pose !== 'standing' || apart(walker, hero) > IN_THE_WAY) return false;
  const [ahead, toHero] = [heading(walker, next), heading(walker, hero)];
  const isAhead = ahead.x * toHero.x + ahead.y * toHero.y > STRAIGHT_AHEAD;
  return isAhead && heroHasControl(game) && !isUnseen(game, walker.id);
}

function personNamed({ game, who, other }: Part, role: string): Actor | undefined {
  if (role === 'hero') return heroOf(game);
  return role === 'who' ? who : other;
}

function senses(part: Part, sense: Sense, args: string[]): boolean {
  const { game, scene } = part;
  const { state } = game;
  const amount = Number(args.at(-1));
  if (sense === 'foes-at-most') return scene !== null && scene.foes.length > 0 && scene.foes.length <= amount;
  if (sense === 'to-the-death') return scene?.step.verb === 'kill';
  if (sense === 'just-parted') return state.tick < state.calmUntil;
  if (sense === 'undisturbed')
    return !scene || !peopleIn(scene.step).some((id) => isUpset(castMember(game, id)));

  const person = personNamed(part, args[0]);
  if (!person) return false;
  switch (sense) {
    case 'hero':
    case 'local':
      return person.role === sense;
    case 'armed':
      return person.look.weapon !== 'none' && person.look.weapon !== 'staff';
    case 'beast':
      return person.look.body !== 'human';
    case 'unliving':
      return UNLIVING.includes(person.look.body);
    case 'villain':
      return speaksAsVillain(game, person);
    case 'foe':
      return state.plot.foes.includes(person.id);
    case 'weakened':
      return person.health <= person.fullHealth / 2;
    case 'upset':
      return isUpset(person);
    case 'barred':
      return isBarred(game, person);
    case 'left-alone':
      return state.tick - person.struckAt >= ticksIn(amount);
    case 'near': {
      const spot = args[1] === 'mark' ? markOf(part, person) : personNamed(part, args[1]);
      return spot !== undefined && apart(person, spot) <= amount;
    }
  }
}

function isSo(part: Part, { name, args }: Condition): boolean {
  if (Object.hasOwn(SENSES, name)) return senses(part, name as Sense, args);
  const people = args.map((role) => personNamed(part, role)?.id ?? '');
  return part.game.state.facts[fact(name, ...people)] === true;
}

export const allHold = (part: Part, conditions: readonly Condition[]): boolean =>
  conditions.every((condition) => isSo(part, condition) === condition.holds);
