/** What a tile is made of. Saves hold these numbers, so they never change; add new ones at the end. */
export const Terrain = {
  /** The dark around a room. */
  void: 0,
  /** The environment's own cover: grass, sand, moss, cave floor. */
  ground: 1,
  road: 2,
  paving: 3,
  /** Tilled earth. */
  field: 4,
  /** A beach. */
  shore: 5,
  /** A boardwalk or a span over water. */
  planks: 6,
  water: 7,
  /** Undergrowth too dense to enter, with trees or bushes standing on it. */
  thicket: 8,
  /** Raised rock. The southernmost tiles of a mass show its face. */
  cliff: 9,
  /** A room's wall. The three tiles north of a floor show its face, and the others its top. */
  wall: 10,
  boards: 11,
  flagstones: 12,
  carpet: 13,
} as const;

export type TerrainName = keyof typeof Terrain;

export const isPassable = (terrain: number): boolean =>
  terrain !== Terrain.void &&
  terrain !== Terrain.water &&
  terrain !== Terrain.thicket &&
  terrain !== Terrain.cliff &&
  terrain !== Terrain.wall;
