format: 1

environments:
  village:
    {
      words: [village, town, hamlet, market, inn, tavern, farm, mill, cottage],
      bridge: 0.15,
      danger: 0.05,
      riches: 0.3,
    }
  palace:
    { words: [palace, castle, throne, court, keep, citadel, fortress], bridge: 0, danger: 0, riches: 0.7 }
  manor: { words: [manor, mansion, house, estate, hall, library], bridge: 0, danger: 0, riches: 0.6 }
  forest: { words: [forest, wood, woods, grove, glade], bridge: 1, danger: 0.5, riches: 0.4 }
  meadow: { words: [meadow, field, plain, road, garden], bridge: 1, danger: 0.2, riches: 0.25 }
  swamp: { words: [swamp, marsh, bog, fen, mire], bridge: 0.8, danger: 0.75, riches: 0.35 }
  graveyard: { words: [graveyard, cemetery, crypt, tomb, barrow], bridge: 0.25, danger: 0.85, riches: 0.6 }
  cave: { words: [cave, cavern, mine, lair, den, dungeon, grotto], bridge: 0.15, danger: 0.8, riches: 0.9 }
  mountain: { words: [mountain, peak, pass, cliff, summit], bridge: 0.8, danger: 0.65, riches: 0.55 }
  desert: { words: [desert, dunes, oasis, waste], bridge: 0.6, danger: 0.6, riches: 0.5 }
  coast: { words: [coast, beach, shore, harbour, bay, cove], bridge: 0.7, danger: 0.3, riches: 0.55 }
  ruins: { words: [ruins, ruin, temple, tower, shrine], bridge: 0.45, danger: 0.7, riches: 0.95 }

neighbours:
  village:
    {
      village: 0.1,
      palace: 0.8,
      manor: 0.8,
      forest: 0.8,
      meadow: 1,
      swamp: 0.25,
      graveyard: 0.6,
      cave: 0.15,
      mountain: 0.35,
      desert: 0.25,
      coast: 0.8,
      ruins: 0.25,
    }
  palace:
    {
      palace: 0.05,
      manor: 0.6,
      forest: 0.6,
      meadow: 1,
      swamp: 0.05,
      graveyard: 0.3,
      cave: 0.05,
      mountain: 0.45,
      desert: 0.2,
      coast: 0.55,
      ruins: 0.1,
    }
  manor:
    {
      manor: 0.1,
      forest: 0.85,
      meadow: 0.95,
      swamp: 0.3,
      graveyard: 0.65,
      cave: 0.1,
      mountain: 0.3,
      desert: 0.1,
      coast: 0.55,
      ruins: 0.3,
    }
  forest:
    {
      forest: 0.85,
      meadow: 0.95,
      swamp: 0.85,
      graveyard: 0.7,
      cave: 0.65,
      mountain: 0.8,
      desert: 0.05,
      coast: 0.5,
      ruins: 0.8,
    }
  meadow:
    {
      meadow: 0.75,
      swamp: 0.5,
      graveyard: 0.55,
      cave: 0.3,
      mountain: 0.6,
      desert: 0.45,
      coast: 0.85,
      ruins: 0.65,
    }
  swamp: { swamp: 0.8, graveyard: 0.95, cave: 0.45, mountain: 0.15, desert: 0, coast: 0.6, ruins: 0.8 }
  graveyard: { graveyard: 0.15, cave: 0.45, mountain: 0.35, desert: 0.25, coast: 0.2, ruins: 0.9 }
  cave: { cave: 0.2, mountain: 1, desert: 0.6, coast: 0.55, ruins: 0.65 }
  mountain: { mountain: 0.85, desert: 0.7, coast: 0.35, ruins: 0.7 }
  desert: { desert: 0.9, coast: 0.8, ruins: 0.9 }
  coast: { coast: 0.85, ruins: 0.55 }
  ruins: { ruins: 0.25 }
