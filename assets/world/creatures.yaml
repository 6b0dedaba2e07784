# Enemies. Their attacks are in attacks.yaml, and docs/reference/fighting.md lists the manners.
# Speeds are in tiles a second. A blow of the hero's blade does 10.
format: 1

creatures:
  slime:
    name: slime
    look: { body: slime, colour: teal }
    health: 30
    speed: 1.6
    attacks: [hop]
    manners: { splits: { into: slimelet, count: 2 } }
    coins: 1
  slimelet:
    name: little slime
    look: { body: slimelet, colour: water }
    health: 10
    speed: 2.6
    attacks: [slap]
    coins: 0
  bog-slime:
    name: bog slime
    look: { body: slime, colour: moss }
    health: 40
    speed: 1.5
    attacks: [mire, hop]
    coins: 2
  wolf:
    name: wolf
    look: { body: wolf, colour: stone }
    health: 45
    speed: 3.8
    attacks: [pounce]
    manners: { circles: true }
    coins: 2
  boar:
    name: boar
    look: { body: boar, colour: wood }
    health: 70
    speed: 2.8
    attacks: [charge, pinch]
    coins: 3
  bear:
    name: bear
    girth: 0.3
    look: { body: bear, colour: dark }
    health: 90
    speed: 2.6
    attacks: [maul, stamp]
    coins: 6
    unflinching: true
  bat:
    name: bat
    look: { body: bat, colour: purple }
    health: 12
    speed: 4.2
    attacks: [swoop]
    manners: { flits: true }
    coins: 1
  crow:
    name: carrion crow
    look: { body: crow, colour: ink }
    health: 22
    speed: 4
    attacks: [swoop]
    manners: { circles: true, calls: { for: bat, count: 1 } }
    takes: { bow: 1.5 }
    coins: 2
  spider:
    name: spider
    look: { body: spider, colour: purple }
    health: 45
    speed: 3.2
    attacks: [web, nip]
    coins: 2
  skeleton:
    name: skeleton
    look: { body: skeleton, colour: cream }
    health: 40
    speed: 2.2
    attacks: [slash]
    manners: { rises: true }
    takes: { bow: 0.5 }
    coins: 4
  ghost:
    name: ghost
    look: { body: ghost, colour: water }
    health: 55
    speed: 2
    attacks: [cold-touch]
    manners: { blinks: true }
    takes: { bow: 0.5, staff: 2 }
    coins: 4
  wisp:
    name: wisp
    look: { body: wisp, colour: gold }
    health: 30
    speed: 2.8
    attacks: [sparks]
    manners: { keepsAway: 4.5, blinks: true }
    takes: { bow: 1.5 }
    coins: 3
  mushroom:
    name: puffcap
    look: { body: mushroom, colour: red }
    health: 55
    speed: 0.6
    attacks: [spores, puff]
    manners: { keepsAway: 3 }
    coins: 2
  crab:
    name: crab
    look: { body: crab, colour: red }
    health: 45
    speed: 2
    attacks: [pinch]
    manners: { shields: true, circles: true }
    coins: 2
  beetle:
    name: horn beetle
    look: { body: beetle, colour: blue }
    health: 55
    speed: 2
    attacks: [charge, nip]
    manners: { shields: true }
    coins: 3
  scorpion:
    name: scorpion
    look: { body: scorpion, colour: autumn }
    health: 55
    speed: 2.8
    attacks: [erupt, pinch]
    manners: { burrows: true }
    coins: 3
  serpent:
    name: serpent
    look: { body: serpent, colour: leaf }
    health: 30
    speed: 2.8
    attacks: [spit, fang]
    manners: { flees: 0.5 }
    coins: 2
  golem:
    name: golem
    girth: 0.3
    look: { body: golem, colour: stone }
    health: 110
    speed: 1.4
    attacks: [boulder, stamp]
    takes: { bow: 0.5, staff: 1.5 }
    coins: 8
    unflinching: true

  bandit:
    name: bandit
    look: { hat: hood, colour: wood, outfit: tunic, weapon: dagger }
    person: true
    health: 45
    speed: 3.2
    attacks: [knife, stab]
    manners: { circles: true, flees: 0.35 }
    coins: 5
  poacher:
    name: poacher
    look: { hat: cap, colour: pine, outfit: tunic, weapon: bow }
    person: true
    health: 30
    speed: 3
    attacks: [arrow, slap]
    manners: { keepsAway: 5, calls: { for: wolf, count: 1 } }
    coins: 4
  raider:
    name: raider
    look: { hat: helm, colour: ink, accent: red, outfit: coat, weapon: axe }
    person: true
    health: 40
    speed: 2.8
    attacks: [slash, whirl]
    coins: 3
  guard:
    name: guard
    look: { hat: helm, colour: blue, accent: blue, outfit: plate, weapon: spear }
    person: true
    health: 40
    speed: 2.6
    attacks: [thrust]
    manners: { shields: true }
    coins: 2
  warlord:
    name: warlord
    look: { hat: helm, colour: ink, accent: red, outfit: plate, weapon: axe }
    person: true
    health: 200
    speed: 2.5
    attacks: [great-sweep, charge, whirl]
    coins: 10
    unflinching: true
  captain:
    name: captain
    look: { hat: helm, colour: blue, accent: gold, outfit: plate, weapon: sword }
    person: true
    health: 170
    speed: 2.8
    attacks: [slash, flying-cut]
    manners: { shields: true }
    coins: 8
    unflinching: true

  # How the story's own characters and the locals fight, in their own looks.
  commoner: { name: commoner, person: true, health: 60, speed: 2.6, attacks: [slap] }
  cutthroat:
    {
      name: cutthroat,
      person: true,
      health: 100,
      speed: 3.6,
      attacks: [knife, stab],
      manners: { circles: true },
    }
  brawler: { name: brawler, person: true, health: 130, speed: 2.6, attacks: [maul, whirl], unflinching: true }
  pikeman: { name: pikeman, person: true, health: 120, speed: 2.7, attacks: [thrust] }
  archer:
    { name: archer, person: true, health: 90, speed: 3, attacks: [arrow, slap], manners: { keepsAway: 5 } }
  conjuror:
    { name: conjuror, person: true, health: 90, speed: 2.5, attacks: [hex], manners: { keepsAway: 4 } }
  champion:
    { name: champion, person: true, health: 140, speed: 2.9, attacks: [slash, flying-cut], unflinching: true }
  critter: { name: critter, health: 60, speed: 3.6, attacks: [nip], manners: { flits: true } }
  hunter: { name: hunter, health: 120, speed: 3.4, attacks: [pounce, pinch], unflinching: true }
  brute: { name: brute, health: 160, speed: 2.3, attacks: [maul, stamp], unflinching: true }

# The first that fits a person's look says how they fight. The last must fit anyone.
folk:
  - { body: [bear, troll, golem, dragon], fightsAs: brute }
  - { body: [cat, bird, crow, bat, fairy, wisp], fightsAs: critter }
  - { body: [ghost], fightsAs: conjuror }
  - { body: [skeleton], fightsAs: champion }
  - { body: [goblin], fightsAs: cutthroat }
  - { body: [human], weapon: [sword], fightsAs: champion }
  - { body: [human], weapon: [dagger], fightsAs: cutthroat }
  - { body: [human], weapon: [axe], fightsAs: brawler }
  - { body: [human], weapon: [spear], fightsAs: pikeman }
  - { body: [human], weapon: [bow], fightsAs: archer }
  - { body: [human], weapon: [staff], outfit: [robe], fightsAs: conjuror }
  - { body: [human], fightsAs: commoner }
  - { fightsAs: hunter }
