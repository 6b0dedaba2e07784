# How the game tells players where they stand. See docs/guidance.md.
format: 1

opening:
  # {told} is what the hero wants.
  hero:
    - "This is the tale of {hero}, who has always wanted {told}. It begins {there}."
    - "{Hero} wants {told}, and has not so far been asked. This tale begins {there}."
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
