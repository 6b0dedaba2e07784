# What can be put in the hero's way. An obstacle hinders a step of the plan, and the steps that get round it can be
# hindered in turn. A supply says where an item that an obstacle calls for is to be had. See docs/reference/plot.md.
format: 1

obstacles:
  # ---- Foes ----
  bane:
    on: ["kill|subdue(hero, menace)"]
    styles: { fighter: 0.6, power-gamer: 0.9, tactician: 0.3 }
    roles: { weapon: bane of menace }
    given: ["bane(weapon, menace)"]
    brief:
      - "{weapon.why}. You will need {weapon}."
      - "{weapon.why}. Do not go without {weapon}."
      - "{weapon.why}. That means {weapon}, I am afraid."
      - "{weapon.why}. It is {weapon} or nothing."
      - "{weapon.why}. Those who went in without {weapon} are much missed."
    payoff: |
      narrator: {Menace} sees {weapon}, and for the first time looks unsure.
      or
      narrator: {Hero} takes out {weapon}. {Menace} pretends not to have noticed.
      or
      narrator: {Menace} has been told about {weapon}, and had hoped that it was a story.
      or
      narrator: {Weapon} has begun to hum. {Menace} moves a little way off.
      or
      narrator: At the sight of {weapon}, {menace} stops in the middle of a yawn.

  outmatched:
    on: ["kill|subdue(hero, menace)"]
    where: lair
    styles: { fighter: 0.5, method-actor: 0.4, tactician: 0.4 }
    roles: { second: fighter }
    given: ["needed(second, menace)"]
    brief:
      - Nobody has ever beaten {menace} alone. Ask {second}, {second.trade}. You will find {second.them} {second.there}.
      - It will take two to deal with {menace}. The other had better be {second}, {second.trade}, who lives {second.there}.
      - You cannot watch all sides of {menace} at once. Call {second.there} for {second}, {second.trade}.
    payoff: |
      narrator: {Second} works round to the other side, and {menace} has two ways to look.
      or
      narrator: {Menace} counts the visitors, and does not like the total.
      or
      narrator: {Second} hangs a coat on a nail, and nods to {hero}.
    scenes:
      ally(hero, second): |
        hero: I am going up against {menace}, and I am told that it takes two.
        second: {second.vow}
        or
        hero: How would you like to help me with {menace}? I cannot recommend it.
        second: {second.vow}
        or
        hero: I asked who was fool enough to face {menace} with me, and everybody said you.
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
    brief:
      - "{Villain} was not always like this. {Confidant}, {confidant.trade} {confidant.there}, knew {villain.them} in the old days."
      - Somebody must have been fond of {villain} once. Try {confidant}, {confidant.trade} {confidant.there}.
    clincher: |
      villain: You know nothing about me.
      hero: {sorrow.plea}
      or
      villain: There is nothing in me to appeal to. I have looked.
      hero: {sorrow.plea}
    scenes:
      tell(confidant, hero, sorrow): |
        hero: Tell me about {villain}. Not what everybody says.
        confidant: {sorrow.tale}
        confidant: Use it kindly, if you can.
        or
        hero: Is there any good in {villain} at all?
        confidant: {sorrow.tale}
        confidant: I have never told that to a soul, and I am not sure that I have now.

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
        or
        hero: Did you once have charge of {villain}?
        nurse: I have never been told that I stopped. What has that child done now? No, tell me on the way.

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
    brief:
      - Nobody gets near {villain} without going through {guard} first.
      - "{Villain} has hired {guard} to stand in front, and {guard.they} takes up a good deal of front."
      - Callers on {villain} are seen by {guard}, and then by a doctor.
      - "{Villain} goes nowhere now without {guard}, who is not kept for conversation."

  watchman:
    on: ["steal(hero, foe, item)"]
    where: lair
    styles: { fighter: 0.7, tactician: 0.4 }
    roles: { guard: henchman at here }
    given: ["guards(guard, foe)"]
    brief:
      - "{Foe} pays {guard} to watch the door, and you will have to deal with that first."
      - Between you and {foe} there is {guard}, who is paid by the intruder.

  gaoler:
    on: ["rescue(hero, friend)"]
    where: den
    styles: { fighter: 0.9, storyteller: 0.2 }
    roles: { guard: minion at here }
    given: ["guards(guard, friend)"]
    brief:
      - "{Guard} has been set to watch {friend}, and never takes a day off."
      - You will not get near {friend} while {guard} is on the door.
      - "{Friend} has {guard} for company, and not by choice."

  nest:
    on: ["take|search(hero, item)"]
    styles: { fighter: 0.8, power-gamer: 0.4 }
    roles: { guard: lurker at here }
    given: ["guards(guard, item)"]
    brief:
      - "{Guard} has settled down right on top of {item}."
      - The last three who went after {item} met {guard}, and came back without their hats.
      - "{Guard} has taken a fancy to {item}, and sleeps with one eye on it."
      - You would have only to pick {item} up, if it were not for {guard}.

  locked-in:
    on: ["rescue(hero, friend)"]
    where: lair
    styles: { tactician: 0.8, power-gamer: 0.4 }
    roles: { key: key }
    given: ["inside(friend, here)", "opens(key, here)"]
    brief:
      - "{Friend} is behind an iron gate, and nothing will open it but {key}."
      - They have locked {friend} in, and whoever has {key} can undo it.
      - There are bars between you and {friend}, as thick as a wrist. Find {key}.
      - You may wave to {friend} through the gate, but for anything more you need {key}.

  barred:
    group: doors
    on: ["kill|subdue|persuade(hero, master)", "steal(hero, master, item)"]
    where: lair
    styles: { tactician: 0.8, power-gamer: 0.4 }
    roles: { key: key }
    given: ["inside(master, here)", "opens(key, here)"]
    brief:
      - There is a gate {here.there}, and {master} will be on the other side of it. It opens to {key}.
      - "{Master} has a new gate {here.there}, and did not buy the cheap one. Only {key} fits it."
      - You will get as far as the gate {here.there}, and there you will stay, unless you have {key}.
      - "{Master} locks up {here.there}, day and night. Nothing turns that lock but {key}."
      - It is no use knocking {here.there}. {Master} answers to nobody, and the gate only to {key}.
      - People have tried the gate {here.there} with crowbars, and with a ram. Nobody has tried {key}.
      - To reach {master} you must pass a gate {here.there}, and to pass the gate you must have {key}.
      - The smith who made the gate {here.there} was proud of it, worse luck. Bring {key}, or bring a tent.

  vault:
    on: ["take|search(hero, item)"]
    where: den
    styles: { tactician: 0.7, power-gamer: 0.7 }
    roles: { key: key }
    given: ["inside(item, here)", "opens(key, here)"]
    brief:
      - Somebody careful has put a gate between the world and {item}. You will want {key}.
      - "{Item} is kept behind bars, like a bad uncle. It takes {key} to get in."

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
        or
        hero: Have you a moment?
        helper: I have had nothing but moments since my {keepsake.name} went. {keepsake.why}
        helper: Find it, and I shall be fit to talk to.
        or
        hero: What would it take for you to do me a good turn?
        helper: My {keepsake.name}, here, in this hand. {keepsake.why}
      give(hero, helper, keepsake): |
        hero: One {keepsake.name}. I have wiped off what I could.
        helper: Oh. Oh, there you are. No, I am quite all right. Give me a moment.
        or
        hero: Is this the one?
        helper: I never thought that you would really go. People say they will, you know.
        or
        hero: Shut your eyes, and hold out your hands.
        helper: I know it by the weight. I shall keep them shut a little longer, if you do not mind.
        or
        hero: I believe that you dropped this.
        helper: And I had just finished getting used to it. Give it here.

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
        hero: Why is your bed up a tree?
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
      or
      hero: {Bully} has decided to let the matter drop.
      civilian: All of it? I shall go out by the front door tomorrow, just to see what it is like.
    scenes:
      talk(hero, civilian): |
        hero: They say that you are the one to ask.
        civilian: I dare not be seen with you. I borrowed a shilling from {bully}, and now it seems that I owe ninety.
        civilian: Get {bully.them} off my back, and I am yours. You will find {bully.them} {bully.there}, counting.
        or
        hero: Is that a bruise?
        civilian: That is my insurance. I pay {bully} every week so that nothing will happen to me, and last week I was late.
        civilian: If {bully.they} saw me helping you, it would go up again. Go and see {bully.them}, {bully.there}.
        or
        hero: Where is all your furniture?
        civilian: {Bully} has it, on account. On Friday {bully.they} is coming for the door.
        civilian: Stop that, and I will help you gladly. {Bully.they} keeps it all {bully.there}.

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
      or
      helper: I have shouted at {child}, and cried, and made a pudding. Now I can attend to you.
      or
      helper: To hear {child} tell it, you were the one who was rescued. I know better, {hero}. Ask away.
    scenes:
      talk(hero, helper): |
        hero: I came for help, but you look as if you need mine.
        helper: It is {child}, my sister's child, who went to {den} for a dare. There are old cages there that shut by themselves.
        helper: That was yesterday. I am no use to anyone until {child.they} is home.
        or
        hero: May I ask you something? You keep looking past me at the road.
        helper: I am supposed to be minding {child}. I turned my back, and there was a note. Gone to {den}, back for tea.
        helper: That place is full of old traps, and I must stay in case {child.they} comes home. Would you go?
        or
        hero: You have called that name four times since I came over the hill.
        helper: {Child} followed a goat to {den}. The goat has come back.
        helper: There are pits there, and gratings, and I have these knees. Please.
        or
        hero: Whose is the small coat?
        helper: It belongs to {child}, who has gone to {den} to look for treasure, without it.
        helper: Doors swing shut in that place. I can think of nothing until I have done up these buttons.
      rescue(hero, child): |
        hero: {Helper} sent me. Hold still while I see to this.
        child: {child.brave}
        narrator: {Child} sets off for home at a run, already improving the story.
        or
        child: {child.brave}
        hero: Very good. Now go straight home to {helper}, and do not explore anything on the way.
        narrator: {Child} goes, stopping only to poke two things with a stick.
        or
        hero: Are you {child}? You are late for several meals.
        child: {child.brave}
        narrator: {Child} asks whether {helper} is very cross, and takes the long way home.
        or
        child: {child.brave}
        hero: I shall tell {helper} that you were a credit. Mind your head.
        narrator: {Child} marches off with dignity as far as the corner, and can then be heard running.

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
        or
        hero: Should you be lying on the path like that?
        helper: It was a mushroom. It looked just like the other mushroom. Fetch {cure}, and I shall be all attention.
        or
        hero: I have a question, when you have finished coughing.
        helper: That may be spring. The doctor says {cure}, and says it from the gate.
      heal(hero, helper): |
        hero: Here is {cure}. I am told that it gets worse before it gets better.
        helper: Ugh. Oh! Well, that is remarkable. Have you been that shape all along?
        or
        hero: I have brought {cure}. Do you take it, or rub it in?
        helper: Both, to be safe. Oh, that is better. I had been planning who was to have my boots.
        or
        hero: Hold your nose, and think of something else. This is {cure}.
        helper: I can feel my feet! They are cold. How lovely.
        or
        hero: {Cure}, as ordered.
        helper: Gracious. And I had just got my last words right.

  wary:
    group: terms
    on: *help
    styles: { tactician: 0.6, method-actor: 0.5 }
    roles: { pledge: pledge }
    given: ["wary(helper)", "prizes(helper, pledge)"]
    brief:
      - "{Helper} has been cheated before, and trusts nobody who does not carry {pledge}."
      - "{Helper} will tell a stranger nothing, not even the time. Carry {pledge}, and you are no stranger."
      - "{Helper} will keep you on the doorstep, unless you can show {pledge}."
    scenes:
      gain-trust(hero, helper, pledge): |
        helper: But I do not know you, and I have nothing to say to people whom I do not know.
        hero: Perhaps you know {pledge}.
        helper: I gave that to the only honest soul I ever met. If it has come to you, you will do.
        or
        helper: Now go away. The last stranger that I was nice to went off with the spoons.
        hero: I have brought {pledge}.
        helper: So you have. Well, that is different. Sit down. You will have to stir your tea with a twig.
        or
        helper: Whatever it is, I have one, and I am out.
        hero: Would you be in to {pledge}?
        helper: Why did you not say? Wait while I move the wardrobe from the door.
        or
        helper: I have a rule about strangers. It is a short rule.
        hero: Does it say anything about {pledge}?
        helper: That is the exception. I had begun to think that I should never get to use it.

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
    brief:
      - It is hidden somewhere {spot.there}.
      - They say that it is buried {spot.there}.
      - It was put away safely {spot.there}, so take a spade.
      - Look {spot.there}, and look under things.

  mislaid:
    for: [keepsake, cure]
    styles: { power-gamer: 0.4, method-actor: 0.2 }
    roles: { spot: wilds }
    given: ["lies(item, spot)", "hidden(item)"]
    brief:
      - It must be somewhere {spot.there}, for anyone with the patience to look.
      - It went astray {spot.there}, where the grass is long.

  kept:
    for: [bane, key, cure, memento, pledge, offering]
    styles: { method-actor: 0.9, storyteller: 0.4 }
    roles: { keeper: folk }
    given: ["has(keeper, item)"]
    brief:
      - "{Keeper} has it, {keeper.trade} {keeper.there}."
      - Ask {keeper}, {keeper.trade} {keeper.there}, who never throws anything away.
      - It came down to {keeper}, {keeper.trade} {keeper.there}, from an aunt.

  forgotten:
    for: [bane, key, memento]
    styles: { storyteller: 0.7, tactician: 0.4, method-actor: 0.3 }
    roles: { spot: wilds, witness: folk, hiding: hiding of item }
    given: ["lies(item, spot)", "hidden(item)", "reveals(hiding, item)", "knows(witness, hiding)"]
    brief:
      - If anyone knows what became of it, it is {witness}, {witness.trade} {witness.there}.
      - Everybody has forgotten where it went, except perhaps {witness}, {witness.trade} {witness.there}.
      - "{Witness}, {witness.trade} {witness.there}, goes red whenever it is mentioned."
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
        or
        hero: Does {item} mean anything to you?
        witness: We had a skipping rhyme about it, and I was forty before I noticed that it was directions. Go to {spot}. {hiding.route}
        or
        hero: I will not ask how you know where {item} is.
        witness: Good, because I was courting, and not with the one I married. We saw it put away {spot.there}. {hiding.route}

  plundered:
    for: [bane, key, keepsake, cure, offering]
    styles: { fighter: 0.9, power-gamer: 0.3 }
    roles: { den: den, robber: robber at den }
    given: ["has(robber, item)", "withholds(robber, item)"]
    brief:
      - "{Robber} carried it off to {den}, and will not give it up for the asking."
      - It went to {den} with {robber}, who did not leave a receipt.
      - "{Robber} has it {den.there}, on top of a heap of other people's things."
      - The last owner met {robber} on a narrow path. Try {den}, and expect an argument.
      - "{Robber} took it, and has been showing it off {den.there} ever since."
    scenes:
      drop(robber, item, den): |
        narrator: [{Robber} has no more use for {item}|Something has fallen to the ground. It is {item}].
        or
        narrator: {Item} turns up among some things that are best not looked into.
        or
        narrator: There is a clatter, and {item} is nobody's.
        or
        narrator: {Robber} had been sitting on {item}.
      take(hero, item, den): |
        narrator: [{Item} could do with a wipe|{Hero} picks {item} out of the dirt|{Item} seems none the worse]. {item.found}
        or
        narrator: [That is {item} changing hands again|{Hero} blows the fluff off {item}]. {item.found}

  pocketed:
    for: [key, keepsake, pledge, offering]
    styles: { tactician: 0.9, power-gamer: 0.4 }
    roles: { haunt: wilds, holder: henchman at haunt }
    given: ["has(holder, item)"]
    brief:
      - "{Holder} won it at cards, and takes a nap {haunt.there} every afternoon."
      - "{Holder} took it for a bad debt, and goes fishing {haunt.there} with it in a back pocket."
      - "{Holder} bought it from a man in a hurry, and loiters {haunt.there} hoping to sell it on."
      - It is in the coat of {holder}, who is {haunt.there}, waiting for somebody who is not coming.
      - "{Holder} carries it for luck, and is generally {haunt.there}, not having any."
    scenes:
      steal(hero, holder, item): |
        hero: Never mind me. Is that your horse, going over the hill?
        narrator: {Holder} has no horse, but looks anyway. That is long enough to lift {item}. {item.found}
        or
        hero: Keep quite still. There is a wasp on your collar.
        narrator: {Holder} shuts both eyes, and afterwards thanks {hero}, who has {item}. {item.found}
        or
        hero: I will bet you a penny that you cannot touch your toes.
        narrator: {Holder} wins the penny, and is too pleased to miss {item}. {item.found}
        or
        hero: Could you hold this string for me? Both hands. I shall be back directly.
        narrator: {Holder} is still holding it when {hero} is a field away with {item}. {item.found}
        or
        hero: Cousin! After all these years! Come here and be hugged.
        narrator: {Holder} is rather moved, and lighter by {item}. {item.found}

  in-pieces:
    for: [bane, key]
    styles: { tactician: 0.6, power-gamer: 0.6, method-actor: 0.3 }
    roles: { forge: hamlet, mender: smith at forge }
    given: ["broken(item)", "needed(mender, item)"]
    brief:
      - It was broken long ago. {Mender}, {mender.trade} {forge.there}, has the pieces in a drawer.
      - Somebody sat on it. What is left is with {mender}, {mender.trade} {forge.there}.
      - It went to be mended by {mender}, {mender.trade} {forge.there}, and nobody ever called for it.
      - It is in three bits, and {mender}, {mender.trade} {forge.there}, uses them to weigh down bills.
      - It did not survive its last outing. Only {mender}, {mender.trade} {forge.there}, could put it right.
    scenes:
      ally(hero, mender): |
        hero: I need {item} in one piece.
        mender: I have been wanting an excuse for years. It takes four hands, so roll up your sleeves.
        or
        hero: Can anything be done for {item}?
        mender: By next month, easily. By tonight, if you do as you are told and do not mind about eyebrows.
        or
        hero: I have come about {item}.
        mender: Have you the ticket? No, nobody ever has. Put on that apron.
        or
        hero: They tell me that {item} is past mending.
        mender: Who does? Give me their names. No, give me those tongs.
        or
        hero: What would you charge to make {item} whole?
        mender: For that? I would pay you. It has been nothing but hinges since Easter.
      mend(hero, item, forge): |
        narrator: {Mender} strikes, {hero} works the bellows, and by evening {item} is whole. {item.found}
        or
        narrator: There is one piece left over, but {item} seems better without it. {item.found}
        or
        narrator: {Mender} says a word that is not in the prayer book, and {item} comes together. {item.found}
        or
        narrator: {Hero} holds things, and is told not like that. At last {item} lies on the bench, entire. {item.found}
        or
        narrator: It takes nine rivets and a pot of tea. Nobody could now find the join in {item}. {item.found}
