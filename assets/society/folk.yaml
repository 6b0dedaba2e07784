# Where people come from, what they do, and what things are called. See docs/reference/people.md.
format: 1

# `favours` multiplies the chances of a desire.
homelands:
  fens: { folk: fen folk, favours: { gossip: 1.3, lie: 1.4, visit: 0.7 } }
  fells: { folk: fell folk, favours: { subdue: 1.5, ally: 1.4, forgive: 0.6 } }
  shore: { folk: shore folk, favours: { trade: 1.5, visit: 1.4, steal: 1.3 } }
  vale: { folk: vale folk, favours: { court: 1.4, forgive: 1.4, kill: 0.7 } }

# `might` counts in a fight. Two of a trade seldom agree.
trades:
  baker: { favours: { gossip: 1.4, trade: 1.3, visit: 0.6 } }
  beekeeper: { favours: { quarrel: 0.6, give: 1.6 }, might: 0.8 }
  brewer: { favours: { gossip: 1.5, ally: 1.4 } }
  carter: { favours: { visit: 4 }, might: 1.2 }
  clerk: { favours: { discover: 2, lie: 1.4 }, might: 0.6 }
  eel-catcher: { favours: { search: 2, trade: 1.2 } }
  goatherd: { favours: { search: 2.5, gossip: 0.7 }, might: 1.1 }
  gravedigger: { favours: { discover: 2.5, court: 0.7 }, might: 1.3 }
  herbalist: { favours: { heal: 5 }, might: 0.7 }
  innkeeper: { favours: { gossip: 2.2, visit: 0.3 } }
  miller: { favours: { trade: 1.8, seize: 1.6 }, might: 1.2 }
  pedlar: { favours: { visit: 6, trade: 2, gossip: 1.5 }, might: 0.8 }
  poacher: { favours: { steal: 2.5, search: 1.5 }, might: 1.3 }
  smith: { favours: { subdue: 1.4, trade: 1.3 }, might: 1.8 }
  soldier: { favours: { subdue: 1.6, kill: 1.5, seize: 2 }, might: 2 }
  weaver: { favours: { court: 1.4, gossip: 1.2 }, might: 0.8 }

# A name is a word of the first list and a word of the second. An underscore is a space.
surnames:
  - >-
    Apple Ash Bell Birch Black Bram Burr Cob Cold Crab Dew Dun Fair Farth Gold Good Hay Honey Lamb Long Mere Nettle
    Oat Penny Pick Quill Rush Short Small Sweet Tall Thistle Thorn Under Wether Winter
  - acre bank body brook by cott croft field foot gate hand hatch ley man more penny shaw stock weather wood
towns:
  - >-
    Adder Barley Bramble Candle Clover Crow Damson Dunnock Elder Fallow Gander Hare Hazel Heron Lark Mallow Marrow
    Medlar Otter Pippin Plover Rook Sallow Sorrel Tansy Teasel Thimble Turnip Willow Yarrow
  - bridge bury combe den ford garth ham holt mere mouth stead stow thorpe well wick _Cross _End _Green _Market
wilds:
  forest: Wood Copse Chase
  swamp: Mire Fen Moss
  ruins: Keep Abbey Tower
  graveyard: Barrow Howe
heirlooms:
  - >-
    amber bone brass christening copper cracked dented ebony enamel garnet gilt glass horn ivory jet lucky painted
    pearl pewter second-best silver singing tin walnut wedding
  - >-
    bell bowl brooch buckle candlestick casket comb cup fiddle flute goblet inkwell kettle ladle lantern locket mirror
    pipe ring snuffbox spoon spyglass tankard teapot thimble
