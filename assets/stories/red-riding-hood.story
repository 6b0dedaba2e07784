title: Little Red Riding Hood
hero: the woodcutter

look of the woodcutter: moss tunic, brown trim, short brown hair, axe
look of Red: red dress, hood, brown hair, braid, no weapon
look of Red's mother: blue apron, kerchief, brown hair, bun
look of Granny: cream dress, grey hair, bun, staff
pronouns of Red: she
pronouns of Red's mother: she
pronouns of Granny: she
pronouns of the wolf: he
environment of the cottage: meadow
understudy of Granny: Great-Aunt Pru
look of Great-Aunt Pru: purple dress, grey hair, kerchief
pronouns of Great-Aunt Pru: she

talk(the woodcutter, Red's mother, village)
  Red's mother says: My girl is walking to her granny's today, {hero}. On her own. She insists.
  the woodcutter says: I shall be cutting along that path. And Granny has her bell. One ring and I come running.
  Red's mother says: Cut slowly, then, and look about you.

give(Red's mother, Red, honey cake, village)
  Red's mother says: Carry it level, keep to the path, and talk to nobody.
  Red says: What if somebody talks to me? It would be rude not to answer.

talk(the woodcutter, the wolf, forest)
  the wolf says: Good morning. I am a dog. Somebody's large, tired dog.
  the woodcutter says: Whose?
  the wolf says: You would not know them. Do not let me keep you from your trees.

tell(Red, the wolf, the way to the cottage, forest)
  the wolf says: What a heavy basket. Has it far to go?
  Red says: Only past the three oaks and left at the brook. The door sticks, but it is never locked.
  the wolf says: Past the oaks. Do stop and pick some flowers, will you? Pick a great many.

steal(the wolf, Granny, brass bell, the cottage)
  Granny says: Is that you, child? You have a shocking cough.
  the wolf says: Let me move this bell for you, Granny. It might fall and ring.

smash(the wolf, brass bell, the cottage)
  narrator: The bell goes under a heavy paw, and makes no more noise than a trodden snail.

swallow(the wolf, Granny, the cottage)
  Granny says: You are not my granddaughter. She wipes her feet.
  narrator: One gulp. Then the wolf tries on the nightcap, and finds that it suits him.

swallow(the wolf, Red, the cottage)
  Red says: Granny, you have a great many more teeth than you had on Sunday.
  the wolf says: Come and count them, my dear.

talk(the woodcutter, Red's mother, village)
  Red's mother says: She should have been home an hour ago. Has the bell rung?
  the woodcutter says: Not once all day. Not even for her tea.
  Red's mother says: She always rings for her tea. Run, {hero}.

kill(the woodcutter, the wolf, the cottage)
  the wolf says: Go away. I am a poor old woman, and I have had a big lunch.
  the woodcutter says: Your lunch is kicking.

any order:
  rescue(the woodcutter, Red, the cottage)
    Red says: It was dark, and Granny's elbow was in my ear. But I kept the cake level.
  rescue(the woodcutter, Granny, the cottage)
    Granny says: You took your time. I have done half a sock in there.
  mend(the woodcutter, brass bell, the cottage)
    narrator: A few taps with the back of the axe, and it is bell-shaped again, more or less.
end

give(the woodcutter, Granny, brass bell, the cottage)
  the woodcutter says: It rings a little flat now. I shall know it all the better.

give(Red, Granny, honey cake, the cottage)
  Red says: Mother sent this. It has only been eaten once.
  narrator: They cut it in three, and Granny rings for tea.

goal: eaten(Granny)
goal: eaten(Red)
goal: not confined(Granny) and not confined(Red)
outcome: has(Granny, honey cake) and not dead(Red) and not confined(Red) and not confined(Granny) and not dead(Granny)
outcome: not dead(Red) and not confined(Red) and not dead(Granny) and not confined(Granny)
outcome: defeated(the wolf)
the wolf wants: eaten(Granny) and eaten(Red)
Red wants: has(Granny, honey cake)
