# A quest for a relic, with a companion who means to have it.
format: 1
titles: ["{Relic}", "Good Company", "Two Went to {shrine}", "The Road with {friend}"]
premise:
  - >-
    {relic.lack}, and {town} is at its wits' end. The old people talk of {relic}, which {relic.use}. It lies
    {shrine.there}, and it is not unguarded.
  - >-
    {relic.lack}, and somebody from {town} will have to go to {shrine} for {relic}. It is a long way to walk without
    company.
  - >-
    {Town} has tried everything else, and is left with an old story about {relic}, which {relic.use}. The story puts
    it {shrine.there}, and mentions teeth.
styles: { storyteller: 0.8, tactician: 0.3, power-gamer: 0.4 }

roles:
  town: town
  shrine: den
  bolthole: den
  elder: elder at town
  friend: new charmer at bolthole
  guardian: new monster at shrine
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
    or
    elder: I would go for {relic} myself, {hero}, but I have been told that I am too valuable. I had to ask several people.
    hero: And I am not. Where is it?
    elder: {Shrine.there}. {way.route} Do not go alone. {Guardian} can be got past by two, and never has been by one.
    or
    elder: The meeting agreed that somebody should fetch {relic}, {hero}. Then everybody looked out of the window, and you were going by.
    hero: I must find another way home. Where is it kept?
    elder: {Shrine.there}. {way.route} Take a friend. {Guardian} cannot watch two at once.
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
    or
    guardian: I can stop either of you. I should think hard about which, if I were the other.
    hero: You will not part us with riddles.
    narrator: {Guardian} turns to watch {friend}, and seems to find it hard to stop. It is all the opening that {hero} needs.
  persuade(hero, guardian): |
    guardian: Everybody who comes here says that it is for somebody else.
    hero: {relic.lack}. Ask my friend, if you doubt me.
    guardian: Your friend has a very honest face, and takes good care of it. But I believe you. Go and look.
    or
    guardian: Six hundred years, and never a caller who only wanted to see me. Why should I let it go?
    hero: {relic.lack}. It does no good in a hole, and we shall bring it back.
    guardian: You mean that. It is the "we" that troubles me. Go in, and keep your friend in front.
  search(hero, relic, shrine): |
    narrator: Behind a loose stone is {relic}. {relic.found} {Friend} has gone very quiet.
    or
    narrator: {Hero} reaches in up to the shoulder, and draws out {relic}. {relic.found} {Friend} asks what such a thing might fetch.
  betray(friend, hero, shrine): |
    friend: Your bootlace is undone, {hero}. No, it really is. I undid it.
    hero: We shared a pie.
    friend: {friend.grievance}
    or
    friend: Stand just there, {hero}, where the light is good. A little farther back. Mind the hole.
    hero: What hole?
    friend: {friend.grievance}
  steal(friend, hero, relic, shrine): |
    friend: I know a man who will give me a house for this. With stairs. I am sorry. I did like you.
    narrator: By the time that {hero} is upright again, the footsteps are a long way off.
    or
    friend: I shall take that, before you fall on it. It is going to be a house, {hero}. I have never had stairs.
    narrator: {Friend} leaves the water bottle within reach, which somehow makes it worse.
  tell(guardian, hero, trail): |
    guardian: I did try to hint. Get up. I have minded that thing for six hundred years, and I can smell where it is.
    guardian: Your friend is making for {bolthole}, to wait for a buyer. {trail.route}
    or
    guardian: I will not say that I told you so. I will only sit here, having done it.
    guardian: I can feel that thing like a tooth. It has gone to {bolthole}, and stopped. {trail.route}
  kill(hero, friend): |
    friend: I hoped that you would be slower. I cannot go back to being nobody, {hero}. I really cannot.
    hero: You were not nobody. You were my friend.
    narrator: Afterwards {hero} finds the other half of the pie, carefully wrapped, with two forks.
    or
    friend: Go home, {hero}. Say that you could not find me. Please. I have a knife, and I am no good with it.
    hero: Then put it down. Put it down!
    narrator: In the pocket is a drawing of a house. One of the upstairs windows has {hero}'s name on it.
  subdue(hero, friend): |
    friend: Would it help if I said that I was just about to bring it back?
    hero: Not very much.
    narrator: {Friend} has watched {hero} fight, and knows every move. It makes no difference at all.
    or
    friend: You look well. I was worried about your head.
    hero: Worry about yours.
    narrator: {Friend} fights like somebody who would like to lose and get it over, and is obliged.
  persuade(hero, friend): |
    friend: The buyer is late. I have been sitting here for two days with nobody to talk to.
    hero: That is what the house will be like. With stairs.
    friend: {friend.regret}
    or
    friend: I keep seeing things and thinking, I must tell {hero} that.
    hero: Then tell me. It is a long walk back, and I have nobody to be annoyed by.
    friend: {friend.regret}
  drop(friend, relic, bolthole): |
    narrator: {Relic} lies on the ground between them.
    or
    narrator: {Relic} tumbles out of a sock that {hero} had been missing.
  take(hero, relic, bolthole): |
    narrator: It seems heavier than it did the first time.
    or
    narrator: Nobody says "well done". {Hero} had got used to somebody saying it.
  give(hero, elder, relic): |
    elder: You have it! But two of you set out.
    hero: I could not have got it without {friend}. Put that in, when you tell the story. Leave out the rest.
    narrator: {relic.again}
    or
    elder: {Relic}! And where is {friend}? We have baked for two.
    hero: It was a longer road for some than for others. Ask me in a year.
    narrator: {relic.again}
