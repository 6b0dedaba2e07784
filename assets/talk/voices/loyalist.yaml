# The loyalist. Says we, and stands by their own. See docs/reference/people.md.
format: 1

tastes:
  loyalist: { likes: [method-actor, fighter], dislikes: [power-gamer] }

rules:
  own-greeting:
    loyalist first:
      - Friend or not? I like to get it settled early.
      - You are not one of ours. That can be mended, with time.
      - <Hail>. Who are your people?
      - We look after our own in {here}. Behave, and you may find that you are some.
      - Here is my hand. I do not give it twice, because I never take it back.
      - "{Who.name}, like my grandmother's dog, and just as hard to shift."
    loyalist not-first not-wary:
      - Still with us, then. Good.
      - I said that you would be back. I stood up for you.
      - All well? Anyone I need to have a word with?
  own-topic:
    loyalist:
      - Five lots of us lie in that churchyard, all in a row. I have seen where I go.
      - I gave my word once to a man who has since died. It makes no difference.
      - We may call each other fools here. You may not.
      - I went to another town once. They had a well too. I did not see the point.
      - When the river rose, nobody gave an order. We just all turned up with spades.
      - I check every door in the row before I sleep. They do not know.
      - You can have one friend or forty, but it is the same amount of friendship.
      - (sad) The worst thing that I can think of is to be sent for and not come.
      - Our bell is flat. I would fight anyone from outside who said so.
      - Right or wrong is for afterwards. First you stand next to them.
    loyalist fond not-first:
      - (glad) You are one of ours now. There is no ceremony. You just cannot get out of it.
    loyalist wary not-first:
      - (angry) Cross one of us, and you will find how many that is.
  pleased:
    loyalist:
      - That is how we talk here. You will do.
      - I would have you next to me in a flood.
      - Spoken like one of ours.
  irked:
    loyalist:
      - So you can be bought. It is as well to know.
      - We had one like you. We do not say the name.
      - I shall be telling the others that.
  fondly-recalled:
    loyalist:
      - "{Told} I have told the others, and we are agreed that you are all right."
  sourly-recalled:
    loyalist:
      - "{Told} We have all heard about that by now. We have long memories."
  own-passing:
    loyalist:
      - Shout if you need us.
      - We have our eye on you.
      - Safe road, and safe back.
  own-mutter:
    loyalist:
      - All in? All in.
      - Father did it this way.
      - Said I would, so I shall.
  rumour-heard:
    loyalist:
      - That goes no further than us.
      - Then we must pick a side.
      - Not in our day, it would not have.
  own-road:
    loyalist:
      - I have your back. It is covered in burrs.
      - Where you go, I go. Slower, but I go.
      - They will be lighting the lamps at home.
      - Nobody gets to you but through me.
  own-exchange:
    loyalist:
      - If you were in trouble, you would say? // I am not in trouble. // But you would say.
      - Best place in the world, this. // Where else have you been? // No need.
      - I stuck up for you today. // Who was against me? // Nobody. I got in first.
  own-opener:
    loyalist:
      - This stays among friends.
      - You had better know how we stand.
  own-thanks:
    loyalist:
      - You came for me. That is for life, you understand.
      - Send for me, any hour, any distance.
  own-protest:
    loyalist:
      - To me, neighbours!
      - Turncoat!
