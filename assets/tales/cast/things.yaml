# Items and secrets. `found` is said when an item is picked up. See docs/reference/plot.md.
format: 1

sorts:
  # `why` says why nothing else will hurt {owner}.
  bane:
    type: item
    entries:
      - names: rowan spear | thorn spear
        icon: staff
        why: "{Owner} cannot be hurt by anything that was ever in a forge"
        found: It is only wood, but it has put out a leaf since this morning.
      - names: star-iron knife | thunderstone axe
        icon: sword
        why: Nothing from this earth can wound {owner}
        found: It fell out of the sky a long time ago, and is still slightly warm.
      - names: unlucky sword | widow's sword
        icon: sword
        why: "{Owner} has a charm against every blade but one"
        found: The edge is like a saw and the grip is loose. It looks delighted to be wanted.
      - names: mirror shield | moonlit shield
        icon: shield
        why: Nobody can meet the eye of {owner} and still lift an arm
        found: It shows everything just as it is, only braver.
      - names: noon lantern | saint's lantern
        icon: lantern
        why: Blows go through {owner} like smoke, except in one light
        found: There is a little piece of a June day shut up inside it.
      - names: ploughshare sword | gleaner's sickle
        icon: sword
        why: It was foretold that no weapon of war would bring down {owner}
        found: There is still a bit of turnip on it.

  key:
    type: item
    every: { icon: key }
    entries:
      - names: bone key | antler key
        found:
          - It is as white as a tooth and nearly as sharp.
          - A dog has been at one end of it.
      - names: glass key | ice key
        found:
          - It can hardly be seen. This will need a pocket to itself.
          - It rings faintly when anybody speaks.
      - names: rusty key | gaoler's key
        found:
          - It is as long as a forearm, and leaves an orange stripe on everything.
          - It would do as a weapon, if the lock fell through.
      - names: spare key | second-best key
        found:
          - A label is tied to it. The label says DO NOT LOSE.
          - It still has the shape of a doormat pressed into it.
      - names: brass key | sexton's key
        found:
          - It is worn thin with being fidgeted with.
          - It is tied to a lump of wood, so that nobody will walk off with it.
      - names: crooked key | left-handed key
        found:
          - It looks as if it were made from a description.
          - It has been used at some time to open a jar.
      - names: black key | nine-toothed key
        found:
          - It is colder than the day accounts for.
          - It has the look of having locked more than it has opened.

  cure:
    type: item
    entries:
      - {
          names: moonwort | midnight rose,
          icon: flower,
          found: "[It smells like the first morning after a fever|A bee arrives from nowhere, and is respectful].",
        }
      - {
          names: bitter cordial | nun's cordial,
          icon: potion,
          found: Anything that smells so bad must be very good for you.,
        }
      - {
          names: phoenix feather | halcyon feather,
          icon: feather,
          found: A scratch on the hand that holds it closes up politely.,
        }
      - {
          names: winter apple | hundred-year honey,
          icon: food,
          found: "[It has kept perfectly. It is hard not to take a bite|One feels better for standing near it].",
        }

  # `why` is what its owner says of it.
  keepsake:
    type: item
    entries:
      - names: copper kettle | singing kettle
        icon: cup
        why: I have not had a decent cup of tea since it went, and I am not myself.
        found: It has a dent in one side, just the shape of somebody's forehead.
      - names: wedding ring | tin ring
        icon: ring
        why: It is worth nothing at all, and I wore it for thirty-one years.
        found: The words inside have worn away, all but ALWAYS.
      - names: recipe book | pudding book
        icon: book
        why: It is the only thing that I have in my mother's writing.
        found: It falls open by itself at the stickiest page.
      - names: reed flute | shepherd's pipe
        icon: staff
        why: The evenings are very long without it. The neighbours disagree.
        found: It has five holes, and one of them is a mistake.
      - names: last letter | soldier's letter
        icon: scroll
        why: It is from my brother. I was saving it until I could bear to read it.
        found: The seal is unbroken, and soft from being held.
      - names: lucky penny | bent sixpence
        icon: coin
        why: Since then I have fallen in the same ditch three times.
        found: The sun comes out at once. It is probably chance.
      - names: prize egg | speckled egg
        icon: egg
        why: I had been keeping it warm for a month. I had thought of a name.
        found: Something inside it taps twice, crossly.

  # Something that {owner} once loved. `why` is told to the hero, and `plea` is what the hero says with it.
  memento:
    type: item
    entries:
      - names: wooden horse | rag doll
        icon: bundle
        why: "{Owner} was small once, and would not go to sleep without"
        plea: I believe that this is yours. It has been waiting up for you.
        found: One ear has been loved completely off.
      - names: cracked locket | silver locket
        icon: amulet
        why: "{Owner} has cared for just one face in the world, and the only picture of it is in"
        plea: Open it. Then look at that face, and go on if you can.
        found: The face inside is plain and cheerful, and has been kissed nearly blank.
      - names: music box | cradle bell
        icon: basket
        why: "{Owner} has never been able to stay angry within earshot of"
        plea: Hush a moment. I think that you know this tune.
        found: It gives three notes, and then seems to wait for somebody to hum the rest.

  offering:
    type: item
    entries:
      - { names: prize cheese | cave-aged cheese, icon: food, found: It could have been found in the dark. }
      - { names: plum cake | funeral cake, icon: food, found: It weighs about the same as an anvil. }
      - {
          names: river pearl | black pearl,
          icon: orb,
          found: Some oyster was very annoyed for a very long time.,
        }
      - {
          names: elder wine | bishop's brandy,
          icon: potion,
          found: The cork is held on with wire and a short prayer.,
        }

  # Shows whose friend the bearer is.
  pledge:
    type: item
    entries:
      - {
          names: half coin | split shilling,
          icon: coin,
          found: It has been cut with a chisel. Somebody has the other half.,
        }
      - {
          names: guild badge | pilgrim's badge,
          icon: amulet,
          found: It shows two hands clasped. One has its fingers crossed.,
        }
      - {
          names: heron feather | jay's feather,
          icon: feather,
          found: "Three notches are cut in the quill, which must mean something to somebody.",
        }

  # `use` is what it does for those who keep it.
  relic:
    type: item
    entries:
      - names: Rain Cup | Brimming Cup
        icon: cup
        use: keeps the wells full
        lack: The wells are down to mud
        again: That night it rains, softly and in all the right places.
        found: It is full to the brim, whichever way up it is held.
      - names: Harvest Stone | Barley Jewel
        icon: jewel
        use: ripens the corn
        lack: The corn stands green, with winter coming
        again: By morning the fields have turned gold, with a sound like a long breath.
        found: It is the colour of a crust, and about as warm.
      - names: Hearth Lamp | First Ember
        icon: lantern
        use: keeps every hearth alight
        lack: No fire will stay lit
        again: One by one the chimneys begin to smoke, and somebody puts on soup.
        found: The flame leans towards home, whatever the wind is doing.
      - names: Book of Mornings | Almanac of Days
        icon: book
        use: brings the spring on time
        lack: It has been February since February
        again: Somebody turns the page. Outside, a blackbird clears its throat.
        found: A pressed snowdrop marks the place.

  ward:
    type: item
    entries:
      - { names: Curfew Bell | Vesper Bell, icon: cup, found: It hums to itself. }
      - { names: Watch Lantern | Vigil Lamp, icon: lantern, found: It casts no shadows at all. }
      - { names: Warding Glass | Parish Mirror, icon: orb, found: It is cold and very clear. }

  ledger:
    type: item
    entries:
      - {
          names: Black Ledger | Book of Endings,
          icon: book,
          found: "Everybody is in it, in very neat writing.",
        }

  crown:
    type: item
    every: { icon: crown }
    entries:
      - { names: Apple Crown | Oak Crown, found: It has been padded inside with a sock. }
      - { names: Heron Crown | Winter Crown, found: It is heavier than it looks. They always are. }

  ring:
    type: item
    every: { icon: ring }
    entries:
      - {
          names: swallow ring | acorn ring,
          found: It is very small and plain. Somebody took great pains over it.,
        }
      - { names: garnet ring | ivy ring, found: "It catches the light, and seems unwilling to give it back." }

  way:
    type: secret
    entries:
      - names: the way to {owner} | the path to {owner}
        route: Go past the split oak, and take the path that looks least like one.
      - names: the back way to {owner} | the old road to {owner}
        route: Keep the stream on your left until it goes underground, and then keep the noise on your left.
      - names: the hidden track to {owner} | the drovers' way to {owner}
        route: There are three signposts, and all of them lie. Go the way that none of them points.
      - names: the short cut to {owner} | the pedlars' road to {owner}
        route: Turn left where the mill used to be, and right where they are going to put the bridge.
      - names: the smugglers' path to {owner} | the night road to {owner}
        route: Follow the white stones. If they start to be skulls, you are nearly there.
      - names: the crows' road to {owner} | the straight way to {owner}
        route: Watch where the crows go at dusk. They know who leaves scraps.
      - names: the lost lane to {owner} | the hollow way to {owner}
        route: Go through the hedge behind the gibbet. When the birds stop singing, keep on.
      - names: the sheep track to {owner} | the long way to {owner}
        route: Follow the sheep until they think better of it, and then go on alone.
      - names: the carters' road to {owner} | the low road to {owner}
        route: Take the ruts as far as the broken wheel, and go the way that the carter ran.
      - names: the poachers' path to {owner} | the dry way to {owner}
        route: Cross at the second ford. The first is only there to encourage people.
      - names: the pilgrims' way to {owner} | the green lane to {owner}
        route: Put the steeple behind you, and keep it there until it is the size of a pin.
      - names: the beggars' road to {owner} | the far way to {owner}
        route: There are chalk marks on the gateposts. Follow the ones that mean "do not".
      - names: the wood road to {owner} | the winter way to {owner}
        route: Ask at the last cottage, and go wherever they beg you not to.
  hiding:
    type: secret
    entries:
      - names: where {owner} lies
        route: Find the stone that looks like a bishop, and dig where he would sit.
      - names: where {owner} is hidden
        route: Look for the one place where nothing grows, and then look just beside it.
      - names: the resting place of {owner}
        route: Take forty paces from the dead thorn. Small ones, for they were a child's.
      - names: what became of {owner}
        route: Three stones lean together like gossips. It is under the one that is listening.
      - names: the hiding place of {owner}
        route: There is a hollow stump with an owl in it. Apologise, and reach past.
      - names: where {owner} was put
        route: Stand where you can see two hills and no chimneys, and look between your feet.
      - names: where {owner} went
        route: A horseshoe is nailed to a root. It points the way, for once.
  password:
    type: secret
    entries:
      - names: the password
        route: The word is "gooseberry". It has been "gooseberry" for eleven years.
      - names: the secret knock
        route: Two slow, three quick, and then cough as if you owned the place.
  back-door:
    type: secret
    entries:
      - names: the laundry stair
        route: There is a stair behind the laundry copper. Nobody of rank has ever noticed the laundry.
      - names: the apple loft door
        route: Climb the pear tree to the apple loft. The third board squeaks, and so does the cat.
      - names: the coal chute
        route: Go in with the coal. It is not dignified, but nobody has ever thought of guarding it.
  truth:
    type: secret
    entries:
      - names: what {owner} did
  true-name:
    type: secret
    entries:
      - names: the true name of {owner}

  # What would soften {owner}. `tale` is told to the hero, and `plea` is what the hero makes of it.
  sorrow:
    type: secret
    entries:
      - names: "{owner}'s promise"
        tale: "{Owner} promised somebody, at a bedside, never to turn out like this. I was holding the candle."
        plea: You made a promise once, at a bedside. Somebody was holding the candle, and remembers every word.
      - names: "{owner}'s good deed"
        tale: In the flood year, somebody carried nine children over the weir in the dark and never left a name. It was {owner}.
        plea: Nine children, over the weir, in the dark. They are all grown now. One of them is named after you, as near as they could guess.
      - names: "{owner}'s garden"
        tale: "{Owner} keeps one small grave weeded, and goes at night so that nobody will know."
        plea: I know who weeds that little grave. I have not told anyone. But I do not think that this is all you are.
