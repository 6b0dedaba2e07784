# How the ground looks in each environment and interior. See docs/reference/art.md.
format: 1

grounds:
  # The plain style that the others out of doors start from.
  grassland: &green
    cover: grass3
    pattern: tufts
    flowers: [cream, gold, rose, blue]
    road: dirt4
    paving: cream3
    masonry: cobbles
    shore: sand4
    water: water3
    rock: stone3
    top: grass3
    thicket: leaf2
    wall: stone3
    walling: ashlar
    carpet: red2
    gate: timber
    life: [butterflies, fireflies]
    birds: wood
  meadow: { <<: *green, mottle: leaf4, bloom: 0.7 }
  village: { <<: *green, mottle: leaf4, flowers: [cream, purple, gold], bloom: 0.6, roadway: rutted }
  palace:
    {
      <<: *green,
      pattern: lawn,
      mottle: leaf4,
      flowers: [cream, rose],
      beds: [red, cream, gold, rose],
      road: cream4,
      roadway: setts,
      masonry: slabs,
      gate: iron,
    }
  manor:
    {
      <<: *green,
      mottle: leaf4,
      flowers: [cream, rose],
      bloom: 0.4,
      beds: [purple, blue, purple, cream],
      paving: stone4,
      road: sand3,
      roadway: gravel,
      gate: iron,
    }
  forest:
    {
      <<: *green,
      cover: leaf3,
      pattern: leaves,
      mottle: grass2,
      flowers: [blue],
      bloom: 0.4,
      road: dirt3,
      top: leaf3,
      thicket: pine2,
    }
  coast:
    {
      <<: *green,
      cover: grass4,
      mottle: leaf4,
      flowers: [rose, cream],
      bloom: 0.5,
      road: sand3,
      roadway: rutted,
      rock: cream3,
      top: grass4,
      birds: snow,
    }
  ruins:
    {
      <<: *green,
      cover: moss5,
      flowers: [gold, red],
      bloom: 0.55,
      road: dirt3,
      roadway: broken,
      masonry: slabs,
      rock: cream3,
      top: moss5,
      gate: iron,
    }
  swamp: &gloomy
    <<: *green
    cover: moss3
    mottle: grass2
    flowers: [cream, teal]
    bloom: 0.25
    road: dirt2
    roadway: rutted
    paving: stone3
    shore: dirt2
    water: teal3
    rock: stone2
    top: moss3
    thicket: bog2
    ambient: 0xd0e0dc
    fog: 0.6
    life: [fireflies]
    birds: ink
  graveyard:
    {
      <<: *gloomy,
      pattern: leaves,
      mottle: bog3,
      flowers: [purple, snow],
      bloom: 0.35,
      road: cream1,
      roadway: broken,
      ambient: 0xb8c6ff,
      fog: 0.5,
      gate: iron,
    }
  mountain:
    {
      <<: *green,
      cover: moss5,
      pattern: snow,
      life: [],
      birds: red,
      flowers: [blue],
      road: cream2,
      roadway: rutted,
      paving: stone4,
      shore: stone3,
      top: snow3,
      thicket: pine2,
      gate: iron,
    }
  cave:
    {
      <<: *green,
      cover: cream2,
      pattern: scree,
      life: [],
      birds: ink,
      flowers: [],
      road: cream3,
      roadway: rutted,
      ambient: 0xe8e4f8,
      paving: stone3,
      shore: cream3,
      top: moss4,
      thicket: pine2,
      gate: iron,
    }
  desert:
    {
      <<: *green,
      cover: sand4,
      pattern: dunes,
      life: [],
      birds: null,
      flowers: [],
      road: sand3,
      paving: cream4,
      shore: sand5,
      rock: tan3,
      top: tan4,
      thicket: moss3,
      wall: tan4,
    }

  # Interiors
  cottage: &home
    cover: stone2
    pattern: bare
    flowers: []
    road: dirt2
    paving: cream3
    masonry: slabs
    shore: stone3
    water: water3
    rock: stone3
    top: stone0
    thicket: teal2
    wall: cream4
    walling: timbered
    carpet: red2
    ambient: 0xd8bcb8
    gate: iron
    life: [motes]
  hut: { <<: *home, wall: dirt4, ambient: 0xc8b0b8 }
  townhouse: { <<: *home, wall: rose2, walling: paper, carpet: teal2 }
  stone-house: { <<: *home, paving: stone3, wall: stone3, walling: ashlar }
  chapel: { <<: *home, masonry: chequer, wall: cream3, walling: ashlar, carpet: purple2, ambient: 0xc8bcdc }
  palace-hall:
    { <<: *home, paving: snow3, masonry: chequer, wall: cream3, walling: ashlar, ambient: 0xe6dcea }
  manor-rooms: { <<: *home, masonry: chequer, wall: teal2, walling: paper, ambient: 0xd0c4dc, gate: timber }
  cave-depths:
    {
      <<: *home,
      mottle: ink4,
      flowers: [teal, blue, purple],
      bloom: 0.45,
      paving: stone3,
      masonry: cobbles,
      wall: stone3,
      walling: ashlar,
      ambient: 0xb4b4e0,
    }
  vault: { <<: *home, paving: stone3, wall: stone2, walling: ashlar, carpet: purple2, ambient: 0xc0b4d8 }
