# The climber. Smooth, and always pricing things. See docs/reference/people.md.
format: 1

tastes:
  climber: { likes: [power-gamer], dislikes: [method-actor] }

rules:
  own-greeting:
    climber first:
      - (glad) {Who.name}. You will be hearing the name. And you are somebody, or about to be?
      - Good boots. Resoled, but good. We should know each other.
      - (glad) Delighted. Whom do you know?
      - I can give you two minutes. Three, if you are connected.
      - You have the look of an opportunity. Do not move.
      - (glad) Welcome to {here}. I am only here until something opens up.
    climber not-first not-wary:
      - (glad) My dear {hero.name}! I have been telling people that we are close.
      - Still on the way up? Good. Stay where I can see you.
      - Ah, my investment.
  own-topic:
    climber:
      - Never do a favour in private. It is like winking in the dark.
      - I began with one egg. I do not say whose.
      - This is not my real coat. My real coat is the one that I shall have next year.
      - There are two kinds of people, and I have been practising the accent of the other kind.
      - When you have saved everyone, there will be a market in little figures of you. Think it over.
      - I laugh at the steward's jokes. It is hard work, but it is indoors.
      - Bad times are only good times for someone who bought candles.
      - (sad) My father was content all his life. I have never quite forgiven him.
      - I never forget a name. One cannot tell which of them will come into land.
      - Stand a little nearer. Somebody is looking, and I want them to wonder about us.
    climber hero-rich:
      - (glad) Is that your purse, or are you carrying a cheese? We must talk about your future.
    climber wary not-first:
      - You are a falling price, {hero}. Nothing personal.
  pleased:
    climber:
      - At last, someone who can count.
      - We are going to be very useful to each other.
      - Ha! You will go far. Remember who said it first.
  irked:
    climber:
      - How sweet. You will die poor.
      - Ah. One of those. I have wasted a good smile.
      - There is no margin in that whatever.
  fondly-recalled:
    climber:
      - "{Told} I have been passing that off as my own, and it is doing very well."
  sourly-recalled:
    climber:
      - "{Told} I repeated that at dinner. We all needed the laugh."
  own-passing:
    climber:
      - We must have lunch.
      - Mention me to someone!
      - Looking prosperous!
  own-mutter:
    climber:
      - Twice six, less the bribe.
      - Next year, a horse.
      - How do you do. No. How d’you do.
  rumour-heard:
    climber:
      - Who else knows? Good.
      - That will move prices.
      - I can use that.
  own-road:
    climber:
      - Somebody should put a toll on this road.
      - Is there a reward? I only ask.
      - Good land, this. Wasted on rabbits.
      - When they tell it, I walked in front.
  own-exchange:
    climber:
      - I have a proposal, {other.name}. // No. // You drive a hard bargain.
      - What will you take for that hat? // Offence.
      - I dined with a lord once. // You held his horse. // He was eating at the time.
  own-opener:
    climber:
      - This is worth something, so remember where you got it.
      - The first one is free.
  own-thanks:
    climber:
      - I shall not forget this when I am somebody.
      - And you want nothing for it? How alarming. Thank you.
  own-protest:
    climber:
      - Do you know who I am?
      - Not the coat!
