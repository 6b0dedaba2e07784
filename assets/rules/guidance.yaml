# How the game tells players where they stand. See docs/reference/staging.md.
format: 1

opening:
  # {told} is what the hero wants.
  hero:
    - "This is the tale of {hero}, who has always wanted {told}. It begins {there}."
    - "{Hero} wants {told}, and has so far had to do without. This tale begins {there}."
    - "All that {hero} ever wanted was {told}. But things began to happen {there}."
  # For a story with no premise. {fact} is its outcome.
  stakes:
    - "There will be no rest until {fact}, and nobody else is going to see to it."
    - "Before it is over, it must come about that {fact}. A good deal of that falls to {hero}."

hints:
  # {deed} is the objective, {told} the point of the compass, and {place} the region that it is in.
  here: ["{Deed}. You are all but there: look for the gold marker."]
  near: ["{Deed}. It is only a few steps to the {told}."]
  far: ["{Deed}. {Place} lies to the {told}, and the gold arrow shows the way."]
  door: ["{Deed}. The way is through the door to the {told}."]
  # {deed} is the hero's later deed that this one makes possible.
  purpose: ["Until that is done, you cannot {deed}."]
  otherwise:
    - "Nothing is lost by taking your time. People have favours to ask, and side paths end in something."
    - "If you would rather not, the journal lets you refuse. The tale will find another way."
    - "Talk to people more than once. They hear things, and they will tell you why if you ask."
  urgent: ["This will not wait. When the hourglass runs out, the tale goes on without you."]
  fight: ["Watch for the mark on the ground, and roll out of it. Strike while they recover."]
  idle: ["Others are on the move, and the tale will call on you shortly. Look about you meanwhile."]

# Who teaches a new player.
guide:
  name: the teller's cat
  look: { body: cat, colour: autumn }

# Each lesson is over when its `task` is done. The guide then `says` its lines, and `sends` the next one's foes.
# `control` is the action that is shown on the screen meanwhile, and `hint` is what the Hint button says.
lessons:
  - { task: reach, control: walk, objective: "Walk over to the cat" }
  - task: talk
    control: interact
    objective: "Talk to the cat"
    says:
      - "The teller sent me to see that you last the first page. Talk to everybody: they know things."
      - "Now, something is coming up behind you. Hit it. It will not take it personally."
    sends: [slime]
  - task: fight
    control: attack
    objective: "Beat the slime"
    hint: "Face the slime, and attack until there is less of it."
    says: ["Adequate. A foe marks the ground where its blow will land. Be elsewhere. Show me a roll."]
  - task: dodge
    control: dodge
    objective: "Roll"
    hint: "The cat is waiting to see a roll. Any direction will do."
    says: ["Nothing can touch you while you do that. You have a bow and a staff as well. Try one on this."]
    sends: [slime]
  - task: swap
    control: swap
    objective: "Take up your bow"
    hint: "Change weapon, and the bow is in your hand. It lets you quarrel from a distance."
  - task: fight
    control: attack
    objective: "Beat the second slime"
    says:
      - "That will do. The gold marker leads to the tale, and a question mark is someone with a favour to ask."
      - "If you are ever lost, ask for a hint. I shall be asleep."
