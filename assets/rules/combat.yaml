# The hero's side of a fight. See docs/reference/fighting.md. Distances are in tiles and times in seconds.
format: 1

blade:
  reach: 1.8
  # The last is the finisher.
  combo:
    - { damage: 10, rest: 0.3, knockBack: 0.35 }
    - { damage: 10, rest: 0.3, knockBack: 0.35 }
    - { damage: 20, rest: 0.65, knockBack: 1.4 }
bow: { damage: 12, rest: 0.6, knockBack: 0.3, range: 9, speed: 14 }
staff: { damage: 15, rest: 1.1, knockBack: 0.5, range: 7, speed: 9, windUp: 0.3, radius: 1.9, slows: 2.5 }
dodge: { length: 2.8, seconds: 0.3, rest: 0.45 }

# `harm`, `windUp` and `damage` multiply what the hero takes, how long a foe's attack is shown, and what the
# hero deals. `attackers` is how many foes may attack at once.
usualDifficulty: normal
difficulties:
  story:
    name: Story
    about: For the tale alone. You cannot fall.
    harm: 0.35
    damage: 1.6
    windUp: 1.35
    attackers: 1
    canFall: false
    coinsLost: 0
  normal:
    name: Normal
    about: Watch the ground, and dodge in time.
    harm: 1
    damage: 1
    windUp: 1
    attackers: 2
    canFall: true
    coinsLost: 0.25
  hard:
    name: Hard
    about: Foes are quick, tough and come three at once.
    harm: 1.6
    damage: 0.8
    windUp: 0.8
    attackers: 3
    canFall: true
    coinsLost: 0.5

lines:
  # A person who is beaten, and runs.
  yield: ["<yielding>"]
  # An ally.
  knockedDown: ["Go on without me!", "I only need a moment.", "Oof. Your turn."]
  backUp: ["Did we win?", "I was resting my eyes.", "Nothing broken. Lead on."]
  # A story's foe, {who}, has felled the hero.
  gloat:
    - "Is that all? I had set the whole afternoon aside."
    - "Lie there and think it over, {hero.name}. I have work to do."
    - "Crawl home and tell them who did this."
    - "I shall let you live. It will be so much more embarrassing."
  robbed:
    - "The last thing that {hero} sees is {who}, walking off with {item}."
    - "{Who} stoops, takes {item}, and does not even hurry away."
  # {Who} has found the hero {there}.
  found:
    - "Hours later, {hero} comes round {there}. {Who} is wringing out a cloth."
    - "{Hero} wakes {there}, hours later, having been dragged a long way by {who}."
    - "The sky has moved on by the time that {hero} sees it again. {Who} leans into view."
  tended:
    - "Easy, now. I found you face down, and took you for a heap of washing."
    - "There you are. Drink this, and do not ask what is in it."
    - "You are heavier than you look. Next time, step off the marked ground."
    - "Still with us? Good. Whatever did that, roll when it rears up."
  # Here {item} is the coins that were lost.
  poorer:
    - "The purse at {hero}'s belt is lighter by {item}."
    - "Somewhere along the way, {item} went missing."
    - "Bandages are not free. These came to {item}."
  # Someone has heard that {who} found the hero.
  heardOfFall:
    - "Back on your feet? They say {who} had to carry you."
    - "That is the one whom {who} found in a ditch."
    - "How is the head, {hero.name}? {Who} has told everyone."
  # Someone has heard that {who} beat the hero.
  heardOfBeating:
    - "I hear that {who} gave you a thrashing."
    - "Going back for another try at {who}? Good luck."
    - "They say {who} is still laughing."
