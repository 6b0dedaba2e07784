import type { VNode } from 'preact';
import type { Point } from '../../core/maths.ts';
import { labelOf } from '../../game/widgets/words.ts';
import { INKS, Key } from '../widgets/chart.tsx';
import type { Bond, Member } from '../work/cast.ts';

const RADIUS = 190;
const ROOM_FOR_NAMES = 125;
/** How far a chord is drawn toward the middle. */
const PULL = 0.65;

const BONDS: Record<Bond, string> = { kin: 'Kin', ally: 'Allies', love: 'Love', rivalry: 'Rivalry' };

interface RelationGraphProps {
  members: Member[];
  followed?: string;
  onFollow: (id: string) => void;
}

/** Everyone round a ring, by home, with a chord for each strong tie. */
export function RelationGraph({ members, followed, onFollow }: RelationGraphProps): VNode {
  const turns = new Map(members.map(({ id }, index) => [id, (index + 0.5) / members.length]));
  const seatOf = (id: string): Point => {
    const angle = (turns.get(id) ?? 0) * 2 * Math.PI;
    return { x: Math.sin(angle) * RADIUS, y: -Math.cos(angle) * RADIUS };
  };
  const chord = (from: Point, to: Point): string =>
    `M${from.x} ${from.y}Q${((from.x + to.x) / 2) * (1 - PULL)} ${((from.y + to.y) / 2) * (1 - PULL)} ${to.x} ${to.y}`;
  const desires = [...new Set(members.map(({ desire }) => desire))].sort();
  const inkOf = (desire: string): string => INKS[desires.indexOf(desire) % INKS.length];
  const reach = RADIUS + ROOM_FOR_NAMES;
  return (
    <div class="relations">
      <svg viewBox={`${-reach} ${-reach} ${reach * 2} ${reach * 2}`} aria-label="The relation graph">
        {members.flatMap(({ id, name, ties }) =>
          ties
            .filter(({ other }) => followed === undefined || id === followed || other === followed)
            .map(({ other, bond }) => (
              <path key={`${id} ${other}`} class={`bond ${bond}`} d={chord(seatOf(id), seatOf(other))}>
                <title>{`${BONDS[bond]}: ${name} toward ${members.find((each) => each.id === other)?.name}`}</title>
              </path>
            )),
        )}
        {members.map(({ id, name, desire, home, dead }) => {
          const turn = turns.get(id) ?? 0;
          const isWest = turn > 0.5;
          return (
            // biome-ignore lint/a11y/noStaticElementInteractions: the menu beside the drawing does the same.
            <g
              key={id}
              class={`member ${dead ? 'dead' : ''} ${id === followed ? 'followed' : ''}`}
              transform={`rotate(${turn * 360 - 90}) translate(${RADIUS} 0)`}
              onClick={() => onFollow(id === followed ? '' : id)}
            >
              <title>{`${name} of ${home}, who desires ${desire}`}</title>
              <circle r={6} fill={inkOf(desire)} />
              <text
                x={isWest ? -11 : 11}
                transform={isWest ? 'rotate(180)' : ''}
                text-anchor={isWest ? 'end' : 'start'}
              >
                {name}
              </text>
            </g>
          );
        })}
      </svg>
      <div class="stack">
        <ul class="note bonds">
          {Object.entries(BONDS).map(([bond, name]) => (
            <li key={bond}>
              <svg viewBox="0 -5 36 10" aria-hidden="true">
                <path class={`bond ${bond}`} d="M0 0H36" />
              </svg>
              {name}
            </li>
          ))}
        </ul>
        <Key entries={desires.map((desire) => [labelOf(desire), inkOf(desire)] as const)} />
      </div>
    </div>
  );
}
