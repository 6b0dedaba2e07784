# What the teller asks before a new game. Each answer leans some of the player model's values down (to -1)
# or up (to 1); a question's weight scales its answers. See docs/designing.md.
format: 1
greeting: Sit, traveller, the fire is free. I have a tale that needs a land, and I cut my lands to measure.

questions:
  - ask: Those boots have opinions. How far do you like them to carry you before supper?
    weight: 2
    answers:
      - say: Over the hills, and then over the hills behind those.
        reply: I shall send for more hills.
        leans: { travel: 1 }
      - say: A fair day's walk, with an inn at the end of it.
        reply: Sensible. I will try not to hold it against you.
        leans: { travel: 0.1 }
      - say: As far as the next thing that happens.
        reply: Short roads, then, and no dawdling.
        leans: { travel: -1, storyteller: 0.2 }

  - ask: A thin path leaves the road and slips into the trees. There is no signpost.
    weight: 2
    answers:
      - say: I am already on it.
        reply: So you are. Mind the nettles.
        leans: { exploration: 1, travel: 0.2 }
      - say: Does anything glitter down there?
        reply: It might, now that you mention it.
        leans: { exploration: 0.4, treasure: 0.6, power-gamer: 0.4 }
      - say: I mark it on my map, for when I am ready.
        reply: A map! And I expect you fold it properly.
        leans: { exploration: -0.2, tactician: 0.5 }
      - say: Someone is waiting for me. I keep to the road.
        reply: Then I will not waste good paths on you.
        leans: { exploration: -1, method-actor: 0.3, tactician: -0.1 }

  - ask: Something growls in the dark, just beyond the firelight. No, don't turn round.
    weight: 2
    answers:
      - say: Good. I hope it has brought friends.
        reply: It has a very large family.
        leans: { combat: 1, fighter: 1, tactician: -0.4 }
      - say: I put the fire between us and let it come to me.
        reply: Poor beast. It only brought teeth.
        leans: { combat: 0.3, tactician: 1 }
      - say: I throw it my supper. We all have bad nights.
        reply: That was my supper, but the thought does you credit.
        leans: { combat: -0.6, fighter: -0.6, method-actor: 0.6 }
      - say: Tell it differently. Make it an owl.
        reply: An owl it is. A hoarse one.
        leans: { combat: -1, fighter: -1, storyteller: 0.5, tactician: -0.3 }

  - ask: In a dead king's tomb stands a chest. The lid says, quite politely, DO NOT.
    weight: 2
    answers:
      - say: I do. Then I look behind it for a second chest.
        reply: And take the hinges too, I suppose.
        leans: { treasure: 1, power-gamer: 1, method-actor: -0.5 }
      - say: I open it from the side, with a long stick.
        reply: You have met chests before.
        leans: { treasure: 0.4, tactician: 0.7 }
      - say: Never mind the chest. Who killed the king?
        reply: Ah. Now that is the right question.
        leans: { treasure: -0.5, storyteller: 0.8, power-gamer: -0.4 }
      - say: I bow and leave. I travel light.
        reply: He would have liked you. He liked nobody.
        leans: { treasure: -1, method-actor: 0.6, power-gamer: -1 }

  - ask: The villain is on one knee at last, and would like to say a few words.
    answers:
      - say: They can talk while we go another round.
        reply: It will be a short speech.
        leans: { fighter: 1, combat: 0.4, storyteller: -1 }
      - say: Let them. I came all this way for the reason.
        reply: There is always a reason. It is seldom a good one.
        leans: { storyteller: 1, fighter: -0.4 }
      - say: I do what my heart says, even if I regret it.
        reply: Regret keeps tellers in work.
        leans: { method-actor: 1, tactician: -1 }
      - say: I nod along and price their armour.
        reply: Dented, but the buckles are silver.
        leans: { power-gamer: 1, treasure: 0.3, storyteller: -0.6, method-actor: -1 }

  - ask: Last one. Years from now, at a fire like this, what do they say of you?
    answers:
      - say: That I saw every corner of the land.
        reply: Then I had better give it corners.
        leans: { exploration: 0.6, travel: 0.4, fighter: -0.3 }
      - say: That nothing alive could stand against me.
        reply: They will say it quietly, in case you are near.
        leans: { fighter: 0.8, power-gamer: 0.7, combat: 0.3, storyteller: -0.5 }
      - say: That I was three moves ahead all along.
        reply: You knew I would say that.
        leans: { tactician: 1, exploration: -0.2, method-actor: -0.4 }
      - say: Nothing. They are too busy weeping at the ending.
        reply: I will bring a second handkerchief.
        leans: { storyteller: 1, method-actor: 0.7, power-gamer: -0.6, travel: -0.2 }
