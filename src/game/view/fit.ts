/** How a canvas of art pixels fills a space on the screen. */
export interface Fit {
  width: number;
  height: number;
  /** CSS pixels for each pixel of art. It always comes to a whole number of device pixels. */
  zoom: number;
}

const IDEAL_AREA = 480 * 270;
const SHORTEST_SIDE = 200;

/** The canvas covers the whole space, and overhangs it by less than one pixel of art. */
export function fitTo(cssWidth: number, cssHeight: number, pixelRatio: number): Fit {
  const [across, down] = [cssWidth * pixelRatio, cssHeight * pixelRatio];
  const ideal = Math.round(Math.sqrt((across * down) / IDEAL_AREA));
  const scale = Math.max(1, Math.min(ideal, Math.floor(Math.min(across, down) / SHORTEST_SIDE)));
  return {
    width: Math.max(1, Math.ceil(across / scale)),
    height: Math.max(1, Math.ceil(down / scale)),
    zoom: scale / pixelRatio,
  };
}
