# How cases are staged. See docs/mysteries.md.
format: 1

# The culprit lies as often as chance would have it when lying / secretive = (lying + fibbing) / suspects.
difficulties:
  gentle:
    name: Gentle
    about: Four suspects, three hours, and one grievance each.
    suspects: 4
    hours: 3
    secretive: 2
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
      undisturbed: The dust lies thick on the floor,
    }
  easy-chair:
    {
      name: the drawing room,
      there: in the drawing room,
      mark: a tuft of cat's hair from the armchairs,
      undisturbed: The dust sheets are on and uncreased,
    }
  armour:
    {
      name: the gallery,
      there: in the gallery,
      mark: a thumbprint in armour polish,
      undisturbed: The floor was waxed at noon and shows not one footprint,
    }
  greenery:
    {
      name: the conservatory,
      there: in the conservatory,
      mark: a crumb of damp potting soil,
      undisturbed: A spider has spun right across the way in,
    }
  oven:
    {
      name: the kitchen,
      there: in the kitchen,
      mark: a dusting of flour,
      undisturbed: Flour was spilt at noon and nobody has trodden in it,
    }
  keg:
    {
      name: the cellar,
      there: in the cellar,
      mark: a wisp of cobweb that smells of wine,
      undisturbed: The cobwebs across the steps are whole,
    }
  dining:
    {
      name: the dining room,
      there: in the dining room,
      mark: a drip of green dinner-candle wax,
      undisturbed: The carpet was brushed at noon and the pile still stands,
    }
  loom:
    {
      name: the sewing room,
      there: in the sewing room,
      mark: a curl of blue wool,
      undisturbed: A skein left stretched across the door is unbroken,
    }
  well:
    {
      name: the well,
      there: at the well,
      mark: a wet footprint with green well-moss in it,
      undisturbed: The bucket is bone dry and the mud is smooth,
    }
  stall:
    {
      name: the market stall,
      there: at the market stall,
      mark: a scrap of onion skin,
      undisturbed: The shutters are roped and the straw in front is untrodden,
    }
  forge:
    {
      name: the forge,
      there: at the forge,
      mark: a smudge of forge soot,
      undisturbed: The ash has settled evenly over everything,
    }
  field:
    {
      name: the field,
      there: in the field,
      mark: a clod of fresh-hoed earth,
      undisturbed: The raked earth has only bird tracks on it,
    }
  inn:
    {
      name: the inn,
      there: at the inn,
      mark: a pinch of beery sawdust,
      undisturbed: The sawdust by the door is as smooth as when it was spread,
    }
  shrine:
    {
      name: the shrine,
      there: at the shrine,
      mark: a drop of votive wax,
      undisturbed: The fallen petals lie unbruised,
    }
  bench:
    {
      name: the bench,
      there: on the bench,
      mark: a flake of green paint,
      undisturbed: The new paint has not a mark on it,
    }
  fire:
    {
      name: the fireside,
      there: by the fire,
      mark: a flake of wood ash,
      undisturbed: The ash has blown all round and nobody has trodden in it,
    }
  flowers:
    {
      name: the flower beds,
      there: among the flowers,
      mark: a streak of yellow pollen,
      undisturbed: Not a stem is bent,
    }
  forage:
    {
      name: the berry patch,
      there: in the berry patch,
      mark: a purple berry stain,
      undisturbed: The ripest berries are still on the bush and the grass is unbent,
    }
  timber:
    {
      name: the woodpile,
      there: at the woodpile,
      mark: a curl of fresh bark,
      undisturbed: The sawdust has a crust on it from the morning's dew,
    }
  relic:
    {
      name: the old monument,
      there: by the old monument,
      mark: a smear of grey lichen,
      undisturbed: The moss all round is unmarked,
    }
  lamp:
    {
      name: the street lamp,
      there: under the street lamp,
      mark: a spot of lamp oil,
      undisturbed: The soot that fell at noon has no prints in it,
    }
  cart:
    {
      name: the cart,
      there: by the cart,
      mark: a dab of axle grease,
      undisturbed: The mud round the wheels has dried without a print,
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
  - { told: writing a novel about all of them, trace: "A page in {who}'s hand, headed Chapter Nine" }
  - {
      told: practising the waltz with a broom,
      trace: "A broom wearing {who}'s scarf, and a ring of scuff marks",
    }
  - { told: having a good cry, trace: "A sodden handkerchief, marked with {who}'s name" }
  - { told: feeding a stray kitten, trace: "A saucer, and a kitten asleep in {who}'s glove" }
  - {
      told: answering an advertisement for another position,
      trace: "A blotted draft that begins 'Dear Sirs', signed by {who}",
    }
  - { told: finishing the cooking sherry, trace: "An empty bottle, with {who}'s ring stuck on the neck" }
  - { told: touching up my hair, trace: "A pot of walnut dye, and {who}'s comb" }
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
