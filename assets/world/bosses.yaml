# How a tale's villain fights. A boss is a creature with phases: see docs/combat.md.
# A phase begins when health falls to the share `below`. {Who} is the villain.
format: 1

# The first that fits the villain's look. The last must fit anyone.
villains:
  - { body: [dragon], fightsAs: wyrm }
  - { body: [troll, golem, bear], fightsAs: giant }
  - { body: [ghost, skeleton, wisp], fightsAs: revenant }
  - { body: [spider, serpent, frog, scorpion, slime, mushroom], fightsAs: lurker }
  - { body: [fairy], fightsAs: witch }
  - { body: [human], weapon: [staff], fightsAs: witch }
  - { body: [human], weapon: [sword, spear], fightsAs: knight }
  - { body: [human], weapon: [axe], fightsAs: reaver }
  - { body: [human, goblin], fightsAs: schemer }
  - { fightsAs: pack-leader }

bosses:
  wyrm:
    name: wyrm
    girth: 0.7
    health: 740
    speed: 2.3
    attacks: [great-sweep, fire-breath]
    coins: 30
    unflinching: true
    phases:
      - below: 0.66
        attacks: [fireballs, fire-breath, stampede]
        taunts:
          [
            "You have scratched a scale. I was fond of that scale.",
            "I have been gentle. It does not suit me.",
          ]
      - below: 0.33
        attacks: [firefall, quake, fire-breath]
        adds: [wisp]
        taunts: ["Then let it all burn!", "Look up, {hero.name}. That is not the sunrise."]
  giant:
    name: giant
    girth: 0.4
    health: 740
    speed: 2
    attacks: [great-sweep, boulder, stamp]
    coins: 25
    unflinching: true
    phases:
      - below: 0.66
        attacks: [stampede, quake, great-sweep]
        taunts: ["Stand still, little thing!", "That one I felt."]
      - below: 0.33
        attacks: [rockfall, quake, stampede]
        adds: [bat, bat]
        taunts: ["I will bring the whole hill down on you!", "No more playing with my food."]
  revenant:
    name: revenant
    health: 580
    speed: 2.3
    attacks: [cold-touch, hex]
    takes: { bow: 0.75, staff: 1.5 }
    coins: 25
    unflinching: true
    phases:
      - below: 0.66
        attacks: [wail, hexes]
        adds: [skeleton]
        taunts: ["Get up, all of you. We have a guest.", "I have died before, {hero.name}. Have you?"]
      - below: 0.33
        attacks: [shards, wail]
        manners: { blinks: true }
        taunts: ["It is so cold here. Come and see.", "I will not go back into the dark alone."]
  lurker:
    name: lurker
    health: 600
    speed: 2.8
    attacks: [fang, spit]
    coins: 20
    unflinching: true
    phases:
      - below: 0.66
        attacks: [webs, pounce, fang]
        adds: [spider]
        taunts: ["Struggle. It makes you tender.", "Come out, little ones. Supper has walked in."]
      - below: 0.33
        attacks: [cauldron, flying-cut, whirl]
        taunts: ["Then choke!", "Mind where you tread, {hero.name}."]
  pack-leader:
    name: pack leader
    health: 580
    speed: 3.6
    attacks: [pounce, maul]
    manners: { circles: true }
    coins: 20
    unflinching: true
    phases:
      - below: 0.66
        attacks: [flying-cut, maul]
        adds: [wolf, wolf]
        taunts: ["Did you think that I hunt alone?", "To me! There is enough here for everyone."]
      - below: 0.33
        attacks: [stampede, whirl, pounce]
        manners: {}
        speed: 4.2
        taunts: ["No more circling.", "I can hear your heart, {hero.name}. It is very quick."]
  witch:
    name: witch
    person: true
    health: 480
    speed: 2.6
    attacks: [hexes, wail]
    manners: { keepsAway: 4.5 }
    takes: { staff: 0.75, bow: 1.25 }
    coins: 25
    unflinching: true
    phases:
      - below: 0.66
        attacks: [cauldron, hexes]
        manners: { keepsAway: 4.5, blinks: true }
        adds: [bat, bat]
        taunts: ["Over here. No, here.", "You have made me lose my place. I shall use the other book."]
      - below: 0.33
        attacks: [hex-storm, cauldron, wail]
        adds: [wisp]
        taunts: ["I was saving this one for a king.", "Every word I know, {hero.name}, and all at once!"]
  knight:
    name: knight
    person: true
    health: 540
    speed: 2.9
    attacks: [slash, flying-cut]
    manners: { shields: true }
    coins: 25
    unflinching: true
    phases:
      - below: 0.66
        attacks: [great-sweep, flying-cut]
        adds: [guard]
        taunts: ["Guard! Earn your pay!", "Somebody taught you. Somebody better taught me."]
      - below: 0.33
        attacks: [flying-cut, whirl, great-sweep]
        manners: {}
        speed: 3.8
        taunts: ["Enough of defence.", "Both hands, then. You should be flattered."]
  reaver:
    name: reaver
    person: true
    health: 640
    speed: 2.7
    attacks: [great-sweep, charge]
    coins: 25
    unflinching: true
    phases:
      - below: 0.5
        attacks: [whirl, stampede, quake]
        adds: [raider, raider]
        speed: 3.3
        taunts: ["Ha! At last, a fight!", "Up, you dogs! A purse for whoever brings {hero.name} down!"]
  schemer:
    name: schemer
    person: true
    health: 480
    speed: 3.5
    attacks: [knife, stab]
    manners: { circles: true }
    coins: 30
    unflinching: true
    phases:
      - below: 0.66
        attacks: [knives, flying-cut, stab]
        adds: [bandit, bandit]
        taunts: ["You did not suppose that I would fight fair?", "I pay people for this sort of thing."]
      - below: 0.33
        attacks: [cauldron, knives, flying-cut]
        manners: { blinks: true }
        taunts:
          [
            "I had this brewed for someone far more important.",
            "There is always one more trick, {hero.name}.",
          ]
