# How people go about things: for each goal, the behaviours that can reach it. See docs/reference/staging.md.
format: 1

goals:
  # ---- Scenes. {who} does the deed, and {other} has it done to them. ----

  play-scene:
    - context: [undisturbed]
      beats:
        - { do: subgoal, goal: gather, optional: true }
        - { do: face }
        - { do: subgoal, goal: act-out }

  # Nobody waits long for a latecomer.
  gather:
    - order: parallel
      needed: 1
      beats:
        - { do: subgoal, goal: take-marks }
        - { do: wait, seconds: 5 }

  take-marks:
    - order: parallel
      beats:
        - { do: subgoal, goal: take-mark, by: who }
        - { do: subgoal, goal: take-mark, by: other }
        - { do: usher }

  take-mark:
    # Whom they have come for is out of reach.
    - specificity: 3
      precondition: [not hero who, not dead who, near who mark 16, not near who mark 6, near other mark 3]
      context: [not barred who]
      beats:
        - do: bark
          lines:
            - "{Other.name}! Stay where you are."
            - "Not so fast, {other.name}."
            - "There you are, {other.name}."
        - { do: go, to: mark }
    - specificity: 2
      precondition: [not dead who, near who mark 16]
      context: [not barred who]
      beats:
        - { do: go, to: mark }
    - specificity: 1
      precondition: [barred who]
      beats:
        - { do: subgoal, goal: barred }
        - { do: go, to: mark }
    - beats:
        - { do: appear }

  # ---- Encounters. The player's styles choose, and anyone else's deed needs none. ----

  hold-the-line:
    - precondition: [hero who]
      styles: { fighter: 1 }
      beats:
        - { do: battle, against: raider, count: 2 }
        - { do: bark, lines: ["More of them!", "Is that all you have?"] }
        - { do: battle, against: raider, count: 3 }
    - precondition: [hero who]
      styles: { storyteller: 0.75, fighter: 0.25 }
      beats:
        - do: narrate
          lines:
            - "The raiders part, and their warlord walks out alone. It is to be settled between two."
        - { do: battle, against: warlord, count: 1 }
    - precondition: [hero who]
      styles: { tactician: 1 }
      beats:
        - do: narrate
          lines:
            - "The raiders have scattered to loot. A patient hand could take them one at a time."
        - { do: subgoal, goal: pick-off-raiders }
    - precondition: [hero who]
      styles: { method-actor: 1 }
      beats:
        - { do: battle, against: raider, count: 3, success: [foes-at-most 1] }
        - { do: subgoal, goal: spare-the-last, optional: true }
    - precondition: [hero who]
      styles: { power-gamer: 1 }
      beats:
        - do: narrate
          lines:
            - "These have been robbing all week, and they clink as they come."
        - { do: battle, against: bandit, count: 3 }

  pick-off-raiders:
    - beats:
        - { do: battle, against: raider, count: 1 }
        - { do: bark, lines: ["One.", "Quietly does it."] }
        - { do: battle, against: raider, count: 1 }
        - { do: bark, lines: ["Two.", "And the last."] }
        - { do: battle, against: raider, count: 1 }

  storm:
    - precondition: [hero who]
      styles: { fighter: 0.75, power-gamer: 0.25 }
      beats:
        - { do: battle, against: guard, count: 2 }
        - { do: bark, lines: ["Here come the rest.", "Who is next?"] }
        - { do: battle, against: guard, count: 2 }
    - precondition: [hero who]
      styles: { storyteller: 0.75, power-gamer: 0.25 }
      beats:
        - do: narrate
          lines:
            - "The captain of the watch waves the others back, and draws a very fine sword."
        - { do: battle, against: captain, count: 1 }
    - precondition: [hero who]
      styles: { tactician: 1 }
      beats:
        - do: narrate
          lines:
            - "The sentries walk their rounds alone, and each is out of sight of the next."
        - { do: battle, against: guard, count: 1 }
        - { do: bark, lines: ["Now for the other."] }
        - { do: battle, against: guard, count: 1 }
    - precondition: [hero who]
      styles: { method-actor: 1 }
      beats:
        - { do: battle, against: guard, count: 3, success: [foes-at-most 1] }
        - { do: subgoal, goal: spare-the-last, optional: true }

  spare-the-last:
    - precondition: [foes-at-most 1]
      beats:
        - do: narrate
          lines:
            - "The one left standing is hardly more than a child. {Who} points at the road."
            - "The last of them has not been paid since spring, and is glad to be told to go home."
        - { do: rout }

  # ---- Reactions. {who} reacts, and {other} is the cause. Afterwards they go back to their business. ----

  barred:
    # The hero has not yet had time to move.
    - specificity: 1
      precondition: [just-parted]
      beats:
        - { do: subgoal, goal: get-by, success: [not near who hero 2] }
    - beats:
        - { do: bark, once: true, lines: ["<excuse-me>"] }
        - { do: wait, seconds: 0.8, success: [not near who hero 1.5] }
        - { do: subgoal, goal: get-by, success: [not near who hero 2] }

  get-by:
    - specificity: 1
      beats:
        - { do: find-way-round }
        - { do: walk-on }
    - beats:
        - { do: bark, once: true, lines: ["Breathe in, then.", "Coming through.", "On your own toes be it."] }
        - { do: walk-on }

  # Their scene was broken off, because {other} was struck.
  deserted:
    - context: [upset other]
      beats:
        - do: bark
          lines:
            - "We were talking!"
            - "Do you mind?"
            - "Stay out of this, {hero.name}!"
        - { do: wait, success: [not near who other 4] }
        - { do: subgoal, goal: go-after, persistent: true }

  go-after:
    - precondition: [not near who other 4]
      order: parallel
      needed: 1
      beats:
        - { do: go, to: other }
        - { do: subgoal, goal: call-after, persistent: true }

  call-after:
    - beats:
        - do: bark
          lines:
            - "{Other.name}! Come back!"
            - "Wait, {other.name}!"
            - "I had not finished!"
        - { do: wait, seconds: 2.5 }

  # They have seen a blow land on {other}.
  alarmed:
    - beats:
        - {
            do: bark,
            lines:
              [
                "A fight! Stand clear!",
                "Not here! Take it elsewhere!",
                "Look out!",
                "Get the children away!",
                "Somebody fetch somebody!",
                "Mind the breakables!",
                "Oh, I cannot watch!",
                "That will leave a mark!",
                "Back, everyone! Further!",
                "Stop it, the pair of you!",
              ],
          }
        - { do: subgoal, goal: stand-clear }

  stand-clear:
    - order: parallel
      needed: 1
      beats:
        - { do: subgoal, goal: take-cover }
        - { do: wait, seconds: 5 }

  take-cover:
    - specificity: 1
      beats:
        - { do: flee }
    - beats:
        - { do: cower }

  struck:
    - beats:
        - { do: face }
        - { do: subgoal, goal: protest }
        - { do: subgoal, goal: answer-blow, success: [left-alone who 5] }

  protest:
    - specificity: 4
      precondition: [confined who]
      beats:
        - { do: bark, lines: ["I cannot even run!", "I thought you had come to help!"] }
    - specificity: 3
      precondition: [allied who hero]
      beats:
        - { do: bark, lines: ["I am on your side!", "{Hero.name}! It is me!"] }
    - specificity: 2
      precondition: [beast who]
      beats:
        - { do: bark, lines: ["Grrr!", "I bite, you know."] }
    - specificity: 1
      precondition: [foe who]
      beats:
        - { do: bark, lines: ["You will regret that.", "So that is how it is."] }
    - beats:
        - {
            do: bark,
            lines: ["Ow! What was that for?", "Have you gone mad?", "Put that away!", "<own-protest>"],
          }

  answer-blow:
    - specificity: 5
      precondition: [confined who]
      beats:
        - { do: cower }
    # A friend will not believe it until it really hurts.
    - specificity: 4
      precondition: [allied who hero]
      context: [not weakened who]
      beats:
        - { do: wait }
    - specificity: 3
      precondition: [foe who, not subdued who]
      beats:
        - { do: fight }
    - specificity: 3
      precondition: [beast who, not subdued who]
      beats:
        - { do: fight }
    - specificity: 2
      precondition: [armed who, not subdued who]
      context: [not weakened who]
      beats:
        - { do: fight }
    - specificity: 1
      precondition: [local who]
      order: parallel
      beats:
        - { do: flee }
        - { do: subgoal, goal: cry-for-help, persistent: true }
    - beats:
        - { do: flee }
    - specificity: -1
      beats:
        - { do: bark, lines: ["Keep away from me!", "No more!"] }
        - { do: cower }

  cry-for-help:
    - beats:
        - { do: wait, seconds: 2 }
        - { do: bark, lines: ["Help! Murder!", "Somebody fetch the watch!", "Help!"] }

  # They have no health left.
  beaten:
    - beats:
        - { do: bark, lines: ["Enough! I yield!", "Mercy! Another blow will kill me."] }
        - { do: cower, success: [left-alone who 8] }

  # The facts, or fate, would not let the hero beat them or kill them.
  spared:
    - beats:
        - { do: bark, lines: ["Not today!", "You will have to do better than that."] }
        - { do: subgoal, goal: get-away, success: [left-alone who 5] }

  get-away:
    - specificity: 1
      precondition: [not confined who]
      beats:
        - { do: flee }
    - beats:
        - { do: wait }
