# A child is carried off. The rescue brings the villain down on the whole town.
format: 1
titles: ["The Price of {child}", "{Villain} Comes to {town}", "The Empty Bed", "What {town} Owed"]
premise:
  - >-
    {Town} has shut its doors on {villain}, {villain.trade}, for the last time. {Villain.they} has come to take
    something that the town will miss.
  - >-
    Nobody in {town} likes to talk about what was done to {villain}. It has been a quiet few years, and the children
    play outside until dark.
  - >-
    In {town} they tell children that {villain} will come for them if they are not good. {Child} has been fairly
    good, and it is about to make no difference.
styles: { fighter: 0.7, storyteller: 0.4, method-actor: 0.2 }

roles:
  town: town
  lair: den
  villain: outlaw at lair
  parent: townsfolk at town
  child: new youth at town
  way: way of lair
given:
  - knows(parent, way) and reveals(way, child)
  - guards(villain, town)
goals:
  - captive(child, villain)
  - not confined(child)
  - besieged(town)
outcomes:
  - defended(town) and not confined(child)
  - defeated(villain) and met(parent, hero)
  - escorted(child, town)
wants:
  hero: ["not confined(child)", "defended(town)"]
  villain: ["captive(child, villain)", "besieged(town)"]
hindered:
  - rescue(hero, child)
  - kill|subdue|persuade(hero, villain)
  - defend(hero, town)

scenes:
  kidnap(villain, child): |
    villain: {villain.grievance}
    child: That was not me! I was not even born!
    villain: No. But you are what they will pay for.
    or
    child: You are {villain}! We play you in the yard. I am always you.
    villain: Then you know what comes next. {villain.grievance}
    or
    child: I am not to talk to strangers. Why have you brought a sack?
    villain: {villain.grievance} In you get.
    child: I shall be late for tea, and I shall say whose fault it was.
  tell(parent, hero, way): |
    parent: I was only gone for a bucket of water. {Villain} wants a thousand crowns, {hero}, and I am {parent.trade}.
    hero: Then we shall have to do it the cheap way. Where did they go?
    parent: To {lair}. I followed as far as I dared. {way.route}
    or
    parent: I have laid the table for two. I keep laying it for two.
    hero: Leave it laid. Which way did they go?
    parent: Towards {lair}. {way.route} Tell {child} that I am not cross.
  rescue(hero, child, lair): |
    child: {child.brave}
    hero: It is over now. Where is {villain}?
    child: Gone to fetch torches, and more men. {Villain.they} said that if {town} will not pay, {town} can burn.
    or
    child: {child.brave}
    hero: Good for you. Let us get you home before {villain} comes back.
    child: But that is where {villain.they} has gone! With torches! {Villain.they} got tired of waiting for the money.
  besiege(villain, town): |
    villain: You had one thing of mine to bargain for, and you stole it back. Now I shall have the rest.
    narrator: Smoke climbs over {town}. Somebody is beating a saucepan for the alarm.
    or
    villain: I asked nicely. I took only the one. Now let us see what {town} will give for its roofs.
    narrator: The first torch turns over and over in the air, and seems to take all evening.
  kill(hero, villain, town): |
    villain: So you are what they sent instead of the money.
    hero: Call them off. There are children in those houses.
    villain: There was a child out here once, too.
    narrator: {Villain} falls in the street that {villain.they} hated, and it does not even look like a victory.
    or
    villain: They shut that gate on me in January. Did they tell you that?
    hero: No. It does not give you their children.
    villain: Then come and take their side.
    narrator: {Villain} gets as far as the doorstep of a house with other people in it now, and stops there.
  subdue(hero, villain, town): |
    villain: So you are what they sent instead of the money.
    hero: I came cheaper. Put down the torch.
    narrator: It ends in the horse trough. {Villain} is fished out and tied to the pump.
    or
    villain: One of you? I brought forty.
    hero: I only need to talk to the one.
    narrator: {Child} is allowed to tie the last knot, and makes a thorough job of it.
  persuade(hero, villain, town): |
    villain: Say your piece. I can burn a town and listen at the same time.
    hero: When it is ash, you will still have been wronged, and there will be nobody left to say sorry.
    villain: {villain.regret} I am done. But my people came for plunder, and they will not stop for me.
    or
    villain: Have they sent you out to beg?
    hero: {Child} says that you gave up your own blanket. That is not somebody who wants to hear this street scream.
    villain: It was a cold night. {villain.regret} I am finished, but the others were promised a town.
  defend(hero, town): |
    hero: The rest of you can run now, or in a minute.
    narrator: The raiders scatter. Buckets go from hand to hand, and {child} is allowed to stay up and carry one.
    narrator: Much later, {parent} clears away two plates, both empty.
    or
    hero: There is nothing here for you but the road home.
    narrator: The last raider leaves by way of the duck pond. {Parent} has not let go of {child} for three hours.
    narrator: That winter, for the first time that anyone can remember, {town} leaves a door on the latch.
