title: The Goose of Much Dawdle
hero: Linnet

look of Linnet: teal tunic, cream trim, brown hair, braid, sword
look of Hamo: cream apron, cap, no beard
look of Old Dorcas: moss dress, kerchief, grey hair
look of Reeve Crispin: purple coat, gold trim, top hat, dagger
look of Beadle Wick: blue coat, cap, spear
pronouns of Beadle Wick: he
pronouns of Linnet: she
pronouns of Hamo: he
pronouns of Old Dorcas: she
pronouns of Reeve Crispin: he
environment of Much Dawdle: village

court(Linnet, Hamo, Lark Meadow)
  Linnet says: I have bought a loaf from you every day since March, Hamo. I do not even like bread.
  Hamo says: I know. I have been putting currants in it, in the shape of your name. Ask me again at the fair.

gossip(Reeve Crispin, Hamo, Much Dawdle)
  Reeve Crispin says: The prize goose is gone, and the fair fund with it. I name no names. She has a braid.
  Hamo says: She did have a feather on her sleeve.

quarrel(Hamo, Linnet, Much Dawdle)
  Hamo says: Just tell me where the goose is, {hero}.
  Linnet says: Two hundred loaves, and you think that I am a goose thief. Keep your currants.

seize(Reeve Crispin, Much Dawdle)
  Reeve Crispin says: With thieves about, somebody must hold all the keys. No, do not thank me. There is a fee for thanking me.

trade(Linnet, Old Dorcas, Hollin Wood)
  Old Dorcas says: I see everything and tell nothing, except for bread. How much have you got? Good heavens.
  Old Dorcas says: Try the old ruins. They have taken to honking.

bribe(Linnet, Beadle Wick, old ruins)
  Beadle Wick says: Nobody goes in, by order of the Reeve. There is nothing here, and it is not to be fed.
  Linnet says: This is my last loaf. It has my name on it in currants.
  Beadle Wick says: I shall be facing that wall for some time.

trap(Linnet, wolf, old ruins)
  Linnet says: So I am not the only one who heard the honking. A little to the left, please.
  narrator: The wolf goes up by one leg, and revolves slowly.

discover(Linnet, the stolen goose, old ruins)
  narrator: Behind a wall sits the goose, on the fair fund. She has in her beak a long strip of purple coat.

subdue(Linnet, Reeve Crispin, Much Dawdle)
  Linnet says: Turn round, Reeve, and show everyone the back of your coat.
  Reeve Crispin says: I would sooner fight. I have fought that goose, and I fear nothing now.

forgive(Linnet, Hamo, Lark Meadow)
  Hamo says: I believed a man in a tall hat, and I should have believed you. I have baked you an apology.
  Linnet says: You have spelled it with two Ps. Come here.
