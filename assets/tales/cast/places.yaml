# Where tales are set. See docs/reference/plot.md.
format: 1

sorts:
  town:
    type: place
    every: { environment: village }
    entries:
      - names: Applegarth | Nether Wick | Tuppenny Cross | Long Sorrel | Bellwater | Market Thimble
      - names: Candleford | Saint Orrin | Marrowby | Two Bridges | Wethering | Goosefair
  hamlet:
    type: place
    every: { environment: village }
    entries:
      - names: Little Dunning | Pennywell | Thatchers End | Upper Slow | Hobsditch
      - names: Far Tansy | Dimmock | Lastlight | Cold Comfrey | Much Dawdle
  palace:
    type: place
    is: [lair, hall]
    every: { environment: palace }
    entries:
      - names: the Heron Palace | the Winter Court | Castle Amberlain | the House of Nine Stairs | Highmantle
  manor:
    type: place
    is: [lair, hall]
    every: { environment: manor }
    entries:
      - names: Grasping Hall | Yewshadow | Peacock House | Tallow Court | Coldharbour Manor | Quince Grange

  den:
    type: place
    is: [lair]
    entries:
      - {
          names: the Weeping Cave | the Old Tin Mine | the Gullet | Batwing Hollow,
          environment: cave,
          preposition: in,
        }
      - {
          names: the Leaning Tower | Roofless Abbey | the Fallen Keep | Nettle Castle,
          environment: ruins,
          preposition: at,
        }
      - { names: Gallows Crag | Mount Grudge | the Broken Tooth | Thunder Fell, environment: mountain }
      - { names: the Sulking Mire | Drowned Acre | Blackwater Fen, environment: swamp }
      - { names: the Nine Barrows | the Plague Yard | Kings' Rest, environment: graveyard }
      - { names: the Tanglewood | Hangman's Copse | the Unlit Wood, environment: forest }
      - { names: the Thirsty Waste | the Bone Dunes, environment: desert }
      - { names: Wreckers' Cove | Cutthroat Bay, environment: coast, preposition: at }

  pasture:
    type: place
    is: [wilds]
    entries:
      - {
          names: Lark Meadow | the Long Acre | Clover Bottom | the Humming Fields | Hare Lea,
          environment: meadow,
        }
  wood:
    type: place
    is: [wilds]
    entries:
      - {
          names: Hollin Wood | the Whispering Pines | Owl Thicket | Badger Holt | the Crooked Oaks,
          environment: forest,
        }
  shore:
    type: place
    is: [wilds]
    entries:
      - { names: Limpet Strand | the Singing Sands | Cockle Beach | Herring Point, environment: coast }
  heights:
    type: place
    is: [wilds]
    entries:
      - { names: Windy Shoulder | the Giant's Knee | Goat Stair | Old Baldpate, environment: mountain }
  fen:
    type: place
    is: [wilds]
    entries:
      - { names: Eel Marsh | the Quaking Moss | Lantern Fen | Lost Boot Bog, environment: swamp }
  churchyard:
    type: place
    is: [wilds]
    entries:
      - { names: the Quiet Acre | Yew Tree Yard | the Sailors' Graveyard, environment: graveyard }
  dunes:
    type: place
    is: [wilds]
    entries:
      - { names: the Salt Pans | the Hourglass Dunes | the Sea That Left, environment: desert }
  remains:
    type: place
    is: [wilds]
    entries:
      - {
          names: the Burnt Library | the Duke's Folly | the Old Baths | the Toppled Arch,
          environment: ruins,
          preposition: at,
        }
