# The hero, and those who wish the hero well. See docs/reference/plot.md.
format: 1

firstNames:
  she: >-
    Agnes Avice Betony Clemency Damaris Dorcas Elspeth Ferelith Gudrun Hawise Imogen Isaude Jessamy Keziah Linnet
    Marigold Maud Mirren Nerys Oriel Perpetua Rhoda Sabine Sidony Tabitha Thirza Ursel Verity Winifred Zillah
  he: >-
    Abel Aldous Ambrose Bartle Caspar Corwin Crispin Dickon Eustace Fabian Gervase Godric Hamo Ivo Jasper Jethro
    Lucan Malachi Noll Obed Odo Pascoe Quentin Rollo Septimus Tam Tancred Wilkin Yorick Zeb
  they: Alder Arden Briar Emlyn Fen Juniper Lark Marlow Rowan Shay Teal Wren

sorts:
  hero:
    type: person
    every: { names: "{first}", pronouns: she | he | they }
    entries:
      - look: teal tunic, gold trim, sword
      - look: moss coat, cream trim, sword
      - look: red tunic, cream trim, sword
      - look: blue coat, gold trim, sword

  # `trade` introduces them, and `hello` is the first thing that they say to the hero.
  folk:
    type: person
    is: [friend, helper, civilian]
    every: { names: "{first}" }
    entries:
      - trade: the beekeeper
        home: pasture
        look: gold apron, straw hat
        hello: Softly, please. The bees have had a trying week.
      - trade: the goatherd
        home: heights
        look: cream tunic, straw hat, staff
        hello: Stand still and let her have your sleeve. It is quicker than arguing.
      - trade: the eel-catcher
        home: fen
        look: moss coat, cap, spear
        hello: I will not shake hands. You would not thank me.
      - trade: the gravedigger
        home: churchyard
        look: grey coat, top hat
        hello: A visitor, and upright! That makes a change.
      - trade: the charcoal burner
        home: wood
        look: black apron, cap, axe
        hello: There is a person under all this soot, I promise you.
      - trade: the net-mender
        home: shore
        look: teal tunic, kerchief
        hello: Mind where you tread. That hole took me all morning to find.
      - trade: the mapmaker
        home: dunes
        look: teal robe, hood
        hello:
          - You are standing in a lake, according to me. I may have to redraw it.
          - Which way did you come? Was there a hill? I have been told that there is a hill.
      - trade: the baker
        home: hamlet
        look: cream apron, kerchief
        hello: I have been up since three, so use short words.
      - trade: the stargazer
        home: heights
        look: blue robe, pointed hat
        hello: Is it daytime? How horrible. Come in under the shade.
      - trade: the scholar
        home: remains
        look: purple robe
        hello: Do not sit there! That is the eleventh century.
      - trade: the mushroom picker
        home: wood
        look: red tunic, hood
        hello: If you are really there, good morning. I have been tasting the stock.
      - trade: the tinker
        home: hamlet
        look: brown coat, cap
        hello: Anything that leaks, rattles or sticks? No? Then it will be trouble.
      - trade: the salt-raker
        home: dunes
        look: white tunic, straw hat, staff
        hello: I would offer you a drink, but it would only make things worse.
      - trade: the beachcomber
        home: shore
        look: blue coat, straw hat
        hello: Did you walk here, or were you washed up? I only ask because then you are mine.
      - trade: the mole-catcher
        home: pasture
        look: brown tunic, cap
        hello: Thirty years at this, and the moles are slightly ahead.
      - trade: the leech-gatherer
        home: fen
        look: green apron, kerchief
        hello: Excuse my legs. I am working.

  townsfolk:
    type: person
    is: [friend]
    every: { names: "{first}" }
    entries:
      - { trade: the miller, look: "cream apron, cap" }
      - { trade: the cobbler, look: brown apron }
      - { trade: the candlemaker, look: "gold tunic, kerchief" }
      - { trade: the weaver, look: "rose tunic, blue trim" }
      - { trade: the innkeeper, look: red apron }
      - { trade: the schoolteacher, look: teal robe }

  elder:
    type: person
    is: [friend]
    entries:
      - { names: "Old {first}", look: "moss robe, grey hair, staff" }
      - { names: "Mother {first}", pronouns: she, look: "blue dress, grey hair, kerchief" }
      - { names: "Father {first}", pronouns: he, look: "brown robe, grey hair, beard" }
      - { names: "Elder {first}", look: "cream robe, grey hair, staff" }

  spouse:
    type: person
    is: [friend]
    every: { names: "{first}" }
    entries:
      - look: brown coat, grey hair, staff
      - look: blue tunic, grey hair, cap

  nanny:
    type: person
    is: [friend, helper, civilian]
    every: { names: "Nanny {first}", pronouns: she }
    entries:
      - home: hamlet
        look: blue apron, grey hair, bun, staff
        hello: Stand up straight. Have you eaten? That was not a question, sit down.
      - home: shore
        look: black dress, grey hair, kerchief
        hello: You are out without a vest. Do not deny it, I can tell from the way you stand.

  youth:
    type: person
    is: [friend]
    every:
      {
        names: "Little {first} | Young {first} | Small {first} | Wee {first} | Freckled {first}",
        aside: "[I listened at the keyhole, too|And I know something else|They thought that I was asleep, so I heard this].",
      }
    entries:
      - look: rose tunic, no beard
        brave: I bit somebody. I do not know who, but they will remember it.
      - look: blue tunic, cap, no beard
        brave: I was not crying. It is just very damp in here.
      - look: gold tunic, no beard
        brave: I have been counting to a million, so that I would have something to finish.
      - look: green tunic, hood, no beard
        brave: I had nearly escaped by myself. I had a spoon.
      - look: red tunic, no beard
        brave: I have named all the beetles. That one is you.
      - look: teal tunic, cap, no beard
        brave: I was only frightened for the first part, and the middle.

  fighter:
    type: person
    is: [friend, helper]
    entries:
      - names: Captain {first}
        trade: who held a bridge once for three days
        home: shore
        look: red coat, gold trim, grey hair, sword
        hello:
          - I am retired. It says so on the gate, in quite large letters.
          - If it is about the bridge, it was a small bridge, and I was too tired to run.
        vow:
          - Oh, very well. The beans can stake themselves. Where did I put my sword?
          - One more, then. I said that about the last four.
      - names: Sergeant {first}
        trade: who has been thrown out of four armies
        home: hamlet
        look: moss plate, helm, spear
        hello: If it is about the window, it was open when I went through it.
        vow: A fight that I am allowed to be in? Say no more.
      - names: Tall {first}
        trade: who wrestles bulls at the fair
        home: pasture
        look: brown tunic, axe
        hello: Up here. Everybody talks to the belt.
        vow: I will come. I do not care for people who frighten people.
      - names: Quiet {first}
        trade: the best tracker living
        home: wood
        look: green tunic, hood, spear
        hello:
          - I heard you coming an hour ago. So did everything that I was hunting.
          - You trod on eleven twigs. I began to think that you were aiming.
        vow:
          - Walk where I walk, and try to breathe less.
          - Yes. That is all. I do not make speeches.
      - names: Dame {first}
        pronouns: she
        trade: the last knight of a forgotten order
        home: remains
        look: blue plate, white trim, sword
        hello: Halt, and state your quest. Forgive me. It has been so long since I had the chance to say it.
        vow: I swore an oath about exactly this. I had begun to fear that it would never come up.

  smith:
    type: person
    is: [friend, helper, civilian]
    every: { names: "{first}", look: "grey apron, axe" }
    entries:
      - trade: the smith
        home: heights
        hello:
          - Speak up! It has been forty years of hammers.
          - If it is a horse, I am shut. If it is interesting, I am open.
          - Stand out of the sparks. That is a nice shirt, so far.
      - trade: the bell-founder
        home: hamlet
        hello:
          - Do not touch that, it is hot. So is that. So is that.
          - Hush. There. That was very nearly a G.
      - trade: the locksmith
        home: hamlet
        hello:
          - Come in by the window. I am between keys.
          - Whatever you have shut in, or out, I do not judge.

  burglar:
    type: person
    is: [friend]
    every: { look: "black coat, hood, dagger" }
    entries:
      - { names: "Soft-Foot {first}", home: churchyard }
      - { names: "Chimney {first}", home: remains }
      - { names: "Honest {first}", home: fen }

  ruler:
    type: person
    is: [friend]
    entries:
      - { names: "Queen {first}", pronouns: she, look: "blue dress, white trim, grey hair, circlet" }
      - { names: "King {first}", pronouns: he, look: "red robe, gold trim, grey hair, beard, circlet" }

  gentry:
    type: person
    is: [friend]
    entries:
      - { names: "Lady {first}", pronouns: she, look: "rose dress, gold trim, no hat" }
      - { names: "Master {first}", pronouns: he, look: "cream coat, blue trim, no beard" }

  servant:
    type: person
    is: [friend]
    entries:
      - { names: "Steward {first}", look: "blue coat, gold trim" }
      - { names: "Cook {first}", look: "cream apron, kerchief" }
      - { names: "Porter {first}", look: "red coat, cap" }

  cub:
    type: person
    entries:
      - { names: the Wolf Cub | the Last Cub, pronouns: she | he, look: white wolf }
