# How people spend their days. docs/reference/people.md explains every field.
format: 1

owners:
  forge: [smith]
  stall: [grocer, water seller, fisher]
  field: [farmer, gardener, cook]
  inn: [innkeeper]
  smithy: [smith]
  bakery: [baker]
  shop: [grocer]
  boat: [fisher]
  cart: [caravan driver, farmer]

activities:
  # ---- Duties ----

  hammer:
    at: forge
    whose: own
    duty: [smith]
    hours: &working [[7, 12], [14, 18]]
    poses: [winding-up, striking, standing, winding-up, striking, standing, standing]
    beat: 0.3
    remarks: ["Hold still, you.", "Nearly straight."]
    says: ["Talk while I work. The iron will not wait.", "Horseshoes today. It is nearly always horseshoes."]
  keep-stall:
    at: stall
    whose: own
    duty: [grocer, water seller, fisher]
    hours: [[7, 13], [14, 18]]
    faces: out
    poses: [standing, standing, gesturing]
    remarks: ["Come and buy!", "Last few left!", "Cheaper than yesterday!"]
    says: ["I have the stall to mind until evening. Are you buying?"]
  hoe:
    at: field
    whose: own
    duty: [farmer, gardener]
    hours: *working
    poses: [kneeling, kneeling, kneeling, standing]
    remarks: ["Another thistle.", "Oh, my back."]
    says: ["Weeding. By the time I reach the end, the start needs doing again."]
  tend-flowers:
    at: flowers
    duty: [gardener, beekeeper]
    hours: *working
    poses: [kneeling, kneeling, standing]
    says: ["I am seeing to the flowers. They sulk if I miss a day."]
  bake:
    at: house
    whose: own
    duty: [baker]
    hours: [[4, 7]]
    indoors: true
    within: oven
    poses: [gesturing, standing]
    says: ["Shut the door, you will chill the dough."]
  tend-bar:
    at: inn
    whose: own
    duty: [innkeeper]
    hours: [[7, 11], [14, 17]]
    indoors: true
    within: keg
    faces: out
    poses: [standing, standing, gesturing]
    says: ["Sit where you like, but not on the cat."]
  deliver:
    at: house
    whose: own
    shuttle: house
    duty: [baker]
    hours: [[7, 11]]
    poses: [gesturing, standing]
    remarks: ["Bread! Still warm!"]
    says: ["I am taking the loaves round. No, they are all spoken for."]
  spin:
    at: house
    whose: own
    duty: [weaver]
    hours: [[9, 12], [14, 17]]
    faces: out
    poses: [gesturing, gesturing, standing]
    says: ["I spin on the doorstep while the light is good."]
  welcome:
    at: inn
    whose: own
    duty: [innkeeper]
    hours: [[11, 14], [17, 22]]
    faces: out
    poses: [standing, standing, gesturing]
    remarks: ["There is stew on!"]
    says: ["I am watching for custom. You look like custom."]
  chop:
    at: timber
    duty: [woodcutter]
    hours: *working
    poses: [winding-up, winding-up, striking, standing]
    beat: 0.35
    says: ["Stand clear. I have all this to split before dark."]
  gather:
    at: forage
    duty: [forager, herbalist, eel catcher, beachcomber]
    hours: *working
    poses: [kneeling, kneeling, standing]
    remarks: ["Not that one.", "There you are."]
    says: ["I am filling my basket. Mind where you tread."]
  mend-nets:
    at: boat
    whose: own
    duty: [fisher]
    hours: [[5, 12], [15, 19]]
    poses: [kneeling, gesturing]
    beat: 2
    says: ["Mending the nets. They are mostly holes to begin with."]
  load:
    at: cart
    whose: own
    duty: [caravan driver]
    hours: *working
    poses: [gesturing, kneeling]
    says: ["I am seeing to the load. It grows overnight, I swear."]
  dig:
    at: grave
    duty: [gravedigger]
    hours: *working
    poses: [winding-up, striking, kneeling, standing]
    beat: 0.5
    says: ["Tidying the plots. The tenants never do it themselves."]
  mourn:
    at: grave
    duty: [mourner]
    hours: [[8, 12], [15, 20]]
    poses: [kneeling]
    says: ["I come every day. There is always something I forgot to say."]
  study:
    at: relic
    duty: [antiquary]
    hours: *working
    poses: [standing, gesturing, kneeling]
    beat: 2
    remarks: ["Remarkable.", "Or is it upside down?"]
    says: ["I am copying the inscription. It may only be a crack."]
  keep-vigil:
    at: shrine
    duty: [pilgrim, hermit]
    hours: [[5, 10], [17, 21]]
    room: 2
    poses: [kneeling]
    says: ["These are my hours for prayer. I can spare you a minute of them."]
  stand-guard:
    duty: [guard]
    hours: [[0, 24]]
    says: ["I am on duty. This is what it looks like."]
  walk-rounds:
    at: lamp
    shuttle: lamp
    duty: [night watch]
    hours: &dark [[19, 7]]
    faces: out
    carries: lantern
    remarks: ["All is well!", "Who goes there? Oh. A cat."]
    says: ["I walk from lamp to lamp till morning. Everyone else is in bed, as you should be."]
  stand-watch:
    duty: [night watch]
    hours: *dark
    carries: lantern
    says: ["I have the watch till morning."]
  sleep-by-day:
    at: house
    whose: own
    duty: [night watch]
    hours: [[8, 15]]
    indoors: true
    within: bed
    faces: out
    asleep: true
    remarks: ["Zzz."]
    says: ["I was up all night so that you could sleep. Return the favour."]

  # ---- Leisure ----

  fetch-water:
    at: well
    whose: common
    shuttle: house
    hours: [[6, 10], [15, 18]]
    appeal: 3
    carries: pail
    poses: [kneeling, standing]
    says: ["I am fetching the water. It is uphill both ways."]
  meet-at-the-well:
    at: well
    whose: common
    hours: [[7, 20]]
    room: 2
    appeal: 2
    chatter: &gossip
      - ["Any news?", "None I can repeat."]
      - ["It looks like rain.", "You said that yesterday."]
      - ["How is the knee?", "It still bends."]
      - ["Who is that, then?", "Hush. They can hear."]
      - ["You never heard it from me.", "I never do."]
    says: ["I only came out for a minute, and here I still am."]
  shop:
    at: stall
    hours: [[8, 13], [14, 18]]
    poses: [standing, gesturing]
    remarks: ["How much?"]
    says: ["I am seeing what is for sale. Looking is still free."]
  rest:
    at: bench
    whose: common
    hours: [[11, 21]]
    room: 2
    faces: out
    chatter: *gossip
    says: ["I am resting my feet. They have earned it."]
  pray:
    at: shrine
    hours: [[6, 9], [17, 20]]
    room: 3
    poses: [kneeling]
    says: ["I have come to say my prayers. Shall I put in a word for you?"]
  sweep:
    at: house
    whose: own
    hours: [[6, 11], [15, 18]]
    appeal: 0.6
    faces: out
    poses: [standing, kneeling, gesturing]
    says: ["I am doing the doorstep. People judge you by it."]
  take-the-air:
    at: house
    whose: own
    hours: [[18, 21]]
    appeal: 0.6
    faces: out
    says: ["I am watching the sun go down. Somebody should."]
  drink:
    at: inn
    hours: [[18, 22]]
    room: 4
    appeal: 4
    chatter: &yarns
      - ["It was this big.", "It grows every night."]
      - ["One more, then home.", "That is what you said before."]
      - ["A long day.", "They all are."]
    says: ["Work is done, and I mean to keep it that way."]
  warm-hands:
    at: fire
    whose: common
    hours: [[6, 8], [18, 22]]
    room: 3
    appeal: 3
    poses: [standing, gesturing]
    beat: 2
    chatter: *yarns
    says: ["Come and get warm. There is fire enough for two."]
  sleep:
    at: house
    whose: own
    hours: [[21, 6]]
    appeal: 4
    indoors: true
    within: bed
    faces: out
    asleep: true
    remarks: ["Zzz."]
    says: ["Who is that? Do you know what hour it is?", "Mm. Latch the door as you go."]
  doze:
    hours: [[22, 6]]
    poses: [kneeling]
    asleep: true
    remarks: ["Zzz."]

  # ---- While the place is besieged ----

  hold-the-post:
    during: siege
    duty: [guard, night watch]
    hours: &always [[0, 24]]
    poses: [standing, gesturing]
    remarks: ["To arms!", "Get indoors!"]
    says: ["I hold this spot. Help us, or get under cover."]
  fight-the-fire:
    during: siege
    at: well
    shuttle: building
    hours: *always
    room: 3
    appeal: 3
    carries: pail
    poses: [gesturing]
    remarks: ["Water! More water!", "The roof has caught!"]
    says: ["No time! {Place} is burning!"]
  hide:
    during: siege
    at: cover
    hours: *always
    poses: [kneeling]
    says: ["Hush! I am hiding. Find your own place."]
  cower:
    during: siege
    hours: *always
    poses: [kneeling]
    says: ["Have they gone? Tell me they have gone."]

  # ---- For those whose place is destroyed, in the nearest that stands ----

  wait-for-news:
    during: exile
    at: well
    hours: &waking [[7, 21]]
    room: 2
    chatter:
      - ["Has anyone else come in?", "Not today."]
      - ["I left the door open.", "It does not matter now."]
    says: &homeless
      - "I am from {place}. There is nothing left of it."
      - "They have been kind to us here. It is not home."
  beg:
    during: exile
    at: house
    hours: *waking
    faces: out
    poses: [kneeling, kneeling, standing]
    beat: 3
    remarks: ["Can you spare a crust?"]
    says: *homeless
  shelter:
    during: exile
    at: house
    hours: [[21, 7]]
    indoors: true
  huddle:
    during: exile
    hours: *always
    poses: [kneeling]
    says: *homeless

  # ---- In the manor of the Mysteries mode ----

  browse:
    at: books
    during: house-party
    hours: [[0, 24]]
    room: 3
    appeal: 2
    poses: [standing, standing, gesturing]
    beat: 2
    chatter: [["Have you read all these?", "I have dusted them."]]

  sit-by:
    at: easy-chair
    during: house-party
    hours: [[0, 24]]
    room: 3
    appeal: 2
    poses: [standing, gesturing]
    beat: 2
    chatter: [["That is my chair.", "The cat thinks otherwise."]]

  admire:
    at: armour
    during: house-party
    hours: [[0, 24]]
    room: 3
    appeal: 1.5
    poses: [standing, standing, gesturing]
    beat: 2
    chatter: [["Was there ever anyone in it?", "Nobody has liked to look."]]

  water-plants:
    at: greenery
    during: house-party
    hours: [[0, 24]]
    room: 3
    appeal: 2
    poses: [kneeling, standing]
    beat: 2
    chatter: [["Is it meant to be that colour?", "It is meant to be alive."]]

  look-in-pots:
    at: oven
    during: house-party
    hours: [[0, 24]]
    room: 3
    appeal: 2
    poses: [gesturing, standing]
    beat: 2
    chatter: [["What is it?", "It will be soup if it is left alone."]]

  count-bottles:
    at: keg
    during: house-party
    hours: [[0, 24]]
    room: 3
    appeal: 1
    poses: [kneeling, standing]
    beat: 2
    chatter: [["There were twelve.", "There were never twelve."]]

  linger-at-table:
    at: dining
    during: house-party
    hours: [[0, 24]]
    room: 3
    appeal: 2
    poses: [standing, gesturing]
    beat: 2
    chatter: [["Are we early for dinner?", "We are late for lunch."]]

  sew:
    at: loom
    during: house-party
    hours: [[0, 24]]
    room: 3
    appeal: 1
    poses: [gesturing, gesturing, standing]
    beat: 2
    chatter: [["Hold this end.", "I have been holding it since Tuesday."]]
