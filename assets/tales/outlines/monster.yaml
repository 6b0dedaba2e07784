# Something is eating people whole. It eats the hunter too.
format: 1
titles: ["{Monster}", "Swallowed Whole", "The Appetite of {lair}", "Room for One More"]
premise:
  - >-
    First it was hens, and then it was sheep. {Town} has been telling itself that {monster} would stop at sheep.
  - >-
    {Town} has run out of sheep, and {monster} has not run out of appetite. {Victim} has gone out to have a word
    with it.
  - >-
    Something has been leaving footprints round {town} that the ducks can swim in. The council has voted that it is
    not {monster}.
styles: { fighter: 0.9, power-gamer: 0.5 }

roles:
  town: town
  lair: den
  victim: elder at town
  neighbour: townsfolk at town
  hunter: fighter
  monster: monster at lair
  way: way of lair
given:
  - knows(neighbour, way) and reveals(way, monster) and needed(hunter, monster)
goals:
  - swallowed(victim)
  - swallowed(hunter)
outcomes:
  - not confined(victim) and not confined(hunter)
  - defeated(monster) and met(neighbour, hero)
  - allied(neighbour, hero)
  - escorted(hunter, town)
wants:
  hero: ["not confined(victim)", "not confined(hunter)"]
  monster: ["swallowed(victim)", "swallowed(hunter)"]
hindered:
  - ally(hero, hunter)
  - kill|subdue|persuade(hero, monster)

scenes:
  swallow(monster, victim): |
    victim: Shoo. Get out of those cabbages. I am not afraid of you, you great lump.
    monster: Good. It spoils the flavour.
    narrator: One slipper is left on the path. From inside {monster}, faintly, the scolding goes on.
    or
    victim: You have had every sheep in {town}, and I have come to ask what you mean to do about it.
    monster: I thought that I might move on to something drier.
    narrator: It does not chew. That is the only good thing to be said.
    or
    victim: You cannot lie there. That is a public footpath, and I shall stand here until you move.
    monster: That is thoughtful. Most of them run about.
    narrator: One gulp. Somewhere inside {monster}, a walking stick begins to knock.
  tell(neighbour, hero, way): |
    neighbour: Whole, {hero}, stick and all! It takes a week to digest a sheep, and {victim} is a good deal tougher.
    hero: Then there is time. Where does it sleep?
    neighbour: {Lair.there}. {way.route} But first get {hunter}, {hunter.trade}. {Hunter.they} is {hunter.there}.
    or
    neighbour: We were only talking over the wall, {hero}, and then I was talking to a hat. I could still hear {victim} going on, from inside.
    hero: Then {victim.they} can be got out. Where did it go?
    neighbour: To {lair}. {way.route} You will want {hunter}, {hunter.trade}, who is {hunter.there}.
  ally(hero, hunter): |
    hero: {Monster} has swallowed {victim}, and I mean to get {victim.them} back.
    hunter: {hunter.vow}
    or
    hero: I need somebody who knows the inside of {monster} from the outside. {Victim} is in there.
    hunter: {hunter.vow}
  swallow(monster, hunter, lair): |
    hunter: Stand back, {hero}, and watch how it is done. The great thing is to keep well clear of the...
    narrator: There is a gulp. After a moment, something begins kicking {monster} steadily from within.
    or
    hunter: Asleep, you see. You can always tell by the eye. If it were awake, that would be...
    narrator: Open. A boot drops on the floor, and {monster} begins to hiccup.
  kill(hero, monster): |
    monster: Ow. Your friend is very disagreeable. Still, I expect that there is room for one more.
    hero: Keep kicking, {hunter}! And both of you, duck!
    narrator: {Monster} comes down like a barn. There is a silence, and then a muffled voice asks who is in charge.
    or
    monster: Two down, and here comes pudding.
    hero: Get to the back, both of you, and cover your heads!
    narrator: It takes a long time to fall. From within, {hunter} can be heard claiming the kill.
  subdue(hero, monster): |
    monster: Ow. Ow. It is not fair to fight somebody on a full stomach.
    hero: You from the inside, {hunter}, and I from the out.
    narrator: Nothing can stand being hit from both sides. {Monster} rolls over, very green, with its mouth open.
    or
    monster: Go away. I have eaten something that is trying to light a fire.
    hero: Then this will be a relief to you.
    narrator: One good blow, just under the third button. {Monster} goes a thoughtful colour, and gapes.
  persuade(hero, monster): |
    monster: Ow. One of them kicks, and the other has not stopped talking since Tuesday.
    hero: {Victim} can keep that up for twenty years. Ask anyone in {town}. Or you could just open wide.
    monster: Twenty years? Take them. Take them both. I am going to try turnips.
    or
    monster: I do not feel well. They have started a committee.
    hero: It will get worse. {Victim} sings in the mornings. You could be empty and asleep in five minutes.
    monster: Sheep never did this. Stand back. I am not proud of what comes next.
  rescue(hero, hunter, lair): |
    hunter: Mouth. Keep well clear of the mouth. That was all part of the plan, and we need never speak of it.
    or
    hunter: I have now studied the beast more closely than anyone living. Has anybody seen a boot?
  rescue(hero, victim, lair): |
    victim: You took your time, {hero}. I have tidied up in there as best I could. Has anyone seen my slipper?
    narrator: After {victim} come eleven sheep and a hen. It is the best procession that {town} has ever had.
    or
    victim: Do not fuss. It was warm, and it was quiet, and nobody asked me to mind a baby. I have had worse weeks.
    narrator: {Victim} walks home in one slipper, driving eleven sheep. {Town} is made to hear about it for years.
