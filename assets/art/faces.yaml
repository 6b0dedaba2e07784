# The features of a portrait. docs/reference/art.md lists the letters.
format: 1

# Eyes start at (14, 24) of the portrait. The accent letters are the iris. A look picks one pair.
eyes:
  - |
    .
    ..kkkkk......kkkkk..
    .kkxwxk......kxwxkk.
    ..wxkxw......wxkxw..
    ..wakaw......wakaw..
    ..zaAaz......zaAaz..
  - |
    .
    .
    .kkkkkk......kkkkkk.
    .zwxwxw......wxwxwz.
    ..wakaw......wakaw..
    ..zzaaz......zaazz..
  - |
    .
    ...kkk........kkk...
    ..kxwxk......kxwxk..
    ..wxkxw......wxkxw..
    ..wakaw......wakaw..
    ...zzz........zzz...
  - |
    .
    .
    ..kkkkk...|
    .kwwxxk...|
    ..zwkaw...|
    ...zzz....|
  - |
    .
    .kkk......|
    ..kkkkk...|
    ..wxkwk...|
    ..zaAaw...|
    ...zzz....|
  - |
    .
    ...kkk....|
    ...kwk....|
    ...kkk....|
    ...kxk....|
    ....z.....|
  - |
    .
    ..zzzzz...|
    .kkkkkk...|
    ..wxkxw...|
    ..zaaaz...|
    ..Zzzz....|

# For those with long hair, a braid or a bun, and no beard.
lashes:
  - |
    .
    k.kkkkk......kkkkk.k
    .kkxwxkk....kkxwxkk.
    .kwxkxw......wxkxwk.
    ..wakaw......wakaw..
    ..zAAAz......zAAAz..
  - |
    .
    k..................k
    kkkkkkk......kkkkkkk
    .kwxwxwk....kwxwxwk.
    ..wakaw......wakaw..
    ...aAaz......zaAa...
  - |
    ...kkk....|
    .kkxxxk...|
    kkwwxxw...|
    ..wxkxw...|
    ..waAaw...|
    ...AAA....|
  - |
    .
    .
    .kkkkkk...|
    kkwxkwk...|
    ...aAaw...|
    ....zz....|
  - |
    k.........|
    .kkkk.....|
    .kkxwkk...|
    ..wxkxk...|
    ..wakaw...|
    ...zzz....|

# Noses start at (14, 28).
noses:
  - |
    .
    .
    .
    .........Sz
    .........zZ
  - |
    .
    .........Sz
    .........Sz
    ........zSzz
    .........ZZ
  - |
    .........Sz
    .........Sz
    .........Sz
    ........zSzZ
    .........ZZ
  - |
    .
    .
    ..........z
    ..........Z
  - |
    .
    .........Sz
    ........SSsz
    .......zsSszZ
    ........ZzzZ
  - |
    .........Sz
    .........SSz
    .........SSzZ
    ........zSszZ
    .........ZZZ
  - |
    .
    .
    ........OSOz
    ........OOOz
    .........ZZ

# Cheeks start at (12, 28). The old have lines instead, which start at (12, 17).
cheeks:
  - |
    .
  - |
    .
    .
    ...OOO......|
    ....OO......|
  - |
    .
    .
    ...z.z......|
    ....z.z.....|
    ..z.........|
  - |
    .
    .
    .
    ..z.........|
    ...zz.......|
    ....z.......|
  - |
    .
    .
    .
    ..................Z
  - |
    .
    .
    ..OOOO......|
    ..OOOO......|
lines: |
  .
  .......zzzzz|
  .
  .........zzz|
  .
  .
  .
  .
  .
  ..z.........|
  .z..........|
  ..z.........|
  .
  ....zzz.....|
  .
  .......z....|
  ......z.....|
  ......z.....|
  .....z......|

# Now and then someone has one of these, over everything else on the face. They start at (8, 20).
# Those with a beard, short hair or none have marks, and the rest wear trinkets.
marks:
  - |
    ........................Z
    .......................SZ
    .......................Z
    .
    .
    .
    .
    .
    .
    .....................SZ
    ....................SZ
    ....................Z
  - |
    .
    .
    .
    .......oooooo...|
    ......o......ogg|
    ....ooo......o..|
    ......o......o..|
    ......o......o..|
    ......o......o..|
    .......oooooo...|
  - |
    ..............KK
    ................KK
    ..................KK
    ...................KKKKKK
    ...................KpPpKKKKK
    ...................KppKKK
    ...................KKKKKK
    ...................KKKKKK
    ...................KKKKKK
    ....................KKKK
  - |
    .
    .
    .
    .
    .
    .
    .
    .
    .
    .
    .
    ..G
    .G.g
    ..g
  - |
    .
    .
    .
    .
    .
    .
    .
    .
    .
    .
    .......Z.Z
    ......ZZZZZ
    .......Z.Z
  - |
    .
    .
    .
    .
    .
    .
    .
    .
    .
    .
    .......aaaa.....|
    .
    ........xxx.....|
trinkets:
  - |
    .
    .
    .
    .
    .
    .
    .
    .
    .
    .
    .
    ...G............|
    ..G.g...........|
    ..G.g...........|
    ...g............|
  - |
    .
    .
    .
    .
    .
    .
    .
    .
    .
    .
    .
    ...g............|
    ...A............|
    ..Aax...........|
    ...x............|
  - |
    .
    .
    .
    .......gggggg...|
    ......g......gGG|
    .....gg......g..|
    ......g......g..|
    ......g......g..|
    ......g......g..|
    .......gggggg...|
  - |
    ..ww
    .wwWw
    wwGgwW
    .wgWW
    ..WW

# Brows start at (14, 20), and mouths at (19, 33). These are a person's own, and show when they are calm.
brows:
  - |
    .
    .
    ..JJJJ....|
    .J........|
  - |
    .
    .
    .JJJJJJ...|
  - |
    .
    ...JJJ....|
    .JJ...J...|
  - |
    .
    .
    ....JJJ...|
    ..JJ......|
  - |
    .
    .JJJ......|
    ....JJJ...|
  - |
    .
    .............JJJJ
    ............J....J
    ..JJJJJ
mouths:
  - |
    .
    ..Z....Z
    ...ZZZZ
    ....zz
  - |
    .
    .
    ..ZZZ|
    ....z|
  - |
    .
    .......Z
    ...ZZZZ
    ....zz
  - |
    .
    .
    ...ZZ|
    ....z|
  - |
    .
    .Z...|
    ..ZZZ|
    ...zz|
  - |
    .
    ....z|
    ...ZZ|
    ...zz|

# Shut eyes start at (14, 24), in place of open ones.
blink: |
  .
  .
  .
  .k.....k..|
  ..kkkkk...|

# A mood's brows, and its lids over the eyes, start at (14, 20). With "eyes" it has a pair of its own, at (14, 24).
# "talking" takes turns with the mouth while a line is spoken.
moods:
  calm:
    talking: |
      .
      ...XX|
      ...Xq|
      ....X|
      ....z|
  glad:
    brows: |
      .
      ..JJJJ....|
      .J....J...|
    eyes: |
      .
      .
      ..kkkk....|
      .kk..kk...|
      .k....k...|
      .
      .OOOO.....|
    mouth: |
      .
      .XXXX|
      .Xwww|
      ..XRR|
      ...XX|
    talking: |
      .
      .X...|
      ..XXX|
      ...ww|
      ...zz|
  angry:
    brows: |
      .
      JJ........|
      .JJJ......|
      ...JJJ..z.|
      .....JJJz.|
    lids: |
      .
      .
      .
      .
      ..zzzzz...|
      ssskzzzJ..|
      ...kkkkk..|
    mouth: |
      .
      ..XXX|
      .Xwww|
      .XXXX|
      ...zz|
    talking: |
      ...XX|
      ..Xww|
      .XXXX|
      .XXqq|
      ..XXX|
  sad:
    brows: |
      ......J...|
      ....JJJ...|
      ..JJJ.....|
      .J........|
    lids: |
      .
      .
      .
      .
      sssssss...|
      sssszzzs..|
      sskkkkkk..|
      skk.......|
      .
      ..I...I...|
      ..i
      ..i
    mouth: |
      .
      .
      ...ZZ|
      ..Z..|
      ....z|
    talking: |
      .
      ....X|
      ...XX|
      ..XXq|
      ...zz|
  afraid:
    brows: |
      ....JJJ...|
      ..JJ......|
      .J........|
    eyes: |
      ..kkkk....|
      .kwwwwk...|
      .wwwxww...|
      .wwwkww...|
      .wwwwww...|
      ..zwwz....|
    lids: |
      .
      .....................I
      ....................IIi
      ....................Iii
      .....................i
    mouth: |
      .
      ...XX|
      ..Xww|
      ..XXX|
      ..Xqq|
    talking: |
      .
      .
      ..XXX|
      .Xwww|
      ..XXX|
