# The features of a portrait. docs/figures.md lists the letters.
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

# Noses start at (14, 28), with whatever marks the cheeks.
noses:
  - |
    .
    .
    .OOO............OOO.
    ..OO.....Sz.....OO..
    .........zZ
  - |
    .
    .........Sz
    ..z.z....Sz....z.z..
    ...z.z..zSzz..z.z...
    .........ZZ
  - |
    .........Sz
    .........Sz
    .OO......Sz......OO.
    ........zSzZ
    .........ZZ
  - |
    .
    .
    .OOO......z.....OOO.
    ..........Z

# Each mood's brows and lids start at (14, 20), over the eyes. Its mouth starts at (19, 33).
moods:
  calm:
    eyes: |
      .
      .
      ..JJJJ....|
      .J........|
    mouth: |
      .
      ..Z....Z
      ...ZZZZ
      ....zz
  glad:
    eyes: |
      .
      ..JJJJ....|
      .J....J...|
      .
      .
      ssssssss..|
      sskkkkss..|
      skkssskk..|
      sksssssk..|
      ssssssss..|
      .OOOO.....|
    mouth: |
      .
      .XXXX|
      .Xwww|
      ..XRR|
      ...XX|
  angry:
    eyes: |
      .
      JJ........|
      .JJJ......|
      ...JJJ..z.|
      ..zzJJJJz.|
      ssskzzzJ..|
      ...kkkkk..|
    mouth: |
      .
      ..XXX|
      .Xwww|
      .XXXX|
      ...zz|
  sad:
    eyes: |
      ......J...|
      ....JJJ...|
      ..JJJ.....|
      .J........|
      .
      sssszzzs..|
      sskkkkkk..|
      skk.......|
      .
      ..I...I...|
      ..i
    mouth: |
      .
      .
      ...ZZ|
      ..Z..|
      ....z|
  afraid:
    eyes: |
      ....JJJ...|
      ..JJ......|
      .J........|
      .
      ..kkkk....|
      skwwwwks..|
      swwwxwws..|
      swwwkwws..|
      swwwwwws..|
      sszwwzss..|
    mouth: |
      .
      ...XX|
      ..Xww|
      ..XXX|
      ..Xqq|
