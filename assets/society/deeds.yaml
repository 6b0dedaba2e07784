# What deeds mean to people. What they need and do is in rules/verbs.pddl. See docs/reference/people.md.
format: 1

verbs:
  kill: { news: 10, harm: 10, grave: true, friends: 1, traces: true }
  destroy:
    news: 10
    harm: 9
    grave: true
    locals: 0.7
    traces: true
    told: ["{Who} burned {place} to the ground."]
    recalled: "{who} burned {place}"
  swallow: { news: 10, harm: 8, grave: true, friends: 1 }
  kidnap: { news: 9, harm: 7, grave: true, friends: 0.9 }
  besiege: { news: 9, harm: 6, locals: 0.8, traces: true }
  seize:
    news: 9
    harm: 5
    grave: true
    locals: 0.15
    traces: true
    told:
      - "{Who} seized {place}, and had the locks changed."
      - "{Who} took the keys of {place}, and began giving orders."
      - "{Who} seized {place} between breakfast and noon."
      - "{Who} seized {place}, and put a toll on the well."
  betray:
    news: 7
    harm: 6
    grave: true
    told:
      - "{Who} betrayed {other}, and told all {place} what had been said in confidence."
      - "{Who} betrayed {other}, and swore before all {place} that they had never been friends."
      - "{Who} betrayed {other} {there}, and kept the money that they had saved together."
      - "{Who} betrayed {other} {there}, and sold every letter that had passed between them."
  steal: { news: 6, harm: 4.5, grave: true }
  subdue:
    news: 6
    harm: 3.5
    grave: true
    recalled: "{who} gave {other} a beating {there}"
    told:
      - "{Who} knocked {other} down in the street {there}."
      - "{Who} gave {other} a thrashing {there}."
      - "{Who} waited for {other} {there} with a stick, and used it."
      - "{Who} threw {other} into the millpond {there}."
      - "{Who} met {other} {there}, and came away with skinned knuckles."
  trap: { news: 6, harm: 2.5 }
  smash: { news: 3 }
  quarrel: { news: 2, harm: 1.3, friends: 0.25 }

  revive: { news: 10, kindness: 9, friends: 1 }
  defend: { news: 9, kindness: 6, locals: 1 }
  rescue: { news: 8, kindness: 7, friends: 0.8 }
  crown: { news: 9, kindness: 4 }
  heal:
    news: 3
    kindness: 3
    told:
      [
        "{Who} nursed {other} back to health {there}.",
        "{Who} took {other} in {there}, and saw to the bruises.",
      ]
  give: { news: 3, kindness: 3 }
  escort: { news: 3, kindness: 3 }
  gain-trust: { news: 2, kindness: 4, recalled: "{who} won {other} over with {item}" }
  forgive: { news: 3, kindness: 3 }
  persuade: { news: 4, kindness: 1 }
  bribe: { news: 5, kindness: 1 }
  ally:
    news: 3
    kindness: 1.5
    told: ["{Who} and {other} swore to stand by one another."]
    recalled: "{who} swore to stand by {other}"
  trade: { kindness: 0.3 }

  marry:
    news: 7
    jealousy: 0.7
    grave: true
    told:
      - "{Who} married {other} {there}, and the dancing went on until milking time."
      - "{Who} married {other} {there}. It rained, and neither of them noticed."
      - "{Who} and {other} were married {there}, with a borrowed ring."
      - "{Who} married {other} {there}, and everyone said that they had seen it coming."
      - "{Who} married {other} {there}. A goat ate the garland."
  court: { news: 3, jealousy: 0.45, grave: true, recalled: "{who} courted {other} {there}" }
  search: { news: 4 }
  take: { news: 2 }

# `restless` multiplies a chance in the times of a tale, which are short and must be eventful.
pursuits:
  work: { restless: 0.6 }
  trade: { restless: 0.7 }
  ally: { restless: 15 }
  court: { restless: 1.5 }
  give: { restless: 4 }
  forgive: { restless: 1.5 }
  discover: { restless: 2 }
  lie: { wicked: 0.9, restless: 8 }
  steal: { wicked: 1, furtive: true, restless: 16 }
  betray: { wicked: 1, restless: 80 }
  seize: { wicked: 0.8, restless: 2 }
  subdue: { grudge: 4, wicked: 0.7, restless: 2 }
  kill: { grudge: 7, wrong: 3, wicked: 1, furtive: true, restless: 0.1 }
  destroy: { grudge: 8, wrong: 4, wicked: 1, furtive: true, restless: 0.05 }
