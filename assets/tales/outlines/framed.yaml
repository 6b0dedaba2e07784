# The hero is blamed for a theft. Once exposed, the real thief stops pretending.
format: 1
titles: ["The Nearest Person", "Who Stole {relic}", "A Good Name", "Wanted at {palace}"]
premise:
  - >-
    {Relic}, which {relic.use}, is on show at {palace} for one day only. Anybody may come and look. {Thief} is
    counting on it.
  - >-
    It is raining, and the doors of {palace} are open to anybody who would like to see {relic}. {Thief} is looking
    over the crowd for a suitable face.
  - >-
    {Ruler} is showing {relic} to the public, against advice. {Thief} has come in a coat with unusually wide
    sleeves.
styles: { tactician: 0.8, fighter: 0.4, storyteller: 0.4 }

roles:
  palace: palace
  hall: manor
  ruler: ruler at palace
  servant: servant at palace
  thief: noble at hall
  relic: relic
  door: back-door
given:
  - has(ruler, relic) and prizes(ruler, relic)
  - knows(servant, door) and reveals(door, thief) and guards(thief, palace)
goals:
  - has(thief, relic)
  - captive(hero, thief)
  - trusts(ruler, hero)
  - besieged(palace)
outcomes:
  - defended(palace)
  - defeated(thief) and met(ruler, hero)
  - escorted(servant, hall)
  - escorted(ruler, hall)
wants:
  hero: ["trusts(ruler, hero)", "defended(palace)"]
  thief: ["has(thief, relic)", "captive(hero, thief)", "besieged(palace)"]
hindered:
  - steal(hero, thief, relic)

scenes:
  steal(thief, ruler, relic): |
    thief: What a crush, Majesty. Do let me hold your cloak. Good heavens, is that a comet?
    ruler: Where? I cannot see any comet. I cannot see {relic}, either.
    or
    thief: Majesty, you have a thread on your sleeve. Allow me. And another. There, you are quite a different person.
    ruler: How attentive. I feel lighter already. Why is that cushion empty?
    or
    thief: Majesty, that cushion is crooked, and people are noticing. Look at the ceiling while I see to it.
    ruler: What a lot of cherubs. There, that is much straighter. Was there not something on it?
  kidnap(thief, hero, palace): |
    thief: There is your thief! The one with the muddy boots and no connections!
    hero: I only came in to get out of the rain.
    narrator: The trial is set for Friday, and the hanging for Thursday.
    or
    thief: Shut the doors! Who here has nobody to speak for them? You? Then it was you.
    hero: Search me. You will find half a cheese.
    narrator: The cheese is entered in evidence.
  rescue(servant, hero, palace): |
    servant: Here is your supper. Oh dear, I seem to have left the door open. I am always doing that.
    hero: Why would you help me?
    servant: Because you wiped your feet. And because I saw whose sleeve it went up.
    or
    servant: I have come to do the floor, and I cannot do it with you on it. Out you go.
    hero: They will say that you let me escape.
    servant: They will have to notice me first. That is how I came to see who really did it.
  tell(servant, hero, door): |
    servant: It was {thief}, and it will be at {hall} by now. Nobody will take my word, or yours. You must bring the thing itself.
    servant: I was in service there once. {door.route}
    or
    servant: {Thief} went out walking very stiff on one side. It will be at {hall}, and you will need it in your hand to be believed.
    servant: My sister does the grates there. {door.route}
  steal(hero, thief, relic): |
    thief: You! But you are being hanged!
    hero: I thought that if I was going to be hanged for stealing it, I had better steal it.
    narrator: {Hero} leaves by the window. {relic.found}
    or
    thief: How did you get in? Put that down! That is stolen property!
    hero: So I have been hearing.
    narrator: {Hero} takes the banisters, and the rose bed. {relic.found}
  gain-trust(hero, ruler, relic): |
    ruler: The prisoner has escaped, and come back, with the evidence. That is not how it is usually done.
    hero: It was at {hall}, Majesty, wrapped in this. You will know the initials.
    ruler: I gave {thief.them} those handkerchiefs. I have done you a wrong, {hero}. What is that noise?
    or
    ruler: Guards! No, wait. Thieves do not generally bring things in.
    hero: It was under the bed at {hall}, Majesty. {Thief} had already had a stand made.
    ruler: And I was going to hang you. How very awkward. I beg your pardon, {hero}. Are those drums?
  besiege(thief, palace): |
    thief: I had hoped to do this gradually. {thief.grievance}
    narrator: The palace guard is out on every road, hunting for {hero}. There is nobody left to hold the gate.
    or
    thief: Since I cannot have a piece of it quietly, I shall have all of it with trumpets. {thief.grievance}
    narrator: Every guard is away, looking for {hero}. The gate of {palace} is being held by a boy with a tray.
  kill(hero, thief, palace): |
    thief: They were going to hang you yesterday. And you will stand in their gate?
    hero: They have apologised.
    narrator: {Thief} dies still unable to see the sense of it.
    or
    thief: I picked you out of four hundred people. You had such a convenient face.
    hero: Have a good look at it.
    narrator: The gallows is taken down unused. {Thief} has saved everyone the trouble.
  subdue(hero, thief, palace): |
    thief: I chose you because you were nobody. I took some trouble over it.
    hero: You should have taken more.
    narrator: There is a cell free, as it happens, and the supper is still there.
    or
    thief: Out of the way, gaolbird.
    hero: You will like it. The straw is changed at Easter.
    narrator: {Thief} is searched, and is found to have also the spoons.
  persuade(hero, thief, palace): |
    thief: Stand aside. You owe these people nothing.
    hero: I have been in the cell that you are heading for. Stop now, and I will ask for you to have the one with the window.
    thief: You would speak for me? {thief.regret} But I paid the men in advance, and they will want their fight.
    or
    thief: I cannot stop now. They would hang me.
    hero: They are very bad at it. I am the proof. Give up, and I will tell them how little it helps.
    thief: After what I did to you? {thief.regret} The men will not listen, though. They have seen the silver.
  defend(hero, palace): |
    hero: Wipe your feet, or go home.
    narrator: They go home. The posters are taken down, all but one, which {ruler} has framed.
    narrator: {Relic} is carried back to its shelf. {relic.again}
    or
    hero: I was thrown out of here only yesterday. Let me show you how it is done.
    narrator: The last of them goes down the steps without touching any. {Ruler} pardons {hero} twice, to be safe.
    narrator: {Relic} goes back on its cushion. {relic.again}
