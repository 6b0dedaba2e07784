# The plans of assets/world/set-pieces.yaml. What a piece draws for itself stands on the tile north of its heart.
format: 1

legend:
  X: { part: heart }
  "?": { part: prize }
  P: { part: post }
  V: { part: watch }
  "0": { part: cell }
  "8": { terrain: paving, part: cell }
  f: { props: [campfire], part: fire }
  p: { props: [stump], part: landmark }
  Q: { props: [broken-column], part: landmark }
  K: { props: [rock], part: landmark }
  e: { props: [bones], loose: true }
  g: { props: [grave, cross], loose: true }
  M: { props: [giant-mushroom], loose: true }
  Y: { props: [crystal], loose: true }

prefabs:
  robbers-camp:
    plan: |
      ttt.b,,b.
      ttt,,,,,.
      .P,,,X,P.
      ,,:::::,,
      ,,:f:V:,,
      .,:::::,.
      .oo,,,,b.

  pilgrims-altar:
    plan: |
      .O*;*O.
      *;===;*
      .;=X=;.
      z;===;z
      .*;;;*.

  old-idol:
    plan: |
      s.e,.s.
      .;;;;;.
      s;;X;;s
      .j;;;e.

  hermits-fire:
    plan: |
      HHH.*b.
      HHH,,,m
      1,:,,,.
      1,:X:f.
      .,:::..

  tellers-tent:
    plan: |
      l.ttt.b
      .,ttt,.
      *,,,,,*
      oo:X:f.
      ..:::..

  wishing-well:
    plan: |
      *;;;;*
      l;WW;*
      *;X;;.
      .*;;nn

  lookout-post:
    plan: |
      .r,,,.B
      .,,,,,.
      b,,,,,r
      .,:X:,.
      ..:::..

  spilt-cart:
    plan: |
      .u.P.u.P.
      P,cc,,,bu
      u,b,,,,,.
      .,,:X:,,P
      .P,:::eu.
      ..u...u..

  duelling-ring:
    plan: |
      B.;;;;;.B
      .;=====;.
      ;===P===;
      ;===X===;
      .;=====;.
      z.;;;;;.z

  gaolers-cage:
    plan: |
      .b,,,,b..
      e,,,,,,,z
      ,P,:X:,P,
      .,,:::,,.
      .oo,,P,..

  guarded-vault:
    plan: |
      .O;;;;;O.
      j;k=,=k;.
      .;==X==;j
      q;=====;q
      .;==P==;.
      .j;;;;;..

  urn-vault:
    plan: |
      .q;;;;;q.
      ;0;k,k;0;
      ;;;=X=;;;
      ;0=====0;
      ;;=====;;
      ;;0;;;0;;
      .j;;;;;j.

  restless-barrow:
    plan: |
      .g.P,P.g.
      s,,,,,,,s
      .P,,X,,P.
      g,e,:,,,g
      ..g.:.g..

  plate-court:
    plan: |
      z;;;?;;;z
      ;=======;
      ;=8=8=8=;
      ;=======;
      ;=8=8=8=;
      ;=======;
      ;=8=8=8=,
      q=======X

  pilgrims-floor:
    plan: |
      q;;?;;q.
      ;88888;.
      ;88888;.
      ;88888;,
      ;88888;X
      z;;;;;z.

  masons-yard:
    plan: |
      wwwwwww..
      x88888x.z
      x88888x?.
      x88888x;.
      x88888x;,
      x88888x;X
      ---=---;.

  brazier-court:
    plan: |
      q;;;?;;;q
      ;0=0=0=0;
      ;=======;
      ;;=====;;
      .;;=X=;;.
      .j;;;;;j.

  brazier-ring:
    plan: |
      .*;;0;;*.
      ;0=====0;
      ;===?===;
      ;=======;
      ;0=====0;
      ;===X===;
      .j;;;;;j.

  diggers-field:
    plan: |
      .0000000.
      .0p00000.
      .00000Q0.
      .0000000,
      .000K000X
      .0000000.

  wisp-ring:
    plan: |
      M.m.m.Y
      .m,,,m.
      m,,X,,m
      .m,,,m.
