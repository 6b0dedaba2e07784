export { type Facing, framesOf, paintFigure } from './figure.ts';
export { paintIcon } from './icon.ts';
export { paintPortrait } from './portrait.ts';
