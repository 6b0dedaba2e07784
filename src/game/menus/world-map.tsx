import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { CLEAR, colour } from '../../art/palette.ts';
import { Sprite } from '../../art/sprite.ts';
import type { Point } from '../../core/maths.ts';
import { type Game, heroOf } from '../../play/game.ts';
import { followedAmong, thingsToDo } from '../../play/guidance/following.ts';
import { OUTDOORS, type Spot, type World } from '../../world/world.ts';
import { useAwaited } from '../widgets/awaited.ts';
import { Glyph } from '../widgets/glyph.tsx';
import { Picture, Portrait } from '../widgets/picture.tsx';
import { capitalised } from '../widgets/words.ts';
import { mapOf } from '../worker/worker.ts';
import { boundsOfLand } from './coastline.ts';
import './world-map.css';

/** Anything indoors is shown at the building's door. */
function onTheLand(world: World, spot: Spot): Point {
  return world.doors.find(({ at, to }) => at.area === OUTDOORS && to.area === spot.area)?.at ?? spot;
}

function paintFog({ world, state }: Game): Sprite {
  const { width, height } = world.areas[OUTDOORS];
  const visited = new Set([...state.visited, state.region]);
  return new Sprite(width, height).rect(0, 0, width, height, (x, y) =>
    visited.has(world.regionOf[y * width + x]) ? CLEAR : colour('ink', 1),
  );
}

/** Sizes and shifts the whole picture so that the land fills the frame. */
function framingOf(world: World): Record<string, string | number> {
  const outdoors = world.areas[OUTDOORS];
  const land = boundsOfLand(outdoors);
  const tile = `min(100cqw / ${land.width}, 100cqh / ${land.height})`;
  return {
    position: 'absolute',
    left: `calc(50% - ${tile} * ${land.left - outdoors.left + land.width / 2})`,
    top: `calc(50% - ${tile} * ${land.top - outdoors.top + land.height / 2})`,
    width: `calc(${tile} * ${outdoors.width})`,
    '--aspect': outdoors.width / outdoors.height,
  };
}

interface PinProps {
  world: World;
  spot: Spot;
  class: string;
  children: ComponentChildren;
}

function Pin({ world, spot, class: kind, children }: PinProps): VNode {
  const { left, top, width, height } = world.areas[OUTDOORS];
  const { x, y } = onTheLand(world, spot);
  return (
    <span class={kind} style={{ '--x': (x - left) / width, '--y': (y - top) / height }}>
      {children}
    </span>
  );
}

interface WorldMapProps {
  game: Game;
  /** The step of the objective that the player chose to follow. */
  picked?: number | null;
  /** Shows all the land, visited or not, and no objectives. */
  revealed?: boolean;
}

export function WorldMap({ game, picked = null, revealed = false }: WorldMapProps): VNode {
  const { world } = game;
  const { value: map, failure } = useAwaited(() => mapOf(world));
  const fog = useMemo(() => (revealed ? null : paintFog(game)), [game, revealed]);
  const framing = useMemo(() => framingOf(world), [world]);
  if (failure) return <p class="notice prose">The map could not be drawn. {failure}</p>;

  const hero = heroOf(game);
  const open = revealed ? [] : thingsToDo(game);
  const followed = followedAmong(open, picked);
  const labels = world.graph.regions.map(({ id, kind }, index) => {
    const stage = world.stages.find(({ region }) => region === index);
    if (kind !== 'island' || !stage) return null;
    return (
      <Pin key={id} world={world} spot={stage.centre} class="map-label">
        {capitalised(world.regionNames[index])}
      </Pin>
    );
  });
  return (
    <div class="map-frame">
      <div class="map" style={framing}>
        {map && <Picture sprite={map} class="map-land" alt="A map of the land" />}
        {fog && <Picture sprite={fog} class="map-fog" />}
        {labels}
        <Pin world={world} spot={hero} class="map-hero">
          <Portrait look={hero.look} />
          <span class="unseen">You are in {world.regionNames[game.state.region]}.</span>
        </Pin>
        {open.map((task) => (
          <Pin
            key={task.step}
            world={world}
            spot={task.spot}
            class={task === followed ? 'map-goal followed' : 'map-goal'}
          >
            <Glyph name={task === followed ? 'goal' : 'aside'} alt={task.text} />
          </Pin>
        ))}
      </div>
    </div>
  );
}
