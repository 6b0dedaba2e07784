# What a beaten bandit calls out. Once all have been heard, most run off without a word. See docs/reference/people.md.
format: 1

rules:
  yielding:
    any:
      - Enough! I am going!
      - They do not pay me enough for this.
      - Mercy! You never saw me.
      - I yield! Keep the purse!
      - Mother was right about this trade.
      - I was only holding it for a friend!
      - Not the face! It is on posters!
      - I have just remembered [an appointment|a pie in the oven].
      - They said that you would be smaller.
      - Call it a draw!
      - I am going back to [turnips|thatching|the geese].
      - This was my first day!
      - Tell them that there were six of you.
      - I resign!
      - Wrong traveller! My mistake!
      - That was my good arm!
      - I only came for the walk.
      - No hard feelings! Several bruises!
      - I have [five|seven|nine] children, probably!
      - Is that the time?
      - Keep the road. It is a rotten road.
      - I shall be honest from now on. Fairly honest.
      - Nobody said that they hit back!
      - Stop! I bruise like a pear!
      - I was about to let you go anyway.
      - My heart was never in it.
      - I am fetching my big [brother|sister]!
      - Quarter! Half, even!
      - You win! Do not go on about it.
      - I could have been a [baker|cooper|bishop].
      - Ow. Right. Goodbye.
      - It is not even my cudgel!
      - One more week and I had my pension.
      - I am not running. I am leaving quickly.
      - Peace! I have a bad chest!
      - We can both pretend that I won.
      - The fortune teller said to stay in bed.
      - I surrender, in that direction!
    night:
      - I cannot even see who is hitting me!
      - I should be in bed!
    in=forest:
      - Into the trees, and never come out!
    hero-hurt:
      - And you half dead, too. How shaming.
