# Levels, perks, gear, goods and shops. See docs/reference/fighting.md.
format: 1

# Level 2 costs `first`, and each after it `more` again, up to `most`. Each adds a share of an untried hero's health.
levels: { first: 60, more: 40, most: 240, health: 0.05 }

# A foe is worth `foe`, and `foeCoin` for each of its coins.
experience: { foe: 2, foeCoin: 1, event: 16, quest: 30, region: 8 }

# How far a choice moves the player model.
learning: { perk: 0.05, purchase: 0.02 }

# `good` and `gear` are the chances of finding one. A chest is the best prize whose `chest` its coins reach.
prizes:
  small: { coins: 5, experience: 5, good: 0.35, gear: 0.06, chest: 0 }
  fair: { coins: 12, experience: 10, good: 0.5, gear: 0.25, chest: 14 }
  great: { coins: 30, experience: 22, good: 0.6, gear: 0.9, chest: 26 }

loot: { fromFoe: 0.05, levelsPerTier: 4 }

start: { plain-sword: 1, hazel-bow: 1, walking-staff: 1, own-clothes: 1, healing: 2, snare: 1 }

# `effects` multiply. For harmTaken, rest, dodgeRest and prices, less is better.
perks:
  strong-arm:
    name: Strong arm
    icon: sword
    text: Years of splitting logs, put to use.
    effects: { blade: 1.2 }
    ranks: 3
    styles: { fighter: 1 }
  quick-hands:
    name: Quick hands
    icon: dirk
    text: The second blow is on its way before the first has landed.
    effects: { rest: 0.87 }
    ranks: 2
    styles: { fighter: 1, power-gamer: 0.3 }
  thick-skin:
    name: Thick skin
    icon: shield
    text: You have been hit by better.
    effects: { harmTaken: 0.87 }
    ranks: 2
    styles: { fighter: 1 }
  cleave:
    name: Cleave
    icon: cleaver
    text: The last blow of a run sweeps through a crowd.
    knack: cleave
    styles: { fighter: 1 }
  riposte:
    name: Riposte
    icon: sabre
    text: Dodge at the last moment, and your answer strikes harder.
    knack: riposte
    styles: { fighter: 0.7, tactician: 0.5 }
  keen-eye:
    name: Keen eye
    icon: bow
    text: You can split a wand at fifty paces.
    effects: { bow: 1.2 }
    ranks: 3
    styles: { tactician: 1, fighter: 0.3 }
  piercing:
    name: Piercing shot
    icon: longbow
    text: Your arrows go through one foe and into the next.
    knack: piercing
    styles: { tactician: 1, fighter: 0.3 }
  chill:
    name: Winter's touch
    icon: staff
    text: Whatever your staff strikes stays slow for longer.
    knack: chill
    styles: { tactician: 1 }
  light-feet:
    name: Light feet
    icon: feather
    text: Not a twig snaps.
    effects: { stealth: 1.4, speed: 1.05 }
    ranks: 2
    styles: { tactician: 1 }
  trapper:
    name: Trapper
    icon: snare
    text: Your knots hold.
    effects: { traps: 1.6 }
    styles: { tactician: 1 }
  tumbler:
    name: Tumbler
    icon: boots
    text: You are up again before the dust is down.
    effects: { dodgeRest: 0.7 }
    styles: { tactician: 0.8, fighter: 0.3 }
  silver-tongue:
    name: Silver tongue
    icon: scroll
    text: People who came to fight you stay to agree.
    effects: { sway: 1.4 }
    ranks: 2
    styles: { method-actor: 1, storyteller: 0.4 }
  honest-face:
    name: Honest face
    icon: flower
    text: Nobody can quite believe ill of you.
    effects: { sway: 1.15, stealth: 1.15, prices: 0.95 }
    styles: { method-actor: 1 }
  stout-heart:
    name: Stout heart
    icon: heart
    text: You gave your word, and you mean to live to keep it.
    effects: { health: 1.2 }
    ranks: 3
    styles: { method-actor: 0.8 }
  herb-lore:
    name: Herb lore
    icon: basket
    text: Your grandmother was right about everything.
    effects: { potions: 1.5 }
    styles: { method-actor: 0.8, tactician: 0.3 }
  second-wind:
    name: Second wind
    icon: lantern
    text: Once in a fight, when you should fall, you find the strength to go on.
    knack: second-wind
    styles: { storyteller: 1 }
  rally:
    name: Rally
    icon: crown
    text: Those who follow you fight the harder for it.
    knack: rally
    styles: { storyteller: 1, method-actor: 0.4 }
  old-words:
    name: Old words
    icon: book
    text: The rhymes in the old tales turn out to work.
    effects: { staff: 1.2 }
    ranks: 3
    styles: { storyteller: 0.8, tactician: 0.3 }
  wayfarer:
    name: Wayfarer
    icon: map
    text: There is always something over the next hill.
    effects: { speed: 1.1 }
    ranks: 2
    styles: { storyteller: 1 }
  haggler:
    name: Haggler
    icon: coin
    text: You suck your teeth, and the price comes down.
    effects: { prices: 0.85 }
    ranks: 2
    styles: { power-gamer: 1, method-actor: 0.3 }
  treasure-nose:
    name: A nose for treasure
    icon: jewel
    text: You always check for a false bottom.
    effects: { finds: 1.35 }
    ranks: 2
    styles: { power-gamer: 1 }
  quick-study:
    name: Quick study
    icon: orb
    text: You never need telling twice.
    effects: { learning: 1.2 }
    styles: { power-gamer: 1, storyteller: 0.3 }
  all-rounder:
    name: Master of arms
    icon: star-blade
    text: If it has a handle, you can use it.
    effects: { blade: 1.1, bow: 1.1, staff: 1.1 }
    ranks: 3
    styles: { power-gamer: 0.8, fighter: 0.5 }

gear:
  plain-sword:
    name: Plain sword
    slot: blade
    tier: 0
    price: 8
    icon: sword
    text: It has an edge, if you look for it.
  poachers-dirk:
    name: Poacher's dirk
    slot: blade
    tier: 1
    price: 28
    icon: dirk
    text: Short, quiet and quick.
    effects: { blade: 1.1, rest: 0.92, stealth: 1.1 }
    styles: { tactician: 1 }
  hedging-bill:
    name: Hedging bill
    slot: blade
    tier: 1
    price: 32
    icon: cleaver
    text: Made for blackthorn, which is worse than most foes.
    effects: { blade: 1.35, rest: 1.1 }
    styles: { fighter: 1 }
  duellists-sabre:
    name: Duellist's sabre
    slot: blade
    tier: 2
    price: 70
    icon: sabre
    text: Its last owner won every fight but one.
    effects: { blade: 1.4, dodgeRest: 0.85, harmTaken: 1.08 }
    styles: { fighter: 1 }
  barrow-axe:
    name: Barrow axe
    slot: blade
    tier: 2
    price: 76
    icon: barrow-axe
    text: Dug up green, and heavy as a gravestone.
    effects: { blade: 1.7, rest: 1.12, speed: 0.97 }
    styles: { fighter: 1 }
  evenstar:
    name: Evenstar
    slot: blade
    tier: 3
    price: 150
    icon: star-blade
    text: Forged from something that fell. It will not stop shining.
    effects: { blade: 1.9, stealth: 0.8 }
    styles: { fighter: 1 }
  hazel-bow:
    name: Hazel bow
    slot: bow
    tier: 0
    price: 8
    icon: bow
    text: Good for rabbits, if they keep still.
  fowling-bow:
    name: Fowling bow
    slot: bow
    tier: 1
    price: 28
    icon: fowling-bow
    text: Wrapped in reed, to lie up in a marsh with.
    effects: { bow: 1.15, stealth: 1.1 }
    styles: { tactician: 1 }
  yew-longbow:
    name: Yew longbow
    slot: bow
    tier: 1
    price: 34
    icon: longbow
    text: Taller than you are, and always in the way.
    effects: { bow: 1.35, dodgeRest: 1.15 }
    styles: { tactician: 1 }
  gate-crossbow:
    name: Gatekeeper's crossbow
    slot: bow
    tier: 2
    price: 72
    icon: crossbow
    text: It ends arguments, after some winding.
    effects: { bow: 1.7, rest: 1.12 }
    styles: { tactician: 1 }
  horn-bow:
    name: Horn bow
    slot: bow
    tier: 2
    price: 68
    icon: horn-bow
    text: Made to be drawn at a gallop.
    effects: { bow: 1.35, speed: 1.04 }
    styles: { tactician: 1 }
  last-word:
    name: The Last Word
    slot: bow
    tier: 3
    price: 145
    icon: black-bow
    text: Nobody stays to chat with whoever carries it.
    effects: { bow: 1.9, sway: 0.85 }
    styles: { tactician: 1 }
  walking-staff:
    name: Walking staff
    slot: staff
    tier: 0
    price: 8
    icon: crook
    text: There is a little magic in it, like damp in a wall.
  rowan-rod:
    name: Rowan rod
    slot: staff
    tier: 1
    price: 30
    icon: rowan-rod
    text: Cut at midsummer, with the berries on.
    effects: { staff: 1.15, potions: 1.2 }
    styles: { method-actor: 1 }
  ember-staff:
    name: Ember staff
    slot: staff
    tier: 1
    price: 34
    icon: ember-staff
    text: It is warm at both ends.
    effects: { staff: 1.4, health: 0.93 }
    styles: { storyteller: 1 }
  pilgrims-crook:
    name: Pilgrim's crook
    slot: staff
    tier: 2
    price: 66
    icon: gilt-crook
    text: Doors open to it, and so do ears.
    effects: { staff: 1.35, sway: 1.2 }
    styles: { method-actor: 1 }
  bog-oak-staff:
    name: Bog-oak staff
    slot: staff
    tier: 2
    price: 74
    icon: bog-staff
    text: It takes a little of you with each spell.
    effects: { staff: 1.75, health: 0.9 }
    styles: { storyteller: 1 }
  stormcaller:
    name: Stormcaller
    slot: staff
    tier: 3
    price: 150
    icon: storm-staff
    text: Your hair will never lie flat again.
    effects: { staff: 2, harmTaken: 1.08 }
    styles: { storyteller: 1 }
  own-clothes:
    name: Your own clothes
    slot: armour
    tier: 0
    price: 4
    icon: shirt
    text: They keep off the weather, mostly.
  leather-jerkin:
    name: Leather jerkin
    slot: armour
    tier: 1
    price: 32
    icon: jerkin
    text: It creaks, but it turns a tooth.
    effects: { harmTaken: 0.87, stealth: 0.92 }
    styles: { fighter: 1 }
    look: { outfit: coat, colour: wood, accent: gold }
  foresters-cloak:
    name: Forester's cloak
    slot: armour
    tier: 1
    price: 30
    icon: green-cloak
    text: The colour of everything else in a wood.
    effects: { harmTaken: 0.95, stealth: 1.25 }
    styles: { tactician: 1 }
    look: { outfit: tunic, colour: moss, hat: hood }
  watch-mail:
    name: Mail of the watch
    slot: armour
    tier: 2
    price: 78
    icon: mail
    text: Nine thousand rings, and you can hear each one.
    effects: { harmTaken: 0.74, speed: 0.96, stealth: 0.75 }
    styles: { fighter: 1 }
    look: { outfit: plate, colour: blue }
  envoys-robe:
    name: Envoy's robe
    slot: armour
    tier: 2
    price: 68
    icon: robe
    text: Even foes would be sorry to get blood on it.
    effects: { harmTaken: 0.92, sway: 1.3, staff: 1.1 }
    styles: { method-actor: 1 }
    look: { outfit: robe, colour: purple, accent: gold }
  kings-harness:
    name: Old king's harness
    slot: armour
    tier: 3
    price: 160
    icon: harness
    text: He died in bed.
    effects: { harmTaken: 0.6, speed: 0.94, dodgeRest: 1.2 }
    styles: { fighter: 1 }
    look: { outfit: plate, colour: red, accent: gold, hat: helm }
  moth-cloak:
    name: Moth-wing cloak
    slot: armour
    tier: 3
    price: 140
    icon: night-cloak
    text: You keep losing sight of your own arms.
    effects: { harmTaken: 0.85, dodgeRest: 0.75, stealth: 1.5 }
    styles: { tactician: 1 }
    look: { outfit: coat, colour: ink, accent: teal, hat: hood }
  hares-foot:
    name: Hare's foot
    slot: charm
    tier: 1
    price: 26
    icon: hares-foot
    text: It did the hare no good.
    effects: { speed: 1.06, dodgeRest: 0.9 }
    styles: { storyteller: 1 }
  bent-penny:
    name: Bent penny
    slot: charm
    tier: 1
    price: 28
    icon: bent-penny
    text: It always comes back, and brings friends.
    effects: { finds: 1.2 }
    styles: { power-gamer: 1 }
  lovers-knot:
    name: Lover's knot
    slot: charm
    tier: 1
    price: 26
    icon: lovers-knot
    text: Somebody, somewhere, wants you home.
    effects: { health: 1.12 }
    styles: { method-actor: 1 }
  wolf-tooth:
    name: Wolf tooth
    slot: charm
    tier: 2
    price: 62
    icon: wolf-tooth
    text: It makes you want to start things.
    effects: { blade: 1.15, bow: 1.15, staff: 1.15, sway: 0.8 }
    styles: { fighter: 1 }
  guild-seal:
    name: Guild seal
    slot: charm
    tier: 2
    price: 60
    icon: ring
    text: Nobody asks which guild.
    effects: { prices: 0.88, sway: 1.1 }
    styles: { power-gamer: 1 }
  owl-stone:
    name: Owl stone
    slot: charm
    tier: 2
    price: 64
    icon: amulet
    text: You lie awake, understanding things.
    effects: { learning: 1.2, traps: 1.3, health: 0.95 }
    styles: { tactician: 1 }
  phoenix-quill:
    name: Phoenix quill
    slot: charm
    tier: 3
    price: 135
    icon: phoenix-quill
    text: Still warm, and rather bright.
    effects: { health: 1.3, potions: 1.3, stealth: 0.85 }
    styles: { storyteller: 1 }

goods:
  healing:
    name: Healing draught
    icon: red-potion
    text: It tastes of beetroot.
    price: 12
    heals: 0.5
    most: 6
    common: 5
  fury:
    name: Dragon's breath
    icon: amber-vial
    text: Mostly mustard.
    price: 18
    effects: { blade: 1.5, bow: 1.5, staff: 1.5 }
    seconds: 30
    most: 3
    common: 1
    styles: { fighter: 1 }
  barkskin:
    name: Barkskin tonic
    icon: green-potion
    text: The itching passes.
    price: 16
    effects: { harmTaken: 0.5 }
    seconds: 30
    most: 3
    common: 1
    styles: { fighter: 0.5, tactician: 0.5 }
  mist:
    name: Bottled mist
    icon: pale-vial
    text: Gathered before dawn, by someone nobody remembers.
    price: 14
    effects: { stealth: 2, speed: 1.2 }
    seconds: 45
    most: 3
    common: 1
    styles: { tactician: 1 }
  mead:
    name: Poet's mead
    icon: gold-potion
    text: For a while, everything you say is true.
    price: 14
    effects: { sway: 1.75 }
    seconds: 60
    most: 3
    common: 1
    styles: { method-actor: 1, storyteller: 0.5 }
  meat:
    name: Dried meat
    icon: food
    text: Too tough for you. A hungry beast will take it and go.
    price: 4
    most: 9
    common: 1.5
    styles: { method-actor: 0.6, tactician: 0.4 }
  snare:
    name: Snare
    icon: snare
    text: A peg, a noose and some patience.
    price: 7
    most: 9
    common: 2.5
    styles: { tactician: 1 }

# The first local of a listed trade in each settlement keeps the shop. A settlement with none has a `stall`.
shops:
  forge:
    name: forge
    trades: [smith, miner]
    slots: [blade, armour]
    tiers: [1, 1, 2, 2, 3]
    goods: { snare: 3, fury: 1 }
  outfitter:
    name: workshop
    trades: [weaver, woodcutter]
    slots: [bow, armour]
    tiers: [1, 1, 2, 3]
    goods: { snare: 4, meat: 3 }
  apothecary:
    name: remedies
    trades: [herbalist, hermit, cook]
    slots: [staff, charm]
    tiers: [1, 2, 3]
    goods: { healing: 4, barkskin: 2, mist: 2, mead: 1, fury: 1 }
  store:
    name: stores
    trades: [grocer, innkeeper, water seller, steward]
    slots: [charm, staff]
    tiers: [1, 1, 2]
    goods: { healing: 4, mead: 2, barkskin: 1, snare: 2 }
  curios:
    name: curiosities
    trades: [antiquary, beachcomber]
    slots: [charm, staff, blade]
    tiers: [1, 2, 2, 3]
    goods: { mist: 1, mead: 1 }
  stall:
    name: wares
    trades: [pedlar, caravan driver]
    slots: [blade, bow, staff, armour, charm]
    tiers: [1, 1, 1, 2, 2]
    goods: { healing: 3, snare: 3, meat: 2, mist: 1 }

# Shares of a ware's price. No offer is ever as high as the least that it can be bought for.
trade: { offer: 0.35, bestOffer: 0.5, leastPrice: 0.55 }

# Regard is how far a keeper's feelings have moved since they first saw the hero.
standings:
  - name: Admired
    from: 4
    prices: 0.75
    mood: glad
    says: ["For you, it is what it cost me.", "I would give it away, if I had no rent to pay."]
  - name: Liked
    from: 1
    prices: 0.9
    mood: glad
    says: ["I can knock a little off, for you.", "You will have the price that I give my neighbours."]
  - name: A stranger
    from: -1
    prices: 1
    mood: calm
    says:
      - I know no harm of you, and no good. The price is the price.
      - Look as long as you like. You pay what anyone pays.
      - A new face. Your coin is as good as the next one's.
  - name: Distrusted
    from: -3.5
    prices: 1.2
    mood: calm
    says: ["Keep your hands where I can see them. It is a little extra.", "Prices have just gone up."]
  - name: Disliked
    from: -8
    prices: 1.5
    mood: angry
    says: ["Pay what I ask, and then go.", "I need the money, or I would not be talking to you."]
  - name: Hated
    from: -100
    prices: null
    mood: angry
    says: ["I have nothing to sell you.", "Not for all the coin in the world. Get out."]

# How a keeper names the deed behind their prices, by how they know of it.
sources:
  did: "I remember that {deed}."
  suffered: "I have not forgotten that {deed}."
  saw: "I was there when {deed}."
  told: "I have it from {other} that {deed}."
  found: "I found out that {deed}."
