# What comes of the hero's replies. Each personality's tastes, and its own lines, are in voices/. See docs/reference/people.md.
format: 1

rules:
  # {told} is the reply, in quotation marks, and {fact} what the question was about.
  fondly-recalled:
    any:
      - I have been thinking of what you said about {fact}. {Told} You were right, you know.
      - You remember when I asked about {fact}? {Told} It has cheered me up twice since.
      - "{Told} That is what you told me, and I have been the better for it."
  sourly-recalled:
    any:
      - I asked you about {fact}, and what did I get? {Told} I have not forgotten.
      - "{Told} That was your view of {fact}. So you will not be wanting my news."
      - "{Told} Your very words. They have not improved with keeping."

  # {way} is a point of the compass, and {there} where the chest lies.
  chest-tip:
    any:
      - There is a chest {there}, {way} of here, that nobody has had the nerve to open. I shall mark your map.
      - Give me your map. There, {way} of us, {there}. Somebody left a chest and never came back.
      - I have told nobody this. Go {way}, and look for a chest {there}. There, I have marked it.
      - My uncle hid a chest {there}, and then forgot that he had a family. It is {way} of here. I shall put a cross.
    watcher: ["Chest. {Way}, {there}. Marked it."]
    climber: ["There is a chest {there}, {way} of here. I shall mark it, and we shall say that you owe me."]
    rover:
      [
        "I once slept on a chest {there} and never thought to look inside. {Way} of here! Have a cross on your map.",
      ]
    stickler: ["There is an unclaimed chest {there}, bearing {way}. I have marked it. The cross is to scale."]

  # {told} is what {other} wants.
  want-tip:
    any:
      - If you ever have to talk {other} round, remember that all {other.they} {other.wants/want} is {told}.
      - Here is the key to {other}. Whatever {other.they} {other.says/say}, {other.they} {other.wants/want} {told}.
      - You may have dealings with {other}. {Other.they} would give anything for one thing, and that is {told}.

  gift:
    any:
      - Here, take this for the road. No, put it away before I think.
      - I was keeping this for a rainy day, and you look like one.
      - Hold out your hand. It is not much, but it has been lucky for everyone but me.
    helper: ["Take this, and spend it on something hot."]
    climber: ["Take this. It is not a gift, it is a stake."]
    firebrand: ["Here! Take it! Do not thank me, it makes me cross."]
    dreamer: ["I found this where a rainbow had been. It was probably there before."]
    loyalist: ["We had a whip-round. Well, I did."]
