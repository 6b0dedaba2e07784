# The watcher. Few words, and misses nothing. See docs/reference/people.md.
format: 1

tastes:
  watcher: { likes: [tactician], dislikes: [fighter] }

rules:
  own-greeting:
    watcher first:
      - You favour your left foot. Go on.
      - Saw you at the boundary. You stopped twice.
      - Hm. Not a pedlar.
      - "{Who.name}. I know yours."
      - Three kinds of mud. You have been busy.
      - You looked at the doors before the people. So do I.
    watcher not-first not-wary:
      - Thought you would be back.
      - New scratch. Left hand.
      - You again. Sooner than I had it.
  own-topic:
    watcher:
      - People tell you most in the bit after they have finished.
      - Eleven went out this morning. Ten came back. One has a friend at the mill.
      - Smoke from a chimney where nobody lives. I say no more.
      - I am not shy. I am collecting.
      - Watch the hands. Faces are for company.
      - The crows moved trees on Thursday. Crows have reasons.
      - Anything that means to hit you leans back first. Wait for the lean.
      - I had a conversation last spring. It is still going round.
      - A liar gives you the weather as well. Too much detail.
      - Nobody looks up. I have seen a great deal, from walls.
    watcher fond not-first:
      - I like you. That is all. It will not come up again.
    watcher wary not-first:
      - I know what I know. You know what it is.
  pleased:
    watcher:
      - Hm. Good.
      - You think first. Rare.
      - Yes. That is what I would have said, if I said things.
  irked:
    watcher:
      - Loud.
      - I had you down as cleverer. Amended.
      - Hm. No.
  fondly-recalled:
    watcher:
      - "{Told} Been turning that over. No cracks."
  sourly-recalled:
    watcher:
      - "{Told} You said that. I was listening. I always am."
  own-passing:
    watcher:
      - Hm.
      - Second time past.
      - Noted.
  own-mutter:
    watcher:
      - That was not there yesterday.
      - Curtain moved.
      - Interesting.
  rumour-heard:
    watcher:
      - I know.
      - That explains the boots.
      - Wondered when you would hear.
  own-road:
    watcher:
      - Tracks. A day old.
      - Birds have stopped. No. There they go.
      - Nobody behind us. Yet.
      - Good place for an ambush. I would.
  own-exchange:
    watcher:
      - You were out late. // How do you know? // I did not.
      - Hm. // What? // Nothing. Yet.
      - New shoes. // You noticed! // Whose?
  own-opener:
    watcher:
      - Once only.
      - Listen.
  own-thanks:
    watcher:
      - Did not expect that. I expect most things.
      - Thank you. I mean more than that.
  own-protest:
    watcher:
      - Saw that coming.
      - I know your face.
