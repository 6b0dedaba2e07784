# Somebody is brought back from the dead, and the dead's bookkeeper comes to balance the account.
format: 1
titles: ["One In, One Out", "{Spectre} Calls", "The Second Life of {departed}", "{Ledger}"]
premise:
  - >-
    {Departed} of {town} was buried on Monday, after forty years of marriage and in the middle of an argument.
    {Mourner} has not finished.
  - >-
    In forty years, {mourner} of {town} never once let {departed} have the last word. Dying is felt to have been a
    low trick.
  - >-
    It was a nice funeral, and all {town} said that {departed} was at peace. {Mourner} means to see about that.
styles: { storyteller: 0.9, power-gamer: 0.4 }

roles:
  town: town
  yard: churchyard
  spot: den
  office: den
  mourner: spouse at town
  departed: spouse at yard
  spectre: bailiff at office
  cure: cure
  ledger: ledger
  hiding: hiding of cure
  way: way of office
given:
  - dead(departed) and defeated(departed) and cures(cure, departed)
  - lies(cure, spot) and hidden(cure) and knows(mourner, hiding) and reveals(hiding, cure)
  - has(spectre, ledger) and withholds(spectre, ledger) and cures(ledger, mourner)
  - knows(departed, way) and reveals(way, spectre)
goals:
  - not dead(departed)
  - dead(mourner)
outcomes:
  - not dead(mourner) and not dead(departed)
  - defeated(spectre) and met(departed, hero)
  - escorted(mourner, yard)
  - escorted(spectre, yard)
wants:
  hero: ["not dead(departed)", "not dead(mourner)"]
  spectre: ["dead(mourner)"]
hindered:
  - search(hero, cure)
  - kill|subdue|persuade(hero, spectre)

scenes:
  tell(mourner, hero, hiding): |
    mourner: It was about the shed, {hero}. I said something unkind, and went to put the kettle on, and that was that.
    hero: {Departed} knew that you did not mean it.
    mourner: I intend to make sure. They say that {cure} will wake anyone, and that it is {spot.there}. {hiding.route}
    or
    mourner: I keep thinking of what I should have said to {departed} about the shed, {hero}, and turning round to say it.
    hero: Is there anything that I can do?
    mourner: I am glad you ask. There is {cure}, which wakes the dead, and it is {spot.there}. {hiding.route}
    or
    mourner: The last thing that I said to {departed} was about the shed, {hero}. I will not have that be the last thing.
    hero: It is a little late to add to it.
    mourner: Not with {cure}, which wakes the dead. It is {spot.there}. {hiding.route}
  revive(hero, departed): |
    hero: I am sorry to disturb you. {Mourner} would like a word.
    departed: Is it about the shed? I was having such a rest. There was a clerk, with a big book. Did you sign for me?
    narrator: Nobody has signed anything. A long way down, somebody turns back a page and frowns.
    or
    hero: Up you get. You are wanted at home.
    departed: I was next in the queue! The clerk had dipped the pen! If this is about the shed, I have not changed my mind.
    narrator: Somewhere underneath everything, a column of figures fails to add up.
  kill(spectre, mourner): |
    spectre: I am one short, and it is this address. I do not mind which.
    mourner: Then it had better be me. Only say to {departed} that the shed is perfectly all right where it is.
    narrator: It is done as quietly as blotting a line. The kettle goes on boiling.
    or
    spectre: Good evening. One of this household has been taken out without a docket.
    mourner: Then you will take me, and leave {departed} be. Tell {departed.them} that I never really minded the shed.
    narrator: A pen scratches. There are two cups on the tray, and the tea is still too hot to drink.
  tell(departed, hero, way, town): |
    departed: Ten minutes! We missed each other by ten minutes! That is so exactly like {mourner.them}.
    hero: I should have left well alone.
    departed: You will do no such thing. I came up past the office, and it is {office.there}. Get {ledger}. {way.route}
    or
    departed: I come all the way back from the dead, and {mourner} has gone out. To get the last word, you mark me.
    hero: It was meant kindly. It was instead of you.
    departed: I know that it was. Do not look at me. The office is {office.there}, and it is all in {ledger}. {way.route}
  kill(hero, spectre): |
    spectre: We are closed to the living. Your own appointment is not for some time.
    hero: I have come about a mistake in the book.
    spectre: There are no mistakes in the book.
    narrator: {Spectre} comes apart like old paper. There will be a new one by Monday. There always is.
    or
    spectre: Take a number. No, I see that you already have one.
    hero: I want {mourner} back.
    spectre: Everybody wants somebody back. It is why we have the counter so high.
    narrator: {Spectre} goes down in a slither of receipts. Far off, a bell rings for the next window.
  subdue(hero, spectre): |
    spectre: You cannot fight me. Everybody loses in the end.
    hero: I do not need to win in the end. I only need to win this afternoon.
    narrator: {Spectre} is shut in {spectre.their} own cupboard, under D.
    or
    spectre: I have collected kings. I have collected people who were in the middle of a sneeze.
    hero: Then you are owed a rest.
    narrator: It turns out that there is a great deal of red tape down here, and that it takes a knot well.
  persuade(hero, spectre): |
    spectre: One out, one in. It is not cruelty. It is arithmetic.
    hero: You will have both of them for ever. They have not finished about the shed. Do you want to hear the rest of it down here?
    spectre: For ever. I had not considered the noise. I am going to look out of the window for exactly one minute.
    or
    spectre: The book balances. I do not see what else anybody could want.
    hero: You took the wrong one, without notice, and out of hours. To whom do I complain, and in how many copies?
    spectre: There is no call for that. I find that I am due my break. I shall be facing the wall.
  drop(spectre, ledger, office): |
    narrator: {Ledger} slides off the desk.
    or
    narrator: {Ledger} lands open on the floor, at this week.
  take(hero, ledger, office): |
    narrator: {ledger.found} {Hero} is careful not to look ahead.
    or
    narrator: {ledger.found} It is warm, like a chair that somebody has just left.
  revive(hero, mourner): |
    hero: The ink is still wet. If I just lick my thumb, and rub.
    mourner: And another thing. Oh. Is that you, {departed}? I was going to say that I was sorry.
    narrator: They have eleven more years, and go within an hour of each other. The shed is never moved.
    or
    hero: Here is the line. It is only in pencil, until the end of the month.
    mourner: Well, that was very badly run. {Departed}! You have come out without your scarf.
    narrator: They walk home arm in arm. By the second stile they can be heard discussing the shed.
