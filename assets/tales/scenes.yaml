# The scenes that any tale can use, for deeds that its outline and complications have no words for.
# A name here is a tag, and stands for anyone who has it. See docs/reference/plot.md.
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
    or
    hero: I wish that you had been standing somewhere else.
    narrator: It is over before either of them is ready.
    or
    hero: One of us is in the way.
    narrator: {Hero} steps round {minion} afterwards, and not over.
    or
    hero: I shall not enjoy this, if that is any help.
    narrator: It is no help. {Minion} lies still.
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
    or
    hero: You will want to put something cold on this afterwards.
    narrator: {Minion} remembers a pressing need to lie down.
    or
    hero: Shall we get on? I have other calls to make.
    narrator: {Minion} comes second.
    or
    hero: I did ask nicely. No, I did not. Well, it is too late now.
    narrator: {Minion} makes a small noise that is taken for surrender.
  persuade(hero, minion): |
    hero: {minion.plea}
    minion: {minion.yield}

  take(hero, item): |
    narrator: [Here is {item}|And there is {item}|{Item} is lying in plain sight|{Hero} nearly treads on {item}]. {item.found}
  search(hero, item): |
    narrator: Roots, a spoon, more roots. Then {item}. {item.found}
    or
    narrator: It is in the last place left to look, but here is {item}. {item.found}
    or
    narrator: Under a flat stone, and a good many woodlice, lies {item}. {item.found}
    or
    narrator: {Hero} gives up, sits down, and is sitting on {item}. {item.found}
    or
    narrator: Something rings hollow. Inside it, in a bit of sacking, is {item}. {item.found}
    or
    narrator: A mouse has been using {item} as a wall, and leaves under protest. {item.found}
    or
    narrator: The third hole is the right one. Up comes {item}. {item.found}
    or
    narrator: It costs two fingernails and most of a temper to get at {item}. {item.found}
    or
    narrator: There is a crock with a slate on it, and in the crock is {item}. {item.found}
  unlock(hero, key): |
    narrator: {Key} sticks, thinks it over, and turns.
    or
    narrator: The gate opens with a groan that must be heard in the next county. So much for surprise.
    or
    narrator: {Key} turns without a sound. Somebody has been oiling this lock.
    or
    narrator: {Key} goes in upside down, and then the right way, and then, correctly, upside down.
    or
    narrator: A spider comes out of the keyhole with its belongings. The lock gives.
    or
    narrator: The bolts draw back one after another, like somebody clearing a throat.
    or
    narrator: {Hero} turns {key}, and pushes, and pushes. Then {hero} tries pulling.
    or
    narrator: After all that, the lock makes only a very small click.
    or
    narrator: {Key} turns so eagerly that it might have been homesick.
    or
    narrator: The gate swings in, and a sign saying KEEP OUT swings with it.
    or
    narrator: It takes both hands and a foot. Rust comes down like brown snow.
    or
    narrator: Cold air comes through the opening gate, smelling of old dinners.

  give(helper, hero, item): |
    helper: You will be wanting {item}. I have been using it to prop the door.
    narrator: {item.found}
    or
    helper: Here is {item}. I always thought that somebody would come for it, but I had pictured them taller.
    narrator: {item.found}
    or
    helper: Take {item}, then. Bring it back if you live, and if not, do not trouble.
    narrator: {item.found}
    or
    helper: {Item}? It is behind the jam. I shall be glad of the shelf.
    narrator: {item.found}
    or
    helper: I was told to keep {item} until the right person came. You are the only person who has, so it must be you.
    narrator: {item.found}

phrases:
  # Lead into news of an obstacle.
  asides:
    - One thing more.
    - And listen.
    - You had better know this too.
    - Now for the bad news.
    - Before you go.
    - Oh, and another thing.
    - There is a snag.
    - I nearly forgot.
    - You will not like this.
    - It gets worse.
    - Wait, there is more.
    - I was coming to this.
    - Do not sigh.
    - A small point.
    - While I have you.
    - Here is the awkward part.
    - Mark this.
    - I should have said.
    - Now, attend.
    - That is the easy half.
    - I hate to add to it.
    - Stay a moment.
    - There is also this.
    - And mind.
    - It is only fair to warn you.
    - I have been putting this off.
  # The hero's answer to several at once.
  replies:
    - Is that all?
    - Naturally.
    - I had better start walking.
    - I should have brought a pencil.
    - One thing at a time, then.
    - I am sorry that I asked.
    - And after lunch?
    - It is never just the one thing.
    - I shall tie a knot in something.
    - Stop there, while I can still lift it.
    - Good. I was afraid that it might be simple.
    - I had nothing else planned.
  # For a tale told as prose.
  arrivals:
    ["{Hero} comes to {place}.", "The road brings {hero} to {place}.", "Next {hero} makes for {place}."]
  returns: ["{Hero} goes back to {place}.", "Then it is back to {place}."]
  cutaways: ["Meanwhile, {there}, things are not going well.", "Far away, {there}, there is trouble."]
