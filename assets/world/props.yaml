# Scenery, as the rules see it. assets/art/scenery.yaml paints each of these under the same name.
# size: the tiles that it blocks, [wide, deep], counted from its foot. [0, 0] is walked over or hangs on a wall.
# hides: the tiles north of those that its picture covers, [wide, deep]. Roads, people and chests keep out of them.
# tags: "building" burns in a siege and is left a ruin when its place is destroyed. A "house" can be lived in.
#   The others are what people use it for, in assets/society/routines.yaml.
format: 1

props:
  # Trees and plants
  oak: { size: [1, 1], hides: [3, 2] }
  autumn-oak: { size: [1, 1], hides: [3, 2] }
  blossom-tree: { size: [1, 1], hides: [3, 2] }
  apple-tree: { size: [1, 1], hides: [3, 2] }
  birch: { size: [1, 1], hides: [3, 2] }
  pine: { size: [1, 1], hides: [1, 3] }
  snow-pine: { size: [1, 1], hides: [1, 3] }
  cypress: { size: [1, 1], hides: [1, 2] }
  bog-tree: { size: [1, 1], hides: [3, 2] }
  willow: { size: [1, 1], hides: [3, 2] }
  dead-tree: { size: [1, 1], hides: [3, 2] }
  palm: { size: [1, 1], hides: [3, 2] }
  cactus: { size: [1, 1], hides: [1, 1] }
  bush: { size: [1, 1], tags: [cover] }
  berry-bush: { size: [1, 1], tags: [forage] }
  dry-bush: { size: [1, 1] }
  hedge: { size: [1, 1], tags: [cover] }
  topiary: { size: [1, 1], hides: [1, 1] }
  stump: { size: [1, 1], tags: [timber] }
  log: { size: [2, 1], tags: [bench, timber] }
  giant-mushroom: { size: [1, 1], hides: [1, 1] }
  ancient-tree: { size: [3, 2], hides: [5, 4] }
  mushroom: { size: [0, 0], tags: [forage] }
  fern: { size: [0, 0] }
  reeds: { size: [0, 0], tags: [forage] }
  tall-grass: { size: [0, 0] }
  flowers: { size: [0, 0], tags: [flowers] }
  long-grass: { size: [0, 0] }
  wildflowers: { size: [0, 0], tags: [flowers] }
  bluebells: { size: [0, 0], tags: [flowers] }
  sedge: { size: [0, 0] }
  heather: { size: [0, 0] }
  dry-grass: { size: [0, 0] }
  glowcaps: { size: [0, 0] }
  agave: { size: [1, 1] }
  rose-bush: { size: [1, 1] }
  lily-pad: { size: [0, 0] }
  cabbage: { size: [0, 0], tags: [field] }
  pumpkin: { size: [0, 0], tags: [field] }
  wheat: { size: [0, 0], tags: [field] }

  # Stone and litter
  rock: { size: [1, 1] }
  boulder: { size: [2, 1], hides: [2, 1], tags: [cover] }
  sandstone: { size: [1, 1] }
  sand-spire: { size: [2, 1], hides: [2, 2] }
  standing-stone: { size: [1, 1], hides: [1, 1], tags: [relic] }
  stalagmite: { size: [1, 1], hides: [1, 1] }
  crystal: { size: [1, 1] }
  peak: { size: [5, 3], hides: [5, 2] }
  massif: { size: [7, 4], hides: [9, 5] }
  crag: { size: [3, 2], hides: [3, 1] }
  butte: { size: [4, 2], hides: [4, 3] }
  snow-boulder: { size: [2, 1], hides: [2, 1] }
  amethyst: { size: [2, 1], hides: [2, 1] }
  ribcage: { size: [3, 1], hides: [3, 1] }
  pebbles: { size: [0, 0] }
  bones: { size: [0, 0] }
  shells: { size: [0, 0], tags: [forage] }
  rubble: { size: [0, 0] }

  # Buildings. Each has an odd width, with its door on the middle tile of its bottom row.
  cottage: { size: [5, 3], hides: [5, 2], tags: [building, house] }
  stone-house: { size: [5, 3], hides: [5, 2], tags: [building, house] }
  townhouse: { size: [5, 3], hides: [5, 3], tags: [building, house] }
  smithy: { size: [5, 3], hides: [5, 2], tags: [building, house, smithy] }
  bakery: { size: [5, 3], hides: [5, 2], tags: [building, house, bakery] }
  shop: { size: [5, 3], hides: [5, 3], tags: [building, house, shop] }
  hut: { size: [3, 2], hides: [3, 2], tags: [building, house] }
  inn: { size: [7, 3], hides: [7, 3], tags: [building, house, inn] }
  windmill: { size: [3, 3], hides: [5, 4], tags: [building, house] }
  chapel: { size: [5, 3], hides: [5, 4], tags: [building, shrine] }
  crypt: { size: [3, 2], hides: [3, 2], tags: [building] }
  tent: { size: [3, 2], hides: [3, 1], tags: [building, house] }
  tower: { size: [3, 2], hides: [3, 5], tags: [building, house] }
  lighthouse: { size: [3, 2], hides: [3, 5], tags: [building, house] }
  palace: { size: [15, 6], hides: [15, 5], tags: [building, house] }
  manor: { size: [11, 4], hides: [11, 4], tags: [building, house] }
  cave-mouth: { size: [5, 3], hides: [5, 1], tags: [house] }

  # Walls, one tile each. A "-side" piece runs north to south.
  fence: { size: [1, 1] }
  fence-side: { size: [1, 1] }
  railing: { size: [1, 1] }
  railing-side: { size: [1, 1] }
  wall: { size: [1, 1], hides: [1, 1] }
  wall-side: { size: [1, 1] }
  broken-wall: { size: [1, 1] }

  # Outdoor things
  well: { size: [2, 1], hides: [2, 1], tags: [well] }
  fountain: { size: [3, 2], hides: [3, 1], tags: [well] }
  stall: { size: [3, 1], hides: [3, 2], tags: [building, stall] }
  cart: { size: [2, 1], tags: [cart, cover] }
  haystack: { size: [2, 1], hides: [2, 1], tags: [cover] }
  scarecrow: { size: [1, 1] }
  barrel: { size: [1, 1], tags: [cover] }
  crate: { size: [1, 1], tags: [cover] }
  anvil: { size: [1, 1], tags: [forge] }
  bench: { size: [2, 1], tags: [bench] }
  lamp: { size: [1, 1], hides: [1, 1], tags: [lamp] }
  flower-bed: { size: [3, 1], hides: [3, 1] }
  gazebo: { size: [3, 2], hides: [3, 2] }
  sundial: { size: [1, 1] }
  beehive: { size: [1, 1] }
  washing-line: { size: [3, 1], hides: [3, 1] }
  drying-net: { size: [3, 1], hides: [3, 1] }
  ore-cart: { size: [1, 1], tags: [cover] }
  rails: { size: [0, 0] }
  swan: { size: [0, 0] }
  signpost: { size: [1, 1] }
  banner: { size: [1, 1], hides: [1, 2] }
  brazier: { size: [1, 1], tags: [fire] }
  campfire: { size: [1, 1], tags: [fire] }
  statue: { size: [1, 1], hides: [1, 2], tags: [relic] }
  shrine: { size: [2, 1], hides: [2, 1], tags: [shrine] }
  column: { size: [1, 1], hides: [1, 2] }
  broken-column: { size: [1, 1], tags: [relic] }
  obelisk: { size: [1, 1], hides: [1, 2], tags: [relic] }
  grave: { size: [1, 1], tags: [grave] }
  cross: { size: [1, 1], tags: [grave] }
  tomb: { size: [2, 1], tags: [grave] }
  boat: { size: [3, 1], tags: [boat] }
  wreck: { size: [5, 2], hides: [5, 2] }
  stairs-down: { size: [0, 0] }

  # Furniture
  throne: { size: [1, 1] }
  bookshelf: { size: [2, 1], tags: [books] }
  fireplace: { size: [3, 1], tags: [fire] }
  clock: { size: [1, 1] }
  armchair: { size: [1, 1], tags: [easy-chair] }
  round-table: { size: [2, 1] }
  long-table: { size: [2, 5], tags: [dining] }
  bed: { size: [2, 2] }
  bedhead: { size: [1, 1] }
  quilt: { size: [0, 0], tags: [bed] }
  dresser: { size: [2, 1] }
  table: { size: [2, 1] }
  stool: { size: [1, 1] }
  rug: { size: [0, 0] }
  cat: { size: [1, 1] }
  cauldron: { size: [1, 1] }
  pew: { size: [3, 1] }
  altar: { size: [3, 1] }
  bar: { size: [3, 1] }
  bread-counter: { size: [3, 1] }
  shop-counter: { size: [3, 1] }
  oven: { size: [3, 1], tags: [oven] }
  forge: { size: [3, 1] }
  sacks: { size: [1, 1] }
  loom: { size: [2, 1], tags: [loom] }
  keg: { size: [2, 1], tags: [keg] }
  millstone: { size: [3, 2] }
  potted-plant: { size: [1, 1], tags: [greenery] }
  armour: { size: [1, 1], tags: [armour] }
  candelabra: { size: [1, 1] }
  gold-pile: { size: [0, 0] }
  doormat: { size: [0, 0] }

  # Hung on a room's north wall, with the foot on the line where wall meets floor.
  window: { size: [0, 0] }
  casement: { size: [0, 0] }
  shelf: { size: [0, 0] }
  herbs: { size: [0, 0] }
  tool-rack: { size: [0, 0] }
  painting: { size: [0, 0] }
  tapestry: { size: [0, 0] }
  torch: { size: [0, 0] }
