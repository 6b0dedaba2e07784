# The cases that new ones are adapted from. Feelings are [attraction, trust, love], each from -10 to 10.
# "culprit victim" is how the culprit feels about the victim. See docs/reference/mysteries.md.
format: 1

cases:
  - name: The Pipe in the Piano
    crime: theft
    motive: jealousy
    feelings:
      culprit victim: [0, 4, 3]
      culprit third: [6, 0, 2]
      third victim: [7, 0, 0]
      victim third: [4, 0, 0]
  - name: The Two Bouquets
    crime: vandalism
    motive: jealousy
    feelings:
      culprit victim: [0, -2, -4]
      culprit third: [8, 2, 4]
      victim third: [5, 0, 2]
      third culprit: [0, 3, 0]
  - name: The Letter Not Sent
    crime: forgery
    motive: jealousy
    feelings:
      culprit victim: [0, -4, 0]
      culprit third: [5, 0, 5]
      third victim: [4, 4, 0]
      victim culprit: [0, 5, 2]
  - name: The Rival's Nightcap
    crime: threat
    motive: jealousy
    feelings:
      culprit victim: [-2, 0, -5]
      culprit third: [7, 0, 0]
      victim third: [7, 0, 3]
      third culprit: [2, 0, 0]
  - name: The Eel in the Bed
    crime: harassment
    motive: jealousy
    feelings:
      culprit third: [5, 3, 0]
      third victim: [3, 0, 3]
      victim third: [4, 0, 0]
      victim culprit: [0, 0, -2]
  - name: The Last Straw Hat
    crime: assault
    motive: anger
    feelings:
      culprit victim: [0, -3, -7]
      victim culprit: [0, -2, -2]
      third culprit: [0, 2, 3]
  - name: The Bonfire of the Sermons
    crime: arson
    motive: anger
    feelings:
      culprit victim: [-2, 0, -5]
      victim culprit: [0, 3, 0]
      third victim: [0, 0, 3]
  - name: The Rhyme on the Pump
    crime: abuse
    motive: anger
    feelings:
      culprit victim: [0, 0, -4]
      victim culprit: [-3, 0, -4]
      culprit third: [0, 4, 0]
  - name: The Custard Riot
    crime: disorderly conduct
    motive: anger
    feelings:
      culprit victim: [0, -4, -6]
      victim third: [0, 2, 2]
      third culprit: [0, -2, 0]
  - name: The Price of an Apology
    crime: extortion
    motive: anger
    feelings:
      culprit victim: [0, -2, -8]
      victim culprit: [0, 4, 0]
  - name: The Tooth for a Tooth
    crime: assault
    motive: revenge
    feelings:
      culprit third: [0, 5, 8]
      culprit victim: [0, 0, -4]
      third victim: [0, -4, -3]
      third culprit: [0, 4, 5]
  - name: The Emptied Dovecote
    crime: theft
    motive: revenge
    feelings:
      culprit third: [0, 2, 5]
      third victim: [0, -5, 0]
      victim third: [0, 0, -3]
      victim culprit: [0, 4, 0]
  - name: The Godmother's Match
    crime: arson
    motive: revenge
    feelings:
      culprit third: [0, 0, 7]
      third culprit: [0, 0, 2]
      culprit victim: [0, -3, -2]
  - name: The Notice to Quit
    crime: coercion
    motive: revenge
    feelings:
      culprit third: [2, 4, 6]
      victim third: [-3, 0, -4]
      third victim: [0, 0, -5]
  - name: The Marked Cards
    crime: fraud
    motive: revenge
    feelings:
      culprit third: [0, 6, 4]
      culprit victim: [0, -5, 0]
      victim culprit: [0, 5, 3]
  - name: The Second Prize
    crime: vandalism
    motive: envy
    feelings:
      culprit victim: [-7, 0, -2]
      third victim: [0, 4, 4]
      culprit third: [0, 3, 2]
  - name: The Understudy's Cough
    crime: coercion
    motive: envy
    feelings:
      culprit victim: [-5, 0, 0]
      victim culprit: [0, 3, 3]
      third victim: [2, 5, 0]
  - name: The Caricature
    crime: abuse
    motive: envy
    feelings:
      culprit victim: [-8, 0, -3]
      victim culprit: [-2, 0, 0]
      third culprit: [0, -2, 0]
  - name: The Borrowed Plumes
    crime: theft
    motive: envy
    feelings:
      culprit victim: [-4, 2, 0]
      third victim: [0, 0, 5]
      culprit third: [0, 0, -2]
  - name: The Ruined Recital
    crime: disorderly conduct
    motive: envy
    feelings:
      culprit victim: [-6, -2, 0]
      victim third: [0, 4, 2]
      third victim: [0, 3, 0]
  - name: The Smaller Half
    crime: fraud
    motive: avarice
    feelings:
      culprit victim: [0, -7, 0]
      victim culprit: [0, 5, 2]
      third victim: [0, -2, 0]
  - name: The Codicil
    crime: forgery
    motive: avarice
    feelings:
      culprit victim: [0, -5, 2]
      victim culprit: [0, 2, 4]
      victim third: [0, 4, 0]
  - name: The Partner's Key
    crime: burglary
    motive: avarice
    feelings:
      culprit victim: [0, -6, -2]
      victim culprit: [0, -4, 0]
      culprit third: [0, 3, 0]
  - name: The Silence Worth Gold
    crime: extortion
    motive: avarice
    feelings:
      culprit victim: [-2, -4, 0]
      third culprit: [0, -3, 0]
      third victim: [0, 3, 3]
  - name: The Quarter Day
    crime: burglary
    motive: lack of money
    feelings:
      third culprit: [0, -7, 0]
      culprit victim: [0, 3, 3]
      culprit third: [0, 0, -2]
  - name: The Pawned Spoons
    crime: theft
    motive: lack of money
    feelings:
      third culprit: [0, -5, 2]
      victim culprit: [0, 5, 3]
      culprit victim: [0, 0, 2]
  - name: The Cooked Books
    crime: arson
    motive: lack of money
    feelings:
      third culprit: [0, -6, -2]
      third victim: [0, 5, 0]
      culprit third: [0, -3, 0]
  - name: The Friendly Reminder
    crime: extortion
    motive: lack of money
    feelings:
      third culprit: [0, -4, 0]
      culprit third: [0, 0, -4]
      victim third: [0, 2, 0]
