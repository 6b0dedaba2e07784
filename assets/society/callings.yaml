# Side quests that serve the hero's own desire. Each is offered only to a hero who has one of its `desires`,
# by someone who has heard what they want. They are written like the kinds in quests.yaml.
format: 1

kinds:
  hoard:
    title: "{Hero} means to dig up a miser's hoard {there}."
    styles: { power-gamer: 1 }
    desires: [wealth]
    motive: desire
    site: away
    items: [{ name: miser's strongbox, icon: coin }]
    pitch:
      - "My great-uncle took his savings for a walk {there}, and came home without them. I have the map, and a bad back. Halves?"
      - "There is money in the ground {there}. I have the map from a man who had no more use for it. You dig, I worry, and we go halves."
    steps:
      - task: dig
        objective: "Dig for {item} {there}"
        waves: [[skeleton]]
        deeds: [{ by: hero, verb: search }]
        says: [{ line: "The spade rings. It is heavier than you had dared to hope." }]
    dilemma:
      with: giver
      objective: "Settle up with {who}"
      line: "You are walking lopsided. That is the best thing I have seen all year."
      outcomes:
        share:
          text: "Halves, as we said."
          styles: { method-actor: 0.7, power-gamer: 0.4 }
          deeds: [{ by: hero, verb: give, to: giver }]
          report: { line: "One for you, one for me. He would have hated this.", mood: glad }
          coins: 25
          standing: { giver: 4, third: 2 }
          heard: { line: "Alone in a field with a fortune, and you came back. Are you well?", mood: glad }
          journal: "{Hero} dug up {item}, and went halves with {who}."
        grab:
          text: "You had a map. I had the blisters."
          styles: { power-gamer: 1 }
          deeds: [{ by: hero, verb: betray, to: giver }]
          report: { line: "You would have got on with my great-uncle.", mood: angry }
          coins: 50
          standing: { giver: -3, third: -2 }
          heard: { line: "So you are rich, and {who} is not. Do not ask me for credit.", mood: angry }
          journal: "{Hero} dug up {item}, and cheated {who} of a share."

  mastery:
    title: "{Hero} means to bring {other} to heel."
    styles: { fighter: 0.8, power-gamer: 0.6 }
    desires: [power]
    motive: distrust
    site: away
    lurks: true
    pitch:
      - "{Other} holds court {there}, with some large friends. See those off, and people here will do as you say. I shall, for one."
      - "Nobody here will heed you while {other} sits {there} with those bruisers. Send them packing, and see how we all jump."
    steps:
      - task: fight
        objective: "Scatter {other}'s friends {there}"
        waves: [[bandit], [raider, bandit]]
    dilemma:
      with: other
      objective: "Name your terms to {other}"
      line: "They seem to have remembered other engagements. What do you want of me?"
      mood: afraid
      outcomes:
        enlist:
          text: "You work for me now."
          styles: { tactician: 1 }
          deeds: [{ by: hero, verb: ally, to: other }]
          says: [{ by: other, line: "I have always admired you. Since about a minute ago." }]
          report: { line: "So we still have {other}, and now we have you as well.", mood: sad }
          coins: 26
          standing: { giver: -1, other: 4, third: 1 }
          heard: { line: "{Other} jumps when your name is said. I try it twice a day.", mood: glad }
          journal: "{Hero} scattered {other}'s bullies, and took {other.them} into service."
        humble:
          text: "Kneel."
          styles: { fighter: 1 }
          deeds: [{ by: hero, verb: subdue, to: other }]
          says: [{ line: "{Other} kneels. It is muddier there than it looked." }]
          report: { line: "In the mud? Whatever you say from now on, I agree with it.", mood: glad }
          coins: 20
          standing: { giver: 4, third: -1 }
          heard: { line: "I was just going to do it. Whatever it was that you wanted.", mood: afraid }
          journal: "{Hero} scattered {other}'s bullies, and made {other.them} kneel."

  company:
    title: "{Hero} is keeping {who} company as far as {place}."
    styles: { method-actor: 1 }
    desires: [love]
    motive: desire
    site: away
    mood: sad
    pitch:
      - "I know the look, for I have it myself. Every year I walked to {place} with my sister, and this year there is only me. Would you come?"
      - "Nobody has gone for a walk with me since my sister died. We used to go to {place}. It is not much to offer, but I would be glad of you."
    steps:
      - task: lead
        at: midway
        objective: "Walk with {who} toward {place}"
        says:
          - { by: giver, line: "This is where she always said that we were lost. We never were." }
          - { by: giver, line: "You are easy to be quiet with. Has anybody told you?", mood: glad }
      - task: lead
        objective: "Walk with {who} the rest of the way"
        deeds: [{ by: hero, verb: escort, to: giver }]
    dilemma:
      with: giver
      objective: "Stand a while with {who}"
      line: "There. It has not changed at all, which seems unkind of it. Now, what do I owe you?"
      mood: sad
      outcomes:
        befriend:
          text: "Nothing. Ask me again next year."
          styles: { method-actor: 1, storyteller: 0.5 }
          deeds: [{ by: hero, verb: ally, to: giver }]
          report: { line: "Then there is a chair at my table, and it is yours.", mood: glad }
          coins: 0
          standing: { giver: 7, third: 4 }
          heard: { line: "{Who} has been singing. We have missed it, bad as it is. Thank you.", mood: glad }
          journal: "{Hero} walked with {who} to {place}, and came back with a friend."
        charge:
          text: "The usual rate, by the mile."
          styles: { power-gamer: 1 }
          deeds: [{ by: hero, verb: trade, to: giver }]
          report: { line: "Of course. How silly of me. I had thought, well. Here.", mood: sad }
          coins: 22
          standing: { giver: -1, third: -2 }
          heard: { line: "You sent {who} a bill. And you wonder why you eat alone.", mood: angry }
          journal: "{Hero} walked with {who} to {place}, and charged for it."

  lore:
    title: "{Hero} is on the track of {item}."
    styles: { storyteller: 0.8, tactician: 0.5 }
    desires: [knowledge]
    motive: desire
    site: away
    items: [{ name: lost parish book, icon: book }]
    pitch:
      - "Our last clerk wrote down everything about everybody, and then ran off with it toward {place}. Would you not love to know why?"
      - "There is a book with all our secrets in it, and the clerk who kept it was last seen running toward {place}. I cannot sleep for wondering."
    steps:
      - task: search
        at: midway
        objective: "Look for the clerk's traces"
        says: [{ line: 'A page in a thorn bush. It ends: "and the real father is". The rest is further on.' }]
      - task: dig
        objective: "Dig for {item} {there}"
        waves: [[spider]]
        deeds: [{ by: hero, verb: search }]
        says: [{ line: "You read it where you kneel, twice. Nobody comes out of it well." }]
    dilemma:
      with: site
      objective: "Decide what to do with {item}"
      line: "Forty years of other people's secrets, in a very neat hand."
      outcomes:
        burn:
          text: "It is enough that I know. Burn it."
          styles: { method-actor: 0.8, tactician: 0.4 }
          deeds: [{ by: hero, verb: smash }]
          report: { line: "Burnt? Was I in it? No, do not tell me. Take this.", mood: afraid }
          coins: 14
          standing: { giver: 1, third: 4 }
          heard: { line: "You burnt that book. I have no reason to be grateful, but I am.", mood: glad }
          journal: "{Hero} read {item}, and burnt it."
        publish:
          text: "The truth belongs to everyone."
          styles: { storyteller: 1 }
          deeds: [{ by: hero, verb: give, to: giver }]
          report: { line: "Oh, my. Oh, page twelve! I shall read it out on market day.", mood: glad }
          coins: 24
          standing: { giver: 4, third: -4 }
          heard: { line: "I am on page twelve. I hope that you enjoyed it.", mood: angry }
          journal: "{Hero} found {item}, and let {who} read it to the whole town."

  redress:
    title: "{Hero} means to see {other} answer for wronging {who}."
    styles: { storyteller: 0.6, fighter: 0.5, method-actor: 0.5 }
    desires: [justice]
    motive: grudge
    site: other
    mood: angry
    pitch:
      - "Nobody has ever made {other} answer for it. You might. It will help you to know that what {other} wants is {told}."
      - "{Other} has never paid for that, nor even blushed. Go and present the bill. Bear in mind that {other.they} {other.wants/want} {told}."
    steps:
      - task: plead
        objective: "Bring {other} to admit it, who wants {told}"
    dilemma:
      with: other
      objective: "Pass sentence on {other}"
      line: "Very well. I did it, and it was wrong. It is a relief to say so. What now?"
      mood: sad
      outcomes:
        amends:
          text: "Make it good, to the last penny."
          styles: { storyteller: 0.8, method-actor: 0.6 }
          deeds:
            - { by: hero, verb: persuade, to: other }
            - { by: other, verb: trade, to: giver }
            - { by: giver, verb: forgive, to: other }
          report:
            { line: "Paid, and with an apology. I hardly know what to do with my evenings.", mood: glad }
          coins: 16
          standing: { giver: 4, other: 2, third: 3 }
          heard: { line: "That was fairly done, with {other}. We have not had much of fair.", mood: glad }
          journal: "{Hero} brought {other} to confess, and to make it good to {who}."
        punish:
          text: "Now you find out how it felt."
          styles: { fighter: 1 }
          deeds: [{ by: hero, verb: subdue, to: other }]
          report: { line: "Good. Yes. That is what I wanted, I think.", mood: sad }
          coins: 22
          standing: { giver: 3, third: -2 }
          heard: { line: "{Other} owned up, and you used your fists. Who will own up now?", mood: angry }
          journal: "{Hero} brought {other} to confess, and beat {other.them} for it."

  trophy:
    title: "{Hero} is after the old bear of {place}."
    styles: { fighter: 1, storyteller: 0.3 }
    desires: [renown]
    motive: desire
    site: away
    pitch:
      - "There is a bear {there} that has seen off nine hunters and a bishop. I spent three years finding its den. Whoever beats it will be in a song."
      - "You will have heard of the bear {there}. Everybody has. Now think how it would be if they had heard of you instead."
    steps:
      - task: search
        at: midway
        objective: "Follow {who}'s marks"
        says: [{ line: "{Who}'s chalk arrow, and above it claw marks. A good way above it." }]
      - task: fight
        objective: "Beat the old bear {there}"
        waves: [[bear]]
    dilemma:
      with: giver
      objective: "Tell {who} how it went"
      line: "You did it! The ballad-maker will want to know who found the den. What shall I say?"
      mood: glad
      outcomes:
        credit:
          text: "Say that it took the two of us."
          styles: { method-actor: 0.8, storyteller: 0.6 }
          deeds: [{ by: hero, verb: ally, to: giver }]
          report: { line: "A whole verse, do you think? My name is hard to rhyme.", mood: glad }
          coins: 18
          standing: { giver: 5, third: 2 }
          heard: { line: "I have heard the song. You and {who} and the bear. It is very long.", mood: glad }
          journal: "{Hero} beat the old bear of {place}, and shared the song with {who}."
        boast:
          text: "Say that I tracked it alone, at night."
          styles: { power-gamer: 0.8, fighter: 0.4 }
          deeds: [{ by: hero, verb: betray, to: giver }]
          report: { line: "Three years. Well. I hope that they sing it flat.", mood: angry }
          coins: 32
          standing: { giver: -3, third: -1 }
          heard: { line: "Alone and at night, was it? Odd, then, about all that chalk.", mood: angry }
          journal: "{Hero} beat the old bear of {place}, and left {who} out of the song."

  quiet:
    title: "{Hero} means to end the quarrel over {item}."
    styles: { tactician: 0.8, method-actor: 0.4 }
    desires: [peace]
    motive: distrust
    site: other
    itemIs: lying
    items: [{ name: silver show cup, icon: cup }]
    pitch:
      - "There will be no quiet for anyone while {other} and I both claim {item}. It stands outside {other.their} door, purely to annoy me. Somebody should remove it."
    steps:
      - task: creep
        objective: "Reach {item} while {other} is away from it"
        deeds: [{ by: hero, verb: take }]
    dilemma:
      with: site
      objective: "Settle the fate of {item}"
      line: "It is tin, under the polish. It was given for a marrow."
      outcomes:
        sink:
          text: "Let neither of them have it."
          styles: { tactician: 1 }
          deeds:
            - { by: hero, verb: smash }
            - { by: giver, verb: forgive, to: other }
            - { by: other, verb: forgive, to: giver }
          report:
            {
              line: "{Other} and I agree that it was a wicked thing to do. We agreed all evening.",
              mood: calm,
            }
          coins: 12
          standing: { giver: -1, other: -1, third: 5 }
          heard: { line: "Listen. Nothing. I have not heard that in years, and I owe it to you.", mood: glad }
          journal: "{Hero} flattened {item}, and so ended the quarrel between {who} and {other}."
        award:
          text: "Take it to {who}."
          styles: { power-gamer: 0.8 }
          deeds:
            - { by: hero, verb: give, to: giver }
            - { by: other, verb: quarrel, to: giver }
          report: { line: "Home at last. I shall put it where {other} can see it.", mood: glad }
          coins: 24
          standing: { giver: 4, other: -4, third: -2 }
          heard: { line: "You have moved the shouting to my side of the street.", mood: angry }
          journal: "{Hero} took {item} from {other}'s door, and gave it to {who}."
