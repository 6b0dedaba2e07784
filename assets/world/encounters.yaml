# How a group of wild enemies is met. See docs/ways.md.
format: 1

pacing:
  # Danger is the share of the hero's health lost lately. This much of it is left after each second.
  lingers: 0.97
  # At this much, or after a defeat, the road is quiet for `restSeconds`.
  hard: 0.5
  restSeconds: 60
  # After this long with nothing happening, something does.
  dullSeconds: 70
  # After this long, one of the `windfalls` lies in the hero's way.
  barrenSeconds: 22
  # Multiplies the appeal of the last two kinds that were played.
  stale: 0.6

# `pace` is when a kind may play: `quiet` after danger, `restless` after a lull, and otherwise `steady`.
# `leader` changes the nearest of the group, and `others` the rest. `remarks` are the hero's, on coming near.
encounters:
  prowling:
    pace: [steady]
    styles: { fighter: 0.55, tactician: 0.1, storyteller: 0.1, method-actor: 0.1, power-gamer: 0.15 }
  pitched-fight:
    pace: [steady, restless]
    styles: { fighter: 1 }
    leader: { title: great, health: 1.8, might: 1.2, purse: 3, isGreat: true }
    remarks: ["That is a big one.", "Now there is a fight worth having.", "That one leads them."]
  sleepers:
    pace: [steady]
    styles: { tactician: 0.95 }
    leader: { stance: asleep }
    others: { stance: asleep }
    remarks: ["Asleep. Softly, now.", "Not a sound.", "Let them dream."]
  patrol:
    pace: [steady, restless]
    styles: { tactician: 1 }
    leader: { becomes: bandit, stance: turned }
    others: { stance: turned }
    remarks: ["Looking the wrong way.", "I could be behind that one before they knew."]
  toll:
    pace: [steady, restless]
    styles: { storyteller: 0.85, power-gamer: 0.15 }
    leader: { becomes: bandit, title: toll, stance: waiting, greed: 0.4 }
    others: { stance: waiting }
    hails:
      - "This is a toll road. It has been since breakfast."
      - "Halt. There is a charge for the upkeep of the ditch."
      - "Travellers pay here. It goes to a good cause, which is me."
      - "You are standing on my puddle. That is extra."
      - "By order of nobody in particular, this way is shut. It can be opened."
      - "Anything to declare? Coins, for instance?"
      - "Good day. I am collecting for the relief of highwaymen."
  talker:
    pace: [steady, restless]
    styles: { storyteller: 0.95 }
    leader: { becomes: poacher, title: lonely, stance: waiting, listens: true }
    others: { stance: waiting }
    hails:
      - "Nine days, and not a soul to talk to. Give me some news, and I may forget to rob you."
      - "Stop there. What is happening in the world? Make it good, and you may pass."
      - "I have been talking to that tree since spring. Tell me something that it has not."
      - "Your money or your news. To be frank, I would rather have the news."
      - "Wait! Is it still this year? Has anything happened?"
  frightened:
    pace: [steady, restless]
    styles: { method-actor: 0.95 }
    leader: { becomes: bandit, title: frightened, stance: cowering }
    others: { stance: asleep }
    remarks: ["That one is shaking.", "Hardly more than a child."]
  wounded:
    pace: [steady, quiet]
    styles: { method-actor: 1 }
    leader: { title: wounded, stance: cowering, health: 0.4 }
    others: { stance: asleep }
    remarks: ["That one is hurt.", "Something has been at that one already."]
  rich-purse:
    pace: [steady, restless]
    styles: { power-gamer: 1 }
    leader: { becomes: bandit, title: rich, stance: turned, purse: 5 }
    remarks: ["I can hear that purse from here.", "Somebody has had a good week."]

  dozing:
    pace: [quiet]
    styles: { tactician: 0.8, storyteller: 0.5, power-gamer: 0.3 }
    leader: { stance: asleep }
    others: { stance: asleep }
    find: herbs
    remarks: ["All asleep, thank goodness."]
  straggler:
    pace: [quiet]
    styles: { fighter: 0.8, power-gamer: 0.6 }
    leader: { stance: turned }
    thinned: true
    find: pack
    remarks: ["The rest have moved on."]

# What may lie by the way. `ware` is a good from growth.yaml.
finds:
  herbs: { prompt: Gather the woundwort, icon: flower, ware: healing }
  pack: { prompt: Open the lost pack, icon: bundle, ware: healing }
  purse: { prompt: Pick up the purse, icon: coin, coins: 4 }
  plume: { prompt: Pick up the plume, icon: feather, coins: 2 }
  trinket: { prompt: Pick up the lost ring, icon: ring, coins: 5 }
  letter: { prompt: Read the dropped letter, icon: scroll, isLetter: true }
windfalls: [letter, letter, letter, purse, plume, trinket]

lines:
  # {other} wrote it, and {deed} is news that the hero lacks.
  letter:
    - "A letter from {other}, dropped by the carrier. “You will never guess. {Deed}.”"
    - "It is signed by {other}, and the seal has come off by itself. “{Deed}. Burn this.”"
    - "Two pages from {other} about the weather, and a postscript. “{Deed}.”"
    - "{Other} writes a large hand when excited. “{Deed}!”"
    - "It has a hoofprint on it, and the name of {other}. “{Deed}. More when I have ink.”"
    - "A note from {other} to a cousin. “We are all well. {Deed}. Send socks.”"
    - "{Other} has underlined one line twice. “{Deed}.”"
    - "A laundry list, with a message from {other} on the back. “{Deed}. Tell nobody.”"
    - "It smells of onions, and comes from {other}. “I thought that you should know. {Deed}.”"
    - "The rain has left one line, and the name of {other}. “{Deed}.”"
  blottedLetter: ["The rain has read it first.", "It is a bill for eels."]
