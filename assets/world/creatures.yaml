# Enemies. Distances are in tiles, speeds in tiles a second and times in seconds.
# windUp is how long a blow is shown before it lands; rest is the pause after it.
format: 1

creatures:
  slime:
    name: slime
    look: { body: slime, colour: teal }
    health: 20
    damage: 10
    speed: 1.6
    reach: 1
    windUp: 0.6
    rest: 1
    coins: 1
  bog-slime:
    name: bog slime
    look: { body: slime, colour: moss }
    health: 30
    damage: 10
    speed: 1.5
    reach: 1
    windUp: 0.55
    rest: 1
    coins: 2
  wolf:
    name: wolf
    look: { body: wolf, colour: stone }
    health: 30
    damage: 10
    speed: 3.8
    reach: 1.2
    windUp: 0.45
    rest: 0.9
    coins: 2
  boar:
    name: boar
    look: { body: boar, colour: wood }
    health: 40
    damage: 20
    speed: 3
    reach: 1.2
    windUp: 0.7
    rest: 1.2
    coins: 3
  bear:
    name: bear
    look: { body: bear, colour: dark }
    health: 70
    damage: 30
    speed: 2.4
    reach: 1.5
    windUp: 0.85
    rest: 1.3
    coins: 6
  bat:
    name: bat
    look: { body: bat, colour: purple }
    health: 10
    damage: 10
    speed: 4.2
    reach: 0.9
    windUp: 0.4
    rest: 1.1
    coins: 1
  spider:
    name: spider
    look: { body: spider, colour: purple }
    health: 30
    damage: 10
    speed: 3.2
    reach: 1.1
    windUp: 0.45
    rest: 0.8
    coins: 2
  skeleton:
    name: skeleton
    look: { body: skeleton, colour: cream }
    health: 40
    damage: 20
    speed: 2.2
    reach: 1.3
    windUp: 0.65
    rest: 1
    coins: 4
  ghost:
    name: ghost
    look: { body: ghost, colour: water }
    health: 30
    damage: 20
    speed: 2
    reach: 1.1
    windUp: 0.7
    rest: 1.2
    coins: 4
  crab:
    name: crab
    look: { body: crab, colour: red }
    health: 30
    damage: 10
    speed: 2
    reach: 1
    windUp: 0.5
    rest: 0.9
    coins: 2
  scorpion:
    name: scorpion
    look: { body: scorpion, colour: autumn }
    health: 30
    damage: 20
    speed: 2.6
    reach: 1.3
    windUp: 0.6
    rest: 1.1
    coins: 3
  serpent:
    name: serpent
    look: { body: serpent, colour: leaf }
    health: 20
    damage: 20
    speed: 2.8
    reach: 1.3
    windUp: 0.6
    rest: 1.2
    coins: 2
  golem:
    name: golem
    look: { body: golem, colour: stone }
    health: 80
    damage: 30
    speed: 1.4
    reach: 1.6
    windUp: 1
    rest: 1.4
    coins: 8
  bandit:
    name: bandit
    person: true
    look: { hat: hood, colour: wood, outfit: tunic, weapon: dagger }
    health: 40
    damage: 10
    speed: 3.2
    reach: 1.2
    windUp: 0.5
    rest: 0.9
    coins: 5
  raider:
    name: raider
    person: true
    look: { hat: helm, colour: ink, accent: red, outfit: coat, weapon: axe }
    health: 30
    damage: 10
    speed: 2.8
    reach: 1.3
    windUp: 0.6
    rest: 1
    coins: 3
  guard:
    name: guard
    person: true
    look: { hat: helm, colour: blue, accent: blue, outfit: plate, weapon: spear }
    health: 40
    damage: 10
    speed: 2.6
    reach: 1.5
    windUp: 0.65
    rest: 1
    coins: 2
  warlord:
    name: warlord
    person: true
    look: { hat: helm, colour: ink, accent: red, outfit: plate, weapon: axe }
    health: 100
    damage: 20
    speed: 2.5
    reach: 1.6
    windUp: 0.75
    rest: 1.1
    coins: 10
    unflinching: true
  captain:
    name: captain
    person: true
    look: { hat: helm, colour: blue, accent: gold, outfit: plate, weapon: sword }
    health: 100
    damage: 20
    speed: 2.8
    reach: 1.5
    windUp: 0.7
    rest: 1.1
    coins: 8
    unflinching: true

  # How the story's own characters fight, in their own looks.
  champion:
    name: champion
    person: true
    look: {}
    health: 140
    damage: 20
    speed: 2.9
    reach: 1.6
    windUp: 0.7
    rest: 1.1
    coins: 0
    unflinching: true
