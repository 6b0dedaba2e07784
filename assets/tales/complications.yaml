# What can be put in the hero's way. An obstacle hinders a step of the plan, and the steps that get round it can be
# hindered in turn. A supply says where an item that an obstacle calls for is to be had. See docs/tales.md.
format: 1

obstacles:
  # ---- Foes ----
  bane:
    on: ["kill|subdue(hero, menace)"]
    styles: { fighter: 0.6, power-gamer: 0.9, tactician: 0.3 }
    roles: { weapon: bane of menace }
    given: ["bane(weapon, menace)"]
    brief: "{weapon.why}. You will need {weapon}."
    payoff: |
      narrator: {Menace} sees {weapon}, and for the first time looks unsure.
      or
      narrator: {Hero} takes out {weapon}. {Menace} pretends not to have noticed.

  outmatched:
    on: ["kill|subdue(hero, menace)"]
    where: lair
    styles: { fighter: 0.5, method-actor: 0.4, tactician: 0.4 }
    roles: { second: fighter }
    given: ["needed(second, menace)"]
    brief: Nobody has ever beaten {menace} alone. Ask {second}, {second.trade}. You will find {second.them} {second.there}.
    payoff: |
      narrator: {Second} works round to the other side, and {menace} has two ways to look.
    scenes:
      ally(hero, second): |
        hero: I am going up against {menace}, and I am told that it takes two.
        second: {second.vow}

  undermanned:
    on: ["defend(hero, town)"]
    styles: { fighter: 0.7, tactician: 0.7, method-actor: 0.3 }
    roles: { second: fighter }
    given: ["needed(second, town)"]
    brief: "{Town} has two gates, and you can stand in only one. Fetch {second}, {second.trade}, from {second.home}."
    payoff: |
      narrator: {Second} takes the north gate, and looks ten years younger.
    scenes:
      ally(hero, second): |
        hero: There is a gate in {town} with nobody to stand in it.
        second: {second.vow}

  old-sorrow:
    group: softening
    on: ["persuade(hero, villain)"]
    styles: { method-actor: 0.8, storyteller: 0.9 }
    roles: { confidant: folk, sorrow: sorrow of villain }
    given: ["sways(sorrow, villain)", "knows(confidant, sorrow)"]
    brief: "{Villain} was not always like this. {Confidant}, {confidant.trade} {confidant.there}, knew {villain.them} in the old days."
    clincher: |
      villain: You know nothing about me.
      hero: {sorrow.plea}
    scenes:
      tell(confidant, hero, sorrow): |
        hero: Tell me about {villain}. Not what everybody says.
        confidant: {sorrow.tale}
        confidant: Use it kindly, if you can.

  memento:
    group: softening
    on: ["persuade(hero, villain)"]
    styles: { method-actor: 0.6, storyteller: 0.6, power-gamer: 0.2 }
    roles: { memento: memento of villain }
    given: ["sways(memento, villain)"]
    brief: "{memento.why} {memento}. Show {villain.them} that, and you may get a hearing."
    clincher: |
      villain: Words. I have heard plenty of those.
      hero: {memento.plea}
      narrator: {Villain} looks at {memento} for a long time.

  nanny:
    group: softening
    on: ["persuade(hero, villain)"]
    styles: { method-actor: 0.7, storyteller: 0.4, tactician: 0.3 }
    roles: { nurse: nanny }
    given: ["needed(nurse, villain)"]
    brief: "{Villain} has only ever minded one person, and that is {nurse}. She is still alive, {nurse.there}."
    clincher: |
      villain: I do not have to stand here and listen to this.
      narrator: {Nurse} steps out from behind {hero}, and says the whole of {villain.their} name, with the middle ones.
    scenes:
      ally(hero, nurse): |
        hero: It is about {villain}. I am afraid that {villain.they} has not been good.
        nurse: Overtired, I expect. I always said that it would end in tears. Pass me my bag.

  offering:
    group: softening
    on: ["persuade(hero, creature)"]
    styles: { method-actor: 0.4, tactician: 0.4, power-gamer: 0.3, storyteller: 0.3 }
    roles: { gift: offering }
    given: ["sways(gift, creature)"]
    brief: "{Creature} will not hear a word from anyone who comes empty-handed, and is said to have a weakness for {gift}."
    payoff: |
      narrator: {Hero} holds {gift} where it can be seen. {Creature} consents to a short conversation.

  # ---- Ways in ----
  bodyguard:
    on: ["kill|subdue|persuade(hero, villain)"]
    where: lair
    styles: { fighter: 0.9, tactician: 0.2 }
    roles: { guard: henchman at here }
    given: ["guards(guard, villain)"]
    brief: "[Nobody gets near {villain} without going through {guard} first|{Villain} has hired {guard} to stand in front, and {guard.they} takes up a good deal of front]."

  watchman:
    on: ["steal(hero, foe, item)"]
    where: lair
    styles: { fighter: 0.7, tactician: 0.4 }
    roles: { guard: henchman at here }
    given: ["guards(guard, foe)"]
    brief: "{Foe} pays {guard} to watch the door, and you will have to deal with that first."

  gaoler:
    on: ["rescue(hero, friend)"]
    where: den
    styles: { fighter: 0.9, storyteller: 0.2 }
    roles: { guard: minion at here }
    given: ["guards(guard, friend)"]
    brief: "{Guard} has been set to watch {friend}, and never takes a day off."

  nest:
    on: ["take|search(hero, item)"]
    styles: { fighter: 0.8, power-gamer: 0.4 }
    roles: { guard: lurker at here }
    given: ["guards(guard, item)"]
    brief: "[{Guard} has settled down right on top of {item}|The last three who went after {item} met {guard}, and came back without their hats]."

  locked-in:
    on: ["rescue(hero, friend)"]
    where: lair
    styles: { tactician: 0.8, power-gamer: 0.4 }
    roles: { key: key }
    given: ["inside(friend, here)", "opens(key, here)"]
    brief: "{Friend} is behind an iron gate, and nothing will open it but {key}."

  barred:
    group: doors
    on: ["kill|subdue|persuade(hero, master)", "steal(hero, master, item)"]
    where: lair
    styles: { tactician: 0.8, power-gamer: 0.4 }
    roles: { key: key }
    given: ["inside(master, here)", "opens(key, here)"]
    brief: There is a gate {here.there}, and {master} will be on the other side of it. It opens to {key}.

  vault:
    on: ["take|search(hero, item)"]
    where: den
    styles: { tactician: 0.7, power-gamer: 0.7 }
    roles: { key: key }
    given: ["inside(item, here)", "opens(key, here)"]
    brief: Somebody careful has put a gate between the world and {item}. You will want {key}.

  password:
    group: doors
    on: ["kill|subdue|persuade(hero, villain)"]
    where: hall
    styles: { tactician: 0.7, method-actor: 0.5 }
    roles: { insider: folk, word: password }
    given: ["reveals(word, villain)", "knows(insider, word)"]
    brief: The doors {here.there} stay shut to anyone without {word}. {Insider}, {insider.trade} {insider.there}, used to work there.
    payoff: |
      narrator: One try of {word}, and the doors open. The footman even bows.
    scenes:
      tell(insider, hero, word): |
        hero: I need to get in to see {villain}, and I am not expected.
        insider: Six years I worked in that house, and was turned off for sneezing. {word.route}

  # ---- Helpers with troubles of their own ----
  price:
    group: terms
    on: &help ["give(helper, hero, item)", "tell(helper, hero, secret)", "ally(hero, helper)"]
    styles: { method-actor: 0.4, power-gamer: 0.6, tactician: 0.2 }
    roles: { keepsake: keepsake }
    given: ["price(helper, keepsake)"]
    wants: { helper: ["has(helper, keepsake)"] }
    opener: talk(hero, helper)
    scenes:
      talk(hero, helper): |
        hero: I was told that you could help me.
        helper: I could. But nobody helped me when I lost my {keepsake.name}. {keepsake.why}
        helper: Bring me that, and you can ask for what you like.
        or
        hero: I need a favour, and I am in rather a hurry.
        helper: So do I, and I have been waiting longer. I want my {keepsake.name} back. {keepsake.why}
      give(hero, helper, keepsake): |
        hero: One {keepsake.name}. I have wiped off what I could.
        helper: Oh. Oh, there you are. No, I am quite all right. Give me a moment.
        or
        hero: Is this the one?
        helper: I never thought that you would really go. People say they will, you know.

  fear:
    group: terms
    on: &plea ["give(civilian, hero, item)", "tell(civilian, hero, secret)", "ally(hero, civilian)"]
    styles: { fighter: 0.9, method-actor: 0.2 }
    roles: { den: den, terror: beast at den }
    given: ["fears(civilian, terror)"]
    wants: { civilian: ["defeated(terror)"] }
    opener: talk(hero, civilian)
    payoff: |
      hero: {Terror} will not be troubling you again.
      civilian: I thought that it had gone quiet. I shall sleep for a week. But you first.
      or
      hero: You can stop worrying about {terror}.
      civilian: Can I? I hardly know what I shall do with the time. Let me begin with you.
    scenes:
      talk(hero, civilian): |
        hero: I have come to ask for your help.
        civilian: Keep your voice down. {Terror} comes over from {den} every night, and breathes at my shutters.
        civilian: I cannot think of anything else until that stops. I have tried.
        or
        hero: I need your help. Why is your bed up a tree?
        civilian: Because of {terror}. It has had my fence, my shed and most of my washing, and it knows where I live.
        civilian: It sleeps {den.there}. See to it, and I will do anything that you like, on the ground.

  debt:
    group: terms
    on: *plea
    styles: { fighter: 0.6, tactician: 0.3, storyteller: 0.3 }
    roles: { den: den, bully: henchman at den }
    given: ["fears(civilian, bully)"]
    wants: { civilian: ["defeated(bully)"] }
    opener: talk(hero, civilian)
    payoff: |
      hero: I have had a word with {bully}. Your account is closed.
      civilian: Closed! I shall buy a whole cheese. Now, what was it that you wanted?
      or
      hero: You will not be hearing from {bully} any more.
      civilian: Then I can take the money out of my boot. I have been limping since lambing.
    scenes:
      talk(hero, civilian): |
        hero: They say that you are the one to ask.
        civilian: I dare not be seen with you. I borrowed a shilling from {bully}, and now it seems that I owe ninety.
        civilian: Get {bully.them} off my back, and I am yours. You will find {bully.them} {bully.there}, counting.
        or
        hero: I need your help. Is that a bruise?
        civilian: That is my insurance. I pay {bully} every week so that nothing will happen to me, and last week I was late.
        civilian: If {bully.they} saw me helping you, it would go up again. Go and see {bully.them}, {bully.there}.

  lost-child:
    group: terms
    on: *help
    styles: { storyteller: 0.8, method-actor: 0.5 }
    roles: { den: den, child: youth at den }
    given: ["misses(helper, child)", "confined(child)"]
    wants: { helper: ["not confined(child)"] }
    opener: talk(hero, helper)
    payoff: |
      helper: {Child} came in at the door ten minutes ago, and asked what was for supper. Anything, {hero}. Name it.
      or
      helper: {Child} is home, and in the bath, and never going outside again. I owe you more than I can say.
    scenes:
      talk(hero, helper): |
        hero: I need your help. But you look as if you need mine.
        helper: It is {child}, my sister's child, who went to {den} for a dare. There are old cages there that shut by themselves.
        helper: That was yesterday. I am no use to anyone until {child.they} is home.
        or
        hero: May I ask you something? You keep looking past me at the road.
        helper: I am supposed to be minding {child}. I turned my back, and there was a note. Gone to {den}, back for tea.
        helper: That place is full of old traps, and I must stay in case {child.they} comes home. Would you go?
      rescue(hero, child): |
        hero: {Helper} sent me. Hold still while I see to this.
        child: {child.brave}
        narrator: {Child} sets off for home at a run, already improving the story.
        or
        child: {child.brave}
        hero: Very good. Now go straight home to {helper}, and do not explore anything on the way.
        narrator: {Child} goes, stopping only to poke two things with a stick.

  fever:
    group: terms
    on: *help
    styles: { method-actor: 0.8, storyteller: 0.3 }
    roles: { cure: cure }
    given: ["wounded(helper)", "cures(cure, helper)"]
    wants: { helper: ["healed(helper)"] }
    opener: talk(hero, helper)
    scenes:
      talk(hero, helper): |
        hero: I came for your help, but you are a very odd colour.
        helper: Marsh fever. I will gladly help both of you, as soon as the ground keeps still. Nothing shifts it but {cure}.
        or
        hero: I came to ask a favour. What has happened to your leg?
        helper: Something bit it, and I cannot think past the knee. My grandmother always swore by {cure}.
      heal(hero, helper): |
        hero: Here is {cure}. I am told that it gets worse before it gets better.
        helper: Ugh. Oh! Well, that is remarkable. Have you been that shape all along?
        or
        hero: I have brought {cure}. Do you take it, or rub it in?
        helper: Both, to be safe. Oh, that is better. I had been planning who was to have my boots.

  wary:
    group: terms
    on: *help
    styles: { tactician: 0.6, method-actor: 0.5 }
    roles: { pledge: pledge }
    given: ["wary(helper)", "prizes(helper, pledge)"]
    brief: "{Helper} has been cheated before, and trusts nobody who does not carry {pledge}."
    scenes:
      gain-trust(hero, helper, pledge): |
        helper: But I do not know you, and I have nothing to say to people whom I do not know.
        hero: Perhaps you know {pledge}.
        helper: I gave that to the only honest soul I ever met. If it has come to you, you will do.
        or
        helper: Now go away. The last stranger that I was nice to went off with the spoons.
        hero: I have brought {pledge}.
        helper: So you have. Well, that is different. Sit down. You will have to stir your tea with a twig.

supplies:
  left-lying:
    for: [bane, key, keepsake, memento, pledge]
    styles: { power-gamer: 0.4, fighter: 0.3 }
    roles: { spot: wilds }
    given: ["lies(item, spot)"]
    brief: "[It was last seen|It was left behind|Somebody dropped it] {spot.there}."

  buried:
    for: [bane, key, cure, memento, pledge]
    styles: { power-gamer: 0.6, tactician: 0.3 }
    roles: { spot: den }
    given: ["lies(item, spot)", "hidden(item)"]
    brief: "[It is hidden somewhere|They say that it is buried] {spot.there}."

  mislaid:
    for: [keepsake, cure]
    styles: { power-gamer: 0.4, method-actor: 0.2 }
    roles: { spot: wilds }
    given: ["lies(item, spot)", "hidden(item)"]
    brief: It must be somewhere {spot.there}, for anyone with the patience to look.

  kept:
    for: [bane, key, cure, memento, pledge, offering]
    styles: { method-actor: 0.9, storyteller: 0.4 }
    roles: { keeper: folk }
    given: ["has(keeper, item)"]
    brief: "{Keeper} has it, {keeper.trade} {keeper.there}."

  forgotten:
    for: [bane, key, memento]
    styles: { storyteller: 0.7, tactician: 0.4, method-actor: 0.3 }
    roles: { spot: wilds, witness: folk, hiding: hiding of item }
    given: ["lies(item, spot)", "hidden(item)", "reveals(hiding, item)", "knows(witness, hiding)"]
    brief: If anyone knows what became of it, it is {witness}, {witness.trade} {witness.there}.
    opener: tell(witness, hero, hiding)
    scenes:
      tell(witness, hero, hiding): |
        hero: I am looking for {item}.
        witness: [I saw it buried, when I was supposed to be in bed|I hid it myself, and was told to forget where]. It is {spot.there}. {hiding.route}
        or
        hero: They say that you know about {item}.
        witness: Twenty years I have been waiting to be asked, and now you catch me with my mouth full. It is {spot.there}.
        witness: {hiding.route}
        or
        hero: What became of {item}?
        witness: My father told me on his deathbed. I had been hoping for something about money. Try {spot}. {hiding.route}

  plundered:
    for: [bane, key, keepsake, cure, offering]
    styles: { fighter: 0.9, power-gamer: 0.3 }
    roles: { den: den, robber: robber at den }
    given: ["has(robber, item)", "withholds(robber, item)"]
    brief: "{Robber} carried it off to {den}, and will not give it up for the asking."
    scenes:
      drop(robber, item, den): |
        narrator: [{Robber} has no more use for {item}|Something has fallen to the ground. It is {item}].
      take(hero, item, den): |
        narrator: [{Item} could do with a wipe|{Hero} picks {item} out of the dirt|{Item} seems none the worse]. {item.found}

  pocketed:
    for: [key, keepsake, pledge, offering]
    styles: { tactician: 0.9, power-gamer: 0.4 }
    roles: { haunt: wilds, holder: henchman at haunt }
    given: ["has(holder, item)"]
    brief: "{Holder} won it at cards, and takes a nap {haunt.there} every afternoon."
    scenes:
      steal(hero, holder, item): |
        hero: Never mind me. Is that your horse, going over the hill?
        narrator: {Holder} has no horse, but looks anyway. That is long enough to lift {item}. {item.found}

  in-pieces:
    for: [bane, key]
    styles: { tactician: 0.6, power-gamer: 0.6, method-actor: 0.3 }
    roles: { forge: hamlet, mender: smith at forge }
    given: ["broken(item)", "needed(mender, item)"]
    brief: It was broken long ago. {Mender}, {mender.trade} {forge.there}, has the pieces in a drawer.
    scenes:
      ally(hero, mender): |
        hero: I need {item} in one piece.
        mender: I have been wanting an excuse for years. It takes four hands, so roll up your sleeves.
      mend(hero, item, forge): |
        narrator: {Mender} strikes, {hero} works the bellows, and by evening {item} is whole. {item.found}
