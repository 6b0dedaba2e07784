# What items look like, on the ground and in the bag. docs/figures.md lists the letters.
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
    picture: |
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
