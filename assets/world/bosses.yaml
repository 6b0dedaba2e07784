# How a tale's villain fights. A boss is a creature with phases: see docs/reference/fighting.md.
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
          - "You have scratched a scale. I was fond of that scale."
          - "I have been gentle. It does not suit me."
          - "I was old when that hill was a molehill."
          - "You are beginning to be a nuisance."
          - "Is it warm in here, or is it me?"
      - below: 0.33
        attacks: [firefall, quake, fire-breath]
        adds: [wisp]
        taunts:
          - "Then let it all burn!"
          - "Look up, {hero.name}. That is not the sunrise."
          - "I shall have to sleep for a century after this."
          - "No more warnings. I have run out."
          - "Let us see how you take the weather."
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
        taunts:
          - "Stand still, little thing!"
          - "That one I felt."
          - "Ow. Now I have noticed you."
          - "You are worse than wasps."
          - "Come here, where I can tread on you."
      - below: 0.33
        attacks: [rockfall, quake, stampede]
        adds: [bat, bat]
        taunts:
          - "I will bring the whole hill down on you!"
          - "No more playing with my food."
          - "Mind your head. Or do not."
          - "I am going to throw the scenery."
          - "Everything falls down if you hit it enough."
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
        taunts:
          - "Get up, all of you. We have a guest."
          - "I have died before, {hero.name}. Have you?"
          - "That would have hurt, once."
          - "I am not the only one who sleeps badly here."
          - "Somebody see to the visitor."
      - below: 0.33
        attacks: [shards, wail]
        manners: { blinks: true }
        taunts:
          - "It is so cold here. Come and see."
          - "I will not go back into the dark alone."
          - "You will get used to the quiet."
          - "I am coming apart, and I shall take you with me."
          - "Hush, now. Hush."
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
        taunts:
          - "Struggle. It makes you tender."
          - "Come out, little ones. Supper has walked in."
          - "You wriggle more than most."
          - "I have relations, you know."
          - "Do stay. I insist."
      - below: 0.33
        attacks: [cauldron, flying-cut, whirl]
        taunts:
          - "Then choke!"
          - "Mind where you tread, {hero.name}."
          - "I keep the worst for last."
          - "Breathe deeply."
          - "Now you have upset my stomach."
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
        taunts:
          - "Did you think that I hunt alone?"
          - "To me! There is enough here for everyone."
          - "You are a long way from your own kind."
          - "Listen. Those are mine."
          - "First blood to you. It is the last that counts."
      - below: 0.33
        attacks: [stampede, whirl, pounce]
        manners: {}
        speed: 4.2
        taunts:
          - "No more circling."
          - "I can hear your heart, {hero.name}. It is very quick."
          - "Now I shall run."
          - "Teeth, then."
          - "I have been cornered before."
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
        taunts:
          - "Over here. No, here."
          - "You have made me lose my place. I shall use the other book."
          - "That was my good shawl."
          - "Come down, my dears. Somebody is being rude."
          - "Now where did I put the nasty one?"
      - below: 0.33
        attacks: [hex-storm, cauldron, wail]
        adds: [wisp]
        taunts:
          - "I was saving this one for a king."
          - "Every word I know, {hero.name}, and all at once!"
          - "This one has no cure. I never got round to it."
          - "You would not be told."
          - "I shall feel this in the morning. You will not."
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
        taunts:
          - "Guard! Earn your pay!"
          - "Somebody taught you. Somebody better taught me."
          - "A touch. I had forgotten what they were like."
          - "You there! Do not just watch!"
          - "So you have had lessons."
      - below: 0.33
        attacks: [flying-cut, whirl, great-sweep]
        manners: {}
        speed: 3.8
        taunts:
          - "Enough of defence."
          - "Both hands, then. You should be flattered."
          - "I never liked this shield."
          - "No more fencing."
          - "Now as they do it in the ditches."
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
        taunts:
          - "Ha! At last, a fight!"
          - "Up, you dogs! A purse for whoever brings {hero.name} down!"
          - "That has woken me up."
          - "All of you! Now!"
          - "Good. I was afraid that you would be quick."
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
        taunts:
          - "You did not suppose that I would fight fair?"
          - "I pay people for this sort of thing."
          - "I did make other arrangements."
          - "Now would be the time, gentlemen!"
          - "Look behind you. No, truly."
      - below: 0.33
        attacks: [cauldron, knives, flying-cut]
        manners: { blinks: true }
        taunts:
          - "I had this brewed for someone far more important."
          - "There is always one more trick, {hero.name}."
          - "Do have some of this."
          - "I dislike doing things myself."
          - "You have cost me a great deal today."
