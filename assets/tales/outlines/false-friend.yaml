# A quest for a relic, with a companion who means to have it.
format: 1
titles: ["{Relic}", "Good Company", "Two Went to {shrine}", "The Road with {friend}"]
premise: >-
  {relic.lack}, and {town} is at its wits' end. The old people talk of {relic}, which {relic.use}. It lies
  {shrine.there}, and it is not unguarded.
styles: { storyteller: 0.8, tactician: 0.3, power-gamer: 0.4 }

roles:
  town: town
  shrine: den
  bolthole: den
  elder: elder at town
  friend: charmer at bolthole
  guardian: monster at shrine
  relic: relic
  way: way of shrine
  trail: way of bolthole
given:
  - lies(relic, shrine) and hidden(relic) and guards(guardian, relic)
  - knows(elder, way) and reveals(way, guardian) and needed(friend, guardian)
  - knows(guardian, trail) and reveals(trail, friend) and withholds(friend, relic)
goals:
  - has(hero, relic)
  - betrayed(hero, friend)
  - has(friend, relic)
outcomes:
  - has(elder, relic)
  - defeated(friend) and met(elder, hero)
  - escorted(elder, shrine)
  - escorted(friend, town)
wants:
  hero: ["has(elder, relic)"]
  friend: ["has(friend, relic)", "betrayed(hero, friend)"]
  guardian: ["defeated(friend)"]
hindered:
  - subdue|persuade(hero, guardian)
  - kill|subdue|persuade(hero, friend)

scenes:
  tell(elder, hero, way): |
    elder: We drew straws for who should fetch {relic}, {hero}. You were out, so we drew yours for you.
    hero: That was thoughtful. How do I get to {shrine}?
    elder: {way.route} {Guardian} watches over it, and can attend to only one of you at a time. So take a friend.
  ally(hero, friend, town): |
    friend: I could not help overhearing, because I was listening. I have good boots and half a pie. Will I do?
    hero: It may be dangerous, and there is no pay.
    friend: Who thinks of pay? What would a thing like that be worth, anyway? Not that it matters.
    or
    friend: You will never get there with your pack done up like that. Here, let me. I have a pie, too. I am going your way.
    hero: I have not said which way I am going.
    friend: Have you not? Well, it is a lovely day for it.
  subdue(hero, guardian): |
    guardian: Two of you. One has come for {relic} out of need, and one has not. I wonder whether you know which.
    hero: We are together.
    narrator: {Friend} makes faces on one side while {hero} does the work on the other. {Guardian} yields.
  persuade(hero, guardian): |
    guardian: Everybody who comes here says that it is for somebody else.
    hero: {relic.lack}. Ask my friend, if you doubt me.
    guardian: Your friend has a very honest face, and takes good care of it. But I believe you. Go and look.
  search(hero, relic, shrine): |
    narrator: Behind a loose stone is {relic}. {relic.found} {Friend} has gone very quiet.
  betray(friend, hero, shrine): |
    friend: Your bootlace is undone, {hero}. No, it really is. I undid it.
    hero: We shared a pie.
    friend: {friend.grievance}
  steal(friend, hero, relic, shrine): |
    friend: I know a man who will give me a house for this. With stairs. I am sorry. I did like you.
    narrator: By the time that {hero} is upright again, the footsteps are a long way off.
  tell(guardian, hero, trail): |
    guardian: I did try to hint. Get up. I have minded that thing for six hundred years, and I can smell where it is.
    guardian: Your friend is making for {bolthole}, to wait for a buyer. {trail.route}
  kill(hero, friend): |
    friend: I hoped that you would be slower. I cannot go back to being nobody, {hero}. I really cannot.
    hero: You were not nobody. You were my friend.
    narrator: Afterwards {hero} finds the other half of the pie, carefully wrapped, with two forks.
  subdue(hero, friend): |
    friend: Would it help if I said that I was just about to bring it back?
    hero: Not very much.
    narrator: {Friend} has watched {hero} fight, and knows every move. It makes no difference at all.
  persuade(hero, friend): |
    friend: The buyer is late. I have been sitting here for two days with nobody to talk to.
    hero: That is what the house will be like. With stairs.
    friend: {friend.regret}
  drop(friend, relic, bolthole): |
    narrator: {Relic} lies on the ground between them.
  take(hero, relic, bolthole): |
    narrator: It seems heavier than it did the first time.
  give(hero, elder, relic): |
    elder: You have it! But two of you set out.
    hero: I could not have got it without {friend}. Put that in, when you tell the story. Leave out the rest.
    narrator: {relic.again}
