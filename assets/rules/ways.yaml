# The ways past a foe besides fighting. See docs/reference/fighting.md. Lengths are in tiles.
format: 1

# What each way shows of the player. The story's own foes teach by the verb's staging instead.
styles:
  fight: { fighter: 0.7 }
  persuade: { method-actor: 0.7, storyteller: 0.7 }
  bribe: { power-gamer: 0.8, tactician: 0.2 }
  steal: { tactician: 0.7, power-gamer: 0.5 }
  trap: { tactician: 1 }
  spare: { method-actor: 1 }
learning: 0.04

# `spread` is the cosine of the angle from the middle of the view to its edge.
sight: { range: 6, spread: 0.45 }
# How long the hero can stay this near, out of sight, before being heard. The first that fits counts.
hearing:
  - { within: 2, seconds: 2.5 }
  - { within: 4, seconds: 6 }
# A sleeper takes this many times as long.
deepSleep: 3

# These multiply the harm that a foe does.
might: { disarmed: 0.6, enraged: 1.25 }

snares:
  radius: 1
  # A boss is held for less, and for less again by a snare that was set in the thick of a fight.
  holds: { seconds: 8, boss: 5, hurried: 0.2 }
  knots: { boss: 3, seconds: 0.6 }
  passOver: [bat, crow, wisp, ghost]

bribes:
  # A wild foe asks this many times what it carries.
  purses: 2
  foe: 35
  villain: 80
  food: meat
  eaters: [wolf, boar, bear, crow, crab, serpent, hunter, critter]

# What a story's foe carries.
purse: 12
# The weight of argument that it takes.
resolve: { foe: 1, villain: 2 }

# By what a foe wants. `greed` multiplies their price, and without one they cannot be bought.
# They open a parley with one of their `tells`, so that a player can judge what will move them.
# A villain `declares` instead, and a false friend `pleads`. None is a question, since the replies are not answers.
# `asks` comes before the hero's arguments, and any of them must do as an answer to it.
natures:
  wealth:
    greed: 0.6
    tells:
      - "Everything has a price, and I mean to be the one who is paid it."
      - "I am in this for the money. I have never pretended otherwise."
      - "It is nothing against you. It is the rent."
      - "I go where the pay is. Just now it is here."
    declares:
      - "I have counted what this will bring me, and I have counted you. You come to less."
      - "People say that money is not everything. I mean to get it all, and see."
      - "I have put too much into this to come away with nothing."
    pleads:
      - "It was such a lot of money, {hero}. I had never seen it written down."
      - "I only wanted to stop counting pennies. Is that so wicked?"
    asks:
      - "Talk, then. But I shall be asking myself what it is worth."
      - "Go on. I can always listen to an offer."
      - "Very well. Show me where the profit is."
  power:
    greed: 1.4
    tells:
      - "I bow to strength, and to nothing else."
      - "There are those who give orders and those who take them. I have tried both."
      - "On this bit of ground, what I say goes."
      - "I like it when people do as they are told. It so seldom happens."
    declares:
      - "Somebody has to be obeyed, and I have seen the other candidates."
      - "I was told what to do for half my life. The second half is mine."
      - "I do not need to be liked. I need people to stand up when I come in."
    pleads:
      - "Just once, I wanted to be the one who decides."
      - "You always walked in front, {hero}. You never even noticed."
    asks:
      - "Speak, then. Give me a reason to take you seriously."
      - "You have my permission to talk. Impress me."
      - "Go on. I respect a strong hand, if you have one."
  love:
    greed: 1.2
    tells:
      - "Nobody ever wanted me at their table. I have stopped looking in at the window."
      - "There is nobody who would miss me. It makes the work easier."
      - "It was my birthday yesterday. Not that anybody asked."
      - "I had friends once. They all got married."
    declares:
      - "I tried being fond of people. It was not returned."
      - "If they will not have me at the fireside, they can at least lie awake about me."
      - "One kind word would have done it, at the right time."
    pleads:
      - "You were the only one who ever waited for me at a stile. I know what I have done."
      - "I thought that if I had something, people would stay."
    asks:
      - "Go on, then. It is a while since anybody talked to me."
      - "Say it. Only say it as if you cared what became of me."
      - "I am listening. I should like to think better of people."
  knowledge:
    greed: 1
    tells:
      - "You have the look of one who knows something. I do hate not knowing."
      - "Nobody tells me anything. I am always the last to hear."
      - "I only took this up to find out what people keep in their bags."
      - "Something is going on in these parts, and I cannot get to the bottom of it."
    declares:
      - "I had to see what would happen. I still do not have all of it."
      - "There is a piece of this that I have not worked out, and it itches."
      - "Everybody has been keeping something from me. I mean to have it out of them."
    pleads:
      - "I only wanted to know whether I could. And then I had."
      - "I keep wondering what you know, {hero}. I never could read you."
    asks:
      - "Tell me one thing that I have not heard, and I may be civil."
      - "Well? What do you know that I do not?"
      - "Go on. I can never leave a thing half heard."
  justice:
    tells:
      - "I am in the right, and no purse will make me wrong."
      - "I take only what I am owed. It has mounted up."
      - "Fair is fair. Nobody was fair to me, and I keep the books."
      - "Keep your money. This is a matter of principle."
    declares:
      - "There is a debt here, and it is not the kind that is paid in coin."
      - "I asked for justice at the proper window. This is what comes after."
      - "Call it what you like. I call it getting even, and I am nearly there."
    pleads:
      - "I was owed something, {hero}. I am sorry that it was you who had it."
      - "It was my turn. That is all that I kept thinking. It was only fair."
    asks:
      - "Make your case. I shall hear it fairly."
      - "Speak, then, and keep to what is right and wrong."
      - "Go on. If I am in the wrong, I want to be shown."
  renown:
    greed: 1.5
    tells:
      - "They will sing about this. I care very much how the song goes."
      - "You will have heard of me. If not, you will pretend."
      - "I am on a poster in two counties. It does not do me justice."
      - "One more like you, and I shall have a nickname."
    declares:
      - "A hundred years from now they will know my name, and have to look up yours."
      - "I would rather be cursed in every house than not come up at all."
      - "I have been left out of every account so far. Not this one."
    pleads:
      - "It was always going to be your story, {hero}. I wanted a page."
      - 'They would have said "and a friend". I could not bear "and a friend".'
    asks:
      - "Talk, then. I care what is said, and who has a name."
      - "Go on. What are people saying?"
      - "Speak up. Somebody may be taking this down."
  peace:
    greed: 0.9
    tells:
      - "I never wanted trouble. All that I ask is a quiet life."
      - "I am tired, and I would give a good deal to be safe in bed."
      - "I was told that this would be mostly sitting down."
      - "I have a headache, and you are not going to help it."
    declares:
      - "When this is done, everybody will leave me alone. That is all that it is for."
      - "I have not had a quiet night since this began. I want it finished."
      - "I did not want a war. I wanted the noise to stop."
    pleads:
      - "I have not slept since, {hero}. I only want it to be over."
      - "I wanted a door to shut, and nobody coming. And here you are."
    asks:
      - "Yes, do let us talk. It is so much less tiring."
      - "Go on. Give me an excuse to go home."
      - "Say it quietly, and I will listen."

# What the hero can say, by what they have learned. One with no `moves` moves anyone.
# {who} is the foe, and {deed}, {secret} or {item} is what was learned. `firsthand` is for a deed that the hero saw or shared.
arguments:
  proof:
    weight: 2
    says:
      - "Before you do anything, you should know of {secret}."
      - "There is one thing that you have left out of all this: {secret}."
    yields:
      - "So it is true. Then I have been fighting for nothing."
      - "I had put that where I thought I should never find it. Enough."
  motive:
    weight: 2
    says: ["I know why you do this. It is because {deed}.", "It all began when {deed}, did it not?"]
    yields:
      - "Nobody ever asked. All this while, and nobody asked. I am done."
      - "Yes. And none of this has mended it. Let it end, then."
      - "It sounds so long ago, when you say it. Put up your sword."
  weakness:
    weight: 1
    says:
      - "I got this far because I was told one thing: {secret}. Others will follow."
      - "It is no secret any more: {secret}. You have nowhere left to hide."
    yields:
      - "If you know that, so will everyone by the week's end. I give it up."
      - "Then somebody has talked, and there is no going on."
  want:
    weight: 1
    says:
      - "What you want is {secret}. This will never get it for you."
      - "All that you ever wanted was {secret}. Are you any nearer?"
    yields:
      - "Is it so plain? No. It has not brought me an inch nearer."
      - "I did, once. I had lost sight of it, with all the arrangements."
  grievance:
    weight: 1
    moves: [love, justice, peace, wealth]
    says: ["I know that {deed}. You were wronged, and I will say so."]
    yields:
      - "You would say that, out loud, for me? Then I need not shout it."
      - "That is all that I wanted anybody to say."
  shame:
    weight: 1
    moves: [love, justice, renown, peace]
    says: ["Everyone knows that {deed}. Is that who you are?", "They say that {deed}. Are you proud of it?"]
    firsthand:
      - "I was there when {deed}. Is that who you are?"
      - "I have not forgotten that {deed}. Are you proud of it?"
    yields:
      - "Said aloud, it sounds a smaller and meaner thing than I had thought. Enough."
      - "No. I was brought up better than that. I shall stop."
  fame:
    weight: 1
    moves: [power, renown, wealth, peace]
    says:
      - "You may have heard that {deed}. Think it over."
      - "Remember that {deed}. Do you like your chances?"
      - "You should know whom you are dealing with. {Deed}."
    yields:
      - "That was you? I find that I am wanted elsewhere."
      - "I had pictured someone taller. Still, no."
      - "Oh. You are that one. Do go by."
      - "I have nothing to set beside that. Good day."
      - "Then there is no shame in giving way to you."
  warning:
    weight: 1
    moves: [peace, knowledge, wealth, justice]
    says:
      - "Have you not heard that {deed}? This is no place to linger."
      - "They say that {deed}. I would get out while I could."
      - "You should know that {deed}. You may be next."
    firsthand:
      - "I was there when {deed}. Get clear while you can."
      - "{Deed}. I saw it for myself, and you may be next."
    yields:
      - "I had not heard. Nobody pays me enough to be next."
      - "So near? Then I am for the coast."
      - "That is too rich for my blood. I am off."
      - "Then I shall go and stay with my aunt."
  hope:
    weight: 1
    moves: [love, peace, justice]
    says:
      - "I hear that {deed}. There are better lives than this one."
      - "Do you know that {deed}? People are kinder than you think."
    firsthand:
      - "{Deed}. There is that sort of thing about, if you come in off the road."
      - "I have seen better than this. {Deed}, and nobody had to be hit."
    yields:
      - "People still do such things? I might go and see."
      - "I had a trade once. I suppose that I have it yet."
      - "Well. I should not like to be the one who spoils it."
      - "Do you think that they would take on somebody like me?"
  secret:
    weight: 1
    moves: [knowledge, wealth, power]
    says:
      - "I know something that few do: {secret}. Stand aside, and it is yours."
      - "Let me by, and I will trade you a secret: {secret}."
    yields:
      - "Now that is worth more than your boots. Pass, friend."
      - "Is that so? I shall dine on that for a month. Go on through."
      - "I always wondered. Off you go, before I think of another question."

# {who} is the foe, and {item} a price or a thing taken.
labels:
  parley: Parley
  fight: Fight.
  reason: Talk {who} round.
  bribe: Offer {item}.
  feed: Throw some meat
  withdraw: Step back, and try stealth or a snare.
  reconsider: Try another way.
  purse: Take the purse
  weapon: Take the weapon
  bind: Bind
  lay: Set a snare
  lift: Take up the snare
  spare: Spare
  tend: Tend the wound

lines:
  beast:
    - "{Who} is past reasoning with. A snare might hold, if it were laid beforehand."
    - "Words are wasted on {who}. It will be steel, or a snare laid in good time."
    - "{Who} is not open to offers. A snare, set ready, would be another matter."
    - "There is nothing to be said to {who} that a snare would not say better."
  nothingToSay:
    - "{Hero} knows nothing that would move {who}. People talk, and some of it might be of use."
  # One who will take any news invites it.
  listens:
    - "Anything will do. Start anywhere."
    - "Oh, good. Wait, let me sit down. Now."
    - "Go on, and leave nothing out."
    - "Slowly, please. It has to last me."
    - "Well? What has been happening?"
  # A false friend says these in a fight, in place of a boss's taunts.
  falters:
    - "I did not want it to come to this!"
    - "Stay back, {hero}! Please!"
    - "Why could you not have gone home?"
    - "I am sorry! I am still doing it, but I am sorry!"
    - "Do not look at me like that!"
    - "I cannot stop now. It would all have been for nothing."
  wavers:
    - "That is so. But it is not enough."
    - "I... Go on. What else?"
    - "You have a point. One point."
    - "I had not thought of it like that. I am trying not to."
    - "That went home. Have you another?"
  unmoved:
    - "Is that meant to move me? Now I am angry."
    - "You have mistaken me for someone who cares. You will pay for that."
    - "Wrong thing to say."
    - "And what is that to me? Guard yourself."
    - "I was nearly listening, until that."
  slandered: ["That was never me! I will have that lie out of your hide."]
  tooLittle: ["With that purse? It is {item}, and I do not give credit.", "Come back with {item}."]
  unbought: ["Put it away. I am not for sale.", "You think that this is about money?"]
  bought:
    - "A pleasure. I never saw you."
    - "That will do nicely."
    - "Mind how you go, now."
    - "I seem to be looking the other way."
    - "It is all there. How unusual."
  fed: ["There. That is better eating than I am.", "Good beast. Off you go."]
  disarmed: ["Where is my... Oh, I give up.", "Not with bare hands, I won't!", "It was here a moment ago!"]
  weakened: ["That should blunt the argument.", "Let us see how you manage without."]
  snared: ["My leg!", "What the... Let me out!", "Who put that there?"]
  bound: ["All right! I am going!", "You win. Mind the knots."]
  tornFree: ["It did not hold! A snare wants laying before the fight, or a tired foe."]
  laid: ["Now to lead them over it.", "There. Let them come."]
  noSnare: ["No snares left. A shop may have one."]
  spared:
    - "You mean it? I shall not forget."
    - "Bless you. I am going home."
    - "I shall tell my mother about you."
    - "Nobody has ever let me off before."
  tended: ["Hold still. There. Go on, now.", "Only a thorn. Away with you."]
  withdrawn:
    - "Take your time. I am going nowhere."
    - "Second thoughts? Wise."
    - "I shall be here."
    - "Go and think, then."
