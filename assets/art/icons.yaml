# What items look like, on the ground and in the bag. docs/reference/art.md lists the letters.
format: 1
icons:
  key:
    picture: |
      ..YGGg
      .YGggGg
      YGo..Ggo
      Gg....go
      Gg...Ggo
      .GggGGgo
      ..ooogGg
      ......gGg
      .......gGg
      ......G.gGg
      .....GgogoGg
      ......o.Gg.o
      .......Ggo
  crown:
    picture: |
      .....Yg
      Y....Gg....g
      Gg..GGgg..go
      GGg.GGgg.ggo
      GGGGGGgggggo
      GYGGGRrggggo
      GiGGGrqgggio
      GyGGGgggggyo
      oooooooooooo
      YGGGGgggggoo
  jewel:
    colour: rose
    picture: |
      ...LLLCCc
      ..LwLLCCcc
      .LwwLCCCccv
      LLLLCCCcccvv
      CCcCLLCcvvvV
      .CccLCCcvvV
      ..CcLCcvvV
      ...CcCcvV
      ....CCcV
      .....Cv
  sword:
    picture: |
      ..........wM
      .........wMm
      ........wMmn
      .......wMmn
      ......wMmn
      ..G..wMmn
      ..GgwMmn
      ...GgMn
      ...bRg
      ..bd.ggo
      Ybd...o
      Go
  book:
    colour: red
    picture: |
      .vCCCCCCCCG
      vVCcccccccg
      vVCccGGcccv
      vgCcGccgccv
      vVCcGYGgccv
      vVCcGccgccv
      vVCccggcccv
      vgCcccccccv
      vVCcccccccg
      vVvvvvvvvvv
      vwwwwwwwwW
      .vvvvvyvvvv
      ......y
  scroll:
    picture: |
      ..wwwwwwwwW
      .wuwwwwwwwWu
      .WuWWWWWWWuu
      ...wwwwwwW
      ...wuuuuwW
      ...wwwwwwW
      ...wuuwuuW
      ...wwwwwwW
      ...wuuwRrW
      wwwwwwwrqW
      WwwwwwWqWq
      .uuuuuuuu
  potion:
    colour: purple
    picture: &flask |
      ....Bb
      ....bd
      ...IIii
      ....Ii
      ....Ii
      ..IIIiii
      .IwIiiiiy
      IwLCCCCccy
      ILCCLCccvy
      iCCcccLcvy
      .iccccvvy
      ..yyyyyy
  ring:
    colour: red
    picture: |
      ....LC
      ...LwCc
      ...CCcv
      ...Gcvo
      ..YGgggo
      .YGo..ggo
      YGo....ggo
      Gg......go
      Gg......go
      Ggo....Ggo
      .Ggo..Ggo
      ..gGGGgo
  amulet:
    colour: teal
    picture: |
      ..GgGgGg
      .g......o
      G........g
      g........o
      .G......g
      ..g....o
      ...GYGg
      ..YGLCgo
      ..GLwCco
      ..GCCcvo
      ..ggcvoo
      ...gooo
  cup:
    picture: |
      .YYGGGGggo
      .Goqqqqqoo
      .YGGGGgggo
      .YGGGGgggo
      .GYGRrggoo
      ..GGrqggo
      ...GGggo
      ....Ggo
      ....Ggo
      ...YGggo
      ....Ggo
      ..YGGgggo
  coin:
    picture: |
      ...YYGG
      .YYGgggGg
      .YggGYggo
      YGgGggGggo
      YggGgggggo
      GggGYGgggo
      GgggggGgoo
      .GgGGGggo
      .ggggggoo
      ...oooo
  staff:
    colour: water
    picture: |
      ........LC
      .......LwCc
      ......BCCcv
      ......B.cv
      ......BBb.b
      ......Bbbb
      .....Bb
      ....Bb
      ...Gg
      ..Bb
      .Bb
      bd
  shield:
    colour: blue
    picture: |
      MMMMMmmmmmn
      MCCCCGccccn
      MCLCCGcccvn
      MCCCCGcccvn
      MGGGGYggggn
      MCCCCGcccvn
      mCCccgccvvN
      .mCccgccvN
      .mcccgcvvN
      ..mccgvvN
      ...mnonN
      .....N
  bow:
    picture: |
      ..Bb
      ..W.Bb
      ..W..Bb
      ..W...Bb
      ..W...Bb.M
      RrWBBBGgBMMw
      qqW...go.m
      ..W...Bb
      ..W...bd
      ..W..bd
      ..W.bd
      ..bd
  flower:
    colour: rose
    picture: |
      ....LLC
      ..CLLLCCc
      .LLCLCcCCc
      .LLCYGcCCc
      ..CcGgccv
      .LCCccCCcv
      ..CcvCcvv
      .....f
      FF...f..Ff
      .FFf.f.Fft
      ..fftfft
      .....t
  food:
    picture: |
      ....GGBBB
      ..GGwBBwBbb
      .GBBBwBBwbbb
      GBwBBBBBbd.Ff
      BBBwBBbbRrdr
      BBBBbbbRwRrrq
      .bbbbbdRRrrrq
      ..dddddrrrrqq
      ........rqqq
  basket:
    picture: |
      ....BBbb
      ...B....b
      ..B......b
      ..B.RrFf.b
      .wRwRrrfwrW
      BwwRwrwWrWbd
      BBBwRwWrbbbd
      .BdBdwrdbdd
      .dBdBdbdbdd
      .BdBdBdbdbd
      ..bbbbbddd
  lantern:
    picture: |
      ...mmn
      ..m...n
      ...mnN
      ..mmnnN
      .mmnnnNN
      .nYYGGgN
      .nYwYGgN
      .nYwwGgN
      .nGYYGgN
      .nGGggoN
      .mmnnnNN
      ..nnNNN
  skull:
    picture: |
      ...wwwwW
      .wwwwwwwWW
      wwwwwwwwwWu
      wwwwwwwwWWu
      wKKKwwWKKKu
      wKkKwwWKkKu
      wWKKwwWKKWu
      .wwwwKWWWu
      ..uwKKKWu
      ..wwwwWWu
      ..wuwuWuu
  orb:
    colour: blue
    picture: |
      ...LCCc
      .CLLCCccv
      .LwwLCccv
      CLwLCCccvv
      CCLCCccCvv
      cCCcccCLvv
      .cccCCCvv
      .vcvvvvvV
      ...GGgo
      ..YGggoo
      .GGgggooo
  map:
    picture: |
      wwww....wwwW
      wwwwWWWWwwwW
      wFfwWWWWrwrW
      wffwWWWWwrwW
      wwwwWWuWrwrW
      wwwwWuWWwwwW
      wwuwuWWWwwiy
      wuwwWWWiiiiy
      wwwwWWiyiiiy
      WWWWuuyyWWWu
      ....uuuu
  feather:
    colour: autumn
    picture: |
      .........LLC
      .......LLLwC
      .....LLLCwCc
      ....LLCCwCcv
      ....CCCwCcv
      ...LCCwCc
      ...CCwCccv
      ..CCwCcvv
      ..cwccv
      ..wvv
      .W
      u
  egg:
    picture: |
      ....ww
      ...wwwW
      ..wwwwWW
      ..wwiwWW
      .wwwiywWu
      .wwwwwWWu
      wwiwwwWiWu
      wwwwwWWyuu
      wwwwiWWWuu
      .WWWyWWuu
      ..uuuuuu
  bundle:
    colour: sand
    picture: |
      ...LC.Cc
      ...CCCcv
      ....Ccv
      ...Rrrq
      ...CCcvq
      ..LCCccvq
      .LCCcccvv
      LCCCccccvv
      CCCcccvcvv
      CCcccccvvv
      .cccccvvv
      ..vvvvvV
  heart:
    colour: red
    picture: |
      ..CCc..Ccc
      .CLLCcCCccv
      CLwLCCCcccvv
      CLLCCccccccv
      CCCccccccccv
      .Cccccccccv
      .ccccccccvv
      ..ccccccvv
      ...ccccvv
      ....ccvv
      .....vv

  # Gear and goods, for rules/growth.yaml.
  dirk:
    colour: wood
    picture: |
      .......wM
      ......wMm
      .....wMmn
      ....wMmn
      .Gg.Mmn
      ..GgMn
      ..CcGg
      .Ccv.go
      Gcv
      go
  cleaver:
    colour: stone
    picture: &cleaver |
      ......LLC
      .....LCCcv
      ....wLCcBb
      ....wCcBbcv
      ....wcBb.v
      .....Bb
      ....Bb
      ...Bb
      ..Wu
      .Wu
      bd
  sabre:
    colour: blue
    picture: |
      ...........w
      ..........wM
      ..........wM
      .........wMn
      ........wMmn
      ......wwMmn
      ..G.wwMmnn
      ..GwMmnn
      ..CGgn
      .Cc.go
      Gc..go
      gGGgo
  star-blade:
    colour: water
    picture: |
      ..Y.......wL
      .YwY.....wLC
      ..Y.....wLCc
      .......wLCc
      ......wLCc
      ..G..wLCc..Y
      ..GgwLCc
      ...GgCc
      ...pRg
      ..pK.ggo
      YpK...o
      Go
  longbow:
    colour: autumn
    picture: &longbow |
      .LC
      .W.Cc
      .W..Cc
      .W...Cc
      .W...Cc
      .W...Wu
      .W...Wu
      .W...Cc
      .W...cv
      .W..cv
      .W.cv
      .cv
  crossbow:
    colour: wood
    picture: |
      .....M|
      ....mM|
      ..MMmB|
      .Mm..B|
      Mn...B|
      nWW..B|
      ...WWB|
      .....G|
      .....b|
      .....b|
      ....bd|
  horn-bow:
    colour: cream
    picture: &horn-bow |
      LC
      .Cc
      .WCCc
      .W..CCc
      .W....Cc
      .W...Rr
      .W...rq
      .W....cv
      .W..ccv
      .Wccv
      .cv
      cv
  crook:
    colour: wood
    picture: &crook |
      .......LCC
      ......LC.Cc
      ......Cc..cv
      ......Cc..cv
      ......Cc.cv
      .....Cc
      ....Cc
      ...Cc
      ..Cc
      .Cc
      cv
  rowan-rod:
    colour: red
    picture: |
      ........Ff
      .....Ff.FLC
      ......fBbCc
      ....LC.BbLC
      ....CcBb.Cc
      .....Bb.Ff
      ....Bb...t
      ...Bb
      ..Bb
      .Bb
      bd
  ember-staff:
    colour: autumn
    picture: &orb-staff |
      ........LC.L
      .......LwCc
      ......GLCCc
      ......gCCcv
      ......Ggcvo
      .....Bbgoo
      ....Bb
      ...Gg
      ..Bb
      .Bb
      go
  shirt:
    colour: cream
    picture: |
      ..LCv.|
      .LCCCv|
      LCCCCC|
      CcvCCC|
      cv.CCC|
      ...CCC|
      ...bbG|
      ...Ccc|
      ...cvv|
  jerkin:
    colour: wood
    picture: |
      ..LC..|
      .LCCv.|
      .CCCCW|
      .vCCCd|
      ..CCCW|
      ..CcCd|
      ..ddbG|
      ..CCcd|
      .CCccd|
      .cvvv.|
  green-cloak:
    colour: moss
    picture: &cloak |
      ....LC|
      ...LCC|
      ...CvK|
      ...CvK|
      ..LCCG|
      .LCCcv|
      .CCCcV|
      LCCccV|
      CCcCcV|
      CcvcvV|
      cv.vv.|
  mail:
    colour: blue
    picture: |
      .MMm..|
      MMmMmn|
      MmnmMm|
      mn.MCC|
      nN.mCC|
      ...MCC|
      ...bbG|
      ...mcc|
      ..mncc|
      ..nNvv|
  robe:
    colour: purple
    picture: |
      ...LG.|
      ..LCCG|
      .LCCCG|
      LCvCCG|
      CcvCCG|
      Gg.ggY|
      ...CCG|
      ..LCcG|
      ..CCcg|
      .CCccg|
      .Ggggo|
  harness:
    colour: red
    picture: |
      YGg...|
      GMMmgN|
      gMmMMM|
      on.MMG|
      ...MGC|
      ...mMG|
      ...nmm|
      ...ggY|
      ..MmCC|
      ..mncc|
  boots:
    colour: wood
    picture: |
      ..WWWWu
      ..LCCcv
      ..CCccv
      ..CCcGg
      ..CCccv
      ..CCccv
      ..CCcccCC
      .LCCccccCc
      .Cccccccvv
      .ddd.ddddd
  snare:
    colour: wood
    picture: |
      ......WWWW
      .....W....u
      ....W......u
      ....W......u
      .BB..W....u
      .Bb...WWuu
      .WWuWWu
      .Bb
      .Bb
      .bd
      ..d
  amber-vial:
    colour: autumn
    picture: &vial |
      ..Bb
      ..bd
      .IIii
      .Iwiy
      .ILCy
      .ILcy
      .ICcy
      .ICLy
      .ICcy
      .icvy
      ..yy
  hares-foot:
    colour: cream
    picture: |
      .......gg
      ......g..o
      ......Ggo
      .....GGgo
      ....LCgo
      ...LCCc
      ..LCCcv
      LLCCcv
      LCCccv
      CvCvv
      .c.v
  bent-penny:
    colour: autumn
    picture: |
      ..LLCC
      .LCCCcc
      LCC..Ccv
      LCC..cvLC
      CCCCcvLCc
      CCccvLCcv
      .ccvLCcv
      ..vvccv
  lovers-knot:
    colour: rose
    picture: |
      .LCC..|
      LC.Cc.|
      C...Cc|
      Cc..LC|
      .cCCCL|
      ....cv|
      ...Cc.|
      ..Cc..|
      ..cv..|
  wolf-tooth:
    colour: cream
    picture: |
      .bbbbbb
      b......d
      b......d
      .b....d
      ..bRrd
      ..wwWu
      ..wwWu
      ..wwu
      ..wWu
      ...wu
      ....w
  phoenix-quill:
    colour: autumn
    picture: |
      ........YGG
      ......YGGRr
      .....YGRRrr
      ....YGRYrq
      ...YGRYrrq
      ...GRYrrq
      ..GRYrq
      ..RYrq
      ..Yq
      .Y
      g
  barrow-axe: { colour: teal, picture: *cleaver }
  fowling-bow: { colour: moss, picture: *longbow }
  black-bow: { colour: purple, picture: *horn-bow }
  gilt-crook: { colour: gold, picture: *crook }
  bog-staff: { colour: moss, picture: *orb-staff }
  storm-staff: { colour: blue, picture: *orb-staff }
  night-cloak: { colour: ink, picture: *cloak }
  pale-vial: { colour: snow, picture: *vial }
  red-potion: { colour: red, picture: *flask }
  green-potion: { colour: leaf, picture: *flask }
  gold-potion: { colour: gold, picture: *flask }
