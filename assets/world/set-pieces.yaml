# What lies beside the roads and at the ends of side paths. docs/reference/land.md explains every field.
format: 1

wayside: [1, 2]

words:
  leave: Not now.
  poor: Your purse is too light for that.
  forgotten: '"No, it is gone. You know all that I do."'

kinds:
  camp:
    mechanism: camp
    plans: [robbers-camp]
    names: [Cutpurse Camp, The Poachers' Fire, Deserters' Rest]
    combat: 0.1
    styles: { tactician: 0.9, fighter: 0.4 }
    fixture: chest
    waves: [[bandit, bandit, bandit]]
    prompts: { use: Take the loot, rest: Rest by the fire, sleep: Sleep until morning }
    lines:
      arrival:
        - Two asleep, one on watch. I could slip behind that one.
        - A strongbox, and only one pair of eyes open.
        - Robbers. If I keep out of the sentry's sight…
      alarm: [They've seen me!, So much for tiptoe., That's woken them.]
      unseen:
        - Not a snore out of place. They will blame each other.
        - Gone, and the sentry none the wiser.
      done: [They will not be needing this., "Theirs by theft, mine by right of way."]
      rested: [That's better., Warm to the bone again.]
      slept: [Just until dawn., I'll bank the fire and turn in.]

  shrine:
    mechanism: offer
    plans: [pilgrims-altar]
    names: [The Wayfarer's Altar, Shrine of Three Candles, The Kneeling Stone]
    styles: { method-actor: 0.8, power-gamer: 0.3 }
    fixture: altar
    prompts: { use: Kneel at the altar }
    lines:
      arrival:
        [Someone keeps these candles lit., "An altar, with a bowl for offerings.", The wind drops here.]
      done: [I feel watched over., The candles lean after me.]
    questions:
      - text: 'Knees have worn two hollows in the step. The rim of the bowl reads: "Give, and go lighter."'
        replies:
          - &swiftness
            text: Give 5 coins for swift feet.
            answer: The coins are gone before they ring. For three minutes the road will run to meet you.
            coins: 5
            styles: { tactician: 0.6 }
            prize: small
            blessing: { name: Swift feet, seconds: 180, effects: { speed: 1.25 } }
          - text: Give 10 coins for a shield.
            answer: Something settles on your shoulders like a warm coat. For four minutes, blows will hurt half as much.
            coins: 10
            styles: { power-gamer: 0.7 }
            prize: small
            blessing: { name: A saint's coat, seconds: 240, effects: { harmTaken: 0.5 } }
          - text: Sweep the step, and ask nothing.
            answer: Under the leaves lies something left for whoever would take the trouble.
            styles: { method-actor: 0.9 }
            prize: small
      - text: The saint's face has weathered away, but both hands are still held out.
        replies:
          - *swiftness
          - text: Give 10 coins for a strong arm.
            answer: The stone fingers close. For three minutes your blows will land half as hard again.
            coins: 10
            styles: { fighter: 0.8 }
            prize: small
            blessing: { name: A strong arm, seconds: 180, effects: { blade: 1.5, bow: 1.5, staff: 1.5 } }
          - text: Take the hands in yours.
            answer: They are warm. When you let go, you are holding something.
            styles: { method-actor: 0.9 }
            prize: small

  idol:
    mechanism: offer
    plans: [old-idol]
    names: [The Hungry Stone, The Red Altar]
    environments: [swamp, graveyard, ruins, desert, cave, mountain]
    styles: { power-gamer: 0.9, fighter: 0.3 }
    fixture: altar
    prompts: { use: Touch the stone }
    lines:
      arrival: [Nothing grows near that stone., Those bones were laid out on purpose.]
      done: [I hope that was wise., Best not to look back.]
    questions:
      - text: 'A voice speaks from behind your own teeth. "Everything here is yours. Everything here has a price."'
        replies:
          - text: Take the gold, and its curse.
            answer: '"Carry it, then." For two minutes, every blow will hurt you twice as much.'
            styles: { power-gamer: 1 }
            prize: great
            blessing: { name: The stone's curse, seconds: 120, effects: { harmTaken: 2 } }
          - text: Trade safety for fury.
            answer: Your pulse doubles. For three minutes you will strike twice as hard, and bleed more freely.
            styles: { fighter: 1 }
            prize: small
            blessing: { name: Fury, seconds: 180, effects: { blade: 2, bow: 2, staff: 2, harmTaken: 1.5 } }
          - text: Snuff its candles.
            answer: The voice thins to a whine and stops. Somewhere close, a bird tries a note.
            styles: { method-actor: 0.8, storyteller: 0.4 }
            prize: fair

  hermit:
    mechanism: offer
    plans: [hermits-fire]
    speaker: Hermit
    names: [The Riddler's Hut, Old Crab-Apple's Fire, The Hermitage]
    styles: { tactician: 0.6, storyteller: 0.6 }
    figures:
      - { outfit: robe, colour: moss, hat: hood, hair: stone, beard: true, weapon: staff }
      - { outfit: robe, colour: wood, hat: straw, hair: stone, hairStyle: long, weapon: staff }
    prompts: { use: Greet the hermit }
    lines:
      arrival:
        [
          Someone lives all the way out here.,
          Cabbages and woodsmoke. A hermit.,
          That one has been waiting for a visitor.,
        ]
      done: [I'll be thinking about that all day., Odd company is still company.]
    questions:
      - text: '"One riddle, one guess. I go from door to door all my life, and never once go in. What am I?"'
        replies:
          - { text: A beggar., answer: '"I have been let in twice, thank you. It is a road."' }
          - {
              text: A road.,
              answer: '"And you have most of one on your boots. Here."',
              prize: fair,
              styles: { tactician: 0.8 },
            }
          - { text: The wind., answer: '"You have not slept in my hut. It is a road."' }
      - text: '"One guess only. I eat all night and am thinner by morning, and one drink would kill me. What am I?"'
        replies:
          - {
              text: A candle.,
              answer: '"Eleven years I have been saving that one. Take this."',
              prize: fair,
              styles: { tactician: 0.8 },
            }
          - { text: The moon., answer: '"The moon lies in every pond and takes no harm. A candle."' }
          - { text: A moth., answer: '"Close. Much too close, as moths are. A candle."' }
      - text: '"Three geese cross a bridge. Grey is not first. White is just behind Brown. Grey is not in the middle. Who leads?"'
        replies:
          - { text: Grey., answer: '"I said that she did not! Brown leads."' }
          - { text: White., answer: '"From behind? Brown leads."' }
          - {
              text: Brown.,
              answer: '"She always does, the bully. This is yours."',
              prize: fair,
              styles: { tactician: 0.9 },
            }
      - text: '"Guess once. I have one foot, and wear my hat in the rain, and by next week I am gone. What am I?"'
        replies:
          - { text: A heron., answer: '"In a hat? A mushroom."' }
          - { text: A scarecrow., answer: '"Mine has stood nine years. A mushroom."' }
          - {
              text: A mushroom.,
              answer: '"And supper, too. Well earned."',
              prize: fair,
              styles: { tactician: 0.8 },
            }

  chronicler:
    mechanism: offer
    plans: [tellers-tent]
    speaker: Chronicler
    names: [The Rememberer's Tent, The Ink-Stained Camp]
    styles: { storyteller: 1 }
    figures:
      - { outfit: robe, colour: purple, hat: pointed, hair: stone }
      - { outfit: coat, colour: teal, hat: cap, hair: stone }
    prompts: { use: Sit with the chronicler }
    lines:
      arrival: [I can hear a pen scratching., More books than blankets in that tent.]
      done: [So that is how it was., I wonder what that book says of me.]
    questions:
      - text: '"I write down what happened. Not what people say happened, which is a far longer book. Will you hear a page?"'
        replies: &pages
          - text: Read me something true.
            answer: '"Here is one that has not reached you. And take this, for listening."'
            styles: { storyteller: 1 }
            recalls: true
            prize: small
          - text: Let me tell you my own tale.
            answer: The pen races. You are paid by the line, and you have been through a good many lines.
            styles: { method-actor: 0.9 }
            prize: fair
      - text: '"Everyone stops at this fire once, and everyone lets something slip. I can give a story, or buy one."'
        replies: *pages

  well:
    mechanism: offer
    plans: [wishing-well]
    names: [The Wishing Well, Penny-Deep, The Listening Well]
    environments: [village, meadow, forest, ruins, desert, graveyard, coast]
    styles: { power-gamer: 0.6, method-actor: 0.5 }
    prompts: { use: Make a wish }
    lines:
      arrival: [Something glitters down that well., "A well, miles from any house."]
      done: [One wish each. That's the rule., I never heard it land.]
    questions:
      - text: Your reflection looks up from a bed of coins, and holds out its hand.
        replies: &wishes
          - text: Throw 8 coins and wish for riches.
            answer: The bucket winds itself up, groaning under the weight.
            coins: 8
            styles: { power-gamer: 0.9 }
            prize: great
            luck: { chance: 0.6, otherwise: The well burps. That seems to be all. }
          - text: Throw 1 coin and wish to find your way.
            answer: The ripples settle into roads and rivers. Your map has them too.
            coins: 1
            styles: { tactician: 0.7 }
            charts: 40
            prize: small
          - text: Wish the well a good day.
            answer: Nobody ever has. A small wet present lands at your feet.
            styles: { method-actor: 0.8 }
            prize: small
      - text: You cough, and the echo answers, "Well?"
        replies: *wishes

  lookout:
    mechanism: offer
    plans: [lookout-post]
    names: [The Crow's Perch, Warden's Watch, The Long View]
    styles: { tactician: 0.6, storyteller: 0.3 }
    fixture: lookout
    prompts: { use: Climb the lookout }
    lines:
      arrival: [I could see for miles from up there., That ladder looks as if it will hold.]
      done: [My map is the better for that., Now I know where I am.]
    questions:
      - text: The platform sways. The whole country lies below you, small enough to fold up.
        replies: &views
          - text: Sketch all the land in sight.
            answer: You put in every road and roof, and mark whatever looks worth a visit.
            styles: { tactician: 0.8 }
            charts: 110
            prize: small
          - text: Take a quick look, and search the platform.
            answer: You note the nearest roads. Under a loose board are the last warden's savings.
            styles: { power-gamer: 0.8 }
            charts: 40
            prize: fair
      - text: Forty rungs up, the wind takes your breath and gives you the horizon.
        replies: *views

  ambush:
    mechanism: fight
    plans: [spilt-cart]
    names: [The Spilt Cart, Carter's Folly, The Easy Pickings]
    combat: 0.25
    styles: { fighter: 0.9, power-gamer: 0.4 }
    fixture: chest
    waves: [[native, native], [bandit, bandit, native]]
    prompts: { claim: Open the strongbox }
    lines:
      arrival:
        [
          A strongbox and no carter. How lucky.,
          Why would anyone leave that lying there?,
          Did that bush just move?,
        ]
      wave: [Ambush!, Out of the bushes!, Here they come!]
      won: [That's all of them. Now for the box., The bushes are only bushes again.]
      done: [At least the bait was real., They should have used an empty one.]

  duel:
    mechanism: fight
    plans: [duelling-ring]
    speaker: Knight
    names: [The Ring of Challenge, The Unbeaten Knight, First Blood Green]
    combat: 0.1
    styles: { fighter: 1, method-actor: 0.3 }
    prize: great
    guarded: true
    waves: [[captain]]
    prompts: { use: Accept the challenge }
    lines:
      arrival:
        [That knight is waiting for a challenger., "Banners, a ring, and someone very sure of winning."]
      rules:
        - '"Thirty-one have stepped into this ring, and I have thirty-one hats. My purse says that yours is next."'
        - '"I swore to stand here until I was beaten. That was in spring. Please, do your best."'
      wave: [On guard!, Let's see what you have.]
      done: [The purse is mine., Unbeaten until today.]

  cage:
    mechanism: fight
    plans: [gaolers-cage]
    speaker: Prisoner
    names: [The Iron Cage, Ransom Corner, The Snatchers' Halt]
    combat: 0.1
    styles: { method-actor: 0.8, fighter: 0.6 }
    fixture: cage
    figures: [{ outfit: apron, hat: kerchief }, { outfit: coat, hat: cap }, { body: fairy, colour: rose }]
    guarded: true
    waves: [[raider, raider]]
    prompts: { claim: Open the cage }
    lines:
      arrival: [There's someone in that cage., Two gaolers and one prisoner. Unfair odds.]
      wave: [Let that one go!, I'll have that key.]
      won: [Here's the key. Hold on., Now for the lock.]
      thanks:
        - '"Four days, and they only knew one song. Take this. They never thought to look in my shoe."'
        - '"They wanted a ransom, and I had it on me the whole time. I would far rather you had it."'
      done: [Go safely., Stay off the roads after dark.]

  vault:
    mechanism: fight
    plans: [guarded-vault]
    names: [The Warden's Vault, The Last Sentry, The Tithe House]
    environments: [ruins, mountain, desert, cave, graveyard, forest]
    combat: 0.25
    styles: { fighter: 0.7, power-gamer: 0.8 }
    prize: great
    fixture: vault
    guarded: true
    waves: [[golem]]
    prompts: { claim: Unlock the vault }
    lines:
      arrival: [The key to that vault hangs on its guardian., "A locked door, and a statue wearing the key."]
      wave: [It's awake!, Not a statue. Not a statue!]
      won: [The key is mine., It has dropped the key.]
      done: [Worth guarding., Nobody has breathed this air in years.]

  barrow:
    mechanism: fight
    plans: [restless-barrow]
    names: [The Restless Barrow, The Unquiet Mound]
    environments: [graveyard, swamp, ruins, meadow, desert]
    combat: 0.4
    styles: { fighter: 0.9, storyteller: 0.4 }
    prize: great
    fixture: barrow
    waves: [[skeleton, skeleton], [ghost, skeleton], [ghost, skeleton, skeleton]]
    prompts: { use: Draw the sword from the mound }
    lines:
      arrival: ["A sword, stuck in a grave like a nail.", The ground here is humming.]
      rules:
        - 'The blade reads: "Three times we held the line. Relieve us." It slides out easily.'
        - 'The hilt reads: "We sleep when we are beaten, and not before." The turf begins to heave.'
      wave: [They're rising!, Up they come!, Stand fast!]
      done: [Sleep now., The watch is over.]

  urns:
    mechanism: search
    plans: [urn-vault]
    names: [The Potter's Vault, The Court of Urns]
    styles: { power-gamer: 0.8, tactician: 0.4 }
    fixture: vault
    waves: [[serpent]]
    prompts: { use: Try the door, search: Search the urn, claim: Unlock the vault }
    lines:
      arrival: [A locked vault. The key may be in an urn., One of those urns is trembling.]
      rules:
        - 'Locked. Over the door is carved: "One urn keeps the key. One keeps its keeper, who never lies still."'
        - 'It will not budge. A note is wedged in the hinge: "Key in the usual pot. NOT the one that shakes."'
      empty: ["Empty, but for an arrow pointing {way}.", "Only dust, and a scratch that points {way}."]
      wave: [That's no key!, Wrong urn!]
      won: [A key!, There you are.]
      done: [In we go., They should have kept it under the mat.]

  plates:
    mechanism: plates
    plans: [plate-court]
    names: [The Nine Lamps, The Contrary Floor, The Court of Echoes]
    styles: { tactician: 1 }
    fixture: tablet
    least: 3
    prompts: { use: Read the tablet, reset: Start again }
    lines:
      arrival:
        [Nine plates. I think they all want lighting., Some plates lit and some dark. All lit should do it.]
      rules:
        - '"Tread on one, and it turns, and so do its neighbours. Light all nine. Walk between them to think."'
        - '"No lamp wakes or sleeps without those beside it. When nine are awake, the chest is yours."'
      done: [All nine!, And there was light.]

  trail:
    mechanism: trail
    plans: [pilgrims-floor]
    names: [The Pilgrim's Floor, The Once-Trodden Way, The Penitent's Walk]
    styles: { tactician: 0.9, method-actor: 0.2 }
    fixture: tablet
    least: 17
    prompts: { use: Read the tablet }
    lines:
      arrival:
        ["Every tile once, and none twice, I'd guess.", Those tiles light up underfoot. All in one walk?]
      rules:
        - '"Tread every tile, and none of them twice. Cut no corners. Step off to begin again."'
        - '"The pilgrim goes everywhere and returns nowhere. One step back is forgiven. Leave the floor, and all is forgotten."'
      wrong: [That broke the line., Not that way., "Again, from here."]
      done: [Not a step wasted., Every last one.]

  blocks:
    mechanism: blocks
    plans: [masons-yard]
    names: [The Mason's Yard, The Prentice's Test, The Stubborn Stones]
    styles: { tactician: 1, power-gamer: 0.2 }
    prize: great
    fixture: tablet
    least: 7
    prompts: { use: Read the tablet, reset: Start again }
    lines:
      arrival: [Two blocks and two marks. Time to push., Those blocks belong on the gold marks.]
      rules:
        - '"Set each stone on a mark. A stone can be pushed and never pulled, so think first."'
        - '"To my prentice: both stones on the marks, and your wages are in the chest. Mind the corners."'
      done: [Square and true., My back will remember that.]

  braziers:
    mechanism: order
    plans: [brazier-court, brazier-ring]
    names: [The Cold Braziers, The Procession of Fires, The Lamplighter's Rite]
    styles: { tactician: 0.8, storyteller: 0.5 }
    fixture: tablet
    prompts: { use: Read the inscription, light: "Light the {one}" }
    lines:
      arrival:
        [Cold braziers. The tablet will give the order., Each brazier has its sign. There's an order to this.]
      rules: ['"Light us in our order. {clue}"', '"So went the procession. {clue}"']
      before: ["The {one} wakes some time before the {other}.", "The {other} comes later than the {one}."]
      next: ["The {other} treads on the heels of the {one}.", "Straight after the {one} comes the {other}."]
      not-first: ["The {one} never leads.", "The {one} is not the first."]
      not-last: ["The {one} will not be last.", "The {one} does not come last."]
      wrong: [All out. Wrong order., No. What did the tablet say?]
      done: [They're staying lit!, That's the order.]

  cache:
    mechanism: dig
    plans: [diggers-field]
    names: [The Smuggler's Plot, The Miser's Acre, Dead Reckoning]
    environments: [coast, desert, meadow, forest, swamp, village, graveyard]
    styles: { power-gamer: 0.9, storyteller: 0.3 }
    fixture: tablet
    least: 3
    landmarks: [the stump, the broken pillar, the rock]
    prompts: { use: Read the scratches, dig: Dig here }
    lines:
      arrival: [Someone has scratched directions on that stone., This ground has been dug before.]
      rules: ['"In case I forget again. {clue}"', '"If they hang me, Nan, it is all yours. {clue}"']
      near: [The earth is looser just beside this., Nearly. One pace out.]
      far: [Worms., Nothing. Count again., Only stones.]
      done: [That's wood. That's a lid!, Just where it said.]

  race:
    mechanism: race
    plans: [wisp-ring]
    names: [The Wisp's Round, Jack-o'-Lantern's Run, The Flicker Course]
    environments: [swamp, forest, meadow, graveyard, coast, mountain, cave]
    styles: { fighter: 0.4, power-gamer: 0.4, method-actor: 0.4 }
    fixture: lantern
    prompts: { use: Race the wisp }
    lines:
      arrival: [That wisp wants a race., "A wisp, bouncing like a dog with a stick."]
      rules:
        - The wisp draws rings of light on the ground. Run through each in turn, and be home before it.
        - The wisp loops your head twice and crouches, as far as a light can. Through every ring and back, then.
      wrong: [Beaten by a candle. It looks tired now., Too slow. But it is flagging.]
      done: [First home!, Faster than light.]
