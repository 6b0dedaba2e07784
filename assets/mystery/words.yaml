# What is said in a case. One line of each list is drawn. See docs/reference/mysteries.md for the slots.
format: 1

hours: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]

rules:
  - "People lie only about where they were when alone, and the innocent do it too. The victim never lies."
  - "The culprit was alone at the scene, and had come straight from wherever the trace there points to."
  - "The culprit has a motive. A grievance is a motive only if the feeling behind it is still there."

# The speaker's own feeling for {other}. A minus is disgust, distrust or hate.
testimony:
  attraction:
    strong-:
      [
        "I cannot look at {other} without my stomach turning.",
        "{Other}? That smirk! I leave the room sooner than see it.",
      ]
    moderate-:
      [
        "I cannot stand the sight of {other}, if you must know.",
        "Everything about {other} sets my teeth on edge.",
      ]
    weak-: ["{Other} is not quite to my taste.", "I find {other} a little plain, to be honest."]
    balanced:
      [
        "{Other}? I could not tell you the colour of {other.their} eyes. I feel nothing either way.",
        "{Other} neither charms me nor bothers me.",
        "I neither seek out {other} nor avoid {other.them}. One hardly notices.",
      ]
    weak:
      [
        "{Other} is pleasant enough to look at, and that is as far as it goes.",
        "I do not mind the sight of {other} at all.",
      ]
    moderate:
      [
        "{Other} is very good-looking, do you not think? I keep noticing.",
        "I always seem to end up sitting near {other}. I go quite pink.",
      ]
    strong:
      [
        "When {other} comes in, I forget what I am holding.",
        "I think of {other} from morning to night. I am quite lost.",
      ]
  trust:
    strong-:
      [
        "I would not trust {other} with a used match.",
        "If {other} told me that it was raining, I would go out and look.",
      ]
    moderate-: ["I count my change after dealing with {other}.", "I have no faith in {other}'s promises."]
    weak-: ["I am not altogether sure of {other}.", "I would want it in writing, from {other}."]
    balanced:
      [
        "I have no reason to doubt {other}, nor any to swear by {other.them}.",
        "{Other} is as honest as the next person, I suppose. It has never worried me.",
      ]
    weak:
      ["{Other} is honest enough, I think.", "I have no worries about {other}. Fairly sound, on the whole."]
    moderate: ["{Other}'s word is good with me.", "I would lend {other} my keys, and not ask why."]
    strong:
      [
        "I would trust {other} with my life, and my savings too.",
        "{Other} could not cheat at patience. I would swear to it.",
      ]
  love:
    strong-:
      [
        "I hate {other}. There. I hope that you wrote it down.",
        "I would not cross the road to put {other} out, if {other.they} {other.was/were} on fire.",
      ]
    moderate-:
      [
        "I have come to hate {other}, and I do not expect that to change.",
        "I wish {other} ill. Not very ill. But ill.",
      ]
    weak-: ["I do not much care for {other}.", "{Other} and I are not close, and I do not wish it otherwise."]
    balanced:
      [
        "{Other} is nothing to me, good or bad.",
        "I neither love {other} nor hate {other.them}. We pass the salt.",
        "I have no feelings about {other} at all. Ought I to?",
      ]
    weak: ["I quite like {other}.", "{Other} is a decent sort. I wish {other.them} well."]
    moderate:
      [
        "I am very fond of {other}. I would do a good deal for {other.them}.",
        "{Other} is dear to me. I hate to see {other.them} unhappy.",
      ]
    strong: ["I love {other} better than anyone living.", "Whoever hurts {other} had better hurt me first."]

# What {who} gives away on meeting {other}.
displays:
  attraction:
    against:
      [
        "{Other} comes near, and {who} shudders and looks away in disgust.",
        "{Who} catches sight of {other}, and makes the face of someone who has found half a slug.",
      ]
    balanced:
      [
        "{Other} passes close by. {Who} neither brightens nor bristles, and goes on thinking about tea.",
        "{Who} looks at {other} exactly as one looks at a hatstand.",
      ]
    for:
      [
        "{Other} says good day, and {who} blushes to the ears and drops something.",
        "{Who} gazes after {other}, sighs, and walks into a post.",
      ]
  trust:
    against:
      [
        "As {other} comes near, {who} puts a hand over {who.their} purse and keeps it there.",
        "{Other} mentions the time. {Who} narrows {who.their} eyes, and checks.",
      ]
    balanced:
      [
        "{Who} and {other} settle some small sum. {Who} shows no sign of worry.",
        "{Other} asks {who} for the loan of a pencil, and gets it with a shrug.",
      ]
    for:
      [
        "{Who} hands {other} a full purse to hold, and does not count it afterwards.",
        "{Who} signs a paper for {other} without reading it.",
      ]
  love:
    against:
      [
        "{Other} holds out a hand. {Who} stares at it with real hatred until it goes away.",
        "{Who} glares at {other}'s back with such hatred that it ought to scorch.",
      ]
    balanced:
      [
        "{Who} and {other} exchange a nod. There is no warmth in {who}'s, and no malice either.",
        "{Other} sneezes. {Who} says 'Bless you', with no feeling of any kind.",
      ]
    for:
      [
        "{Other} shivers, and {who} at once runs for a shawl.",
        "{Who} has saved {other} the last biscuit, and watches fondly while it is eaten.",
      ]

feelings:
  attraction:
    [
      is revolted by,
      cannot stand,
      is a little put off by,
      is neither drawn to nor put off by,
      likes the look of,
      is sweet on,
      is besotted with,
    ]
  trust:
    [utterly distrusts, distrusts, is unsure of, has no doubts of, has some faith in, trusts, utterly trusts]
  love: [loathes, hates, dislikes, is indifferent to, likes, is fond of, loves]

clues:
  together:
    [
      "At {hour} I was {there} with {other}.",
      "When it struck {hour} I was {there}, with {other}.",
      "At {hour}? {There}, with {other}.",
    ]
  stayed: ["At {hour} I was still {there}, with {other}.", "At {hour} I was in the same place, with {other}."]
  alone:
    [
      "At {hour} I was {there}, by myself.",
      "When it struck {hour} I was alone {there}.",
      "At {hour} I had {place} to myself.",
    ]
  private:
    [
      "At {hour} I was about my own chores, and saw nobody.",
      "At {hour} I was nowhere in particular, and nobody was with me.",
    ]
  refusal:
    [
      "Where I was at {hour} is my own affair.",
      "At {hour}? I would rather not say.",
      "I do not recall where I was at {hour}, and I do not intend to.",
    ]
  heard:
    [
      "Just as it struck {hour}, I heard {fact}. That must have been when it was done.",
      "I heard {fact}. It was {hour}, for I counted the strokes. I wish that I had gone to look.",
    ]
  heardWhile:
    [
      "I heard {fact}. I did not notice the time, but I was {there} when it happened.",
      "While I was {there}, I heard {fact}. That must have been when it was done.",
    ]
  trail: ["Just where it was done there is {fact}. So the culprit had been {there} the hour before."]
  undisturbed: ["{Fact}. Nobody was {there} at any of the hours in question."]
  confession:
    [
      "Oh, very well. At {hour} I was {there}, {secret}. Go and look, if you must.",
      "Must it go in the notebook? At {hour} I was {there}, {secret}. You will find the signs.",
    ]
  stonewall:
    [
      "Then I was somewhere else at {hour}. It is no business of yours where.",
      "So I was mistaken about {hour}. I have nothing to add.",
      "You have caught me in a fib about {hour}. Much good may it do you.",
    ]
  proof: ["{Fact}. So {who} really was {there} at {hour}."]
  ground:
    [
      "You know that {deed}?",
      "It is no secret that {deed}.",
      "I do not like to gossip, but {deed}.",
      "Has nobody told you that {deed}?",
      "You ought to know that {deed}.",
    ]
  since: ["{Who} felt otherwise in an earlier case. Since then, {deed}."]

reasoning:
  hour: ["It was done at {hour}, when {other} heard it."]
  hourWhile: ["{Other} heard it while {there}, and was there only at {hour}. So it was done at {hour}."]
  trail: ["The trace at the scene shows that the culprit was {there} at {hour}."]
  alibi:
    [
      "{Who} was {there} with {other} at {hour}, and so is cleared.",
      "At {hour}, {who} was with {other} {there}. That rules out {who}.",
      "{Who} has an alibi: {there} at {hour}, with {other}.",
    ]
  elsewhere:
    [
      "At {hour}, {who} was {there} with {other}, and so did not leave the trace.",
      "The trace is not {who}'s, since {other} can place {who.them} {there} at {hour}.",
      "{Who} came from {place}, not from where the trace points. {Other} can vouch for that.",
    ]
  caughtOut: ["{Who} claimed to be alone {there} at {hour}. But {other} was there, and saw nothing of {who}."]
  caughtByTrace: ["{Who} claimed to be {there} at {hour}, where nobody had set foot."]
  proof:
    [
      "But that lie hid only a small secret. What was left {there} proves where {who} was at {hour}, and clears {who.them}.",
    ]
  proofEarlier:
    ["But that lie hid only a small secret. {Who} was {there} at {hour}, and so did not leave the trace."]
  noMotive: ["{Who} had the chance, but no motive. {Fact}"]
  left: ["That leaves {who}, who was {there} at {hour}, and whom nobody saw at {told}."]
  stale: ["The other grievance had gone cold. {Fact}"]
  motive: ["{Fact} The motive was {motive}."]

# The first grade of hint, for each kind of step.
nudges:
  hour: ["Begin with when. Somebody heard it happen."]
  trail: ["The culprit left something at the scene. Where did it come from?"]
  lie: ["Somebody's story does not fit. Look down each hour of the timeline."]
  cleared: ["Somebody can be ruled out by where they were."]
  motive: ["A grievance needs a feeling behind it. Set each against the relations."]
  compare: ["Look again at {fact}."]
  accuse: ["You have all that you need. Name the culprit, the motive, and a clue that tells against them."]
  enough: ["There are no more hints to be had from what you know."]

talk:
  pitch:
    - "You look like someone who notices things. Something has been done to me, by one of my own neighbours, and I want to know which."
    - "A stranger! Good. Everyone else here is a suspect. Would you look into something for me?"
    - "I have been wronged, by somebody who still wishes me good morning. Will you find out who?"
    - "I have a mystery on my hands, and I am too cross to think. Could you do the thinking?"
    - "One of my neighbours has done a shabby thing, and they all look equally innocent. Would you question them?"
    - "I lie awake going through the neighbours, and it is a different one each night. Will you settle who wronged me?"
  accept: ["Tell me what happened."]
  summons:
    - "There you are, {hero}. It is an outrage, and it has happened to me."
    - "Shut the door. I have been wronged, and it was somebody in this house."
    - "I never thought that I should be one of your cases. Do you want to hear it, or not?"
    - "I have not slept. Somebody under this roof has done a wicked thing."
  later: ["In a moment."]
  decline: ["I am no detective."]
  declined:
    ["Then I shall go on suspecting everybody.", "No. Well. I dare say that it will keep me awake instead."]
  taken: ["It was done yesterday, at {fact} o'clock. The suspects are {other}."]
  interval:
    [
      "A few days pass at {place}, in what might be mistaken for peace.",
      "For a few days everyone at {place} is very polite. Then the bell rings for you again.",
      "You have barely unpacked when {place} sends for you again.",
    ]
  menu: ["Well? Ask.", "What do you want to know?", "Yes?", "Go on, then."]
  spent: ["I have told you all that I mean to.", "There is nothing else. Try the others."]
  askEvening: ["Where were you yesterday?"]
  askOthers: ["What can you tell me of the others?"]
  challenge: ["That is not where you were."]
  leave: ["That will be all."]
  unshaken:
    [
      "And what does that prove? I stand by what I said.",
      "I do not see what that has to do with where I was.",
      "You will have to do better than that.",
    ]
  gather: ["You call them all together, and they stand round you. You name {who}."]
  abandoned: ["Events have overtaken {fact}. It will never be solved now."]
  denial:
    [
      "A pretty story. But you have not shown it, and I admit nothing.",
      "You have guessed at something, and got it by the wrong end. I admit nothing.",
    ]
  wronged:
    [
      "Me? You stand there, in front of everyone, and say that it was me? I shall not forget this.",
      "I never did. I never did! And look, they all believe you.",
    ]
  solved: ["The case is solved."]
  unproved:
    [
      "You had the right person, but not the proof. They will all wonder, and nobody will know. This is how it could have been shown.",
    ]
  mistaken: ["They believe you. It is only that night, going through your notes, that you see it."]
  thanks:
    [
      "{Who}! I would never have thought it. Thank you. I think.",
      "So it was {who}. I am glad to know, and I wish that I did not.",
    ]
  # What they remember of an earlier case, which is {fact}. {other} is whoever was accused.
  wasCaught:
    [
      "You again. I have paid for that business of {fact}, and I hope that you have not come to make a habit of me.",
      "I suppose that after the case of {fact} you will start with me every time.",
    ]
  wasWronged:
    [
      "You named me in the case of {fact}, and I was innocent. They still move their things when I sit down.",
      "Come to accuse me again? The case of {fact} was not enough for you?",
    ]
  wasHelped:
    [
      "I have not forgotten the case of {fact}. I still cannot look at {other} in quite the old way.",
      "You did me a good turn in the case of {fact}. Ask what you like.",
    ]
  wasFailed: ["I never did feel sure about the case of {fact}. I hope that you do better this time."]
  gotAway: ["Such a shame, the case of {fact}. One does wonder whether it was ever really cleared up."]
  sawCaught:
    [
      "We are all still talking about the case of {fact}. {Other}, of all people!",
      "Nobody has passed {other} the salt since the case of {fact}.",
    ]
  sawAccused:
    [
      "Ever since the case of {fact}, when you named {other}, I have been locking my door.",
      "So it was {other}, in the case of {fact}. At least, you said that it was.",
    ]

leads:
  call: ["{Who} wants a word"]
  question: ["Question {who}"]
  search: ["Search {place}"]
  watch: ["Watch {who} and {other} together"]
  confront: ["Confront {who} with the clue that gives {who.them} the lie"]
  accuse: ["Study the case board. Confront any liars, then accuse"]
  look: ["Search"]
