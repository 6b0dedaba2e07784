# The scenes that any tale can use, for deeds that its outline and complications have no words for.
# A name here is a tag, and stands for anyone who has it. See docs/tales.md.
format: 1

ways: [kill, subdue, persuade]
unwilled: [drop]

scenes:
  kill(hero, minion): |
    hero: I am going past. You can choose how.
    narrator: It is short and ugly, and then the way is clear.
    or
    hero: I have come too far to go round.
    narrator: {Minion} falls, and does not get up. After a while the birds begin again.
    or
    hero: I am sorry about this. People are counting on me.
    narrator: {Minion} goes down still looking surprised.
    or
    hero: This is your last chance to be somewhere else.
    narrator: {Minion} does not take it. {Hero} cleans the blade for longer than it needs.
  subdue(hero, minion): |
    hero: I will try not to break anything that you need.
    narrator: {Minion} sits down suddenly, and decides to stay there.
    or
    hero: Say when you have had enough.
    narrator: It takes some time, but {minion} has had enough.
    or
    hero: Best of one, then.
    narrator: {Minion} will be all right by Thursday.
    or
    hero: I have had a long walk, and I am not in the mood.
    narrator: {Minion} studies the sky for a while, from underneath, and does not seem to want any more.
  persuade(hero, minion): |
    hero: {minion.plea}
    minion: {minion.yield}

  take(hero, item): |
    narrator: [Here is|And there is] {item}. {item.found}
  search(hero, item): |
    narrator: Roots, a spoon, more roots. Then {item}. {item.found}
    or
    narrator: It is in the last place left to look, but here is {item}. {item.found}
    or
    narrator: Under a flat stone, and a good many woodlice, lies {item}. {item.found}
  unlock(hero, key): |
    narrator: {Key} sticks, thinks it over, and turns.
    or
    narrator: The gate opens with a groan that must be heard in the next county. So much for surprise.
    or
    narrator: {Key} turns without a sound. Somebody has been oiling this lock.

  give(helper, hero, item): |
    helper: You will be wanting {item}. I have been using it to prop the door.
    narrator: {item.found}
    or
    helper: Here is {item}. I always thought that somebody would come for it, but I had pictured them taller.
    narrator: {item.found}
    or
    helper: Take {item}, then. Bring it back if you live, and if not, do not trouble.
    narrator: {item.found}

phrases:
  # Lead into news of an obstacle.
  asides:
    [
      "One thing more.",
      "And listen.",
      "You had better know this too.",
      "Now for the bad news.",
      "Before you go.",
      "Oh, and another thing.",
    ]
  # The hero's answer to several at once.
  replies:
    [
      "Is that all?",
      "Naturally.",
      "I had better start walking.",
      "I should have brought a pencil.",
      "One thing at a time, then.",
    ]
  # For a tale told as prose.
  arrivals:
    ["{Hero} comes to {place}.", "The road brings {hero} to {place}.", "Next {hero} makes for {place}."]
  returns: ["{Hero} goes back to {place}.", "Then it is back to {place}."]
  cutaways: ["Meanwhile, {there}, things are not going well.", "Far away, {there}, there is trouble."]
