# The helper. Feeds people, and fusses. See docs/reference/people.md.
format: 1

tastes:
  helper: { likes: [method-actor], dislikes: [power-gamer] }

rules:
  own-greeting:
    helper first:
      - (glad) Look at you, all bones and buckles. When did you last eat?
      - (glad) Come in out of the wind, <you>. I know that we are outdoors. Stand on this side of me.
      - You have a tear in that sleeve. No, keep talking, I have a needle.
      - (glad) A new face, and a tired one. I am {who.name}. Tell me what you need.
      - Is that all that you have on? In this air?
      - (glad) There now, I thought, that one is a long way from home. And you are.
    helper not-first not-wary:
      - (glad) There you are, <you>. I had begun to picture ditches.
      - Did you eat? Do not tell me yes in that voice.
      - You are thinner. It has been an hour, and you are thinner.
  own-topic:
    helper:
      - I always have soup on. You never know who will have had bad news.
      - Dry socks, <you>. Half of what people call despair is feet.
      - I took in a hedgehog last winter. He never thanked me, but he got very round.
      - (sad) People ask how I am, and I say, never mind me. And do you know, they do not.
      - If you must fight, do it on a full stomach and come straight back.
      - I have knitted something for everyone in {here}. Some of them wear it.
      - Goose fat for the chest, dock for a sting, and for the rest you just sit with them.
      - Does your mother know where you are? Does anyone? Well, I do now.
      - I leave a lamp in the window. It is not for anybody. It is for whoever.
      - I cannot sit down while somebody else is standing. I have not sat since the harvest.
    helper hero-hurt:
      - (afraid) Oh, your poor head! Who did it? Give me their name, I know their aunt.
    helper wary not-first:
      - (sad) I am sure that there is good in you. I have been looking all morning.
  pleased:
    helper:
      - Oh, you are a good soul. I knew it by your ears.
      - Somebody brought you up with love. It shows.
      - Bless you. That has warmed me right through.
  irked:
    helper:
      - (sad) Oh. I had thought better of you, that is all.
      - (sad) Is that all it comes down to, with you? What a cold way to live.
      - (sad) I shall still feed you. But I shall not enjoy it.
  fondly-recalled:
    helper:
      - "{Told} I told them at home that you said so, and we all had a little cry."
  sourly-recalled:
    helper:
      - (sad) {Told} I lay awake over that, wondering who made you so.
  own-passing:
    helper:
      - Wrap up warm!
      - Mind the puddle, my duck.
      - Eat something!
  own-mutter:
    helper:
      - I must take her some broth.
      - Poor old thing.
      - Now who has not had any?
  rumour-heard:
    helper:
      - Oh, my. I shall take a pie round.
      - Is anyone sitting with them?
      - And on an empty stomach, I expect.
  own-road:
    helper:
      - You are limping. You are, a bit.
      - I have an apple, when you want it.
      - Say if you need a rest. I shall blame my knee.
      - Your collar is up. No, leave it, it is warmer.
  own-exchange:
    helper:
      - You look peaky, {other.name}. // This is just my face. // I shall bring soup.
      - Did you use the ointment? // I had it on toast. // And did it help?
      - I have made you a scarf. // You made me one on Monday. // You have a long neck.
  own-opener:
    helper:
      - I only tell you because I worry.
      - Sit down first, my dear.
  own-thanks:
    helper:
      - And I have not even a biscuit to give you. Oh, thank you.
      - I am not used to being the one who is helped. It is rather nice.
  own-protest:
    helper:
      - After all I have done!
      - Oh! You wicked thing!
