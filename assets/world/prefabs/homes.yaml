# The rooms of houses. The first row is the north wall, where things hang. A bed is a "B" above a "Z".
format: 1

legend:
  ",": { terrain: flagstones }
  "_": { terrain: boards }
  "=": { terrain: carpet }
  "#": { terrain: wall }
  w: { terrain: wall, props: [casement], matching: true }
  W: { terrain: wall, props: [window] }
  p: { terrain: wall, props: [painting] }
  s: { terrain: wall, props: [shelf] }
  h: { terrain: wall, props: [herbs] }
  x: { terrain: wall, props: [tool-rack] }
  t: { terrain: wall, props: [torch] }
  y: { terrain: wall, props: [tapestry], matching: true }
  B: { props: [bedhead] }
  Z: { props: [quilt] }
  d: { props: [dresser] }
  T: { props: [table] }
  o: { props: [stool] }
  r: { props: [rug] }
  c: { props: [cat], chance: 0.7 }
  C: { props: [clock] }
  F: { props: [fireplace] }
  K: { props: [bookshelf] }
  A: { props: [armchair], matching: true }
  O: { props: [round-table] }
  i: { props: [potted-plant] }
  l: { props: [candelabra] }
  k: { props: [sacks] }
  L: { props: [loom] }
  G: { props: [keg] }
  U: { props: [cauldron] }
  a: { props: [anvil] }
  M: { props: [armour] }
  g: { props: [log] }

prefabs:
  cottage-kitchen:
    floor: boards
    plan: |
      #w##h####s#w#
      B_dd_FFF___B_
      Z_____c____Z$
      ______r______
      _oTTo________
      k__________bb
      kk____v____ib

  cottage-parlour:
    floor: boards
    plan: |
      #w#p##w#####p##
      B_B_C___FFF__dd
      Z_Z____________
      $_____A=====c__
      _______=====OO_
      KK_____=====___
      i_____v_______i

  weavers-room:
    floor: boards
    plan: |
      ##y#w#s####w#
      LL_k___FFF__B
      o_________c_Z
      ________r____
      LL__oTT______
      o___________$
      kk____v____ib

  family-home:
    floor: boards
    plan: |
      #w#p#.###h#w#s##
      B_B_B.FFF_____dd
      Z_Z_Z._c________
      _____.____oTTo__
      __r_____________
      _______________k
      $___i.b___v___kb

  scholars-room:
    floor: boards
    plan: |
      ####w####p#w#
      KKKK_FFF_C__B
      ____________Z
      _A=======____
      OO=======_c_$
      __=======____
      il____v____KK

  herbalists-hut:
    floor: boards
    plan: |
      #h#s#w#h#s#
      B_______dd_
      Z___U______
      _______TT__
      $_r_____o_c
      kk___v___ib

  woodsmans-hut:
    floor: boards
    plan: |
      ##x####w#h#
      gg_FFF____B
      gg________Z
      ____r______
      b______oTT_
      b$___v____k

  taproom:
    floor: boards
    legend:
      R: { props: [bar] }
    plan: |
      ##s##s#w####p#w#t#.#w#p#
      GG_GG___c_FFF____C.B_B_B
      __________________.Z_Z_Z
      RRRRRR___A=====___._____
      o_o_o_____=====_________
      ________________oTT___r_
      _oTTo_____oTTo__________
      bb______l_v_l____i.$___i

  bakehouse:
    floor: flagstones
    legend:
      V: { props: [oven] }
      R: { props: [bread-counter] }
    plan: |
      ######s#w#s#w#
      k,VVV,,,dd,,,B
      kk,,,,,,,,,c,Z
      ,,,,,,,,,,,,,,
      TT,,RRR,,RRR,$
      ,,,,,,,,,,,,,,
      bk,,,,,v,,,,,i

  grocery:
    floor: boards
    legend:
      R: { props: [shop-counter] }
    plan: |
      ##s#s#h#w####w
      dd______c_KK_B
      _____________Z
      k_RRRRRR______
      k____________$
      b____=====__GG
      bbk__==v==__ib

  forge-room:
    floor: flagstones
    legend:
      V: { props: [forge] }
    plan: |
      #x####x#x##w##
      b,VVV,,,,M,,,B
      ,,,,,,,,,,,,,Z
      ,,,a,,,,,,,,,,
      gg,,,b,,,,TTo,
      M,,,,,,,,,,,,,
      bb,,,,v,,,,,$k

  grinding-floor:
    floor: boards
    legend:
      V: { props: [millstone] }
    plan: |
      ##w#x###s#w##
      kk___VVV____B
      k____VVV__c_Z
      _____________
      kk________TT_
      bk$________o_
      ..k___v___b

  nave:
    floor: flagstones
    legend:
      V: { props: [altar] }
      P: { props: [pew] }
      S: { props: [statue], matching: true }
    plan: |
      ##W##y###y##W##
      S,,l,,VVV,,l,,S
      $,,,=======,,,,
      ,,,,,,===,,,,,,
      ,,PPP,===,PPP,,
      ,,,,,,===,,,,,,
      ,,PPP,===,PPP,,
      i,,,,l=v=l,,,,i

  watch-room:
    floor: flagstones
    plan: |
      .#x#w#y#t#
      .M,,,,,,,B
      KK,,,,,,,Z,
      ,,,,,r,,,,,
      oTT,,,,,,,$
      .b,,,v,,bb
