# How each verb is acted out and told. See docs/reference/staging.md.
format: 1

verbs:
  talk:
    objective: Speak with {other}
    prompt: Talk
    at: other
    styles: { method-actor: 0.5 }
    chronicle: "{Who} spoke with {other} {there}."
    scene:
      - do: say
        by: who
        lines:
          - "A word with you, {other.name}?"
          - "I hoped that I would find you here."
          - "You look as though you have heard something."
      - do: say
        by: other
        lines:
          - "Stand close, then. The wind carries talk a long way in these parts."
          - "Nothing has been as it should for days. Even the crows have gone quiet."
          - "I have, and I like none of it. Listen well, for I will say it once."
      - { do: perform }
      - do: say
        by: other
        lines:
          - "Now go, and keep to the road where you can."
          - "That is all I have. Make good use of it."
          - "If anyone asks, we spoke of the weather."
      - { do: ask, by: other, topic: parting }

  tell:
    objective: Tell {other} about {secret}
    prompt: Tell
    at: other
    styles: { method-actor: 0.4, storyteller: 0.3 }
    chronicle: "{Who} told {other} about {secret}."
    scene:
      - do: say
        by: who
        lines:
          - "Come closer. It is time that you knew about {secret}."
          - "I have told nobody else about {secret}. I am telling you."
      - { do: perform }
      - { do: emote, by: other, show: wonder }
      - do: say
        by: other
        lines:
          - "So that is the way of it. It is safe with me."
          - "That explains more than I wanted it to."
      - { do: ask, by: who, topic: parting }

  ally:
    objective: Win {other} to your side
    prompt: Ask for help
    at: other
    styles: { method-actor: 0.6, storyteller: 0.3 }
    chronicle: "{Who} and {other} joined forces {there}."
    scene:
      - do: say
        by: who
        lines:
          - "I cannot do this alone, {other.name}. Will you stand with me?"
          - "The road ahead is too long for one. Come with me."
          - "You and me, {other.name}, whatever comes. Shake on it?"
      - do: say
        by: other
        mood: glad
        lines:
          - "I thought that nobody would ever ask. Lead on."
          - "I had nothing better planned than growing old. You have me."
      - { do: perform }
      - { do: emote, by: other, show: sparkle }
      - { do: ask, by: other, topic: road }
      - { do: ask, by: who, topic: road }

  betray:
    objective: Turn on {other}
    prompt: Betray
    at: other
    styles: { storyteller: 0.6, tactician: 0.4 }
    chronicle: "{Who} betrayed {other} {there}."
    scene:
      - do: say
        by: who
        mood: angry
        lines:
          - "You never once asked what I wanted, did you?"
          - "I am sorry, {other.name}. I have had a better offer."
      - { do: emote, by: other, show: alarm }
      - { do: perform }
      - do: say
        by: other
        mood: sad
        lines:
          - "I would have trusted you with my life."
          - "After all that we have been through?"

  kill:
    objective: Defeat {other}
    at: other
    styles: { fighter: 0.9 }
    chronicle: "{Who} killed {other} {there}."
    scene:
      - do: say
        by: other
        mood: angry
        lines:
          - "You have come a long way for this, {who.name}."
          - "So it is you. I wondered who would dare."
          - "Turn round, {who.name}. I will not say it twice."
      - do: say
        by: who
        mood: angry
        lines:
          - "It ends here."
          - "Only one of us leaves {place}."
          - "I have finished with talking."
      - { do: ask, by: other, topic: challenge }
      - { do: duel }
      - { do: perform }
      - do: narrate
        lines:
          - "{Other} falls, and does not rise."
          - "{Other} falls. For a while there is no sound at all {there}."

  subdue:
    objective: Overpower {other}
    at: other
    styles: { fighter: 0.6, tactician: 0.3 }
    chronicle: "{Who} overpowered {other} {there}."
    scene:
      - do: say
        by: who
        lines:
          - "Yield, {other.name}. Nobody has to die today."
          - "Give it up, and you will walk away from this."
          - "I have been wanting to do this for some time."
          - "Stand still, {other.name}. This is for your own good, and mine."
      - do: say
        by: other
        mood: angry
        lines:
          - "Make me."
          - "Brave words. Let us see the rest."
      - { do: ask, by: other, topic: challenge }
      - { do: duel }
      - { do: perform }
      - do: narrate
        lines:
          - "{Other} sinks down, beaten but breathing."
          - "{Other} looks for a way to get up, and decides against it."

  persuade:
    objective: Talk {other} round
    prompt: Reason
    at: other
    styles: { method-actor: 0.7, storyteller: 0.2 }
    chronicle: "{Who} talked {other} round {there}."
    scene:
      - do: say
        by: who
        lines:
          - "Suppose that you win. What will be left to enjoy it with?"
          - "You were not always like this, {other.name}. It is not too late."
      - { do: emote, by: other, show: wonder }
      - do: say
        by: other
        mood: sad
        lines:
          - "Nobody has ever put it that way. Very well. I am done."
          - "I am so tired of it all. Have it your way."
      - { do: perform }

  bribe:
    objective: Buy {other} off
    prompt: Bribe
    at: other
    styles: { power-gamer: 0.8, tactician: 0.2 }
    chronicle: "{Who} bought {other} off {there}."
    scene:
      - do: say
        by: who
        lines:
          - "Everyone has a price, {other.name}. I believe that this is yours."
          - "We could fight about it. Or you could count this."
      - { do: gesture, by: who }
      - { do: perform }
      - do: narrate
        lines:
          - "{Other} weighs the offer, and finds that the quarrel has gone out of the day."
          - "It is not how the songs would have it, but {other} will give no more trouble."

  trap:
    objective: Trap {other}
    prompt: Spring the trap
    at: other
    styles: { tactician: 0.9 }
    chronicle: "{Who} caught {other} in a snare {there}."
    scene:
      - do: say
        by: who
        lines:
          - "A little to the left, {other.name}. Thank you."
          - "Come and get me, then. Straight ahead."
      - { do: emote, by: other, show: alarm }
      - { do: perform }
      - do: narrate
        lines:
          - "The last knot holds. {Other} is trussed like a goose, and quite unhurt."
          - "{Other} strains at the cord, and then thinks better of it."

  kidnap:
    objective: Seize {other}
    prompt: Seize
    at: other
    styles: { tactician: 0.5, fighter: 0.3 }
    chronicle: "{Who} seized {other} {there}."
    scene:
      - do: say
        by: who
        mood: angry
        lines:
          - "You are coming with me, {other.name}. Quietly, if you are wise."
          - "Not a sound. You are worth more to me in one piece."
      - { do: emote, by: other, show: alarm }
      - { do: gesture, by: who }
      - { do: perform }
      - do: say
        by: other
        mood: afraid
        lines:
          - "Let go of me! Somebody will come. Somebody will!"
          - "Help! Help me!"

  rescue:
    objective: Free {other}
    prompt: Free
    freely: Free {other}
    at: other
    styles: { storyteller: 0.6, method-actor: 0.3 }
    chronicle: "{Who} set {other} free {there}."
    scene:
      - { do: gesture, by: who }
      - { do: perform }
      - do: say
        by: other
        mood: glad
        lines:
          - "I had stopped listening for footsteps. Thank you, {who.name}."
          - "<thanks>"
          - "You came! I can hardly feel my feet, but they will carry me out of here."
      - { do: ask, by: other, topic: thanks }

  escort:
    objective: Bring {other} safely to {place}
    at: stage
    journey: true
    styles: { method-actor: 0.5, tactician: 0.2 }
    chronicle: "{Who} brought {other} safely to {place}."
    scene:
      - { do: perform }
      - do: say
        by: other
        mood: glad
        lines:
          - "Here at last. I would never have managed it alone."
          - "<thanks>"
          - "{Place}! I had begun to think that it was only a story."
      - { do: ask, by: other, topic: thanks }

  heal:
    objective: Tend to {other}
    prompt: Heal
    at: other
    styles: { method-actor: 0.6 }
    chronicle: "{Who} healed {other} {there}."
    scene:
      - do: say
        by: who
        lines:
          - "Hold still. This will sting, and then it will stop."
          - "Let me see. I have mended worse."
          - "Who tied this bandage? A horse?"
      - { do: gesture, by: who }
      - { do: perform }
      - { do: emote, by: other, show: sparkle }
      - do: say
        by: other
        mood: glad
        lines:
          - "The pain has gone. I had forgotten what that was like."
          - "I owe you for this, {who.name}."
          - "I can breathe right down to the bottom. Thank you."
      - { do: ask, by: other, topic: thanks }

  revive:
    objective: Bring {other} back to life
    prompt: Revive
    at: other
    styles: { storyteller: 0.9 }
    chronicle: "{Who} brought {other} back to life {there}."
    scene:
      - { do: gesture, by: who }
      - { do: emote, by: other, show: sparkle }
      - { do: perform }
      - do: say
        by: who
        lines:
          - "Breathe, {other.name}. Your part is not over."
          - "Up you get. The dark can wait for you a while longer."
      - do: say
        by: other
        mood: afraid
        lines:
          - "It was so cold. And then I heard my name."
          - "I dreamed of a long grey shore. How long was I gone?"

  marry:
    objective: Marry {other}
    prompt: Make your vow
    at: other
    styles: { storyteller: 0.7, method-actor: 0.5 }
    chronicle: "{Who} married {other} {there}."
    scene:
      - do: say
        by: who
        mood: glad
        lines:
          - "Every road I take, I want it to end at you."
          - "I have little to offer but all of my days. Will they do?"
      - do: say
        by: other
        mood: glad
        lines:
          - "Yes. Yes, and about time."
          - "Then you have all of mine."
      - { do: perform }
      - { do: emote, by: other, show: love }

  crown:
    objective: Crown {other}
    prompt: Crown
    at: other
    styles: { storyteller: 0.6 }
    chronicle: "{Who} crowned {other} {there}."
    scene:
      - do: say
        by: who
        lines:
          - "Bow your head, {other.name}, for the last time in your life."
          - "It is heavier than it looks. May you never stop noticing."
      - { do: gesture, by: who }
      - { do: perform }
      - { do: emote, by: other, show: sparkle }
      - do: narrate
        lines:
          - "The cheer begins {there}, and is still going when it reaches the sea."
          - "Every hat {there} goes up, and few come down on the same head."

  take:
    objective: Take {item}
    prompt: Take
    freely: Take {item}
    at: item
    styles: { power-gamer: 0.6 }
    chronicle: "{Who} took {item} {there}."
    scene:
      - { do: gesture, by: who }
      - { do: perform }
      - do: narrate
        lines:
          - "{Who} takes {item}, and holds on tight."
          - "{Who} picks up {item}."

  search:
    objective: Search for {item}
    prompt: Search
    at: item
    styles: { power-gamer: 0.3, tactician: 0.2 }
    chronicle: "{Who} found {item} {there}."
    scene:
      - { do: gesture, by: who }
      - { do: emote, by: who, show: wonder }
      - { do: perform }
      - do: narrate
        lines:
          - "Something glints, just where nobody would think to look: {item}."
          - "It takes patience and a broken nail, but {who} finds {item}."

  drop:
    objective: Leave {item} {there}
    prompt: Put down
    freely: Throw away {item}
    at: stage
    chronicle: "{Who} let {item} fall {there}."
    scene:
      - { do: perform }
      - do: narrate
        lines:
          - "{Who} lets {item} fall to the ground."

  unlock:
    objective: Open the gate with {item}
    prompt: Unlock
    freely: Unlock the gate with {item}
    at: gate
    styles: { tactician: 0.5, power-gamer: 0.3 }
    chronicle: "{Who} opened the gate {there} with {item}."
    scene:
      - { do: gesture, by: who }
      - { do: perform }
      - do: narrate
        lines:
          - "The lock knows {item}. With a groan of old iron, the way stands open."
          - "One turn of {item}, and the gate forgets that it was ever shut."

  give:
    objective: Bring {item} to {other}
    prompt: Give
    freely: Give {item} to {other}
    at: other
    styles: { method-actor: 0.6, storyteller: 0.2 }
    chronicle: "{Who} gave {item} to {other} {there}."
    scene:
      - do: say
        by: who
        lines:
          - "I have brought you {item}."
          - "Here. You have more need of {item} than I do."
      - { do: gesture, by: who }
      - { do: perform }
      - do: say
        by: other
        mood: glad
        lines:
          - "I will not forget this, {who.name}."
          - "You carried this all that way? Thank you."

  steal:
    objective: Steal {item} from {other}
    prompt: Steal
    freely: Steal {item} from {other}
    at: other
    styles: { tactician: 0.6, power-gamer: 0.2 }
    chronicle: "{Who} stole {item} from {other} {there}."
    scene:
      - do: say
        by: who
        lines:
          - "Good heavens. Whatever is that, behind you?"
          - "You should keep a closer eye on your things, {other.name}."
      - { do: gesture, by: who }
      - { do: perform }
      - { do: emote, by: other, show: alarm }
      - do: say
        by: other
        mood: angry
        lines:
          - "{Item}! Thief! Thief!"
          - "Give that back!"

  gain-trust:
    objective: Show {item} to {other}
    prompt: Show
    at: other
    styles: { method-actor: 0.5, tactician: 0.4 }
    chronicle: "{Who} won the trust of {other} with {item}."
    scene:
      - do: say
        by: other
        lines:
          - "Many come here with fine words. Why should I believe yours?"
          - "I do not know you, and I am slow to trust."
      - do: say
        by: who
        lines:
          - "Then believe this. I bring {item}."
          - "I will let {item} speak for me."
      - { do: gesture, by: who }
      - { do: emote, by: other, show: wonder }
      - { do: perform }
      - do: say
        by: other
        mood: glad
        lines:
          - "I never thought to see it. From this day, my door is open to you."
          - "Then I misjudged you, and I am glad of it."

  smash:
    objective: Break {item}
    prompt: Break
    freely: Break {item}
    at: stage
    styles: { storyteller: 0.4, fighter: 0.2 }
    chronicle: "{Who} broke {item} {there}."
    scene:
      - { do: gesture, by: who }
      - { do: perform }
      - do: narrate
        lines:
          - "{Who} brings a stone down on {item}, and then there are only pieces."
          - "It takes {who} three tries. After the third, {item} is past arguing over."

  mend:
    objective: Mend {item}
    prompt: Mend
    at: stage
    styles: { tactician: 0.5, power-gamer: 0.3 }
    chronicle: "{Who} made {item} whole again."
    scene:
      - do: say
        by: who
        lines:
          - "Now who would do a thing like that? Never mind. I have every piece but one, and I can fake that."
          - "Oh, what a shame. Hold this bit, and do not sneeze."
      - { do: gesture, by: who }
      - { do: emote, by: who, show: sparkle }
      - { do: perform }
      - do: narrate
        lines:
          - "There is a smell of glue and hot wire, and {item} is whole again."

  swallow:
    objective: Swallow {other}
    prompt: Swallow
    at: other
    styles: { fighter: 0.5, storyteller: 0.4 }
    chronicle: "{Who} swallowed {other} whole {there}."
    scene:
      - do: say
        by: who
        mood: glad
        lines:
          - "Come a little closer, {other.name}. Closer than that."
          - "You are just in time for dinner."
      - { do: emote, by: other, show: alarm }
      - { do: gesture, by: who }
      - { do: perform }
      - do: narrate
        lines:
          - "One gulp, and there is nothing left of {other} but a muffled complaint."
          - "There is a noise like a boot leaving mud, and {other} is elsewhere."

  besiege:
    objective: Lay siege to {place}
    at: stage
    outdoors: true
    styles: { fighter: 0.7, tactician: 0.5 }
    chronicle: "{Who} laid siege to {place}."
    scene:
      - do: say
        by: who
        mood: angry
        lines:
          - "Close every road. Nobody leaves {place} until I say so!"
          - "They had their chance to listen. Light the torches!"
      - { do: subgoal, goal: storm }
      - { do: gesture, by: who }
      - { do: perform }
      - do: narrate
        lines:
          - "Smoke climbs over {place}."
          - "Shutters slam all over {place}, one after another."

  defend:
    objective: Defend {place}
    deadline: { seconds: 240, otherwise: destroy }
    at: stage
    outdoors: true
    styles: { fighter: 0.8, tactician: 0.3 }
    chronicle: "{Who} drove the raiders from {place}."
    scene:
      - do: say
        by: who
        mood: angry
        lines:
          - "Not while I am standing. Come on, then!"
          - "You will go no farther than this!"
      - { do: subgoal, goal: hold-the-line }
      - { do: gesture, by: who }
      - { do: perform }
      - do: narrate
        lines:
          - "The last of the raiders runs. One by one, the fires are beaten out."
          - "Suddenly there is nobody left to fight, and somebody is asking for a bucket."

  destroy:
    objective: Destroy {place}
    at: stage
    outdoors: true
    styles: { fighter: 0.7 }
    chronicle: "{Who} left {place} in ruins."
    scene:
      - do: say
        by: who
        mood: angry
        lines:
          - "Let nothing be left standing."
          - "By morning, nobody will know that {place} was here."
      - { do: subgoal, goal: storm }
      - { do: gesture, by: who }
      - { do: perform }
      - do: narrate
        lines:
          - "When the smoke clears, little is left of {place} but the name."
          - "The birds come back to {place}, and find nothing to sit on."

  seize:
    objective: Seize {place}
    at: stage
    outdoors: true
    styles: { fighter: 0.5, power-gamer: 0.6 }
    chronicle: "{Who} seized {place}."
    scene:
      - do: say
        by: who
        mood: angry
        lines:
          - "Somebody has to be in charge of {place}, and I have brought my own chair."
          - "From today, {place} answers to me."
      - { do: subgoal, goal: storm }
      - { do: gesture, by: who }
      - { do: perform }
      - do: narrate
        lines:
          - "The keys of {place} change hands. Nobody cheers until they are told to."

  gossip:
    objective: Trade news with {other}
    prompt: Gossip
    at: other
    styles: { method-actor: 0.4, storyteller: 0.3 }
    chronicle: "{Who} gossiped with {other} {there}."
    scene:
      - do: say
        by: who
        lines:
          - "You did not hear this from me, {other.name}."
          - "I am not one to talk, as you know. However."
      - { do: perform }
      - { do: emote, by: other, show: wonder }
      - do: say
        by: other
        lines:
          - "Never! Say it again, slowly."
          - "I shall not tell a soul. Which way is the inn?"

  discover:
    objective: Find out about {secret}
    prompt: Look closer
    at: stage
    styles: { tactician: 0.6, storyteller: 0.3 }
    chronicle: "{Who} found out about {secret} {there}."
    scene:
      - { do: gesture, by: who }
      - { do: perform }
      - { do: emote, by: who, show: wonder }
      - do: say
        by: who
        lines:
          - "So that is how it was. And it was under everybody's nose."
          - "Now it fits. I liked it better when it did not."

  trade:
    objective: Trade with {other}
    prompt: Trade
    at: other
    styles: { power-gamer: 0.5, tactician: 0.2 }
    chronicle: "{Who} struck a bargain with {other} {there}."
    scene:
      - do: say
        by: who
        lines:
          - "Name a fair price, {other.name}, and then we can start again from half of it."
          - "I have what you need, and you have too much of what I need."
          - "Three for two, and I am robbing myself."
          - "What will you give me for this? Be serious."
          - "It has hardly been used, {other.name}."
      - { do: perform }
      - do: say
        by: other
        mood: glad
        lines:
          - "It is robbery. Shake on it."
          - "Done, and do not tell anyone what you paid."

  quarrel:
    objective: Have it out with {other}
    prompt: Quarrel
    at: other
    styles: { method-actor: 0.5, fighter: 0.2 }
    chronicle: "{Who} quarrelled with {other} {there}."
    scene:
      - do: say
        by: who
        mood: angry
        lines:
          - "I have held my tongue long enough, {other.name}."
          - "You know very well what you did."
          - "I want a word, {other.name}, and you will not like which."
          - "Do not good-morning me!"
          - "I heard what you called me."
          - "That was mine, {other.name}, and you knew it."
      - { do: emote, by: other, show: anger }
      - do: say
        by: other
        mood: angry
        lines:
          - "Say it louder. There is a goat in the next valley who missed some."
          - "That is rich, coming from you."
      - { do: perform }

  forgive:
    objective: Make peace with {other}
    prompt: Forgive
    at: other
    styles: { method-actor: 0.6, storyteller: 0.4 }
    chronicle: "{Who} forgave {other} {there}."
    scene:
      - do: say
        by: who
        lines:
          - "I have carried it a long way, {other.name}, and it is heavy. I am putting it down."
          - "I meant to stay angry for ever, but I keep forgetting to."
          - "Oh, come here, {other.name}. Life is short."
          - "I cannot even remember what it was. Do not remind me."
      - { do: perform }
      - do: say
        by: other
        mood: glad
        lines:
          - "It is more than I had a right to."
          - "I had a speech ready. I am glad that you went first."

  court:
    objective: Court {other}
    prompt: Court
    at: other
    styles: { method-actor: 0.6, storyteller: 0.4 }
    chronicle: "{Who} came courting {other} {there}."
    scene:
      - do: say
        by: who
        mood: glad
        lines:
          - "I was only passing, {other.name}. It is the fourth time today."
          - "These are for you. They had more petals when I set out."
          - "I have washed, {other.name}. All over."
          - "Is anyone sitting there? Or standing?"
          - "I made you a thing. It is meant to be a duck."
      - { do: emote, by: who, show: love }
      - { do: perform }
      - do: say
        by: other
        lines:
          - "You may walk with me as far as the gate. It is a long way to the gate."
          - "I shall think about it. I may think about it a good deal."

narrated:
  objective: "{Deed}"
  prompt: Begin
  at: other
  chronicle: "{Who} came to {deed} {there}."
  scene:
    - { do: gesture, by: who }
    - { do: perform }
    - do: narrate
      lines:
        - "{Who} has come to {deed}, and so it is done."

# For the steps of a PDDL task. {deed} is "open the ark", and {told} is "Indiana opened the ark".
manners:
  deed:
    objective: "{Deed}"
    prompt: "{Deed}"
    at: other
    chronicle: "{Told}."
    scene: [{ do: gesture, by: who }, { do: perform }]
  departure:
    objective: Make ready to leave {place}
    prompt: "{Deed}"
    at: stage
    chronicle: "{Told}."
    scene: [{ do: perform }]
  journey:
    objective: Go to {place}
    at: stage
    chronicle: "{Told}."
    scene: [{ do: perform }]
  happening:
    objective: See what happens {there}
    at: stage
    chronicle: "{Told}."
    scene: [{ do: emote, by: who, show: alarm }, { do: perform }]

sidelines:
  fight: { fighter: 1 }
  chest: { power-gamer: 1 }

prepositions:
  village: in
  forest: in
  meadow: in
  swamp: in
  graveyard: in
  cave: in
  desert: in
  mountain: "on"

objectives:
  go: Go to {place}
  meet: Find {other}
  join: Fetch {other} for the journey to {place}

prompts:
  {
    talk: Talk,
    look: Look,
    open: Open,
    why: "Ask {other} why {deed}",
    whether: "Ask {other} whether {deed}",
    motive: "Ask {other} what drove {who} to it",
  }

remarks:
  joined:
    - "To {place}, then. I will stay close."
    - "{Place}? I have always meant to go. Not like this, but I have meant to."
    - "Lead on to {place}. If I squeak, it is only nerves."
  defeated:
    - "{Hero} wakes some way back, sore all over and a little poorer. The tale is not done yet."
    - "Somebody has dragged {hero} to safety, and taken a few coins for the trouble."
  fled:
    - "{Hero} breaks away. The fight will keep."
    - "{Hero} remembers an appointment elsewhere."
  locked:
    - "The gate will not shift. Its lock was made for {item}."
    - "Locked. The keyhole is just the shape of {item}."
    - "{Hero} rattles the gate, as everyone does. It wants {item}."
  deadline:
    ["{Place} cannot hold out for long. Unless {hero} drives the attackers off in time, it will fall."]
  impossible: ["It is no use. That cannot be done until {fact}."]
  notYet:
    - "{Item}. Something says that this will matter, but not yet."
    - "{Hero} leaves {item} where it is, for now, and remembers the spot."

# {deed} is an event as the speaker tells it, and {other} is whoever told them.
hearsay:
  reproach:
    - "I know who you are. I had it from {other} that {deed}."
    - "Keep your distance. {Other} says that {deed}, and you have the look of it."
    - "I was happier before I heard of you. {Other} told me how {deed}."
    - "So it is you. {Other} says that {deed}. Tell me that it is not so. No, I thought not."
    - "Even here we know that {deed}. {Other} brought the news."
    - "{Other} tells me that {deed}. I had thought better of you."
    - "According to {other}, {deed}. I hope that it was worth it."
  # From someone who has already brought up another of the hero's deeds.
  furtherReproach:
    - "Nor is that all. {Other} says that {deed}."
    - "I have not finished. I hear from {other} that {deed}."
    - "And {other} tells me that {deed}. Do you never rest?"
    - "Then there is what {other} says: that {deed}."
    - "While I have you, {other} says that {deed}."
  # For a deed that the hero has been told off for often enough to know which is meant.
  staleReproach:
    - "I have had it all from {other}. You know what."
    - "{Other} has been telling me about you. I had to sit down."
    - "I shall not go through it. {Other} did, twice."
    - "I stood up for you to {other}, until I heard the details."
    - "I expect that you are tired of hearing about it. {Other} is not tired of telling it."
    - "You are just as {other} described. I had hoped that it was spite."
    - "I promised {other} that I would give you a look. This is it."
    - "My mother had a word for people like you. {Other} has several."
    - "If half of what {other} says is true, I am sorry that I swept the step."
    - "I am not going to say anything. {Other} thinks that I should."
    - "{Other} came in without knocking, to tell me about you."
    - "We do not mention you at meals. {Other} did, and the soup went cold."
  praise:
    - "You are {hero}! {Other} told me how {deed}. I thought that you would be taller."
    - "Is it true that {deed}? {Other} has been telling everybody."
    - "I had it from {other} that {deed}. I should like to shake your hand, if it is clean."
    - "{Other} says that {deed}. I made {other.them} tell it twice."
    - "So {deed}! I had it from {other}, with actions."
  jeer:
    - "That is the one!"
    - "I have heard about you."
    - "Come away, children."
    - "You have a nerve, coming here."
    - "We know what you did."
    - "Not in this street."
    - "Look who it is. Do not look."
    - "Bolt the door, Mother."
    - "Keep walking."
    - "I would count the spoons."
    - "Word travels faster than you do."
    - "You will get no greeting from me."
    - "Some of us have long memories."
    - "And not a bit ashamed!"
    - "Mind you wipe those hands."
    - "We were a quiet place once."
    - "How do you sleep at night?"
    - "I liked you better as a stranger."
    - "The road out is that way."
    - "Even the dog has heard."
    - "Do not smile at me."
  cheer:
    - "That is {hero}!"
    - "I have heard about you!"
    - "Is it really you?"
    - "It is! It is {hero}!"
    - "Hold the baby up, so that it can see!"
    - "Well done, that one!"
    - "I thought that you would be taller!"
    - "Wait until I tell my sister!"
    - "Three cheers! Well, one, from me."
    - "There is a song about you. It is not good."
    - "Come to supper, any day!"
    - "Make way for {hero}!"
    - "I always said that you would do well."
    - "Bless your boots!"
  # News that the speaker saw, heard, heard from one who took part, or found out.
  news:
    - "You will not have heard. {Deed}, and I was as near as I am to you."
    - "You are the only one that I have not told. {Deed}."
    - "{Deed}. I saw it myself, and I was not even looking."
    - "<news-opener> {Deed}. I was there."
    - "<news-opener> {Deed}, in front of my own eyes."
    - "I had only stepped out for a moment, and {deed}."
    - "{Deed}. I had the best view of anyone."
  rumour:
    - "{Other} says that {deed}. I only pass it on."
    - "Have you heard? {Deed}. I had it from {other}."
    - "It is not my business, but {other} tells me that {deed}."
    - "<news-opener> {Other} says that {deed}."
    - "According to {other}, {deed}. Make of that what you like."
    - "{Deed}, if you believe {other}. I do, about one time in two."
  firstHand:
    - "I had it from {other} {other.themself} that {deed}."
    - "Have you heard? {Other} says that {deed}, and ought to know."
    - "<news-opener> {Other} tells me that {deed}."
    - "This is straight from {other}, and still warm. {Deed}."
  discovery:
    - "I have been putting two and two together. {Deed}."
    - "Nobody told me this. I found it out. {Deed}."
    - "<news-opener> {Deed}. It took some working out."
  # News in which the speaker has a part: a harmless one, the wrongdoer's or the victim's.
  confidence:
    - "You may as well have it from me. {Deed}."
    - "{Deed}. I expect that it is all over the place by now."
    - "I have some news of my own. {Deed}."
    - "<news-opener> {Deed}."
    - "Since you stopped, I will tell you. {Deed}."
    - "It has been quite a week. {Deed}."
    - "{Deed}. I am still deciding how I feel."
  confession:
    - "I do not know why I am telling you this. {Deed}."
    - "You will hear it anyway, and worse told. {Deed}."
    - "{Deed}. There. It sounds worse out loud."
    - "<news-opener> {Deed}, and I am not as sorry as I should be."
  grievance:
    - "{Deed}, and I am supposed to carry on as usual."
    - "You find me out of temper. {Deed}."
    - "{Deed}. I mean everyone to know it."
    - "<news-opener> {Deed}. Me!"
    - "Do you know what I have had to put up with? {Deed}."
    - "{Deed}, and not a word of sorry since."
  # {told} sums up one of the society's patterns. Its first and later events follow.
  saga:
    - "There is a story going round. {Told}"
    - "They will be telling this one for years. {Told}"
    - "You are new here, so you will not know. {Told}"
    - "Stop me if you have heard this. {Told}"
    - "Have you a minute? It needs three. {Told}"
    - "<news-opener> {Told}"
  outset:
    - "It began when {deed}."
    - "First {deed}."
    - "To begin with, {deed}."
    - "It goes back to when {deed}."
  sequel:
    - "Then {deed}."
    - "After that, {deed}."
    - "Next thing, {deed}."
    - "And so {deed}."
    - "Well, then {deed}."
  # Answers to "why". The accused may deny it and name another, until a witness settles it.
  denial:
    - "I did no such thing. Who has been saying that I did?"
    - "Me? Somebody has been telling you stories."
  correction: ["The truth is that {deed}.", "{Deed}, and you may say that I said so."]
  testimony: ["I was there, and I know what I saw. {Deed}.", "{Deed}. I would swear to it before anyone."]
  because:
    - "You want to know why? Because {deed}. Nobody asked why about that."
    - "It goes back to when {deed}. I have thought of little else."
    - "{Deed}. What would you have done?"
    - "I was as peaceable as anyone, until {deed}."
    - "{Deed}, and I was expected to take it nicely."
    - "Ask anyone what happened first. {Deed}."
  # The same, when the one who paid was not the one who gave cause: from the doer, and from anyone else.
  embittered:
    - "{Deed}. Somebody was going to pay for that, and I was past caring who."
    - "{Deed}, and not one of them spoke up for me. So they are all in it."
    - "I have had no kindness left for anyone since {deed}."
  spillover:
    - "It goes back to when {deed}. Everyone has been paying for that since, guilty or not."
    - "{Deed}, and a grudge like that does not mind whom it falls on."
    - "{Deed}. That is where the bitterness began, and it has spread a long way."
  consequence:
    - "{Deed}, and one thing led to another."
    - "It would never have come to that, except that {deed}."
  besides: ["There was also the time when {deed}.", "Nor is that all. {Deed}."]
  surmise:
    - "If you ask me, it goes back to when {deed}."
    - "That is no mystery. It is because {deed}."
    - "People forget what came before. {Deed}."
  desire:
    - "Nobody made me. I have always wanted {told}, and there it was."
    - "Why? I wanted {told}. Most people do, and have not the nerve."
    - "There is no old score, if that is what you are after. I wanted {told}."

# In "when", {who} is the character and * is anyone or anything.
# In these lines {other} is the other party to the deed.
fates:
  - when: "dead {who}"
    of: friend
    deed: "kill {hero} {who}"
    unasked: true
    lines:
      - "{Who} was killed by {hero} {there}, and nobody has ever been told why."
      - "{Who} died {there}, at the hands of {hero}. There are flowers on the spot most mornings."
  - when: "dead {who}"
    of: friend
    deed: "kill * {who}"
    lines:
      - "{Who} died {there}, by the hand of {other}, and is missed more than {who.they} would have guessed."
      - "{Who} was killed by {other} {there}. Somebody keeps the grave weeded."
  - when: "dead {who}"
    deed: "kill * {who}"
    lines:
      - "{Who} was killed by {other} {there}, and the funeral did not take long."
      - "{Who} met {other} {there}, and went no farther."
      - "{Who} fell to {other} {there}, and is buried close by."
  - when: "dead {who}"
    lines: ["{Who} did not live to see the end of the tale."]
  - when: "swallowed {who}"
    deed: "swallow * {who}"
    lines:
      - "{Who} was never got out of {other}, and can still be heard on quiet nights."
      - "{Who} is inside {other} to this day, and has stopped expecting visitors."
  - when: "captive {who} *"
    lines: ["{Who} is a captive still, and listens for footsteps."]

  - of: hero
    deed: "kill {who} *"
    unasked: true
    toward: friend
    times: 3
    lines: ["{Who} left a row of graves along the road. Children are called indoors with that name."]
  - of: hero
    deed: "kill {who} *"
    unasked: true
    toward: friend
    lines:
      - "Whatever else {who} did, {who.they} killed {other} {there}, and that is the part that people tell."
      - "{Who} was never tried for killing {other}, and was never again asked to supper."
  - of: hero
    ending: fallback
    lines: ["{Who} walked away from what was left, and changes the subject when it comes up."]
  - of: hero
    ending: alternative
    lines: ["{Who} saved what could be saved, and lies awake sometimes over the rest."]
  - of: hero
    deed: "subdue {who} *"
    unasked: true
    toward: friend
    lines: ["{Who} saw the thing through, and was thanked from a safe distance. People remembered {other}."]
  - of: hero
    deed: "steal {who} * *"
    unasked: true
    toward: friend
    lines: ["{Who} was thanked by everyone, and afterwards {other} counted the spoons."]
  - of: hero
    when: "destroyed *"
    deed: "destroy * *"
    lines: ["{Who} saw the tale to its end, but had not saved {place}, and went back to help carry stones."]

  - { of: hero, when: "crowned {who}", lines: ["{Who} wore the crown, and wore it well."] }
  - { of: friend, when: "crowned {who}", lines: ["{Who} wore the crown, and wore it well."] }
  - when: "married {who} *"
    lines:
      - "{Who} was married, and was happier than {who.they} had planned."
      - "{Who} took to marriage, and recommends it to people who have not asked."

  - of: hero
    deed: "rescue {who} *"
    lines:
      - "{Who} set {other} free, and was never allowed to pay for a drink again."
      - "{Who} went back to work. Every year, on the day, something arrives from {other}."
  - of: hero
    deed: "persuade {who} *"
    toward: villain
    lines: ["{Who} talked {other} round, and was sent for ever after when there was a quarrel."]
  - of: hero
    deed: "trap {who} *"
    toward: villain
    lines: ["{Who} caught {other} with a length of cord, and is still asked to show the knot."]
  - of: hero
    deed: "bribe {who} *"
    toward: villain
    lines: ["{Who} paid {other} to go away, and maintains that it was cheaper than a funeral."]
  - of: hero
    deed: "kill {who} *"
    toward: villain
    lines:
      - "{Who} is known as the one who killed {other}, and tells it more briefly than the song does."
      - "{Who} killed {other}, and has not been allowed to pay for a drink since, or to finish one in peace."
      - "{Who} killed {other}, and still thinks of things that might have been said first."
  - of: hero
    deed: "subdue {who} *"
    toward: villain
    lines: ["{Who} beat {other} and stopped there, and was prouder of the stopping."]
  - of: hero
    lines: ["{Who} did what {who.they} had set out to do, and took the long way home."]

  - deed: "kill {hero} {who}"
    lines: ["{Who} was killed by {hero} and got over it, but has sat facing the door ever since."]
  - deed: "revive * {who}"
    lines: ["{Who} was dead for a while, and never afterwards complained of the weather."]
  - of: friend
    deed: "subdue {hero} {who}"
    unasked: true
    lines: ["{Who} mended in time, and crosses the road at the sight of {hero}."]
  - when: "persuaded {who}"
    deed: "persuade * {who}"
    lines:
      - "{Who} listened to {other}, and has mostly been glad of it."
      - "{Who} was talked round by {other}, and still cannot find the flaw in it."
      - "{Who} gave it all up after a talk with {other}, and keeps bees."
  - when: "defeated {who}"
    deed: "bribe * {who}"
    lines:
      - "{Who} took what {other} offered, and lives on it quietly a long way off."
      - "{Who} was bought off by {other}, and sometimes wonders about having asked for more."
  - when: "defeated {who}"
    deed: "trap * {who}"
    lines:
      - "{Who} was snared by {other}, and has looked down at every step since."
      - "{Who} was led away on a cord by {other}, and has never lived it down."
  - when: "defeated {who}"
    lines:
      - "{Who} was beaten, and lived to think better of it."
      - "{Who} was beaten, and has asked for it to be left out of the song."
      - "{Who} was beaten, and now says that the ground was wet."
  - of: foe
    lines:
      - "{Who} was never brought to account, and is out there yet."
      - "{Who} was not stopped, and has not said sorry."
  - deed: "rescue * {who}"
    lines:
      - "{Who} was set free by {other}, and has slept with the window open ever since."
      - "{Who} came safely home, thanks to {other}, and was not let out of sight for a year."
  - deed: "heal * {who}"
    lines: ["{Who} got well, and gives {other} the credit."]
  - deed: "revive {who} *"
    lines: ["{Who} fetched {other} back from the dead, and left before anyone could ask for another."]
  - deed: "rescue {who} *"
    lines: ["{Who} set {other} free, and makes sure that the song says so."]
  - deed: "steal {hero} {who} *"
    lines: ["{Who} still wonders aloud about {item}, generally when {hero} is in the room."]
  - when: "allied {who} {hero}"
    lines:
      - "{Who} stood by {hero} to the end, and tells the tale to anyone who will listen."
      - "{Who} took {hero}'s side, and has a slightly larger part each time the tale is told."
  - deed: "mend {who} *"
    lines: ["{Who} mended {item}, and will show you the join."]
  - when: "has {who} *"
    deed: "give {hero} {who} *"
    lines:
      - "{Who} had {item} from the hand of {hero}, and did not forget it."
      - "{Who} still has {item}, and tells visitors who brought it."
  - when: "trusts {who} {hero}"
    lines: ["{Who} never doubted {hero} again."]
  - deed: "escort * {who}"
    lines: ["{Who} was brought safely to {place}, and stayed."]
  - deed: "tell {who} {hero} *"
    lines:
      - "{Who} told {hero} about {secret}, and has often wondered what would have come of keeping quiet."
      - "{Who} knew something that {hero} did not, and has dined out on it ever since."
      - "{Who} said the right thing to {hero} at the right time, and has been giving advice ever since."
  - deed: "give {who} {hero} *"
    lines: ["{Who} let {hero} have {item}, and likes to think that it made all the difference."]
  - lines:
      - "{Who} lived on, and was asked about those days for the rest of {who.their} life."
      - "{Who} was glad to be out of it, and took up something quieter."
      - "{Who} went home, and slept soundly for the first time in weeks."

  - of: place
    when: "destroyed {who}"
    deed: "destroy * {who}"
    lines: ["{Other} left {who} in ruins. The nettles came back first, and the people long after."]
  - of: place
    when: "besieged {who}"
    lines: ["Nobody came to lift the siege of {who}."]
  - of: place
    deed: "defend * {who}"
    lines: ["{Who} still stands, and keeps a feast on the day that {other} drove the raiders off."]
  - of: place
    deed: "seize * {who}"
    lines: ["{Who} passed to {other}, and the rents went up."]
