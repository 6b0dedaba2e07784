# The rover. Breezy, and has been everywhere, to hear them tell it. See docs/reference/people.md.
format: 1

tastes:
  rover: { likes: [storyteller, power-gamer], dislikes: [tactician] }

rules:
  own-greeting:
    rover first:
      - (glad) Ho, a fellow sufferer from roads! Which one did you come by?
      - (glad) New here? So am I. Eleven years, but I have not unpacked.
      - (glad) I know you! No, that was a man in a boat. Never mind, how are you?
      - (glad) {Who.name}, at your service until something else comes up.
      - (glad) Dust! Real, foreign dust! Let me smell your hat.
      - (glad) Going far? Say yes. Say somewhere with a Z in it.
    rover not-first not-wary:
      - (glad) Back already? What did you see? Leave in the lies.
      - (glad) You have caught me. I was just about to leave for ever.
      - (glad) Aha, the other traveller!
  own-topic:
    rover:
      - (glad) There is a town down south where they keep the river in a shed. I have seen the shed.
      - I was king of an island once, from low tide until about four.
      - Always take the side path. At worst it is a story, and at best it is a chest.
      - (glad) I have eaten owl. It tastes of being stared at.
      - I keep my boots pointing at the door. It settles them.
      - I won a camel at cards, and lost it at the first hill.
      - Lost is only a place that you have not been introduced to.
      - (sad) I tried staying put. I got as far as buying a shelf.
      - Up north it is so cold that they thaw the gossip out in spring. Dreadful week.
      - The best meal I ever had was a stolen turnip, in the rain, with a bishop.
    rover fond not-first:
      - (glad) If I ever do go, I shall send you a pebble from there.
    rover wary not-first:
      - I have been run out of nine towns, and even I think that you are a bit much.
  pleased:
    rover:
      - Ha! That is the stuff. You and I should steal a boat.
      - I shall be telling that one in six counties.
      - Now there is someone with some road in them!
  irked:
    rover:
      - Oh dear. A planner.
      - I felt my feet go to sleep as you said it.
      - You would take a map to a picnic.
  fondly-recalled:
    rover:
      - "{Told} I have told that three times since. You are seven feet tall in it now."
  sourly-recalled:
    rover:
      - "{Told} I tried telling that at the inn, and a man went home."
  own-passing:
    rover:
      - Take me with you!
      - Race you! No, go on.
      - Bring me back a hill!
  own-mutter:
    rover:
      - Tomorrow. I shall go tomorrow.
      - Tum ti tum, the open road.
      - Wonder what is over there.
  rumour-heard:
    rover:
      - Ha! I knew a duke who did that.
      - And I missed it!
      - I shall improve that and pass it on.
  own-road:
    rover:
      - I know a short cut. It is longer, but it is short.
      - What is down there, do you think?
      - This is the life! Ow. This is the life.
      - I was chased through here once. Happy days.
  own-exchange:
    rover:
      - Did I tell you about the whale? // It was a pike last time. // It has been eating.
      - I am off in the morning. // See you at dinner. // Save me a crust.
      - In the south they sleep at noon. // So do you. // I am well travelled.
  own-opener:
    rover:
      - Here is one that I did not even make up.
      - You will like this.
  own-thanks:
    rover:
      - Ha! Wait until I tell this one. You may not recognise it.
      - I owe you a drink in every town there is.
  own-protest:
    rover:
      - Whoa! Wrong fellow!
      - Time I was leaving!
