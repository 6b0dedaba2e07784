/** Depths. Whatever stands on the ground lies between `shadow` and `air`, at the depth of its foot's row. */
export const Layer = {
  ground: -3e6,
  flat: -2e6,
  shadow: -1e6,
  air: 1e6,
  haze: 2e6,
  ambient: 3e6,
  light: 4e6,
  /** Unlit, so that they read in the dark. */
  signs: 5e6,
} as const;
