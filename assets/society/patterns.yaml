# Shapes to look for in a chronicle. See docs/reference/people.md.
# Steps happen in order. {item} and {place} are those of the first step that has one.
format: 1

patterns:
  feud:
    title: The feud of {who} and {other}
    told:
      - "{Who} and {other} paid each other back so often that neither could say who was owed."
      - "Between {who} and {other} there was always one more thing to settle."
      - "Ask {who} or {other} who started it, and bring a chair."
    steps:
      - { does: [subdue, steal, betray, seize], by: who, to: other }
      - { does: [subdue, steal, seize], by: other, to: who, because: 1 }
      - { does: [subdue, steal, kill, seize, destroy], by: who, to: other, because: 2 }
  betrayal:
    title: The oath of {who}
    told:
      - "{Who} swore to stand by {other}, and did so for as long as it was convenient."
      - "{Other} had the word of {who}, and found out what it was worth."
      - "{Other} had one friend to count on, and unluckily it was {who}."
      - "An oath is only breath, and {who} had plenty more."
    steps:
      - { does: [ally], by: who, to: other }
      - { does: [betray], by: who, to: other }
  triangle:
    title: The two suitors of {other}
    told:
      - "{Who} and {third} both wanted {other}, and it came to more than flowers."
      - "{Other} had two suitors, {who} and {third}, which was one more than was safe."
      - "There was only one of {other}, and neither {who} nor {third} was any good at sharing."
    steps:
      - { does: [court], by: who, to: other }
      - { does: [court, marry], by: third, to: other }
      - { does: [subdue, kill, steal], by: who, to: third, because: 2 }
  downfall:
    title: The rise and fall of {who}
    told:
      - "{Who} had all {place} underfoot, until {other} pulled it away."
      - "{Who} took {place}, and {other} saw to it that {who.they} did not keep it."
      - "{Who} climbed to the top of {place}, and {other} was holding the ladder."
    steps:
      - { does: [seize], by: who }
      - { does: [seize, kill, destroy], by: other, to: who }
  redemption:
    title: The amends of {who}
    told:
      - "{Who} wronged {other}, and did the hard thing, and went back to put it right."
      - "{Who} could not undo what {who.they} had done to {other}, but tried, and was forgiven."
      - "Anyone can do what {who} did to {other}. Few go back afterwards."
    steps:
      - { does: [steal, subdue, betray, seize], by: who, to: other }
      - { does: [give, heal, rescue], by: who, to: other, because: 1 }
      - { does: [forgive], by: other, to: who }
  vengeance:
    title: The price of {other}
    told:
      - "{Who} killed {other}, and {third} did not rest until it was paid for."
      - "One grave was dug for {other}, and {third} made work for a second."
      - "{Who} thought that nobody would miss {other}. {Third} did."
    steps:
      - { does: [kill], by: who, to: other }
      - { does: [kill], by: third, to: who, because: 1 }
  slander:
    title: What {who} said about {other}
    told:
      - "{Who} told a lie, {third} believed it, and {other} paid for it."
      - "{Other} had done nothing, but {third} had it from {who}, and did not stop to ask."
      - "It cost {who} a few words to {third}, and {other} a good deal more."
    steps:
      - { does: [steal, kill, destroy], unseen: true }
      - { does: [gossip], by: who, to: third, blames: other, lie: true, about: 1 }
      - { does: [subdue, steal, kill, betray, destroy], by: third, to: other, because: 1 }
  unmasking:
    title: How {other} found out
    told:
      - "{Who} thought that nobody would ever know. {Other} kept asking."
      - "It was done in the dark, but {other} followed it to {who}'s door."
      - "{Who} left one loose thread, and {other} pulled it."
    steps:
      - { does: [steal, kill, destroy], by: who, unseen: true }
      - { does: [discover], by: other, about: 1, blames: who }
      - { does: [subdue, kill, betray, destroy], by: other, to: who, because: 1 }
  reconciliation:
    title: The peace of {who} and {other}
    told:
      - "{Who} and {other} began as enemies, and nobody was more surprised than they were at how it ended."
      - "You would not think, to see {who} and {other} now, that they once crossed the road."
      - "{Who} and {other} ran out of things to throw, and got talking."
    steps:
      - { does: [subdue, steal, quarrel], by: who, to: other }
      - { does: [forgive], by: other, to: who, because: 1 }
      - { does: [ally, marry], by: other, to: who }
  bereavement:
    title: The short marriage of {who} and {other}
    told:
      - "{Who} and {other} meant to grow old together, and {third} did not let them."
      - "The flowers from the wedding did for the grave of {other}, thanks to {third}."
      - "{Who} had {other} for a little while, and will have {third} to hate for good."
    steps:
      - { does: [marry], by: who, to: other }
      - { does: [kill], by: third, to: other }
  wandering:
    title: The travels of {item}
    told:
      - "{Item} went from hand to hand, and was never once paid for."
      - "{Item} has seen more of the country than most of us, and all of it by night."
      - "{Who} had {item}, and then {other}, and then {third}, and not a receipt among them."
    steps:
      - { does: [steal], by: who }
      - { does: [steal], by: other, to: who, same: item }
      - { does: [steal], by: third, to: other, same: item }
