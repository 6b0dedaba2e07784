; What each verb needs and does. The first parameter acts, and the last is the place.
; Walking is staging, not a verb, so no fact says where a person is.
;
; What an event needs and no earlier event provides is true at the start of the story. Where `or` gives
; a choice and no part holds yet, the first part is taken. lexicon.yaml words each fact for messages.
; A precondition's `imply` lines are its obstacles. They ask nothing of a story that gives none.

(define (domain plotlands)
  (:requirements :adl :intentionality)
  (:types person item secret place)

  ; Holds whoever is rescued without having been kidnapped. No name in a story gives an id with "_".
  (:constants unnamed_captor - person)

  (:predicates
    (has ?person - person ?item - item)
    (lies ?item - item ?place - place)
    (hidden ?item - item)
    (dropped ?item - item)
    (broken ?item - item)
    (unlocked ?place - place ?item - item)

    (dead ?person - person)
    (defeated ?person - person)
    (subdued ?person - person)
    (persuaded ?person - person ?other - person)
    (bribed ?person - person ?other - person)
    (healed ?person - person)
    (captive ?person - person ?captor - person)
    ; Someone's captive. It spares every verb a search through all possible captors.
    (confined ?person - person)
    ; A captive who is inside their captor, and one who ever has been.
    (swallowed ?person - person)
    (eaten ?person - person)
    (escorted ?person - person ?place - place)
    (crowned ?person - person)

    (met ?person - person ?other - person)
    (knows ?person - person ?secret - secret)
    (trusts ?person - person ?other - person)
    (allied ?person - person ?other - person)
    (married ?person - person ?other - person)
    (betrayed ?person - person ?traitor - person)
    (courted ?person - person ?suitor - person)
    (traded ?person - person ?other - person)
    (estranged ?person - person ?other - person)
    (forgiven ?person - person ?other - person)

    (besieged ?place - place)
    (defended ?place - place)
    (destroyed ?place - place)
    (rules ?person - person ?place - place)

    ; Obstacles. No verb changes them, so they hold only where a story's `given:` line says so.
    ; Between anyone and a person or an item:
    (guards ?guard - person ?ward - (either person item place))
    (reveals ?secret - secret ?ward - (either person item))
    (inside ?ward - (either person item) ?place - place)
    (opens ?key - item ?place - place)
    ; What a deed calls for:
    (bane ?item - item ?person - person)
    (sways ?proof - (either secret item) ?person - person)
    (needed ?ally - person ?task - (either person item place))
    (cures ?item - item ?person - person)
    (token ?item - item ?person - person)
    (prizes ?person - person ?item - item)
    (withholds ?person - person ?thing - (either item secret))
    ; The terms on which someone will give, tell or join:
    (wary ?person - person)
    (price ?person - person ?item - item)
    (fears ?person - person ?foe - person)
    (misses ?person - person ?loved - person)
    (wounded ?person - person))

  ; ---- Words and bonds ----

  (:action talk
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other)))
    :effect (and (met ?who ?other) (met ?other ?who))
    :agents (?who))

  (:action tell
    :parameters (?who ?other - person ?secret - secret ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (knows ?who ?secret)
                       (imply (withholds ?who ?secret) (defeated ?who))
                       (imply (wary ?who) (trusts ?who ?other))
                       (imply (wounded ?who) (and (met ?who ?other) (healed ?who)))
                       (forall (?price - item) (imply (price ?who ?price) (and (met ?who ?other) (has ?who ?price))))
                       (forall (?foe - person) (imply (fears ?who ?foe) (and (met ?who ?other) (defeated ?foe))))
                       (forall (?loved - person) (imply (misses ?who ?loved) (and (met ?who ?other) (not (confined ?loved))))))
    :effect (knows ?other ?secret)
    :agents (?who))

  ; What is passed on is news, not a secret: the chronicle keeps it.
  (:action gossip
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other)))
    :effect (and (met ?who ?other) (met ?other ?who))
    :agents (?who))

  (:action discover
    :parameters (?who - person ?secret - secret ?place - place)
    :precondition (and (not (dead ?who)) (not (confined ?who)))
    :effect (knows ?who ?secret)
    :agents (?who))

  (:action trade
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other)))
    :effect (and (traded ?who ?other) (traded ?other ?who))
    :agents (?who ?other))

  (:action quarrel
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other)))
    :effect (and (estranged ?who ?other) (estranged ?other ?who)
                 (not (forgiven ?who ?other)) (not (forgiven ?other ?who)))
    :agents (?who))

  (:action forgive
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other)))
    :effect (and (forgiven ?other ?who) (not (estranged ?who ?other)) (not (estranged ?other ?who)))
    :agents (?who))

  (:action court
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (not (married ?who ?other)))
    :effect (courted ?other ?who)
    :agents (?who))

  ; The item is shown, not handed over.
  (:action gain-trust
    :parameters (?who ?other - person ?item - item ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (has ?who ?item)
                       (forall (?prize - item) (imply (prizes ?other ?prize) (= ?prize ?item))))
    :effect (trusts ?other ?who)
    :agents (?who))

  (:action ally
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (imply (wary ?other) (trusts ?other ?who))
                       (imply (wounded ?other) (and (met ?other ?who) (healed ?other)))
                       (forall (?price - item) (imply (price ?other ?price) (and (met ?other ?who) (has ?other ?price))))
                       (forall (?foe - person) (imply (fears ?other ?foe) (and (met ?other ?who) (defeated ?foe))))
                       (forall (?loved - person) (imply (misses ?other ?loved) (and (met ?other ?who) (not (confined ?loved))))))
    :effect (and (allied ?who ?other) (allied ?other ?who) (not (subdued ?who)) (not (subdued ?other)))
    :agents (?who ?other))

  (:action marry
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (not (married ?who ?other))
                       (forall (?guard - person) (imply (guards ?guard ?other) (or (defeated ?guard) (= ?guard ?who))))
                       (forall (?item - item) (imply (token ?item ?other) (has ?who ?item))))
    :effect (and (married ?who ?other) (married ?other ?who))
    :agents (?who ?other))

  (:action crown
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (forall (?guard - person) (imply (guards ?guard ?other) (or (defeated ?guard) (= ?guard ?who))))
                       (forall (?item - item) (imply (token ?item ?other) (has ?who ?item))))
    :effect (crowned ?other)
    :agents (?who))

  ; There must be faith to break, if only the word of a beaten foe.
  (:action betray
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (or (trusts ?other ?who) (allied ?who ?other) (married ?who ?other) (defeated ?who)))
    :effect (and (betrayed ?other ?who) (not (trusts ?other ?who))
                 (not (allied ?who ?other)) (not (allied ?other ?who)) (not (persuaded ?who ?other))
                 (not (subdued ?who)) (not (defeated ?who)))
    :agents (?who))

  ; ---- Foes. Whoever does harm is back on their feet, and no longer defeated. ----

  (:action kill
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (forall (?guard - person) (imply (guards ?guard ?other) (or (defeated ?guard) (= ?guard ?who))))
                       (forall (?clue - secret) (imply (reveals ?clue ?other) (knows ?who ?clue)))
                       (forall (?hold - place) (imply (inside ?other ?hold)
                         (forall (?key - item) (imply (opens ?key ?hold) (unlocked ?hold ?key)))))
                       (forall (?ally - person) (imply (needed ?ally ?other) (or (allied ?who ?ally) (= ?ally ?who))))
                       (forall (?item - item) (imply (bane ?item ?other) (has ?who ?item))))
    :effect (and (dead ?other) (defeated ?other) (not (subdued ?other))
                 (not (subdued ?who)) (not (defeated ?who)))
    :agents (?who))

  (:action subdue
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (forall (?guard - person) (imply (guards ?guard ?other) (or (defeated ?guard) (= ?guard ?who))))
                       (forall (?clue - secret) (imply (reveals ?clue ?other) (knows ?who ?clue)))
                       (forall (?hold - place) (imply (inside ?other ?hold)
                         (forall (?key - item) (imply (opens ?key ?hold) (unlocked ?hold ?key)))))
                       (forall (?ally - person) (imply (needed ?ally ?other) (or (allied ?who ?ally) (= ?ally ?who))))
                       (forall (?item - item) (imply (bane ?item ?other) (has ?who ?item))))
    :effect (and (subdued ?other) (defeated ?other)
                 (not (subdued ?who)) (not (defeated ?who)))
    :agents (?who))

  (:action persuade
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (forall (?guard - person) (imply (guards ?guard ?other) (or (defeated ?guard) (= ?guard ?who))))
                       (forall (?clue - secret) (imply (reveals ?clue ?other) (knows ?who ?clue)))
                       (forall (?hold - place) (imply (inside ?other ?hold)
                         (forall (?key - item) (imply (opens ?key ?hold) (unlocked ?hold ?key)))))
                       (forall (?ally - person) (imply (needed ?ally ?other) (or (allied ?who ?ally) (= ?ally ?who))))
                       (forall (?secret - secret) (imply (sways ?secret ?other) (knows ?who ?secret)))
                       (forall (?item - item) (imply (sways ?item ?other) (has ?who ?item))))
    :effect (and (persuaded ?other ?who) (defeated ?other))
    :agents (?who))

  ; Coin is no fact, so the price is the game's affair.
  (:action bribe
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (forall (?guard - person) (imply (guards ?guard ?other) (or (defeated ?guard) (= ?guard ?who))))
                       (forall (?clue - secret) (imply (reveals ?clue ?other) (knows ?who ?clue)))
                       (forall (?hold - place) (imply (inside ?other ?hold)
                         (forall (?key - item) (imply (opens ?key ?hold) (unlocked ?hold ?key)))))
                       (forall (?ally - person) (imply (needed ?ally ?other) (or (allied ?who ?ally) (= ?ally ?who)))))
    :effect (and (bribed ?other ?who) (defeated ?other))
    :agents (?who))

  (:action trap
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (forall (?guard - person) (imply (guards ?guard ?other) (or (defeated ?guard) (= ?guard ?who))))
                       (forall (?clue - secret) (imply (reveals ?clue ?other) (knows ?who ?clue)))
                       (forall (?hold - place) (imply (inside ?other ?hold)
                         (forall (?key - item) (imply (opens ?key ?hold) (unlocked ?hold ?key)))))
                       (forall (?ally - person) (imply (needed ?ally ?other) (or (allied ?who ?ally) (= ?ally ?who))))
                       (forall (?item - item) (imply (bane ?item ?other) (has ?who ?item))))
    :effect (and (subdued ?other) (defeated ?other)
                 (not (subdued ?who)) (not (defeated ?who)))
    :agents (?who))

  (:action kidnap
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (not (confined ?other)))
    :effect (and (captive ?other ?who) (confined ?other)
                 (not (subdued ?who)) (not (defeated ?who)))
    :agents (?who))

  (:action swallow
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (not (confined ?other)))
    :effect (and (captive ?other ?who) (confined ?other) (swallowed ?other) (eaten ?other)
                 (not (subdued ?who)) (not (defeated ?who)))
    :agents (?who))

  ; ---- Help ----

  ; Any captive will do. The first part of the `or` gives a captor to one who is captive from the start.
  (:action rescue
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (or (and (confined ?other) (captive ?other unnamed_captor)) (confined ?other))
                       (or (not (swallowed ?other))
                           (exists (?captor - person) (and (captive ?other ?captor) (defeated ?captor))))
                       (forall (?guard - person) (imply (guards ?guard ?other) (or (defeated ?guard) (= ?guard ?who))))
                       (forall (?clue - secret) (imply (reveals ?clue ?other) (knows ?who ?clue)))
                       (forall (?hold - place) (imply (inside ?other ?hold)
                         (forall (?key - item) (imply (opens ?key ?hold) (unlocked ?hold ?key))))))
    :effect (and (not (confined ?other)) (not (swallowed ?other)) (not (subdued ?other))
                 (forall (?captor - person) (when (captive ?other ?captor) (not (captive ?other ?captor)))))
    :agents (?who))

  (:action escort
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (not (confined ?other)))
    :effect (and (escorted ?other ?place) (not (subdued ?other)))
    :agents (?who))

  (:action heal
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (forall (?item - item) (imply (cures ?item ?other) (has ?who ?item))))
    :effect (and (healed ?other) (not (subdued ?other)))
    :agents (?who))

  (:action revive
    :parameters (?who ?other - person ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who))
                       (dead ?other) (defeated ?other)
                       (forall (?item - item) (imply (cures ?item ?other) (has ?who ?item))))
    :effect (and (not (dead ?other)) (not (defeated ?other)))
    :agents (?who))

  ; ---- Items. Each has one holder, lies in one place or is broken. ----

  (:action take
    :parameters (?who - person ?item - item ?place - place)
    :precondition (and (not (dead ?who)) (not (confined ?who))
                       (lies ?item ?place) (not (hidden ?item))
                       (forall (?guard - person) (imply (guards ?guard ?item) (or (defeated ?guard) (= ?guard ?who))))
                       (forall (?clue - secret) (imply (reveals ?clue ?item) (knows ?who ?clue)))
                       (forall (?hold - place) (imply (inside ?item ?hold)
                         (forall (?key - item) (imply (opens ?key ?hold) (unlocked ?hold ?key))))))
    :effect (and (has ?who ?item) (not (lies ?item ?place)) (not (dropped ?item)))
    :agents (?who))

  (:action search
    :parameters (?who - person ?item - item ?place - place)
    :precondition (and (not (dead ?who)) (not (confined ?who))
                       (lies ?item ?place) (or (hidden ?item) (dropped ?item))
                       (forall (?guard - person) (imply (guards ?guard ?item) (or (defeated ?guard) (= ?guard ?who))))
                       (forall (?clue - secret) (imply (reveals ?clue ?item) (knows ?who ?clue)))
                       (forall (?hold - place) (imply (inside ?item ?hold)
                         (forall (?key - item) (imply (opens ?key ?hold) (unlocked ?hold ?key))))))
    :effect (and (has ?who ?item) (not (lies ?item ?place)) (not (hidden ?item)) (not (dropped ?item)))
    :agents (?who))

  ; The one thing that the dead can do.
  (:action drop
    :parameters (?who - person ?item - item ?place - place)
    :precondition (and (has ?who ?item) (or (not (confined ?who)) (dead ?who))
                       (imply (withholds ?who ?item) (defeated ?who)))
    :effect (and (lies ?item ?place) (dropped ?item) (not (has ?who ?item)))
    :agents (?who))

  (:action give
    :parameters (?who ?other - person ?item - item ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (has ?who ?item)
                       (imply (withholds ?who ?item) (defeated ?who))
                       (imply (wary ?who) (trusts ?who ?other))
                       (imply (wounded ?who) (and (met ?who ?other) (healed ?who)))
                       (forall (?price - item) (imply (price ?who ?price) (and (met ?who ?other) (has ?who ?price))))
                       (forall (?foe - person) (imply (fears ?who ?foe) (and (met ?who ?other) (defeated ?foe))))
                       (forall (?loved - person) (imply (misses ?who ?loved) (and (met ?who ?other) (not (confined ?loved))))))
    :effect (and (has ?other ?item) (not (has ?who ?item)))
    :agents (?who))

  (:action steal
    :parameters (?who ?other - person ?item - item ?place - place)
    :precondition (and (not (= ?who ?other)) (not (dead ?who)) (not (confined ?who)) (not (dead ?other))
                       (has ?other ?item)
                       (imply (withholds ?other ?item) (defeated ?other))
                       (forall (?guard - person) (imply (guards ?guard ?other) (or (defeated ?guard) (= ?guard ?who))))
                       (forall (?clue - secret) (imply (reveals ?clue ?other) (knows ?who ?clue)))
                       (forall (?hold - place) (imply (inside ?other ?hold)
                         (forall (?key - item) (imply (opens ?key ?hold) (unlocked ?hold ?key))))))
    :effect (and (has ?who ?item) (not (has ?other ?item))
                 (not (subdued ?who)) (not (defeated ?who)))
    :agents (?who))

  (:action smash
    :parameters (?who - person ?item - item ?place - place)
    :precondition (and (not (dead ?who)) (not (confined ?who)) (has ?who ?item))
    :effect (and (broken ?item) (not (has ?who ?item)))
    :agents (?who))

  (:action mend
    :parameters (?who - person ?item - item ?place - place)
    :precondition (and (not (dead ?who)) (not (confined ?who)) (broken ?item)
                       (forall (?ally - person) (imply (needed ?ally ?item) (or (allied ?who ?ally) (= ?ally ?who)))))
    :effect (and (has ?who ?item) (not (broken ?item)))
    :agents (?who))

  ; It opens an inner part of the place, which holds that place's later events.
  (:action unlock
    :parameters (?who - person ?item - item ?place - place)
    :precondition (and (not (dead ?who)) (not (confined ?who))
                       (has ?who ?item) (not (unlocked ?place ?item)))
    :effect (unlocked ?place ?item)
    :agents (?who))

  ; ---- Places ----

  (:action besiege
    :parameters (?who - person ?place - place)
    :precondition (and (not (dead ?who)) (not (confined ?who))
                       (not (destroyed ?place)) (not (besieged ?place)))
    :effect (and (besieged ?place) (not (defended ?place))
                 (not (subdued ?who)) (not (defeated ?who)))
    :agents (?who))

  (:action defend
    :parameters (?who - person ?place - place)
    :precondition (and (not (dead ?who)) (not (confined ?who))
                       (not (destroyed ?place)) (besieged ?place)
                       (forall (?guard - person) (imply (guards ?guard ?place) (or (defeated ?guard) (= ?guard ?who))))
                       (forall (?ally - person) (imply (needed ?ally ?place) (or (allied ?who ?ally) (= ?ally ?who)))))
    :effect (and (defended ?place) (not (besieged ?place)))
    :agents (?who))

  (:action seize
    :parameters (?who - person ?place - place)
    :precondition (and (not (dead ?who)) (not (confined ?who))
                       (not (destroyed ?place)) (not (rules ?who ?place)))
    :effect (and (rules ?who ?place) (not (besieged ?place))
                 (forall (?holder - person) (when (rules ?holder ?place) (not (rules ?holder ?place))))
                 (not (subdued ?who)) (not (defeated ?who)))
    :agents (?who))

  (:action destroy
    :parameters (?who - person ?place - place)
    :precondition (and (not (dead ?who)) (not (confined ?who))
                       (not (destroyed ?place)))
    :effect (and (destroyed ?place) (not (besieged ?place))
                 (not (subdued ?who)) (not (defeated ?who)))
    :agents (?who)))
