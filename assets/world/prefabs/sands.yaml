format: 1

legend:
  P: { props: [palm], loose: true }
  X: { props: [cactus], loose: true }
  Q: { props: [sand-spire], loose: true }
  K: { props: [ribcage] }
  L: { props: [lighthouse] }
  V: { terrain: shore, props: [boat] }
  U: { terrain: water, props: [boat] }
  Z: { terrain: shore, props: [wreck] }
  E: { props: [obelisk], matching: true }
  N: { props: [shrine] }
  Y: { props: [drying-net] }
  e: { props: [bones], loose: true }
  p: { props: [shells], loose: true }
  "%": { terrain: water, or: shore }
  "?": { terrain: shore, or: ground }

prefabs:
  oasis:
    plan: |
      ......P....P.............
      ...P..?%%%%?..P..........
      ....?%~~~~~~%?....ttt....
      ..P/%~~~~~~~~%/.P.ttt.b..
      ...?%~~~~~~~~%?..$,,,,b..
      ...u/%%~~~~%%/,SSS,,ttt..
      .....'??%%%?',b,!,,,ttt..
      ..X.....,,,:::::::,f,,...
      ..........::::@::::..!...
      ...QQ......:::::::..cc...
      .......X.....:::.......X.

  giants-bones:
    plan: |
      ...QQ.......QQ.....
      .......KKK.....X...
      .X..e..,$,e.KKK....
      ...KKK,,,,,,,,e....
      ....e,,,,@,,,,..QQ.
      .QQ...,,,,,,,......
      .....e.......X.....

  fishing-cove:
    plan: |
      ....~~~~~~~~~~~~~~~........
      ..~~~~~~~~~~~~~~~~~~%%__...
      .~~~~~~~~~~~~~~~~~~%_LLL_..
      ~~~~~~~~~~~UUU~~~~~%rLLLb?.
      ~~~~UUU~~++~~~~~~~%__,:,b?.
      %~~~~~~~~++~~~~~%%_p?::....
      _%%~~~~~~++~~~%%___HHH:....
      P__%%%~~~++~%%_VVV_HHH$.P..
      .?_p__%_b++l____!__,:,,....
      ..??_r____::______:::,,....
      .P..??__::::::::::::.......
      .......::::::@:::::..SSS...
      ..YYY....::::::::...b,!,...

  shipwreck:
    plan: |
      .....~~~~~~~~~~~.....
      ..~~~~~~~~~~~~~~~~~..
      ~~~~~~~~~~~~~~~~~~~~~
      %%~~~~~~~~~~~~~~~~~%%
      _r%%%~ZZZZZ~~%%%%%_r_
      P___b_ZZZZZ%$b__p___P
      .?_p_bb_________r__?.
      ..?_oo____@______ttt.
      ..P.??_________f_ttt.
      ......?????????......

  waterhole:
    plan: |
      .P?%%?P
      /%~~~%/
      .?%%%?u

  bleached-bones:
    plan: |
      .KKK.X
      e.$.e.

  caravan:
    plan: |
      ttt.cc
      tttb!b
      .,f,$.

  beached-boat:
    plan: |
      ?_p_?.
      _VVVb?
      ?p_$_P

  fishers-hut:
    plan: |
      .HHH.YYY
      bHHH____
      ?_!_VVV?

  net-yard:
    plan: |
      YYY?YYY.
      ?_p__bb?
      .?VVV_?P

  rock-pool:
    plan: |
      .RR__r?
      r_~~~_p
      ?p~~~RR
      .?r_p?.

  buried-temple:
    plan: |
      ......###########......
      ...#################...
      .#####################.
      #######################
      #######################
      .####,O;A;zNNz;A;O,###.
      ..QQ,,;;======$=;;,,X..
      .....E;==========;E....
      ..X..;;=====@====;;.ttt
      ...j.;;==========;;.ttt
      ..P..q;;;======;;;q.!b.
      ....e..j;;====;;j......
      .........;;;;;;.....QQ.
