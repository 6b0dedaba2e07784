# The dreamer. Wistful, and seldom quite here. See docs/reference/people.md.
format: 1

tastes:
  dreamer: { likes: [storyteller], dislikes: [tactician] }

rules:
  own-greeting:
    dreamer first:
      - Oh. I thought that you were someone I had made up.
      - Hush a moment. That cloud is nearly a horse.
      - I dreamed that a stranger would come. You had antlers, but it is you.
      - Have we met? Or is it that we are going to, very much?
      - You have brought some other weather in with you. I can smell it on your cloak.
      - Forgive me, I was miles away. It was lovely. I am {who.name}, when I am here.
    dreamer not-first not-wary:
      - You came back. Things so rarely do.
      - I have been imagining where you went. Do not tell me, mine had swans.
      - Is it still today? How long it is being.
  own-topic:
    dreamer:
      - I think that the moon is homesick. It keeps coming back to look.
      - There is a word for the smell before rain. There is not, but I am leaving room for it.
      - (sad) I was in love once, with someone on a passing barge. It lasted as far as the bend.
      - Do you suppose that the road minds, always being left?
      - I keep a box of keys that open nothing. It seems to me that they have been let off.
      - I have begun a poem about {here}. So far it is a sigh, but the length is right.
      - When I was small I buried a spoon, to give someone a mystery.
      - Puddles are only the sky, come down to see how we live.
      - (sad) Autumn is my season. I start missing it in July.
      - Somewhere there is a person living the life I meant to. I hope that they are airing it.
    dreamer night:
      - All those stars, and not one of them knows that it is in a picture.
    dreamer wary not-first:
      - (sad) You were so much nicer before I knew anything about you.
  pleased:
    dreamer:
      - Oh, you see it too. I thought that I was the only one.
      - Say that again, slowly. I want to keep it.
      - Yes. That is just the colour of it.
  irked:
    dreamer:
      - (sad) How sensible. It was a butterfly, and you have pinned it.
      - (sad) I suppose that you count the stars, too.
      - (sad) Now it is only a Tuesday again.
  fondly-recalled:
    dreamer:
      - "{Told} I have been carrying that about like a warm stone."
  sourly-recalled:
    dreamer:
      - (sad) {Told} It has got into my dreams, and is tidying them.
  own-passing:
    dreamer:
      - There goes a story.
      - Your shadow is lagging.
      - Give my love to the distance.
  own-mutter:
    dreamer:
      - What rhymes with turnip?
      - If I were a heron.
      - Now, what did I come out for?
  rumour-heard:
    dreamer:
      - It is like a ballad.
      - I dreamed that. Nearly that.
      - I wonder what the light was like.
  own-road:
    dreamer:
      - That tree looks as if it were waiting for someone.
      - I shall miss this, once it stops hurting.
      - Listen. No, it has gone.
      - We must look so small from that hill.
  own-exchange:
    dreamer:
      - Do fish know that it is raining? // Have you fed the pig? // I wonder if he knows.
      - I was a swan last night. // Any good? // Cold underneath.
      - Where does the wind go? // Through my roof.
  own-opener:
    dreamer:
      - It sounds like something out of a song.
      - I keep seeing it when I shut my eyes.
  own-thanks:
    dreamer:
      - I had imagined this so often, and you have got it nearly right.
      - I shall put you in a poem. I am sorry, it is all that I have.
  own-protest:
    dreamer:
      - Is this real? Ow. It is.
      - Oh, how ugly!
