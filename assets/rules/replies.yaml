# Questions that are put to the hero, and what each reply shows of the player. See docs/staging.md.
# {who} is whoever asks.
format: 1

topics:
  # Before a duel.
  challenge:
    pause: 0
    questions:
      - line: "Have you anything to say, before we begin?"
        mood: angry
        replies:
          - text: "Guard yourself."
            styles: { fighter: 1 }
            answer: "Short. I shall have it carved on your stone."
            mood: angry
          - text: "I wish that it had not come to this."
            styles: { method-actor: 1 }
            answer: "Wish harder."
            mood: angry
          - text: "Only that you have the light in your eyes."
            styles: { tactician: 1 }
            answer: "I have not. Have I? Stand still!"
            mood: angry
      - line: "Why you, {hero.name}? What is any of this to you?"
        mood: angry
        replies:
          - text: "Somebody has to be in the last verse."
            styles: { storyteller: 1 }
            answer: "Then let us see whose name rhymes."
            mood: angry
          - text: "People are frightened, and they asked me."
            styles: { method-actor: 1 }
            answer: "They will be more frightened tomorrow."
            mood: angry
          - text: "I hear that you are worth a good deal."
            styles: { power-gamer: 1 }
            answer: "More than you will live to spend."
            mood: angry
          - text: "I like a fight."
            styles: { fighter: 1 }
            answer: "At last, an honest answer."
            mood: angry
      - line: "You could still walk away. I might even let you."
        mood: angry
        replies:
          - text: "You would not offer if you thought you could win."
            styles: { tactician: 1 }
            answer: "Clever. I do hate clever."
            mood: angry
          - text: "I came here to hit something."
            styles: { fighter: 1 }
            answer: "Then try."
            mood: angry
          - text: "What would you pay me to?"
            styles: { power-gamer: 1 }
            answer: "Nothing. I only wanted to know that you would ask."
            mood: angry
      - line: "Others have stood where you are standing. Do you know what became of them?"
        mood: angry
        replies:
          - text: "Tell me their names. They should be remembered."
            styles: { storyteller: 1 }
            answer: "I never asked. I shall not ask yours again."
            mood: angry
          - text: "They were not me."
            styles: { fighter: 1 }
            answer: "That is what they said."
            mood: angry
          - text: "They went for your left. I shall not."
            styles: { tactician: 1 }
            answer: "Who told you about my left?"
            mood: angry
      - line: "When this is over, nobody will even know that you tried."
        mood: angry
        replies:
          - text: "I will know."
            styles: { method-actor: 1 }
            answer: "Briefly."
            mood: angry
          - text: "They will sing it for a hundred years."
            styles: { storyteller: 1 }
            answer: "It will be a very short song."
            mood: angry
          - text: "I shall have your purse to remember it by."
            styles: { power-gamer: 1 }
            answer: "Come and take it."
            mood: angry
      - line: "I can smell that you are afraid."
        when: [beast who]
        mood: angry
        replies:
          - text: "I am. I came anyway."
            styles: { method-actor: 1 }
            answer: "It improves the flavour."
            mood: angry
          - text: "That is the steel that you can smell."
            styles: { fighter: 1 }
            answer: "I have picked my teeth with better."
            mood: angry
          - text: "And I can hear that you are short of breath."
            styles: { tactician: 1 }
            answer: "I have breath enough for you."
            mood: angry

  # After the hero has been told something.
  parting:
    pause: 45
    questions:
      - line: "Is there anything else, before you go?"
        replies:
          - text: "Only this: are you all right?"
            styles: { method-actor: 1 }
            answer: "Nobody has asked me that in a while. I shall do."
          - text: "Which way is the trouble?"
            styles: { fighter: 1 }
            answer: "Keep walking. It will find you."
          - text: "What have you left out?"
            styles: { tactician: 1 }
            answer: "Nothing that I could swear to."
          - text: "Is there money in it?"
            styles: { power-gamer: 1 }
            answer: "There is always money in it for somebody."
      - line: "You have gone quiet. What are you thinking?"
        replies:
          - text: "That this has the makings of a good story."
            styles: { storyteller: 1 }
            answer: "They are better to hear than to be in."
          - text: "That I should like to know who gains by it."
            styles: { tactician: 1 }
            answer: "Keep thinking that. It is a useful habit."
          - text: "That I have been standing still too long."
            styles: { fighter: 1 }
            answer: "Then do not let me keep you."
      - line: "And what will you do now, {hero.name}?"
        replies:
          - text: "Look before I leap."
            styles: { tactician: 1 }
            answer: "That would make a change round here."
          - text: "Leap."
            styles: { fighter: 1 }
            answer: "I thought that you might."
          - text: "Whatever hurts the fewest people."
            styles: { method-actor: 1 }
            answer: "That is harder than it sounds."
          - text: "Fill my pockets for the road."
            styles: { power-gamer: 1 }
            answer: "Try the ends of paths. People hide things there."
      - line: "You need not get mixed up in this, you know."
        when: [not foe who]
        replies:
          - text: "And never learn how it ends?"
            styles: { storyteller: 1 }
            answer: "Curiosity. Well, there are worse reasons."
          - text: "I could not sleep if I stayed out of it."
            styles: { method-actor: 1 }
            answer: "You may not sleep much either way."
          - text: "Mixed up is where the profit is."
            styles: { power-gamer: 1 }
            answer: "At least you are frank about it."
      - line: "If anyone asks after you, what shall I say?"
        when: [not foe who]
        replies:
          - text: "That I went the other way."
            styles: { tactician: 1 }
            answer: "The other way. I can remember that."
          - text: "That I am easy to find, and armed."
            styles: { fighter: 1 }
            answer: "I shall say it from behind something."
          - text: "Make something up. Put a dragon in it."
            styles: { storyteller: 1 }
            answer: "Two dragons, if they buy me a drink."
      - line: "The roads are not what they were. Have you all that you need?"
        replies:
          - text: "One can always use more."
            styles: { power-gamer: 1 }
            answer: "One can. One will not get it from me."
          - text: "I have a strong arm."
            styles: { fighter: 1 }
            answer: "Take the other one too."
          - text: "It is kind of you to think of it."
            styles: { method-actor: 1 }
            answer: "It costs me nothing."
      - line: "Do you suppose that these things are meant, or do they only happen?"
        replies:
          - text: "Meant. Somebody is telling this."
            styles: { storyteller: 1 }
            answer: "Then I hope that they like us."
          - text: "They happen, and one plans for them."
            styles: { tactician: 1 }
            answer: "Plan for rain, then."
          - text: "Either way, there are people in them."
            styles: { method-actor: 1 }
            answer: "So there are. I am one."

  # When someone joins the hero.
  road:
    pause: 20
    questions:
      - line: "If we meet trouble, how do you want to play it?"
        mood: glad
        replies:
          - text: "Stay behind me."
            styles: { fighter: 1 }
            answer: "That was my plan too."
          - text: "We see it first, and choose the ground."
            styles: { tactician: 1 }
            answer: "I like any plan with hiding in it."
          - text: "We ask it what the matter is."
            styles: { method-actor: 1 }
            answer: "I shall hold your coat while you do."
      - line: "One thing first. How do we share what we find?"
        mood: glad
        replies:
          - text: "Finders keepers, and I walk in front."
            styles: { power-gamer: 1 }
            answer: "I shall be looking at the sides, then."
          - text: "Take it all. I am glad of the company."
            styles: { method-actor: 1 }
            answer: "Now I shall have to be good company."
          - text: "You have the gold, and I have the telling of it."
            styles: { storyteller: 1 }
            answer: "Done. Make me taller."
      - line: "It is a long way. What shall we talk about?"
        mood: glad
        replies:
          - text: "The oldest tale that you know."
            styles: { storyteller: 1 }
            answer: "It starts with a flood. Most of them do."
          - text: "Everything that you know of the road ahead."
            styles: { tactician: 1 }
            answer: "It is uphill. That is the bulk of it."
          - text: "Nothing. I am listening for something to fight."
            styles: { fighter: 1 }
            answer: "This will be restful."

  # After the hero has helped someone.
  thanks:
    pause: 45
    questions:
      - line: "How can I ever repay you?"
        mood: glad
        replies:
          - text: "Get home safely. That will do."
            styles: { method-actor: 1 }
            answer: "I mean to, and to stay there."
          - text: "Coins are traditional."
            styles: { power-gamer: 1 }
            answer: "So is gratitude. It is all that I have on me."
          - text: "Tell it well, when you tell it."
            styles: { storyteller: 1 }
            answer: "There will be twice as many of them, and a storm."
      - line: "Were you not afraid, coming all this way?"
        mood: glad
        replies:
          - text: "I rather enjoyed it."
            styles: { fighter: 1 }
            answer: "I am glad that you are on my side."
          - text: "I had thought it through."
            styles: { tactician: 1 }
            answer: "All of it? Even the mud?"
          - text: "Of being too late, yes."
            styles: { method-actor: 1 }
            answer: "Well, you were not."
      - line: "Why did you go to the trouble, {hero.name}?"
        mood: glad
        replies:
          - text: "It would be a poor tale if I had not."
            styles: { storyteller: 1 }
            answer: "It would have been a short one, for me."
          - text: "I may need a friend later."
            styles: { tactician: 1 }
            answer: "You will know where to find one."
          - text: "I was passing, and there might have been treasure."
            styles: { power-gamer: 1 }
            answer: "I am sorry to be only me."

  # When the hero stops to talk.
  small-talk:
    pause: 60
    questions:
      - line: "What is it that takes you up and down these roads?"
        replies:
          - text: "I like to meet people."
            styles: { method-actor: 1 }
            answer: "And now you have met me. It is all downhill from here."
          - text: "Things that want hitting."
            styles: { fighter: 1 }
            answer: "There is no shortage."
          - text: "Whatever is lying about."
            styles: { power-gamer: 1 }
            answer: "That is my bucket. Just so that you know."
          - text: "I want to see what happens."
            styles: { storyteller: 1 }
            answer: "Here? Very little."
      - line: "Settle an argument. What is the best thing to carry on a journey?"
        replies:
          - text: "A map."
            styles: { tactician: 1 }
            answer: "That is what I said."
          - text: "A sword."
            styles: { fighter: 1 }
            answer: "That is what my brother said. He is lost."
          - text: "An empty sack."
            styles: { power-gamer: 1 }
            answer: "Nobody said that. I wish I had."
      - line: "I dreamed of a door in a hill last night. What would you have done?"
        replies:
          - text: "Gone in. It is how things begin."
            styles: { storyteller: 1 }
            answer: "I woke up. It is how mine end."
          - text: "Looked for the other way out first."
            styles: { tactician: 1 }
            answer: "In a dream? You must be tiring to sleep near."
          - text: "Knocked, in case they were at supper."
            styles: { method-actor: 1 }
            answer: "You were nicely brought up."
      - line: "If you had one wish, and no tricks, what would it be?"
        replies:
          - text: "A purse with no bottom."
            styles: { power-gamer: 1 }
            answer: "I have one of those. Everything falls out."
          - text: "One worthy enemy."
            styles: { fighter: 1 }
            answer: "You may have my neighbour."
          - text: "Everyone home by dark."
            styles: { method-actor: 1 }
            answer: "That is a good one. I would help with that."
          - text: "To hear how it all ends."
            styles: { storyteller: 1 }
            answer: "Slowly, I hope."
      - line: "They say that there is a wasps' nest in the old well. What would you do?"
        when: [local who]
        replies:
          - text: "Smoke, at dawn, from upwind."
            styles: { tactician: 1 }
            answer: "You have done this before."
          - text: "Fetch me a stick."
            styles: { fighter: 1 }
            answer: "I shall fetch a crowd as well."
          - text: "Leave them. It is their well too."
            styles: { method-actor: 1 }
            answer: "You do not have to drink from it."
      - line: "Have you any news? We get none here but the weather."
        when: [local who]
        replies:
          - text: "Sit down. It is a long story."
            styles: { storyteller: 1 }
            answer: "Those are the best kind. Save it for the winter."
          - text: "You first. Who has come through lately?"
            styles: { tactician: 1 }
            answer: "You, and a goose."
          - text: "What is it worth?"
            styles: { power-gamer: 1 }
            answer: "An onion. No? Then keep it."
