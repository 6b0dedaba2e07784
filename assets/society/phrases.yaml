# How a society's doings are told. See docs/reference/people.md.
# {deed} is an earlier event, as a clause. Anyone may be "they", so no line says "{who.they} was".
format: 1

somebody: somebody
seasons: [Spring, Summer, Autumn, Winter]

kin:
  spouse: { she: wife, he: husband, they: spouse }
  parent: { she: mother, he: father, they: parent }
  child: { she: daughter, he: son, they: child }
  sibling: { she: sister, he: brother, they: sibling }
  cousin: { she: cousin, he: cousin, they: cousin }
  ally: { she: friend, he: friend, they: friend }
  sweetheart: { she: beloved, he: beloved, they: beloved }

events:
  gossip: ["{Who} told {other} that {deed}."]
  lie: ["{Who} told {other} that {deed}. It was a lie.", "{Who} lied to {other}, and said that {deed}."]
  discover: ["{Who} found out that {deed}."]
  # {other} came to do {told} and {who} stopped it.
  foiled:
    - "{Other} came {told}, and had to be carried home."
    - "{Other} tried {told}, and got the worst of it."
    - "{Other} set out {told}, and thought better of it in a ditch."
  unseen:
    [
      "Nobody saw.",
      "It was done by night.",
      "Not even a dog barked.",
      "There was a fog.",
      "Everyone else was at the fair.",
    ]
  ousted: ["{Who} seized {place}, and turned {other} out.", "{Who} took {place} from {other}, chair and all."]
  spite: ["{Who} burned {place} to the ground, to get at {other}."]
  accusation: ["{Who} told {other} to {other.their} face that {deed}."]
  freshQuarrel: ["{Who} and {other} fell out over {told}."]

# What a first quarrel is about, between two of a trade and between any others.
trifles:
  trade: [prices, a poached customer, a pair of scales, the better pitch on market day]
  any:
    - a boundary stone
    - a borrowed ladder
    - the ownership of a goat
    - a seat by the fire
    - a debt of fourpence
    - a pear tree that leaned
    - the right way to lay a hedge
    - a remark about turnips
    - a gate left open
    - a cock that crowed early
    - a game of skittles
    - a dish that was not returned

# The same, put after "that".
recalled:
  gossip: "{who} told {other} that {deed}"
  accusation: "{who} said outright to {other} that {deed}"
  lie: "{who} lied to {other} and said that {deed}"
  discover: "{who} found out that {deed}"
  foiled: "{other} tried {told}"
  ousted: "{who} took {place} from {other}"

attempts:
  kill: "to kill {who}"
  subdue: "to thrash {who}"
  seize: "to take {place} from {who}"
  destroy: "to burn {place} over the head of {who}"

# Why {who} did it. {other} is the teller, or for `ally` the one who suffered for a friend's deed.
reasons:
  own: ["It had been on {who.their} mind ever since {deed}."]
  suffered:
    - "{Who.they} had not forgotten that {deed}."
    - "It went back to the day when {deed}."
    - "It had been coming ever since {deed}."
  kindness: ["{Who.they} still thought of the day when {deed}."]
  saw: ["{Who.they} had been there when {deed}.", "{Who.they} had stood and watched when {deed}."]
  told: ["{Who.they} had heard from {other} that {deed}.", "{Other} had told {who.them} that {deed}."]
  found: ["{Who.they} had found out that {deed}."]
  # In place of any of those, when the reader has just been told the reason.
  sequel: ["That was {who.their} answer.", "{Who.they} had been brooding on it ever since."]
  ally: ["{Other} had only stood by {third}."]
  untrue: ["The charge was false.", "There was no truth in the charge."]
  lied: ["There was not a word of truth in it.", "It was not true."]
  mistaken: ["It was not so: {other} had made it up."]
  pardon:
    - "{Who.they} had been angry ever since {deed}, and had grown tired of it."
    - "It was still true that {deed}, but {who.they} no longer brought it up."
  root:
    - "It had all begun with {told}."
    - "Hardly anyone remembered that it had started over {told}."
    - "At the bottom of it all was {told}."

fates:
  killed: ["died at the hands of {other}"]
  rules: ["holds {place} still"]
  uprooted: ["found {place} too small to share with {other}", "left {place} sooner than live under {other}"]
  widowed:
    [
      "still lays a place for {other}",
      "keeps a pair of boots by the door for {other}",
      "talks to {other} most evenings",
    ]
  resolved: ["got the better of {who.their} {fact} by learning {told}"]
  unresolved: ["has paid for {who.their} {fact} but has yet to learn {told}"]
  unsuspected: ["was never found out for killing {other}"]
  notorious:
    - "is known for killing {other}, and drinks alone"
    - "says that {other} had it coming, and says so often"
    - "takes the long way round, so as not to pass the grave of {other}"
    - "has not been asked to a wedding since killing {other}"
    - "is known for killing {other}, and sleeps with the door barred"
    - "is known for killing {other}, and is always served first"

# How the storybook tells what made a villain of {who}.
backstory:
  first: "It began before the tale did, when {deed}."
  next: ["So {deed}.", "And for that, {deed}."]
  last: "Other people forgot about it. {Who} did not."

# For a villain who brings no grave grudge to a tale. The `offence` is the villain's, and the `wrong` repays it.
# In each, {who} is the doer. {place} is the villain's lair.
provocations:
  beast:
    - offence: "{who} kept {other} awake all one winter with howling"
      verb: seize
      wrong: "{who} drove {other} out of {place} with dogs, in the snow"
    - offence: "{who} ate three of {other}'s sheep"
      verb: subdue
      wrong: "{who} dug a pit for {other} {there}, and left {other.them} in it for dead"
    - offence: "{who} trampled {other}'s barley"
      verb: seize
      wrong: "{who} set fire to {other}'s den {there}, with {other.them} asleep in it"
    - offence: "{who} frightened {other}'s horse into the river"
      verb: betray
      wrong: "{who} came to {other} with a peace offering, and had poisoned it"
    - offence: "{who} chased {other} up a tree, in front of everyone"
      verb: subdue
      wrong: "{who} put {other} in chains, and showed {other.them} at the fair for a penny"
    - offence: "{who} took to drinking at {other}'s well"
      verb: betray
      wrong: "{who} promised {other} a truce, and brought hunters to it"
    - offence: "{who} frightened {other}'s hens off laying"
      verb: subdue
      wrong: "{who} killed {other}'s only companion {there}, and was stood drinks for it"
    - offence: "{who} left footprints all over {other}'s washing"
      verb: seize
      wrong: "{who} carried off the one thing that {other} treasured, and uses it as a doorstop"
    - offence: "{who} stared in at {other}'s window"
      verb: betray
      wrong: "{who} put it about that {other} ate children, knowing it to be a lie"
  person:
    - offence: "{who} took the prize for marrows from {other}"
      verb: betray
      wrong: "{who} had {other}'s brother hanged, over a sheep that was afterwards found"
    - offence: "{who} danced twice with {other}'s partner"
      verb: betray
      wrong: "{who} ran off with {other}'s betrothed, on the morning of the wedding"
    - offence: "{who} shut a door in {other}'s face"
      verb: seize
      wrong: "{who} forged a will, and took all that {other}'s mother had left"
    - offence: "{who} called {other} a fool before the whole market"
      verb: subdue
      wrong: "{who} had {other} whipped through the streets"
    - offence: "{who} fell behind with a debt to {other}"
      verb: seize
      wrong: "{who} took {other}'s house {there}, and everything in it down to the bed"
    - offence: "{who} won a lawsuit against {other}"
      verb: betray
      wrong: "{who} swore falsely against {other}, and got {other.them} a month in the pillory"
    - offence: "{who} would not sell {other} a field"
      verb: seize
      wrong: "{who} burned {other}'s house {there}, and called it an accident"
    - offence: "{who} let slip {other}'s one secret"
      verb: betray
      wrong: "{who} asked {other} to supper, and had the bailiffs waiting"
