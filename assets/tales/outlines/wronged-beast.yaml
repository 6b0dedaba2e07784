# The hero is sent against a beast, and finds that it has been robbed by the one who did the sending.
format: 1
titles: ["{Wolf}", "What the Wolf Wanted", "The Howling at {hamlet}", "Fifty Crowns for a Wolf"]
premise:
  - >-
    For a hundred years {wolf} kept to {lair} and troubled nobody. This winter she has come down, and she is tearing
    the doors off {hamlet} one by one.
  - >-
    {Wolf} has never been known to trouble {hamlet}, until this week. {Lord} is offering a reward, and was
    remarkably quick about it.
  - >-
    Something has been howling round {hamlet} for eleven nights, and it does not sound hungry. The old people say
    that it is {wolf}, and that it is not like her.
styles: { method-actor: 0.8, storyteller: 0.6 }

roles:
  hamlet: hamlet
  lair: den
  hall: manor
  wolf: she-wolf at lair
  lord: new noble at hall
  cub: cub at hall
  way: way of lair
  truth: truth of lord
given:
  - confined(cub) and captive(cub, lord) and guards(lord, cub)
  - knows(lord, way) and reveals(way, wolf)
  - knows(wolf, truth) and withholds(wolf, truth) and reveals(truth, cub)
goals:
  - destroyed(hamlet)
  - knows(hero, truth)
outcomes:
  - escorted(cub, lair)
  - defeated(lord) and met(wolf, hero)
  - defeated(lord)
  - defeated(wolf)
wants:
  hero: ["defeated(wolf)", "escorted(cub, lair)"]
  wolf: ["destroyed(hamlet)", "not confined(cub)"]
  lord: ["defeated(wolf)"]
hindered:
  - subdue|persuade(hero, wolf)
  - kill|subdue|persuade(hero, lord)

scenes:
  destroy(wolf, hamlet): |
    wolf: The cart came through here. I can smell it. WHICH WAY DID IT GO?
    narrator: Nobody stays to answer. She goes through every house in {hamlet}, and eats nothing at all.
    or
    wolf: Not here. Not here. Not here. WHERE HAVE YOU PUT IT?
    narrator: She leaves {hamlet} in splinters. In the last house a baby is crying, and she stands a long time, and goes round.
    or
    wolf: Somebody here watched the cart go by. SOMEBODY HELD THE GATE.
    narrator: She has the roofs off {hamlet} one by one, and looks under each. The sheep she steps over.
  tell(lord, hero, way, hamlet): |
    lord: My poor tenants. There are fifty crowns for whoever stops that brute, {hero}.
    hero: She has not touched the sheep. Is that not odd?
    lord: I am not paying for it to be odd. She lies up {lair.there}. {way.route}
    or
    lord: Shocking. Quite unprovoked. Fifty crowns for the pelt, {hero}, and there is no need to listen to anything that it says.
    hero: Why should it say anything?
    lord: No reason. You will find it {lair.there}. {way.route}
  subdue(hero, wolf): |
    wolf: Another one who smells of that house. Come on, then. I have nothing left for you to take.
    hero: I have come about {hamlet}.
    narrator: She is all ribs, and it is over too soon. Behind her is a hollow in the leaves, the size of a loaf.
    or
    wolf: How much is that house paying? I should like to know what we go for.
    hero: You have put forty people out in the snow.
    narrator: She fights with her back to a little heap of leaves, and even beaten she will not lie on it.
  persuade(hero, wolf): |
    wolf: Another one who smells of that house. Come on, then.
    hero: You looked in every cradle in {hamlet}, and hurt nobody. What have you lost?
    wolf: Eleven days, and you are the first to ask.
    or
    wolf: Do it quickly, then. I have looked everywhere.
    hero: A hungry wolf would have taken the sheep. I am putting my sword on the ground. What were you looking for?
    wolf: Nobody has asked. They scream, and I cannot make them hear.
  tell(wolf, hero, truth): |
    wolf: I had one cub. {Lord} came with a sack while I was hunting, because white fur is being worn this year.
    hero: And then paid me to see that you did not come asking.
    wolf: I cannot get past the walls of {hall}. You have hands. Please.
    or
    wolf: My cub. White, with one ear down. I came home to cart tracks, and the stink of {lord}.
    hero: Who has just ordered a new collar. And sent me here.
    wolf: I have worn my claws off on the gate of {hall}. They would open it for you.
  kill(hero, lord): |
    lord: You have come for your fifty crowns? I do not see a pelt.
    hero: I have come for the one in your cellar.
    lord: It is a collar. It is merely not finished yet. {lord.grievance} Stand away from that door.
    narrator: {Lord} is buried in a plain wool collar.
    or
    lord: Back so soon? And so clean?
    hero: She told me about the sack. Open the cellar.
    lord: You would take an animal's word? {lord.grievance} Then you may be put down with it.
    narrator: The tailor comes on Monday, and is asked for something in black.
  subdue(hero, lord): |
    lord: You have come for your fifty crowns? I do not see a pelt. {lord.grievance}
    hero: Keep them. You will be needing them to rebuild {hamlet}.
    narrator: There is a sack lying handy. {Lord} turns out to fit it very well.
    or
    lord: I hired a hunter, not a conscience. {lord.grievance}
    hero: You let {hamlet} be torn down sooner than give back a collar.
    narrator: {Lord} is left hanging on a peg in the cloakroom, among the other furs.
  persuade(hero, lord): |
    lord: It is only an animal, and the tailor comes on Monday. {lord.grievance}
    hero: It has cried under your floor for eleven nights. You have rings under your eyes. You have been listening.
    lord: I took it some milk last night, and it fell asleep on my foot. I did not move for two hours. Oh, take it away.
    or
    lord: Everybody at court has one. {lord.grievance}
    hero: Then go down and do it yourself. I will hold the candle. What is it called, by the way?
    lord: Button. Oh, confound you. The key is under the clock.
  rescue(hero, cub, hall): |
    cub: Grr. I am extremely dangerous. Are you going to take me home?
    hero: Yes. Please let go of my thumb.
    or
    cub: I have bitten a boot, a broom and a man. You smell of my mother. Is she cross?
    hero: Not with you.
  escort(hero, cub, lair): |
    cub: That is our rock! That is our tree! That is my MOTHER!
    narrator: {Wolf} washes the cub from end to end, twice, before she looks up. All that winter, somebody leaves deer at the edge of {hamlet}.
    or
    cub: Put me down before she sees. I want to walk in by myself.
    narrator: The cub manages four steps. That night there is howling {lair.there}, and for once nobody bars the door.
