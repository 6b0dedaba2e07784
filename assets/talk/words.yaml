# Small pieces that any spoken line can call on. See docs/reference/people.md.
format: 1

switches:
  # What the speaker calls the hero.
  you:
    spouse: [my love, my dear]
    beast: [two-legs, little one, soft-foot]
    foe|wronged: ["{hero.name}"]
    helper: [my dear, my duck, pet]
    first not-fond: [stranger, traveller]
    any: ["{hero.name}"]

  oath:
    beast: [tooth and tail, by my hide]
    stickler: [upon my word, "well, really"]
    helper: [bless us, "oh, my stars"]
    firebrand: [blood and nettles, thunder take it, hammer and tongs]
    dreamer: [moon and stars, by every lost thing]
    rover: [boots and blisters, blow me sideways]
    loyalist: [hearth and home, on my life]
    any: [mercy on us, good heavens]

  hail:
    beast: [well sniffed, hrrm]
    dawn: [good morning]
    dusk: [good evening]
    night: [a dark night to you]
    any: [good day]
