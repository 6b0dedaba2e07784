# How a broken story is repaired. See docs/reference/plot.md.
format: 1

# The verbs that a repair may give to each kind of character: done alone, to a friend of the hero's (or the
# hero), and to a foe.
remedies:
  hero:
    alone: [take, search, unlock, defend]
    friend: [give, steal, tell, talk, ally, gain-trust, rescue, heal, escort, crown]
    foe: [steal, subdue, persuade, kill, talk, escort]
  friend:
    alone: [take]
    friend: [give, tell, crown]
  foe:
    alone: [take, search]
    friend: [steal]
  dead:
    alone: [drop]

# In these lines {who} is the newcomer, and {other} and {item} are what the player's deed was done to.
extras:
  fairy:
    after: [kill]
    does: [revive]
    styles: { storyteller: 0.9 }
    people:
      - { name: Thistledown, pronouns: she, look: { body: fairy, colour: rose } }
      - { name: Burdock, pronouns: he, look: { body: fairy, colour: teal } }
      - { name: Midge, pronouns: they, look: { body: fairy, colour: gold } }
    entrance:
      - "There is a noise like a very small door slamming, and a fairy called {who} is there."
      - "The air smells of thunder and clover. {Who}, of the fair folk, has been following this tale closely."
    says:
      - "No, no, no. I had not finished with {other}. I shall put it right once, {hero}, and once only."
      - "Do you know how long it takes to grow one of those? You may have {other} back. Next time it stands."
  tinker:
    after: [smash]
    does: [mend, give]
    calls: 2
    styles: { tactician: 0.5, power-gamer: 0.5 }
    people:
      - { name: Tinker Odo, pronouns: he, look: { outfit: apron, hat: cap, colour: wood } }
      - { name: Tinker Bess, pronouns: she, look: { outfit: apron, hat: kerchief, colour: teal } }
    entrance:
      - "Pots clank on the road. {Who} can hear a thing break from three valleys off."
    says:
      - "Is that {item}? Was, I should say. I mend a thing once, mind. Twice is a hobby."
  rival:
    after: [refuse]
    does: [take, search, unlock, give, steal, rescue, defend, subdue, heal]
    calls: 2
    styles: { storyteller: 0.5, method-actor: 0.4 }
    people:
      - { name: Sir Perrin, pronouns: he, look: { outfit: plate, hat: helm, weapon: sword, accent: gold } }
      - { name: Dame Orla, pronouns: she, look: { outfit: plate, weapon: spear, accent: blue } }
    entrance:
      - "Work that one hero leaves, another picks up. {Who} has been waiting years for the chance."
    says:
      - "Not your sort of thing, {hero}? Stand aside. I shall want my name spelled properly in the song."

understudies:
  friend:
    resembles: true
    styles: { method-actor: 0.7, tactician: 0.3 }
    people:
      - { name: Cousin Edda, pronouns: she }
      - { name: Cousin Lorne, pronouns: he }
      - { name: Cousin Ives, pronouns: they }
      - { name: Cousin Maren, pronouns: she }
      - { name: Cousin Joss, pronouns: he }
    entrance:
      - "{Other} is dead, and stays dead. What {other.they} left undone falls to {who}, the next of kin."
    says:
      - "I know what you did, {hero}. I will do what {other} would have done, and I will not pretend to like you."
      - "Somebody has to carry on. Do not speak the name of {other} to me, and we shall manage."
  foe:
    resembles: true
    styles: { fighter: 0.7, tactician: 0.4 }
    people:
      - { name: Captain Skarn, pronouns: he, look: { weapon: axe } }
      - { name: Lieutenant Vesk, pronouns: she, look: { weapon: sword } }
      - { name: Grey Mallory, pronouns: they, look: { weapon: dagger } }
    entrance:
      - "A scheme can outlive its schemer. {Who} stood behind {other} for years, and read all the letters."
    says:
      - "You have done me a favour, {hero}. {Other} never went far enough."
  beast:
    styles: { fighter: 0.9 }
    people:
      - { name: the bog troll, pronouns: he, look: { body: troll, colour: moss } }
      - { name: the old she-bear, pronouns: she, look: { body: bear, colour: wood } }
      - { name: the black boar, pronouns: it, look: { body: boar, colour: ink } }
    entrance:
      - "Only fear of {other} kept {who} away. Now something heavier is moving among the trees."
    says:
      - "So {other} is gone. Then everything that {other.they} meant to have is mine."

personal:
  [dead, defeated, subdued, has, confined, captive, swallowed, eaten, married, healed, escorted, betrayed]
irreplaceable: [marry]
alike: [[take, search]]

# Set this to false to let free characters break the story too.
shielded: true

intervention:
  budget: 1
  prevents: later-outcome
  lines:
    kill:
      - "The blow glances off a buckle, and {other} is somehow still breathing. Such luck does not come twice."
      - "A foot slips, and the blow goes wide of {other}. The tale would never be the same if another landed."
    smash: ["The stone splits, and {item} does not. It will not stand much more, and nor will the tale."]
    drop: ["{Item} catches on a sleeve and will not fall. Let go again, and the tale may never recover."]
    give: ["{Other} will not touch {item}. Press it on {other.them} again, and the tale may never recover."]
    steal: ["{Other} turns round at just the wrong moment. To try again might be the end of the tale."]

learning: { free: 0.15, planned: 0.03, reply: 0.08, encounter: 0.01 }

# {deed} is what the hero must now do or has left undone, and {fact} what will not happen or is now hoped for.
notices:
  refused:
    - "{Hero} will not {deed}, and that is that."
    - "{Hero} was to {deed}, and has said no."
  missed:
    - "{Hero} was to {deed}, and the time for it has run out."
  restored:
    - "That was not in the tale, but the tale has been dropped before. It picks itself up."
  errand:
    - "There is another road to the same place. {Hero} must {deed}."
    - "The tale stumbles, and finds its feet. It falls to {hero} to {deed}."
  dropped:
    - "The tale bends. It will never now be told how {fact}."
    - "A page is torn out: the one on which {fact}."
  lost:
    - "The tale bends, and something is lost. It will never now be told how {fact}."
  outcome:
    - "The ending that was meant is out of reach. The most that can be hoped is that {fact}."
  salvage:
    - "Even for that, {hero} must {deed}."
  fallback:
    - "No road leads from here to any ending that was meant. The teller sighs, and tells what did happen."
  witness:
    - "I saw that, {hero}. I hope that you know what comes next, for I do not."
    - "Was that wise?"
    - "Well. That is not how I thought today would go."
  mourner:
    - "What have you done, {hero}? What have you done?"
    - "You have killed {other.them}. I saw it, and I shall not forget it."
    - "Dead. And you just stand there, {hero}."
