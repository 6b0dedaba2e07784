import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../story/names.ts';
import type { PaintedMap } from '../work/pictures.ts';

/** `children` are drawn over the land, in tiles. */
export function MapView({ map, children }: { map: PaintedMap; children?: ComponentChildren }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { picture, labels } = map;
  const { left, top, width, height } = map.bounds;
  useLayoutEffect(() => {
    canvas.current?.getContext('2d')?.drawImage(picture, 0, 0);
  }, [picture]);
  return (
    <div class="painted-map">
      <canvas ref={canvas} width={picture.width} height={picture.height} />
      <svg viewBox={`${left} ${top} ${width} ${height}`} role="img" aria-label="The painted map">
        {children}
        {labels.map(({ name, x, y }) => (
          <text
            key={`${x} ${y}`}
            x={x}
            y={y + Math.max(width, height) / 22}
            font-size={Math.max(width, height) / 22}
          >
            {capitalised(name)}
          </text>
        ))}
      </svg>
    </div>
  );
}
