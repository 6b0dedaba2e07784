# What the words of a story mean: how people look, which icon an item has, and how facts are put in words.
format: 1

# The words of a character's name. They combine, as in "Old Queen"; where two disagree, the lower entry wins.
# A noun (the default role) takes "the". A title does too, unless a name follows. A quality only describes.
people:
  # Given names
  - words: >-
      ada agnes alice amelia anna anne astrid beatrice bella brenna catherine clara cora edith eleanor
      elena eliza elizabeth ella elsa emily emma eva eve fatima fiona freya grace greta gretel guinevere
      gwen hannah helen hilda ida ingrid iris isabel isolde jane jill joan julia juliet kate laura leila
      lily lucy mabel margaret maria marian marie martha mary matilda maud mei mira morgana nell nora olga
      olivia priya rapunzel rosa rose ruth sara sarah sofia sophie susan tess ursula yuki zelda
    role: name
    pronouns: she
  - words: >-
      adam ahmed aladdin albert aldo alfred ali arthur ben beowulf bill bob boris bran carlos cedric
      charles daniel david edmund edward eric finn frank galahad gareth gawain george hamlet hans hansel
      harold harry hassan henry hugh hugo ivan jack james joe john jose lancelot leo luke marcus mark
      martin merlin michael mordred odysseus oliver omar oscar owen paul percival peter ravi richard
      robert roland romeo sam simon thomas tom tristan victor walter william
    role: name
    pronouns: he

  # Folk
  - words: man boy lad son husband groom nephew widower gentleman male
    pronouns: he
  - words: woman girl lass daughter wife niece maiden damsel female
    pronouns: she
  - words: mr mister uncle papa dad
    role: title
    pronouns: he
  - words: mrs ms miss madam aunt auntie mother mama mum
    role: title
    pronouns: she
  - words: hero child youth orphan friend twin cousin person villager neighbour player companion
  - words: heroine
    pronouns: she
  - words: bride
    pronouns: she
    look: { outfit: dress, colour: cream, hat: circlet }
  - words: widow
    pronouns: she
    look: { outfit: dress, colour: ink, hat: kerchief }
  - words: granny grandma gran nana
    role: name
    pronouns: she
    look: { outfit: dress, colour: rose, hat: kerchief, hair: stone, hairStyle: bun }
  - words: grandmother
    role: title
    pronouns: she
    look: { outfit: dress, colour: rose, hat: kerchief, hair: stone, hairStyle: bun }
  - words: grandpa grandad
    role: name
    pronouns: he
    look: { outfit: coat, colour: wood, hair: stone, beard: true }
  - words: grandfather
    role: title
    pronouns: he
    look: { outfit: coat, colour: wood, hair: stone, beard: true }

  # Trades
  - words: farmer peasant gardener ploughman reaper
    look: { outfit: tunic, colour: moss, hat: straw }
  - words: shepherd goatherd herder
    look: { outfit: tunic, colour: cream, hat: straw, weapon: staff }
  - words: shepherdess milkmaid
    pronouns: she
    look: { outfit: dress, colour: cream, hat: straw }
  - words: smith blacksmith armourer tinker mason carpenter miner
    look: { outfit: apron, colour: stone, weapon: axe }
  - words: woodcutter woodsman lumberjack
    look: { outfit: tunic, colour: red, hat: cap, weapon: axe }
  - words: baker cook miller brewer butcher innkeeper barkeep landlord potter weaver
    look: { outfit: apron, colour: cream }
  - words: maid barmaid nurse midwife seamstress landlady
    pronouns: she
    look: { outfit: apron, colour: blue, hat: kerchief }
  - words: merchant trader pedlar peddler shopkeeper banker jeweller tailor
    look: { outfit: coat, colour: gold, hat: cap, accent: red }
  - words: sailor fisher ferrier navigator diver
    look: { outfit: tunic, colour: teal, hat: cap }
  - words: fisherman ferryman boatman
    pronouns: he
    look: { outfit: coat, colour: teal, hat: cap }
  - words: servant butler steward page herald messenger courier
    look: { outfit: coat, colour: blue, accent: gold }
  - words: bard minstrel poet singer piper jester fool dancer
    look: { outfit: tunic, colour: rose, hat: cap, accent: gold }
  - words: scholar scribe librarian astronomer mapmaker alchemist teacher apprentice clerk
    look: { outfit: robe, colour: teal }
  - words: healer herbalist apothecary physician
    look: { outfit: robe, colour: cream, accent: leaf }
  - words: doctor dr professor judge detective
    role: title
    look: { outfit: coat, colour: ink, hat: top }
  - words: beggar prisoner slave castaway urchin
    look: { outfit: tunic, colour: dirt, accent: dirt }
  - words: traveller traveler wanderer pilgrim stranger nomad guide adventurer explorer
    look: { outfit: coat, colour: wood, hat: hood, weapon: staff }
  - words: gravedigger undertaker sexton
    look: { outfit: coat, colour: stone, hat: top }

  # Arms
  - words: guard soldier army sentry watchman sentinel guardian warden jailer gaoler
    look: { outfit: plate, colour: red, hat: helm, weapon: spear }
  - words: knight champion crusader templar
    look: { outfit: plate, colour: blue, hat: helm, weapon: sword }
  - words: paladin
    look: { outfit: plate, colour: cream, hat: helm, weapon: sword, accent: gold }
  - words: sir
    role: title
    pronouns: he
    look: { outfit: plate, colour: blue, weapon: sword }
  - words: dame
    role: title
    pronouns: she
    look: { outfit: plate, colour: blue, weapon: sword }
  - words: captain general commander sergeant sheriff marshal admiral
    role: title
    look: { outfit: coat, colour: red, weapon: sword, accent: gold }
  - words: squire warrior fighter mercenary swordsman duellist samurai
    look: { outfit: tunic, colour: blue, weapon: sword }
  - words: barbarian viking raider berserker dwarf
    look: { outfit: tunic, colour: wood, hat: helm, weapon: axe }
  - words: ranger scout archer elf
    look: { outfit: tunic, colour: pine, hat: hood, weapon: dagger }
  - words: thief rogue robber bandit brigand outlaw smuggler burglar highwayman spy
    look: { outfit: coat, colour: wood, hat: hood, weapon: dagger, accent: ink }
  - words: assassin murderer killer ninja villain traitor kidnapper
    look: { outfit: coat, colour: ink, hat: hood, weapon: dagger, accent: red }
  - words: pirate corsair buccaneer
    look: { outfit: coat, colour: red, hat: kerchief, weapon: sword, accent: ink }
  - words: warlord tyrant usurper executioner
    look: { outfit: plate, colour: ink, hat: helm, weapon: axe, accent: red }

  # Faith and magic
  - words: monk hermit
    pronouns: he
    look: { outfit: robe, colour: wood, weapon: staff, hairStyle: bald }
  - words: brother friar abbot
    role: title
    pronouns: he
    look: { outfit: robe, colour: wood, hairStyle: bald }
  - words: father
    role: title
    pronouns: he
  - words: nun
    pronouns: she
    look: { outfit: robe, colour: ink, hat: hood, accent: cream }
  - words: sister abbess
    role: title
    pronouns: she
    look: { outfit: robe, colour: cream, hat: hood }
  - words: priest cleric bishop acolyte
    look: { outfit: robe, colour: cream, accent: gold }
  - words: priestess oracle
    pronouns: she
    look: { outfit: robe, colour: cream, hat: circlet, accent: gold }
  - words: saint
    role: title
    look: { outfit: robe, colour: cream, hat: circlet, accent: gold }
  - words: druid shaman seer sage prophet mystic
    look: { outfit: robe, colour: moss, hat: hood, weapon: staff }
  - words: wizard
    pronouns: he
    look: { outfit: robe, colour: blue, hat: pointed, weapon: staff, hair: stone, beard: true }
  - words: mage magician enchanter conjurer genie
    look: { outfit: robe, colour: teal, hat: pointed, weapon: staff }
  - words: sorcerer warlock
    pronouns: he
    look: { outfit: robe, colour: red, hat: hood, weapon: staff, accent: ink }
  - words: witch
    pronouns: she
    look: { outfit: robe, colour: purple, hat: pointed, weapon: staff, hairStyle: long }
  - words: sorceress enchantress
    pronouns: she
    look: { outfit: robe, colour: purple, hat: circlet, weapon: staff }
  - words: hag crone
    pronouns: she
    look: { outfit: robe, colour: bog, hat: hood, weapon: staff, hair: stone }
  - words: necromancer cultist
    look: { outfit: robe, colour: ink, hat: hood, weapon: staff, accent: purple }
  - words: vampire
    look: { outfit: coat, colour: ink, skin: snow, hair: ink, accent: red }

  # Rank
  - words: mayor governor chancellor vizier minister noble regent ambassador
    role: title
    look: { outfit: coat, colour: purple, hat: top, accent: gold }
  - words: chief chieftain elder
    role: title
    look: { outfit: robe, colour: wood, weapon: staff, accent: gold }
  - words: lord duke baron count earl
    role: title
    pronouns: he
    look: { outfit: coat, colour: purple, accent: gold }
  - words: lady duchess baroness countess
    role: title
    pronouns: she
    look: { outfit: dress, colour: teal, hat: circlet, accent: gold }
  - words: prince
    role: title
    pronouns: he
    look: { outfit: coat, colour: blue, hat: circlet, accent: gold, beard: false }
  - words: princess
    role: title
    pronouns: she
    look: { outfit: dress, colour: rose, hat: circlet, accent: gold }
  - words: king emperor sultan tsar pharaoh
    role: title
    pronouns: he
    look: { outfit: robe, colour: red, hat: crown, accent: gold, beard: true }
  - words: queen empress sultana
    role: title
    pronouns: she
    look: { outfit: dress, colour: purple, hat: crown, accent: gold }
  - words: monarch ruler sovereign
    look: { outfit: robe, colour: red, hat: crown, accent: gold }

  # Beasts. The colour is the hide.
  - words: slime ooze blob jelly
    look: { body: slime, colour: leaf }
  - words: wolf werewolf hound dog jackal hyena
    look: { body: wolf, colour: stone }
  - words: fox
    look: { body: wolf, colour: autumn }
  - words: boar pig hog bull ox
    look: { body: boar, colour: wood }
  - words: bear beast monster
    look: { body: bear, colour: wood }
  - words: yeti
    look: { body: bear, colour: snow }
  - words: bat
    look: { body: bat, colour: purple }
  - words: spider tarantula
    look: { body: spider, colour: ink }
  - words: skeleton lich zombie ghoul mummy revenant
    look: { body: skeleton, colour: cream }
  - words: ghost spirit spectre specter phantom wraith shade banshee
    look: { body: ghost, colour: snow }
  - words: crab lobster
    look: { body: crab, colour: red }
  - words: scorpion
    look: { body: scorpion, colour: sand }
  - words: serpent lizard crocodile snake viper adder cobra python basilisk worm eel hydra
    look: { body: serpent, colour: moss }
  - words: leviathan kraken
    look: { body: serpent, colour: teal }
  - words: golem statue gargoyle automaton robot elemental
    look: { body: golem, colour: stone }
  - words: dragon drake wyrm wyvern
    look: { body: dragon, colour: red }
  - words: troll ogre giant cyclops minotaur
    look: { body: troll, colour: moss }
  - words: demon devil fiend
    look: { body: troll, colour: red }
  - words: goblin orc imp kobold gremlin hobgoblin gnome
    look: { body: goblin, colour: leaf }
  - words: fairy faerie pixie sprite nymph wisp angel
    look: { body: fairy, colour: rose }
  - words: cat kitten lynx tiger lion panther sphinx
    look: { body: cat, colour: autumn }
  - words: bird owl eagle hawk falcon sparrow parrot griffin
    look: { body: bird, colour: wood }
  - words: crow raven magpie vulture
    look: { body: bird, colour: ink }
  - words: gull dove swan goose heron
    look: { body: bird, colour: snow }
  - words: phoenix
    look: { body: bird, colour: red }
  - words: frog toad newt
    look: { body: frog, colour: leaf }

  # Those who deal with beasts: a Wolf Hunter is no wolf.
  - words: hunter trapper poacher tamer keeper rider
    look: { body: human, outfit: tunic, colour: moss, hat: cap, weapon: spear }
  - words: huntsman
    pronouns: he
    look: { body: human, outfit: tunic, colour: moss, hat: cap, weapon: axe }
  - words: huntress
    pronouns: she
    look: { body: human, outfit: tunic, colour: moss, hat: hood, weapon: spear }
  - words: slayer
    look: { body: human, outfit: plate, colour: stone, weapon: sword }

  # Qualities
  - words: old ancient aged elderly wise
    role: quality
    look: { hair: stone }
  - words: young little small
    role: quality
    look: { beard: false }
  - words: bearded
    role: quality
    look: { beard: true }
  - words: hooded masked
    role: quality
    look: { hat: hood }
  - words: black dark shadow evil wicked night
    role: quality
    look: { colour: ink }
  - words: white pale snow ice frost
    role: quality
    look: { colour: snow }
  - words: grey gray silver iron stone ash
    role: quality
    look: { colour: stone }
  - words: red scarlet crimson fire blood
    role: quality
    look: { colour: red }
  - words: blue azure sky
    role: quality
    look: { colour: blue }
  - words: sea river
    role: quality
    look: { colour: teal }
  - words: green emerald
    role: quality
    look: { colour: leaf }
  - words: swamp bog marsh
    role: quality
    look: { colour: bog }
  - words: gold golden yellow
    role: quality
    look: { colour: gold }
  - words: purple violet
    role: quality
    look: { colour: purple }
  - words: brown
    role: quality
    look: { colour: wood }

# Things and places that never take "the".
properWords: excalibur durendal mjolnir camelot avalon atlantis asgard olympus sherwood
# A capitalised place takes "the" if it has only everyday words: these, those above, and the environments'.
commonWords: >-
  great high low deep far lost last hidden secret haunted enchanted cursed forbidden forgotten abandoned ruined
  sunken frozen misty royal holy sacred north south east west northern southern eastern western room chamber
  square gate yard bridge well lake island isle valley hill hills edge entrance camp place

# Everyday words for the palette's colours, for `look of …` lines.
colours:
  black: ink
  white: snow
  grey: stone
  gray: stone
  silver: stone
  brown: wood
  green: leaf
  yellow: gold
  golden: gold
  blond: gold
  blonde: gold
  orange: autumn
  ginger: autumn
  pink: rose
  violet: purple
  fair: skin
  pale: skin

# How deeds show in a look.
casting:
  # Sharing one of these with the hero puts someone on the hero's side.
  friendly: [talk, tell, ally, give, gain-trust, rescue, escort, heal, revive, marry, crown, court]
  # Doing one of these against that side makes a villain. A traitor looks like anyone else.
  harmful: [kill, subdue, trap, steal, kidnap, swallow, besiege, seize, destroy]
  # For a villain whose name says nothing of their clothes.
  villains:
    - { outfit: coat, colour: ink, accent: red, hat: hood, weapon: sword }
    - { outfit: robe, colour: ink, accent: purple, hat: hood, weapon: dagger }
    - { outfit: plate, colour: ink, accent: red, hat: hood, weapon: axe }
  # Whoever does one of these carries a weapon. The hero has the first.
  fighting: [kill, subdue, kidnap, rescue, besiege, defend, destroy]
  weapons: [sword, axe, spear, dagger]

# The words for each icon, besides its own name. The last telling word wins: a "crown jewel" is a jewel.
icons:
  key: lockpick keystone
  crown: tiara diadem circlet coronet helm helmet
  jewel: gem gemstone diamond ruby emerald sapphire opal amber crystal stone shard heart moonstone
  sword: blade dagger knife sabre saber axe spear lance weapon excalibur hammer
  book: tome grimoire diary journal ledger spellbook codex bible
  scroll: letter note message deed will contract treaty spell parchment recipe song decree charter
  potion: elixir antidote poison medicine cure tonic vial phial bottle flask water wine oil salve
  ring: signet band bracelet
  amulet: necklace pendant locket talisman charm medallion brooch relic idol seal
  cup: chalice goblet grail bowl horn bell cauldron
  coin: gold silver money treasure ransom purse reward penny token
  staff: wand rod sceptre scepter stick cane broom trident flute
  shield: buckler armour armor
  bow: arrow crossbow longbow harp
  flower: rose lily herb blossom bloom leaf root seed plant bouquet
  food: bread loaf cake apple pie cheese meat fish fruit honey berry mushroom bean
  basket: hamper chest box casket
  lantern: lamp torch candle light flame ember
  skull: bone head tooth fang claw mask
  orb: pearl sphere globe ball eye mirror star moon
  map: chart atlas compass plan
  feather: quill plume wing scale
  egg: nut acorn shell
  bundle: parcel package sack bag cloak
defaultIcon: bundle

# Where a verb is at home. A place whose name tells nothing gets the environment that suits most of its events.
settings:
  talk: [village, meadow]
  tell: [village, manor]
  give: [village, manor]
  gain-trust: [palace, manor]
  ally: [village, forest]
  marry: [palace, village]
  crown: [palace]
  betray: [ruins, manor]
  kill: [ruins, mountain, swamp]
  subdue: [forest, mountain]
  persuade: [manor, village]
  bribe: [manor, village]
  trap: [forest, swamp]
  kidnap: [village, forest]
  rescue: [cave, ruins]
  escort: [village, coast]
  heal: [village, meadow]
  revive: [graveyard, ruins]
  take: [ruins, forest]
  search: [ruins, swamp, forest]
  steal: [manor, palace]
  unlock: [cave, ruins]
  besiege: [village]
  defend: [village]
  destroy: [village]
  seize: [village, manor]
  gossip: [village]
  trade: [village, coast]
  quarrel: [village, manor]
  forgive: [village, meadow]
  court: [meadow, village]
  discover: [ruins, manor]

# Each predicate of verbs.pddl in plain words. A blank is one of its parameters, or {here}, the event's place.
# mendIs and mendNot advise an author who finds the fact, or its absence, in the way of an event.
# A fact marked `means` is one way to an end, and default goals ask only for the end: defeated, not dead.
facts:
  has:
    is: "{person} has {item}"
    not: "{person} does not have {item}"
    mendIs: Move it first with give or steal, or with drop({person}, {item}, {here}), which even the dead can do.
  lies:
    is: "{item} lies at {place}"
    not: "{item} does not lie at {place}"
    mendIs: Have someone take it from there first.
  hidden:
    is: "{item} is hidden"
    not: "{item} is in plain sight"
    mendIs: Use search to find it.
    mendNot: Use take to pick it up.
  dropped:
    is: "{item} has been dropped"
    not: "{item} is not lying where it was dropped"
    means: true
  broken:
    is: "{item} is broken"
    not: "{item} is whole"
    mendIs: Have someone mend it first.
  unlocked:
    is: "{place} is unlocked with {item}"
    not: "{place} is still to be unlocked with {item}"
    mendIs: A second gate needs a key of its own.
  dead:
    is: "{person} is dead"
    not: "{person} is alive"
    mendIs: The dead can only be revived, or drop what they hold for another to take.
    mendNot: Have {person} killed in between, or use heal.
    means: true
  defeated:
    is: "{person} is defeated"
    not: "{person} is undefeated"
  subdued:
    is: "{person} is subdued"
    not: "{person} is not subdued"
    means: true
  persuaded:
    is: "{person} is won over by {other}"
    not: "{person} is not won over by {other}"
    means: true
  bribed:
    is: "{person} is bought off by {other}"
    not: "{person} is not bought off by {other}"
    means: true
  healed:
    is: "{person} is healed"
    not: "{person} is not healed"
  captive:
    is: "{person} is held by {captor}"
    not: "{person} is not held by {captor}"
  confined:
    is: "{person} is a captive"
    not: "{person} is free"
    mendIs: Have someone rescue {person} first.
    mendNot: Have someone kidnap {person} in between.
    means: true
  swallowed:
    is: "{person} is inside whoever swallowed them"
    not: "{person} is not inside anyone"
    mendIs: Defeat the swallower first, with kill or subdue.
    means: true
  eaten:
    is: "{person} has been eaten"
    not: "{person} has not been eaten"
  escorted:
    is: "{person} has been escorted to {place}"
    not: "{person} has not been escorted to {place}"
  crowned:
    is: "{person} is crowned"
    not: "{person} is not crowned"
  met:
    is: "{person} has talked with {other}"
    not: "{person} has not talked with {other}"
  knows:
    is: "{person} knows {secret}"
    not: "{person} does not know {secret}"
  trusts:
    is: "{person} trusts {other}"
    not: "{person} does not trust {other}"
    mendNot: Mend it in between with ally or gain-trust.
  allied:
    is: "{person} and {other} are allies"
    not: "{person} and {other} are not allies"
  married:
    is: "{person} is married to {other}"
    not: "{person} is not married to {other}"
  betrayed:
    is: "{person} has been betrayed by {traitor}"
    not: "{person} has not been betrayed by {traitor}"
  courted:
    is: "{person} has been courted by {suitor}"
    not: "{person} has not been courted by {suitor}"
  traded:
    is: "{person} has traded with {other}"
    not: "{person} has not traded with {other}"
  estranged:
    is: "{person} has fallen out with {other}"
    not: "{person} has no quarrel with {other}"
  forgiven:
    is: "{person} is forgiven by {other}"
    not: "{person} is not forgiven by {other}"
  rules:
    is: "{person} rules {place}"
    not: "{person} does not rule {place}"
    mendIs: Have someone else seize it in between.
  besieged:
    is: "{place} is under siege"
    not: "{place} is not under siege"
    mendIs: End the first siege with defend.
    mendNot: Have someone besiege it in between.
  defended:
    is: "{place} has been defended"
    not: "{place} has not been defended"
  destroyed:
    is: "{place} is in ruins"
    not: "{place} still stands"
    mendIs: A destroyed place stays a ruin, so change one of the two lines.
  # Obstacles
  guards:
    is: "{guard} stands between everyone and {ward}"
    not: "{guard} does not guard {ward}"
  reveals:
    is: "only those who know {secret} can find {ward}"
    not: "{ward} can be found without knowing {secret}"
  inside:
    is: "{ward} is behind the gate of {place}"
    not: "{ward} is not behind the gate of {place}"
  opens:
    is: "{key} opens the gate of {place}"
    not: "{key} does not open the gate of {place}"
  bane:
    is: "only {item} can hurt {person}"
    not: "{person} can be hurt without {item}"
  sways:
    is: "only {proof} can sway {person}"
    not: "{person} can be swayed without {proof}"
  needed:
    is: "{task} is too much for anyone without {ally}"
    not: "{task} can be managed without {ally}"
  cures:
    is: "only {item} can cure {person}"
    not: "{person} can be cured without {item}"
  token:
    is: "{person} can be crowned or married only with {item}"
    not: "{person} can be crowned or married without {item}"
  prizes:
    is: "only {item} can win the trust of {person}"
    not: "{person} does not prize {item}"
  withholds:
    is: "{person} will not give up {thing} until defeated"
    not: "{person} does not withhold {thing}"
  wary:
    is: "{person} is wary of strangers"
    not: "{person} is not wary"
  price:
    is: "{person} will help only in return for {item}"
    not: "{person} does not ask for {item}"
  fears:
    is: "{person} is too afraid of {foe} to help"
    not: "{person} is not afraid of {foe}"
  misses:
    is: "{person} will help only while {loved} is free"
    not: "{person} is not waiting for {loved}"
  wounded:
    is: "{person} is too ill to help until healed"
    not: "{person} is well"

# Of the facts in a group, one at most holds for the parameter named.
exclusive:
  - { has: item, lies: item, broken: item }
  - { captive: person }
  - { rules: place }
