# Crimes and motives, and how alike they are. See docs/reference/mysteries.md.
# In a crime, {other} is the victim and {item} the thing. In a motive, {who} is the suspect and {third} a third party.
format: 1

concepts:
  crime: null
  against property: crime
  taking: against property
  spoiling: against property
  deceit: against property
  against the person: crime
  menace: against the person
  cruelty: against the person
  motive: null
  passion: motive
  grudge: passion
  rivalry: passion
  gain: motive

crimes:
  theft:
    is: taking
    verb: betray
    motives: [avarice, lack of money, envy, jealousy, revenge]
    deeds:
      - title: The Missing {item}
        things: [amber pipe, pearl brooch, silver whistle, ivory fan, gold thimble]
        found: "{Other} left {other.their} {item} {there}, and somebody has walked off with it."
        done: "{who} made off with {other}'s {item}"
        sound: "somebody run from {place} with something that rattled"
      - title: The {item} That Walked
        things: [carriage clock, stuffed owl, prize marrow, music box]
        found: "{Other}'s {item} stood {there} for all to admire. Now there is a clean patch where it was."
        done: "{who} carried off {other}'s {item}"
        sound: "a grunt {there}, as of somebody lifting a weight"
  burglary:
    is: taking
    verb: betray
    motives: [avarice, lack of money, jealousy, revenge]
    deeds:
      - title: The Forced {item}
        things: [strongbox, writing case, tea caddy, sea chest]
        found: "{Other} keeps a locked {item} {there}. Somebody has forced it, and gone through everything inside."
        done: "{who} broke into {other}'s {item}"
        sound: "wood splinter {there}"
      - title: The Rifled {item}
        things: [hatbox, travelling trunk, cash tin, letter case]
        found: "The lock of {other}'s {item}, left {there} for one day only, has been picked. The best of what was in it is gone."
        done: "{who} picked the lock of {other}'s {item}"
        sound: "a lid slam {there}"
  arson:
    is: spoiling
    verb: betray
    motives: [anger, revenge, jealousy, envy, lack of money]
    deeds:
      - title: The Ashes of the {item}
        things: [account book, memoir, sketchbook, recipe book]
        found: "{Other} left {other.their} {item} {there}. Somebody has put a match to it, and stayed to see it catch."
        done: "{who} burned {other}'s {item}"
        sound: "somebody coughing {there}, and smelt smoke"
      - title: The Scorched {item}
        things: [Sunday coat, wig, patchwork quilt, kite]
        found: "{Other}'s {item} has been found {there}, soaked in lamp oil and burnt to a rag."
        done: "{who} set fire to {other}'s {item}"
        sound: "a whoosh {there}, and somebody stamping"
  vandalism:
    is: spoiling
    verb: trap
    motives: [anger, envy, jealousy, revenge]
    deeds:
      - title: The Shattered {item}
        things: [teapot, looking glass, punchbowl, spyglass]
        found: "{Other}'s {item} has been found {there} in forty pieces. One does not get forty by accident."
        done: "{who} smashed {other}'s {item}"
        sound: "a crash {there}"
      - title: The {item} with a Moustache
        things: [portrait, plaster bust, miniature, china shepherdess]
        found: "{Other} left {other.their} {item} {there}. It now has a moustache, in tar."
        done: "{who} daubed {other}'s {item} with tar"
        sound: "a tin go over {there}, and a snigger"
  fraud:
    is: deceit
    verb: betray
    motives: [avarice, lack of money, envy, revenge]
    deeds:
      - title: The Counterfeit {item}
        things: [ruby ring, medal, garnet necklace, snuffbox]
        found: "{Other} put down {other.their} {item} {there}, and picked up a very good copy."
        done: "{who} swapped {other}'s {item} for a copy"
        sound: "something small dropped {there}, and somebody scrabbling after it"
      - title: The Short {item}
        things: [bag of sovereigns, cask of brandy, chest of tea, jar of saffron]
        found: "{Other} left a full {item} {there}. Somebody has taken half, and made up the weight with rubbish."
        done: "{who} cheated {other} of half of {item.a}"
        sound: "something being poured {there}"
  forgery:
    is: deceit
    verb: betray
    motives: [avarice, lack of money, jealousy, revenge]
    deeds:
      - title: The False {item}
        things: [will, promissory note, bill of sale, receipt]
        found: "{Item.a} has turned up {there}, with {other}'s name signed and barely dry. {Other} never saw it before."
        done: "{who} forged {item.a} in {other}'s name"
        sound: "an inkpot go over {there}"
      - title: The {item} in the Wrong Hand
        things: [love letter, confession, resignation, wager]
        found: "Somebody sat {there} and wrote {item.a} in {other}'s name, and left it to be found. The spelling is the worst of it."
        done: "{who} put {other}'s name to a false {item}"
        sound: "paper being torn up {there}, sheet after sheet"
  threat:
    is: menace
    verb: trap
    motives: [anger, jealousy, revenge, envy]
    deeds:
      - title: The Knife in the {item}
        things: [cushion, straw hat, plum cake, almanac]
        found: "{Other} found {other.their} {item} {there} with a knife through it, and a note: YOU NEXT."
        done: "{who} left a knife in {other}'s {item}"
        sound: "a thud {there}"
      - title: The Hanged {item}
        things: [nightcap, rag doll, umbrella, left boot]
        found: "{Other}'s {item} has been found {there}, hanging in a small, neat noose."
        done: "{who} hung {other}'s {item} in a noose"
        sound: "a stool kicked over {there}"
  coercion:
    is: menace
    verb: betray
    motives: [jealousy, envy, avarice, revenge]
    deeds:
      - title: The Hostage {item}
        things: [canary, tortoise, fiddle, walking stick]
        found: "{Other}'s {item} is gone from {place}. A note says that it will come back when {other} agrees to leave for good."
        done: "{who} took {other}'s {item} hostage"
        sound: "a scuffle {there}"
      - title: The Matter of the {item}
        things: [flower show, choir solo, spring election, regatta]
        found: "A paper has been nailed up {there}. It orders {other} to withdraw from the {item}, or be sorry."
        done: "{who} tried to frighten {other} out of the {item}"
        sound: "three blows of a hammer {there}"
  extortion:
    is: menace
    verb: betray
    motives: [avarice, lack of money, revenge, anger]
    deeds:
      - title: The Price of the {item}
        things: [diary, old letters, poems, lock of hair]
        found: "{Other} had hidden {other.their} {item} {there}. In the same place there is now a demand for fifty crowns."
        done: "{who} asked {other} fifty crowns for the {item}"
        sound: "somebody turning things over {there}, and then a cry of triumph"
      - title: The Secret of the {item}
        things: [wooden teeth, false medal, second family, watered milk]
        found: "A note for {other} has been pinned up {there}: 'I know about the {item}. Thirty crowns.'"
        done: "{who} blackmailed {other} over the {item}"
        sound: "a yelp {there}, as of somebody meeting a pin"
  assault:
    is: cruelty
    verb: betray
    motives: [anger, revenge, jealousy, envy]
    deeds:
      - title: The Falling {item}
        things: [coal scuttle, flowerpot, bucket, dictionary]
        found: "Somebody balanced {item.a} over {other}'s usual spot {there}. {Other} found it last thing at night, and has the lump to show."
        done: "{who} had {item.a} fall on {other}"
        sound: "a ladder scrape {there}"
      - title: The {item} in the Dark
        things: [tripwire, greased plank, rake, mousetrap]
        found: "Somebody laid {item.a} {there}, just where {other} walks at bedtime. Nothing is broken, but it was close."
        done: "{who} laid {item.a} for {other}"
        sound: "a snap {there}, and a muffled oath"
  abuse:
    is: cruelty
    verb: trap
    motives: [anger, envy, jealousy, revenge]
    deeds:
      - title: The Poisonous {item}
        things: [limerick, ballad, sonnet, riddle]
        found: "{Item.a} about {other} has been chalked up {there}. It is cruel, and what is worse, it scans."
        done: "{who} chalked up a cruel {item} about {other}"
        sound: "chalk squealing {there}"
      - title: The Speaking Likeness of {item.a}
        things: [toad, goose, turnip, weasel]
        found: "Somebody has put up a large drawing of {other} {there}, as {item.a}, with labels."
        done: "{who} put up a drawing of {other} as {item.a}"
        sound: "tacks being knocked in {there}"
  harassment:
    is: cruelty
    verb: trap
    motives: [anger, jealousy, revenge, envy]
    deeds:
      - title: The Seventh {item}
        things: [kipper, dead rose, black feather, snail]
        found: "For the seventh day running, {item.a} has been left for {other}, with a label. This time it was {there}."
        done: "{who} plagued {other} with one {item} after another"
        sound: "a parcel being unwrapped {there}, and footsteps making off"
      - title: The Wandering {item}
        things: [spectacles, slippers, ear trumpet, toothbrush]
        found: "All week somebody has been moving {other}'s {item}. This time the hiding place was {there}, in a pool of treacle."
        done: "{who} kept hiding {other}'s {item}"
        sound: "a jar being prised open {there}"
  disorderly conduct:
    is: spoiling
    verb: trap
    motives: [anger, envy, jealousy, revenge]
    deeds:
      - title: The Wreck of the {item}
        things: [birthday tea, card party, poetry reading, picnic]
        found: "{Other} had everything laid out {there} for {item.a}. Somebody has run riot through it."
        done: "{who} wrecked {other}'s {item}"
        sound: "a fearful clatter {there}, and something like singing"
      - title: The Night of the {item}
        things: [piglets, hens, ferrets, frogs]
        found: "Somebody has let a sackful of {item} loose among {other}'s belongings {there}."
        done: "{who} let {item} loose on {other}'s belongings"
        sound: "a sack being shaken out {there}, and then bedlam"

motives:
  anger:
    is: grudge
    ground:
      by: victim
      to: culprit
      verbs: [subdue, betray, trap, quarrel]
      adds: quarrel
      events:
        - "{other} called {who} a fool in front of everybody"
        - "{other} read one of {who}'s letters aloud, with voices"
        - "{other} blamed {who} for a broken window, and was believed"
        - "{other} laughed all through {who}'s song"
        - "{other} accused {who} of cheating at cards"
        - "{other} threw out a box of {who}'s keepsakes"
    hinge: { from: culprit, to: victim, axis: love, sign: -1 }
    if:
      - "If {who} hates {other} for it, this was done in anger."
      - "It may have blown over. But if {who} hates {other}, there is your anger."
      - "Anger lasts, with some people. Find out whether {who} hates {other}."
    holds: "{Who} was slighted by {other}, and hates {other.them} still."
    fails: "{Who} was slighted by {other}, but bears no grudge."
    confession:
      - "I counted to ten. I counted to ten every day for a week, and then I stopped counting."
      - "{Other} never once said sorry. One word would have done."
  revenge:
    is: grudge
    ground:
      by: victim
      to: third
      verbs: [betray, subdue, trap, quarrel]
      adds: quarrel
      events:
        - "{other} reduced {third} to tears at breakfast"
        - "{other} spread a story that cost {third} a good position"
        - "{other} left {third} to walk nine miles home in the rain"
        - "{other} sold {third}'s old pony without a word"
        - "{other} let {third} take the blame for a lost purse"
    hinge: { from: culprit, to: third, axis: love, sign: 1 }
    if:
      - "If {who} is fond of {third}, {who.they} might have taken revenge for it."
      - "If {who} loves {third}, this could be revenge."
      - "People take revenge for those who are dear to them. Is {third} dear to {who}?"
    holds: "{Other} hurt {third}, and {who} cares deeply for {third}."
    fails: "{Other} hurt {third}, but {who} does not care enough for {third} to avenge it."
    confession:
      - "It was not for myself. You did not see {third}'s face that day. I did."
      - "{Third} would have let it go. Somebody had to mind."
  jealousy:
    is: rivalry
    ground:
      by: victim
      to: third
      verbs: [court]
      adds: court
      isCourtship: true
      events:
        - "{other} danced every dance with {third}"
        - "{other} sent {third} violets, twice"
        - "{other} rowed {third} out to see the swans, and came back after dark"
        - "{other} wrote {third} a poem with the word 'eyes' in it"
    hinge: { from: culprit, to: third, axis: attraction, sign: 1 }
    if:
      - "If {who} is sweet on {third}, that is cause enough for jealousy."
      - "I wonder whether {who} has an eye for {third} as well. Jealousy does odd things."
      - "That would make {who} jealous, if {who.they} {who.fancies/fancy} {third}."
    holds: "{Other} courted {third}, and {who} is smitten with {third}."
    fails: "{Other} courted {third}, but {who} is not drawn to {third} at all."
    confession:
      - "{Third} used to save a smile for me. Then {other} came along, and there were none left over."
      - "I had been working up to it for a year. And {other} simply walked over and asked."
  envy:
    is: rivalry
    ground:
      by: third
      to: victim
      adds: trade
      events:
        - "{third} gave {other} the prize that {who} had worked all year for"
        - "{third} praised {other} for an idea of {who}'s"
        - "{third} chose {other}'s pickle over {who}'s, in front of everybody"
        - "{third} asked {other} to make the speech that {who} had been rehearsing"
    hinge: { from: culprit, to: victim, axis: attraction, sign: -1 }
    if:
      - "If {who} cannot stand the sight of {other} now, I would call it envy."
      - "Envy shows. See whether {who} can bear to look at {other}."
      - "If it is envy, {who} will be sick of the sight of {other}."
    holds: "{Who} came second to {other}, and cannot stand the sight of {other.them}."
    fails: "{Who} came second to {other}, but shows no envy."
    confession:
      - "Everything falls into {other}'s lap. I wanted one thing to fall out of it."
      - "Do you know what it is to come second to that? Year after year?"
  avarice:
    is: gain
    ground:
      by: victim
      to: culprit
      adds: trade
      events:
        - "{other} went halves with {who} in a tin mine, and holds the papers"
        - "{other} and {who} were left a legacy between them, for {other} to share out"
        - "{other} bought a racehorse with {who}, and keeps the winnings for both"
        - "{other} dug up a crock of silver with {who}, and has the key to it"
    hinge: { from: culprit, to: victim, axis: trust, sign: -1 }
    if:
      - "If {who} does not trust {other} to share, avarice might do the rest."
      - "Partners who trust each other wait. If {who} distrusts {other}, it could be avarice."
      - "Does {who} trust {other} with it? If not, think of avarice."
    holds: "{Who} has money in {other}'s hands, and does not trust {other.them} to share it."
    fails: "{Who} has money in {other}'s hands, but has no fear of being cheated."
    confession:
      - "Half, we said. I have seen how {other} cuts a cake."
      - "I only meant to make sure of my share. And a little over, for the worry."
  lack of money:
    is: gain
    ground:
      by: third
      to: culprit
      adds: trade
      events:
        - "{third} lent {who} forty crowns, on nothing but a promise"
        - "{third} paid off {who}'s card debts, as a loan"
        - "{third} lent {who} the price of a share in a ship that sank"
        - "{third} advanced {who} a whole year's money"
    hinge: { from: third, to: culprit, axis: trust, sign: -1 }
    if:
      - "If {third} has lost faith in {who}, the debt will be called in. Lack of money makes people desperate."
      - "All is well while {third} trusts {who}. If not, {who} must be in sore need of money."
      - "Find out whether {third} still trusts {who}. A debt that is called in means a lack of money."
    holds: "{Who} owes money to {third}, who has lost faith and wants it back."
    fails: "{Who} owes money to {third}, who is content to wait."
    confession:
      - "{Third} wanted it by Friday. I had four shillings and a button."
      - "I thought that if I could only get past this month, I would put it all right."
