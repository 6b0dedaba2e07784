# The hero carries a ring between two lovers, and so gets one of them locked up.
format: 1
titles: ["{Lover} and {beloved}", "{Ring}", "An Unsuitable Match", "The Wedding at {chapel}"]
premise:
  - >-
    {Lover}, {lover.trade} of {town}, loves {beloved} of {hall}. Everybody knows it and is delighted, except
    {guardian}, who has other plans for {guardian.their} ward.
  - >-
    It has taken {lover} of {town} a year to decide to say something to {beloved}. It has taken {guardian} one
    afternoon to arrange a better match.
  - >-
    There is a window at {hall} that can just be seen from {town}, and {lover} has worn a patch in the grass.
    {Guardian} has noticed the patch.
styles: { method-actor: 0.9, storyteller: 0.6 }

roles:
  town: town
  hall: manor
  tower: den
  chapel: wilds
  lover: townsfolk at town
  beloved: gentry at hall
  guardian: new noble at hall
  servant: new servant at hall
  ring: ring
  way: way of tower
given:
  - has(lover, ring) and token(ring, lover)
  - knows(servant, way) and reveals(way, guardian) and guards(guardian, beloved)
goals:
  - captive(beloved, guardian)
  - escorted(beloved, chapel)
outcomes:
  - married(beloved, lover)
  - escorted(beloved, town)
  - escorted(lover, chapel)
wants:
  hero: ["married(beloved, lover)", "escorted(beloved, chapel)"]
  guardian: ["captive(beloved, guardian)"]
hindered:
  - subdue|persuade(hero, guardian)
  - rescue(hero, beloved)

scenes:
  give(lover, hero, ring): |
    lover: They set the dogs on me at {hall}, {hero}, but they do not know you. Would you take {ring} to {beloved}?
    hero: Is there a message?
    lover: I have been working on it for a year. Say that I shall be {chapel.there}, and, well. Say "if you like".
    or
    lover: I have walked to the gate of {hall} nine times, {hero}, and they have started leaving the dogs out. Will you get {ring} to {beloved}?
    hero: What shall I say?
    lover: That I shall wait {chapel.there}. And then "if you like". I had more, but it was all like that.
    or
    lover: I cannot get near {hall}, {hero}. The dogs know my step. Would you carry {ring} to {beloved}?
    hero: With what words?
    lover: That I shall be {chapel.there}. Then put "if you like", so that it does not seem forward.
  give(hero, beloved, ring): |
    hero: From {lover}, who will be waiting {chapel.there}. The message is "if you like".
    beloved: If I like! That is the longest speech that {lover.they} has ever made. Oh, it fits. Was that the door?
    or
    hero: I am not really here about the drains. {Lover} sends this, and will be {chapel.there}, if you like.
    beloved: I have liked since the Easter before last. I have had a bag packed since June. Hush, somebody is on the stair.
  kidnap(guardian, beloved): |
    guardian: What a pretty ring. You are marrying somebody with nine mills, and you will stay somewhere quiet until you are glad.
    beloved: I shall be a very long time.
    guardian: I married for love, and we had to burn the chairs. You will thank me.
    or
    guardian: Show me your hand. No, the one behind your back. I see. The carriage is at the door.
    beloved: You can shut me up, but I shall only think about {lover} with fewer interruptions.
    guardian: I felt just the same, and that winter we burned the chairs. Get in.
  tell(servant, hero, way): |
    servant: I taught that child to tie a shoe, and I have just been told to pack for {beloved.them}. One blanket.
    hero: I led them straight to it. Where has the carriage gone?
    servant: I am forbidden to say that it has gone to {tower}. {way.route}
    or
    servant: Gone, with one blanket, and no supper. Thirty years I have served this house, and I have just spat in the soup.
    hero: Where have they taken {beloved.them}?
    servant: My lips are sealed. I shall merely remark that {tower} is very bracing. {way.route}
  subdue(hero, guardian, tower): |
    guardian: The go-between. I was a fair blade in my day, and I am in a very bad temper. {guardian.grievance}
    hero: I will be careful. You will be wanted for the speeches.
    narrator: {Guardian} is disarmed, and sits on a step, and looks suddenly like somebody who will be living alone.
    or
    guardian: So you are the postman. I am going to return you to the sender. {guardian.grievance}
    hero: Mind your back on these stairs.
    narrator: {Guardian} lasts for three passes, and then has to be helped to a seat and found a handkerchief.
  persuade(hero, guardian, tower): |
    guardian: I only want the child to be safe. Money is safe. {guardian.grievance}
    hero: You have all the money that there is, and you are sitting in the cold outside a locked door.
    guardian: We were very happy, you know, the winter of the chairs. Is {lover} at least punctual?
    or
    guardian: You think me a monster. I have been poor, and they have not. {guardian.grievance}
    hero: Then give them some chairs. You can go to the wedding, or you can hear about it.
    guardian: Chairs. I have forty in the attic, and nobody comes. I suppose that {lover} can carry things?
  rescue(hero, beloved, tower): |
    beloved: I had got as far as knotting the blanket, but there was only the one. Is {lover} still waiting?
    hero: I do not think that it has crossed {lover.their} mind to stop.
    or
    beloved: I have been scratching the days on the wall, and I feel silly, as there is only the one. Has {lover} given up?
    hero: {Lover.they} has not so much as sat down.
  escort(hero, beloved, chapel): |
    beloved: There! By the lantern, soaked through, holding what used to be flowers. How do I look? No, do not tell me.
    or
    beloved: That is {lover.their} cough! I would know it anywhere. Walk slowly, {hero}. No, I cannot. Hold my shoes.
  marry(beloved, lover, chapel): |
    lover: You came. I had something ready to say.
    beloved: I got your message. I do like.
    narrator: {Hero} is the witness, and signs in the wrong place. At the back, {servant} is passing somebody a handkerchief.
    or
    lover: I would have waited longer, you know. I had brought sandwiches.
    beloved: I know that you would. That is why. Give me your hand, and then give me a sandwich.
    narrator: It rains all through the vows, and neither of them ever finds out.
