# The symbols that every prefab can use. A file or a plan may add its own, or give these other meanings.
# "." is never in a legend: it leaves the tile to the land around, or to the wall indoors.
format: 1

legend:
  ",": { terrain: ground }
  ":": { terrain: road }
  "=": { terrain: paving }
  ";": { terrain: paving, or: ground }
  "_": { terrain: shore }
  "+": { terrain: planks }
  "~": { terrain: water }
  "%": { terrain: water, or: ground }
  "&": { terrain: thicket }
  "#": { terrain: cliff }

  "@": { mark: stage }
  "$": { mark: chest }
  "!": { mark: local }
  ">": { terrain: road, mark: lane }
  "^": { mark: north }
  v: { mark: south }
  D: { mark: door }
  G: { mark: gate }

  T: { props: trees, loose: true }
  u: { props: undergrowth, loose: true }
  "*": { props: [flowers], chance: 0.85, loose: true }
  "'": { props: [tall-grass, fern], loose: true }
  "/": { props: [reeds], loose: true }
  m: { props: [mushroom], loose: true }
  r: { props: [rock], loose: true }
  R: { props: [boulder], loose: true }
  o: { props: [log], loose: true }
  j: { props: [rubble], chance: 0.8, loose: true }
  s: { props: [standing-stone], loose: true }

  "-": { props: [fence] }
  "|": { props: [fence-side] }
  w: { props: [wall] }
  x: { props: [wall-side] }
  k: { props: [broken-wall] }
  h: { props: [hedge] }
  i: { props: [topiary], matching: true }

  C: { props: [cottage, cottage, stone-house, townhouse] }
  H: { props: [hut] }
  t: { props: [tent] }
  W: { props: [well] }
  S: { props: [stall] }
  F: { props: [fountain], matching: true }
  A: { props: [statue], matching: true }
  B: { props: [banner], matching: true }
  O: { props: [column] }
  q: { props: [broken-column] }
  b: { props: [barrel, barrel, crate], loose: true }
  c: { props: [cart] }
  y: { props: [haystack], loose: true }
  n: { props: [bench] }
  l: { props: [lamp] }
  f: { props: [campfire] }
  z: { props: [brazier] }

  "1": { terrain: field, props: [cabbage] }
  "2": { terrain: field, props: [pumpkin] }
  "3": { terrain: field, props: [wheat] }
  "4": { terrain: field, props: [scarecrow] }
