# A new verb, environment and enemy, with data alone. docs/extending.md walks through it.
format: 1
title: The Lullaby
seed: "9"

story: |
  title: The Lullaby
  premise: A troll has not slept since midsummer, and so neither has anyone else.
  hero: Wren
  pronouns of Wren: she
  give(Old Maud, Wren, flute, village)
  lull(Wren, troll, flute, Maple Hollow)
  talk(Wren, Old Maud, village)

# Enemies live on the bridges between places, so this keeps one of maplewood in every world.
locks:
  regions:
    - { x: 0, y: 0, environment: maplewood, place: maple-hollow, east: true }
    - { x: 1, y: 0, environment: maplewood }

files:
  rules/verbs.more.pddl: |
    (define (domain lullaby)
      (:predicates (lulled ?person - person))
      (:action lull
        :parameters (?who ?other - person ?item - item ?place - place)
        :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who))
                           (not (dead ?other)) (has ?who ?item))
        :effect (and (lulled ?other) (subdued ?other) (defeated ?other))
        :agents (?who)))

  rules/lexicon.more.yaml: |
    facts:
      lulled: { is: "{person} is asleep", not: "{person} is awake" }

  rules/staging.more.yaml: |
    verbs:
      lull:
        objective: Play {other} to sleep
        prompt: Play
        at: other
        styles: { storyteller: 0.6, method-actor: 0.4 }
        chronicle: "{Who} played {other} to sleep with {item} {there}."
        scene:
          - { do: say, by: other, mood: angry, lines: ["I am NOT tired. Put that thing away."] }
          - { do: say, by: who, lines: ["Just the one tune, then. It has forty verses."] }
          - { do: gesture, by: who }
          - { do: emote, by: other, show: sparkle }
          - { do: perform }
          - { do: narrate, lines: ["By the third verse, {other} is snoring."] }
    prepositions: { maplewood: in }
    fates:
      - when: "lulled {who}"
        lines: ["{Who} slept until spring, and woke in a much better temper."]

  society/deeds.more.yaml: |
    verbs:
      lull: { news: 6 }

  art/grounds.more.yaml: |
    grounds:
      maplewood:
        cover: moss5
        pattern: leaves
        flowers: [gold, red]
        road: dirt4
        paving: cream3
        masonry: cobbles
        shore: sand3
        water: water3
        rock: stone3
        top: moss5
        thicket: autumn1
        wall: stone3
        walling: timbered
        carpet: red2
        gate: timber
        ambient: 0xfff0dc

  world/props.more.yaml: |
    props:
      maple: { size: [1, 1], hides: [3, 2] }

  art/scenery.more.yaml: |
    props:
      maple: { formula: tree, ramps: [red, autumn, gold], variants: 6, shadow: 18, sways: true, sheds: 1 }

  world/designer.more.yaml: |
    environments:
      maplewood:
        words: [maple, maples]
        bridge: 0.8
        danger: 0.5
        riches: 0.5
        ground: maplewood
        borders: { thicket: 0.8, water: 0.2 }
        trees: [maple, maple, maple, birch]
        undergrowth: [dry-bush, berry-bush]
        scatter:
          - { props: [maple], cover: 0.03 }
          - { props: [mushroom, dry-grass], cover: 0.1, clumped: true }
        places: [stone-circle]
        landmarks: [fairy-ring]
        sights: [felled-trees, toadstools]
        creatures: [ember-toad]
        people:
          - { trade: sap boiler, lines: [Mind the toads. They go off.] }
        names: { first: [Amber, Russet], last: [Wood, Holt] }
    neighbours:
      maplewood: { maplewood: 0.9, forest: 0.9, village: 0.8, meadow: 0.8 }

  world/attacks.more.yaml: |
    attacks:
      ember:
        { kind: lob, from: 2, range: 6, size: 1.2, lingers: 3, damage: 8, windUp: 0.9, rest: 1.6, element: fire }

  world/creatures.more.yaml: |
    creatures:
      ember-toad:
        name: ember toad
        look: { body: frog, colour: red }
        health: 40
        speed: 2
        attacks: [ember, hop]
        manners: { keepsAway: 4 }
        takes: { staff: 1.5 }
        coins: 3
