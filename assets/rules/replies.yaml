# Questions that are put to the hero, and what each reply shows of the player. See docs/reference/staging.md.
# {who} is whoever asks.
format: 1

topics:
  # Before a duel. Each sort of foe has its own, and only a villain who means to kill boasts of it.
  challenge:
    pause: 0
    questions:
      - line: "Have you anything to say, before we begin?"
        when: &deadly [villain who, to-the-death, not beast who, not betrayed hero who]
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
        when: &villain [villain who, not beast who, not betrayed hero who]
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
        when: *villain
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
        when: *deadly
        mood: angry
        replies:
          - text: "Tell me their names. They should be remembered."
            styles: { storyteller: 1 }
            answer: "There is a list somewhere. I have left a space."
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
        when: *deadly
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
        when: &beast [beast who, not unliving who]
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
      - line: "I suppose that they have told you all about me."
        when: *villain
        mood: angry
        replies:
          - text: "Only their side. I would have liked yours."
            styles: { method-actor: 1 }
            answer: "You have left it late to ask."
          - text: "Down to which knee is the bad one."
            styles: { tactician: 1 }
            answer: "It is a good deal better lately."
          - text: "Three versions. In one you have a tail."
            styles: { storyteller: 1 }
            answer: "That will be the baker's."
      - line: "Do you know how long it took me to arrange all this?"
        when: *villain
        mood: angry
        replies:
          - text: "Too long. It gave me time to get here."
            styles: { tactician: 1 }
            answer: "I shall bear that in mind for the next."
          - text: "It will come down quicker."
            styles: { fighter: 1 }
            answer: "Things always do. It is very unfair."
          - text: "And what it cost, to the shilling."
            styles: { power-gamer: 1 }
            answer: "Then you know why I cannot stop."
      - line: "I could find a use for somebody like you. Have you thought of that?"
        when: *villain
        mood: angry
        replies:
          - text: "What are the hours?"
            styles: { power-gamer: 1 }
            answer: "Long. No, you would only want my chair."
          - text: "I have people waiting for me."
            styles: { method-actor: 1 }
            answer: "How nice for you."
          - text: "You are about to see what I am useful for."
            styles: { fighter: 1 }
            answer: "A demonstration. Very well."
      - line: "In my place, you would have done the same."
        when: *villain
        mood: angry
        replies:
          - text: "I might. I hope that somebody would have stopped me."
            styles: { method-actor: 1 }
            answer: "Do not be kind. It puts me off."
          - text: "In your place I would have locked the back door."
            styles: { tactician: 1 }
            answer: "There is a back door?"
          - text: "In your place I would see how these things end."
            styles: { storyteller: 1 }
            answer: "I never read to the end."
      - line: "Who sent you? I like to know whom to be angry with."
        when: *villain
        mood: angry
        replies:
          - text: "Start with me."
            styles: { fighter: 1 }
            answer: "I had meant to."
          - text: "Nobody. They are all at home, with witnesses."
            styles: { tactician: 1 }
            answer: "How well drilled they are."
          - text: "The highest bidder."
            styles: { power-gamer: 1 }
            answer: "And nobody thought to ask me to bid."
      - line: "They will not thank you, you know. They never thanked me."
        when: *villain
        mood: angry
        replies:
          - text: "I was not doing it for thanks."
            styles: { method-actor: 1 }
            answer: "Nor was I, at first."
          - text: "I shall take it in cash."
            styles: { power-gamer: 1 }
            answer: "Get it in writing."
          - text: "Their grandchildren will."
            styles: { storyteller: 1 }
            answer: "And get your name wrong."
      - line: "Could we not say that you never found me?"
        when: [betrayed hero who]
        mood: sad
        replies:
          - text: "I would know. So would you."
            styles: { method-actor: 1 }
            answer: "Yes. That is the trouble with you."
            mood: sad
          - text: "No. Put your guard up."
            styles: { fighter: 1 }
            answer: "Like this? You did show me once."
            mood: sad
          - text: "You left a trail that a child could follow."
            styles: { tactician: 1 }
            answer: "I think that I may have meant to."
            mood: sad
      - line: "Did you ever suspect? Even a little?"
        when: [betrayed hero who]
        mood: sad
        replies:
          - text: "From the first mile."
            styles: { tactician: 1 }
            answer: "And you still let me carry the lunch."
            mood: sad
          - text: "Never. I liked you."
            styles: { method-actor: 1 }
            answer: "I wish that you had lied."
            mood: sad
          - text: "I thought that you were the funny one."
            styles: { storyteller: 1 }
            answer: "So did I."
            mood: sad
      - line: "You will go easy, will you not? For the sake of the road?"
        when: [betrayed hero who]
        mood: sad
        replies:
          - text: "I will be quick. That is all that I can do."
            styles: { fighter: 1 }
            answer: "It is more than I did."
            mood: sad
          - text: "Give me back what you owe, and we shall see."
            styles: { power-gamer: 1 }
            answer: "I have spent it, in my head."
            mood: sad
          - text: "This will hurt me too."
            styles: { method-actor: 1 }
            answer: "I know. I was counting on it."
            mood: sad
      - line: "What will you tell them about me, {hero.name}?"
        when: [betrayed hero who]
        mood: sad
        replies:
          - text: "The first half. It was a good half."
            styles: { storyteller: 1 }
            answer: "It was, was it not?"
            mood: sad
          - text: "That you were frightened, and chose badly."
            styles: { method-actor: 1 }
            answer: "That is horribly fair."
            mood: sad
          - text: "Whatever stops the next one trying it."
            styles: { tactician: 1 }
            answer: "So I am to be a lesson."
            mood: sad
      - line: "I had a speech ready, and now that it is you, I cannot do it."
        when: [betrayed hero who]
        mood: sad
        replies:
          - text: "Say the last line, at least."
            styles: { storyteller: 1 }
            answer: 'It was "sorry". The rest was padding.'
            mood: sad
          - text: "Then let us get it over."
            styles: { fighter: 1 }
            answer: "Yes. Before my hands get worse."
            mood: sad
          - text: "You are playing for time."
            styles: { tactician: 1 }
            answer: "It is all that I have left to play for."
            mood: sad
      - line: "Before we start: is this personal, or is it work?"
        when: [not villain who, not beast who, not betrayed hero who]
        replies:
          - text: "Work."
            styles: { power-gamer: 1 }
            answer: "Good. I hate it when they cry."
          - text: "It is for somebody who cannot do it themselves."
            styles: { method-actor: 1 }
            answer: "Oh, one of those."
          - text: "It is a pleasure."
            styles: { fighter: 1 }
            answer: "There is always one."
      - line: "Any rules? I like to ask."
        when: [not villain who, not beast who, not betrayed hero who]
        replies:
          - text: "None."
            styles: { fighter: 1 }
            answer: "That is what I had down."
          - text: "No hitting before three. One..."
            styles: { tactician: 1 }
            answer: "I know that one. I invented that one."
          - text: "We stop when somebody says stop."
            styles: { method-actor: 1 }
            answer: "Say it clearly. I get carried away."
      - line: "You are not anybody famous, are you? I charge more for famous."
        when: [not villain who, not beast who, not betrayed hero who]
        replies:
          - text: "Not until this evening."
            styles: { storyteller: 1 }
            answer: "Then it is the ordinary rate."
          - text: "Very. Shall we split the difference?"
            styles: { power-gamer: 1 }
            answer: "Do not muddle me."
          - text: "Famous for my left hand. Watch it closely."
            styles: { tactician: 1 }
            answer: "I am watching it. Why are you smiling?"
      - line: "I have been on my feet since six. Will this take long?"
        when: [not villain who, not beast who, not betrayed hero who]
        replies:
          - text: "No."
            styles: { fighter: 1 }
            answer: "That is the spirit."
          - text: "You could sit this one out."
            styles: { method-actor: 1 }
            answer: "And have it said that I sat?"
          - text: "About as long as your feet last."
            styles: { tactician: 1 }
            answer: "That is low."
      - line: "If I lose, will you say that there were several of you?"
        when: [not villain who, not beast who, not betrayed hero who]
        replies:
          - text: "Twelve, and a bear."
            styles: { storyteller: 1 }
            answer: "Leave out the bear. Nobody believes the bear."
          - text: "For a shilling a head."
            styles: { power-gamer: 1 }
            answer: "Then I had better win."
          - text: "I shall say that you did your best."
            styles: { method-actor: 1 }
            answer: "That is much worse."
      - line: "No claws, no fur, and hardly any teeth. How has your kind lasted?"
        when: *beast
        mood: angry
        replies:
          - text: "We think ahead."
            styles: { tactician: 1 }
            answer: "Then you have seen this coming."
          - text: "We look after each other."
            styles: { method-actor: 1 }
            answer: "I see only the one of you."
          - text: "Come here and find out."
            styles: { fighter: 1 }
            answer: "I was going to."
      - line: "What do they call me, down where the chimneys are?"
        when: *beast
        mood: angry
        replies:
          - text: "Something long, and only in whispers."
            styles: { storyteller: 1 }
            answer: "Good. I was afraid that it was short."
          - text: "Forty crowns, dead or alive."
            styles: { power-gamer: 1 }
            answer: "Forty? It was fifty last year."
          - text: "Nothing kind. I doubt that they have asked your name."
            styles: { method-actor: 1 }
            answer: "You could not pronounce it."
      - line: "This was a quiet place before your sort came."
        when: *beast
        mood: angry
        replies:
          - text: "I believe it, and I am sorry."
            styles: { method-actor: 1 }
            answer: "Sorry, and still walking forward."
          - text: "It will be quiet again shortly."
            styles: { fighter: 1 }
            answer: "One way or the other."
          - text: "Too quiet. I could hear just where you were."
            styles: { tactician: 1 }
            answer: "Then hear this."
      - line: "The last one ran. Are you a runner?"
        when: *beast
        mood: angry
        replies:
          - text: "Only towards."
            styles: { fighter: 1 }
            answer: "That saves us both the exercise."
          - text: "In circles, until you are giddy."
            styles: { tactician: 1 }
            answer: "I do not get giddy. Much."
          - text: "I know. I have heard him tell it differently."
            styles: { storyteller: 1 }
            answer: "I expect that I was bigger."
      - line: "You are very warm, and very loud. How do you bear it?"
        when: [unliving who]
        replies:
          - text: "One gets fond of it."
            styles: { method-actor: 1 }
            answer: "Yes. I believe that one did."
          - text: "I keep moving."
            styles: { fighter: 1 }
            answer: "That can be cured."
          - text: "It is only for a few chapters."
            styles: { storyteller: 1 }
            answer: "They all say that, and then they want more."
      - line: "I have all the time that there is. What have you?"
        when: [unliving who]
        replies:
          - text: "A plan, and until supper."
            styles: { tactician: 1 }
            answer: "I remember supper."
          - text: "A good right arm."
            styles: { fighter: 1 }
            answer: "I have seen a great many. They do not keep."
          - text: "Bills."
            styles: { power-gamer: 1 }
            answer: "Ah. Those outlast even me."
      - line: "What year is it, out there?"
        when: [unliving who]
        replies:
          - text: "One that they will remember."
            styles: { storyteller: 1 }
            answer: "They said that of mine."
          - text: "A late one. You must be tired."
            styles: { method-actor: 1 }
            answer: "I do not get tired. I get thorough."
          - text: "Your last."
            styles: { fighter: 1 }
            answer: "I have had several of those."
      - line: "Everything stops in the end. Why hurry to meet it?"
        when: [unliving who]
        replies:
          - text: "Somebody is waiting up for me."
            styles: { method-actor: 1 }
            answer: "They stop doing that, too."
          - text: "I like to pick the day myself."
            styles: { tactician: 1 }
            answer: "How orderly. I approve."
          - text: "I hear that you cannot take it with you, so I have come for it."
            styles: { power-gamer: 1 }
            answer: "It is mostly dust."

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
      - line: "You are frowning. Which part did you not like?"
        replies:
          - text: "The part that nobody has explained."
            styles: { tactician: 1 }
            answer: "That is most of it."
          - text: "The part where people get hurt."
            styles: { method-actor: 1 }
            answer: "No. I did not care for that either."
          - text: "The part where a fee was not mentioned."
            styles: { power-gamer: 1 }
            answer: "I hoped that you had missed that."
      - line: "Have you done this sort of thing before?"
        replies:
          - text: "I have hit things."
            styles: { fighter: 1 }
            answer: "It may well come to that."
          - text: "No, but I know how it goes."
            styles: { storyteller: 1 }
            answer: "Do tell it, if it forgets."
          - text: "No, so I shall be careful."
            styles: { tactician: 1 }
            answer: "That is more than the last one said."
      - line: "Say it back to me, so that I know that you have it."
        replies:
          - text: "Go there. Hit that."
            styles: { fighter: 1 }
            answer: "It has lost something, but yes."
          - text: "It was a dark day, and all hope seemed lost..."
            styles: { storyteller: 1 }
            answer: "I did not say that. Go on, though."
          - text: "In order, or by what could go wrong?"
            styles: { tactician: 1 }
            answer: "Never mind. You have it."
      - line: "What do I do if you do not come back?"
        replies:
          - text: "Do not sit up. Get some sleep."
            styles: { method-actor: 1 }
            answer: "I shall sit up."
          - text: "Send somebody dearer."
            styles: { power-gamer: 1 }
            answer: "There is nobody dearer. There is nobody else."
          - text: "Put the kettle on. I shall only be late."
            styles: { fighter: 1 }
            answer: "It is a slow kettle, luckily."
      - line: "How long do you think that it will take?"
        replies:
          - text: "As long as the walk."
            styles: { fighter: 1 }
            answer: "It is the bit at the end that worries me."
          - text: "Twice as long as I think."
            styles: { tactician: 1 }
            answer: "Then think of something short."
          - text: "Three trials and a homecoming."
            styles: { storyteller: 1 }
            answer: "I meant in days."
          - text: "Am I paid by the day?"
            styles: { power-gamer: 1 }
            answer: "Forget that I asked."
      - line: "Is there anybody whom I should tell, if it goes badly?"
        replies:
          - text: "Tell them gently, whoever asks."
            styles: { method-actor: 1 }
            answer: "I shall practise."
          - text: "Everybody. With gestures."
            styles: { storyteller: 1 }
            answer: "I have a good one for falling."
          - text: "Tell nobody. Let them think that I am still coming."
            styles: { tactician: 1 }
            answer: "That is rather horrible. I like it."
      - line: "What do you make of it all, honestly?"
        replies:
          - text: "Somebody is lying."
            styles: { tactician: 1 }
            answer: "Somebody generally is."
          - text: "I think that you have had a dreadful week."
            styles: { method-actor: 1 }
            answer: "It has not been one of my best."
          - text: "I think that it wants a good kick."
            styles: { fighter: 1 }
            answer: "Mind your toes, then."
          - text: "I think that somebody will do well out of it."
            styles: { power-gamer: 1 }
            answer: "And you are somebody. I see."
      - line: "Will you take a word of advice?"
        replies:
          - text: "Several, with distances."
            styles: { tactician: 1 }
            answer: 'I had only the one. It is "duck".'
          - text: "If it is short."
            styles: { fighter: 1 }
            answer: "Dry socks."
          - text: "Only if it makes no sense until later."
            styles: { storyteller: 1 }
            answer: "Then beware of the second spoon."
      - line: "There is a short way and a safe way. Which sort are you?"
        replies:
          - text: "Short."
            styles: { fighter: 1 }
            answer: "I thought so, from the boots."
          - text: "Safe, and early."
            styles: { tactician: 1 }
            answer: "You will be the first."
          - text: "Whichever has more dropped on it."
            styles: { power-gamer: 1 }
            answer: "That is the short one, I am afraid."
          - text: "Is there not a third, that nobody speaks of?"
            styles: { storyteller: 1 }
            answer: "If there is, nobody has said."
      - line: "You could have said no, you know. Why did you not?"
        replies:
          - text: "I saw your face."
            styles: { method-actor: 1 }
            answer: "I must be more careful with it."
          - text: "Nobody remembers the ones who said no."
            styles: { storyteller: 1 }
            answer: "They live a long time, though."
          - text: "I have not named my price yet."
            styles: { power-gamer: 1 }
            answer: "Ah. I thought that it was going well."
      - line: "What will you want, when it is over?"
        replies:
          - text: "A list is being drawn up."
            styles: { power-gamer: 1 }
            answer: "I shall sit down to read it."
          - text: "Another one."
            styles: { fighter: 1 }
            answer: "We have only the one, thank goodness."
          - text: "To see everybody at the same table."
            styles: { method-actor: 1 }
            answer: "We shall need to borrow chairs."
          - text: "Somebody who has not heard it yet."
            styles: { storyteller: 1 }
            answer: "You will have to be quick."

  # When someone joins the hero.
  road:
    pause: 20
    questions:
      - line: "If we meet trouble, how do you want to play it?"
        about: meeting trouble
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
        about: sharing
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
      - line: "Do you snore? It is better to know now."
        about: snoring
        mood: glad
        replies:
          - text: "I take first watch, so you will never find out."
            styles: { tactician: 1 }
            answer: "That is a yes."
          - text: "Like a war drum."
            styles: { fighter: 1 }
            answer: "It may keep things off."
          - text: "Wake me if I do."
            styles: { method-actor: 1 }
            answer: "I never could. I shall just hate you quietly."
      - line: "Which of us is in charge?"
        about: who leads
        mood: glad
        replies:
          - text: "Whoever is nearest the trouble."
            styles: { fighter: 1 }
            answer: "I shall be dawdling, then."
          - text: "Neither. We shall talk things over."
            styles: { method-actor: 1 }
            answer: "We shall be very late."
          - text: "I am, and I carry the purse."
            styles: { power-gamer: 1 }
            answer: "That was quick."
      - line: "I have room for one more thing in this bag. What shall it be?"
        about: packing
        mood: glad
        replies:
          - text: "Rope."
            styles: { tactician: 1 }
            answer: "It is always rope."
          - text: "Nothing. Leave room for the way back."
            styles: { power-gamer: 1 }
            answer: "You have a hopeful nature."
          - text: "Pen and ink."
            styles: { storyteller: 1 }
            answer: "I shall blot the bad parts."
      - line: "What shall I shout, if I see something?"
        about: raising the alarm
        mood: glad
        replies:
          - text: "Where it is, and how big."
            styles: { fighter: 1 }
            answer: "It may come out as one word."
          - text: "Do not shout. Hoot."
            styles: { tactician: 1 }
            answer: "I can do a duck."
          - text: "Something that will sound well afterwards."
            styles: { storyteller: 1 }
            answer: "I shall start on it now."

  # After the hero has helped someone.
  thanks:
    pause: 45
    questions:
      - line: "How can I ever repay you?"
        about: repaying you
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
        about: why you came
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
      - line: "I had quite given up, you know. Had you?"
        about: giving up
        mood: glad
        replies:
          - text: "It did not occur to me."
            styles: { fighter: 1 }
            answer: "No, I do not suppose that much does."
          - text: "Once. Then I thought of you waiting."
            styles: { method-actor: 1 }
            answer: "Now I shall need a handkerchief."
          - text: "It is always darkest about there."
            styles: { storyteller: 1 }
            answer: "You might have told me."
      - line: "What was the worst of it?"
        about: the worst of it
        mood: glad
        replies:
          - text: "The part that I had not planned."
            styles: { tactician: 1 }
            answer: "I hope that I was in the other part."
          - text: "The expense."
            styles: { power-gamer: 1 }
            answer: "I shall pretend that you said wolves."
          - text: "The walking between the fights."
            styles: { fighter: 1 }
            answer: "You poor thing."
      - line: "I should like to name something after you. What shall it be?"
        about: your namesake
        mood: glad
        replies:
          - text: "A day. With buns."
            styles: { storyteller: 1 }
            answer: "I can manage a Tuesday."
          - text: "A fund."
            styles: { power-gamer: 1 }
            answer: "It would be a very small one."
          - text: "Nothing. Only wave when I go by."
            styles: { method-actor: 1 }
            answer: "It will have to be the goat, then."
      - line: "Do I look dreadful? You may be honest."
        about: how I looked
        mood: glad
        replies:
          - text: "You look like somebody who is going home."
            styles: { method-actor: 1 }
            answer: "That bad."
          - text: "Yes. Keep it up, and people will carry things for you."
            styles: { tactician: 1 }
            answer: "I might manage a limp."
          - text: "You should see the others."
            styles: { fighter: 1 }
            answer: "I would rather not."

  # When the hero stops to talk.
  small-talk:
    pause: 30
    questions:
      - line: "What is it that takes you up and down these roads?"
        about: why you travel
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
        about: what to carry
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
        about: my dream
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
        about: wishes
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
        about: the wasps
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
      - line: "I found a purse in the lane, with six pennies and no name. What would you do?"
        about: the purse
        replies:
          - text: "Ask at every door."
            styles: { method-actor: 1 }
            answer: "That is forty doors. But yes."
          - text: "Count it again, and say five."
            styles: { power-gamer: 1 }
            answer: "And then four, I suppose, and so on."
          - text: "Let it be known, and ask who can describe it."
            styles: { tactician: 1 }
            answer: "So the liars sort themselves out."
          - text: "Leave it there, and hide, and see who comes."
            styles: { storyteller: 1 }
            answer: "I had not thought of it as an entertainment."
      - line: "The boy next door is being bullied, and has asked my advice. I have none. Have you?"
        about: the boy next door
        replies:
          - text: "Once, on the nose, as hard as he can."
            styles: { fighter: 1 }
            answer: "It has the merit of being short."
          - text: "Walk home with him for a week."
            styles: { method-actor: 1 }
            answer: "I could do with the air."
          - text: "Find out what the bully is afraid of."
            styles: { tactician: 1 }
            answer: "Geese, as it happens."
      - line: "What would you like on your stone? I am collecting ideas."
        about: dying well
        replies:
          - text: "You should see the other one."
            styles: { fighter: 1 }
            answer: "The mason charges by the letter, but it is worth it."
          - text: "To be continued."
            styles: { storyteller: 1 }
            answer: "That will worry the sexton."
          - text: "Nothing. I shall have sold the stone."
            styles: { power-gamer: 1 }
            answer: "And the plot, I expect."
          - text: "Sorry to have missed you."
            styles: { method-actor: 1 }
            answer: "Oh, do not. I shall go."
      - line: "My old dog cannot manage the hill any more. He still asks to come."
        about: the old dog
        replies:
          - text: "Carry him."
            styles: { method-actor: 1 }
            answer: "He weighs as much as a calf. I have been, though."
          - text: "Find a flat way, and call it the hill."
            styles: { tactician: 1 }
            answer: "He would know. But he would go along with it."
          - text: "A young dog costs less to feed."
            styles: { power-gamer: 1 }
            answer: "So would a young me."
      - line: "When there is bad news, how do you like to be told?"
        about: bad news
        replies:
          - text: "Straight, and standing up."
            styles: { fighter: 1 }
            answer: "Then your boot is in something."
          - text: "From the beginning, with the weather."
            styles: { storyteller: 1 }
            answer: "So that it has somewhere to land."
          - text: "Early enough to do something."
            styles: { tactician: 1 }
            answer: "That is not news. That is a warning."
      - line: "The rent has gone up again, and the roof is no better. What would you do?"
        about: the rent
        replies:
          - text: "Go up to the house, all together, with sticks."
            styles: { fighter: 1 }
            answer: "We have the sticks. It is the all together."
          - text: "Pay it in farthings, one a minute."
            styles: { tactician: 1 }
            answer: "The agent has a bad back, too."
          - text: "Save up, and become the landlord."
            styles: { power-gamer: 1 }
            answer: "And mend the roof? No, I see."
          - text: "Ask whether the landlord is in trouble."
            styles: { method-actor: 1 }
            answer: "That has never been tried."
      - line: "I have had a letter for a month, and not opened it. I know the writing."
        about: the letter
        replies:
          - text: "Open it now. I will stand here."
            styles: { fighter: 1 }
            answer: "Now? With my hands?"
          - text: "Keep it shut. It can say anything, that way."
            styles: { storyteller: 1 }
            answer: "It has said some lovely things so far."
          - text: "Hold it up to the window first."
            styles: { tactician: 1 }
            answer: "I have. It says either love or stove."
      - line: "What do you do when you are frightened? I ask for a friend."
        about: fear
        replies:
          - text: "Run at it."
            styles: { fighter: 1 }
            answer: "And if it runs at you as well?"
          - text: "Count the ways out."
            styles: { tactician: 1 }
            answer: "My friend has one, and it sticks."
          - text: "Pretend that I am someone in a song."
            styles: { storyteller: 1 }
            answer: "They do mostly live to the last verse."
          - text: "Find someone more frightened, and look after them."
            styles: { method-actor: 1 }
            answer: "Is that why you stopped?"
      - line: "My marrow came second at the show. The winner was full of lead shot. Do I tell?"
        about: the marrow
        replies:
          - text: "Drop it on the judge's foot."
            styles: { fighter: 1 }
            answer: "That would bring it to his notice."
          - text: "Let it go. They must have needed to win."
            styles: { method-actor: 1 }
            answer: "It is all that they have, it is true."
          - text: "Ask the winner what your silence is worth."
            styles: { power-gamer: 1 }
            answer: "Half a ham, I should think."
          - text: "Next year, suggest that they be cut open."
            styles: { tactician: 1 }
            answer: "Quite casually. Oh, that is good."
      - line: "What makes a hero, would you say? I have only seen them going past."
        about: what makes a hero
        replies:
          - text: "Being the one still standing."
            styles: { fighter: 1 }
            answer: "So a gatepost might do it."
          - text: "Somebody to tell it afterwards."
            styles: { storyteller: 1 }
            answer: "Then be nice to me."
          - text: "Decent equipment."
            styles: { power-gamer: 1 }
            answer: "I had hoped that it was something that I could afford."
          - text: "Coming when you are called."
            styles: { method-actor: 1 }
            answer: "Like a good dog. I mean that highly."
      - line: "I have been offered a place in the city. Should I go?"
        about: leaving home
        replies:
          - text: "Go. You will always wonder."
            styles: { storyteller: 1 }
            answer: "I am quite fond of wondering."
          - text: "What does it pay?"
            styles: { power-gamer: 1 }
            answer: "Twice, and everything costs three times."
          - text: "Who would miss you here?"
            styles: { method-actor: 1 }
            answer: "Four people and a goat. That is a lot, said aloud."
          - text: "Go for a month, and keep your key."
            styles: { tactician: 1 }
            answer: "One foot in the boat."
      - line: "Is it ever right to tell a lie?"
        about: lying
        replies:
          - text: "To the dying, and about hats."
            styles: { method-actor: 1 }
            answer: "You said nothing about my hat. I noticed."
          - text: "If you can remember it afterwards."
            styles: { tactician: 1 }
            answer: "That rules me out."
          - text: "Only if it is better than what happened."
            styles: { storyteller: 1 }
            answer: "Most things are."
          - text: "No. Say it, and take what comes."
            styles: { fighter: 1 }
            answer: "You must have had a lot of what comes."
      - line: "There is one apple, and you and I are both hungry. Well?"
        about: the last apple
        replies:
          - text: "You have it. I ate yesterday."
            styles: { method-actor: 1 }
            answer: "There is no apple. But I shall remember that."
          - text: "You cut, and I choose."
            styles: { tactician: 1 }
            answer: "You have had brothers."
          - text: "I will sell you my half."
            styles: { power-gamer: 1 }
            answer: "You have not got a half. Oh, I see. Now you have."
          - text: "Wrestle you for it."
            styles: { fighter: 1 }
            answer: "I was only supposing!"
      - line: "Something walks about in my loft at night. What should I do?"
        about: the noise in the loft
        replies:
          - text: "Go up with a poker."
            styles: { fighter: 1 }
            answer: "It is the going up that I was hoping to leave out."
          - text: "Sprinkle flour, and look at the prints."
            styles: { tactician: 1 }
            answer: "And if they are boots?"
          - text: "Leave it a candle and a book."
            styles: { storyteller: 1 }
            answer: "It may be lonely, at that."
          - text: "Charge it rent."
            styles: { power-gamer: 1 }
            answer: "It has been there since March, too."
      - line: "We are to have a feast when all this is over. What must there be?"
        about: the feast
        replies:
          - text: "Wrestling."
            styles: { fighter: 1 }
            answer: "There generally is, by the end."
          - text: "A play of it all, with a dragon put in."
            styles: { storyteller: 1 }
            answer: "We have a green blanket."
          - text: "A chair for everyone who did not come back."
            styles: { method-actor: 1 }
            answer: "Yes. Yes, there must."
          - text: "A small charge at the gate."
            styles: { power-gamer: 1 }
            answer: "To get in, or out?"
      - line: "If your worst enemy were drowning, and you had a rope?"
        about: enemies
        replies:
          - text: "Throw it."
            styles: { method-actor: 1 }
            answer: "And hold the other end? Some forget that."
          - text: "Discuss terms."
            styles: { power-gamer: 1 }
            answer: "They would be brief."
          - text: "Pull them out. I had not finished."
            styles: { fighter: 1 }
            answer: "That is almost tender."
          - text: "Wait until they had swallowed enough to listen."
            styles: { tactician: 1 }
            answer: "You have thought about this before."
      - line: "I found a grey hair this morning. What is a person to do?"
        about: getting old
        replies:
          - text: "Pull it out, as a warning to the rest."
            styles: { fighter: 1 }
            answer: "They are sending more."
          - text: "Say that you saw a ghost."
            styles: { storyteller: 1 }
            answer: "I shall say two. It is quite a long hair."
          - text: "It suits you."
            styles: { method-actor: 1 }
            answer: "It is round the back. But thank you."
      - line: "Do you believe in luck?"
        about: luck
        replies:
          - text: "I believe in checking the rope."
            styles: { tactician: 1 }
            answer: "And who sold it to you."
          - text: "I think that it believes in me."
            styles: { storyteller: 1 }
            answer: "That must be a comfort to you both."
          - text: "I believe in other people's. It is where I get my money."
            styles: { power-gamer: 1 }
            answer: "Remind me not to play you at anything."
