# Remarks over people's heads. Keep each turn short enough for a bubble. See docs/reference/people.md.
format: 1

switches:
  # To the hero, who is going by.
  passing:
    bereaved: [Murderer., I have not forgotten., How do you sleep?]
    robbed: [Mind your purses!, Thief., I want it back.]
    betrayed: [Some friend., I know you now., Was it worth it?]
    struck: [Keep away., Not again., It still hurts.]
    grieving|homeless: [Not today., Excuse me. Something in my eye., Go by quietly.]
    any: [<own-passing>]

  mutter:
    grieving: [It should have been me., I never said goodbye., So quiet.]
    homeless: [The apples will be ripe at home., Where do we go now?]
    wronged: [Walking about as bold as brass., Somebody should be told.]
    any: [<own-mutter>]

  # A companion, on the way.
  on-the-road:
    wronged: [I am only here because I said I would be., Walk in front. I want you where I can see you.]
    grieving: [Go on. I shall catch you up., I keep turning to say something.]
    beast:
      - Something passed here. It was eating.
      - You walk so slowly, on so few legs.
      - Wait. Smell that. No? Poor thing.
      - Water, that way. And a dead thing. Lovely.
      - I could have been there and back.
      - My ears do not like this place.
      - I shall roll in that on the way home.
    any: [<own-road>]

  # Two people, turn about. {who} begins, and {other} answers.
  exchange:
    wronged:
      - That is the one. Do not look. // The one who did it? // Do not look, I said.
      - Walking about, free as air. // Hush. It has ears. // Let it.
    grieving:
      - I keep hearing the gate. // I know. // It is never anyone.
      - I cannot face the house. // Stop with us tonight.
      - Was it quick, do you think? // I am sure that it was.
    homeless:
      - Do you think that the well is still there? // They cannot burn a well.
      - I dreamed that I was sweeping my step. // We shall build you a step.
    besieged:
      - Is your lot all in? // All but the cat.
      - Will anyone come? // Somebody must.
    beast:
      - You smell of worry. // That is the cheese. // No. Under the cheese.
      - Why do you cover your feet? // Thorns. // Have you tried looking?
    companion:
      - Do you think that {hero} knows the way? // No. // Nor do I. Restful, is it not?
      - What will you do afterwards? // Take these boots off. // And then? // That is as far as I have got.
      - If I die, have my hat. // I do not want your hat. // Then keep me alive.
      - Are you frightened? // Yes. // Oh, good.
    any: [<own-exchange>]

rules:
  own-passing:
    any: ["<Hail>.", Mind how you go., Fine day for it. Whatever it is.]
    night: [Who is that? Oh. Carry on., Late to be out.]
    hero-hurt: [You are dripping., That wants a bandage.]
    fond: ["There goes {hero}!", "Good luck, {hero}!"]
    wary: [Keep walking., Hmph.]
    helped: [Bless you again!]
    foe-beaten: [Three cheers! Well. One., I always believed in you!]

  own-mutter:
    any: [Now where did I put it?, That will do. It will have to.]
    dawn: [Too early., "Cold, cold, cold."]
    dusk: [Nearly supper.]
    night: [What was that?]

  own-road:
    any:
      - I have a stone in my shoe. We have grown close.
      - Is it much farther? No, do not tell me.
      - I never knew that there was so much outdoors.
      - I think that I left the pot on.
      - You do know the way? Good. Good.
    not-foe-beaten: ["Do you suppose that {foe} sleeps well?", "What shall we say to {foe}? I have a list."]
    foe-beaten: [I keep forgetting to be afraid., Even the road looks shorter.]
    after-fight:
      [
        Is that all of them? Say that it is.,
        I was just about to help.,
        My knees have only now heard about it.,
      ]
    hero-hurt: [Lean on me. Not that much., You have gone a bad colour.]
    hero-fallen: [Do not do that again. The falling.]
    hero-killer: [You have been quiet since it happened.]
    dawn: [I would give a toe for an egg.]
    dusk: [We are losing the light.]
    night: [Was that you? Please say that it was., I cannot see my feet. I assume that they are there.]
    late: ["Nearly there, {hero}. I can feel it in my stomach."]
    in=forest: [These trees are standing closer than they were., Something up there is dropping things on me.]
    in=swamp: [That was my good boot., Something just swam through my sock.]
    in=meadow: [Larks! They have no idea., I could lie down in that.]
    in=mountain: [You go on. I am admiring. The view., Who put all this so high up?]
    in=desert: [I have sand in my teeth. In them., Do not say the word water.]
    in=coast: [Smell that! Dead crab and freedom., That gull has followed us for a mile.]
    in=cave: [How much hill is on top of us?, Hello! Oh. It is only me.]
    in=graveyard: [Do not read them. One might be yours., Excuse me. Sorry. Excuse me.]
    in=ruins: [They had a nice big fireplace., I wonder who swept up last.]
    in=village: [Chimneys! I had forgotten chimneys., Somebody is baking.]
    in=palace|manor: [Do I bow? I shall do a small one., I am too muddy for this floor.]

  own-exchange:
    any:
      - How is your mother? // Dead, still. // She was always steady.
      - You have my ladder. // You have my saw. // Then we are both being careful.
      - Is that a new hat? // It is the old one, the other way round.
      - The pig got out again. // Where was it going? // It never says.
      - I have been thinking. // I heard it from here.
      - What is for supper? // Yesterday. // Again?
      - My beans have come up. // Mine came up and went back.
      - Did you hear the bell last night? // We have no bell. // That is what I thought.
      - I am going to mend that fence. // You said so at my wedding.
      - You look well. // It is a rash.
      - Lend me a penny. // You owe me two. // Then it is a round three.
      - Our youngest has a tooth. // Whose?
      - They say that the world is round. // Not our bit.
      - I have given up beer. // Since when? // It is more of a plan.
    local:
      - "{Rival} cut me dead this morning. // You did the same on Monday. // Mine was better."
      - Have you seen {rival}'s new gate? // It is only a gate. // It is aimed at me.
      - What does {rival} say about me? // Nothing at all. // The cheek!
      - "{Friend} is looking tired. // Shall we take something round? // I have, twice."
      - I would trust {friend} with my life. // And your ladder? // Let us not be hasty.
      - "{Kin} is not speaking to me. // Since when? // I have only just noticed."
      - "{Kin} wants a goat. // What for? // To have someone to agree with."
      - It is no life, being {trade.a}. // Then stop. // And do what? Enjoy myself?
    first:
      - Who is that with the sword? // Somebody's trouble. // Not ours, I hope.
      - That is {hero}. // I thought that {hero.they} would be bigger. // It is the distance.
      - Is that stranger listening? // Say something clever. // Turnips.
    not-first fond:
      - I have talked with {hero}, you know. // You have said. // At some length.
      - I hope that {hero} comes through it. // You have gone pink.
    wary:
      - Count the hens tonight. // Because of {hero}? // I name no names.
    hero-hurt:
      - Should {hero.they} be that colour? // Not all over.
    hero-rich:
      - Hark at that purse. // Put your prices up.
    not-foe-beaten:
      - What if {foe} comes here? // We hide. // And then? // We hide better.
      - My cousin saw {foe} once. // And then? // Four miles, without stopping.
      - Can {hero} beat {foe}? // I have a penny on it. // Which way? // Both.
      - Somebody should stand up to {foe}. // Go on, then. // Somebody taller.
    foe-beaten:
      - So that is the end of {foe}. // What shall we talk about now?
      - I never feared {foe}. // You lived in the cellar. // For the cool.
    early:
      - The dogs were barking all night. // At what? // They would not say.
    late:
      - It will be settled soon, they say. // Then I shall not start the washing.
    saved:
      - I held them off with a rake. // You were under the cart. // With a rake.
    dawn:
      - You are up early. // I am up late. It has gone round.
      - Sleep well? // I had the bit with the lump.
    day:
      - Warm work. // What is? // Watching you.
    dusk:
      - Red sky. // Is that the good one? // Depends whose barn it is.
      - That is another day done. // They do keep coming.
    night:
      - What was that? // An owl. // It had boots on.
      - We should be in bed. // Separately, {who.name}. // I meant separately.
    in=coast: [Tide is out. // It will be back. It has left its things.]
    in=swamp: [Is your floor wet? // Only at the top.]
    in=desert: [Hot. // Yes. // I thought that I would mention it.]
    in=mountain: [I dropped a cheese this morning. // They will have it in the valley by now.]
    in=forest: [Was that tree always there? // Do not point. It encourages them.]
    in=graveyard: [Quiet today. // I should hope so.]
    in=palace|manor: [Who is in favour today? // The spaniel.]

  # {deed} is the news.
  rumour-told:
    any:
      - Have you heard? {Deed}.
      - Not a word to anyone. {Deed}.
      - They are saying that {deed}.
      - Guess what. {Deed}!
      - You know that {deed}?
      - Lean in. {Deed}.
  rumour-heard:
    any:
      [
        Never!,
        I did wonder.,
        And it looked such a quiet week.,
        Who told you? Who told them?,
        "Well, I am blessed.",
        Say it again. I want to get it right.,
      ]
  # The teller had a part in it.
  own-news:
    any:
      - Did I tell you? {Deed}.
      - You had better have it from me. {Deed}.
      - I still cannot believe that {deed}.
  own-news-heard:
    any:
      [
        You kept that quiet.,
        And how are you in yourself?,
        I thought that you looked different.,
        Come round later and tell me properly.,
        So that is what the noise was.,
        You do have a time of it.,
      ]
