# How cases are staged. See docs/reference/mysteries.md.
format: 1

# The culprit lies as often as chance would have it when lying / secretive = (lying + fibbing) / suspects.
difficulties:
  gentle:
    name: Gentle
    about: Four suspects, three hours, and one grievance each.
    suspects: 4
    hours: 3
    secretive: 2
    doubles: [1]
    byFeelings: 0.3
    lying: 1
    fibbing: 1
    secondGrounds: 0
    displays: 1
    isRoundabout: false
  tricky:
    name: Tricky
    about: Five suspects, more lies, and some with more than one grievance.
    suspects: 5
    hours: 3
    secretive: 3
    doubles: [1, 2]
    byFeelings: 0.7
    lying: 2
    fibbing: 1
    secondGrounds: 0.4
    displays: 2
    isRoundabout: true
  fiendish:
    name: Fiendish
    about: Six suspects, four hours, and two grievances each.
    suspects: 6
    hours: 4
    secretive: 3
    doubles: [2]
    byFeelings: 1
    lying: 2
    fibbing: 2
    secondGrounds: 1
    displays: 2
    isRoundabout: true

begins: [15, 16, 17, 18]
mostShift: 6

# What makes {who} feel otherwise about {other}.
shifts:
  attraction:
    up:
      verb: trade
      events:
        - "{other} shared an umbrella with {who}"
        - "{other} sang for {who}, and turned out to have a voice"
        - "{other} caught {who} at the foot of a slippery stair"
    down:
      verb: quarrel
      events:
        - "{other} preened in front of {who} for a whole afternoon"
        - "{other} ate eels with both hands, opposite {who}"
        - "{other} lectured {who} on how to dress"
  trust:
    up:
      verb: trade
      events:
        - "{other} brought back a purse that {who} had dropped"
        - "{other} kept a secret of {who}'s under great temptation"
        - "{other} owned up to {who} about a mistake that nobody would have noticed"
    down:
      verb: quarrel
      events:
        - "{other} broke a promise to {who}"
        - "{other} was caught going through {who}'s pockets"
        - "{other} repeated what {who} had said in confidence"
  love:
    up:
      verb: trade
      events:
        - "{other} sat up with {who} through a fever"
        - "{other} was the only one to remember {who}'s birthday"
        - "{other} took {who}'s side when nobody else would"
    down:
      verb: quarrel
      events:
        - "{other} made a joke of {who} before company"
        - "{other} cut {who} dead in the street"
        - "{other} said something to {who} that cannot be unsaid"

# Each is named for the tag of the objects that make it. `mark` is what someone carries away from it.
haunts:
  books:
    {
      name: the library,
      there: in the library,
      mark: a smear of red dust from old bindings,
      undisturbed: "A card on the shelf says that the room was locked all yesterday, for the bookworm",
    }
  easy-chair:
    {
      name: the drawing room,
      there: in the drawing room,
      mark: a tuft of cat's hair from the armchairs,
      undisturbed: "The sweep's bill is on the mantelpiece. He had the room sealed up all yesterday",
    }
  armour:
    {
      name: the gallery,
      there: in the gallery,
      mark: a thumbprint in armour polish,
      undisturbed: "A note says that the floor was varnished yesterday, and the key taken away until it dried",
    }
  greenery:
    {
      name: the conservatory,
      there: in the conservatory,
      mark: a crumb of damp potting soil,
      undisturbed: "The gardener's slate says that the place was shut and smoked all yesterday, for greenfly",
    }
  oven:
    {
      name: the kitchen,
      there: in the kitchen,
      mark: a dusting of flour,
      undisturbed: "A notice says that the kitchen was locked all yesterday while the flue was mended",
    }
  keg:
    {
      name: the cellar,
      there: in the cellar,
      mark: a wisp of cobweb that smells of wine,
      undisturbed: "The cellar book shows that the key never left its hook yesterday",
    }
  dining:
    {
      name: the dining room,
      there: in the dining room,
      mark: a drip of green dinner-candle wax,
      undisturbed: "A carpenter's bill shows that the floor was up all yesterday, and the door nailed to",
    }
  loom:
    {
      name: the sewing room,
      there: in the sewing room,
      mark: a curl of blue wool,
      undisturbed: "A label says that the room was sealed all yesterday, against moths",
    }
  well:
    {
      name: the well,
      there: at the well,
      mark: a wet footprint with green well-moss in it,
      undisturbed: "A chalked board says that the well was fenced off all yesterday, for cleaning",
    }
  stall:
    {
      name: the market stall,
      there: at the market stall,
      mark: a scrap of onion skin,
      undisturbed: "A chalked board says that the stall was taken down yesterday, for a new awning",
    }
  forge:
    {
      name: the forge,
      there: at the forge,
      mark: a smudge of forge soot,
      undisturbed: "A chalked board says that the forge was boarded up yesterday, to let the mortar set",
    }
  field:
    {
      name: the field,
      there: in the field,
      mark: a clod of fresh-hoed earth,
      undisturbed: "A board on a stake says that the bull was in here all yesterday",
    }
  inn:
    {
      name: the inn,
      there: at the inn,
      mark: a pinch of beery sawdust,
      undisturbed: "A notice says that the inn was shut and its yard chained all yesterday, for limewashing",
    }
  shrine:
    {
      name: the shrine,
      there: at the shrine,
      mark: a drop of votive wax,
      undisturbed: "A notice says that the shrine was boarded round all yesterday, for gilding",
    }
  bench:
    {
      name: the bench,
      there: on the bench,
      mark: a flake of green paint,
      undisturbed: "A card says that the bench was away all yesterday, being painted",
    }
  fire:
    {
      name: the fireside,
      there: by the fire,
      mark: a flake of wood ash,
      undisturbed: "A chalked board says that the spot was roped off yesterday, while a wasps' nest was smoked out",
    }
  flowers:
    {
      name: the flower beds,
      there: among the flowers,
      mark: a streak of yellow pollen,
      undisturbed: "A card on a cane says that the beds were netted over all yesterday",
    }
  forage:
    {
      name: the berry patch,
      there: in the berry patch,
      mark: a purple berry stain,
      undisturbed: "A card on a cane says that a swarm of bees had the place to itself yesterday",
    }
  timber:
    {
      name: the woodpile,
      there: at the woodpile,
      mark: a curl of fresh bark,
      undisturbed: "A chalked board says that the pile was fenced off yesterday, after it slipped",
    }
  relic:
    {
      name: the old monument,
      there: by the old monument,
      mark: a smear of grey lichen,
      undisturbed: "A mason's board says that it was hoarded round all yesterday",
    }
  lamp:
    {
      name: the street lamp,
      there: under the street lamp,
      mark: a spot of lamp oil,
      undisturbed: "A chalked board says that the ground here was dug up and fenced all yesterday",
    }
  cart:
    {
      name: the cart,
      there: by the cart,
      mark: a dab of axle grease,
      undisturbed: "A wheelwright's chit shows that the cart was away all yesterday",
    }

# Why an innocent lied, and what they left behind.
secrets:
  - {
      told: eating a whole seed cake,
      trace: "A plate, a great many crumbs, and a napkin with {who}'s initials",
    }
  - {
      told: trying to learn to smoke a pipe,
      trace: "Eleven spent matches, and {who}'s handkerchief, in a bad way",
    }
  - { told: writing a book about all of them, trace: "A page in {who}'s hand, headed Chapter Nine" }
  - {
      told: practising the waltz with a broom,
      trace: "A broom wearing {who}'s nightcap, and a ring of scuff marks",
    }
  - { told: having a good cry, trace: "A sodden handkerchief, marked with {who}'s name" }
  - { told: feeding a stray kitten, trace: "A saucer, and a kitten asleep in {who}'s glove" }
  - {
      told: writing to ask for a place elsewhere,
      trace: "A blotted draft that begins 'Dear Sirs', signed by {who}",
    }
  - { told: finishing the cooking sherry, trace: "An empty bottle, with {who}'s ring stuck on the neck" }
  - {
      told: pressing a flower that somebody gave me,
      trace: "A flat violet, inside an almanac with {who}'s name in it",
    }
  - { told: asleep when I should have been busy, trace: "A dented cushion, and {who}'s spectacles under it" }
  - {
      told: mending something that I broke last week,
      trace: "A glue pot, with a cuff button of {who}'s stuck to the lid",
    }
  - { told: reading a very silly romance, trace: "The Pirate's Bride, with a letter to {who} for a bookmark" }
  - { told: learning my letters at last, trace: "A slate, with {who}'s name on it twenty times, improving" }
  - {
      told: telling my own fortune until it came out right,
      trace: "A spread of cards, and {who}'s lucky penny",
    }
  - {
      told: wrapping a birthday present,
      trace: "Ends of ribbon, and a spoiled label: 'With love from {who}'",
    }
  - {
      told: rehearsing a speech that I shall never dare to make,
      trace: "A sheet of notes in {who}'s hand, ending 'and furthermore'",
    }

offers:
  styles: { tactician: 1, storyteller: 0.7, method-actor: 0.3 }
  chance: [0.15, 0.9]
  appetite: 0.25
  coins: 30
