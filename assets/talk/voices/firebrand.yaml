# The firebrand. Hot, loud and on somebody's side. See docs/reference/people.md.
format: 1

tastes:
  firebrand: { likes: [fighter], dislikes: [tactician] }

rules:
  own-greeting:
    firebrand first:
      - (angry) What are you looking at? Well, look properly, then.
      - A sword! Good. Is it for anything, or do you just take it for walks?
      - (angry) If you have come about the window, he deserved it.
      - Speak up! I cannot abide a mumbler. You have not started? Then start!
      - "{Who.name}. Whatever they have told you, I would do it again."
      - <Oath>, someone with a spine! Or is that a scabbard?
    firebrand not-first not-wary:
      - Hit anything yet?
      - (angry) You! Good. I need someone to be angry near.
      - Back, and not dead. That is the spirit.
  own-topic:
    firebrand:
      - (angry) They tell me to count to ten. I get to two, and I have thought of something else he did.
      - (angry) Somebody ought to do something, they say. I am somebody! They never mean me!
      - I am barred from the inn, the chapel and the bell tower. The bell tower was a misunderstanding.
      - (angry) The rent goes up and the roof comes down, and we say thank you. Why do we say thank you?
      - Hit first. If you were wrong, you can help them up.
      - (angry) I am not shouting. This is how the truth sounds.
      - I broke this knuckle on a bailiff. It aches before injustice.
      - (sad) I am always sorry afterwards. Nobody is ever still there.
      - (angry) Patience! I tried it. It took all morning.
      - (angry) There is a goose here that has it in for me, and I respect it more than the magistrate.
    firebrand fond not-first:
      - (glad) If anyone gives you trouble, do not deal with it. Please. Fetch me.
    firebrand wary not-first:
      - (angry) Give me a reason. A small one will do.
  pleased:
    firebrand:
      - Yes! That! Why does nobody else say that?
      - Ha! There is blood in you after all.
      - I could kiss you. I shall punch your arm instead.
  irked:
    firebrand:
      - Creep and count, creep and count. Out of my light!
      - That is a coward's answer with its hair combed.
      - Bah! You sound like a committee.
  fondly-recalled:
    firebrand:
      - "{Told} I shouted that at the bailiff. It felt wonderful."
  sourly-recalled:
    firebrand:
      - "{Told} I have thought of nine answers to that, and they are all a shove."
  own-passing:
    firebrand:
      - Give them one from me!
      - Mind who you jostle!
      - Chin up! Fists too!
  own-mutter:
    firebrand:
      - And then I should have said.
      - The nerve. The nerve!
      - One of these days.
  rumour-heard:
    firebrand:
      - What! Hold my coat.
      - And nobody hit anybody?
      - I would have had something to say!
  own-road:
    firebrand:
      - Can we not go faster? I am going off the boil.
      - I hope that something jumps out.
      - Next one is mine.
      - That nettle did it on purpose.
  own-exchange:
    firebrand:
      - Say that again! // I only said good day. // It was how you said it.
      - I have a good mind to. // To what? // I shall know when I get there!
      - Are you calling me touchy? // No. // Why not? Afraid to?
  own-opener:
    firebrand:
      - Wait until you hear this!
      - I can hardly say it sitting down.
  own-thanks:
    firebrand:
      - I had it in hand! But thank you. Do not make me say it twice.
      - Name anyone, and I shall hit them for you.
  own-protest:
    firebrand:
      - Right! That does it!
      - Oh, you want some?
