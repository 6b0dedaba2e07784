# The house of the Mysteries mode. Each room has objects with a tag of their own, which make it a haunt.
format: 1

legend:
  ",": { terrain: flagstones }
  "_": { terrain: boards }
  "=": { terrain: carpet }
  "#": { terrain: wall }
  w: { terrain: wall, props: [window] }
  p: { terrain: wall, props: [painting] }
  s: { terrain: wall, props: [shelf] }
  h: { terrain: wall, props: [herbs] }
  t: { terrain: wall, props: [torch] }
  y: { terrain: wall, props: [tapestry], matching: true }
  K: { props: [bookshelf] }
  O: { props: [round-table] }
  F: { props: [fireplace] }
  C: { props: [clock] }
  A: { props: [armchair], matching: true }
  c: { props: [cat] }
  M: { props: [armour] }
  i: { props: [potted-plant] }
  l: { props: [candelabra] }
  V: { props: [oven] }
  d: { props: [dresser] }
  U: { props: [cauldron] }
  T: { props: [table] }
  o: { props: [stool] }
  k: { props: [sacks] }
  G: { props: [keg] }
  D: { props: [long-table] }
  L: { props: [loom] }
  r: { props: [rug] }

prefabs:
  great-house:
    floor: boards
    plan: |
      #w##p##w##.##p###w##p.#y#t##t#y#.#w#w##w#w#
      KKKK__KKKK.____FFF__C.M,,M,^M,,M.i,i,,,,i,i
      __________.__________.,,,,,,,,,,.,,,,,,,,,,
      KK_=====__._A======A_.,========,.i,,,ii,,,i
      ___==OO=l_.__==OO==__.,========,.,,,,ii,,,,
      KK_=====__._A======c_.,,,,,,,,,,.i,,,,,,,,,
      __________.l_________.M,,,,,,,,M.,,,,,,i,,i
      .......__.........__...,,.........,,.......
      .......__.........__...,,.........,,.......
      .......__.........__...,,.........,,.......
      ...##p#__#t##p##t#__#y#,,#t##p##t#,,#p##...
      ...l___________________________________l...
      ..._========!===!=!==@==!=!===!==!=====_...
      ...l___________________________________l...
      ......,,......,,....===....__......__......
      ......,,......,,....===....__......__......
      ......,,......,,....===....__......__......
      #s#h##,,.#t###,,.#p#===#p#.__#w#p#.__#w#s##
      VVV,dd,,.GG,,,,,.l,,===,,l._=====l.____LL__
      ,,,,,,,,.,,,,,,,.,,,===,,,._=DD==l.________
      U,,TT,,,.GG,,,,b.,,,===,,,._=DD==_._LL__r__
      ,,,o,,,,.,,,,,,,.C,,===,,,._=DD==_._____o__
      k,,,,,,k.GG,,,bb.,,,===,,,._=DD==_.________
      kk,,,,,b.b,,,GGb.l,,,v,,,l._=DD==_.k__dd__k
