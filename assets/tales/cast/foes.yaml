# Those who stand in the hero's way. See docs/reference/plot.md.
# A `menace` is fearsome enough to have a bane, a `master` has a lair to shut, and a `creature` is not human.
# A lesser foe has a challenge (`hello`), the argument that would win them over (`plea`) and an answer to it (`yield`).
format: 1

sorts:
  beast:
    type: person
    is: [foe, minion, menace, creature, lurker, robber]
    every: { pronouns: it }
    entries:
      - names: the Bridgeless Troll | the Moss Troll
        look: green troll
        hello: Toll. I know there is no bridge. It fell down. Toll.
        plea: There is a fine stone bridge two valleys over, with nobody under it at all.
        yield: With an arch? A real arch? Oh, I must go and pack.
      - names: the Great Toad | the Alderman Toad
        look: brown toad
        hello: I was sitting here before you were born, and I have not finished.
        plea: They say that the flies are as big as plums on the south side of the hill.
        yield: Plums. I could be there by autumn, if I rush.
      - names: the Sleepless Bear | the Honey Bear
        look: brown bear
        hello: I had just dropped off. Four months I have been trying, and I had just dropped off.
        plea: Let me by, and I will see that nobody comes this way again until spring.
        yield: Until spring. You would do that? Go by on tiptoe, then.
      - names: the Widow Spider | the Lace Spider
        look: black spider
        hello: Do come in. Everybody stays longer than they meant to.
        plea: That is the finest web that I ever saw. It would be a pity to have a fight in it.
        yield: Nobody ever looks at the corners. Did you see the corners? Oh, go round, go round.
      - names: the Iron Boar | the Bristling Boar
        look: grey boar
        hello: Mine. That is mine, and that is mine, and where you are standing is mine.
        plea: While you stand here shouting, the squirrels are having all your acorns.
        yield: They are WHAT?
      - names: the Speckled Adder | the Riddling Serpent
        look: moss serpent
        hello:
          - Answer my riddle or be bitten. I have forgotten the riddle, so this will be quick.
          - What has a mouth, and a bed, and something, something? Bother. I shall just bite you.
        plea: Was it the one about the thing with a mouth and a bed? It is a river.
        yield: A river! Ninety years that has been on the tip of my tongue. Both tips.
      - names: the Magpie King | the Great Rook
        look: black bird
        hello: Is that buckle silver? Never mind. I shall find out afterwards.
        plea: I passed a church on the way here, with a brand-new golden weathercock, and nobody watching it.
        yield: Golden? Does it go round? Excuse me, I have just remembered an appointment.
      - names: the Sulky Goblin | the Goblin Tailor
        look: green goblin
        hello: I suppose that you are a hero. I suppose that you think that is clever.
        plea: Has anybody ever asked what you would like to be doing?
        yield: No. Pottery, as it happens. Well, I am going to, then. See if I do not.

  sentinel:
    type: person
    is: [foe, minion, menace, lurker]
    every: { pronouns: it }
    entries:
      - names: the Forgotten Sentry | the Rusty Sentry
        look: skeleton
        hello: Who goes there? I am to hold this post until I am relieved.
        plea: The war ended two hundred years ago, soldier. You won. You are relieved.
        yield: I am, rather. I think that I shall sit down.
      - names: the Stone Porter | the Clay Doorman
        look: grey golem
        hello: NOBODY MAY PASS. IT IS WRITTEN ON MY FOREHEAD.
        plea: Then it is lucky that I am nobody. Ask anyone.
        yield: THAT SEEMS TO BE IN ORDER.

  henchman:
    type: person
    is: [foe, minion, robber]
    entries:
      - names: Knuckles {first} | Big {first}
        look: brown tunic, black trim, helm, axe
        hello:
          - I am paid to stand here and hit people. You look like people.
          - They said to use my judgement. I call this one Judgement.
        plea: Paid, are you? When did you last see any of it?
        yield: Midsummer. Last midsummer. Do you know, I think that this is my afternoon off.
      - names: Smiling {first} | Gentle {first}
        look: black coat, red trim, top hat, dagger
        hello: No hard feelings, I hope. I like to get that said while they can still nod.
        plea: When this goes wrong, who do you suppose will be blamed for it?
        yield: The one with the knife. It is always the one with the knife. Good day to you.
      - names: Corporal {first} | Watchman {first}
        look: red plate, helm, spear
        hello:
          - You are not on the list. I cannot read, but it is a very short list.
          - Move along. There is nothing to see, and I am guarding it.
        plea: Does your mother know that this is what you do?
        yield: She thinks I am a florist. Please do not say anything.
      - names: One-Eyed {first} | Lucky {first}
        look: grey coat, kerchief, sword
        hello:
          - Nineteen fights, and I have lost only the one eye, the one ear and some teeth.
          - Come round to this side, where I can see you. Thank you. Now I shall hit you.
        plea: And what were you hoping to have left after the twentieth?
        yield: I have been thinking that myself. My sister has a pie shop, and needs somebody for the mornings.
      - names: Slow {first} | Mumbling {first}
        look: moss coat, hood, staff
        hello:
          - I am meant to say something frightening now. I had it written on my hand, but it rained.
          - Halt, or... no, do not tell me. It was very frightening when I did it at home.
        plea: I am sure that it was terrifying. Shall we say that I ran away, and you can go and get dry?
        yield: Would you? Could you say that you screamed a bit?
      - names: Dandy {first} | Velvet {first}
        look: purple coat, gold trim, cap, sword
        hello: Must we? This coat is new, and you look like a bleeder.
        plea: I am afraid that I am. It goes everywhere. It never comes out of velvet.
        yield: No, it does not, does it? No wage is worth that. Please stand a little farther off.
      - names: Deacon {first} | Sorry {first}
        look: black coat, cream trim, cap, staff
        hello: I shall be praying for you throughout. I find that it steadies the arm.
        plea: And what will you say about today, when you kneel down tonight?
        yield: I had been meaning to mumble. No, you are right. Go in peace.
      - names: Butcher {first} | Cleaver {first}
        look: red apron, kerchief, axe
        hello:
          - Eleven stone, I should say, and not much of it tender.
          - Who is next, please? Just you? Then I can take my time.
        plea: There is not a decent sausage to be had in this whole valley, you know.
        yield: Not one? It is all in the sage. Oh, somebody will have to show them.
      - names: Whistling {first} | Idle {first}
        look: brown coat, straw hat, spear
        hello: Oh, no. I was promised that nobody ever comes this way.
        plea: If you were asleep, nobody could say that you had let me by.
        yield: That is the first sensible order that I have had. Good night.
      - names: Professor {first} | Inky {first}
        look: grey robe, black trim, hood, dagger
        hello: I have read everything on the subject of fighting. You will be my first practical.
        plea: Then you know what chapter nine says about beginners.
        yield: With the woodcut. Yes. I may do a little more reading.
      - names: Bosun {first} | Salty {first}
        look: blue coat, kerchief, sword
        hello: Heave to. I have been ashore six years, and it has not improved my temper.
        plea: The wind has gone round to the west. Can you not smell it?
        yield: Tar. And herring. What am I doing in a field?
      - names: Grim {first} | Weeping {first}
        look: grey plate, helm, sword
        hello: Take no notice if I cry. It is only that I always know how it will end.
        plea: It might end with both of us having our tea.
        yield: It never has. Oh, that has set me off again. Go on.

  # A villain has a `grievance`, and a `regret` for when it runs out.
  outlaw:
    type: person
    is: [foe, villain, menace, master]
    entries:
      - names: Black {first} | Red {first}
        look: black coat, red trim, hood, sword
        trade: the bandit
        grievance: I knocked on every door here, one winter. I remember how each of them sounded, shutting.
        regret: I only ever wanted one of them to open.
      - names: Captain {first} | Mad {first}
        look: red coat, black trim, kerchief, sword
        trade: the pirate
        grievance: They put out the harbour light to save oil, and I lost a ship and eleven friends.
        regret: Eleven. And not one of them would have liked what I have turned into.
      - names: Iron {first} | General {first}
        look: black plate, red trim, helm, axe
        trade: the warlord
        grievance: I fought ten years for these people, and came home to find that they had let my room.
        regret: I do not know how to stop. Nobody ever gave that order.
      - names: Sheriff {first} | Hanging {first}
        look: purple coat, black trim, top hat, sword
        trade: the tax-gatherer
        grievance: Every one of them owes. I have it all written down, back to their grandmothers.
        regret: I thought that if it all added up, I should feel something.

  noble:
    type: person
    is: [foe, villain, menace, master]
    entries:
      - names: Lord {first} | Baron {first}
        pronouns: he
        look: purple coat, gold trim, top hat, sword
        grievance: I was born four minutes after my brother. Four minutes, and I have been paying for them ever since.
        regret: He would have shared, you know. I never asked.
      - names: Countess {first} | Duchess {first}
        pronouns: she
        look: black dress, gold trim, circlet, dagger
        grievance: I scrubbed floors until I was twenty. I do not intend to see one close up again.
        regret: I used to sing, when I did the floors. I cannot think when I stopped.
      - names: Chancellor {first} | Judge {first}
        look: black robe, gold trim, grey hair, staff
        grievance: For thirty years I have been right, in a low voice, at the back. It has got me nowhere.
        regret: I was right about everything but this.
      - names: Alderman {first} | Treasurer {first}
        look: red robe, gold trim, top hat, dagger
        grievance: I was hungry once, for a whole year. I have been eating ever since, and it has not gone away.
        regret: It is never going to be enough, is it? I could have everything, and it would still be that year.
      - names: Marshal {first} | Commander {first}
        look: blue coat, gold trim, sword
        grievance: I won three wars for this country, and they gave me a clock.
        regret: It is a good clock. I might have been content to sit and listen to it.
      - names: Provost {first} | Magistrate {first}
        look: grey robe, gold trim, top hat, sword
        grievance: I was kind for eleven years, as an experiment. I have the results here.
        regret: Perhaps I stopped the experiment too soon.
      - names: Warden {first} | Seneschal {first}
        look: moss coat, gold trim, circlet, dagger
        grievance: My father left the house to a dogs' home, and asked me to show them round.
        regret: They were nice dogs. It was never the house that I wanted from him.
      - names: Envoy {first} | Chamberlain {first}
        look: teal robe, gold trim, grey hair, staff
        grievance: I have smiled at fools in four languages, and not one of them remembers my name.
        regret: I am not sure that I ever told them it.

  witch:
    type: person
    is: [foe, villain, menace, master]
    entries:
      - names: Granny Nettle | the Thorn Witch | Aunt Hemlock
        pronouns: she
        look: purple robe, pointed hat, long grey hair, staff
        grievance: I brought half of that town into the world, and they cross the road when they see me.
        regret: It was only meant to last until somebody came to ask me nicely. Nobody came.
      - names: the Hollow Wizard | Doctor Wormwood | Uncle Ague
        pronouns: he
        look: black robe, purple trim, hood, staff
        grievance: They came to my door at night for forty years, and threw stones at it by day.
        regret: I wanted them to need me in daylight. That is all that it was.

  # A false friend looks like a true one.
  charmer:
    type: person
    is: [foe, villain]
    entries:
      - names: Merry {first} | Piper {first}
        look: rose tunic, gold trim, cap, dagger
        grievance: I have sung about other people's luck in every inn on this road, and slept in the stables.
        regret: It would have made a better song the other way, would it not?
      - names: Cousin {first} | Squire {first}
        look: blue tunic, cream trim, sword
        grievance: I am always the one who holds the horse. Nobody has ever asked the name of the one who holds the horse.
        regret: You did ask. That is what has been keeping me awake.

  monster:
    type: person
    is: [foe, menace, master, creature]
    every: { pronouns: it }
    entries:
      - { names: the Ash Wyrm | the Copper Dragon, look: red dragon }
      - { names: the Long Worm | the Well Serpent, look: teal serpent }
      - { names: the Hungry Giant | the Ogre of the Pass, look: brown troll }
      - { names: the Grandfather Toad | the Bottomless Frog, look: green toad }

  she-wolf:
    type: person
    is: [foe]
    entries:
      - { names: the Winter Wolf | the Grey Mother | the White Wolf, pronouns: she, look: white wolf }

  bailiff:
    type: person
    is: [foe, menace, master, creature]
    entries:
      - { names: the Grey Clerk | the Last Registrar, look: skeleton }

  spectre:
    type: person
    is: [foe, menace, master, creature]
    entries:
      - { names: the Drowned King | the Pale Earl, pronouns: he, look: teal ghost }
      - { names: the Frost Bride | the Barrow Queen, pronouns: she, look: white ghost }
