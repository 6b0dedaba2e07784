/** How a canvas of art pixels fills a space on the screen. */
export interface Fit {
  width: number;
  height: number;
  /** CSS pixels for each pixel of art. It always comes to a whole number of device pixels. */
  zoom: number;
}

const IDEAL_AREA = 480 * 270;
const SHORTEST_SIDE = 200;
const CLOSE_UP = { enlargement: 1.5, shortestSide: 160 };

/** The canvas covers the whole space, and overhangs it by less than one pixel of art. */
export function fitTo(cssWidth: number, cssHeight: number, pixelRatio: number, isClose = false): Fit {
  const [across, down] = [cssWidth * pixelRatio, cssHeight * pixelRatio];
  const ideal = Math.round(Math.sqrt((across * down) / IDEAL_AREA));
  const within = (scale: number, side: number): number =>
    Math.max(1, Math.min(scale, Math.floor(Math.min(across, down) / side)));
  const usual = within(ideal, SHORTEST_SIDE);
  const scale = isClose ? within(Math.round(usual * CLOSE_UP.enlargement), CLOSE_UP.shortestSide) : usual;
  return {
    width: Math.max(1, Math.ceil(across / scale)),
    height: Math.max(1, Math.ceil(down / scale)),
    zoom: scale / pixelRatio,
  };
}
