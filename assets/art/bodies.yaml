# Small bodies that are drawn in letters, facing right or facing the player. docs/reference/art.md lists the letters.
format: 1
bodies:
  fairy:
    hover: 7
    face:
      hairStyle: long
      backdrop: |
        .
        .
        ............|
        .ww.........|
        .wIww.......|
        .wIIIw......|
        .wIiIIw.....|
        .wIIiIIw....|
        ..wIIiIw....|
        ..wIIIiI....|
        ...wIIIi....|
        ....wIII....|
        .....wii....|
        ............|
        ....wwii....|
        ..wwIIii....|
        .wIIiiIw....|
        .wIiIIw.....|
        .wIIww......|
        ..ww........|
    frames:
      - |
        II..............II
        IwII...GYG....IIwI
        IwwII.hHHhhh.IIwwI
        .IwIIhHHhhhhjIIwI
        .IIIihhhjhjhjiIII
        ..IIihssssssjiII
        ...iihsEssEsjii
        ....IhOesseOjI
        ..IIIjissssijIII
        ..IIii.CLcc.iiII
        ...i..sCCcvs..i
        .....s.Aaxx.s
        ......CLCccv
        .....CLCcCcvv
        .....C.c.c.v
        .......s.z
        .......s.z
        .
      - |
        .......GYG
        ......hHHhhh
        .....hHHhhhhj
        .....hhhjhjhj
        ..IIIhssssssjIII
        IIwwIhsEssEsjIwwII
        IwIIIhOesseOjIIIwI
        .IIiijissssijiiII
        ....iIiCLcciIi
        ...IIisCCcvsiII
        ...iis.Aaxx.sii
        ......CLCccv
        .....CLCcCcvv
        .....C.c.c.v
        .......s.z
        .......s.z
        .
