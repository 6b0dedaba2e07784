# What creatures can do to a foe. See docs/reference/fighting.md.
# Distances are in tiles, speeds in tiles a second and times in seconds. An untried hero has 120 health.
# An attack is begun from between `from` and `range` away, is shown for `windUp`, and is followed by `rest`.
format: 1

attacks:
  # A swipe covers a fan that is `size` deep.
  slap: { kind: swipe, range: 1.1, size: 1.3, damage: 6, windUp: 0.6, rest: 1.3 }
  nip: { kind: swipe, range: 1.1, size: 1.4, damage: 9, windUp: 0.45, rest: 0.9 }
  pinch: { kind: swipe, range: 1.2, size: 1.5, damage: 12, windUp: 0.55, rest: 1.2 }
  stab: { kind: swipe, range: 1.2, size: 1.5, damage: 10, windUp: 0.45, rest: 0.9 }
  slash: { kind: swipe, range: 1.5, size: 1.9, damage: 14, windUp: 0.6, rest: 1 }
  maul: { kind: swipe, range: 1.7, size: 2.2, damage: 22, windUp: 0.75, rest: 1.2 }
  great-sweep: { kind: swipe, range: 2.2, size: 2.8, damage: 20, windUp: 0.7, rest: 1 }
  cold-touch: { kind: swipe, range: 1.3, size: 1.7, damage: 14, windUp: 0.6, rest: 1.2, slows: 1.5 }
  fire-breath: { kind: swipe, range: 3.8, size: 4.5, damage: 22, windUp: 1, rest: 1.3, element: fire }

  # A lunge or a charge runs down a lane that is `size` long. A charge that meets a wall dazes the charger.
  hop: { kind: lunge, range: 2, size: 2.2, speed: 7, damage: 8, windUp: 0.65, rest: 1.2 }
  pounce: { kind: lunge, range: 3.2, size: 3.8, speed: 12, damage: 12, windUp: 0.55, rest: 1.5 }
  swoop: { kind: lunge, range: 3.5, size: 5, speed: 11, damage: 7, windUp: 0.5, rest: 1.6 }
  fang: { kind: lunge, range: 2.6, size: 2.8, speed: 15, damage: 16, windUp: 0.6, rest: 1.3 }
  thrust: { kind: lunge, range: 2.6, size: 2.8, speed: 12, damage: 13, windUp: 0.65, rest: 1.2 }
  flying-cut: { kind: lunge, from: 1.8, range: 5, size: 5.5, speed: 14, damage: 18, windUp: 0.65, rest: 0.9 }
  charge: { kind: charge, from: 2, range: 6, size: 9, speed: 10, damage: 20, windUp: 0.8, rest: 1.3 }
  stampede:
    { kind: charge, from: 2, range: 7, size: 10, width: 1.8, speed: 11, damage: 26, windUp: 0.9, rest: 1.2 }

  # A slam covers a circle of radius `size` round the attacker.
  stamp: { kind: slam, range: 1.8, size: 2.4, damage: 24, windUp: 1, rest: 1.5 }
  quake: { kind: slam, range: 2.8, size: 3.4, damage: 28, windUp: 1.15, rest: 1.5 }
  whirl: { kind: slam, range: 2, size: 2.5, damage: 18, windUp: 0.8, rest: 1.1 }
  erupt: { kind: slam, range: 1, size: 1.6, damage: 16, windUp: 0.7, rest: 1.6 }
  puff: { kind: slam, range: 1.6, size: 2, damage: 8, windUp: 0.8, rest: 1.6, element: venom, slows: 1.5 }
  wail: { kind: slam, range: 2.5, size: 3, damage: 16, windUp: 0.9, rest: 1.1, element: frost, slows: 2 }

  # A shot flies for `size` tiles. Several fan out, each turned by `spread` tiles for each tile flown.
  arrow:
    {
      kind: shot,
      from: 1.5,
      range: 7,
      size: 9,
      speed: 11,
      damage: 11,
      windUp: 0.75,
      rest: 1.6,
      element: arrow,
    }
  knife:
    { kind: shot, from: 3, range: 6, size: 7, speed: 10, damage: 8, windUp: 0.6, rest: 1.2, element: arrow }
  knives:
    {
      kind: shot,
      from: 2,
      range: 7,
      size: 8,
      speed: 10,
      count: 3,
      damage: 11,
      windUp: 0.6,
      rest: 0.9,
      element: arrow,
    }
  web:
    {
      kind: shot,
      from: 2.5,
      range: 6,
      size: 7,
      speed: 7,
      damage: 4,
      windUp: 0.6,
      rest: 0.7,
      element: web,
      slows: 2.5,
    }
  webs:
    {
      kind: shot,
      from: 2,
      range: 7,
      size: 8,
      speed: 7,
      count: 3,
      damage: 8,
      windUp: 0.7,
      rest: 0.7,
      element: web,
      slows: 2.5,
    }
  spit:
    { kind: shot, from: 2.6, range: 6, size: 7, speed: 8, damage: 9, windUp: 0.65, rest: 1.4, element: venom }
  sparks:
    { kind: shot, range: 6, size: 7, speed: 5.5, count: 3, damage: 9, windUp: 0.8, rest: 2, element: fire }
  hex: { kind: shot, range: 7, size: 9, speed: 7, damage: 13, windUp: 0.7, rest: 1.3, element: hex }
  hexes:
    { kind: shot, range: 7, size: 9, speed: 6.5, count: 3, damage: 14, windUp: 0.75, rest: 1.1, element: hex }
  hex-storm:
    {
      kind: shot,
      range: 7,
      size: 9,
      speed: 6,
      count: 7,
      spread: 0.42,
      damage: 14,
      windUp: 0.9,
      rest: 1.2,
      element: hex,
    }
  fireballs:
    {
      kind: shot,
      from: 2,
      range: 8,
      size: 10,
      speed: 7.5,
      count: 5,
      damage: 16,
      windUp: 0.85,
      rest: 1.2,
      element: fire,
    }
  shards:
    {
      kind: shot,
      range: 7,
      size: 9,
      speed: 7,
      count: 5,
      damage: 12,
      windUp: 0.8,
      rest: 1.2,
      element: frost,
      slows: 1.5,
    }

  # A lob lands in a circle of radius `size` where the foe stood. One that `lingers` leaves a pool.
  mire:
    {
      kind: lob,
      from: 2,
      range: 5.5,
      size: 1.2,
      damage: 8,
      windUp: 1,
      rest: 2,
      element: venom,
      lingers: 4,
      slows: 1,
    }
  spores:
    {
      kind: lob,
      from: 1.6,
      range: 6,
      size: 1.4,
      damage: 10,
      windUp: 1.1,
      rest: 2.2,
      element: venom,
      lingers: 4,
    }
  boulder: { kind: lob, from: 3, range: 7, size: 1.3, damage: 20, windUp: 1.15, rest: 1.8, element: stone }
  rockfall: { kind: lob, range: 8, size: 1.3, count: 4, damage: 22, windUp: 1.15, rest: 1.2, element: stone }
  cauldron:
    { kind: lob, range: 8, size: 1.3, count: 3, damage: 14, windUp: 1, rest: 1, element: venom, lingers: 5 }
  firefall:
    {
      kind: lob,
      range: 8,
      size: 1.3,
      count: 4,
      damage: 18,
      windUp: 1.1,
      rest: 1.1,
      element: fire,
      lingers: 4,
    }
