# A child lies under a curse. The cure is no sooner found than the witch takes it.
format: 1
titles: ["The Long Sleep of {victim}", "{Cure}", "The Curse on {town}", "Nobody Asked {witch}"]
premise:
  - >-
    Everybody in {town} was asked to the midsummer supper except {witch}. The next morning {victim} would not wake,
    and that was nine days ago.
  - >-
    {Victim} has been asleep for nine days, and is beginning to put out leaves. In {town} they are starting to
    wonder who forgot to invite {witch}.
  - >-
    It was the best midsummer supper that {town} ever gave, and {witch} heard every note of it from a long way off.
    Since then, nobody has been able to wake {victim}.
styles: { method-actor: 0.6, storyteller: 0.5, power-gamer: 0.3 }

roles:
  town: town
  spot: wilds
  lair: den
  parent: townsfolk at town
  victim: new youth at town
  local: folk at spot
  witch: witch at lair
  cure: cure
  hiding: hiding of cure
  way: way of lair
given:
  - cures(cure, victim) and lies(cure, spot) and hidden(cure)
  - knows(parent, hiding) and reveals(hiding, cure)
  - withholds(witch, cure)
  - knows(local, way) and reveals(way, witch)
goals:
  - has(hero, cure)
  - has(witch, cure)
outcomes:
  - healed(victim)
  - defeated(witch) and met(parent, hero)
  - escorted(victim, spot)
wants:
  hero: ["healed(victim)"]
  witch: ["has(witch, cure)"]
hindered:
  - search(hero, cure)
  - kill|subdue|persuade(hero, witch)

scenes:
  tell(parent, hero, hiding): |
    parent: Nine days, {hero}. We have tried shouting, and onions, and the priest. There is ivy starting on the bedpost.
    hero: There must be something that undoes it.
    parent: There is {cure}. My grandmother put it by, {spot.there}. {hiding.route}
    or
    parent: I used to beg that child to lie still and be quiet. I used to say it every day.
    hero: It is not your doing. What will break it?
    parent: Only {cure}, and that is hidden {spot.there}. {hiding.route}
    or
    parent: I still take up a breakfast every morning, {hero}, and bring it down again at noon.
    hero: A curse can be lifted. What does this one need?
    parent: It needs {cure}, which is hidden {spot.there}. {hiding.route}
  search(hero, cure, spot): |
    narrator: {Cure} is just where {parent} said. {cure.found} Now it has only to be carried home.
    or
    narrator: {Hero} parts the leaves, and there is {cure}. {cure.found} It has all been suspiciously easy.
  steal(witch, hero, cure, spot): |
    witch: Thank you, dear. I have been looking for that for years, and my knees are not what they were.
    hero: It is for a child!
    witch: {witch.grievance} Let them sit by a bed and think about it.
    narrator: There is a smell of struck matches, and nobody there.
    or
    witch: What a clever finder you are. Let me see. No, I see better with my hands.
    hero: {Victim} has done nothing to you!
    witch: No. Nobody ever does anything to me, or for me. {witch.grievance}
    narrator: A crow goes up from where {witch} was standing, flying rather heavily.
  tell(local, hero, way): |
    local: {local.hello}
    hero: Did you see where {witch} went?
    local: Home to {lair}. I leave eggs there on Fridays, and run. {way.route}
    or
    local: {local.hello}
    hero: I have been robbed by {witch}. Where does {witch.they} live?
    local: {Lair.there}. You can tell it by the path, which nobody has worn. {way.route}
  kill(hero, witch): |
    witch: A caller. Forty years, and the first one has brought a sword.
    hero: Give me {cure}, and I will take it away again.
    witch: No. I think that I would rather be remembered.
    narrator: There is much less of {witch} than there seemed. The table is laid for a guest, and thick with dust.
    or
    witch: Wipe your feet. No, do not. I should like to have a footprint.
    hero: The child is fading. I have no time to be gentle.
    witch: Nobody ever has.
    narrator: On the mantelpiece is a clear space, the size of an invitation, kept dusted.
  subdue(hero, witch): |
    witch: I could turn you into something, you know. I am only deciding what.
    hero: Decide quickly.
    narrator: The staff goes one way and the hat another. Without them, {witch} is just somebody old and out of breath.
    or
    witch: I have a word that would turn your bones to custard. It begins with a G.
    hero: Take your time.
    narrator: It is still on the tip of {witch.their} tongue when {hero} gets the laundry basket over {witch.them}.
  persuade(hero, witch): |
    witch: Have you come to shout? They generally do it from the gate.
    hero: I have come to ask you to supper. It should have been done at midsummer, and I am sorry that it was not.
    witch: {witch.regret} Would there be trifle?
    or
    witch: I could hear the fiddles from here, you know. I had done my hair.
    hero: They were afraid to ask you, and it was shabby. There is a chair for you, from now on. I shall carry it in myself.
    witch: {witch.regret} Not near the draught.
  drop(witch, cure, lair): |
    narrator: {Cure} slips out of a sleeve, along with a good deal of string.
    or
    narrator: {Cure} was in the tea caddy all along. It rolls out across the hearth.
  take(hero, cure, lair): |
    narrator: This time {hero} buttons the pocket.
    or
    narrator: {Hero} takes {cure}, and this time keeps an eye on the crows.
  heal(hero, victim): |
    hero: Come along, {victim}. You have had a long enough lie-in.
    victim: Five more minutes. Why is there a hedge in my bed? Why is everybody crying?
    narrator: Next midsummer the list of guests is read over three times, to be sure that nobody is left out.
    or
    hero: Just a little on the tongue. There.
    victim: I dreamed that somebody was standing outside a window, watching other people eat. Is there any breakfast?
    narrator: {Parent} cuts down the ivy, and makes eleven pancakes, and watches every one of them go in.
