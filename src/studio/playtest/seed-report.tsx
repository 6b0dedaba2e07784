import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../core/text.ts';
import { Notice } from '../../game/widgets/notice.tsx';
import { labelOf } from '../../game/widgets/words.ts';
import { openWorld } from '../navigation.ts';
import { trial } from '../trial.ts';
import { Card } from '../widgets/card.tsx';
import { Menu } from '../widgets/fields.tsx';
import { Outcome } from '../widgets/outcome.tsx';
import { MapView } from '../widgets/painted-map.tsx';
import type { Makings } from '../work/commission.ts';
import type { BotGame, Footfall } from '../work/games.ts';
import { useFollowing } from '../work/task.ts';
import { paintingTask } from '../world/preview.ts';
import { endingOf } from './plots.tsx';
import { opened } from './session.ts';

/** From the least walked to the most. */
const HEATS = ['#324c8e', '#874aa0', '#c4463f', '#eea53e', '#fff6b8'];

const painting = paintingTask();

function Footfalls({ games }: { games: BotGame[] }): VNode {
  const patches = new Map<string, Footfall>();
  for (const patch of games.flatMap(({ trail }) => trail)) {
    const key = `${patch.left} ${patch.top}`;
    patches.set(key, { ...patch, seconds: patch.seconds + (patches.get(key)?.seconds ?? 0) });
  }
  const most = Math.max(...[...patches.values()].map(({ seconds }) => seconds));
  const heatOf = (seconds: number): string =>
    HEATS[Math.floor(Math.sqrt(seconds / most) * (HEATS.length - 0.01))];
  return (
    <g class="footfalls">
      {[...patches].map(([key, { left, top, width, height, seconds }]) => (
        <rect key={key} x={left} y={top} width={width} height={height} fill={heatOf(seconds)} />
      ))}
    </g>
  );
}

/** One seed's world, with where the bots walked in it. */
export function SeedReport({ makings, games }: { makings: Makings; games: BotGame[] }): VNode {
  const game = opened.value && games.includes(opened.value) ? opened.value : games[0];
  const { seed, player } = game;
  const sitter = useMemo(() => ({ commission: { ...makings, seed, player } }), [makings, seed, player]);
  const { result: map, isStale } = useFollowing(painting, sitter);
  const alike = games.filter((each) => each.seed === seed);
  const seeds = [...new Set(games.map((each) => each.seed))].sort(
    (one, other) => Number(one) - Number(other),
  );
  const chooser = (
    <Menu
      label="Seed"
      choices={seeds.map((each) => [each, `Seed ${each}`] as const)}
      value={seed}
      onChoose={(chosen) => {
        opened.value = games.find((each) => each.seed === chosen) ?? null;
      }}
    />
  );
  return (
    <Card title="Where they walked" tools={chooser}>
      <Outcome task={painting} isStale={isStale} doing="Painting">
        <div class="view walked">
          {map && <MapView map={map}>{!isStale && <Footfalls games={alike} />}</MapView>}
        </div>
      </Outcome>
      <p class="note heat-scale" style={{ '--heats': HEATS.join() }}>
        Seldom <span /> often
      </p>
      {alike.map((each) => (
        <div key={each.bot}>
          <p class="prose">
            <strong>{labelOf(each.bot)}:</strong> {each.minutes.toFixed(1)} minutes,{' '}
            {counted(each.fights, 'fight')}, {counted(each.chests, 'chest')},{' '}
            {counted(each.repairs.length, 'repair')}. {endingOf(each)}.
          </p>
          <Notice>{each.fault}</Notice>
        </div>
      ))}
      <div class="row wrapping">
        <button type="button" onClick={() => openWorld(game)}>
          Open in World
        </button>
        <button type="button" onClick={() => trial.start({ ...sitter, event: 1 })}>
          Play seed {seed}
        </button>
      </div>
    </Card>
  );
}
