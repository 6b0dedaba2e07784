# The stickler. Exact, and corrects everyone, themselves first. See docs/reference/people.md.
format: 1

tastes:
  stickler: { likes: [tactician], dislikes: [storyteller] }

rules:
  own-greeting:
    stickler first:
      - Name and business? No, there is no law. But there ought to be.
      - You are standing on the part that I have swept.
      - <Hail>. It is {who.name}, with the stress where I put it.
      - You came in by the gap. There is a gate four yards along, provided for the purpose.
      - Your buckle is on the wrong hole. There. Now we may begin.
      - A visitor. I was not told. I shall make a note that I was not told.
    stickler not-first not-wary:
      - You said that you might be back, and here you are. I like that in a person.
      - We have been introduced, so that is four seconds saved.
      - The same mud, I see, with additions.
  own-topic:
    stickler:
      - The milestone says three miles. It is three and a furlong. I have written to them.
      - People say that I always have to be right. It is not that I have to.
      - There is a proper way to stack wood, and then there is what you see around you.
      - I do not hold with luck. It is only arithmetic that nobody has checked.
      - I have kept a diary of the weather for nineteen years. It has been wrong on six occasions.
      - Two things. First, shut gates behind you. Second, see the first.
      - I was late once. It was for my own birth, and I am told that I looked annoyed.
      - It is fewer, not less. You have not said it yet, but you were going to.
      - A rule is only a kindness that somebody took the trouble to write down.
      - I fold my stockings in the order in which I shall need them. It is not a sad thing.
    stickler fond not-first:
      - (glad) I have gone over your conduct and can find nothing to correct. It has quite unsettled me.
    stickler wary not-first:
      - (angry) I have started a page on you. It has gone over on to the back.
  pleased:
    stickler:
      - Correct. Do you know how seldom I get to say that?
      - That is a properly considered answer. I shall write it down.
      - Sound. Quite sound.
  irked:
    stickler:
      - That is not an answer. That is a noise with a hat on.
      - I asked a plain question. I shall not ask another.
      - Wrong, and cheerfully wrong, which is worse.
  fondly-recalled:
    stickler:
      - "{Told} Your words. I have checked them since, and they hold."
  sourly-recalled:
    stickler:
      - "{Told} That is what you said. I have it written down, with the time."
  own-passing:
    stickler:
      - Keep to the left, please.
      - Bootlace.
      - Walk, do not run.
  own-mutter:
    stickler:
      - Crooked. Still crooked.
      - Forty-one, forty-two.
      - Who left that there?
  rumour-heard:
    stickler:
      - On what day, exactly?
      - There should be a form for that.
      - Most irregular.
  own-road:
    stickler:
      - By my count we have come the long way.
      - We ought to have brought a list.
      - That signpost is a disgrace.
      - I allowed an hour for this. It is gone.
  own-exchange:
    stickler:
      - You are four minutes late. // For what? // In general.
      - You have put it back wrong. // It is a bucket. // It has a front.
      - It is whom. // What is? // Never mind. It was, though.
  own-opener:
    stickler:
      - I give you only what is established.
      - For the record.
  own-thanks:
    stickler:
      - That was correctly done, {hero}. I have no higher praise.
      - I am in your debt, and I shall work out how far.
  own-protest:
    stickler:
      - That is against the law!
      - I shall report this!
