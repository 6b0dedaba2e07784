# A dying ruler sends for a child who was hidden long ago, and does not live to see the homecoming.
format: 1
titles: ["The Heir of {palace}", "{Ring}", "The Child in the Basket", "An Unlikely Majesty"]
premise:
  - >-
    {Ruler} is dying, with no child to follow, and {regent} has already been measured for the robes. But there is
    something that {ruler} has never told anyone.
  - >-
    The doctors give {ruler} a week, and {regent} thinks that generous. Late at night, a message goes out from
    {palace} by the kitchen door.
  - >-
    Everybody knows that {ruler} has no heir, and nobody knows it more happily than {regent}. Yet there is a cradle
    in the attic at {palace}, and it has been used.
styles: { storyteller: 0.8, method-actor: 0.5, power-gamer: 0.2 }

roles:
  palace: palace
  ruin: den
  ruler: ruler at palace
  regent: new noble at palace
  heir: folk
  ring: ring
  hiding: hiding of ring
given:
  - lies(ring, ruin) and hidden(ring) and knows(ruler, hiding) and reveals(hiding, ring)
  - wary(heir) and prizes(heir, ring)
  - needed(heir, regent) and guards(regent, heir)
goals:
  - has(hero, ring)
  - dead(ruler)
outcomes:
  - crowned(heir)
  - escorted(heir, palace)
  - crowned(regent)
wants:
  hero: ["crowned(heir)"]
  regent: ["dead(ruler)"]
hindered:
  - search(hero, ring)
  - kill|subdue|persuade(hero, regent)

scenes:
  tell(ruler, hero, hiding): |
    ruler: Come closer, {hero}. I had a child once, in a bad year, and sent it away in a basket to keep it from {regent}.
    ruler: That child is {heir}, {heir.trade} {heir.there}, and has no idea. I should like to say sorry, if there is time.
    hero: Why would {heir.they} believe me?
    ruler: There were two rings. One went in the basket, and I hid {ring} {ruin.there}. {hiding.route}
    or
    ruler: Shut the door, {hero}. They all think that I have no child. I have let them, because of {regent}.
    ruler: It is {heir}, {heir.trade} {heir.there}. I used to ride by on Thursdays, and not stop.
    hero: I can hardly walk up and say so.
    ruler: You will need {ring}. The child has its twin. I buried it {ruin.there}, the night that I sent the basket. {hiding.route}
    or
    ruler: I have one thing left to sign, {hero}, and nobody to leave it to. So {regent} believes. But there was a basket.
    ruler: The child grew up to be {heir}, {heir.trade} {heir.there}. I have had reports every quarter, and never dared to write.
    hero: I shall need more than your word.
    ruler: You shall have {ring}, which matches one that went in the basket. I hid it {ruin.there}. {hiding.route}
  search(hero, ring, ruin): |
    narrator: Here is {ring}, wrapped in a very small sock. {ring.found}
    or
    narrator: In a tin, with a curl of fair hair, is {ring}. {ring.found}
  kill(regent, ruler): |
    regent: I hear that you have been having visitors. And you were doing so nicely on your own.
    ruler: You need only have waited a week.
    regent: {regent.grievance} Let me see to that pillow.
    narrator: All over the country the bells begin, one after another.
    or
    regent: Time for your drops. I have made them a little stronger, since you have been so talkative.
    ruler: It is too late, you know. I have told someone.
    regent: {regent.grievance} All of it, now. There.
    narrator: The flag comes halfway down, and the bells begin. {Regent} had a man standing ready at the rope.
  gain-trust(hero, heir, ring): |
    heir: {heir.hello}
    hero: You have a ring that you were found with. I have brought the other one. It is from {ruler}.
    heir: That is who the bells are for. So I had somebody, until this morning.
    or
    heir: {heir.hello}
    hero: Hold this next to the one round your neck. {Ruler} kept it for you.
    heir: There was somebody who rode by on Thursdays. I used to wave. And now they are ringing the bells.
  ally(hero, heir): |
    hero: {Ruler.they} wanted to say sorry. {Regent} saw to it that there was no time, and only the true heir can call {regent.them} to account.
    heir: I do not want a throne. But I should like a word with {regent}. Let me wash my hands.
    or
    hero: It was no illness. {Regent} could not wait. You are the only one alive who has the right to say so.
    heir: I was going to be told that I was wanted, and {regent} took that. Wait while I shut up the hens.
  kill(hero, regent): |
    regent: That? You want to put that on the throne? It smells of work.
    hero: {Heir} has the ring, and the nose. Look at the portraits.
    narrator: One by one the guards look at the portraits, and lower their pikes. {Regent} dies with nobody left to command.
    or
    regent: Another long-lost heir. That is the third this year. What does this one do, juggle?
    hero: This one has the ring, and knows how {ruler} died.
    narrator: {Regent} calls for the guard, and goes on calling. The robes are taken in to fit {heir}.
  subdue(hero, regent): |
    regent: I should have looked in that basket myself. Guards!
    hero: They have seen the nose. It is on all the coins.
    narrator: {Regent} is led away, still explaining how much better it would all have been run.
    or
    regent: I have run this country for twenty years. That person has run a barrow.
    hero: And nobody died of it.
    narrator: {Regent} trips on the robes, which were made a little long, to allow for grandeur.
  persuade(hero, regent): |
    regent: I have done what I have done. I can hardly stop now.
    hero: {Heir} has the same eyes, has {heir.they} not? You will be seeing them every night in any case.
    regent: I have not slept since. {regent.regret} Send for the judges.
    or
    regent: It was a week. I took one week from somebody who was not using it.
    hero: It was the week in which they would have met. Look at {heir}, and say that again.
    regent: I cannot. {regent.regret} You had better take this chain.
  crown(hero, heir, palace): |
    heir: I do not know how to do this, {hero}. I am {heir.trade}.
    hero: Get up early, and notice when things are going wrong. It is much the same.
    narrator: It turns out to be a good reign, with unusually sensible boots. Both rings go on the one grave.
    or
    heir: What was {ruler} like, {hero}? Nobody will tell me anything but dates.
    hero: Sorry, mostly. And never missed a chance to ride past your door.
    narrator: The crown goes on. The first law of the new reign is about baskets, and nobody needs it explained.
