# The throne is seized. The servant who sends for help is backing both sides.
format: 1
titles: ["{Crown}", "The Reign of {usurper}", "A Chair Too Big", "Long Live Whoever"]
premise:
  - >-
    {Ruler} has reigned at {palace} for so long that nobody thinks to guard the door. {Usurper} has been thinking
    about it for years.
  - >-
    Nothing has happened at {palace} for forty years, and {ruler} is rather proud of it. This morning {usurper} has
    offered to take {crown} away to be cleaned.
  - >-
    The guards at {palace} have new boots, and it was not {ruler} who paid for them. {Usurper} has been going about
    with a tape measure.
styles: { tactician: 0.6, storyteller: 0.5, fighter: 0.3 }

roles:
  palace: palace
  cell: den
  ruler: ruler at palace
  usurper: new noble at palace
  servant: servant at palace
  crown: crown
  way: way of cell
  door: back-door
given:
  - has(usurper, crown) and withholds(usurper, crown) and token(crown, ruler)
  - knows(servant, way) and reveals(way, ruler)
  - knows(ruler, door) and reveals(door, usurper)
goals:
  - captive(ruler, usurper)
  - crowned(usurper)
outcomes:
  - crowned(ruler)
  - defeated(usurper) and escorted(ruler, palace)
  - crowned(servant)
  - escorted(usurper, cell)
wants:
  hero: ["crowned(ruler)"]
  usurper: ["captive(ruler, usurper)"]
  servant: ["not confined(ruler)", "crowned(usurper)"]
hindered:
  - rescue(hero, ruler)
  - kill|subdue|persuade(hero, usurper)

scenes:
  kidnap(usurper, ruler): |
    ruler: You have been a long time polishing {crown}. May I have it back?
    usurper: No. {usurper.grievance}
    ruler: I see. Shall I need a coat?
    or
    usurper: Your Majesty is tired, and is going to the country. I have {crown}, and the guards have had a rise.
    ruler: I gave you a christening spoon.
    usurper: {usurper.grievance}
    or
    ruler: You are in my chair. And is that {crown}? It does not fit you.
    usurper: It can be padded. {usurper.grievance}
    ruler: Guards! Ah. I see that you have met.
  tell(servant, hero, way): |
    servant: Do not look at me, {hero}. Look at the tapestry. They have taken {ruler} to {cell}.
    hero: Why tell me?
    servant: Because nobody would miss you. I mean it kindly. {way.route}
    or
    servant: I am only dusting. If I happened to mutter that {ruler} is locked up {cell.there}, that would be the dust.
    hero: And if somebody wanted to get there?
    servant: I could not possibly say. {way.route} We have not had this talk.
  rescue(hero, ruler, cell): |
    ruler: Ah, good. I have been granting audiences to a rat, and we had run out of business.
    hero: Can you walk, Majesty?
    ruler: I expect so. I have seen it done.
    or
    ruler: Is it a rescue? I have opened so many things, and never been on the inside of one.
    hero: We must hurry, Majesty.
    ruler: Must we? How interesting. Show me.
  tell(ruler, hero, door, cell): |
    ruler: The coronation will be any day now, and the front of {palace} will be all pikes. But I was a child in that house.
    ruler: {door.route} I cannot be seen to rule without {crown}, so do try not to dent it.
    or
    ruler: {Usurper} will have doubled the guard on every door of {palace} that is on the plans. I used to steal jam there.
    ruler: {door.route} And bring {crown}. Without it I am only somebody who waves.
  crown(servant, usurper): |
    servant: Long live {usurper}, whom I have always privately admired.
    usurper: And somebody sent a rescuer to {cell}. You would not know who?
    servant: I like to be on good terms with whoever wins.
    narrator: It is too big, and comes down over the ears. Nobody laughs. It is that kind of reign already.
    or
    servant: By the power that I have just been handed, I crown you. It is a great improvement, if I may say so.
    usurper: You said that to the last one. And you have been seen on the road to {cell}.
    servant: Only so as to know what to disapprove of.
    narrator: The choir has been told to sound spontaneous.
  kill(hero, usurper): |
    usurper: You are too late. It is on my head, and it is not coming off while I live.
    hero: I wish that you had not put it like that.
    narrator: The reign of {usurper} has lasted about as long as a good lunch.
    or
    usurper: I waited thirty years for this chair. You may have it when I am cold.
    hero: It does not have to be that way.
    narrator: It does. The mint, which had got as far as the nose, starts again.
  subdue(hero, usurper): |
    usurper: Kneel. I have been looking forward to saying that.
    hero: After you.
    narrator: The crown slips over {usurper.their} eyes at a bad moment, and that is the end of the reign.
    or
    usurper: You are addressing the throne.
    hero: I know. I am about to ask it to let go of you.
    narrator: {Usurper} holds on by both arms, and is carried out still sitting.
  persuade(hero, usurper): |
    usurper: Kneel. I have been looking forward to saying that.
    hero: You have been crowned for an hour. Who will taste your supper? Who will you ever turn your back on again?
    usurper: I thought that it would feel like sitting down at last. {usurper.regret}
    or
    usurper: Bow. Lower. Why does nobody do it as they did for {ruler}?
    hero: They liked {ruler.them}. You cannot seize that. Has anyone said one true thing to you since you sat down?
    usurper: Only you. It is a horribly hard chair. {usurper.regret}
  drop(usurper, crown, palace): |
    narrator: {Crown} rolls down three steps, and goes round and round, and stops.
    or
    narrator: {Crown} bounces once, with a surprisingly cheap noise.
  crown(hero, ruler): |
    hero: Yours, I think, Majesty.
    ruler: Thank you, {hero}. I had not noticed how cold my head was. We must see about a lock for that door.
    narrator: The loudest cheer comes from {servant}, who never doubted it for a moment.
    or
    hero: It has a small dent, Majesty. I am sorry.
    ruler: Leave it. I should like something to remind me to ask people how they are getting on.
    narrator: {Servant} is found to have a second speech ready, and is made to give it from the moat.
