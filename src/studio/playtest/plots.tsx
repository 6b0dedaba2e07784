import { type DotOptions, dodgeY, dot } from '@observablehq/plot';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { labelOf } from '../../game/widgets/words.ts';
import { PREFERENCES } from '../../player/model.ts';
import { Card } from '../widgets/card.tsx';
import { Chart, fromZero, INKS, Key, picking, pilePadding } from '../widgets/chart.tsx';
import { Menu } from '../widgets/fields.tsx';
import { MEASURES } from '../widgets/measures.ts';
import type { BotGame } from '../work/games.ts';
import { BOT_NAMES, opened } from './session.ts';

type Figure = (game: BotGame) => number;

const OF_PLAY: Record<string, Figure> = {
  'Length in minutes': ({ minutes }) => Math.round(minutes * 10) / 10,
  Fights: ({ fights }) => fights,
  'Chests opened': ({ chests }) => chests,
  Repairs: ({ repairs }) => repairs.length,
};

const FIGURES: Record<string, Figure> = {
  ...Object.fromEntries(
    PREFERENCES.map((each): [string, Figure] => [
      MEASURES[each].name,
      ({ measures }) => MEASURES[each].shown(measures[each]),
    ]),
  ),
  ...OF_PLAY,
  '% of regions seen': ({ regionsSeen }) => Math.round(regionsSeen * 100),
};

const ENDINGS = {
  planned: 'As planned',
  alternative: 'A later outcome',
  fallback: 'No outcome left',
  stuck: 'Stuck',
  crashed: 'Crashed',
};

export const endingOf = ({ outcome, ending }: BotGame): string =>
  ENDINGS[outcome === 'ended' ? (ending ?? 'planned') : outcome];

const BY_BOT = { color: { domain: BOT_NAMES, range: INKS } };

const axes = signal({ x: MEASURES.exploration.name, y: 'Length in minutes' });

function dotsFor(games: BotGame[]): DotOptions {
  return {
    fill: 'bot',
    r: Math.max(1.5, Math.min(5, 28 / Math.sqrt(games.length))),
    stroke: (game: BotGame) => (game === opened.value ? 'white' : 'none'),
    title: ({ seed, bot }: BotGame) => `Seed ${seed}, ${bot}`,
    render: picking(games, (game) => {
      opened.value = game;
    }),
  };
}

function Spread({ games, name }: { games: BotGame[]; name: string }): VNode {
  const values = games.map(OF_PLAY[name]).sort((one, other) => one - other);
  const median = (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
  const dots = dotsFor(games);
  const padding = pilePadding(values, Number(dots.r), 84);
  const options = {
    ...BY_BOT,
    height: 120,
    x: {
      label: null,
      ticks: Math.min(5, Math.max(1, values[values.length - 1])),
      domain: fromZero(values),
      nice: true,
      inset: 8,
    },
    marks: [dot(games, dodgeY({ padding }, { ...dots, x: OF_PLAY[name] }))],
  };
  return (
    <figure>
      <figcaption class="prose">
        {name}: <strong>median {Number(median.toFixed(1))}</strong>
      </figcaption>
      <Chart label={`${name}, from ${values[0]} to ${values.at(-1)}`} options={options} />
    </figure>
  );
}

function Endings({ games }: { games: BotGame[] }): VNode {
  const groups = Object.values(ENDINGS)
    .map((ending) => games.filter((game) => endingOf(game) === ending))
    .filter((group) => group.length > 0);
  const groupOf = (game: BotGame): BotGame[] => groups.find((group) => group.includes(game)) ?? [];
  const nameOf = (group: BotGame[]): string => `${endingOf(group[0])}: ${group.length}`;
  const options = {
    ...BY_BOT,
    height: groups.length * 24 + 10,
    marginLeft: 135,
    marginBottom: 0,
    x: { axis: null, domain: [0, Math.max(40, games.length)], inset: 8 },
    y: { domain: groups.map(nameOf), label: null, tickSize: 0 },
    marks: [
      dot(games, {
        ...dotsFor(games),
        x: (game) => groupOf(game).indexOf(game),
        y: (game) => nameOf(groupOf(game)),
      }),
    ],
  };
  return (
    <figure>
      <figcaption class="prose">Endings</figcaption>
      <Chart label={`Endings. ${groups.map(nameOf).join('. ')}`} options={options} />
    </figure>
  );
}

export function Distributions({ games }: { games: BotGame[] }): VNode {
  const bots = BOT_NAMES.flatMap((bot, index) =>
    games.some((game) => game.bot === bot) ? [[labelOf(bot), INKS[index]] as const] : [],
  );
  return (
    <Card title="Each dot is a game" tools={<Key entries={bots} />}>
      <div class="spreads">
        {Object.keys(OF_PLAY).map((name) => (
          <Spread key={name} games={games} name={name} />
        ))}
      </div>
      <Endings games={games} />
    </Card>
  );
}

export function ExpressiveRange({ games }: { games: BotGame[] }): VNode {
  const { x, y } = axes.value;
  const menuFor = (axis: 'x' | 'y', label: string): VNode => (
    <Menu
      label={label}
      choices={Object.keys(FIGURES).map((name) => [name, name] as const)}
      value={axes.value[axis]}
      onChoose={(name) => {
        axes.value = { ...axes.value, [axis]: name };
      }}
    />
  );
  const options = {
    ...BY_BOT,
    height: 340,
    marginBottom: 40,
    grid: true,
    x: { label: x, domain: fromZero(games.map(FIGURES[x])), nice: true, inset: 8 },
    y: { label: y, domain: fromZero(games.map(FIGURES[y])), nice: true, inset: 8 },
    marks: [dot(games, { ...dotsFor(games), x: FIGURES[x], y: FIGURES[y] })],
  };
  return (
    <Card title="Expressive range">
      <div class="row">
        {menuFor('y', 'Up the side')} by {menuFor('x', 'Along the foot')}
      </div>
      <Chart label={`${y} against ${x}`} options={options} />
    </Card>
  );
}
