# The parts of a walking person, 16 pixels wide, from the front, the back and the right. docs/reference/art.md lists the letters.
format: 1

# The head and the beard start at the top of the skull.
head:
  front: |
    ....ssss|
    ...sssss|
    ...sssss|
    ...sssss|
    ...sssss|
    ...sssss|
    ..zssEss|
    ..zsQess|
    ...sOsss|
    ....zsss|
  back: |
    ....ssss|
    ...sssss|
    ...sssss|
    ...sssss|
    ...sssss|
    ...sssss|
    ..zsssss|
    ..zsssss|
    ...zssss|
    ....zzzz|
  side: |
    ....ssssssss
    ...ssssssssss
    ...ssssssssss
    ...ssssssssss
    ...ssssssssss
    ...ssssssssss
    ...sssszssEss
    ...sssszsQesss
    ....sssssOsss
    .....zzsssss
beard:
  front: |
    .
    .
    .
    .
    .
    .
    .
    ...j....|
    ...hj.hh|
    ...hHhhZ|
    ....hHhh|
    .....hhh|
    ......jh|
  back: |
    .
  side: |
    .
    .
    .
    .
    .
    .
    .
    ........j
    .......jh..hh
    .......hhHHhZ
    ........hHhhh
    .........hhhj
    ..........jh

# Hair starts three rows above the skull.
hair:
  short:
    front: |
      .
      ........h.h
      .....hhhHhh
      ...hhHHHHhhhh
      ..hhHHHhhhhhhj
      ..hHHhhhhhhhhj
      ..hhhhjhhhjhjj
      ..hhjjzjhjzzjj
      ..jjz..zjz..jj
      ..j..........j
    back: |
      .
      .....h.h
      .....hhHhhh
      ...hhHHHHhhhh
      ..hhHHHHhhhhhj
      ..hHHhhhhhhhhj
      ..hhhhhhhhhhjj
      ..hhhhhhhhhhjj
      ..jhhjhhhjhhjj
      ..jjhjhhjjhjjj
      ...jjjjhjjjjj
      ....j.jjjj.j
    side: |
      .
      .....h.h
      .....hhHhhh
      ...hhHHHHhhhh
      ..hhHHHHhhhhhh
      ..hHHhhhhhhhhhj
      .hhhhhhhhjhhjj
      ..hhhhhjjzjjz
      ..jhhhjjj
      ..jjhjj
      ...jjj
      ....j
  long:
    front: |
      .
      .
      .....hhhhhh
      ...hhHHHhhhhh
      ..hhHHHhjhhhhj
      ..hHHhhjzjhhhj
      .hhHhhjz.zjhhjj
      .hhhjjz...zjhjj
      .hhjz......zjjj
      .hh..........jj
      .Hh..........hj
      .Hhj........jhj
      .hhj........jhj
      .hhjj......jjhj
      .jhj........jjj
      ..jj........jj
    back: |
      .
      .
      .....hhhhhh
      ...hhHHHHhhhh
      ..hhHHHHhhhhhj
      ..hHHhhhhhhhhj
      .hhhhhhhhhhhhjj
      .hhhhhhhhhhhhjj
      .hhHhhhhhhhjhjj
      .hhHhhjhhhhjhjj
      .hhhhhjhhjhjhjj
      .jhjhhjhhjhjjjj
      ..hjhhjhhjhjjj
      ..jjhhjhhjhjjj
      ...jjhjhhjjjj
      ....jjjhjjjj
      ......jjj
    side: |
      .
      .
      .....hhhhhh
      ...hhHHHHhhhh
      ..hhHHHHHhhhhh
      ..hHHhhhhhhhhh
      .hhhhhhhhjjjhj
      .hhhhhhhjzzzj
      .hhHhhhjj
      .hhHhhhj
      .hhhhjhj
      .hhjhjhj
      .hhjhjj
      hhhjhj
      jhjjj
      .jj
  curly:
    front: |
      .
      ....hh.hh.hh
      ..hhHHhHHhhhhj
      .hHHhHHhhhHhhjj
      .hHhhhhHHhhhjhj
      hhhHHhhhhjhhhjjj
      hHhhhjhhjjhjjhjj
      .hhjjzjjzzjzjjj
      hhjjz.......jjjj
      .jj..........jj
      ..j..........j
    back: |
      .
      ....hh.hh.hh
      ..hhHHhHHhhhhj
      .hHHhHHhhhHhhjj
      .hHhhhhHHhhhjhj
      hhhHHhhhhjhhhjjj
      hHhhhjhHhhhjhhjj
      .hhHhhhhhjhhjjj
      hhjhhjhhjhhjhjjj
      .jjhjhhjhhjjjjj
      ..jjjjjjjjjjjj
      ....jj.jj.jj
    side: |
      .
      ....hh.hh.hh
      ..hhHHhHHhhhh
      .hHHhHHhhhHhhh
      .hHhhhhHHhhhhhj
      hhhHHhhhhjhhjhj
      hHhhhjhhjjjjjj
      .hhHhhhjjzzz
      hhjhhjhj
      .jjhjhj
      ..jjjjj
      ...jj
  braid:
    front: |
      .
      .
      .....hhhhhh
      ...hhHHHHhhhh
      ..hhHHHhhhjhhj
      ..hHHhhhhjzjhj
      ..hhhhhjjz.zjj
      ..hhjjjzz...jj
      ..hjzz......jj
      ..j.........hj
      ............hj
      ...........jHh
      ...........Hhj
      ..........jhj
      ..........Hhj
      ..........jh
      ..........aa
      ..........hj
    back: |
      .
      .
      .....hhhhhh
      ...hhHHHHhhhh
      ..hhHHHHhhhhhj
      ..hHHhhhhhhhhj
      ..hhhhhhhhhhjj
      ..hhhhhhhhhhjj
      ..jhhjhhhhjhjj
      ...jhhjhhjhjj
      ....jjhHhjjj
      ......jhHj
      ......Hhjj
      ......jhHj
      ......Hhj
      .......hj
      .......ax
      .......hj
    side: |
      .
      .
      .....hhhhhh
      ...hhHHHHhhhh
      ..hhHHHHHhhhhh
      ..hHHhhhhhhhhh
      ..hhhhhhhjjjhj
      ..hhhhhjjzzz
      ..jhhhjj
      ..hjhjj
      .hHjjj
      .jhj
      .Hhj
      .jh
      .Hj
      .ax
      .hj
  bun:
    front: |
      ......hHhh
      .....hHHhhj
      .....xaaaxx
      ...hhHHhhhhhh
      ..hhHHHhjhhhhj
      ..hHHhhjzjhhhj
      ..hhhjjz.zjjhj
      ..hhjzz...zzjj
      ..jj........jj
      ..j..........j
    back: |
      ......hHhh
      .....hHHhhj
      .....hHhhjj
      ...hhjhhjjjhh
      ..hhHxaaaxxhhj
      ..hHHhhhhhhhhj
      ..hhhhhhhhhhjj
      ..hhhjhhhjhhjj
      ..jhhjhhhjhjjj
      ...jjhjhjhjjj
      ....jjjjjjjj
    side: |
      ..hHh
      .hHHhh
      .hHhjahhhhh
      .jhjaHHHHhhhh
      ..jxHHHHhhhhhh
      ..hhHhhhhhhhhh
      ..hhhhhhhjjjhj
      ..hhhhhjjzzz
      ..jhhhjj
      ...jjjj
      ....jj
  bald:
    front: |
      .
      .
      .
      .
      .....SS
      ....SS
      .
      ..hh........hj
      ..hj........jj
      ..j..........j
    back: |
      .
      .
      .
      .
      .....SS
      ....SS
      .
      ..hh........hj
      ..hhhhhhhhhhjj
      ..jhhhhhhhhjjj
      ...jjjjjjjjjj
    side: |
      .
      .
      .
      .
      .....SS
      ....SS
      .
      ..hhhh
      ..hhhhhj
      ..jhhjj
      ...jj

# A hat starts "rise" rows above the skull, and hides that many of the top rows of hair in "hides".
hats:
  hood:
    rise: 3
    hides: 20
    front: |
      .......Cc
      .....CCCccc
      ....CCCcccccv
      ...CCCccccccv
      ..CCcccccccccv
      ..CccCCCCccccv
      .CccCVVVVVVccvv
      .CcCVVZZZZVVcvv
      .CcVVZzzzzZVVvv
      .CcV........Vvv
      .CcV........Vvv
      .ccV........Vvv
      ..ccV......Vvv
      .CCccvVVVVvvvvv
      ..ccccvGgvvvvv
    back: |
      .......Cc
      .....CCCccc
      ....CCCcccccv
      ...CCCccccccv
      ..CCcccccccccv
      ..CCcccccccccv
      .CCccccccccccvv
      .Ccccccvcccccvv
      .Ccccccvccccvvv
      .Ccccccvccccvvv
      .cccccvvcccvvvv
      .cvccccvccvvvvv
      ..cvvcccvvvvVv
      .CCccvvcvVVvvvv
      ..cccccvVvvvvv
    side: |
      .
      .....CCCccc
      ...CCCCcccccc
      .CCCCccccccccc
      CCcccccccccccCc
      .ccccccccccCCcv
      .cccccccCCVVVV
      ..cccccCVVZZZ
      ..cccccCVZzzz
      ..vccccCV
      ..vvcccCV
      ..vvvcccV
      ...vvvvccV
      ...CccvvvcVV
      ...cccccvvvg
  straw:
    rise: 3
    hides: 5
    front: |
      ......YGGg
      ....GYGGGggo
      ....GGGGgggo
      ....Aaaaaaxx
      .GYYGGGGGGGgggg
      GGGgGGgGGggggggo
      .oogggggggggooo
  cap:
    rise: 4
    hides: 5
    front: |
      ............w
      ...........wW
      .....AAAaa.wW
      ...AAAAaaaawx
      ..AAAaaaaaaWxx
      .AAaaaaaaaaaxx
      .xaaxxxxxxxxxx
    side: |
      ..w
      ..ww
      ...wWAAaaa
      ...AwWAaaaaa
      ..AAAWaaaaaaa
      ..Aaaaaaaaaaaaa
      ..xxxxxxxxxxxxxx
  kerchief:
    rise: 1
    hides: 5
    front: |
      .....AAAaaa
      ...AAwAaaawax
      ..AAAaaawaaaxx
      ..AwaaaaaaaxwxAa
      ..axxxxxxxxxxxa
      ..x..........xax
    back: |
      .....AAAaaa
      ...AAwAaaawax
      ..AAAaaawaaaxx
      ..Awaaaaaaaxwx
      ..aaaawaaaaxxx
      ..xaaaaaawxxxx
      ...xxxaAaxxxx
      ......axxa
      .....ax..ax
    side: |
      .....AAAaaa
      ...AAwAaaawaa
      ..AAAaaawaaaax
      ..Awaaaaaaxxxx
      ..aaaawaxx
      .Aaaaaxx
      Aaxxxx
      .ax
  helm:
    rise: 6
    hides: 20
    front: |
      ........Aa
      .......AAax
      .......Aax
      .......aax
      .....MMGgmn
      ...MMMMGgmmnn
      ..MMwMmGgmmnnN
      ..MMMmmGgmmnnN
      ..MmmmmGgmmnnN
      ..GGGggGgggooo
      ..mnNzzMmzzNnN
      ..mn...Mn...nN
      ..mn........nN
      ..mnn......nnN
      ...nn......nN
    back: |
      ........Aa
      .......AAax
      .......Aax
      .......Aax
      .....MMAaxn
      ...MMMMAaxmnn
      ..MMwMmaxmmnnN
      ..MMMmmxmmmnnN
      ..MmmmmmmmmnnN
      ..GGGggggggooo
      ..mmmmmmmmnnnN
      ..mmmmmmmnnnnN
      ..nnnnnnnnnNNN
      ..mmmmmmmnnnnN
      ...nnnnnnnNNN
    side: |
      ...AAAa
      ..AAaaaa
      .Aaaxxaa
      .Aax..ax
      .ax..MMGgmn
      .x.MMMMmmgmmn
      ..MMwMmmmmgmnn
      ..MMMmmmmmmgnn
      ..Mmmmmmmmmgnn
      ..GGGggggggggo
      ..mmmmmnNzzzzm
      ..mmmmmnN....n
      ..nnnmmnN
      ..mmnnmnN
      ...nnnNN
  pointed:
    rise: 8
    hides: 5
    front: |
      .........CCc
      ........CCccv
      .......CCcv.vv
      .......Cccv..v
      ......CCccv
      ......Ccccvv
      .....CCccccv
      .....Cccccvvv
      ....AaaGGaaxx
      .CCCAaaggaxxxcv
      CCccccccccccvvvv
      .vvvvvvvvvvvVVV
    side: |
      ....CCc
      ...CCccv
      ..Cc.Cccv
      ..c..Cccv
      .....CCccv
      .....Cccccv
      ....CCccccv
      ....Ccccccvv
      ...AaaaaaaGGx
      .CCAaaaaaaggxcv
      CCccccccccccvvvv
      .vvvvvvvvvvvVVV
  top:
    rise: 5
    hides: 5
    front: |
      ....pPppppKK
      ....pPppppKK
      ....pPpppKKK
      ....pPpppKKK
      ....pPpppKKK
      ....AAaaaaxx
      .pppPPppppppKKK
      ..KKKKKKKKKKKK
  crown:
    rise: 4
    hides: 3
    cloaked: true
    front: |
      .......Yg
      ...Y...Gg...g
      ...Gg.GGgg.go
      ...GGgGAaggoo
      ...GaGGaxggxo
      ...ggggggoooo
  circlet:
    rise: 0
    hides: 0
    front: |
      .
      .
      ..g....Yg....o
      ...GGGGIiggoo
      .......iy
    back: |
      .
      .
      .
      ..GGGGgggggooo
    side: |
      .
      .
      ............Y
      ..ggGGGGGGGGIi
      ............y

# An outfit starts under the chin.
outfits:
  tunic:
    front: |
      ....AaazzaxV
      ....CCaaxxcv
      ....Ccbcaxcv
      ....Cccbccvv
      ....dddGgddd
      ....CCccccvv
      ....Ccv..cvv
    back: |
      ....Aaaaaaxx
      ....CCcaxccv
      ....Ccccxbcv
      ....Ccccbcvv
      ....dddddddd
      ....CCccccvv
      ....Ccvccvvv
    side: |
      .....Aaaaax
      ....axCcccc
      .....Cccccv
      .....Cccccv
      .....dddddG
      .....Cccccv
      ....CCccvvv
  coat:
    front: |
      ....CLwaawCv
      ....CCLwxCcv
      ....CccwWccv
      ....CccGvccv
      ....Ccccvccv
      ....CccGvccv
      ...CCcvKKvcvv
      ...Ccv....cvv
    back: |
      ....CLLCCCCv
      ....Cvvvvvvv
      ....CCcccccv
      ....Cccccccv
      ....CcGvvGvv
      ....Ccccccvv
      ...CCccvvccvv
      ...Cccv..ccvv
    side: |
      .....LCCCwa
      .....CcccCw
      .....Cccccw
      .....CccccG
      .....Cccccv
      ....CCccccG
      ....Ccccvv
      ...CCccvv
  robe:
    front: |
      ....CLavvaCv
      ....CCcaaccv
      ....Ccccaccv
      ....Ccccaccv
      ....WwWWWWuu
      ....CCccWcvv
      ...CCcvcWvcvv
      ...Cccvcuvcvv
      ...Ccvcccvcvv
      ..CCcvcccvccvv
      ..AAaaaaaaaxxx
    back: |
      ....CLCCCccv
      ....CvCcccvv
      ....Ccvvvvcv
      ....Cccccccv
      ....WwWWWWuu
      ....CCccccvv
      ...CCcvccvcvv
      ...Cccvccvcvv
      ...Ccvcccvcvv
      ..CCcvcccvccvv
      ..AAaaaaaaaxxx
    side: |
      ....CLCccca
      ....vCcccca
      .....Ccccca
      .....Cccccv
      .....WwWWWu
      .....CccccW
      ....CCcvccWv
      ....Cccvccuv
      ....Ccvcccvv
      ...CCcvcccvv
      ...AAaaaaaxx
  dress:
    front: |
      ....CwzsszWv
      ....CCwwWWcv
      ....CccGgccv
      .....Cccccv
      .....AaGaxx
      ....CCcAacvv
      ...CCccAaxcvv
      ...CcvAAaxvcv
      ..CCcvAaaxvcvv
      ..CccvAaaaxcvv
      ..wwWwwWwWWuWu
    back: |
      ....CwwwWWWv
      ....CCcccccv
      ....Cccccccv
      .....Cccccv
      .....AAxaAx
      ....CCaccavv
      ...CCcxccxcvv
      ...Ccvcccvccv
      ..CCcvcccvccvv
      ..Cccvccccvcvv
      ..wwWwwWwWWuWu
    side: |
      .....wwWzsz
      .....CccwwW
      .....Cccccc
      ......Cccv
      .....AAaaax
      ....CCcccca
      ...CCcvcccAa
      ...Cccvcccaa
      ..CCcvccccaax
      ..Cccvcccvaax
      ..wwWwwWwWWuu
  apron:
    front: |
      ....CwczzcWv
      ....CwwwwwWv
      ....CcwwwWcv
      ....CcwwwWcv
      ....WWWWWWuu
      ....CwwwwwWv
      ...CCwwWWwWcv
      ...CcwwuuwWcv
      ...CcWwwwWWvv
      ...vvvvvvvvVV
    back: |
      ....CwccccWv
      ....CCwccWcv
      ....CccwWccv
      ....Cccccccv
      ....WWwuuwuu
      ....CCcwWcvv
      ...CCcwccWcvv
      ...Cccvccvcvv
      ...Ccvcccvcvv
      ...vvvvvvvvVV
    side: |
      .....Cccwcz
      .....Ccccww
      .....Cccccw
      .....Cccccw
      ....wWWWWWW
      ....WCcccww
      ....CCcccwww
      ....CccvcwwW
      ....CcvccWWW
      ....vvvvvvV
  plate:
    armoured: true
    cloaked: true
    front: |
      ..MMMnNNNNnmmn
      ..MmnMCGgcnmnN
      ....mGGYGggn
      ....mnCGgvnN
      ....dddGgddd
      ....MnCccvnN
      ....n.Ccvv.N
      ......Gggo
    back: |
      ..MMMnnnnnnmmn
      ..MmnMMmmmnmnN
      ....Mmmmmmnn
      ....mmmmmnnN
      ....dddddddd
      ....MmmmmnnN
    side: |
      .....nMMmnN
      .....mMmnMC
      .....mmnmmG
      .....nmmmnc
      .....dddddG
      .....Mmmmnc
      .....nnnN.c

# Worn with any hat or outfit that is "cloaked". It starts under the chin.
cloak:
  front: |
    ..aaaaaaaaaaxx
    .Aaxxxxxxxxxxax
    .Aaxxxxxxxxxxax
    .Aaxxxxxxxxxxax
    .Aaxxxxxxxxxxax
    .Aaxxxxxxxxxxax
    AAaxxxxxxxxxxaxx
    Aaxxxxxxxxxxxxax
    Aaxxxxxxxxxxxxax
    GGg..........goo
  back: |
    ...wwWwwwWwWu
    ...AAAaaaaaxx
    ...AAaaaaaaxx
    ...Aaaaaaaaxx
    ...AaxaaaxaxX
    ..AAaxaaaxaaxx
    ..AaaxaaaxaaxX
    ..AaxaaaaxaaxX
    ..GGGggggggooo
  side: |
    ....wwW
    ...Aaax
    ...Aaax
    ..AAaxx
    ..Aaaxx
    ..Aaxax
    .AAaxax
    .Aaxaax
    .GGgggo

# A boss wears these. They are 28 pixels wide, and start at the top of the skull.
mantle:
  front: |
    .
    .
    ....G.........|
    ....Gg........|
    .....Gxx......|
    .....Gaxx.....|
    ......Gaxx....|
    ......Gaxx....|
    .......Gaxx...|
    .......Gaxxxxx|
    ......Aaaxxxxx|
    .....AAaxxxxxx|
    .....Aaaxxxxxx|
    ....AAaxxxxxxx|
    ....Aaaxxxxxxx|
    ...AAaaxKxxxxx|
    ...AaaxxKxxxxx|
    ...AaaxKKxxKKK|
    ..AAaaxKKxKKKK|
    ..AaaxxKKxKKKK|
    ..AaaxKKKxKKKK|
    .AAaaxKKKKKKKK|
    .AaaxxKKKKKKKK|
    GAaaxKKKKKKKKK|
    GGGggKKK..KK..|
    .G..g.........|
  back: |
    .
    .
    ....G.........|
    ....Gg........|
    .....Gaa......|
    .....GAaa.....|
    ......GAaa....|
    ......GAaa....|
    .......GAaa...|
    .......GAaaaaa|
    ......AAaGGGGG|
    .....AAaaaaaaa|
    .....AAaaaaaaa|
    ....AAaaxaaaaG|
    ....AAaaxaaaGg|
    ...AAaaxxaaGga|
    ...AAaaxaaaaGg|
    ...AaaaxaaxaaG|
    ..AAaaxxaaxaaa|
    ..AAaaxaaaxaaa|
    ..AaaaxaaxxaaA|
    .AAaaxxaaxaaaA|
    .AaaaxaaaxaaaA|
    GAaaaxaaaxaaaA|
    GGGgggGGGggGGG|
    .G...g..G...G.|
  side: |
    .
    .
    ....G
    ....GG
    .....Gaa
    .....GAaa
    ......GAaa
    ......GAaax
    .......GAaax
    .......GAaaxx
    ........AAaaxx
    .......AAaaaxx
    ......AAaaaxxx
    ......AAaaxaxx
    .....AAaaaxaxx
    ....AAaaaxaaxx
    ....AAaaxxaaxK
    ...AAaaaxaaaxK
    ...AAaaxxaaxxK
    ..AAaaaxaaaxKK
    ..AAaaxxaaaxKK
    .AAaaaxaaaxxKK
    GAAaaxxaaaxKKK
    GGAaaxaaaxxKK
    .GGGggGGgggo
    ..G..g..G
pauldrons:
  front: |
    .
    .
    .
    .
    .
    .
    .
    ...w..........|
    ...Mm.........|
    ....MMMm......|
    ...MMwMmn.....|
    ...MMMmmnn....|
    ...mmmmnnN....|
    ...GGGggo.....|
  side: |
    .
    .
    .
    .
    .
    .
    .
    .
    ........w
    .........Mm
    ..........MMMm
    ..........MwMmn
    ..........mmmnnN
    ..........GGggo

# "+" is where the hand grips. A pole is carried upright, and any other weapon lowered.
weapons:
  sword:
    upright: |
      ..w
      ..wm
      ..wm
      ..wm
      ..wm
      ..wm
      ..wm
      ..Mm
      ..Mn
      .GGggo
      ..+d
      ..bd
      ..Go
    slanted: |
      ..........wM
      .........wMm
      ........wMm
      .......wMm
      ......wMm
      .....wMm
      ..G.wMm
      ..GGMm
      ...gg
      ..+.go
      .bd
      Go
  dagger:
    upright: |
      .w
      .wm
      .wm
      .Mm
      .Mn
      Gggo
      .+d
      .bd
    slanted: |
      ......wM
      .....wMm
      ....wMm
      ..GwMm
      ...gn
      ..+.o
      .bd
  axe:
    pole: true
    upright: |
      .w..B..M
      wMm.b.nmM
      wMmnNnnmM
      wMmnNnnmM
      wMm.b.nmM
      .M..b..m
      ....B
      ....B
      ....B
      ....b
      ....+
      ....b
      ....d
    slanted: |
      .....wwM
      ....wMmm.B
      ....wmmnb
      ....MmnNnmM
      ......bnnmM
      .....B.mmM
      ....B..MM
      ...B
      ..b
      .+
      d
  spear:
    action: thrust
    pole: true
    upright: |
      .w
      .w
      wMm
      wMm
      MMn
      .m
      .g
      Aax
      .bx
      .B
      .B
      .B
      .B
      .B
      .B
      .B
      .+
      .b
      .b
      .b
      .b
      .b
      .d
    slanted: |
      ..............wM
      ............wwMm
      ............wMm
      ...........Agmn
      ...........ax
      ..........B.x
      .........B
      ........B
      .......B
      ......B
      .....B
      ....+
      ...b
      ..b
      .b
      d
  staff:
    action: cast
    pole: true
    upright: |
      ..Aa
      .AwAa
      .AAax
      B.ax.b
      .BBbb
      ..Bb
      ..B
      ..b
      ..B
      ..B
      ..B
      ..b
      ..B
      ..B
      ..+
      ..b
      ..b
      ..b
      ..b
      ..b
      ..d
    slanted: |
      ............Aa
      ...........AwAa
      ..........BAAax
      ..........B.ax
      ..........Bbb
      .........B
      ........B
      .......b
      ......B
      .....B
      ....+
      ...b
      ..b
      .b
      d
  bow:
    pole: true
    action: shoot
    upright: |
      ......G+G
      ....BB...Bb
      ...B.......b
      ..B.........b
      .B...........b
      G.............g
