# Interiors. The first row is the north wall, where things hang, and "." is wall too.
format: 1

legend:
  ",": { terrain: flagstones }
  "_": { terrain: boards }
  "=": { terrain: carpet }
  "#": { terrain: wall }
  w: { terrain: wall, props: [window] }
  p: { terrain: wall, props: [painting] }
  y: { terrain: wall, props: [tapestry], matching: true }
  t: { terrain: wall, props: [torch] }
  H: { terrain: carpet, props: [throne] }
  K: { props: [bookshelf] }
  F: { props: [fireplace] }
  c: { props: [clock] }
  h: { props: [armchair], matching: true }
  o: { props: [round-table] }
  L: { props: [long-table] }
  E: { props: [bed] }
  i: { props: [potted-plant], matching: true }
  a: { props: [armour] }
  l: { props: [candelabra] }
  "*": { props: [gold-pile], loose: true }
  e: { props: [bones], loose: true }
  U: { props: [tomb] }
  g: { mark: local, trade: guard }

prefabs:
  throne-hall:
    floor: flagstones
    plan: |
      #y##w##t#y###y#t##w##y#
      a,,,^,,,,,,,,,,,,,,,,,a
      ,,,,,,,B===H===B,,,,,,,
      ,,,,,,g,=======,g,,,,$,
      i,O,,,,l=======l,,,,O,i
      ,,,,,,,,,,=@=,,,,,,,,,,
      ,,,,,,,,,,===,,,,,,,,,,
      ,LL,,,,,,,===,,,,,,,LL,
      ,LL,,O,,,,===,,,,O,,LL,
      ,LL!,,,,,,===,,,,,,!LL,
      ,LL,,,,z,,===,,z,,,,LL,
      ,LL,,,,,,,===,,,,,,,LL,
      i,,,,,,,,a=v=a,,,,,,,,i

  pillared-hall:
    floor: flagstones
    plan: |
      ....#w#t#y###y#t##w##
      ....i,a,,,,,,,,,,^,,i
      ....,,,B===H===B,,,,,
      ....,,g,=======,g,,,,
      ####,O,l=======l,,,O,###w
      KKKK,,,,,,=@=,,,,,,,,FFF,
      ,,,,,,,,,,===,,,,,,,,,,,,
      ,hoo,,,,,,===,,,,,,,,,,,,
      ,,,!,O,,,,===,,,,,,O,h,!,
      i$,,,,,z,,===,,z,,,,,,,,i
      ....,,,,,,===,,,,,,,,
      ....i,,,,a=v=a,,,,,,i

  treasury:
    floor: flagstones
    plan: |
      #y#t#y#####y#t#y#
      a**,z,,,^,,,z,**a
      *$*,,,,,,,,,,,,**
      ,*,O,,=====,,O,*,
      ,,,,,,==@==,,,,,,
      b,,,,,=====,,,,,b
      bb,,,,,,,,,,,,*bb
      i,,,,,l,v,l,,,,,i

  royal-chamber:
    floor: flagstones
    plan: |
      #w##p##t###t#######
      i,EE,l,,,^,,,FFF,KK
      ,,EE$,,,,,,,,,,,,,,
      ,,,,,=========,h,,,
      KK,,,====@====,oo,,
      ,,,,,=========,,,,,
      i,,,,,,,,,,,,,,,,,i
      ...a,,,,,v,,,,,a

  drawing-room:
    floor: boards
    plan: |
      #####w#####w##p###.#p##w##p#
      KKKK___FFF____^__c.i,,,,,,,i
      __________________.,,=====,,
      _$___=h==oo==h=_!_.,,=LL==,,
      _____==========___.,,=LL==,,
      _____==========____,,=LL==,,
      _____====@=====____,!=LL==,,
      _l___==========____,,=LL==,,
      __________________.,,=====,,
      i______l_v_l_____i.i,,,,,,,i

  library-hall:
    floor: boards
    plan: |
      ###w###.###p#####w#####.#p##w#
      KK___KK._c_^__FFF___KKi.EE___i
      _______._______________.EE__$_
      _h_oo__.__h=========h__.______
      _______.___=========___._====_
      ___!_______====@====_____====_
      ___________=========_____=h!=_
      KK___KK.___=========___.______
      i_____i.i____l_v_l____i.i__oo_

  study:
    floor: boards
    plan: |
      #####w##p##w#####
      KKKK__l_^___KKKKc
      _________________
      _$__=========_h__
      _oo_====@====_oo_
      ____=========____
      i_______v_______i

  bedchamber:
    floor: boards
    plan: |
      #p###w##p########
      i_EEl___^___FFF_c
      __EE$____________
      _____=======__h__
      KK___===@===__oo_
      _____=======_____
      ib______v_______i

  undercroft:
    floor: flagstones
    plan: |
      ##t#####t##
      bb,,,^,,,,q
      b,,,,,,,e,,
      ,,O,,@,,O,,
      ,j,,,,,,,,b
      ,,,z,v,z,jb

  burial-vault:
    floor: flagstones
    plan: |
      ##t##y#####y##t##
      A,UU,z,,^,,z,UU,A
      ,,,,,,,,,,,,,,*$*
      UU,O,,,,,,,,,O,*,
      ,e,,,,,,@,,,,,,,,
      UU,,,,,,,,,,,,,UU
      ,,j,q,,,,,,,q,e,,
      ..,,,,,,v,,,,,,

  strongroom:
    floor: flagstones
    plan: |
      #t##y#####y##t#
      a**,z,,^,,z,bba
      *$*,,,,,,,,,,b,
      ,*,,,=====,,,,,
      b,,,,==@==,,,e,
      bb,,,=====,,,,*
      ,j,,,,,v,,,,,**
