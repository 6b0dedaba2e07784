# The picture of each prop in assets/world/props.yaml. See docs/reference/art.md.
format: 1

key:
  {
    a: wood1,
    b: wood2,
    c: wood3,
    d: wood4,
    D: wood5,
    i: stone1,
    j: stone2,
    n: stone3,
    o: stone4,
    O: stone5,
    e: leaf2,
    L: leaf3,
    l: leaf4,
    v: leaf5,
    m: moss4,
    G: gold2,
    g: gold3,
    y: gold4,
    Y: gold5,
    x: red2,
    r: red3,
    R: red4,
    f: autumn3,
    F: autumn4,
    u: cream2,
    W: cream3,
    U: cream4,
    w: cream5,
    s: water3,
    q: water4,
    p: water5,
    k: ink1,
  }

props:
  # Trees and plants
  oak: { formula: tree, ramps: [leaf, leaf, grass], variants: 6, shadow: 18, sways: true, sheds: 0.06 }
  autumn-oak:
    { formula: tree, ramps: [autumn, autumn, gold], variants: 4, shadow: 18, sways: true, sheds: 0.6 }
  blossom-tree: { formula: tree, ramps: [rose], scale: 0.85, variants: 3, shadow: 16, sways: true, sheds: 1 }
  apple-tree:
    {
      formula: fruit-tree,
      ramps: [leaf],
      trims: [red, red, gold],
      scale: 0.8,
      variants: 3,
      shadow: 15,
      sways: true,
    }
  birch: { formula: tree, ramps: [grass], trims: [cream], variants: 4, shadow: 12, sways: true, sheds: 0.15 }
  pine: { formula: pine, ramps: [pine], variants: 5, shadow: 13, sways: true }
  snow-pine: { formula: pine, ramps: [pine], trims: [snow], variants: 4, shadow: 13, sways: true }
  cypress: { formula: cypress, ramps: [pine], variants: 3, shadow: 9, sways: true }
  bog-tree:
    {
      formula: tree,
      ramps: [bog, teal, bog],
      trims: [dark],
      variants: 4,
      shadow: 18,
      sways: true,
      sheds: 0.05,
    }
  willow: { formula: willow, ramps: [moss, grass], variants: 3, shadow: 20, sways: true }
  dead-tree: { formula: dead-tree, ramps: [dark], variants: 5, shadow: 10 }
  palm: { formula: palm, ramps: [leaf], variants: 4, shadow: 10, sways: true }
  cactus: { formula: cactus, ramps: [leaf], variants: 5, shadow: 7 }
  bush: { formula: bush, ramps: [leaf], variants: 4, shadow: 10 }
  berry-bush: { formula: bush, ramps: [leaf], trims: [red, purple, rose], variants: 3, shadow: 10 }
  dry-bush: { formula: bush, ramps: [dirt, moss], scale: 0.8, variants: 4, shadow: 8 }
  hedge: { formula: hedge, ramps: [leaf], variants: 3, outline: false, shadow: [16, 14] }
  topiary: { formula: potted, ramps: [leaf], trims: [cream], variants: 2, shadow: 7 }
  log: { formula: log, ramps: [wood], variants: 2, shadow: 15 }
  giant-mushroom:
    {
      formula: toadstool,
      ramps: [red, purple, teal],
      shadow: 12,
      light: { colour: 0x406070, radius: 40, height: 12 },
    }
  long-grass: { formula: clump, ramps: [grass], variants: 3, outline: false, sways: true, shadow: 10 }
  wildflowers:
    {
      formula: clump,
      ramps: [leaf],
      trims: [red, purple, cream, rose, gold, blue],
      variants: 6,
      outline: false,
      sways: true,
      shadow: 10,
    }
  bluebells:
    {
      formula: clump,
      ramps: [leaf],
      trims: [blue],
      scale: 0.85,
      variants: 2,
      outline: false,
      sways: true,
      shadow: 8,
    }
  sedge:
    { formula: clump, ramps: [grass, teal], scale: 1.2, variants: 4, outline: false, sways: true, shadow: 11 }
  heather:
    {
      formula: clump,
      ramps: [moss],
      trims: [rose, purple],
      scale: 0.85,
      variants: 4,
      outline: false,
      sways: true,
      shadow: 8,
    }
  dry-grass: { formula: clump, ramps: [dirt, moss], scale: 0.8, variants: 4, outline: false, sways: true }
  agave: { formula: rosette, ramps: [teal, pine], variants: 4, shadow: 9 }
  rose-bush: { formula: bush, ramps: [leaf], trims: [rose, cream, red], scale: 1.15, variants: 3, shadow: 11 }
  glowcaps:
    light: { colour: 0x309088, radius: 28, height: 4 }
    drawings:
      - |
        ..pqq.......
        .qqqqs......
        qqpqsss..pq.
        ...U....qqss
        pq.U.....U..
        qssU.....U..
        .U.W........
  ancient-tree: { formula: tree, ramps: [leaf], scale: 2.4, shadow: 44, sways: true, sheds: 1 }
  stump:
    shadow: 8
    drawings:
      - |
        ...DDDDDD...
        ..DDddddDd..
        ..DdDDDdDd..
        ..cDddddDb..
        ..ccDDDdba..
        ..cbcbbbba..
        ..cbcbabba..
        .mcbcbabbaa.
        mmcbbbabbbaa
  mushroom:
    drawings:
      - |
        .RRRr.
        RwRrwr
        rrrrrr
        ..wW..
        ..wW..
      - |
        .ddc.....
        dDdcc....
        .wW..ddc.
        .wW.dDccc
        .wW..wW..
  fern:
    sways: true
    outline: false
    drawings:
      - |
        ......v......
        ..v...l...v..
        ...l.vlL.l...
        v..Ll.l.lL..l
        .ll.LlLlL.ll.
        ..Lll.L.llL..
        ...eLLeLLe...
        .....eee.....
      - |
        ...v....v..
        v..l...l...
        .l.Ll.lL..v
        .Ll.LlL.ll.
        ..LLeLeLL..
        ....eee....
  reeds:
    {
      formula: clump,
      ramps: [grass, moss],
      trims: [wood],
      scale: 1.15,
      variants: 4,
      outline: false,
      sways: true,
      shadow: 9,
    }
  tall-grass:
    sways: true
    outline: false
    key: { A: grass5, B: grass4, C: grass2 }
    drawings:
      - |
        ...A....A...
        A..B..A.B...
        B..B..B.B..A
        .B.BA.B.B.B.
        .B.CB.BBC.B.
        .CBCBBCBCBC.
        ..CCCCCCCC..
      - |
        ..A.....
        ..B..A..
        A.B..B.A
        B.BA.B.B
        .BCBBCB.
        .CCCCCC.
  flowers:
    sways: true
    outline: false
    key: { P: rose4, Q: blue5 }
    drawings:
      - |
        .....P......
        ....PyP.....
        .P...P...P..
        PyP..L..PyP.
        .P..lL...P..
        .L...LP..L..
        .Ll..PyP.Ll.
        .e...eP..e..
        ......e.....
      - |
        .....w......
        ....wyw.....
        .w...w...w..
        wyw..L..wyw.
        .w..lL...w..
        .L...Lw..L..
        .Ll..wyw.Ll.
        .e...ew..e..
        ......e.....
      - |
        .....Q......
        ....QyQ.....
        .Q...Q...Q..
        QyQ..L..QyQ.
        .Q..lL...Q..
        .L...LQ..L..
        .Ll..QyQ.Ll.
        .e...eQ..e..
        ......e.....
      - |
        .....r......
        ....ryr.....
        .r...r...r..
        ryr..L..ryr.
        .r..lL...r..
        .L...Lr..L..
        .Ll..ryr.Ll.
        .e...er..e..
        ......e.....
  lily-pad:
    flat: true
    outline: false
    key: { P: rose4 }
    drawings:
      - |
        ..llll...
        .lllLLL..
        llLLL....
        lLLLLLLL.
        .LLLLLLe.
        ..eeeee..
      - |
        ...PwP.....
        ..lPyPl....
        .llLPLLL...
        .lLLLLLe.ll
        ..ee.ee.lLL
        .........ee
  cabbage:
    shadow: 5
    drawings:
      - |
        ..lvvl..
        .lvvvlL.
        lLvlvlLL
        lLlvlLeL
        LlLLLeLe
        .LLeeee.
  pumpkin:
    shadow: 6
    key: { h: autumn2 }
    drawings:
      - |
        ....Le....
        ..FFeFff..
        .FFfFFfhf.
        FFfFFffhfh
        FFfFfffhfh
        Fffffffhfh
        .ffhffhhh.
        ..hhhhhh..
  wheat:
    sways: true
    outline: false
    drawings:
      - |
        ..Y.....Y...Y.
        .Yy..Y.Yy..Yy.
        .yg.Yy.yg..yg.
        Yyg.yg.ygY.yg.
        ygG.yg.Gyg.G.Y
        yg.YG.Y.ygYG.y
        .GYyG.yg.GygGg
        .GygG.yg.Gyg.G
        .G.GG.G..G.G.G
        .g.Gg.G.gG.g.G
        .G.G..G.G..G..

  # Stone and litter
  rock: { formula: rock, variants: 5, shadow: 8 }
  boulder: { formula: rock, trims: [moss], scale: 1.9, variants: 4, shadow: 17 }
  sandstone: { formula: rock, ramps: [tan], scale: 1.1, variants: 4, shadow: 9 }
  sand-spire: { formula: spire, ramps: [tan], scale: 2, variants: 3, shadow: 17 }
  standing-stone: { formula: spire, trims: [teal], variants: 3, shadow: 8 }
  stalagmite: { formula: spire, scale: 0.9, variants: 4, shadow: 8 }
  peak: { formula: peak, trims: [snow], variants: 4, shadow: 42 }
  massif: { formula: peak, trims: [snow], scale: 1.7, variants: 3, shadow: 70 }
  crag: { formula: peak, trims: [snow], scale: 0.62, variants: 4, shadow: 26 }
  butte: { formula: butte, ramps: [tan], variants: 4, shadow: 36 }
  snow-boulder: { formula: rock, trims: [snow], scale: 1.9, variants: 4, shadow: 17 }
  amethyst:
    {
      formula: crystals,
      ramps: [purple, water, purple, teal],
      shadow: 15,
      light: { colour: 0x7060c0, radius: 64, height: 14 },
    }
  ribcage: { formula: ribcage, ramps: [cream], shadow: 20 }
  crystal:
    shadow: 7
    light: { colour: 0x40a0b8, radius: 48, height: 7 }
    key: { P: purple5, Q: purple4, S: purple3 }
    drawings:
      - |
        ......p.......
        .....pqs......
        .....pqs......
        .....pqs...p..
        .....pqs..pqs.
        .p...pqs..pqs.
        pqs..pqs.pqs..
        pqs..pqs.pqs..
        .pqs.pqspqs...
        .pqs.pqspqs.p.
        ..pqspqsqs.pqs
        ..pqspqsqspqs.
        .jjqsqqsssqsj.
        jnnjjjjjjjjjii
      - |
        .......S......
        ......PQS.....
        ......PQS.....
        ..S...PQS.....
        .PQS..PQS.....
        .PQS..PQS...S.
        ..PQS.PQS..PQS
        ..PQS.PQS..PQS
        ...PQSPQS.PQS.
        .S.PQSPQS.PQS.
        PQS.PQPQSPQS..
        .PQSPQPQSPQS..
        .jPQPPPQQPQjj.
        iijjjjjjjjjnnj
  pebbles:
    flat: true
    outline: false
    drawings:
      - |
        .oo.......
        onnj......
        .jj...on..
        ......jj..
        ...on.....
        ...jj.....
      - |
        .....oo.
        on..onnj
        jj...jj.
  bones:
    flat: true
    drawings:
      - |
        .wwwU........
        wwwwUW.......
        wkwkUW..w...w
        wwUwW...UwwwU
        .wWw....W...W
      - |
        w.........
        Uww.......
        ...ww.....
        .....wwU..
        ......W...
  shells:
    flat: true
    outline: false
    key: { P: rose4, Q: rose3 }
    drawings:
      - |
        .wPw.....
        wPwPw....
        PwPwQ....
        .QQQ...wU
        .......Wu
      - |
        ...R...
        ...R...
        RRRFRRr
        ..RRr..
        .Rr.Rr.
        .r...r.
  rubble:
    flat: true
    drawings:
      - |
        ....ooon.....
        ....nnnj.....
        oon.nnjj..on.
        nnj.......nj.
        ......ooon...
        ..on..nnjj...
      - |
        .oon......
        .nnj.ooon.
        .....nnnj.
        on...njjj.
        nj........

  # Buildings
  cottage:
    {
      formula: cottage,
      ramps: [red, autumn, sand, blue, sand, teal, autumn, red, red],
      shadow: [78, 48],
      light: &hearth { colour: 0xc08030, radius: 62, height: 14 },
    }
  stone-house:
    {
      formula: cottage,
      ramps: [blue, teal, autumn, red, blue, sand],
      trims: [stone],
      shadow: [78, 48],
      light: *hearth,
    }
  townhouse: { formula: townhouse, ramps: [teal, red, purple, autumn], shadow: [78, 48], light: *hearth }
  smithy:
    {
      formula: smithy,
      ramps: [stone, red],
      shadow: [78, 48],
      light: { colour: 0xff8833, radius: 60, height: 12 },
    }
  bakery: { formula: bakery, ramps: [sand, autumn], shadow: [78, 48], light: *hearth }
  shop: { formula: shop, ramps: [blue, teal], shadow: [78, 48], light: *hearth }
  hut:
    {
      formula: hut,
      ramps: [sand, moss],
      shadow: [46, 32],
      light: { colour: 0xc08030, radius: 44, height: 12 },
    }
  inn:
    {
      formula: inn,
      ramps: [red, teal],
      shadow: [110, 48],
      light: { colour: 0xffa833, radius: 56, height: 12 },
    }
  windmill: { formula: windmill, ramps: [red], variants: 12, frameMs: 170, shadow: [46, 40], light: *hearth }
  chapel:
    {
      formula: chapel,
      ramps: [purple, blue],
      shadow: [78, 48],
      light: { colour: 0xffa833, radius: 52, height: 12 },
    }
  crypt: { formula: crypt, shadow: [48, 32], light: { colour: 0x339999, radius: 40, height: 10 } }
  tent: { formula: tent, ramps: [red, blue, teal], shadow: [42, 18] }
  tower: { formula: tower, ramps: [blue, red], shadow: [44, 32], light: *hearth }
  lighthouse:
    {
      formula: lighthouse,
      ramps: [red],
      shadow: [44, 32],
      light: { colour: 0xffd070, radius: 80, height: 100 },
    }
  palace:
    {
      formula: palace,
      ramps: [blue, red],
      shadow: [236, 96],
      light: { colour: 0xa07030, radius: 150, height: 40 },
    }
  manor:
    {
      formula: manor,
      ramps: [stone, teal],
      trims: [tan, stone],
      shadow: [174, 64],
      light: { colour: 0xa07030, radius: 116, height: 26 },
    }
  cave-mouth: { formula: cave-mouth, trims: [moss], shadow: 44 }

  # Walls
  wall: { formula: wall, outline: false, shadow: [16, 14] }
  wall-side: { formula: wall-side, outline: false, shadow: [14, 16] }
  broken-wall: { formula: broken-wall, ramps: [cream], variants: 5, shadow: 9 }
  flower-bed:
    { formula: flower-bed, ramps: [gold, gold, rose, red], trims: [red, purple, purple, gold], shadow: 23 }
  gazebo: { formula: gazebo, ramps: [teal, blue], shadow: 25 }
  washing-line: { formula: washing-line, ramps: [blue, rose], trims: [red, gold] }
  drying-net: { formula: drying-net, ramps: [teal, dirt], trims: [red, cream] }
  sundial:
    shadow: 7
    drawings:
      - |
        .......y....
        ......yG....
        ..OOOygGOO..
        OOOOyggGnOOo
        OOOOOOnnnOoo
        .ooOOOOOoon.
        ...nnnnnn...
        ....Oonj....
        ....Oonj....
        ....Oonj....
        ...OOoonj...
        ..OOoooonj..
        ..nnnnnnjj..
  beehive:
    shadow: 7
    drawings:
      - |
        ....yyyg....
        ..yYYyyggG..
        ..gggggGGG..
        .yYYyyyyggG.
        .ggggggGGGG.
        yYYyyyyyyggG
        gggggaaGGGGG
        yyyyaaaagggG
        DDDDDDDDDddd
        cccccccccbbb
        .cb......cb.
        .cb......cb.
  ore-cart:
    shadow: 10
    drawings:
      - |
        .......yY.........
        ....nn.ygG.qp.....
        ..yYonjGGnnqsyY...
        .ygGnjjnonjsnygG..
        oOOOOOOOOOOOOOOOon
        nnnnnnnnnnnnnnnnjj
        .dnddddddddccccjb.
        .dnccccccccbbbbjb.
        .dnddddddddccccjb.
        ..nccccccccbbbbj..
        ..jjiijjjjjjiijj..
        ...inni....inni...
        ...inji....inji...
        ....ii......ii....
  rails:
    flat: true
    outline: false
    drawings:
      - |
        ..dc......dc....
        oooooooooooooooo
        iiiiiiiiiiiiiiii
        ..cb......cb....
        ..cb......cb....
        ..cb......cb....
        oooooooooooooooo
        iiiiiiiiiiiiiiii
        ..cb......cb....
        ..aa......aa....
  swan:
    outline: false
    drawings:
      - |
        ...www..........
        .ffkww..........
        ....wU..........
        ....wU....ww..w.
        ...wU...wwwwwww.
        ...wU.wwwwwUwwU.
        ...wwwwwwUUwwU..
        .q.UwwwwwwwUUW.q
        ..qpUUUUUUWWpqq.
        ....qqqqqqqq....
  fence:
    outline: false
    drawings:
      - |
        ......aaaa......
        ......adca......
        aaaaaaadcaaaaaaa
        dddddddDcbdddddd
        cccccccdcbcccccc
        aaaaaaadcaaaaaaa
        ......adca......
        aaaaaaadcaaaaaaa
        cccccccdcbcccccc
        aaaaaaacbaaaaaaa
        ......acba......
        ......acba......
        ......aaaa......
  fence-side:
    outline: false
    drawings:
      - |
        .ada
        .ada
        .ada
        .ada
        .ada
        .ada
        .ada
        .ada
        .ada
        .ada
        aaaa
        adca
        adca
        aDca
        adca
        adca
        adca
        adca
        acba
        acba
        acba
        acba
        aaaa
  railing:
    outline: false
    drawings:
      - |
        .o...o...o...o..
        onk.onk.onk.onk.
        .nk..nk..nk..nk.
        .jk..jk..jk..jk.
        nnnnnnnnnnnnnnnn
        kjkkkjkkkjkkkjkk
        .jk..jk..jk..jk.
        .jk..jk..jk..jk.
        .jk..jk..jk..jk.
        .jk..jk..jk..jk.
        .jk..jk..jk..jk.
        jnjjjnjjjnjjjnjj
        kjkkkjkkkjkkkjkk
        .ik..ik..ik..ik.
        .ik..ik..ik..ik.
  railing-side:
    outline: false
    drawings:
      - |
        .o.
        onk
        .jk
        .jk
        .o.
        onk
        .jk
        .jk
        .o.
        onk
        .jk
        .jk
        .o.
        onk
        .jk
        .jk
        .o.
        onk
        .jk
        .jk
        .jk
        .jk
        .jk
        .jk
        .jk
        .jk
        .ik
        .ik

  # Outdoor things
  well: { formula: well, ramps: [red, blue], shadow: 15 }
  fountain: { formula: fountain, shadow: 24 }
  stall: { formula: stall, ramps: [blue, red, teal], shadow: [44, 16] }
  cart: { formula: cart, ramps: [sand, autumn], shadow: 16 }
  haystack: { formula: haystack, ramps: [gold], variants: 2, shadow: 16 }
  bench: { formula: bench, ramps: [wood], shadow: 14 }
  banner: { formula: banner, ramps: [red], shadow: 5 }
  shrine: { formula: shrine, ramps: [teal], shadow: 16, light: { colour: 0xffa833, radius: 44, height: 12 } }
  column: { formula: column, ramps: [cream], shadow: 9 }
  broken-column: { formula: broken-column, ramps: [cream], variants: 4, shadow: 9 }
  obelisk: { formula: obelisk, ramps: [tan], shadow: 10 }
  tomb: { formula: tomb, variants: 2, shadow: 16 }
  boat: { formula: boat, ramps: [wood], trims: [blue, red], variants: 2, shadow: 20 }
  wreck: { formula: wreck, ramps: [wood], shadow: 36 }
  stairs-down: { formula: stairs, flat: true }
  scarecrow:
    shadow: 6
    drawings:
      - |
        .......ggG........
        ......gggGG.......
        ....yggggGGGG.....
        ......wUUUW.......
        ......wkUkW.......
        ......UUUUW.......
        .......ykg........
        y.RRRRrrrrrrrrxx.y
        yyrrrrrRrrrxrrxxgg
        y.xx..rRrrrx..xx.g
        ......rrssrx......
        ......rrssrx......
        ......rxrrxx......
        ......y.cbyg......
        ........cb........
        ........cb........
        ........cb........
        ........cb........
        ........cb........
        ........cb........
        ........cb........
        ........cb........
  barrel:
    shadow: 7
    drawings:
      - |
        ...dddddd...
        .ddbbbbbbcc.
        dbbccccccbbb
        cdbbbbbbbbcb
        ccddddddccbb
        ooonnnnnjjji
        cdcbdccbcbba
        cdcbdccbcbba
        cdcbdccbcbba
        cdcbcccbcbba
        ooonnnnnjjji
        .dcbcccbcba.
        ..bbbbbaaa..
  crate:
    shadow: 8
    drawings:
      - |
        DDDDDDDDDDDDDd
        Dddcdddcdddcdc
        Dddcdddcdddcdc
        Dddcdddcdddcdc
        DDDDDDDDDDDDdc
        ccccccccccccbb
        dcaaaaaaaadccb
        dcbbbbbbddcbcb
        dcbbbbddcbbbcb
        dcbbddcbbbbbcb
        dcddcbbbbbbbcb
        dddddddddddccb
        bbbbbbbbbbbbba
  anvil:
    shadow: 7
    drawings:
      - |
        OOOOOOOOOOOooo
        .nooooooooonnj
        ...jnnnnnnjji.
        .....jnnji....
        .....jnjji....
        ...onnnnjjji..
        ..ddddddddccb.
        ..cbcbccbbbba.
        ..cbcbcbbabba.
  lamp:
    shadow: 4
    light: { colour: 0xffa833, radius: 62, height: 22 }
    drawings:
      - |
        ...nj...
        ..njji..
        .njjjii.
        njjjjiii
        .jYYYYi.
        .jYYYYi.
        .jyYYyi.
        ..jjii..
        ...ji...
        ...ji...
        ...ji...
        ...ji...
        ...ji...
        ...ji...
        ...ji...
        ...ji...
        ...ji...
        ...ji...
        ...ji...
        ...ji...
        ...ji...
        ...ji...
        ...ji...
        ..njii..
        .njjiii.
  signpost:
    shadow: 5
    drawings:
      - |
        .......dc.......
        ..DDDDDDDDDDDd..
        ..dbbdbdbbdbddd.
        ..ddddddddddddcc
        ..ccccccccccccb.
        .......ba.......
        ..DDDDDDDDDDd...
        .ddbdbbdbbddc...
        ..ccccccccccb...
        .......ba.......
        .......cb.......
        .......cb.......
        .......cb.......
        .......cb.......
        .......cb.......
        .......cb.......
        .......cb.......
  brazier:
    flame: 8
    shadow: 6
    light: { colour: 0xff9933, radius: 64, height: 14 }
    drawings:
      - |
        ......r.......
        .....rF...r...
        ..r..rFr......
        ....rFFr.r....
        ...rFFYFrFr...
        ...rFYYFFFr...
        ..rFFYYYYFFr..
        ..rFYYYYYYFr..
        onnnnnnnjjjjji
        .njjjjjjjjiii.
        ..njjjjjiiii..
        .....jii......
        .....nji......
        ....nj.ji.....
        ...nj...ji....
        ..nj.....ji...
  campfire:
    flame: 3
    shadow: 8
    light: { colour: 0xff9933, radius: 72, height: 6 }
    drawings:
      - |
        ......r.......
        .....rF...r...
        ..r..rFr......
        ....rFFr.r....
        ...rFFYFrFr...
        ...rFYYFFFr...
        ..rFFYYYYFFr..
        ..rFYYYYYYFr..
        oncbfYYYFfbcon
        njdccbffbccbnj
        .onbaonaaonaj.
        .nj..nj..nj...
  statue:
    shadow: 9
    drawings:
      - |
        .......OOo......
        ..O...OOoon.....
        ..O...Ojjjn.....
        ..O...Ooonn.....
        ..O....onn......
        ..O..OOOoonn....
        ..O.OOOooonnnj..
        ..O.OoOoooOOOOn.
        .oOoOnOoooOonon.
        ..oOn.OoooOnnnn.
        ..n...onnnOonon.
        ......OooonOonj.
        .....OOoonnjnj..
        .....Ooonnnj....
        .....Oon.onj....
        .....Oon.onj....
        .....Oon.onj....
        ....OOon.onnj...
        .OOOOOOOOOOOOOo.
        .Oooooooooooonn.
        ..jjjjjjjjjjji..
        ..onnnnnnnnnjj..
        ..onngggggGnjj..
        ..onnnnnnnnnjj..
        ..omnnnnnnnnjj..
        oommooooooooonnj
        nnnnnnnnnnnnnjji
  grave:
    shadow: 7
    drawings:
      - |
        ...oooooo...
        ..oonnnnnj..
        .oonnnnnnjj.
        oonnnnnnnnjj
        onniiiiiinjj
        onnnnnnnnnjj
        onniiniiinjj
        onnnnnnnnnjj
        onnnnnnmnnjj
        omnnnnmmnnjj
        mmnnnnnnmmjj
        jjjjjjjjjjii
      - |
        .oooooo...
        oonnnnno..
        onnninnjoj
        onniiinnjj
        onnninnnjj
        onnninnnjj
        onnnnnnijj
        mnnnnninjj
        mmnnnninjj
        jmjjjjjjii
  cross:
    shadow: 6
    drawings:
      - |
        ....oon....
        ....onj....
        ....onj....
        ooooonnooon
        onnnnnnnnnj
        jjjjonjjjjj
        ....onj....
        ....onj....
        ....onj....
        ....onj....
        ....mnj....
        ..oomnnnj..
        .onnnnnjjj.

  # Furniture
  throne: { formula: throne, ramps: [red], shadow: 13 }
  bookshelf: { formula: bookshelf, ramps: [wood], variants: 3, shadow: 15 }
  fireplace: { formula: fireplace, light: { colour: 0xff9933, radius: 100, height: 6 } }
  clock: { formula: clock, ramps: [wood], shadow: 7 }
  armchair: { formula: armchair, ramps: [teal], shadow: 9 }
  round-table:
    { formula: round-table, ramps: [wood], shadow: 14, light: { colour: 0xa06b24, radius: 70, height: 16 } }
  long-table:
    {
      formula: long-table,
      ramps: [red],
      shadow: [32, 76],
      light: { colour: 0xa06b24, radius: 90, height: 44 },
    }
  bed: { formula: bed, ramps: [red, blue], shadow: [28, 30] }
  bedhead: { formula: bedhead, ramps: [wood] }
  quilt: { formula: quilt, ramps: [red, blue, teal, purple] }
  dresser: { formula: dresser, ramps: [wood, teal], shadow: 15 }
  table:
    {
      formula: table,
      ramps: [red, blue, teal],
      shadow: 15,
      light: { colour: 0xa06b24, radius: 64, height: 16 },
    }
  stool: { formula: stool, ramps: [wood], shadow: 6 }
  rug: { formula: rug, ramps: [red, teal, blue], flat: true }
  cauldron:
    { formula: cauldron, ramps: [grass], shadow: 10, light: { colour: 0x50a040, radius: 56, height: 10 } }
  pew: { formula: pew, ramps: [wood], shadow: [44, 12] }
  altar:
    { formula: altar, ramps: [purple], shadow: [44, 14], light: { colour: 0xc08030, radius: 90, height: 20 } }
  bar: { formula: counter, ramps: [stone], variants: 2, shadow: [46, 14] }
  bread-counter: { formula: counter, ramps: [tan], variants: 2, shadow: [46, 14] }
  shop-counter: { formula: counter, ramps: [red, grass, purple], shadow: [46, 14] }
  oven: { formula: oven, ramps: [tan], light: &furnace { colour: 0xff8833, radius: 100, height: 12 } }
  forge: { formula: forge, light: *furnace }
  sacks: { formula: sacks, ramps: [cream, sand], shadow: 9 }
  loom: { formula: loom, ramps: [purple, teal], shadow: 15 }
  keg: { formula: keg, ramps: [wood], shadow: 15 }
  millstone: { formula: millstone, shadow: 24 }
  cat:
    shadow: 7
    drawings:
      - |
        .F..F........
        .FFFF.FfFfF..
        FFFFFFFfFfFF.
        FbFFbFFFFFFFf
        FFwwFfFFFFFff
        .wwwfffffFFf.
        ...wwFFFFFf..
      - |
        .j..j........
        .jjjj.jnjjj..
        jjjjjjnjjjjj.
        jyjjyjjjjjjji
        jjwwjijjjjjii
        .wwwiiiiijji.
        ...wwjjjjji..
  potted-plant: { formula: potted, ramps: [leaf], trims: [blue], variants: 2, shadow: 7 }
  gold-pile: { formula: hoard, ramps: [gold], trims: [red, teal], variants: 3, flat: true }
  armour:
    shadow: 7
    drawings:
      - |
        ......rR......O.
        ......rx.....OOo
        .....OOon.....o.
        ....OOoonj....c.
        ....Okkkkj....c.
        ....Oonknj....c.
        .....onnj.....c.
        ..OOoOOoonOon.c.
        .OOonOooonnonjc.
        .Oon.Ooonn.onoc.
        .Oo..Ooonj..njc.
        .on..gggGG....c.
        .on.OOoonnj...c.
        ....Oonjonj...c.
        ....Oo...nj...c.
        ....Oo...nj...c.
        ....on...nj...c.
        ...OOn...onj..c.
        .ddddddddddddcb.
        .cbbbbbbbbbbbba.
  candelabra:
    shadow: 5
    light: { colour: 0xc08030, radius: 72, height: 20 }
    drawings:
      - |
        .....Y.....
        .Y...Y...Y.
        .Y...w...Y.
        .w...w...w.
        .w...g...w.
        .y...g...G.
        .yg..g..gG.
        ..yggyggG..
        .....g.....
        .....g.....
        .....g.....
        .....g.....
        ....ygG....
        .....g.....
        .....g.....
        .....g.....
        .....g.....
        .....g.....
        .....g.....
        .....g.....
        ....ygG....
        ..yygggGG..
  doormat:
    flat: true
    drawings:
      - |
        gggggggggggggg
        gxxxxxxxxxxxxg
        gxrrrrrrrrrrxg
        gxrryyyyyyrrxg
        gxrrryyyyrrrxg
        gxrrrryyrrrrxg
        gxrrrrrrrrrrxg
        gxxxxxxxxxxxxg
        gggggggggggggg

  # Hung on a wall
  window: { formula: window, ramps: [red], light: { colour: 0x506888, radius: 48, height: 8 } }
  casement: { formula: casement, ramps: [red, teal], light: { colour: 0x506888, radius: 48, height: 8 } }
  shelf: { formula: shelf, ramps: [wood], variants: 3 }
  herbs: { formula: herbs, ramps: [leaf], variants: 2 }
  tool-rack: { formula: tool-rack }
  painting: { formula: painting, ramps: [blue, teal, purple, stone] }
  tapestry: { formula: tapestry, ramps: [red] }
  torch:
    light: { colour: 0xff9933, radius: 72, height: 28 }
    drawings:
      - |
        ...r...
        ..rF...
        ..rFr..
        .rFYFr.
        .rYYFr.
        .FYYYF.
        .njjji.
        ..cba..
        ..njj..
        ...b...
        ...b...
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
        .......
