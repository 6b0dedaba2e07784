import type { DesignerModel } from './designer.ts';
import type { PropKinds } from './props.ts';

/** All that a designer says about the land. */
export interface Land {
  designer: DesignerModel;
  props: PropKinds;
}
