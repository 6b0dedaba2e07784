# Bodies made of solid shapes on joints. Points are pixels ahead, up and to the right. See docs/reference/art.md.
format: 1

moods:
  calm: {}
  glad: { head: "pitch 7, roll 6", jaw: pitch -16, ear: roll 8, arm: roll 12 }
  angry: { head: pitch -7, jaw: pitch -24, ear: pitch 35 }
  sad: { head: "pitch -13, up -0.5", ear: roll -48 }
  afraid: { head: "pitch 6, ahead -1", jaw: pitch -20, ear: "pitch 40, roll -25", arm: roll 20 }
  talking: { jaw: pitch -14 }

beasts:
  wolf:
    turn: [18, 62]
    portrait: { at: "13,17,0", size: 19 }
    joints:
      body:
        at: 0,10,0
        shapes:
          - limb c -7,11,0,3.6 -2,11,0,3.2 4,11,0,4.4 fur
          - ball v 5.5,13,0 4.5,5,4.8 fur
          - ball C 8,10.5,0 3,4,3 fur
          - limb v 5,17,0,1.6 1,19,0,0.3
          - limb v 1,15,0,1.6 -3,17,0,0.3
          - limb v -7,13.6,0,1.6 1,14,0,2 fur
          - limb w 4,17,2,1.3 1,23,3,0.2 great
          - limb w -1,14,1.5,1.3 -4,20,2.5,0.2 great
          - limb w -6,13,1,1.1 -9,18,2,0.2 great
      head:
        on: body
        at: 8,14,0
        shapes:
          - ball C 11,16,0 4,3.6,4.1
          - limb L 13,15,0,2 18,14.7,0,1.4
          - ball k 19,15.3,0 1.1
          - limb C 11,14.3,2.3,1.8 8,13.3,5,0.3 fine
          - limb w 17,13.9,1,0.45 17,12.6,1,0.2 fine
          - eye G 13.6,17,2.3 1
      ear:
        on: head
        at: 10,18,2.2
        shapes:
          - limb v 10,18.5,2.4,1.6 9.5,22.8,3.4,0.3
          - limb V 11,19.5,2.6,0.8 10.2,22,3.2,0.2 fine
      jaw:
        on: head
        at: 12,13.8,0
        shapes:
          - limb L 12,13.4,0,1.7 17,13,0,0.9
          - limb r 12.5,14.2,0,1.2 16,13.6,0,0.6
      tail:
        on: body
        at: -9,12,0
        shapes:
          - limb c -9,12,0,1.3 -13,12,0,2.4 -16,10,0,2 fur
          - limb L -16,10,0,1.8 -19,9,0,0.4
      fore:
        on: body
        at: 5,10,2.5
        shapes:
          - limb c 5,10,2.7,2.4 4.5,5,2.5,1.3 5,1.5,2.5,1.1
          - ball C 5.8,1,2.5 2,1.2,1.4
      hind:
        on: body
        at: -7,10,2.5
        shapes:
          - limb c -6.5,10,2.4,3 -6,6.5,2.7,1.8 -9,4,2.6,1.1 -8.5,1.5,2.6,1.1
          - ball C -7.7,1,2.6 2,1.2,1.4
    moves:
      always:
        head: swell 0.16, pitch 4
      idle:
        tail: yaw 18, pitch 8
        head: up 0.5, lag 0.25
        body: stretch 0.03
      walk:
        fore: pitch 36, lift 1.8, split 0.4
        hind: pitch 32, lift 1.8, split 0.4, lag 0.5
        body: pitch 4, lift 1
        tail: pitch 14, lag 0.2
        head: pitch -5
      windUp:
        body: pitch -13, ahead -4, up -2
        fore: pitch 55
        hind: pitch 10
        head: pitch 6, up -1
        jaw: pitch -28
        tail: pitch -55
        ear: pitch 40
      strike:
        body: pitch 12, ahead 7, up 4
        fore: pitch 65
        hind: pitch -55
        head: pitch 4
        jaw: pitch -48
        ear: pitch 40
      hurt:
        body: pitch 14, ahead -3, up 1
        head: pitch 22
        jaw: pitch -25
        tail: pitch 50
        ear: pitch 50
      down:
        body: roll 88, up -6
        head: pitch -18, roll -25
        jaw: pitch -15
        fore: pitch 25
        hind: pitch -20

  boar:
    turn: [18, 68]
    portrait: { at: "12,11,0", size: 21 }
    joints:
      body:
        at: 0,9,0
        shapes:
          - limb c -6,9,0,5 2,10.5,0,6.4 fur
          - limb V -7,13,0,1.5 -2,15,0,2 5,15.5,0,2 fur
          - limb V 5,16,0,1.5 3.5,20,0,0.3
          - limb V 1.5,16,0,1.5 -0.5,20.5,0,0.3
          - limb V -2,15.5,0,1.5 -4.5,19,0,0.3
          - limb V -5.5,14,0,1.3 -8,17,0,0.3
          - limb w 3,15,3,1.4 0,21,5,0.2 great
          - limb w -3,13,3,1.4 -6,18,5,0.2 great
      head:
        on: body
        at: 6,11,0
        shapes:
          - limb c 9,10.5,0,4.8 15,8,0,2.4 fur
          - ball R 17,7.8,0 1.1,2.2,2.4
          - ball X 17.9,8,1 0.6
          - limb w 13.5,6.3,2.3,0.8 14.5,6.8,4.2,0.8 15,10,4.8,0.2
          - limb w 13,6.5,2.5,1.3 18,7,5.5,1.2 21,13,6,0.2 great
          - eye G 12,12.4,2.9 1
      ear:
        on: head
        at: 8,14,3
        shapes:
          - limb v 8.5,14,3,1.8 7.5,18,5.3,0.3
      jaw:
        on: head
        at: 10,7,0
        shapes:
          - limb v 10,7,0,2.2 15,5.5,0,1.2
      tail:
        on: body
        at: -10,11,0
        shapes:
          - limb v -10,11,0,0.7 -13,13,0,0.6 -14,11,0,0.9
      fore:
        on: body
        at: 4,7,3.4
        shapes:
          - limb c 4,7,3.4,2.5 4,2,3.4,1.3
          - ball K 4.4,1,3.4 1.7,1.2,1.4
      hind:
        on: body
        at: -7,7,3
        shapes:
          - limb c -6.5,7.5,3,3 -8,2,3,1.3
          - ball K -7.6,1,3 1.7,1.2,1.4
    moves:
      always:
        head: swell 0.1, pitch 6
      idle:
        head: pitch 5
        tail: yaw 30
        body: stretch 0.03
      walk:
        fore: pitch 34, lift 1.5, split 0.5
        hind: pitch 32, lift 1.5, split 0.5, lag 0.5
        body: roll 4, lift 0.8
        head: pitch 4
        tail: yaw 30
      windUp:
        body: pitch -12, ahead -4
        head: pitch -20
        fore.right: pitch -60, up 2
        fore.left: pitch 30
        tail: pitch -50
        ear: pitch 30
      strike:
        body: pitch 14, ahead 7, up 2
        head: pitch 28
        jaw: pitch -20
        fore: pitch 50
        hind: pitch -45
      hurt:
        body: pitch 10, ahead -3, stretch -0.1
        head: pitch 18, yaw -15
        jaw: pitch -25
      down:
        body: roll 95, up -3
        head: roll -40
        fore: pitch 20
        hind: pitch -20

  bear:
    turn: [20, 70]
    great: 1.6
    portrait: { at: "15.5,19,0", size: 20 }
    joints:
      body:
        at: -8,11,0
        shapes:
          - limb c -8,13,0,7.4 3,14.5,0,8 fur
          - ball c 4,19,0 6,5,5.5 fur
          - ball c -15.5,15,0 2
          - ball C 8.5,11.5,0 3.4,4.5,4.4 fur
          - limb w 5,22,3,1.8 3,29,5,0.2 great
          - limb w -1,20,3,1.8 -4,27,5,0.2 great
          - limb w -8,19,2.5,1.5 -11,24,4,0.2 great
      head:
        on: body
        at: 9,17,0
        shapes:
          - ball c 13.5,18,0 5.2,4.8,5.4 fur
          - limb B 16.5,16.8,0,2.6 20,16.5,0,2
          - ball k 21.5,17.4,0 1.1,1,1.4
          - limb w 20,15,1.2,0.5 20,13.6,1.2,0.2 fine
          - eye w 17.3,19.6,2.7 1
      ear:
        on: head
        at: 12,21,3.6
        shapes:
          - ball c 12,22.6,4 1.4,2.1,2.1
          - ball V 13,22.6,4.1 0.7,1.1,1.1
      jaw:
        on: head
        at: 15,15,0
        shapes:
          - limb b 15,14.6,0,2.2 19.5,14.2,0,1.3
          - limb r 15.5,15.6,0,1.6 19,15,0,0.9
      fore:
        on: body
        at: 5,14,5
        shapes:
          - limb c 5,14,5,4 5,7,5.2,3.1 5.5,2.5,5,2.7 fur
          - limb w 7.5,1.5,4,0.6 10,0.5,3.8,0.3
          - limb w 7.5,1.5,6.2,0.6 10,0.5,6.6,0.3
      hind:
        at: -8,11,4.6
        shapes:
          - limb c -8.5,11,4.4,4.8 -9.5,5,4.8,3.2 fur
          - ball v -8.5,1.8,4.8 4,2,2.8
    moves:
      always:
        head: swell 0.16, pitch 4
      idle:
        head: yaw 7
        body: stretch 0.025
      walk:
        fore: pitch 24, lift 2, split 0.5
        hind: pitch 24, lift 1.6, split 0.5, lag 0.4
        body: roll 4
        head: yaw 6, up 0.6
      windUp:
        body: pitch 62, ahead 2, up 1
        head: pitch -48
        jaw: pitch -42
        fore: pitch 60, roll 32
      strike:
        body: pitch 6, ahead 6
        hind: pitch -28, ahead 4
        head: pitch -8
        jaw: pitch -40
        fore: pitch 52, roll -8
      hurt:
        body: pitch 16, ahead -2
        head: pitch 14, yaw -18
        jaw: pitch -25
        fore: pitch 15
      down:
        body: up -6, stretch -0.15
        head: pitch -14, up -5, roll 20
        fore: pitch 70, roll 25, up -2
        hind: pitch -80, up -6

  slime: &slime
    turn: [60, 90]
    great: 2.2
    portrait: { at: "1,7,0", size: 22 }
    joints:
      body:
        at: 0,0,0
        shapes:
          - ball C 0,6.5,0 7.6,7,7.8 gloss
          - ball c 0,2.8,0 8.2,3.2,8.6
          - limb C 0,10.5,0,3 -1.5,14,0,0.9
          - eye k 6.6,8.6,3 1.25
          - mouth X 7.9,5.6,0 2
          - ball G 0,13,0 4,1.6,4 great
          - limb G 3,13.5,0,1.2 4,18,0,0.3 great
          - limb G 0,13.5,3,1.2 0,17.5,4.2,0.3 great
          - limb G -3,13.5,0,1.2 -4,17.5,0,0.3 great
          - ball r 3.9,13.8,0 0.9 great gloss
    moves:
      always:
        body: swell 0.08
      idle:
        body: stretch 0.08
      walk:
        body: stretch 0.24, lift 4, lag 0.1, pitch -5
      windUp:
        body: stretch -0.42, ahead -3, pitch 6
      strike:
        body: stretch 0.38, ahead 4, up 4, pitch -26
      hurt:
        body: stretch 0.2, pitch 22, ahead -2
      down:
        body: stretch -0.72, swell -0.25

  bat:
    hover: 9
    turn: [55, 90]
    great: 2
    portrait: { at: "1,9,0", size: 16 }
    joints:
      body:
        at: 0,5,0
        shapes:
          - ball c 0,4,0 2.8,3.8,2.8 fur
          - limb V 0,1,1.2,0.6 -1,-1.5,1.5,0.5
      head:
        on: body
        at: 0,7,0
        shapes:
          - ball C 1,8.5,0 3.2,3,3.6
          - ball V 4,8.2,0 0.6
          - eye G 3.6,9.3,1.8 1
          - mouth X 3.9,7.1,0 1.1
          - limb w 1,11,1,0.8 3,15,1.6,0.2 great
      ear:
        on: head
        at: 0.5,10,2
        shapes:
          - limb c 0.5,10.5,2.2,1.5 0,15,3.8,0.3
          - limb R 1.5,11.2,2.4,0.7 0.6,13.6,3.4,0.2
      wing:
        on: body
        at: 0,6,2
        shapes:
          - limb C 0,6,2,0.9 0.5,10,8,0.7
          - sail v 0,10,8 0,6,2 -1,1.5,2 -1,3.5,5 -1,1.5,8
      tip:
        on: wing
        at: 0,10,8
        shapes:
          - limb C 0.5,10,8,0.7 0,9,12,0.6 -0.5,5,15.5,0.4
          - sail v 0,10,8 -1,1.5,8 -1,4.5,10 -1,2.5,12.5 -1,5.5,13 -0.5,5,15.5 0,9,12
          - limb c 0.3,10,8,0.4 -0.6,1.5,8,0.3
    moves:
      always:
        head: swell 0.2, pitch 10
      idle:
        wing: roll 34
        tip: roll 22, lag 0.15
        body: up -1.5
      walk:
        wing: roll 44
        tip: roll 28, lag 0.15
        body: up -2
      windUp:
        body: pitch 20, up 5, ahead -3
        wing: roll 48
        tip: roll 12
      strike:
        body: pitch -38, ahead 7, up -5
        wing: yaw 55, roll 10
        head: pitch 30
      hurt:
        body: pitch 30, ahead -3
        wing: roll -30
        tip: roll -40
      down:
        body: pitch 75, up -3
        wing: roll -10
        tip: roll -30

  spider:
    scale: 1.1
    turn: [40, 90]
    great: 2
    portrait: { at: "4,8,0", size: 18 }
    joints:
      body:
        at: 0,6,0
        shapes:
          - ball v 0,6,0 4,2.8,3.4
      belly:
        on: body
        at: -2,7,0
        shapes:
          - ball c -7,9.5,0 6,5.4,5.4 gloss
          - ball a -5,13.6,0 2.4,1.5,1.6
          - ball a -9.5,13.4,0 2,1.4,2.2
          - limb w -6,13,3,1.1 -7,18,5,0.2 great
          - limb w -10,12,2.5,1.1 -13,16,4,0.2 great
      head:
        on: body
        at: 3,6,0
        shapes:
          - ball C 4.5,6.8,0 3.4,3.2,3.8
          - eye G 7.4,7.4,1.7 1
          - ball R 6.3,9.3,1 0.6 glow
      jaw:
        on: head
        at: 7,5,0
        shapes:
          - limb w 7.4,4.8,1.8,0.6 8.4,3.4,1.8,0.5 8.2,2.2,1.2,0.2
      first:
        on: body
        at: 2,6,2.5
        shapes:
          - limb v 2,6,2.5,0.8 6,10,7.5,0.7 10,0.5,9.5,0.4
      second:
        on: body
        at: 1,6,3
        shapes:
          - limb v 1,6,3,0.8 2,10,9,0.7 4,0.5,13,0.4
      third:
        on: body
        at: -1,6,3
        shapes:
          - limb v -1,6,3,0.8 -2.5,9.5,9,0.7 -4,0.5,13.5,0.4
      fourth:
        on: body
        at: -2,6,2.5
        shapes:
          - limb v -2,6,2.5,0.8 -7,9,8,0.7 -12,0.5,10,0.4
    moves:
      always:
        head: swell 0.25, pitch 14, up 1
      idle:
        belly: pitch 5
        first: roll 6, split 0.5
      walk:
        first: yaw -16, lift 2, split 0.5
        second: yaw -16, lift 2, split 0.5, lag 0.5
        third: yaw -16, lift 2, split 0.5
        fourth: yaw -16, lift 2, split 0.5, lag 0.5
        belly: yaw 6
      windUp:
        body: pitch 28, ahead -3, up 2
        head: pitch -26
        belly: pitch -28
        first: pitch 45, roll 40, swell 0.2
        second: roll 30
        jaw: pitch 40
        fourth: pitch -25
      strike:
        body: pitch -10, ahead 7, up 1
        belly: pitch -14
        first: pitch 30, yaw -22
        jaw: pitch 30
        fourth: yaw 18
      hurt:
        body: pitch 14, ahead -3, up -1
        first: roll 25
        second: roll 20
        third: roll 20
      down:
        body: roll 170, up -1
        belly: pitch 30
        first: roll -45
        second: roll -55
        third: roll -55
        fourth: roll -45

  crab:
    turn: [74, 90]
    great: 2
    portrait: { at: "3,9,0", size: 22 }
    joints:
      body:
        at: 0,5,0
        shapes:
          - ball c 0,6.5,0 5.5,4.2,7.6 gloss
          - ball W 1,4.4,0 4.8,2.4,6
          - limb c 0,7.5,6,1.4 0,9.5,9,0.2
          - mouth V 5.5,6,0 1.8
          - limb G -2,9,0,1.6 -3,18,0,0.2 great
          - limb G -2,8,5,1.5 -3,15,8,0.2 great
      head:
        on: body
        at: 3,9,0
        shapes:
          - limb v 3,9,2.3,0.7 3.5,12,2.6,0.7
          - ball w 3.6,12.8,2.6 2
          - eye k 5.3,12.8,2.6 1.05
      arm:
        on: body
        at: 2,6,6
        shapes:
          - limb v 2,6,6,1.2 4,6,10,1.2
          - ball c 6,8.5,11 2.8,3,2.8 gloss
          - limb C 6.5,10,12.2,1.8 8,14,11.8,1.2 8.5,15.5,10,0.3
      thumb:
        on: arm
        at: 6.5,9.5,9.6
        shapes:
          - limb C 6.5,9.5,9.5,1.3 8,12.8,8.3,0.4
      first:
        on: body
        at: 1,5,6
        shapes:
          - limb v 1,5,6,0.9 1.5,4.5,10,0.8 2.5,0,11,0.4
          - limb v -3,5,5,0.9 -5,5,9,0.8 -6,0,10,0.4
      second:
        on: body
        at: -1,5,6
        shapes:
          - limb c -1,5,6,0.9 -1.5,5.5,11,0.8 -2,0,13,0.4
    moves:
      idle:
        thumb: roll 18
        arm: roll 5, split 0.5
      walk:
        first: roll 16, yaw 12, split 0.5
        second: roll 16, yaw 12, split 0.5, lag 0.5
        body: roll 5
        arm: roll 8, split 0.5
      windUp:
        body: pitch 16, up 2, ahead -2
        arm: roll 24, up 4, swell 0.25
        thumb: roll 40
      strike:
        body: ahead 5, pitch -8
        arm: pitch -60, yaw -35, swell 0.25
        thumb: roll -20
      hurt:
        body: pitch 16, ahead -3
        head: up -2
        arm: roll -20
      down:
        body: pitch 150, up -1
        arm: roll -35
        first: roll -35
        second: roll -35

  scorpion:
    turn: [32, 66]
    great: 1.9
    portrait: { at: "5,11,0", size: 22 }
    joints:
      body:
        at: 0,4,0
        shapes:
          - limb c -7,5,0,2.6 -2,5,0,3.8 2,5,0,3.4 bands
      head:
        on: body
        at: 3,5,0
        shapes:
          - ball c 5,5,0 3.8,2.9,3.6 gloss
          - eye G 7.4,6.4,1.7 1
          - mouth X 8.6,4.4,0 1.3
      tail:
        on: body
        at: -8,5,0
        shapes:
          - limb c -8,5,0,2.2 -12,8,0,2.1 -13,13,0,1.9 bands
          - limb w -13,12,0,1.2 -18,13,0,0.2 great
          - limb w -11,7,0,1.2 -16,5,0,0.2 great
      sting:
        on: tail
        at: -13,13,0
        shapes:
          - limb c -13,13,0,1.9 -11,17.5,0,1.7 -7,19.5,0,1.5 bands
          - ball a -4.5,19,0 2.6,2.2,2.2 gloss
          - limb w -3,18.6,0,1 -0.5,17,0,0.7 0,14.5,0,0.2
      arm:
        on: body
        at: 4,4,3
        shapes:
          - limb v 4,4,3,1.1 6,4.5,7,1.1 9,4.5,7,1.1
          - ball c 11,4.6,7 2.8,2.1,2.3 gloss
          - limb C 12,5,8,1.3 16,5,7,0.4
          - limb C 12,4,5.8,1.1 15,3.5,4.6,0.3
      first:
        on: body
        at: 1,4,3
        shapes:
          - limb v 1,4,3,0.8 1.5,5,6.5,0.7 2.5,0,8,0.4
          - limb v -5,4,2,0.8 -7,5,6,0.7 -8.5,0,7.5,0.4
      second:
        on: body
        at: -2,4,3
        shapes:
          - limb v -2,4,3,0.8 -2.5,5,7,0.7 -3,0,8.5,0.4
    moves:
      always:
        head: swell 0.2, pitch 14, up 1
        arm: up -1, yaw 8
      idle:
        tail: pitch 5
        sting: pitch 7, lag 0.25
        arm: yaw 6
      walk:
        first: yaw -18, lift 1.5, split 0.5
        second: yaw -18, lift 1.5, split 0.5, lag 0.5
        tail: roll 8
        arm: yaw 8, split 0.5
      windUp:
        body: ahead -3, pitch -5
        tail: pitch 18, stretch 0.2
        sting: pitch 34
        arm: yaw 28, pitch 30
      strike:
        body: ahead 4, pitch -10, up 1
        tail: pitch -52, stretch 0.3
        sting: pitch 6, swell 0.15
        arm: yaw -15, pitch 10
      hurt:
        body: ahead -3, pitch 12
        tail: pitch 22
        arm: pitch 25
      down:
        body: roll 70, up -1
        tail: pitch 45
        sting: pitch 25
        first: roll -40
        second: roll -40

  beetle:
    turn: [22, 70]
    great: 2
    portrait: { at: "9,9,0", size: 16 }
    joints:
      body:
        at: 0,5,0
        shapes:
          - ball K -2,5,0 7,3,5
          - ball v 3.5,7,0 3.4,3.8,4.6 gloss
          - limb G 4,10,2,1.2 7,15,4,0.2 great
      shell:
        on: body
        at: 2,9,0.5
        shapes:
          - ball c -3.5,7.5,1.9 7,4.8,4.2 gloss
          - ball A -3,11,3.4 1.4,0.9,1.2
          - ball A -7,9,4.2 1.2,1,1.1
      head:
        on: body
        at: 6,6,0
        shapes:
          - ball P 8,5.6,0 3,2.7,3.2
          - limb G 9.5,6.5,0,1.5 13,9,0,1.2 13.5,13,0,0.8
          - limb G 13.5,13,0,0.8 13,15.5,1.8,0.3
          - eye G 9.6,6.2,2.3 1
      first:
        on: body
        at: 3,4,3
        shapes:
          - limb p 3,4,3,0.9 5,4,6.5,0.8 7,0,7,0.5
          - limb p -5,4,3,0.9 -7,4,7,0.8 -9,0,7.5,0.5
      second:
        on: body
        at: -1,4,4
        shapes:
          - limb p -1,4,4,0.9 -1,4,7.5,0.8 -1,0,8.5,0.5
    moves:
      always:
        head: swell 0.15
      idle:
        head: pitch 6
        shell: roll 2
      walk:
        first: yaw -18, lift 1.5, split 0.5
        second: yaw -20, lift 1.5, split 0.5, lag 0.5
        body: roll 3
        head: yaw 6
      windUp:
        body: pitch -10, ahead -3, up 1
        head: pitch -28
        shell: pitch -38, roll 28, out 1
      strike:
        body: pitch 12, ahead 7, up 2
        head: pitch 30
        shell: pitch -16, roll 14
      hurt:
        body: pitch 16, ahead -3
        shell: roll 14
        head: pitch -15
      down:
        body: roll 165, up 2
        first: roll -40
        second: roll -45

  serpent:
    turn: [22, 68]
    great: 1.9
    portrait: { at: "7,19,0", size: 17 }
    joints:
      body:
        at: 0,2,0
        shapes:
          - limb c 3,3,0,3 0,2.8,4.5,2.9 -5,2.7,4.5,2.8 -7,2.6,0,2.6 single scales
      tail:
        on: body
        at: -7,2.5,0
        shapes:
          - limb c -7,2.6,0,2.6 -9,2.3,-3.5,2.3 -13,2,-2.5,1.8 single scales
      tip:
        on: tail
        at: -13,2,0
        shapes:
          - limb a -13,2,-2.5,1.7 -15,3,1,1.3 -17,7,1,0.5 single bands
      neck:
        on: body
        at: 3,3,0
        shapes:
          - limb c 3,3,0,3 5.5,7,0,2.8 3.5,12,0,2.5 scales
          - limb G 4.4,3,0,2.2 6.7,7,0,2.1 4.8,12,0,1.8 bands
      hood:
        on: neck
        at: 3.5,12,0
        shapes:
          - limb c 3.5,12,0,2.5 2.5,16,0,2.3 4.5,20,0,2.2
          - ball v 2.2,16.5,0 1.8,5,5.6 scales
          - ball a 3,16.5,3 1.2,2.6,1.5
          - limb G 4.8,12,0,1.8 3.8,16,0,1.7 5,18.5,0,1.5 bands
          - limb w 2,19,4,1 0,23,8,0.2 great
          - limb w 2,15,5,1 0,16,9.5,0.2 great
      head:
        on: hood
        at: 4.5,20,0
        shapes:
          - ball c 6.5,21,0 3.6,2.5,3.1
          - limb c 8,20.8,0,2 11,20.4,0,1.4
          - limb w 10.5,19.5,1,0.45 10.3,17.8,1,0.2 fine
          - limb G 6,23,1.2,0.9 4,27,2,0.2 great
          - eye G 8.4,21.9,2.1 1
      jaw:
        on: head
        at: 6,19.5,0
        shapes:
          - limb G 6.5,19.3,0,1.6 10.5,18.9,0,0.9
          - limb r 7,19.9,0,1.2 13,19.2,0,0.2
    moves:
      always:
        head: swell 0.18
      idle:
        neck: pitch 5
        hood: pitch -7, lag 0.1
        tip: yaw 25
      walk:
        body: yaw 14
        neck: yaw -14, pitch 9
        hood: pitch -10
        tail: yaw 28, lag 0.25
        tip: yaw 35, lag 0.5
      windUp:
        neck: pitch 32
        hood: pitch -8, swell 0.22
        head: pitch -12
        jaw: pitch -42
        tip: pitch -30
      strike:
        neck: pitch -58, stretch 0.25
        hood: pitch -16
        head: pitch 72
        jaw: pitch -55
      hurt:
        neck: pitch 18
        hood: pitch 22
        head: pitch 10
        jaw: pitch -25
      down:
        neck: pitch -82
        hood: pitch -14
        head: pitch 85, roll 40
        jaw: pitch -15

  skeleton:
    turn: [50, 90]
    great: 1.7
    portrait: { at: "1,23,0", size: 15 }
    joints:
      hips:
        at: 0,10,0
        shapes:
          - ball a 0,10,0 2.2,1.8,3.2
          - limb x 1.8,9.5,0,1.3 1.8,6.5,0,0.6
      body:
        on: hips
        at: 0,11,0
        shapes:
          - limb c -0.5,11,0,0.8 -0.5,19,0,0.8
          - ball K -0.3,15.5,0 1.7,2.8,2.6
          - limb C 2,17.4,0,0.5 1,17.5,2.8,0.5 -1.8,17.6,2,0.5
          - limb C 2.2,15.2,0,0.55 1,15.4,3,0.55 -1.8,15.4,2,0.55
          - limb C 1.8,13,0,0.5 0.8,13.2,2.4,0.5
          - sail x -2,18.5,0 -2,18.5,4.5 -5,3,7 -5.5,5,3 -6,2.5,0 great
      head:
        on: body
        at: 0,19,0
        shapes:
          - ball C 0.5,23.6,0 4.2,3.9,4.4
          - block C 2,20.8,0 2.2,1.2,2.4
          - ball k 3.4,23.2,1.9 1.3,1.6,1.5
          - ball k 4.3,21.4,0 0.5
          - limb v 4.3,20.4,0.8,0.2 4.3,19.6,0.8,0.2 fine
          - eye R 4.3,23,1.9 0.8
          - ball G 0.3,26.3,0 3.8,1.1,4 great
          - limb G 3,27,0,1 3.6,31,0,0.2 great
          - limb G 0.5,27,3,1 0.5,30.5,4,0.2 great
      jaw:
        on: head
        at: 0,20,0
        shapes:
          - block c 1.8,18.9,0 2,0.8,2
      arm:
        on: body
        at: 0,17.5,4
        shapes:
          - ball n 0,17.8,4.2 1.7,1.4,1.7
          - limb c 0,17,4.4,0.7 -0.5,13.5,5.2,0.7 2,11.5,5.4,0.7
          - ball C 2.4,11.4,5.4 1.2
          - limb g 3,13.2,5.4,0.6 4.6,10.8,5.4,0.6 single
          - limb M 4,12.2,5.4,1 11,17,5.8,0.9 13,18.6,5.8,0.2 single
      leg:
        on: hips
        at: 0,9.5,2
        shapes:
          - limb c 0,9.5,1.9,0.8 0.8,5,2.2,0.9 0,1,2.2,0.7
          - ball C 1,0.8,2.3 2,0.9,1.2
    moves:
      always:
        head: swell 0.14, pitch 10
        arm: roll 10
      idle:
        body: pitch 3
        head: roll 6
        jaw: up 0.5
      walk:
        leg: pitch 32, lift 1.6, split 0.5
        arm: pitch -22, split 0.5
        head: roll 7
        body: yaw 8
      windUp:
        body: pitch 14
        arm.left: pitch 75, roll 20, up 5, out 2, swell 0.15
        arm.right: roll 60
        jaw: pitch -25
        leg.right: pitch 22
        hips: ahead -2
      strike:
        hips: ahead 5, up -1
        body: pitch -20
        head: pitch 16
        arm.left: pitch 6, ahead 3, yaw 25
        arm.right: pitch -50
        leg.left: pitch 38
        leg.right: pitch -32
        jaw: pitch -25
      hurt:
        body: pitch 20
        head: up 2.5, pitch 16
        jaw: pitch -30
        arm: roll 40
        hips: ahead -2
      down:
        hips: up -8.5
        body: pitch 82
        head: pitch -70, up 3, out 4
        arm: roll 60, pitch -30
        arm.left: yaw 85, pitch 50
        leg: pitch 85, roll 25

  ghost:
    hover: 4
    turn: [60, 90]
    great: 1.8
    portrait: { at: "1,15,0", size: 21 }
    joints:
      body:
        at: 0,10,0
        shapes:
          - limb C 0,16,0,5.8 -0.8,9,0,5.4
          - eye k 5,16.8,2.5 1.45
          - mouth k 5.6,13,0 1.9
          - limb A 2,21,2,0.9 2.5,25.5,3,0.2 great glow
          - limb A 3,21,0,0.9 4,26.5,0,0.2 great glow
          - limb A -1,21,3,0.9 -1.5,24.5,4.5,0.2 great glow
      hem:
        on: body
        at: -1,7,0
        shapes:
          - limb c 2,7,0,2.6 1,1.5,0,0.4
          - limb c -0.5,7,3.3,2.6 -2,1.5,5,0.4
      tail:
        on: body
        at: -3,7,0
        shapes:
          - limb c -3,7,0,3.4 -7,3.5,0,1.8 -11,4.5,0,0.3
      arm:
        on: body
        at: 1,12,4.5
        shapes:
          - limb C 1,12,4.5,2 4,11.5,8,1.5 5.5,9,8.5,0.4
    moves:
      idle:
        body: up 1.2
        hem: pitch 12, lag 0.2
        tail: yaw 22, lag 0.3
        arm: roll 12, lag 0.15
      walk:
        body: up 1.5, roll 5
        hem: pitch 20, lag 0.2
        tail: yaw 35, lag 0.3
        arm: pitch 18, split 0.5
      windUp:
        body: pitch 14, ahead -3, up 4, swell 0.18
        arm: roll 70, pitch 30, swell 0.3
      strike:
        body: pitch -26, ahead 8, stretch 0.15
        arm: pitch 45, yaw -35, swell 0.3
        hem: pitch -25
      hurt:
        body: pitch 22, ahead -3, stretch -0.15
        arm: roll 40
      down:
        body: stretch -0.65, up -8, swell -0.25
        arm: swell -0.7
        tail: swell -0.5

  wisp:
    hover: 7
    turn: [55, 90]
    great: 2.1
    portrait: { at: "0,8,0", size: 19 }
    joints:
      body:
        at: 0,5,0
        shapes:
          - ball C 0,5,0 4.8 glow
          - ball w 2,4.8,0 3.3,3.2,3.5 glow
          - eye k 4.8,5.6,1.8 1.1
          - mouth v 5.2,3.2,0 1.1
      flame:
        on: body
        at: 0,7,0
        shapes:
          - limb c -0.5,7,0,3.8 -1.5,11.5,0,2.2 glow
          - limb c -0.5,6.5,3,1.9 -1.5,12,5.2,0.3 glow
          - limb A -1,5,4,1.4 -2,10,9,0.2 great glow
      tip:
        on: flame
        at: -1.5,11.5,0
        shapes:
          - limb c -1.5,11.5,0,2.2 -1,14.5,1,1.2 -2.5,17.5,0,0.2 glow single
      spark:
        on: body
        at: 0,5,0
        shapes:
          - ball L 0,3,8 1.1 glow
    moves:
      idle:
        body: up 1.2
        flame: stretch 0.16, roll 8, lag 0.2
        tip: roll 26, lag 0.4
        spark: yaw 60, roll 18
      walk:
        body: up 1.6
        flame: stretch 0.2, pitch 12, lag 0.2
        tip: roll 32, lag 0.4
        spark: yaw 80, roll 24
      windUp:
        body: swell 0.35, ahead -2, up 2
        flame: stretch 0.4
        spark: roll 40
      strike:
        body: ahead 8, pitch -10
        flame: pitch 60, stretch 0.4
        spark: yaw 60
      hurt:
        body: swell -0.2, ahead -3
        flame: pitch -30, stretch -0.3
      down:
        body: swell -0.55, up -3
        flame: stretch -0.5
        spark: swell -0.7

  mushroom:
    turn: [62, 90]
    great: 2.1
    portrait: { at: "1,12,0", size: 19 }
    joints:
      body:
        at: 0,2,0
        shapes:
          - limb w 0,6,0,4.7 0,11,0,4.1
          - eye k 3.9,8.8,1.9 1.1
          - mouth X 4.4,5.2,0 1.3
      cap:
        on: body
        at: 0,12,0
        shapes:
          - ball u -1,13.2,0 6.6,1.5,7.6
          - ball c -1.5,15.2,0 7.2,3.2,8.6
          - ball c -1.5,16.4,0 5.4,4.2,6.2
          - ball w 2.6,18,2.5 1.5,1.3,1.7 single
          - ball w 3.6,16,-3.6 1.6,1.3,1.7 single
          - ball w -1,17,6.2 1.8,1.4,1.6
          - ball w -2.5,19.8,-1.5 1.9,1,1.9 single
          - ball w -7,16.6,2 1.5
          - limb w -2,18,4,0.9 -2,23,6,0.7 great
          - ball a -2,23.5,6.2 2.4,1.4,2.4 great
      arm:
        on: body
        at: 0,7.5,4
        shapes:
          - limb W 0,7.5,4,1.1 1.5,5,6.4,1.1
      leg:
        at: 0,3,2.3
        shapes:
          - ball u 0.8,1.3,2.4 2.4,1.5,1.8
    moves:
      always:
        cap: pitch 10
      idle:
        body: stretch 0.04
        cap: roll 4, lag 0.2
      walk:
        leg: ahead 2.4, lift 1.6, split 0.5
        body: roll 9
        cap: roll 7, lag 0.2
        arm: pitch -35, split 0.5
      windUp:
        body: stretch -0.25, pitch 14
        cap: swell 0.32
        arm: roll 80
      strike:
        body: stretch 0.22, pitch -32, ahead 3, up 2
        cap: pitch -14
        arm: pitch -60
        leg: ahead 2, up 1
      hurt:
        body: pitch 20, ahead -2
        cap: up 2.5, pitch 14
        arm: roll 70
      down:
        body: stretch -0.55
        cap: pitch -10, up -5
        leg: out 3

  crow:
    hover: 8
    turn: [24, 75]
    great: 2
    portrait: { at: "6,8,0", size: 15 }
    joints:
      body:
        at: 0,5,0
        shapes:
          - limb c -3,4,0,2.2 2,5.5,0,3.3
          - sail v -3,4.5,0 -10,4,3 -11.5,3,0
          - limb v -4,4,0,1.4 -11,3.4,0,0.6
          - limb g 0,2.5,1.2,0.5 -1,0,1.3,0.5 1,-0.5,1.3,0.4
      head:
        on: body
        at: 4,7,0
        shapes:
          - ball C 5.3,8.6,0 3,2.8,2.7 gloss
          - limb g 7.6,8.6,0,1.3 12,7.8,0,0.2
          - limb v 4,10.5,0,1.1 1.5,12,0,0.2
          - limb r 5,11,0,1.1 3,16,0,0.2 great
          - eye G 6.6,9.4,2 0.9
      jaw:
        on: head
        at: 7,7.6,0
        shapes:
          - limb o 7,7.5,0,0.9 11,7.2,0,0.2
      wing:
        on: body
        at: 1,7,2
        shapes:
          - limb C 1.5,7,2,1.2 3,11,7,1
          - sail c 3,11,7 1.5,7,2 -3.5,6,2 -4.5,8.5,6.5
      tip:
        on: wing
        at: 3,11,7
        shapes:
          - limb c 3,11,7,1 0,14.5,14,0.4
          - sail v 3,11,7 -4.5,8.5,6.5 -5.5,10,9.5 -3,11,9.8 -4.5,12.3,12.5 -1.6,12.6,11.8 0,14.5,14
    moves:
      always:
        head: swell 0.12
      idle:
        wing: roll 42
        tip: roll 22, lag 0.15
        body: up -1.2
      walk:
        wing: roll 52
        tip: roll 28, lag 0.15
        body: up -1.8
      windUp:
        body: pitch 32, up 5, ahead -3
        wing: roll 32
        head: pitch -30
        jaw: pitch -35
      strike:
        body: pitch -32, ahead 7, up -5
        wing: yaw 50
        head: pitch 10
      hurt:
        body: pitch 35, ahead -3
        wing: roll -35
        jaw: pitch -35
      down:
        body: roll 50, up -3
        wing: roll -35, yaw 30
        head: pitch -25

  goblin:
    turn: [52, 90]
    great: 1.7
    portrait: { at: "1.5,16,0", size: 19 }
    joints:
      body:
        at: 0,6,0
        shapes:
          - ball b 0,8.6,0 2.9,3.6,3.4
          - ball d 0,6.6,0 3.1,0.9,3.5
          - ball a 0.3,11.4,0 3,1.2,3.4
          - sail x -2,12,0 -2,12,4 -5,2,6 -6,2,0 great
      head:
        on: body
        at: 0.5,12,0
        shapes:
          - ball C 1.2,15.6,0 4.2,3.8,4.8
          - limb L 4.8,15,0,1.1 7.3,14,0,0.5
          - limb q 0,19,0,1.3 -1,21.5,0,0.3
          - eye G 4.6,16.5,2.1 1
          - mouth X 4.8,13.4,0 1.6
          - ball G 0.8,18.6,0 3.4,1.1,3.8 great
          - limb G 3,19,0,1 3.6,23,0,0.2 great
          - limb G 0.8,19,2.8,1 0.8,22.5,3.8,0.2 great
      ear:
        on: head
        at: 0.5,16,4
        shapes:
          - limb c 0.5,16,4.4,1.5 0,18,8.8,0.2
      arm:
        on: body
        at: 0,10.5,3.4
        shapes:
          - limb C 0,10.5,3.6,1.1 0.3,8,5,1 2.4,7,5.2,1.3
          - limb M 4,7.8,5.2,1.1 7.5,10,5.4,1 9,12.5,5.4,0.2 single
      leg:
        at: 0,5.5,1.8
        shapes:
          - limb c 0,5.5,1.8,1.3 0.3,1.5,2,1
          - ball C 1.2,0.9,2.2 2.3,1.1,1.4
    moves:
      always:
        head: swell 0.28, pitch 12
        arm: roll 10
      idle:
        body: stretch 0.04
        ear: roll 8
        head: yaw 6, lag 0.25
      walk:
        leg: pitch 42, lift 1.6, split 0.5
        arm: pitch -30, split 0.5
        body: roll 5, lift 0.8
        ear: roll 12
      windUp:
        body: pitch 12, ahead -2, stretch -0.1
        arm.left: pitch 62, roll 25, up 4, ahead 4, out 2, swell 0.3
        arm.right: roll 70
        ear: roll 22
        leg.right: pitch 20
      strike:
        body: pitch -24, ahead 5
        head: pitch 16
        arm.left: pitch 10, ahead 4, up 2, yaw 25, swell 0.3
        arm.right: pitch -60
        leg.left: pitch 40, ahead 4
        leg.right: pitch -40, ahead 4
      hurt:
        body: pitch 22, ahead -1
        arm: roll 55
        ear: roll -28
      down:
        body: pitch 85, up -3
        head: yaw 25, pitch -35
        arm: roll 60
        arm.left: yaw 85, pitch 50
        leg: pitch 80, up -3, roll 15
        ear: roll -20

  troll:
    turn: [50, 90]
    scale: 1.15
    great: 1.45
    portrait: { at: "7,35,0", size: 22 }
    joints:
      body:
        at: 0,13,0
        shapes:
          - ball c 0.5,19,0 8,8,8.6 speckles
          - ball c -1,27,0 7.4,7,10 speckles
          - ball C 4,18.5,0 5.4,5.8,6
          - ball V 9.3,17,0 0.6
          - ball b 0,12.8,0 7.6,3,8.4 fur
          - limb b 6,12,0,2.8 6.5,7.5,0,1.6 fur
          - ball w 8,13.4,0 1.2,1.5,1.5
          - ball t -4,31,0 4.6,3.4,6 fur
          - limb w -4,32,4,1.7 -7,40,6,0.2 great
      head:
        on: body
        at: 3,30,0
        shapes:
          - ball C 5.5,32.5,0 4.8,4.8,5
          - limb v 9,34.8,0,1 8.4,35.2,3,1.1
          - limb L 10,32.8,0,1.2 11.4,31.2,0,1.8
          - limb t 4,37,0,1.8 2,40,0,0.3
          - limb W 5,36,3,1.3 5,38.5,5.5,0.9 6,41,5.5,0.2
          - limb W 5,35,4,1.6 5,37,9,1.3 7,43,10,0.2 great
          - eye G 9.5,33.4,2.5 1.05
          - ball X 8,29.4,0 2.4,1.2,3.2
      ear:
        on: head
        at: 4,33,4.6
        shapes:
          - limb c 4,32.6,4.8,1.6 2.5,33.6,8.6,0.3
      jaw:
        on: head
        at: 4,29.5,0
        shapes:
          - ball c 7,27.8,0 4.2,2.2,4.7
          - limb w 10,28.8,2.6,0.9 11,32,3.4,0.2
      arm:
        on: body
        at: -0.5,28,9.5
        shapes:
          - ball c -0.5,28,10 4.4 speckles
          - limb c -0.5,27,11,3.4 -1,20,13,2.8 2.5,14,13,3.3
          - ball C 3.5,12,13 3.4
          - limb d 1.9,15.4,13,3.2 2.1,15,13,3.5
          - limb b 1,11,13,1.3 9,13,13.5,1.8 18,16,14,3.9 single speckles
          - limb M 16,18,14,1.1 15,22.5,14,0.2 single
          - limb M 17,15,16.5,1.1 17,15,20,0.2 single
          - limb M 20,16.6,14,1.1 24.5,18,14,0.2 single
          - ball n -0.5,30,10.5 4.6,3.2,4.6 great gloss
      leg:
        at: 0,12,4.6
        shapes:
          - limb c 0,11,4.6,3.9 0.5,6,5.2,3.1 0,3,5.2,2.8
          - ball v 1.6,1.7,5.4 4.6,2,3.3
          - ball W 5.8,1.4,4.2 0.9
          - ball W 5.6,1.4,6.6 0.9
    moves:
      always:
        head: swell 0.28, pitch 8, up 1
      idle:
        body: stretch 0.025
        arm: roll 3
        head: pitch 4, lag 0.25
      walk:
        leg: pitch 26, lift 2.4, split 0.5
        arm: pitch -17, split 0.5
        body: roll 5, yaw 7
        head: yaw -6
      windUp:
        body: pitch 15, ahead -2
        arm.left: pitch 120, roll 20, up 3
        arm.right: pitch 45, roll 25
        jaw: pitch -24
        leg.right: pitch 20
      strike:
        body: pitch -30, yaw 0, ahead 4, up -2
        head: pitch 22
        arm.left: pitch 22, ahead 6, yaw 20
        arm.right: pitch -35
        jaw: pitch -24
        leg.left: pitch 24, ahead 3
        leg.right: pitch -24
      hurt:
        body: pitch 14, ahead -2
        head: pitch 16
        jaw: pitch -24
        arm: roll 28
      down:
        body: pitch 84, up -6, ahead 8
        head: yaw 40
        arm: roll 35, pitch -20
        arm.left: yaw 85, pitch 30
        leg: pitch 78, up -7, ahead 8, roll 14
        jaw: pitch -15

  golem:
    turn: [54, 90]
    scale: 1.15
    great: 1.45
    portrait: { at: "3,34,0", size: 20 }
    joints:
      body:
        at: 0,14,0
        shapes:
          - block v 0,15,0 4.6,3.6,6 speckles
          - block c 0,25,0 6.6,7.4,9.6 speckles
          - ball K 6,25,0 1.2,3.6,3.6
          - ball i 6.7,25,0 1.3,2.4,2.4 glow
          - limb i 6.7,22,1.5,0.4 6.7,20,4,0.4 glow
          - limb i 6.7,27,2.5,0.4 6.7,29,5.5,0.4 glow
          - limb i -6.7,29,0,0.5 -6.7,25,3,0.5 -6.7,21,0,0.5 glow
          - ball f -2,31.6,-5 3.6,1.5,3.4 single fur
          - limb i -4,31,3.5,2.4 -7,43,6,0.3 great gloss
      head:
        on: body
        at: 1,32,0
        shapes:
          - block c 2.5,35.5,0 4.2,4,4.4
          - block C 4.6,38,0 3,1.3,4.8
          - eye I 6.8,35.4,2.2 1.2
          - ball f 1,39.4,1.5 2.8,1.1,2.6 single fur
      jaw:
        on: head
        at: 1,33,0
        shapes:
          - block v 4,31.8,0 3.6,1.4,3.8
      arm:
        on: body
        at: 0,28,10
        shapes:
          - block C 0,29.5,13 4.8,4.4,4.4 speckles
          - ball f -0.5,33.4,13.5 3.4,1.3,3 single fur
          - block v 0,22,13.6 2.8,4,2.8
          - block c 1,14,14.2 4.4,5.6,4.2 speckles
          - limb i 5.4,16.5,14.2,0.4 5.4,12.5,14.2,0.4 glow
          - limb i 0,33,14,2.2 0,41,17,0.3 great gloss
      leg:
        at: 0,13,4.8
        shapes:
          - block v 0,9.5,4.8 3,3.6,3
          - block c 0.8,3.6,5.4 4.6,3.8,3.9 speckles
    moves:
      always:
        head: swell 0.1, pitch 6
      idle:
        body: up 0.6
        arm: up 0.7, lag 0.25
      walk:
        leg: pitch 20, lift 2.6, split 0.5
        arm: pitch -20, split 0.5
        body: roll 4, yaw 7
      windUp:
        body: pitch 13, ahead -2, up 1
        arm: pitch 168, roll -8, up 2
        jaw: up -1.5
      strike:
        body: pitch -34, ahead 4, up -3
        head: pitch 24
        arm: pitch 68, roll -16, up -2
        leg.right: pitch 18, ahead 2
        leg.left: pitch -20
      hurt:
        body: pitch 11, ahead -2
        head: up 2, roll 12
        arm: roll 18, out 1.5
      down:
        body: up -16, pitch 18, roll 8
        head: ahead 11, up -12, roll 35
        arm: roll 70, up -7
        leg: pitch 80, up -9, out 3, ahead 3

  dragon:
    turn: [20, 80]
    scale: 1.1
    great: 1.4
    portrait: { at: "25,40,0", size: 29 }
    joints:
      body:
        at: -6,15,0
        shapes:
          - limb c -9,16,0,7.4 4,18,0,8.8 scales
          - limb G -7,13.5,0,5.6 6.5,16,0,7.2 bands
          - limb g 1,26,0,1.8 -1,31,0,0.2
          - limb g -5,24,0,1.8 -7,29,0,0.2
          - limb g -11,22.5,0,1.7 -13.5,27,0,0.2
      neck:
        on: body
        at: 8,21,0
        shapes:
          - limb c 8,21,0,6 14,29,0,4.2 15.5,35,0,3.6 19,39,0,3.4 scales
          - limb G 10.5,20,0,4.8 15.8,28.4,0,3.2 17.2,34.5,0,2.6 bands
          - limb g 10,30,0,1.5 6,33,0,0.2
          - limb g 12.5,36,0,1.4 8.5,39,0,0.2
      head:
        on: neck
        at: 19,39,0
        shapes:
          - ball c 22,40.5,0 5.4,4.2,4.6
          - limb c 25,39.6,0,3.2 32,38.8,0,2.3
          - ball V 33,40.2,1.2 0.7
          - limb g 31,41,0,1 32,43.6,0,0.2
          - limb v 26,43,2.2,0.9 22,44,3.4,1.2
          - limb W 20,43.5,2.4,1.6 15,47.5,4,1.1 10.5,48.5,4.4,0.2
          - limb W 22,44,1.4,1.3 21,50,2.6,0.9 17,55,3,0.2 great
          - limb w 31.5,37.2,1.6,0.6 31.5,35,1.6,0.2
          - limb w 28,37.2,2.3,0.6 28,35.4,2.3,0.2
          - eye G 25,41.6,3.3 1.35
      ear:
        on: head
        at: 19,40,4
        shapes:
          - sail a 20,40,4 14,43,7.5 16,40,6.4 14,37.5,7 19,37.5,4
      jaw:
        on: head
        at: 21,37.5,0
        shapes:
          - limb G 22,36.6,0,2.7 31,35.8,0,1.4
          - limb q 23,37.8,0,2 30,36.7,0,1
      wing:
        on: body
        at: 2,24,5
        shapes:
          - limb c 2,24,5,2.2 -1,33,11,1.5 3,44,17,1.3
          - limb w 3,44,17,1 6,47,17.5,0.2
          - sail a 3,44,17 -1,33,11 2,24,5 -10,22,5 -10,28,11 -15,29,16
          - limb v 3,44,17,0.8 -15,29,16.4,0.5
      tip:
        on: wing
        at: 3,44,17
        shapes:
          - limb c 3,44,17,1.3 -8,50,24,1 -21,48,30,0.3
          - sail a 3,44,17 -15,29,16 -14,36,20 -21,38,25 -16,43,25.5 -21,48,30 -8,50,24
          - limb v 3,44,17,0.8 -21,38,25.4,0.5
      tail:
        on: body
        at: -13,15,0
        shapes:
          - limb c -13,15,0,5.4 -21,10,0,3.8 -28,7.5,0,2.7 scales
          - limb g -19,14.5,0,1.5 -22,18.5,0,0.2
          - limb g -25,11,0,1.3 -27.5,14.5,0,0.2
      barb:
        on: tail
        at: -28,7.5,0
        shapes:
          - limb c -28,7.5,0,2.7 -34,9,0,1.9 -37,14,0,1.2
          - limb G -37,14.5,0,2.4 -37.5,21,0,0.2
      fore:
        on: body
        at: 6,15,6
        shapes:
          - limb c 6,15,6.2,3.8 4.5,8,7,2.6 7,2.5,7,2.2
          - ball c 8,1.7,7 3.4,1.8,2.8
          - limb w 10.5,1.5,5.8,0.8 13,0.4,5.5,0.2
          - limb w 10.5,1.5,8.2,0.8 13,0.4,8.7,0.2
      hind:
        at: -9,14,6
        shapes:
          - ball c -8.5,13,6 6,6.4,3.8 scales
          - limb c -7,9,7,3.2 -11.5,5,7.2,2.3 -10,2,7.2,2.1
          - ball c -8.5,1.7,7.2 3.8,1.8,2.8
          - limb w -5.5,1.5,6,0.8 -3,0.4,5.8,0.2
          - limb w -5.5,1.5,8.4,0.8 -3,0.4,8.8,0.2
    moves:
      always:
        head: swell 0.14
        wing: roll 2, yaw -14
      idle:
        wing: roll 5
        tip: roll 6, lag 0.2
        neck: pitch 2.5
        tail: yaw 7
        barb: yaw 14, lag 0.25
      walk:
        fore: pitch 24, lift 2.4, split 0.5
        hind: pitch 22, lift 2.2, split 0.5, lag 0.45
        wing: roll 11
        tip: roll 12, lag 0.2
        neck: pitch 4
        head: pitch -4
        tail: yaw 12
        barb: yaw 22, lag 0.25
      windUp:
        body: pitch 26
        neck: pitch 10
        head: pitch -14
        jaw: pitch -36
        fore: pitch 40
        wing: yaw -6, pitch -12, swell 0.12
        tail: pitch -30
      strike:
        body: pitch -5, ahead 6
        hind: pitch -18, ahead 4
        neck: pitch -46
        head: pitch 42
        jaw: pitch -42
        fore: pitch 26
        wing: roll 10, pitch 25
        tail: pitch -12
      hurt:
        body: pitch 8, ahead -2
        neck: pitch 16
        head: pitch 14
        jaw: pitch -24
        wing: roll -20
      down:
        body: up -8
        neck: pitch -68
        head: pitch 58, roll 25
        wing: roll -84, yaw 10, up -2
        tip: roll 20
        fore: pitch 72
        hind: pitch -70, up -8
        tail: pitch -10
        barb: pitch 45

  cat:
    turn: [28, 72]
    great: 2.2
    portrait: { at: "5,10,0", size: 14 }
    joints:
      body:
        at: 0,5,0
        shapes:
          - limb c -3.5,5.5,0,2.5 2,5.5,0,2.6
          - ball w 3.6,5.4,0 1.6,2.2,1.8
      head:
        on: body
        at: 4,7,0
        shapes:
          - ball c 5,9.6,0 3.2,3,3.7
          - ball w 7.3,8.4,0 1.2,1.1,1.7
          - ball R 8.4,9.1,0 0.45
          - eye F 7.5,10.2,1.7 0.9
          - mouth V 8.3,8,0 0.8 fine
      ear:
        on: head
        at: 4.6,11.5,2
        shapes:
          - limb c 4.6,11.6,2.1,1.4 4.6,14.6,2.9,0.2
          - limb R 5.5,12.2,2.2,0.6 5,13.8,2.7,0.1
      tail:
        on: body
        at: -5,6,0
        shapes:
          - limb c -5,6,0,0.9 -8,8,0,1 -8,12,0,1 -6.6,13.5,0,0.8 bands
      fore:
        on: body
        at: 2,5,1.5
        shapes:
          - limb c 2.2,5,1.5,1.1 2.4,1,1.5,0.9
          - ball w 2.8,0.8,1.5 1.3,0.9,1.1
      hind:
        on: body
        at: -4,5,1.6
        shapes:
          - limb c -3.6,5,1.6,1.7 -4.4,1,1.6,0.9
          - ball w -4,0.8,1.6 1.3,0.9,1.1
    moves:
      always:
        head: swell 0.25, pitch 8
      idle:
        tail: roll 16
        head: roll 4, lag 0.25
      walk:
        fore: pitch 36, lift 1, split 0.5
        hind: pitch 32, lift 1, split 0.5, lag 0.5
        tail: pitch 10
      windUp:
        body: pitch -14, ahead -2, up -1
        fore: pitch 50
        tail: swell 0.4
        ear: pitch 40
      strike:
        body: pitch 22, ahead 5, up 3
        fore: pitch 75
        hind: pitch -55
        head: pitch -18
      hurt:
        body: ahead -2, up 2, pitch 10
        tail: swell 0.4
        ear: roll -40
      down:
        body: roll 100, up -3
        head: roll -30
        tail: pitch 60

  bird:
    hover: 7
    turn: [28, 75]
    great: 2.2
    portrait: { at: "3,6,0", size: 12 }
    joints:
      body:
        at: 0,3,0
        shapes:
          - ball c 0,3.4,0 3.6,2.8,2.7
          - ball L 1.4,2.8,0 2.4,2.2,2.2
          - limb v -3,3.6,0,1.2 -7,4.6,0,0.6
      head:
        on: body
        at: 2,5,0
        shapes:
          - ball c 3,6.4,0 2.5
          - limb G 5,6.3,0,0.8 7.4,6,0,0.2
          - eye k 4.3,7,1.6 0.7
      jaw:
        on: head
        at: 5,5.6,0
        shapes:
          - limb g 4.8,5.6,0,0.6 6.8,5.5,0,0.2
      wing:
        on: body
        at: 0,4.5,2
        shapes:
          - limb C 0.8,4.5,2,1 0.8,7.5,5.5,0.8 -1.5,9,9,0.3
          - sail c 0.8,7.5,5.5 0.8,4.5,2 -2.5,4,2 -3.6,6.6,6 -1.5,9,9
    moves:
      idle:
        wing: roll 48
        body: up -1
      walk:
        wing: roll 58
        body: up -1.5
      windUp:
        body: pitch 30, up 3, ahead -2
        wing: roll 30
        jaw: pitch -30
      strike:
        body: pitch -30, ahead 5, up -4
        wing: yaw 50
      hurt:
        body: pitch 35, ahead -2
        wing: roll -35
      down:
        body: roll 55, up -1
        wing: roll -35

  frog:
    turn: [58, 90]
    great: 2.4
    portrait: { at: "2,6,0", size: 16 }
    joints:
      body:
        at: -2,2,0
        shapes:
          - ball c -0.5,4,0 4.6,3.4,4.2 speckles
          - ball w 2,3.2,0 2.4,2.6,3
      head:
        on: body
        at: 1,5,0
        shapes:
          - ball C 2,6.2,0 3.6,2.4,4.4
          - ball C 2,8.6,2.5 1.9
          - eye G 3.5,8.8,2.7 1.1
          - mouth V 5.5,5.8,0 2.1
      fore:
        on: body
        at: 2,3,3
        shapes:
          - limb c 2,3.4,3.2,1 3.4,0.6,3.6,0.8 4.6,0.4,4,0.7
      hind:
        at: -3,2,4
        shapes:
          - ball v -2,2.4,4.4 2.8,2.2,1.6
          - limb c -3,0.6,5,0.8 0.6,0.4,6,0.7
    moves:
      always:
        head: pitch 10, swell 0.1
      idle:
        body: stretch 0.06
      walk:
        body: pitch 12, lift 3.5
        hind: pitch -30, lift 2.5
        fore: pitch 25
      windUp:
        body: stretch -0.25, ahead -2, swell 0.15
      strike:
        body: pitch 20, ahead 5, up 4
        hind: pitch -70, ahead 3, up 3
        fore: pitch 50
      hurt:
        body: pitch 25, ahead -2
        fore: roll 50
      down:
        body: stretch -0.5
        hind: yaw 50, out 1
        fore: roll 50

  slimelet:
    <<: *slime
    scale: 0.7
