import { hashPoint, hashText } from '../../core/hash.ts';
import { remembered } from '../../core/remembered.ts';
import type { Activity, Routines } from '../../pack/routines.ts';
import { HOURS_PER_DAY, hourAt, TICKS_PER_HOUR } from '../../story/clock.ts';
import { type Game, isInManor } from '../game.ts';
import { spotBeside } from '../routes.ts';
import { conditionOf } from '../surroundings.ts';
import { hostIn, type Resident, refugeFrom, type Settlement, settlementsOf } from './settlements.ts';
import { Deliberation, type Rota } from './thinking.ts';

/** A whim lasts this long, so that people spend more time doing things than walking to them. */
const HOURS_PER_WHIM = 2;

const isTimeFor = ({ hours }: Activity, hour: number): boolean =>
  hours.some(([from, until]) => (from < until ? hour >= from && hour < until : hour >= from || hour < until));

/** The activities that suit an hour, and the trades that they call on. */
interface Timely {
  activities: Map<string, Activity>;
  onDuty: string[];
}

const timetableOf = remembered((routines: Routines): Timely[] =>
  Array.from({ length: HOURS_PER_DAY }, (_, hour) => {
    const timely = Object.entries(routines.activities).filter(([, activity]) => isTimeFor(activity, hour));
    return { activities: new Map(timely), onDuty: timely.flatMap(([, { at, duty }]) => (at && duty) || []) };
  }),
);

/** The people who have fled to a settlement. They own nothing there, and know it as their host does. */
export function refugeesIn(game: Game, settlement: Settlement): Resident[] {
  const ruins = [...new Set(settlementsOf(game))].filter(
    (other) => conditionOf(game, other.region) === 'ruined' && refugeFrom(game, other) === settlement,
  );
  const stands = settlement.residents.map(({ post }) => post);
  return ruins
    .flatMap(({ residents }) => residents)
    .map(({ local, trade }, index) => {
      const host = hostIn(settlement) as Resident;
      const { post: anchor } = settlement.residents[index % settlement.residents.length];
      const post = spotBeside(game, anchor, anchor, stands);
      stands.push(post);
      return { local, trade, post, senses: host.senses, owns: new Set() };
    });
}

/** Who does what in a standing settlement this hour. Refugees choose last, and so change nothing for its own people. */
export function rotaOf(
  game: Game,
  settlement: Settlement,
  refugees: readonly Resident[],
  tick = game.state.tick,
): Rota {
  const timely = timetableOf(game.pack.routines)[Math.floor(hourAt(tick))];
  const deliberation = new Deliberation(timely.activities, settlement);
  const isBesieged = conditionOf(game, settlement.region) === 'burning';
  const seed = hashText(game.world.seed);
  const think = (resident: Resident, atPeace: Activity['during']): void => {
    const spell = Math.floor((tick / TICKS_PER_HOUR + resident.local) / HOURS_PER_WHIM);
    const whim = (salt: number): number => hashPoint(resident.local, spell, (seed + salt) | 0);
    deliberation.choose({ resident, during: isBesieged ? 'siege' : atPeace, whim });
  };
  // Those on duty choose first, so that no customer takes the stallholder's place.
  const idleness = ({ trade }: Resident): number => (timely.onDuty.includes(trade) ? 0 : 1);
  const inTurn = [...settlement.residents].sort((one, other) => idleness(one) - idleness(other));
  for (const resident of inTurn) think(resident, isInManor(game) ? 'house-party' : 'peace');
  for (const refugee of refugees) think(refugee, 'exile');
  return deliberation.rota;
}
