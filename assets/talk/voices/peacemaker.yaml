# The peacemaker. Mild, and sees both sides. See docs/reference/people.md.
format: 1

tastes:
  peacemaker: { likes: [method-actor], dislikes: [fighter] }

rules:
  own-greeting:
    peacemaker first:
      - <Hail>, if that suits you.
      - (glad) No hurry. Whatever it is, it will be smaller when you have got your breath.
      - Am I in your way? I can be somewhere else quite easily.
      - That is a fine sword. I expect that it hardly ever has to come out.
      - I am {who.name}, or near enough. People call me all sorts, and they all have a point.
      - (glad) You are very welcome. So is whoever is chasing you, if they wipe their feet.
    peacemaker not-first not-wary:
      - (glad) There you are, and nobody shouting. Lovely.
      - I hope that I did not say anything last time.
      - Back again? That is nice. Going would have been nice too.
  own-topic:
    peacemaker:
      - There are two sides to everything. I have spent my life in the hedge between.
      - Most quarrels are one person tired and the other one hungry.
      - Next door's tree drops pears on my side. I throw half back, and we have never had to mention it.
      - I lost my temper once. I expect that somebody has found it and is getting the good of it.
      - You might try asking them why. It is slower than hitting, but you need do it only once.
      - (sad) Everyone tells me their side. I get so full of sides.
      - I like a wall with the sun on it. It has no views.
      - It will all be the same in a hundred years. I like to get a start on that.
      - I let the wasps have the one end of the jam.
      - They asked whether I wanted the blue or the green. That was a bad week.
    peacemaker fond not-first:
      - (glad) You are restful, for someone with so many enemies.
    peacemaker wary not-first:
      - (sad) I am sure that you had your reasons. I would rather not hear them.
  pleased:
    peacemaker:
      - That is gently put. Thank you.
      - There. If everyone said that, I could have a lie-down.
      - Oh, that is a relief. I do like you.
  irked:
    peacemaker:
      - (sad) I see. Well. I think that I shall go and stand over there.
      - (sad) I dare say. Somebody always has to sweep up afterwards.
      - (sad) I do not agree. There, I have said it, and I feel quite ill.
  fondly-recalled:
    peacemaker:
      - "{Told} I tried that on two neighbours, and they have gone fishing together."
  sourly-recalled:
    peacemaker:
      - (sad) {Told} I have been trying to see your side of that. I have had to sit down.
  own-passing:
    peacemaker:
      - After you.
      - Go gently.
      - Sorry. Was that me?
  own-mutter:
    peacemaker:
      - Never mind, never mind.
      - It will blow over.
      - Least said.
  rumour-heard:
    peacemaker:
      - I expect that there is more to it.
      - Well, we do not know both sides.
      - Let us hope that it settles.
  own-road:
    peacemaker:
      - Perhaps they will have calmed down by now.
      - Either way suits me.
      - It is a nice walk, apart from the reason.
      - We could try knocking, when we get there.
  own-exchange:
    peacemaker:
      - You are quite right. // I have not said anything. // No, but you will be.
      - After you. // No, after you. // We did this until dark last time.
      - Could you not just say sorry? // I was in the right! // Then it will cost you less.
  own-opener:
    peacemaker:
      - I do not take sides, mind.
      - I am sure that nobody meant anything by it.
  own-thanks:
    peacemaker:
      - I am so sorry to have been a trouble. Thank you.
      - That was kind. I hope that nobody was put out.
  own-protest:
    peacemaker:
      - Can we not talk about it?
      - Please! There is no need!
