# What the land is made of. docs/reference/land.md explains every field.
format: 1

density: { enemies: [0.3, 5.5], treasures: [0.2, 2.8] }
sea: coast
signpost: signpost
vault: vault

interiors:
  palace-hall:
    ground: palace-hall
    walls: wall
    floor: flagstones
    mat: doormat
    halls: [throne-hall, pillared-hall]
    chambers: [treasury, royal-chamber]
  manor-rooms:
    ground: manor-rooms
    walls: wall
    floor: boards
    mat: doormat
    halls: [drawing-room, library-hall]
    chambers: [study, bedchamber]
  cave-depths:
    ground: cave-depths
    walls: cliff
    floor: ground
    mat: doormat
    halls: [pool-cavern, pillar-cavern, mine-gallery]
    chambers: [hoard-cavern, crystal-grotto]
  vault:
    ground: vault
    walls: wall
    floor: flagstones
    mat: doormat
    halls: [undercroft]
    chambers: [burial-vault, strongroom]

houses:
  cottage: &home
    ground: cottage
    floor: boards
    mat: doormat
    rooms: [cottage-kitchen, cottage-parlour, weavers-room, family-home, scholars-room]
  stone-house: { <<: *home, ground: stone-house }
  townhouse: { <<: *home, ground: townhouse }
  hut: { <<: *home, ground: hut, rooms: [herbalists-hut, woodsmans-hut] }
  inn: { <<: *home, rooms: [taproom] }
  bakery: { <<: *home, floor: flagstones, rooms: [bakehouse] }
  shop: { <<: *home, ground: townhouse, rooms: [grocery] }
  smithy: { <<: *home, ground: stone-house, floor: flagstones, rooms: [forge-room] }
  windmill: { <<: *home, ground: hut, rooms: [grinding-floor] }
  chapel: { <<: *home, ground: chapel, floor: flagstones, rooms: [nave] }
  tower: &turret { <<: *home, ground: stone-house, floor: flagstones, rooms: [watch-room] }
  lighthouse: *turret

namesakes:
  - { words: [cottage, home, farm, farmhouse, croft], places: [lone-cottage] }
  - { words: [hut, hovel, cabin, shack, hermitage], places: [lone-hut] }
  - { words: [mill, windmill], places: [mill-yard] }
  - { words: [inn, tavern, alehouse, pub], places: [coaching-inn] }
  - { words: [smithy, forge, workshop], places: [smiths-corner] }
  - { words: [bakery, shop], places: [shop-row] }
  - { words: [church, chapel], places: [churchyard] }
  - { words: [lighthouse], places: [fishing-cove] }
  - { words: [watchtower], places: [watchtower] }
  - { words: [tower], places: [broken-tower] }

names:
  she:
    [
      Ada,
      Bess,
      Briony,
      Cora,
      Dilys,
      Edda,
      Fenna,
      Greta,
      Hester,
      Ilse,
      Junia,
      Lark,
      Mabel,
      Nell,
      Odile,
      Petra,
      Rosalind,
      Sabra,
      Tilda,
      Una,
      Willa,
      Yara,
      Zinnia,
      Amara,
    ]
  he:
    [
      Alder,
      Bram,
      Col,
      Dunstan,
      Emeric,
      Finch,
      Gil,
      Hob,
      Idris,
      Jory,
      Kester,
      Lambert,
      Milo,
      Ned,
      Osric,
      Piers,
      Rafe,
      Silas,
      Tobit,
      Ulric,
      Wat,
      Yusuf,
      Anselm,
      Barnaby,
    ]
  they: [Ash, Bryn, Cricket, Ellis, Hollis, Kit, Linden, Merle, Perrin, Quill, Robin, Sorrel]

# Waits by the start of a tale that opens outside any settlement, so that there is always a shop early on.
pedlar:
  trade: pedlar
  look: { hat: straw, outfit: coat, colour: teal }
  lines:
    - Everything I own is on my back, and all of it is for sale.
    - I go where there are no shops. It does wonders for my prices.
    - You have the look of someone who is about to need a potion.

environments:
  village:
    words:
      [
        village,
        town,
        hamlet,
        market,
        marketplace,
        inn,
        tavern,
        farm,
        mill,
        cottage,
        city,
        square,
        home,
        street,
        bakery,
        smithy,
        forge,
        shop,
        alehouse,
        pub,
        settlement,
        borough,
        fair,
        stable,
        stables,
        barn,
        workshop,
        school,
      ]
    bridge: 0.15
    danger: 0.05
    riches: 0.3
    ground: village
    tint: red3
    openness: 7
    borders: { thicket: 0.85, water: 0.15 }
    patches: { thicket: 0.06, water: 0.02 }
    springs: 0.5
    trees: [pine, oak, oak, oak, autumn-oak]
    undergrowth: [bush, bush, bush, berry-bush]
    scatter:
      - { props: [oak, oak, autumn-oak, blossom-tree], on: edge, cover: 0.06 }
      - { props: [flowers], cover: 0.05, clumped: true }
      - { props: [tall-grass], cover: 0.025, clumped: true }
      - { props: [bush, berry-bush, rock, stump], cover: 0.008 }
      - { props: [reeds], on: bank, cover: 0.15 }
      - { props: [lily-pad], on: water, cover: 0.05 }
      - { props: [flowers, flowers, tall-grass, bush], on: verge, cover: 0.16 }
      - { props: [oak, birch, blossom-tree], cover: 0.012 }
      - { props: [wildflowers, long-grass], cover: 0.05, clumped: true }
      - { props: [wildflowers, long-grass, long-grass], on: verge, cover: 0.08 }
    avenues:
      - { props: [fence], every: 7, length: 4 }
      - { props: [oak, birch, apple-tree], every: 7, offset: 3 }
    places: [market-village, mill-village, chapel-village]
    landmarks: [hamlet]
    sights: [farmstead, market-cart, vegetable-patch, apple-orchard, bee-garden, hayfield]
    creatures: [slime, boar]
    people:
      - trade: farmer
        look: { hat: straw, outfit: tunic }
        lines:
          - Rain when I want sun, sun when I want rain. At least it is reliable.
          - The crows have started bringing the scarecrow presents.
          - Mind the cabbages. They have had a hard year.
      - trade: smith
        look: { outfit: apron, colour: wood, weapon: axe }
        lines:
          - Everyone wants a sword with a name. Nobody wants to pay for the spelling.
          - Watch a beast draw back before it strikes, and be somewhere else when it does.
      - trade: grocer
        look: { outfit: apron, hat: kerchief }
        lines:
          - Fresh this morning! Well, fresh one morning.
          - Squeeze it and you have bought it.
      - trade: baker
        look: { outfit: apron, colour: cream, hat: cap }
        lines:
          - I am up before the lark. I have seen it yawning.
          - Bad news travels fast, but the smell of bread gets there first.
      - trade: innkeeper
        look: { outfit: apron, colour: red }
        lines:
          - Every hero who stops here swears to pay on the way back.
          - The side paths lead somewhere, you know. That is why they are paths.
      - trade: elder
        look: { hair: stone, outfit: robe, weapon: staff }
        lines:
          - When I was young all this was fields. It still is, but they were better fields.
          - I went on an adventure once. It was mostly walking.
      - trade: weaver
        look: { colour: purple, hat: kerchief }
        lines:
          - Pull one thread and the whole pattern knows about it.
          - That hem will not survive a quest, dear.
      - trade: night watch
        look: { colour: blue, hat: cap, weapon: staff }
        lines:
          - I know everyone here by their snore.
          - Nothing ever happens at night. I take the credit for that.
    names:
      first: [Apple, Barley, Miller's, Honey, Nether, Goose, Tanner's, Plum]
      last: [Green, End, Cross, Farms, Fold]

  palace:
    words:
      [
        palace,
        castle,
        throne,
        court,
        keep,
        citadel,
        fortress,
        fort,
        stronghold,
        kingdom,
        capital,
        barracks,
        bastion,
        royal,
        ballroom,
        treasury,
      ]
    bridge: 0
    danger: 0
    riches: 0.7
    ground: palace
    tint: gold4
    openness: 6.5
    borders: { thicket: 0.7, water: 0.3 }
    springs: 0.2
    trees: [pine, oak, oak, birch, blossom-tree]
    undergrowth: [bush]
    scatter:
      - { props: [blossom-tree, birch], on: edge, cover: 0.04 }
      - { props: [flowers], cover: 0.06, clumped: true }
      - { props: [lily-pad], on: water, cover: 0.08 }
      - { props: [flower-bed], cover: 0.008 }
      - { props: [rose-bush, wildflowers, wildflowers], cover: 0.06, clumped: true }
      - { props: [blossom-tree, blossom-tree, birch, rose-bush], cover: 0.03, clumped: true }
    avenues:
      - { props: [cypress], every: 6 }
      - { props: [lamp], every: 12, offset: 3 }
      - { props: [topiary], every: 12, offset: 9 }
    places: [walled-palace, garden-palace]
    landmarks: [blossom-ring]
    sights: [statue-garden, fountain-court, summer-house, swan-pond, orchard]
    interior: palace-hall
    creatures: [bandit]
    people:
      - trade: guard
        look: { hat: helm, outfit: plate, colour: blue, accent: gold, weapon: spear }
        lines:
          - Halt! Thank you. I do like it when people halt.
          - Eleven years at this post. I have named all the flagstones.
          - Wipe your boots. It is the only order I am ever given.
      - trade: gardener
        look: { hat: straw, outfit: apron, colour: moss }
        lines:
          - Crowns come and go. Greenfly is for ever.
          - That hedge was meant to be a lion. We do not speak of it.
      - trade: steward
        look: { outfit: coat, colour: purple, accent: gold }
        lines:
          - Bow from the waist, speak when spoken to, and do not count the spoons aloud.
          - You are not on my list. Nobody interesting ever is.
      - trade: courtier
        look: { outfit: robe, hat: circlet, colour: rose }
        lines:
          - I never repeat gossip, so listen closely the first time.
          - Mud! How brave. Is that what they are wearing outside?
      - trade: herald
        look: { hat: cap, colour: red, accent: gold }
        lines:
          - Have you any titles? I am paid by the syllable.
          - Forgive the whisper. I am saving myself for the afternoon.
    names:
      first: [King's, Queen's, Regent's, Swan, Banner]
      last: [Park, Walk, Lawns]

  manor:
    words:
      [
        manor,
        mansion,
        house,
        estate,
        hall,
        library,
        villa,
        lodge,
        chateau,
        study,
        parlour,
        academy,
        college,
        guild,
        guildhall,
        kitchen,
        bedroom,
        gallery,
        archive,
      ]
    bridge: 0
    danger: 0
    riches: 0.6
    ground: manor
    tint: rose3
    openness: 6.5
    borders: { thicket: 0.85, water: 0.15 }
    patches: { water: 0.03, thicket: 0.04 }
    springs: 0.2
    trees: [birch, autumn-oak, autumn-oak, oak, pine]
    undergrowth: [bush, bush, berry-bush]
    scatter:
      - { props: [autumn-oak, birch], on: edge, cover: 0.06 }
      - { props: [flowers], cover: 0.02, clumped: true }
      - { props: [tall-grass, mushroom], cover: 0.015 }
      - { props: [lily-pad], on: water, cover: 0.1 }
      - { props: [rose-bush, wildflowers, long-grass], cover: 0.06, clumped: true }
      - { props: [autumn-oak, birch], cover: 0.014 }
    avenues:
      - { props: [autumn-oak], every: 6 }
      - { props: [rose-bush], every: 6, offset: 3 }
    places: [garden-manor, country-manor]
    landmarks: [blossom-ring]
    sights: [sundial-garden, kitchen-garden, summer-house, apple-orchard, willow-pond]
    interior: manor-rooms
    creatures: [boar, bandit, poacher]
    people:
      - trade: butler
        look: { outfit: coat, colour: ink, hair: stone }
        lines:
          - I see nothing, I hear nothing, and I write it all down.
          - The family is at home. Whether it is at home to you is another matter.
      - trade: gardener
        look: { hat: straw, outfit: apron, colour: moss }
        lines:
          - The roses do best where I am told never to dig.
          - Three owners I have outlasted, and one wisteria.
      - trade: cook
        look: { outfit: apron, colour: cream, hat: kerchief }
        lines:
          - Dinner is at seven, whoever has been murdered.
          - Somebody has been at the jam. Somebody with small, well-bred fingers.
      - trade: tutor
        look: { outfit: robe, colour: teal }
        lines:
          - Half these books have never been opened. The other half are hollow.
          - My pupil is hiding. It is the one subject in which we excel.
    names:
      first: [Ivy, Rook, Larch, Amber, Heron]
      last: [Grounds, Park, Chase]

  forest:
    words:
      [
        forest,
        wood,
        woods,
        grove,
        glade,
        woodland,
        thicket,
        jungle,
        copse,
        clearing,
        wilderness,
        wilds,
        greenwood,
        orchard,
        camp,
        cabin,
        tree,
        trees,
      ]
    bridge: 1
    danger: 0.5
    riches: 0.4
    ground: forest
    tint: leaf2
    openness: 5.5
    borders: { thicket: 0.92, water: 0.08 }
    patches: { thicket: 0.17, water: 0.02 }
    springs: 0.2
    trees: [pine, pine, oak, oak, oak, birch, autumn-oak]
    undergrowth: [bush, bush, bush, bush, berry-bush]
    scatter:
      - { props: [oak, oak, pine, birch, autumn-oak], cover: 0.03 }
      - { props: [fern, fern, mushroom], on: edge, cover: 0.14 }
      - { props: [fern, tall-grass], cover: 0.04, clumped: true }
      - { props: [flowers, flowers, mushroom], cover: 0.02, clumped: true }
      - { props: [stump, log, rock, berry-bush], cover: 0.012 }
      - { props: [reeds, fern], on: bank, cover: 0.18 }
      - { props: [lily-pad], on: water, cover: 0.06 }
      - { props: [fern, fern, mushroom, flowers, stump], on: verge, cover: 0.14 }
      - { props: [bluebells], cover: 0.07, clumped: true }
      - { props: [long-grass], cover: 0.03, clumped: true }
    places: [elder-glade, woodcutters-clearing]
    landmarks: [elder-glade, fairy-ring, stone-circle, ruined-shrine]
    sights:
      [camp, cold-camp, standing-stones, toadstools, felled-trees, wayside-shrine, ruined-wall, willow-pond]
    creatures: [wolf, wolf, boar, spider, mushroom, bandit, poacher, bear]
    people:
      - trade: woodcutter
        look: { hat: cap, colour: red, weapon: axe }
        lines:
          - I always ask a tree first. So far none has objected in time.
          - Keep to the road and the wolves keep to theirs. Mostly.
      - trade: forager
        look: { hat: hood, colour: moss }
        lines:
          - Every mushroom can be eaten. Some of them twice.
          - People hide things where the trees stand closest. I only mention it.
    names:
      first: [Thistle, Badger, Owl, Bramble, Hazel, Whisper, Foxglove, Elder, Tangle, Acorn]
      last: [Wood, Forest, Holt, Weald, Shaw]

  meadow:
    words:
      [
        meadow,
        field,
        fields,
        plain,
        plains,
        road,
        garden,
        pasture,
        grassland,
        prairie,
        heath,
        moor,
        valley,
        vale,
        hill,
        hills,
        crossroads,
        battlefield,
        park,
        common,
        river,
        bridge,
        ford,
        steppe,
      ]
    bridge: 1
    danger: 0.2
    riches: 0.25
    ground: meadow
    tint: grass4
    openness: 8
    borders: { water: 0.3, thicket: 0.55, cliff: 0.15 }
    patches: { thicket: 0.07, water: 0.06 }
    springs: 0.25
    trees: [birch, oak, oak, oak, blossom-tree]
    undergrowth: [bush, bush, berry-bush]
    scatter:
      - { props: [flowers], cover: 0.03, clumped: true }
      - { props: [tall-grass], cover: 0.07, clumped: true }
      - { props: [oak, birch, blossom-tree], cover: 0.009 }
      - { props: [rock, bush, berry-bush, boulder], cover: 0.009 }
      - { props: [bush, flowers, tall-grass], on: edge, cover: 0.1 }
      - { props: [reeds], on: bank, cover: 0.2 }
      - { props: [lily-pad], on: water, cover: 0.06 }
      - { props: [oak, bush, tall-grass, flowers, rock], on: cliff, cover: 0.12 }
      - { props: [flowers, flowers, tall-grass, pebbles], on: verge, cover: 0.22 }
      - { props: [oak, oak, birch, bush, berry-bush], cover: 0.02, clumped: true }
      - { props: [wildflowers], cover: 0.08, clumped: true }
      - { props: [long-grass], cover: 0.1, clumped: true }
      - { props: [wildflowers, long-grass], on: verge, cover: 0.1 }
    places: [windmill-field, stone-circle, blossom-ring]
    landmarks: [stone-circle, blossom-ring, windmill-field]
    sights: [hayfield, orchard, bee-garden, willow-pond, standing-stones, wayside-shrine, camp, farmstead]
    creatures: [slime, slime, boar, beetle, crow, bandit]
    people:
      - trade: shepherd
        look: { hat: straw, colour: cream, weapon: staff }
        lines:
          - You have not seen forty sheep, have you? No. Nor have I.
          - I tried counting them, but I keep dropping off.
      - trade: beekeeper
        look: { hat: kerchief, colour: gold, outfit: apron }
        lines:
          - You must tell the bees all the news, or they take offence.
          - Walk slowly and think of clover.
    names:
      first: [Clover, Lark, Buttercup, Hare, Poppy, Sunny, Barley, Linnet, Cowslip, Harvest]
      last: [Meadow, Lea, Downs, Fields, Vale]

  swamp:
    words:
      [
        swamp,
        marsh,
        marshes,
        bog,
        fen,
        fens,
        mire,
        wetland,
        bayou,
        morass,
        quagmire,
        slough,
        pond,
        lake,
        mere,
        hut,
        hovel,
        sewer,
      ]
    bridge: 0.8
    danger: 0.75
    riches: 0.35
    ground: swamp
    tint: bog2
    openness: 7
    borders: { water: 0.5, thicket: 0.5 }
    patches: { water: 0.27, thicket: 0.07 }
    springs: 0.15
    trees: [willow, bog-tree, bog-tree, bog-tree, dead-tree]
    undergrowth: [bush, bush, dry-bush, stump]
    scatter:
      - { props: [reeds], on: bank, cover: 0.3 }
      - { props: [willow, bog-tree, dead-tree], on: bank, cover: 0.04 }
      - { props: [lily-pad], on: water, cover: 0.2 }
      - { props: [dead-tree, bog-tree, giant-mushroom], cover: 0.018 }
      - { props: [mushroom], cover: 0.025, clumped: true }
      - { props: [reeds, tall-grass, fern], cover: 0.05, clumped: true }
      - { props: [log, stump, bones], cover: 0.01 }
      - { props: [reeds, tall-grass, mushroom], on: verge, cover: 0.18 }
      - { props: [bog-tree, willow, fern, fern], on: edge, cover: 0.12 }
      - { props: [sedge], cover: 0.1, clumped: true }
      - { props: [sedge, sedge, glowcaps], on: bank, cover: 0.16 }
      - { props: [glowcaps], cover: 0.012 }
      - { props: [glowcaps, glowcaps, bluebells, fern], cover: 0.05, clumped: true }
      - { props: [willow, bog-tree, giant-mushroom], cover: 0.02, clumped: true }
    places: [witch-hollow, stilt-landing, eel-camp, drowned-shrine]
    landmarks: [witch-hollow, eel-camp, drowned-shrine, toadstool-grove, lonely-crypt]
    sights: [toadstools, gallows-tree, cold-camp, ruined-wall, lost-statue, forgotten-graves]
    creatures: [bog-slime, bog-slime, serpent, mushroom, wisp, wisp]
    people:
      - trade: eel catcher
        look: { hat: straw, colour: moss, weapon: spear }
        lines:
          - If the ground looks firm, it is lying.
          - Do not follow the little lights. My brother did, and now he is one.
      - trade: herbalist
        look: { hat: hood, colour: teal, outfit: robe }
        lines:
          - One leaf cures a fever. Two cure everything.
          - You get used to the smell. Then you miss it. Then you should leave.
    names:
      first: [Toad, Eel, Murk, Heron, Sallow, Wisp, Leech, Drowned, Bittern, Sedge]
      last: [Fen, Mire, Marsh, Slough, Carr]

  graveyard:
    words:
      [
        graveyard,
        cemetery,
        crypt,
        tomb,
        barrow,
        grave,
        graves,
        churchyard,
        church,
        chapel,
        mausoleum,
        necropolis,
        catacombs,
        ossuary,
        boneyard,
        abbey,
        monastery,
        cathedral,
        gallows,
      ]
    bridge: 0.25
    danger: 0.85
    riches: 0.6
    ground: graveyard
    tint: purple3
    openness: 6
    borders: { water: 0.2, thicket: 0.8 }
    patches: { water: 0.04, thicket: 0.05 }
    trees: [dead-tree, bog-tree, bog-tree, pine]
    undergrowth: [bush, dry-bush, dry-bush]
    scatter:
      - { props: [grave, grave, cross], cover: 0.015, clumped: true }
      - { props: [dead-tree], cover: 0.014 }
      - { props: [tall-grass], cover: 0.04, clumped: true }
      - { props: [mushroom, bones, rock, pebbles], cover: 0.022 }
      - { props: [reeds], on: bank, cover: 0.2 }
      - { props: [tall-grass, tall-grass, pebbles, cross], on: verge, cover: 0.12 }
      - { props: [sedge, heather], cover: 0.08, clumped: true }
      - { props: [grave, cross, grave, tomb], cover: 0.03, clumped: true }
      - { props: [glowcaps], cover: 0.008 }
    avenues:
      - { props: [cypress], every: 8 }
      - { props: [railing], every: 8, offset: 4, length: 3 }
    places: [churchyard, old-cemetery]
    landmarks: [lonely-crypt, cypress-walk, sunken-graves]
    sights: [forgotten-graves, old-tomb, gallows-tree, lost-statue]
    yard: railed-yard
    creatures: [skeleton, skeleton, ghost, crow, wisp]
    people:
      - trade: gravedigger
        look: { hat: cap, colour: ink, outfit: coat }
        lines:
          - Five foot nine, are you? No reason.
          - I put them in. Keeping them in is another department.
      - trade: mourner
        look: { hat: hood, colour: ink, outfit: robe }
        lines:
          - I come every day. It is the first time he has let me finish a sentence.
          - The flowers keep moving to the next grave along.
    names:
      first: [Raven, Widow's, Yew, Sexton's, Pale, Candle, Hollow]
      last: [Rest, Barrows, Acre, Mounds]

  cave:
    words:
      [
        cave,
        caves,
        cavern,
        caverns,
        mine,
        mines,
        lair,
        den,
        dungeon,
        grotto,
        tunnel,
        tunnels,
        burrow,
        pit,
        underworld,
        underground,
        hideout,
        prison,
        cellar,
        quarry,
        chasm,
      ]
    bridge: 0.15
    danger: 0.8
    riches: 0.9
    ground: cave
    tint: wood2
    openness: 5
    borders: { cliff: 0.85, thicket: 0.15 }
    patches: { cliff: 0.16, water: 0.04, thicket: 0.04 }
    trees: [pine, pine, dead-tree]
    undergrowth: [rock, rock, dry-bush]
    scatter:
      - { props: [rock, stalagmite, boulder, crystal], on: edge, cover: 0.12 }
      - { props: [pebbles], cover: 0.04, clumped: true }
      - { props: [crystal, stalagmite], cover: 0.008, clumped: true }
      - { props: [bones, mushroom, rock, dead-tree], cover: 0.015 }
      - { props: [peak], on: cliff, cover: 0.06 }
      - { props: [rock, boulder, pine, pebbles], on: cliff, cover: 0.06 }
      - { props: [pebbles, pebbles, rock], on: verge, cover: 0.1 }
      - { props: [amethyst, glowcaps, boulder], on: edge, cover: 0.09 }
      - { props: [heather, heather, dry-grass], cover: 0.08, clumped: true }
      - { props: [pine, boulder, stalagmite], cover: 0.025, clumped: true }
      - { props: [amethyst, glowcaps], cover: 0.008 }
      - { props: [crag], on: cliff, cover: 0.1 }
    places: [cave-cliff, old-mine]
    landmarks: [crystal-hollow]
    sights: [crystal-vein, cairn, cold-camp, bleached-bones]
    interior: cave-depths
    creatures: [bat, bat, spider, mushroom, beetle, bear, golem]
    people:
      - trade: miner
        look: { hat: helm, colour: wood, weapon: axe }
        lines:
          - We dug until something knocked back. Then we had lunch, a long way off.
          - The blue ones glow. The ones that blink are not crystals.
    names:
      first: [Echo, Bat, Glimmer, Flint, Delver's, Black]
      last: [Gorge, Hollows, Diggings, Gully]

  mountain:
    words:
      [
        mountain,
        mountains,
        mount,
        peak,
        pass,
        cliff,
        cliffs,
        summit,
        crag,
        ridge,
        volcano,
        highlands,
        glacier,
        eyrie,
        canyon,
        gorge,
        snow,
        tundra,
        watchtower,
      ]
    bridge: 0.8
    danger: 0.65
    riches: 0.55
    ground: mountain
    tint: snow4
    openness: 6.5
    borders: { cliff: 0.75, thicket: 0.25 }
    patches: { cliff: 0.14, thicket: 0.04 }
    springs: 0.3
    trees: [pine, snow-pine, snow-pine]
    undergrowth: [rock, rock, dry-bush]
    scatter:
      - { props: [snow-pine, pine], cover: 0.022, clumped: true }
      - { props: [rock, snow-boulder, snow-pine, snow-pine], on: edge, cover: 0.09 }
      - { props: [pebbles], cover: 0.035, clumped: true }
      - { props: [rock, tall-grass, dry-bush], cover: 0.016 }
      - { props: [peak], on: cliff, cover: 0.09 }
      - { props: [snow-pine, snow-pine, rock], on: cliff, cover: 0.07 }
      - { props: [pebbles, tall-grass, rock], on: verge, cover: 0.1 }
      - { props: [massif], on: cliff, cover: 0.14 }
      - { props: [crag], on: cliff, cover: 0.22 }
      - { props: [snow-boulder, heather, dry-grass], cover: 0.02 }
      - { props: [snow-pine], cover: 0.025, clumped: true }
    places: [high-pass, watchtower]
    landmarks: [high-pass, watchtower, crystal-hollow, stone-circle]
    sights: [cairn, camp, standing-stones, crystal-vein, wayside-shrine, ruined-wall]
    creatures: [wolf, wolf, crow, bear, golem, poacher]
    people:
      - trade: hermit
        look: { hair: stone, outfit: robe, colour: wood, weapon: staff }
        lines:
          - I came up here to be alone. You are the third this week.
          - The secret of life? Dry socks.
      - trade: guide
        look: { hat: hood, outfit: coat, colour: red }
        lines:
          - It is not far now. I say that all the way up.
          - If a boulder stands up, go round it.
    names:
      first: [Eagle, Frost, Goat, Thunder, Grey, Windy, Giant's, Ptarmigan, Broken]
      last: [Pass, Crags, Heights, Fell, Ridge]

  desert:
    words:
      [
        desert,
        dunes,
        dune,
        oasis,
        waste,
        wastes,
        wasteland,
        sands,
        badlands,
        mesa,
        caravan,
        bazaar,
        pyramid,
        savannah,
      ]
    bridge: 0.6
    danger: 0.6
    riches: 0.5
    ground: desert
    tint: sand4
    openness: 7.5
    borders: { cliff: 1 }
    patches: { cliff: 0.13, water: 0.015 }
    trees: [cactus, palm]
    undergrowth: [sandstone, sandstone, dry-bush]
    scatter:
      - { props: [cactus], cover: 0.02, clumped: true }
      - { props: [sandstone, sand-spire, dry-bush], on: edge, cover: 0.08 }
      - { props: [dry-bush, cactus, sandstone, bones], cover: 0.016 }
      - { props: [pebbles], cover: 0.015, clumped: true }
      - { props: [palm, reeds, reeds], on: bank, cover: 0.3 }
      - { props: [sand-spire, sandstone, cactus, dry-bush], on: cliff, cover: 0.045 }
      - { props: [pebbles, pebbles, dry-bush, bones], on: verge, cover: 0.08 }
      - { props: [sandstone, sandstone, sand-spire], cover: 0.012, clumped: true }
      - { props: [dry-grass, dry-grass, agave], cover: 0.07, clumped: true }
      - { props: [agave, cactus, dry-grass], on: verge, cover: 0.08 }
      - { props: [butte], on: cliff, cover: 0.05 }
      - { props: [butte, butte, ribcage, obelisk, palm], cover: 0.009 }
      - { props: [wildflowers, long-grass, agave], on: bank, cover: 0.3 }
    places: [oasis, buried-temple]
    landmarks: [oasis, giants-bones, obelisk-court]
    sights: [waterhole, bleached-bones, caravan, colonnade, lost-statue]
    creatures: [scorpion, scorpion, serpent, beetle, bandit, skeleton]
    people:
      - trade: water seller
        look: { hat: kerchief, outfit: robe, colour: teal }
        lines:
          - The first sip is free. It is the second that people would sell their boots for.
          - If you see a lake with towers, that is a mirage. If it charges you, that is me.
      - trade: caravan driver
        look: { hat: hood, outfit: robe, colour: cream }
        lines:
          - The dunes move every night. I have had the same one follow me for a week.
          - Shake out your boots. Then apologise to whatever falls out.
    names:
      first: [Scorpion, Amber, Thirsty, Mirage, Copper, Vulture, Singing, Ember]
      last: [Sands, Dunes, Flats, Waste]

  coast:
    words:
      [
        coast,
        beach,
        shore,
        harbour,
        harbor,
        bay,
        cove,
        sea,
        seaside,
        ocean,
        port,
        dock,
        docks,
        pier,
        quay,
        wharf,
        island,
        isle,
        lighthouse,
        lagoon,
        ship,
        shipwreck,
        reef,
      ]
    bridge: 0.7
    danger: 0.3
    riches: 0.55
    ground: coast
    tint: teal4
    openness: 9
    borders: { water: 1 }
    patches: { water: 0.02, thicket: 0.02 }
    beach: 5
    trees: [palm]
    undergrowth: [bush, bush, rock]
    scatter:
      - { props: [shells, shells, pebbles], on: shore, cover: 0.035 }
      - { props: [palm, palm, rock, boulder, log], on: shore, cover: 0.016 }
      - { props: [palm], cover: 0.02, clumped: true }
      - { props: [tall-grass], cover: 0.05, clumped: true }
      - { props: [rock, bush, flowers], cover: 0.012 }
      - { props: [tall-grass, shells, flowers], on: verge, cover: 0.14 }
      - { props: [long-grass, long-grass, wildflowers], cover: 0.08, clumped: true }
      - { props: [dry-grass, dry-grass, agave, shells], on: shore, cover: 0.08, clumped: true }
      - { props: [rock, boulder], on: water, cover: 0.03 }
    avenues:
      - { props: [palm], every: 7 }
    places: [fishing-cove, fishing-cove, shipwreck]
    landmarks: [shipwreck, fishing-cove]
    sights: [beached-boat, fishers-hut, net-yard, rock-pool, cold-camp]
    creatures: [crab, crab, crab, slime, crow, bandit]
    people:
      - trade: fisher
        look: { hat: cap, colour: blue, outfit: coat }
        lines:
          - It was this big. No, stand further back.
          - The sea gives everything back in the end, only never to the same person.
      - trade: beachcomber
        look: { hat: straw, colour: teal }
        lines:
          - Nine left boots this year. Somewhere there is a beach with the others.
          - The crabs think it is their shore. They have a case.
    names:
      first: [Gull, Cockle, Smuggler's, Driftwood, Pearl, Seal, Samphire, Herring]
      last: [Strand, Bay, Cove, Point, Shore]

  ruins:
    words:
      [
        ruins,
        ruin,
        temple,
        tower,
        shrine,
        altar,
        sanctuary,
        sanctum,
        labyrinth,
        maze,
        arena,
        monument,
        ancient,
        ruined,
        observatory,
        oracle,
        spire,
      ]
    bridge: 0.45
    danger: 0.7
    riches: 0.95
    ground: ruins
    tint: stone3
    openness: 7
    borders: { water: 0.1, thicket: 0.6, cliff: 0.3 }
    patches: { thicket: 0.06, water: 0.02, cliff: 0.03 }
    springs: 0.1
    trees: [autumn-oak, autumn-oak, oak, birch]
    undergrowth: [bush, bush, dry-bush, rock]
    scatter:
      - {
          props: [broken-column, broken-wall, broken-wall, column, rubble, rubble],
          cover: 0.025,
          clumped: true,
        }
      - { props: [tall-grass, tall-grass, fern], cover: 0.05, clumped: true }
      - { props: [rubble, pebbles, flowers, rock], cover: 0.02 }
      - { props: [autumn-oak, dead-tree], cover: 0.008 }
      - { props: [reeds], on: bank, cover: 0.15 }
      - { props: [broken-column, autumn-oak, bush, rubble, tall-grass], on: cliff, cover: 0.09 }
      - { props: [rubble, tall-grass, tall-grass, broken-column], on: verge, cover: 0.14 }
      - { props: [long-grass, heather, wildflowers], cover: 0.08, clumped: true }
      - { props: [autumn-oak, birch, bush], cover: 0.015, clumped: true }
    avenues:
      - { props: [column, column, broken-column, cypress], every: 4 }
    places: [fallen-temple, broken-tower]
    landmarks: [ruined-shrine, obelisk-court, broken-tower]
    sights: [ruined-wall, colonnade, lost-statue, old-tomb, cold-camp]
    creatures: [skeleton, spider, serpent, golem, wisp, bandit]
    people:
      - trade: antiquary
        look: { hat: top, outfit: coat, colour: wood }
        lines:
          - This inscription says either "eternal glory" or "mind the step".
          - They built it to last for ever, and parts of it are doing very well.
      - trade: pilgrim
        look: { hat: hood, outfit: robe, colour: cream, weapon: staff }
        lines:
          - Nobody remembers whose temple it was, so I keep my prayers general.
          - Four hundred miles, and it has no roof.
    names:
      first: [Fallen, Forgotten, Ivy, Nameless, Sunken, Jackdaw, Shattered]
      last: [Court, Arches, Stones, Forum]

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
