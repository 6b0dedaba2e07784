# An army is coming. The town holds, and its champion is the price.
format: 1
titles: ["The Siege of {town}", "After {hamlet}", "Nobody Left Behind", "The Gate at {town}"]
premise:
  - >-
    {Warlord}, {warlord.trade}, has gathered an army and is burning a way up the valley. {Hamlet} is next, and after
    {hamlet} there is only {town}.
  - >-
    Every night there is a glow in the sky, and every night it is one village nearer. {Hamlet} has heard of
    {warlord}, and {town} is hoping not to.
  - >-
    {Town} has a wall, which it uses for growing pears. Down the valley, {warlord} has just asked somebody the way
    to {hamlet}.
styles: { fighter: 0.9, tactician: 0.6 }

roles:
  hamlet: hamlet
  town: town
  camp: den
  survivor: townsfolk at hamlet
  warlord: outlaw at camp
  champion: fighter
  way: way of camp
given:
  - needed(champion, town) and guards(warlord, champion)
  - knows(survivor, way) and reveals(way, warlord)
goals:
  - destroyed(hamlet)
  - escorted(survivor, town)
  - defended(town)
  - captive(champion, warlord)
outcomes:
  - not confined(champion) and defended(town)
  - defeated(warlord) and escorted(survivor, town)
  - escorted(champion, town)
wants:
  hero: ["escorted(survivor, town)", "defended(town)", "not confined(champion)"]
  warlord: ["destroyed(hamlet)", "besieged(town)", "captive(champion, warlord)"]
hindered:
  - ally(hero, champion)
  - kill|subdue|persuade(hero, warlord)
  - rescue(hero, champion)

scenes:
  destroy(warlord, hamlet): |
    warlord: {warlord.grievance} Begin with the thatch.
    narrator: It takes about an hour. Afterwards {survivor}, {survivor.trade}, climbs out of the well, and will need seeing safely to {town}.
    or
    warlord: {warlord.grievance} Leave one chimney, so that people can see where it was.
    narrator: When the horses have gone, the well rope twitches. It is {survivor}, {survivor.trade}, who must be got to {town}.
    or
    warlord: {warlord.grievance} Is that everybody's torch lit?
    narrator: By noon there is only the well. In it is {survivor}, {survivor.trade}, who will never reach {town} alone.
  escort(hero, survivor, town): |
    survivor: So this is {town}. It has a wall, at least. Who have they got to stand on it?
    hero: Me, so far.
    survivor: Then go and get {champion}, {champion.trade}. {Champion.they} lives {champion.there}. I will start them boiling things.
    or
    survivor: They have their washing out. They think that it will stop at {hamlet}. So did we, about the last place.
    hero: We need somebody who has held a wall before.
    survivor: That is {champion}, {champion.trade}, {champion.there}. Go. I shall stay and frighten the council.
  ally(hero, champion): |
    hero: {Hamlet} is gone, and {town} is next. They have a wall, some soup and me.
    champion: {champion.vow}
    or
    hero: You will have seen the smoke. That was {hamlet}. I should like there not to be any over {town}.
    champion: {champion.vow}
  besiege(warlord, town): |
    warlord: You have until I finish this apple.
    narrator: It is a small apple. The ladders go up all along the wall.
    or
    warlord: I offered {hamlet} the same terms, you know. I forget what they were.
    narrator: A drum starts. On the wall, somebody is being quietly sick into a helmet.
  defend(hero, town): |
    hero: This is for {hamlet}. Come on, then!
    narrator: The ladders go down, and the soup after them. The bells are ringing before anyone counts heads.
    or
    hero: That is as far up the valley as you come!
    narrator: They come three times, and the third time they are only coming back for their ladders.
  kidnap(warlord, champion, town): |
    champion: They are running! After them! Why is nobody else after them?
    warlord: Because they have more sense. I have lost a town today, and I am not going home with nothing.
    or
    champion: Leave the gate open, I shall not be a moment. I only want their flag.
    warlord: And I only want something to show for today. Bring the net.
  tell(survivor, hero, way, town): |
    survivor: They have taken {champion} to {camp}. The council says that it is very sad, and that there will be a plaque.
    hero: {Champion} came because I asked.
    survivor: I thought that you would say that. I heard them talking, from down the well. {way.route}
    or
    survivor: They are all dancing, and nobody has noticed who is not. {Champion} is at {camp}, in a net.
    hero: I fetched {champion.them} into this, and I shall fetch {champion.them} out.
    survivor: Good. Soldiers never think that a well might be listening. {way.route}
  kill(hero, warlord): |
    warlord: You won. You had only to stay behind your wall. Who walks into a camp for one prisoner?
    hero: Somebody who asked {champion.them} to come.
    narrator: When {warlord} falls, the army looks at one another, and remembers that it has farms.
    or
    warlord: I have burned eleven towns. What makes you think that you are the end of the list?
    hero: I have seen what you left of the eleventh.
    narrator: By morning the camp is a field of pale squares, where the tents were.
  subdue(hero, warlord): |
    warlord: Just you? I am almost insulted.
    hero: Just you and me, in front of all of them. Unless you would rather not.
    narrator: An army will follow somebody wicked, but not somebody sitting in a puddle. By dusk it has gone.
    or
    warlord: Stand back, all of you. I want to do this one myself.
    hero: Yes, let them all get a good view.
    narrator: Somebody at the back laughs. It is only a small laugh, but no army has ever survived one.
  persuade(hero, warlord): |
    warlord: Have you come to gloat?
    hero: I came for one friend. Look round your camp, and tell me who would come for you.
    warlord: {warlord.regret} Take your friend. Tell {hamlet} that I know how to lay bricks.
    or
    warlord: There will be another valley. There is always another.
    hero: And at the top of the last one, what? You will want somewhere to sit, and you will have burned it.
    warlord: {warlord.regret} Cut that net. I am going to send them home for the harvest.
  rescue(hero, champion, camp): |
    champion: I had them just where I wanted them. Did the wall hold?
    hero: It held. They are putting up a plaque to you.
    champion: Are they? Let us walk slowly, then. I should like to see what it says.
    narrator: In spring there are new roofs in {hamlet}. They begin with the thatch.
    or
    champion: You came all this way, for me? That is very bad tactics. I am ashamed to have taught you.
    hero: You can tell me about it on the way home.
    narrator: It takes the whole way. At the gate of {town}, {survivor} has kept two bowls of the soup.
