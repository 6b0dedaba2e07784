# Lines that scenes, behaviours and side quests call on. See docs/reference/people.md.
format: 1

switches:
  # On being rescued, or brought safely somewhere.
  thanks:
    beast: [I shall not eat you. I do not say that to many., "You have my smell now. Call, and I shall come."]
    any: [<own-thanks>]

  # Leads into a piece of news.
  news-opener:
    beast: [The wind brought me this., Put your ear down here.]
    any: [<own-opener>]

rules:
  own-thanks:
    any: [Thank you. I shall think of something better to say in the night.]
  own-opener:
    any: [Here is a thing.]
  own-protest:
    any: [What have I done to you?]

  excuse-me:
    any:
      [May I get by?, "A little room, if you please.", Mind yourself., You make a better door than a window.]
    stickler: [This is a right of way.]
    helper: ["Just squeezing past, my duck."]
    climber: [Some of us have appointments.]
    dreamer: [Oh. You are solid.]
    watcher: [Move.]
    loyalist: [We always walk this side.]
    rover: [Shall we dance?]
    firebrand: [Shift!]
    peacemaker: [I can wait. It is no trouble.]

  # The hero turns a favour down, takes it on, or comes back with it not done.
  declined:
    any:
      - Of course. You have the world to see to.
      - It was only a thought. I have had it for a year.
      - Well, you know where I am. I am always where I am.
      - No. I would not either.
    stickler: [I shall put you down as not yet.]
    helper: ["Never mind me, my dear. Nobody does."]
    climber: [The offer stands. The terms may not.]
    dreamer: [It went differently when I imagined it.]
    watcher: [Thought not.]
    loyalist: [One of ours would have. But there.]
    rover: ["Ah, well. Another road, another day."]
    firebrand: [(angry) Then I shall stand here and seethe.]
    peacemaker: [Quite right. I am sorry that I mentioned it.]
  taken:
    any: [I feel better already. Is that too soon?]
    stickler: [Good. I shall expect you by the end of the day.]
    helper: ["Oh, bless you. Take care, and take a coat."]
    climber: [You will not regret it. Not on paper.]
    dreamer: [So this is what it is like when something happens.]
    watcher: [Good. I shall know when it is done.]
    loyalist: ["Then you have a friend here, and all my cousins."]
    rover: [Ha! I wish that I were coming. In a way.]
    firebrand: [Yes! Go on! Go now!]
    peacemaker: [Only if it is really no bother.]
  waiting:
    any: [Any news? I can see that there is not., I have been watching the road. It has not moved.]
    stickler: [I have this down as outstanding.]
    helper: [Do not wear yourself out over it. Is it done?]
    climber: ["Time is money. Mine, in this case."]
    dreamer: [I have pictured you finishing it four ways.]
    watcher: [Not done. Clean boots.]
    loyalist: [You gave your word. I have told everyone.]
    rover: [Got distracted? I always do.]
    firebrand: [(angry) Well? What are you doing here?]
    peacemaker: [No hurry. I only wondered.]
