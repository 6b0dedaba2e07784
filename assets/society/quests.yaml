# Side quests. See docs/reference/people.md.
# {who} is the giver, {other} whom it is about, {third} a neighbour who will hear of it, and {place} its site.
format: 1

offers: 3
perChapter: 12

lines:
  # The giver's reason. {deed} is the event behind it, and {told} what the giver wants.
  grudge:
    - "{Deed}. People tell me that I should be over it by now."
    - "You will not know this, being new. {Deed}, and I have not slept well since."
    - "{Deed}. I have tried forgiving it, and it will not stay forgiven."
    - "<news-opener> {Deed}, and nothing was ever done."
    - "{Deed}. I go over it while I am washing up."
    - "You see a calm person. But {deed}."
  threat:
    - "{Deed}, and {other} has not forgotten it."
    - "{Deed}. I thought that was the end of it. {Other} thought otherwise."
    - "{Deed}. It seemed a good idea for about a minute."
    - "Some time ago {deed}, and {other} has been very quiet since. I do not like quiet."
    - "<news-opener> {Deed}, and now it has come home."
  distrust:
    - "All I have ever wanted is {told}, and {other} looks at me as if it were a crime."
    - "I want {told}. It is not much to ask. But I do not trust {other}, and I never have."
    - "I want {told}, and whenever I get near it, there is {other}."
    - "Have you met {other}? Then you will understand. I only want {told}, and {other.they} {other.is/are} forever in the way."
  desire:
    - "All my life I have wanted {told}. Today I would settle for less."
    - "Ask anyone, and they will tell you that I want {told}. Just now I want something smaller."
    - "I used to think that I wanted {told}. I still do, but something has come up."
    - "You have a listening face. What I want is {told}, but we can start lower."
  # What the giver of a calling opens with. Here {told} is what the hero wants.
  tip:
    - "They say that you want {told}. It shows, a little."
    - "I know what you are after. You want {told}. No, do not be embarrassed."
    - "You want {told}. I can always tell. It is how you stand."
    - "Somebody who wanted {told} might do well to stop a moment."
    - "I have been waiting for someone who wants {told}, and is not fussy how."
  # The hero's replies. In "calling", {told} is what the hero wants.
  calling: ["I have always wanted {told}. I will do it."]
  accept: ["I will do it.", "Leave it to me."]
  decline: ["Not just now."]
  persevere: ["I am seeing to it."]
  giveUp: ["Find someone else."]
  ponder: ["Let me think."]
  declined:
    - "No. Well. I shall be here."
    - "I thought not. It will keep."
    - "<declined>"
    - "<declined>"
    - "<declined>"
  # From a giver who has since heard something dreadful of the hero.
  withdrawn:
    - "I had a favour to ask of you. I find that I can do without."
    - "Forget what I asked. I will not be beholden to those hands."
    - "As for that errand, it is no longer yours to run."
  taken:
    - "You will? I had another speech ready."
    - "Good. I shall try not to count the minutes."
    - "Thank you. I had asked everybody else."
    - "Then I shall put the kettle on, and leave it on."
    - "That is a weight off. It has gone on to you, I am afraid."
    - "Good. If anybody asks, it was your idea."
    - "I knew that you would. I had a small bet on it."
    - "Splendid. I shall stand here and worry."
    - "<taken>"
    - "<taken>"
    - "<taken>"
  waiting:
    - "Is it done? You do not look as if it is done."
    - "<waiting>"
    - "<waiting>"
    - "<waiting>"
  meanwhile:
    - "While you were about it, {deed}. It never stops."
    - "You have missed the news. {Deed}."
    - "And while your back was turned, {deed}."
  # Older news, when nothing has happened since.
  lately:
    - "Before you go, here is something that you may not have heard. {Deed}."
    - "I was too taken up with my own trouble to tell you. {Deed}."
    - "And have some news, for nothing. {Deed}."
  wave:
    - "More of them!"
    - "Here they come again!"
    - "Over there! By the wall!"
    - "I did not know that there were so many!"
  spotted:
    - "Who is there?"
    - "Can I help you?"
    - "I can see your feet."
    - "Is somebody following me?"
  watched: ["Step away from {item}. I have only to turn my back, it seems."]
  # After a wrong hole, {told} is the way to the right one.
  emptyHole:
    - "Worms and a root. The turf looks less settled to the {told}."
    - "Nothing but stones. There are old boot marks, heading {told}."
    - "Half a clay pipe. The grass is a different green to the {told}."
    - "Only a beetle. It looks as if it knows something, and makes off to the {told}."
  plea:
    - "So {who} sent you. Give me one good reason."
    - "If {who} has something to say, {who.they} {who.has/have} legs. Well? Out with it."
  rebuff:
    - "That might move someone else. All I ever wanted was {told}."
    - "You do not know me at all. I want {told}, and I always have."
  # Objectives and prompts.
  return: ["Go back to {who}"]
  catchUp: ["Go back for {who}, who cannot keep up"]
  search: ["Search"]
  dig: ["Dig"]
  creep: ["Lay hands on {item}"]
  # The journal. In "died" and "calledAway", {third} is whoever was lost to the quest.
  offered: ["{Who} has a favour to ask, and is to be found in or near {place}."]
  beckoning: ["{Hero} wants {told}, and {who} knows of a way. Look for {who.them} in or near {place}."]
  abandoned: ["{Hero} gave up on the favour that {who} had asked."]
  died: ["{Third} is dead, and that is the end of the favour that {who} asked."]
  burned: ["{Place} lies in ruins, and nobody cares now about the favour that {who} asked."]
  calledAway:
    ["{Third} has been caught up in greater matters, and the favour that {who} asked must go undone."]
  ended: ["The tale ended with {who} still waiting on a favour."]

appeals:
  wealth: "This quarrel is bad for trade."
  power: "Whoever ends it has the upper hand."
  love: "{Who} misses you."
  knowledge: "You have never heard the other side of it."
  justice: "It has been paid for twice over."
  renown: "The whole country would talk of your generosity."
  peace: "Think how quiet it would be."

kinds:
  hunt:
    title: "{Who} wants {other} run to ground."
    styles: { fighter: 1, power-gamer: 0.4 }
    desires: [justice, power]
    motive: grudge
    site: away
    lurks: true
    mood: angry
    pitch:
      - "{Other} has hired two cudgels, and means to lie low {there}. Pick up the trail. I do not ask what you do at the end of it."
      - "{Other} has gone to ground {there}, with two hired louts. There will be a trail. I should like {other.them} to look up and see you."
      - "They say that {other} is skulking {there}, behind two cudgels. Follow the tracks, and give my regards. Hard."
    steps:
      - task: search
        at: midway
        objective: "Pick up {other}'s trail"
        says:
          [
            {
              line:
                [
                  "Three sets of boots, and one of them dragging its feet. They lead on toward {place}.",
                  "A cold fire, three crusts and a dropped glove. Its finger points toward {place}.",
                ],
            },
          ]
      - task: fight
        objective: "Get past the hired cudgels {there}"
        waves: [[bandit, bandit]]
    dilemma:
      with: other
      objective: "Face {other}"
      line:
        [
          "I paid those two for the week. So {who} sent you. What is it to be?",
          "They came with references. Well, {who} has found me. What happens now?",
        ]
      mood: afraid
      outcomes:
        spare:
          text: "Go home, and let it end here."
          styles: { method-actor: 0.8, storyteller: 0.5 }
          deeds: [{ by: hero, verb: forgive, to: other }]
          says:
            [
              {
                by: other,
                line:
                  [
                    "Home. Yes. I had forgotten how much I liked it.",
                    "Just like that? I had my last words ready.",
                  ],
                mood: glad,
              },
            ]
          report:
            {
              line:
                [
                  "Alive, and frightened. It is half of what I wanted, so here is half.",
                  "You let {other} go. I may be glad of it one day. Today it is half pay.",
                ],
              mood: calm,
            }
          coins: 12
          standing: { giver: 1, other: 3, third: 2 }
          heard:
            { line: "You had {other} at your mercy, and it turned out that you had some. Good.", mood: glad }
          journal: "{Hero} ran {other} to ground for {who}, and let {other.them} go."
        kill:
          text: "You will trouble nobody again."
          styles: { fighter: 1, power-gamer: 0.6 }
          deeds: [{ by: hero, verb: kill, to: other }]
          report:
            {
              line:
                [
                  "Dead. I thought that I should feel lighter. Take the money.",
                  "So it is done. I do not know what I shall think about now.",
                ],
              mood: sad,
            }
          coins: 24
          standing: { giver: 6 }
          heard: { line: "You killed {other} for wages. I hope that they were good ones.", mood: angry }
          journal: "{Hero} ran {other} to ground for {who}, and killed {other.them}."

  defend:
    title: "{Who} wants {place} held against {other}'s raiders."
    styles: { fighter: 1, tactician: 0.4 }
    desires: [renown, peace]
    motive: threat
    site: giver
    mood: afraid
    pitch:
      - "Now {other} has paid raiders to call on me, and they are on the road. Will you stand at my door? I have a broom."
      - "There are raiders coming, and it was {other} who paid them. I have put the table against the door, but it is a small table. Will you stay?"
      - "{Other} has sent some people to see me, with clubs. If you stood just there, they might see you first."
    deeds: [{ by: other, verb: besiege }]
    steps:
      - task: fight
        objective: "Beat off the raiders {there}"
        waves: [[bandit], [bandit, wolf], [raider, bandit]]
        deeds: [{ by: hero, verb: defend }]
        says:
          [
            {
              by: giver,
              line:
                [
                  "That is the last of them. Now go and have a word with {other}.",
                  "Gone! And the door is still on. Now somebody should call on {other}.",
                ],
              mood: glad,
            },
          ]
    dilemma:
      with: other
      objective: "Have a word with {other}"
      line:
        [
          "I only asked them to break a window. They said that there was a minimum.",
          "Ah. You are not who I was expecting back. It has got a little out of hand.",
        ]
      mood: afraid
      outcomes:
        pardon:
          text: "Pay for the damage, and we will say no more."
          styles: { method-actor: 0.7, storyteller: 0.5 }
          deeds: [{ by: hero, verb: forgive, to: other }]
          says:
            [
              {
                by: other,
                line:
                  ["Every penny. I will even hold the ladder.", "I will, and a new gate besides. Thank you."],
                mood: glad,
              },
            ]
          report:
            {
              line:
                [
                  "Let off, and mending my fence? I shall enjoy watching. This is yours.",
                  "{Other}, paying me? I shall count it slowly. Here is your share.",
                ],
              mood: glad,
            }
          coins: 18
          standing: { giver: 2, other: 3, third: 1 }
          heard:
            { line: "You saw off the raiders and forgave {other}. I could have managed neither.", mood: glad }
          journal: "{Hero} held {place} for {who}, and let {other} off with the cost of the damage."
        thrash:
          text: "You can have what they had."
          styles: { fighter: 1 }
          deeds: [{ by: hero, verb: subdue, to: other }]
          says: [{ line: "It does not take long. {Other} had always hired that sort of thing out." }]
          report:
            {
              line:
                [
                  "I heard it from here. Take this, and a little over.",
                  "I ought not to be pleased. Here, before I stop.",
                ],
              mood: glad,
            }
          coins: 24
          standing: { giver: 4, third: -1 }
          heard: { line: "The raiders, yes. But {other} had no weapon, and you knew it.", mood: angry }
          journal: "{Hero} held {place} for {who}, and gave {other} a thrashing."

  fetch:
    title: "{Who} wants {item} back from {place}."
    styles: { power-gamer: 1, storyteller: 0.3 }
    desires: [wealth, love]
    motive: desire
    site: away
    mood: sad
    items:
      - { name: garnet ring, icon: ring }
      - { name: christening cup, icon: cup }
      - { name: silver locket, icon: amulet }
    pitch:
      - "I lost my mother's {item.name} {there}, running from what proved to be a sheep. Would you look for it?"
      - "I buried my {item.name} {there} to keep it safe, and now I dare not go back. Would you dig it up?"
    steps:
      - task: dig
        objective: "Search for {item} {there}"
        waves: [[slime, slime]]
        deeds: [{ by: hero, verb: search }]
        says: [{ line: "Here is {item}. With the mud off, it is worth a good deal more than {who} let on." }]
    dilemma:
      with: giver
      objective: "Go back to {who} with {item}"
      line:
        ["You have mud on your knees. Did you find it?", "I have been at the window since you left. Well?"]
      outcomes:
        return:
          text: "Here it is."
          styles: { method-actor: 0.8, storyteller: 0.4 }
          deeds: [{ by: hero, verb: give, to: giver }]
          report:
            {
              line:
                [
                  "That is the very dent. Take this, and do not look at me for a moment.",
                  "Oh, there you are. No, not you. But thank you, and take this.",
                ],
              mood: glad,
            }
          coins: 10
          standing: { giver: 2, third: 2 }
          heard:
            {
              line: "You gave {who} back {item}, when you might have kept it. I shall tell people.",
              mood: glad,
            }
          journal: "{Hero} found {item}, and gave it back to {who}."
        keep:
          text: "I did, and I am keeping it."
          styles: { power-gamer: 1 }
          deeds: [{ by: hero, verb: betray, to: giver }]
          says: [{ line: "The loose stones alone are worth more than the reward." }]
          report:
            {
              line:
                ["I liked it better when it was only lost.", "Then I hope that it turns your fingers green."],
              mood: angry,
            }
          coins: 30
          standing: { giver: -2, third: -1 }
          heard:
            {
              line: "You kept {item} that {who} sent you for. I am going home to count my spoons.",
              mood: angry,
            }
          journal: "{Hero} found {who}'s lost {item.name}, and kept it."

  escort:
    title: "{Who} wants to get to {place}, and away from {other}."
    styles: { method-actor: 0.8, fighter: 0.4 }
    desires: [love, peace]
    motive: distrust
    site: away
    mood: afraid
    pitch:
      - "I want an hour {there}, where {other} cannot find me. But the road has teeth. Will you walk with me? I am not quick."
      - "I must get to {place}, where I can hear myself think without {other} in it. I dare not go alone. Would you keep to my pace?"
      - "Will you see me as far as {place}? I need to be somewhere that {other} is not, and things jump out at me."
    steps:
      - task: lead
        at: midway
        objective: "Lead {who} toward {place}"
        says:
          [
            {
              by: giver,
              line:
                [
                  "Did that bush just growl?",
                  "The birds have stopped. Why have the birds stopped?",
                  "Tell me that those are somebody's dogs.",
                ],
              mood: afraid,
            },
          ]
      - task: fight
        at: midway
        objective: "Keep the wolves from {who}"
        waves: [[wolf, wolf]]
      - task: lead
        objective: "Lead {who} the rest of the way"
        deeds: [{ by: hero, verb: escort, to: giver }]
    dilemma:
      with: giver
      objective: "Take leave of {who}"
      line:
        [
          "Here we are, and all my limbs. {Other} would pay well to know where I come. You will not tell?",
          "So this is what quiet sounds like. {Other} would give money to hear of this place. Can I trust you?",
        ]
      outcomes:
        shield:
          text: "Not a word."
          styles: { method-actor: 1 }
          deeds: [{ by: hero, verb: talk, to: giver }]
          report:
            {
              line:
                [
                  "Then I have one place left in the world. Here, for the shoe leather.",
                  "I believe you. What an odd feeling. Take this.",
                ],
              mood: glad,
            }
          coins: 14
          standing: { giver: 3, third: 2 }
          heard:
            {
              line:
                [
                  "You saw {who} safe along the road, and you will not say where to. I like that.",
                  "Where did you take {who}? No? Good. That was a test.",
                ],
              mood: glad,
            }
          journal: "{Hero} brought {who} safely to {place}, and kept the secret."
        sell:
          text: "{Other} has paid me already."
          styles: { power-gamer: 0.8, tactician: 0.6 }
          deeds: [{ by: hero, verb: betray, to: giver }]
          report:
            {
              line:
                [
                  "And I shared my sandwiches with you.",
                  "All that way, and you were counting it the whole time.",
                  "I hope that it was a good price. I should hate to have gone cheap.",
                ],
              mood: angry,
            }
          coins: 28
          standing: { giver: -2, other: 3, third: -1 }
          heard:
            {
              line:
                [
                  "You sold {who} to {other}. I shall do my own walking, thank you.",
                  "So {other} knows where {who} goes now. I wonder what you would get for me.",
                ],
              mood: angry,
            }
          journal: "{Hero} brought {who} to {place}, and sold the secret to {other}."

  spy:
    title: "{Who} wants to know whether {other} took {item}."
    styles: { tactician: 1, storyteller: 0.5 }
    desires: [knowledge, justice]
    motive: distrust
    site: away
    lurks: true
    itemIs: held
    items:
      - { name: recipe book, icon: book }
      - { name: strongbox key, icon: key }
    pitch:
      - "Now my {item.name} is gone, and {other} keeps slipping off to {place}. Go and watch. Near enough to see, mind, and no nearer."
      - "I had {item.a} on Monday, and now {other} takes long walks to {place}. Follow, and do not be seen."
      - "Where is my {item.name}? And why is {other} always off to {place}? Keep well back, and find out."
    deeds: [{ by: other, verb: steal, to: giver, unseen: true }]
    steps:
      - task: watch
        seconds: 8
        objective: "Watch {other} {there}, from a few paces off"
        deeds: [{ by: hero, verb: discover }]
        says:
          - { line: "{Other} lifts a stone, takes out {item}, and gloats a little." }
          - {
              line: 'You have been seen after all. {Other} drops a purse at your feet, with a note: "Say it was {third}."',
            }
    dilemma:
      with: giver
      objective: "Tell {who} what you saw"
      line: ["Well? Who has my {item.name}?", "You have the face of someone who saw something. Who was it?"]
      outcomes:
        tell:
          text: "{Other} has it, and tried to buy me."
          styles: { storyteller: 0.8, method-actor: 0.5 }
          deeds: [{ by: hero, verb: gossip, to: giver }]
          report:
            {
              line:
                [
                  "I knew it. It is very bitter to be right. Here is your fee.",
                  "And says good morning to me every day! Here. You earned it.",
                ],
              mood: angry,
            }
          coins: 14
          standing: { giver: 3, other: -3, third: 3 }
          heard:
            {
              line: "{Other} would have put it on me, and you told the truth. I will not forget it.",
              mood: glad,
            }
          journal: "{Hero} saw {other} with {item}, and told {who} the truth."
        lie:
          text: "It was {third}."
          styles: { tactician: 1, power-gamer: 0.6 }
          deeds: [{ by: hero, verb: gossip, to: giver, blames: third }]
          report: { line: "{Third}? And I lent {third.them} my ladder. Here is your fee.", mood: angry }
          coins: 28
          standing: { giver: 1, other: 3, third: -6 }
          heard: { line: "You told {who} that I am a thief. We both know what that makes you.", mood: angry }
          journal: "{Hero} saw {other} with {item}, and told {who} that it was {third}."

  sabotage:
    title: "{Who} wants {other}'s {item.name} broken."
    styles: { tactician: 1, power-gamer: 0.5 }
    desires: [power, wealth, renown]
    motive: distrust
    site: other
    mood: angry
    itemIs: lying
    items:
      - { name: prize egg, icon: egg }
      - { name: festival lantern, icon: lantern }
      - { name: gazing ball, icon: orb }
    pitch:
      - "{Other} has a new {item.name}, and will talk of nothing else. It would be a pity if it broke while {other.their} back was turned. I would pay for a pity."
      - "Have you been shown {other}'s {item.name}? I have, eleven times. Things do get broken, when people look away. I should be so sorry that I would pay."
      - "I do not ask you to break {other}'s {item.name}. I only say that {other.they} {other.does/do} not watch it all the time, and that I have some money."
    steps:
      - task: creep
        objective: "Reach {item} while {other} is away from it"
        deeds: [{ by: hero, verb: take }]
    dilemma:
      with: site
      objective: "Settle the fate of {item}"
      line:
        [
          "Nobody is looking. {Item} has been polished today, by someone who has little else.",
          "{Item} is lighter than it looks. It has a little knitted cover, for the nights.",
        ]
      outcomes:
        warn:
          text: "Call {other} over, and own up."
          styles: { method-actor: 1, storyteller: 0.4 }
          deeds: [{ by: hero, verb: gain-trust, to: other }, { by: hero, verb: give, to: other }]
          says:
            [
              {
                by: other,
                line: "{Who} wanted that? It goes under the bed tonight. Here, for your honesty.",
                mood: glad,
              },
            ]
          report:
            {
              line:
                [
                  "I can hear {other} admiring it from here. You need not call again.",
                  "I wanted a pair of hands, and I got a conscience. Good day.",
                ],
              mood: angry,
            }
          coins: 8
          standing: { giver: -4, other: 2, third: 2 }
          heard:
            {
              line: "You were paid to break {item}, and you warned {other}. We get few like you.",
              mood: glad,
            }
          journal: "{Hero} took on the breaking of {item} for {who}, and warned {other} instead."
        smash:
          text: "Break it."
          styles: { tactician: 0.8, power-gamer: 0.7 }
          deeds: [{ by: hero, verb: smash }]
          says:
            [
              {
                line:
                  [
                    "It makes a very small noise, for something that mattered so much.",
                    "It takes two tries, which is one more than you had the stomach for.",
                  ],
              },
            ]
          report:
            {
              line:
                [
                  "Broken? How dreadful. Say it again, slowly.",
                  "In how many pieces? No, let me guess. Oh, the poor thing.",
                ],
              mood: glad,
            }
          coins: 20
          standing: { giver: 4, other: -5, third: -2 }
          heard:
            { line: "{Other} is sweeping up {item}, and crying. I know whose boots those were.", mood: angry }
          journal: "{Hero} broke {other}'s {item.name}, to please {who}."

  reconcile:
    title: "{Who} wants to make it up with {other}."
    styles: { storyteller: 1, method-actor: 0.6 }
    desires: [peace, love]
    motive: grudge
    site: other
    mood: sad
    pitch:
      - "I am tired of crossing the road. Would you speak to {other} for me? Pick your words: what {other} wants most is {told}."
      - "I miss {other}, and I cannot say so. Could you? Go carefully. {Other.they} {other.wants/want} {told}, and {other.hears/hear} nothing else."
      - "It has gone on long enough between {other} and me. Take the first step for me. It may help to know that {other.they} {other.wants/want} {told}."
    steps:
      - task: plead
        objective: "Win over {other}, who wants {told}"
    dilemma:
      with: other
      objective: "Give {other} an answer"
      line:
        [
          "There is something in that. But tell me honestly. Is {who} sorry?",
          "Hm. I had not looked at it that way. But does {who} regret it at all?",
        ]
      outcomes:
        mend:
          text: "Sorry, and too proud to say it."
          styles: { storyteller: 1, method-actor: 0.5 }
          deeds:
            - { by: hero, verb: persuade, to: other }
            - { by: other, verb: forgive, to: giver }
            - { by: giver, verb: forgive, to: other }
          says:
            [
              {
                by: other,
                line:
                  [
                    "That makes two of us. Say that I shall be round with a pie.",
                    "The old fool. So am I. I had better bake a pie.",
                  ],
                mood: glad,
              },
            ]
          report:
            {
              line:
                [
                  "A pie! {Other} cannot cook. I shall eat every crumb.",
                  "Coming here? With a pie? I must dust something.",
                ],
              mood: glad,
            }
          coins: 16
          standing: { giver: 4, other: 2, third: 2 }
          heard:
            {
              line: "{Who} and {other} are speaking again, and it was your doing. Could you look at my roof?",
              mood: glad,
            }
          journal: "{Hero} made peace between {who} and {other}."
        sour:
          text: "Not a bit. {Who} laughs at you."
          styles: { tactician: 0.8, power-gamer: 0.5 }
          deeds:
            - { by: hero, verb: betray, to: giver }
            - { by: other, verb: quarrel, to: giver }
          says:
            [{ by: other, line: "I nearly made a fool of myself. Take this, for the warning.", mood: angry }]
          report:
            {
              line:
                [
                  "I have heard what you said. So has the whole street.",
                  "I sent you to put a fire out, and you took a bellows.",
                ],
              mood: angry,
            }
          coins: 22
          standing: { giver: -2, other: 5, third: -1 }
          heard: { line: "{Who} sent you with an olive branch, and you sharpened it.", mood: angry }
          journal: "{Hero} went to make peace between {who} and {other}, and made it worse."
