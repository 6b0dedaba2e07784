# The ways past a foe besides fighting. See docs/ways.md. Lengths are in tiles.
format: 1

# What each way shows of the player. The story's own foes teach by the verb's staging instead.
styles:
  fight: { fighter: 0.7 }
  persuade: { method-actor: 0.7, storyteller: 0.7 }
  bribe: { power-gamer: 0.8, tactician: 0.2 }
  steal: { tactician: 0.7, power-gamer: 0.5 }
  trap: { tactician: 1 }
  spare: { method-actor: 1 }
learning: 0.04

# `spread` is the cosine of the angle from the middle of the view to its edge.
sight: { range: 6, spread: 0.45 }
# How long the hero can stay this near, out of sight, before being heard. The first that fits counts.
hearing:
  - { within: 2, seconds: 2.5 }
  - { within: 4, seconds: 6 }
# A sleeper takes this many times as long.
deepSleep: 3

# These multiply the harm that a foe does.
might: { disarmed: 0.6, enraged: 1.25 }

snares:
  radius: 1
  # A boss is held for less, and for less again by a snare that was set in the thick of a fight.
  holds: { seconds: 8, boss: 5, hurried: 0.2 }
  knots: { boss: 3, seconds: 0.6 }
  passOver: [bat, crow, wisp, ghost]

bribes:
  # A wild foe asks this many times what it carries.
  purses: 2
  foe: 35
  villain: 80
  food: meat
  eaters: [wolf, boar, bear, crow, crab, serpent, hunter, critter]

# What a story's foe carries.
purse: 12
# The weight of argument that it takes.
resolve: { foe: 1, villain: 2 }

# By what a foe wants. `greed` multiplies their price, and without one they cannot be bought.
# They open a parley with one of their `tells`, so that a player can judge what will move them.
natures:
  wealth:
    greed: 0.6
    tells:
      - "Everything has a price, and I mean to be the one who is paid it."
      - "I am in this for the money. I have never pretended otherwise."
  power:
    greed: 1.4
    tells:
      - "I bow to strength, and to nothing else. Have you any?"
      - "There are those who give orders and those who take them. Which are you?"
  love:
    greed: 1.2
    tells:
      - "Nobody ever wanted me at their table. Why should I care what they think?"
      - "Who would miss me, if I lost? Well? Name one."
  knowledge:
    greed: 1
    tells:
      - "You have the look of one who knows something. I do hate not knowing."
      - "Tell me one thing that I have not heard, and I may be civil."
  justice:
    tells:
      - "I am in the right, and no purse will make me wrong."
      - "Show me where I have done wrong, if you can. Keep your money."
  renown:
    greed: 1.5
    tells:
      - "They will sing about this. I care very much how the song goes."
      - "You have heard of me, I suppose? What are they saying?"
  peace:
    greed: 0.9
    tells:
      - "I never wanted trouble. All that I ask is a quiet life."
      - "I am tired, and I would give a good deal to be safe in bed."

# What the hero can say, by what they have learned. One with no `moves` moves anyone.
# {who} is the foe, and {deed}, {secret} or {item} is what was learned.
arguments:
  proof:
    weight: 2
    says: ["Before you do anything, you should know of {secret}."]
    yields: ["So it is true. Then I have been fighting for nothing."]
  motive:
    weight: 2
    says: ["I know why you do this. It is because {deed}.", "It all began when {deed}, did it not?"]
    yields:
      - "Nobody ever asked. All this while, and nobody asked. I am done."
      - "Yes. And none of this has mended it. Let it end, then."
  weakness:
    weight: 1
    says: ["I know about {secret}. You have nowhere left to hide."]
    yields: ["If you know that, so will everyone by the week's end. I give it up."]
  want:
    weight: 1
    says: ["What you want is {secret}. This will never get it for you."]
    yields: ["Is it so plain? No. It has not brought me an inch nearer."]
  grievance:
    weight: 1
    moves: [love, justice, peace, wealth]
    says: ["I know that {deed}. You were wronged, and I will say so."]
    yields: ["You would say that, out loud, for me? Then I need not shout it."]
  shame:
    weight: 1
    moves: [love, justice, renown, peace]
    says: ["Everyone knows that {deed}. Is that who you are?", "They say that {deed}. Are you proud of it?"]
    yields: ["Said aloud, it sounds a smaller and meaner thing than I had thought. Enough."]
  fame:
    weight: 1
    moves: [power, renown, wealth, peace]
    says:
      ["You may have heard that {deed}. Think it over.", "Remember that {deed}. Do you like your chances?"]
    yields: ["That was you? I find that I am wanted elsewhere.", "I had pictured someone taller. Still, no."]
  warning:
    weight: 1
    moves: [peace, knowledge, wealth, justice]
    says:
      - "Have you not heard that {deed}? This is no place to linger."
      - "They say that {deed}. I would get out while I could."
      - "You should know that {deed}. You may be next."
    yields: ["I had not heard. Nobody pays me enough to be next.", "So near? Then I am for the coast."]
  hope:
    weight: 1
    moves: [love, peace, justice]
    says:
      - "I hear that {deed}. There are better lives than this one."
      - "Do you know that {deed}? People are kinder than you think."
    yields:
      [
        "People still do such things? I might go and see.",
        "I had a trade once. I suppose that I have it yet.",
      ]
  secret:
    weight: 1
    moves: [knowledge, wealth, power]
    says: ["Stand aside, and I will tell you about {secret}.", "What would you give to know about {secret}?"]
    yields: ["Now that is worth more than your boots. Pass, friend."]

# {who} is the foe, and {item} a price or a thing taken.
labels:
  parley: Parley
  fight: Fight.
  reason: Talk {who} round.
  bribe: Offer {item}.
  feed: Throw some meat
  withdraw: Step back, and try stealth or a snare.
  reconsider: Think again.
  purse: Take the purse
  weapon: Take the weapon
  bind: Bind
  lay: Set a snare
  lift: Take up the snare
  spare: Spare
  tend: Tend the wound

lines:
  beast:
    - "{Who} is past reasoning with. A snare might hold, if it were laid beforehand."
    - "Words are wasted on {who}. It will be steel, or a snare laid in good time."
  nothingToSay:
    - "{Hero} knows nothing that would move {who}. People talk, and some of it might be of use."
  wavers:
    - "That is so. But it is not enough."
    - "I... Go on. What else?"
    - "You have a point. One point."
  unmoved:
    - "Is that meant to move me? Now I am angry."
    - "You have mistaken me for someone who cares. You will pay for that."
    - "Wrong thing to say."
  slandered: ["That was never me! I will have that lie out of your hide."]
  tooLittle: ["With that purse? It is {item}, and I do not give credit.", "Come back with {item}."]
  unbought: ["Put it away. I am not for sale.", "You think that this is about money?"]
  bought: ["A pleasure. I never saw you.", "That will do nicely.", "Mind how you go, now."]
  fed: ["There. That is better eating than I am.", "Good beast. Off you go."]
  disarmed: ["Where is my... Oh, I give up.", "Not with bare hands, I won't!", "It was here a moment ago!"]
  weakened: ["That should blunt the argument.", "Let us see how you manage without."]
  snared: ["My leg!", "What the... Let me out!", "Who put that there?"]
  bound: ["All right! I am going!", "You win. Mind the knots."]
  tornFree: ["It did not hold! A snare wants laying before the fight, or a tired foe."]
  laid: ["Now to lead them over it.", "There. Let them come."]
  noSnare: ["No snares left. A shop may have one."]
  spared: ["You mean it? I shall not forget.", "Bless you. I am going home."]
  tended: ["Hold still. There. Go on, now.", "Only a thorn. Away with you."]
  withdrawn: ["Take your time. I am going nowhere.", "Second thoughts? Wise."]
