# The house and the household of the Mysteries mode. See docs/reference/mysteries.md.
format: 1

name: Quillon Hall
theme: { environment: manor, plan: great-house }
mood: calm
background:
  - "{Place} has eight good rooms, seven people, and not nearly enough to do. Nobody there has ever been murdered. Everything else has been tried."
  - "You are {hero}, and they have sent for you."

detective:
  name: Inspector Vetch
  pronouns: they
  look: { outfit: coat, colour: wood, accent: red, hat: cap, hair: ink, hairStyle: short, skin: tan }

past: 90
interval: 3
verbs: [gossip, quarrel, court, forgive, ally, trade, heal]

cast:
  - name: Lady Orrery
    pronouns: she
    trade: lady of the house
    personality: stickler
    desire: power
    kin: { Jasper: child }
    look:
      { outfit: dress, colour: purple, accent: gold, hair: stone, hairStyle: bun, hat: circlet, skin: skin }
    hello:
      - "You may sit, Inspector. Not there."
      - "We have never had a scandal in this house. We have had incidents."
      - "Be quick, and do not lean on anything older than yourself."
  - name: Major Thrupp
    pronouns: he
    trade: guest who never left
    personality: firebrand
    desire: renown
    look: { outfit: coat, colour: red, accent: gold, hair: stone, hairStyle: bald, beard: true, skin: skin }
    hello:
      - "Fire away. I have been questioned by experts, and in worse weather."
      - "I came for a weekend, you know. That was the year of the comet."
      - "In the regiment we should have had somebody shot by now, and felt better."
  - name: Doctor Amadi
    pronouns: she
    trade: physician
    personality: watcher
    desire: knowledge
    look: { outfit: coat, colour: teal, accent: gold, hair: ink, hairStyle: curly, skin: dark }
    hello:
      - "You look as though you sleep badly. Well, what is it?"
      - "Everyone in this house is perfectly healthy. It is a great trial to them."
      - "Ask. I shall try not to correct your method."
  - name: Jasper
    pronouns: he
    trade: heir
    personality: rover
    desire: love
    look:
      {
        outfit: coat,
        colour: blue,
        accent: red,
        hair: gold,
        hairStyle: curly,
        hat: top,
        beard: false,
        skin: skin,
      }
    hello:
      - "Oh, good, am I a suspect? I have never been anything before."
      - "Whatever Mother said, it was only partly on fire."
      - "Do go on. I have nothing to do until I inherit."
  - name: Miss Linnet
    pronouns: she
    trade: companion
    personality: dreamer
    desire: love
    look: { outfit: dress, colour: rose, accent: teal, hair: autumn, hairStyle: braid, skin: tan }
    hello:
      - "Oh! I was miles away. It was nicer there."
      - "People forget that I am in the room. It is most educational."
      - "Is it like this in books? In books there is usually a storm."
  - name: Pettibone
    pronouns: he
    trade: butler
    personality: loyalist
    desire: peace
    look: { outfit: coat, colour: ink, accent: teal, hair: ink, hairStyle: short, beard: false, skin: dark }
    hello:
      - "I am at your disposal, Inspector, between the silver and the gong."
      - "It is not my place to notice things. I have had to do it in my own time."
      - "Will you be accusing anyone before dinner? It affects the numbers."
  - name: Sorrel
    pronouns: they
    trade: cook
    personality: climber
    desire: wealth
    look:
      { outfit: apron, colour: cream, accent: blue, hat: kerchief, hair: red, hairStyle: short, skin: tan }
    hello:
      - "You have until something boils over."
      - "If it was poison, it was not me. If it was too much salt, we can talk."
      - "I know what every one of them leaves on the plate. It tells you a lot."
