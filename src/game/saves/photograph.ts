/** In pixels of art. */
const WIDTH = 160;
const HEIGHT = 100;

/** The middle of the world's canvas, as a data URL. WebGL holds its picture only until the frame is shown. */
export function photograph(stage: HTMLCanvasElement): string {
  const print = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const [left, top] = [WIDTH - stage.width, HEIGHT - stage.height].map((spare) => Math.round(spare / 2));
  print.getContext('2d', { willReadFrequently: true })?.drawImage(stage, left, top);
  return print.toDataURL();
}
