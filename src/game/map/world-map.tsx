import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { liftFog } from '../../art/map/fog.ts';
import { OPEN_WATER } from '../../art/map/parchment.ts';
import { distance, leastBy, type Point } from '../../core/maths.ts';
import { heartOf, onTheLand } from '../../play/atlas.ts';
import { type Game, heroOf } from '../../play/game.ts';
import { useAwaited } from '../widgets/awaited.ts';
import { Picture, Portrait } from '../widgets/picture.tsx';
import type { DrawnMap } from '../worker/jobs.ts';
import { mapOf } from '../worker/worker.ts';
import compass from './compass.svg';
import { type Handles, handle, ZOOM_STEP } from './handling.ts';
import { letter, placeNames, squareAround } from './lettering.ts';
import { MARK_KINDS } from './marks.ts';
import { keptOver, panned, type Size, takingIn, type Viewpoint, wholeOf, zoomed } from './viewpoint.ts';
import './world-map.css';

/** In CSS pixels. */
const MARK_SIZE = 20;
const HERO_LIFT = 24;
const TAP_REACH = 44;

interface WorldMapProps {
  game: Game;
  /** The step of the objective that the player chose to follow. */
  picked?: number | null;
  /** Shows all the land, seen or not, with no marks but the hero. */
  revealed?: boolean;
  /** The region that is ringed, and what to do when the player taps a place that they have found. */
  chosen?: number | null;
  onChoose?: (region: number) => void;
}

function Land({ game, map, revealed }: { game: Game; map: DrawnMap; revealed: boolean }): VNode {
  const fog = useRef<HTMLCanvasElement>(null);
  const url = useMemo(() => URL.createObjectURL(map.picture), [map]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  useLayoutEffect(() => {
    if (!fog.current) return;
    const { width, height } = map.fog;
    const rgba = liftFog(game, map.bounds, map.fog);
    Object.assign(fog.current, { width, height });
    fog.current.getContext('2d')?.putImageData(new ImageData(rgba, width), 0, 0);
  }, [game, map]);
  return (
    <>
      <img src={url} alt="A map of the land" decoding="async" draggable={false} />
      {!revealed && <canvas ref={fog} />}
    </>
  );
}

function useSizeOf(frame: { current: HTMLElement | null }): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(([{ contentRect }]) =>
      setSize(contentRect.height > 0 ? contentRect : null),
    );
    resizing.observe(frame.current as HTMLElement);
    return () => resizing.disconnect();
  }, [frame]);
  return size;
}

function Unrolled({
  game,
  picked = null,
  revealed = false,
  chosen = null,
  onChoose,
  map,
  size,
  frame,
}: WorldMapProps & { map: DrawnMap; size: Size; frame: HTMLElement }): VNode {
  const { world, state } = game;
  const { bounds } = map;
  const hero = onTheLand(game, heroOf(game));
  const names = useMemo(
    () =>
      placeNames(
        world,
        revealed ? world.graph.regions.keys() : [state.region, ...state.visited, ...state.atlas.revealed],
      ),
    [world, state, revealed],
  );
  const marks = useMemo(
    () =>
      (revealed ? [] : MARK_KINDS).flatMap(({ name, sprite, find }) =>
        find(game, picked).map(({ spot, text }) => ({ name, sprite, text, at: onTheLand(game, spot) })),
      ),
    [game, picked, revealed],
  );
  const [moved, setMoved] = useState<Viewpoint | null>(null);
  const opening = revealed ? wholeOf(bounds, size) : takingIn([hero, ...marks.map(({ at }) => at)], size);
  const view = keptOver(bounds, size, moved ?? opening);
  const inPixels = ({ x, y }: Point): Point => ({
    x: size.width / 2 + (x - view.x) * view.scale,
    y: size.height / 2 + (y - view.y) * view.scale,
  });
  const pinned = (point: Point): Record<string, string> => ({
    left: `${inPixels(point).x}px`,
    top: `${inPixels(point).y}px`,
  });
  const move = (change: (from: Viewpoint) => Viewpoint): void =>
    setMoved((from) => keptOver(bounds, size, change(from ?? view)));

  const latest: Handles = {
    pan: (by) => move((from) => panned(from, by)),
    zoom: (factor, pivot = { x: 0, y: 0 }) => move((from) => zoomed(bounds, size, from, factor, pivot)),
    tap(at) {
      const gapTo = (region: number): number =>
        distance(panned(view, at), heartOf(world, region) as Point) * view.scale;
      const nearest = leastBy(state.atlas.found, gapTo);
      if (nearest !== undefined && gapTo(nearest) < TAP_REACH) onChoose?.(nearest);
    },
  };
  const handles = useRef(latest);
  handles.current = latest;
  useEffect(() => {
    const handling = new AbortController();
    handle(frame, handles, handling.signal);
    return () => handling.abort();
  }, [frame]);

  const ringed = chosen === null ? undefined : heartOf(world, chosen);
  useEffect(() => {
    if (!ringed) return;
    const { x, y } = inPixels(ringed);
    if (x < 0 || y < 0 || x > size.width || y > size.height) setMoved({ ...view, x: ringed.x, y: ringed.y });
  }, [ringed]);

  const heroFace = { x: inPixels(hero).x, y: inPixels(hero).y - HERO_LIFT };
  const taken = [squareAround(heroFace, 30), ...marks.map(({ at }) => squareAround(inPixels(at), MARK_SIZE))];
  const corner = inPixels({ x: bounds.left, y: bounds.top });
  return (
    <>
      <div
        class="parchment"
        style={{
          translate: `${corner.x}px ${corner.y}px`,
          width: `${bounds.width * view.scale}px`,
          height: `${bounds.height * view.scale}px`,
        }}
      >
        <Land game={game} map={map} revealed={revealed} />
      </div>
      {ringed && <span class="map-ring" style={pinned(ringed)} />}
      {letter(names, inPixels, taken).map(({ region, text, isIsland, box, size: letters }) => (
        <span
          key={region}
          class={isIsland ? 'place-name island' : 'place-name'}
          style={{ left: `${box.left + box.width / 2}px`, top: `${box.top}px`, fontSize: `${letters}px` }}
        >
          {text}
        </span>
      ))}
      {marks.map(({ name, sprite, text, at }, index) => (
        <span key={index} class="map-mark" style={pinned(at)} title={text}>
          <Picture sprite={sprite} alt={`${name}: ${text}`} />
        </span>
      ))}
      <span class="map-hero" style={pinned(hero)}>
        <Portrait look={heroOf(game).look} />
        <span class="unseen">You are in {world.regionNames[state.region]}.</span>
      </span>
      {!revealed && (
        <div class="map-tools">
          <button type="button" aria-label="Zoom in" onClick={() => handles.current.zoom(ZOOM_STEP)}>
            +
          </button>
          <button type="button" aria-label="Zoom out" onClick={() => handles.current.zoom(1 / ZOOM_STEP)}>
            -
          </button>
          <button
            type="button"
            aria-label="Find me"
            onClick={() => setMoved({ ...view, x: hero.x, y: hero.y })}
          >
            Me
          </button>
        </div>
      )}
    </>
  );
}

export function WorldMap(props: WorldMapProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSizeOf(frame);
  const { value: map, failure } = useAwaited(() => mapOf(props.game.world));
  return (
    <div
      ref={frame}
      class="world-map"
      style={{ backgroundColor: `rgb(${OPEN_WATER.join(' ')})` }}
      role="application"
      aria-label="Map. The arrows move it, and plus and minus zoom."
      tabIndex={props.revealed ? -1 : 0}
      data-first
    >
      {map && size && <Unrolled {...props} map={map} size={size} frame={frame.current as HTMLElement} />}
      {!map && (
        <p class="map-wait">{failure ? `The map could not be drawn. ${failure}` : 'Unrolling the map…'}</p>
      )}
      <img class="map-compass" src={compass} alt="" />
    </div>
  );
}
