# How a group of wild enemies is met. See docs/reference/fighting.md.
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
# The leader has one of the `faces`, and none comes twice in a tale while there is another.
encounters:
  prowling:
    pace: [steady]
    styles: { fighter: 0.55, tactician: 0.1, storyteller: 0.1, method-actor: 0.1, power-gamer: 0.15 }
  pitched-fight:
    pace: [steady, restless]
    styles: { fighter: 1 }
    leader: { health: 1.8, might: 1.2, purse: 3, isGreat: true }
    faces:
      - { title: great }
      - { title: huge }
      - { title: scarred }
      - { title: grizzled }
      - { title: hulking }
      - { title: one-eared }
      - { title: old }
      - { title: towering }
    remarks:
      - "That is a big one."
      - "Now there is a fight worth having."
      - "That one leads them."
      - "Somebody has been eating well."
      - "I shall want both hands for that."
  sleepers:
    pace: [steady]
    styles: { tactician: 0.95 }
    leader: { stance: asleep }
    others: { stance: asleep }
    remarks:
      - "Asleep. Softly, now."
      - "Not a sound."
      - "Let them dream."
      - "Snoring. Good."
      - "It seems a pity to wake them."
  patrol:
    pace: [steady, restless]
    styles: { tactician: 1 }
    leader: { becomes: bandit, stance: turned }
    others: { stance: turned }
    remarks:
      - "Looking the wrong way."
      - "I could be behind that one before they knew."
      - "Nobody ever watches the back."
      - "Keep admiring the view."
  toll:
    pace: [steady, restless]
    styles: { storyteller: 0.85, power-gamer: 0.15 }
    leader: { becomes: bandit, stance: waiting, greed: 0.4 }
    others: { stance: waiting }
    faces:
      - { name: toll bandit }
      - name: sham customs officer
        hails:
          - "You have just crossed a border. I drew it myself."
          - "Those boots are foreign. There is a duty on them."
      - name: bridge warden
        hails:
          - "There is a fee for the bridge. We are saving up to build it."
          - "Bridge money, please. The river is to follow."
      - name: hedge lawyer
        hails:
          - "You are trespassing, but my client would settle."
          - "I have a paper here that says that you owe me. The ink is nearly dry."
      - name: false pilgrim
        hails:
          - "Alms for the shrine. It is not optional."
          - "I have vowed to walk barefoot to the sea, on other people's money."
      - name: insurance seller
        hails:
          - "There are robbers on this road. For a small sum, there will not be."
          - "Have you thought what would happen if somebody hit you just now?"
      - name: boatless ferryman
        hails:
          - "Fares, please. You will have to do your own wading."
          - "It is a dry season, but the fare is the same."
      - name: raffle bandit
        hails:
          - "Buy a ticket. First prize is going on your way."
          - "Every traveller a winner, except those who do not pay."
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
    leader: { becomes: poacher, stance: waiting, listens: true }
    others: { stance: waiting }
    faces:
      - name: lonely poacher
        hails:
          - "Nine days, and not a soul to talk to. Give me some news, and I may forget to rob you."
          - "I have been talking to that tree since spring. Tell me something that it has not."
      - name: homesick deserter
        hails:
          - "Have you come through any villages? Tell me what they are up to, and I will lower this."
          - "I ran away from a war, and nobody has told me how it came out. Any news will do."
      - name: failed hermit
        hails:
          - "I came out here for the silence, and I hate it. Say something, or I shoot."
          - "Eleven years of contemplation, and all that I want is gossip."
      - name: stranded rhymer
        hails:
          - "Stand and deliver! Something with a plot, if you have it."
          - "I have a tune and no words. Tell me what has happened lately, or be the subject."
      - name: forgotten lookout
        hails:
          - "They told me to wait here and whistle. That was in April. What is going on?"
          - "Halt! Are you the relief? Then at least tell me the news."
      - name: banished gossip
        hails:
          - "I was put out of three parishes for talking, and I am perishing for something new."
          - "Not a step, until I know who has done what to whom."
      - name: lost gamekeeper
        hails:
          - "Either you are trespassing or I am. Tell me the news, and we shall say no more."
          - "I followed a pheasant in the autumn. What have I missed?"
      - name: sleepless fowler
        hails:
          - "I have been lying in these weeds for three nights. Talk, before I go odd."
          - "You have scared off my supper. You owe me a story at the least."
      - name: retired spy
        hails:
          - "Report! I beg your pardon, it is habit. But do report."
          - "Nobody sends me secrets now. I shall have yours, one way or the other."
    hails:
      - "Stop there. What is happening in the world? Make it good, and you may pass."
      - "Your money or your news. To be frank, I would rather have the news."
      - "Wait! Is it still this year? Has anything happened?"
  frightened:
    pace: [steady, restless]
    styles: { method-actor: 0.95 }
    leader: { becomes: bandit, stance: cowering }
    others: { stance: asleep }
    faces:
      - { name: frightened bandit }
      - { name: runaway apprentice }
      - { name: new recruit }
      - { name: trembling lookout }
      - { name: lost footpad }
      - { name: hungry farmhand }
    remarks:
      - "That one is shaking."
      - "Hardly more than a child."
      - "More afraid than I am."
      - "That one wants to go home."
  wounded:
    pace: [steady, quiet]
    styles: { method-actor: 1 }
    leader: { stance: cowering, health: 0.4 }
    others: { stance: asleep }
    faces:
      - { title: wounded }
      - { title: limping }
      - { title: lame }
      - { title: bleeding }
      - { title: winded }
      - { title: half-starved }
    remarks:
      - "That one is hurt."
      - "Something has been at that one already."
      - "There is no fight left in that one."
      - "Poor brute."
  rich-purse:
    pace: [steady, restless]
    styles: { power-gamer: 1 }
    leader: { becomes: bandit, stance: turned, purse: 5 }
    faces:
      - { name: rich bandit }
      - { name: jingling cutpurse }
      - { name: bandit paymaster }
      - { name: lucky gambler }
      - { name: well-fed smuggler }
      - { name: absconding clerk }
    remarks:
      - "I can hear that purse from here."
      - "Somebody has had a good week."
      - "That belt is sagging."
      - "Nobody came by that honestly."
      - "That one walks with a list to the purse side."
      - "New boots, new hat, and no trade that I can see."
      - "So much coin, and so far from a bank."

  dozing:
    pace: [quiet]
    styles: { tactician: 0.8, storyteller: 0.5, power-gamer: 0.3 }
    leader: { stance: asleep }
    others: { stance: asleep }
    find: herbs
    remarks:
      - "All asleep, thank goodness."
      - "Not now. Please, not now."
      - "Sleep on. I could do with it myself."
  straggler:
    pace: [quiet]
    styles: { fighter: 0.8, power-gamer: 0.6 }
    leader: { stance: turned }
    thinned: true
    find: pack
    remarks:
      - "The rest have moved on."
      - "Only the one."
      - "Left behind, by the look of it."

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
