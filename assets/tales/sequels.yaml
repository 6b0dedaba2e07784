# How a tale follows from what came before it: a simulated past, or earlier chapters. See docs/reference/plot.md.
format: 1

past:
  people: 16
  days: 90
  # The sorts of the villain, of those who side with the villain, and of the villain's rival and the rival's circle.
  villains: [outlaw, noble, witch, charmer]
  accomplices: [henchman]
  wronged: [elder, townsfolk, ruler, servant, folk, fighter, smith, burglar]
  # In a tale with none of the `villains`, one of these is the villain. Nobody of the town plays it.
  fiends: [monster, spectre, bailiff]
  # In a later chapter the player knows these people already, so they take only these sorts in place of `wronged`.
  neighbours: [elder, townsfolk, folk]

# For each sort of role, who may come back in it. A designer's character is an old-friend, old-ruler, old-foe or old-beast.
returns:
  townsfolk: [townsfolk, folk, smith, spouse, old-friend]
  folk: [folk, townsfolk, smith, old-friend]
  elder: [elder, spouse, nanny, old-friend]
  ruler: [ruler, old-ruler]
  servant: [servant]
  youth: [youth]
  fighter: [fighter]
  smith: [smith]
  nanny: [nanny]
  burglar: [burglar]
  outlaw: [outlaw, charmer, henchman, old-foe]
  noble: [noble]
  witch: [witch]
  monster: [monster, old-beast]
  henchman: [henchman]

# For each sort of place, the chance that an old one is used if one stands.
revisits: { town: 0.9, palace: 0.9, hamlet: 0.6, manor: 0.4, wilds: 0.4, den: 0.25 }

lines:
  # Follow a villain's own grievance. {deed} is an event of the past.
  grudge:
    - And I have not forgotten that {deed}.
    - Besides, {deed}. Did anybody think that I would let it pass?
    - And then {deed}, and nobody said a word.
    - I might have borne it, but then {deed}.
    - You may also care to know that {deed}.
    - Every night I remember how {deed}.
    - Ask them about the time that {deed}. Watch them look at their feet.
    - On top of which, {deed}.
    - And has anybody mentioned that {deed}? I thought not.
    - But it began on the day that {deed}.

  # Open the premise, by how the last chapter ended. {title} is its title.
  planned:
    - They still tell “{title}” on winter evenings, and {hero} had hoped that one tale would be enough.
    - After “{title}”, {hero} was promised a rest.
  alternative:
    - Nobody quite agrees about how “{title}” ended, and {hero} would rather not be asked.
    - The ending of “{title}” was not the one that anybody had planned, and the land has not settled since.
  fallback:
    - Nothing was mended at the end of “{title}”, and trouble has a nose for such places.
    - The less said about “{title}” the better, but {hero} is still the only help to be had.
  heir:
    - The one who walked through “{title}” did not walk out of it, and now it is the turn of {hero}.
  # Follow that. {who} has come back.
  foe-returns:
    - "{Who} was left alive, and has had time to think."
    - Nobody thought to ask where {who} went afterwards.
  friend-returns:
    - "{Who} has not forgotten who came last time."
    - "{Who} was there, and is about to need help again."

  # For those who come back, in place of their sort's own words.
  friend-reunion:
    - "{Hero}! I hoped that it would be you."
    - You again, {hero}. I never do see you when things are going well.
    - I have only just finished telling people about the last time, {hero}.
  foe-reunion:
    - "{Hero}. I have thought about you every day."
    - You got the better of me last time, {hero}. I have been practising.
    - Oh, not you again. I had only just lived it down.
  foe-grievance:
    - Ever since “{title}” they have laughed when they say my name. I mean to hear it said some other way.
    - You have all heard “{title}”. Nobody ever asks how I would tell it.
  foe-regret:
    - Twice, now. I begin to think that it may be me.
    - I was let off once, and this is what I did with it.
  friend-trade: [an old friend]
  foe-trade: [an old enemy]
  # For a local who takes a part, in place of a greeting from another trade.
  neighbour-hello:
    - I know you, {hero}. You are the one who is always going past in a hurry.
    - So it is my turn, is it? I have seen you call on the others.
    - You will have seen me about. I am not usually this interesting.

# For when every name of a sort has been used.
namesakes:
  person: ["{name} the Younger", "{name} the Lesser", "{name} the Third"]
  place: ["{name} Beyond", "{name} Yonder", "{name} Outermost"]
