# The thing that kept a ghost away is broken. It is mended too late to save the town, but not its people.
format: 1
titles: ["{Ward}", "{Spectre}", "The Night That {town} Forgot", "Once Every Evening"]
premise:
  - >-
    Every dusk for three hundred years, somebody in {town} has carried {ward} round the walls, to keep {spectre}
    asleep. Last night it was raining, and nobody did.
  - >-
    Nobody in {town} really believes that {ward} is all that keeps {spectre} in the ground. It is just a custom, and
    last night, for once, they let it go.
  - >-
    There is one rule in {town}: {ward} goes round the walls at dusk, wet or fine. After one very wet evening,
    {spectre} is sitting up.
styles: { power-gamer: 0.7, tactician: 0.5, storyteller: 0.3 }

roles:
  town: town
  forge: heights
  tomb: den
  keeper: new elder at town
  smith: smith at forge
  spectre: spectre at tomb
  ward: ward
  way: way of tomb
  name: true-name of spectre
given:
  - has(spectre, ward) and needed(smith, ward)
  - bane(ward, spectre) and sways(ward, spectre)
  - knows(keeper, way) and reveals(way, spectre)
  - knows(smith, name) and reveals(name, spectre)
goals:
  - broken(ward)
  - destroyed(town)
outcomes:
  - defeated(spectre) and has(keeper, ward)
  - defeated(spectre) and met(smith, hero)
  - escorted(keeper, forge)
  - escorted(smith, town)
wants:
  hero: ["defeated(spectre)", "has(keeper, ward)"]
  spectre: ["broken(ward)", "destroyed(town)"]
hindered:
  - ally(hero, smith)
  - kill|subdue|persuade(hero, spectre)

scenes:
  smash(spectre, ward, town): |
    spectre: Three hundred years of being sent back to bed. And they left it on the step.
    narrator: {Ward} breaks into seven pieces. Every dog in {town} goes under something.
    or
    spectre: Nobody came. I lay and listened for the little footsteps, and nobody came. So I got up.
    narrator: One cold finger, and {ward} is in seven pieces. The rain turns to sleet.
    or
    spectre: All those years I was afraid of this. Somebody has been standing a flowerpot on it.
    narrator: {Ward} falls in seven pieces. All over {town}, the milk freezes in the jugs.
  tell(keeper, hero, way): |
    keeper: One night, {hero}. I had a cold. Fifty-one years, and I thought, surely one night will not matter.
    hero: I have swept up the pieces. Who can mend it?
    keeper: {Smith}, {smith.trade} {forge.there}. Then take it to {tomb}, where {spectre} lies by day. {way.route}
    or
    keeper: I had my boots on, {hero}. I had one boot on. And I thought, I shall just wait for it to ease off.
    hero: It is done now. Can the thing be mended?
    keeper: Only by {smith}, {smith.trade} {forge.there}. After that it must go to {tomb}, and {spectre}. {way.route}
  ally(hero, smith): |
    hero: This was {ward}. I need it to be {ward} again by dark.
    smith: My family made that. Seven pieces, and you have not lost one. Take the bellows, and do not stop until I say.
    or
    hero: I have {ward} here. It is in this bag, and this one.
    smith: Oh, the poor thing. Who has been at it? No, I can feel who. Shut the door, and get the fire up.
  mend(hero, ward, forge): |
    narrator: It takes longer than it should. When the last seam closes, the sun has already gone. {ward.found}
    or
    narrator: Six seams close sweetly, and the seventh fights until the window is dark. {ward.found}
  destroy(spectre, town): |
    spectre: This was my house. This was my orchard. Who are all these people, and why does nobody know me?
    narrator: Frost splits every beam in {town}. The people stand in the fields in their blankets, and watch it fall.
    or
    spectre: I knocked at every door. I only wanted to ask the year. Why do they all run?
    narrator: The cold goes through {town} like a saw. By moonset there is not a roof to be ashamed under.
  tell(smith, hero, name): |
    smith: We were too slow for the houses. Tomorrow night it will be the people. But look, here, inside the rim.
    smith: That is a name. Nobody ever thought to look. Call it out {tomb.there}, and {spectre} will have to come and face you.
    or
    smith: That glow was the town. Do not look at it, look at this. The fire has brought up some letters under the soot.
    smith: It is what {spectre} was called, alive. Say it aloud {tomb.there}, and you will be answered.
  kill(hero, spectre): |
    spectre: Who calls me that? Nobody has called me that since I had a mouth.
    hero: I am sorry. You should have gone long ago, and this time it is for good.
    narrator: {Hero} lifts {ward}. {Spectre} thins like breath on a window, and is gone.
    or
    spectre: That is my name. I had put it down somewhere. What do you want for it?
    hero: There are people sleeping in a field tonight. I cannot let you have another.
    narrator: {Ward} burns white. Where {spectre} stood there is a little frost, and then a little wet.
  subdue(hero, spectre): |
    spectre: I broke that. I distinctly remember breaking that.
    hero: It is past your bedtime.
    narrator: Step by step {ward} drives {spectre} back, until the stone closes over with a sulky thud.
    or
    spectre: I will not go back. It is dark, and I know all the cracks in the lid.
    hero: We shall come every evening. Even when it rains.
    narrator: {Hero} walks once round {spectre} with {ward}, as it has always been done. The yawn is terrible to hear.
  persuade(hero, spectre): |
    spectre: You know my name. And you have brought that thing, to shut me up again.
    hero: Your name is written inside it. It was never a lock. Somebody made it to say good night to you.
    spectre: Every evening? All that time? Oh. I think that I could sleep now, if you would say it once more.
    or
    spectre: Three hundred years they have walked round me with that, as if I were a bull.
    hero: Look inside the rim. That is your name, in a child's writing. They were not keeping you out. They were keeping you company.
    spectre: I know that hand. She never could do the capitals. Go round once more, would you? Slowly.
  give(hero, keeper, ward): |
    keeper: There are no walls left to carry it round, {hero}.
    hero: Then carry it round where they are going to be. I will do it when you have a cold.
    narrator: At dusk the whole of {town} walks behind, in the rain, and nobody mentions the weather.
    or
    keeper: It is over? Then what am I to do with my evenings, {hero}?
    hero: There is a town to build. Somebody will have to hold the light.
    narrator: The first house goes up around {ward}. It has a porch, in case of rain.
