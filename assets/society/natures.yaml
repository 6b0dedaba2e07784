# What people want, and what they are like. See docs/reference/people.md.
format: 1

# `chances` is how often each pursuit comes to mind, and adds up to 1. `trusts` is the first trust in
# someone of each desire. `excuses` explain a deed that has no other cause.
desires:
  wealth:
    wants: to be rich
    warped: to be rich, and is not particular whose money it is
    excuses:
      steal: ["It would fetch a good price.", "It was only gathering dust where it was."]
      seize: ["There were rents to be had.", "{Who.they} had done the sums."]
      betray: ["Somebody had made {who.them} an offer.", "Friendship had stopped paying."]
    chances:
      {
        work: 0.555,
        visit: 0.04,
        trade: 0.12,
        gossip: 0.1,
        court: 0.01,
        ally: 0.006,
        give: 0.002,
        heal: 0.02,
        forgive: 0.008,
        discover: 0.03,
        search: 0.01,
        quarrel: 0.014,
        lie: 0.02,
        steal: 0.006,
        betray: 0.003,
        subdue: 0.036,
        kill: 0.016,
        seize: 0.001,
        destroy: 0.003,
      }
    trusts: { wealth: -3, power: 1, love: 0, peace: 1, renown: 0, justice: -3 }
  power:
    wants: to be obeyed
    warped: to be obeyed, and has given up asking nicely
    excuses:
      steal:
        ["It was to show that {who.they} could.", "{Who.they} did not see why anyone else should have it."]
      seize:
        ["{Who.they} had always liked being obeyed.", "{Who.they} had been practising the speech for years."]
      betray: ["{Who.they} had no further use for a friend.", "There was room for only one of them."]
    chances:
      {
        work: 0.57,
        visit: 0.03,
        trade: 0.04,
        gossip: 0.1,
        court: 0.01,
        ally: 0.02,
        give: 0.002,
        heal: 0.01,
        forgive: 0.004,
        discover: 0.03,
        search: 0.002,
        quarrel: 0.02,
        lie: 0.03,
        steal: 0.002,
        betray: 0.005,
        subdue: 0.072,
        kill: 0.032,
        seize: 0.012,
        destroy: 0.009,
      }
    trusts: { power: -5, wealth: 2, peace: -1, renown: -1, justice: -4 }
  love:
    wants: to be loved
    warped: to be loved, and will settle for being feared
    excuses:
      steal: ["{Who.they} thought that it would make a lovely present.", "It was so pretty."]
      seize: ["{Who.they} thought that people would be pleased.", "Everyone would have to come to tea now."]
      betray: ["{Who.they} had been feeling neglected.", "{Who.they} had found somebody who listened better."]
    chances:
      {
        work: 0.4798,
        visit: 0.04,
        trade: 0.04,
        gossip: 0.15,
        court: 0.08,
        ally: 0.006,
        give: 0.015,
        heal: 0.06,
        forgive: 0.015,
        discover: 0.03,
        search: 0.002,
        quarrel: 0.012,
        lie: 0.015,
        steal: 0.0005,
        betray: 0.001,
        subdue: 0.036,
        kill: 0.016,
        seize: 0.0002,
        destroy: 0.0015,
      }
    trusts: { love: 2, peace: 2, power: -2, renown: 1, wealth: -1 }
  knowledge:
    wants: to get to the bottom of things
    warped: to get to the bottom of things, whoever is in the way
    excuses:
      steal: ["{Who.they} only wanted to see how it was made.", "{Who.they} meant to put it back."]
      seize: ["It was the only way to get at the ledgers.", "{Who.they} had a theory about drains."]
      betray:
        [
          "{Who.they} wanted to see what would happen.",
          "{Who.they} had never been able to keep a thing quiet.",
        ]
    chances:
      {
        work: 0.4612,
        visit: 0.05,
        trade: 0.03,
        gossip: 0.18,
        court: 0.012,
        ally: 0.006,
        give: 0.004,
        heal: 0.05,
        forgive: 0.012,
        discover: 0.12,
        search: 0.02,
        quarrel: 0.01,
        lie: 0.01,
        steal: 0.002,
        betray: 0.001,
        subdue: 0.018,
        kill: 0.012,
        seize: 0.0003,
        destroy: 0.0015,
      }
    trusts: { knowledge: 3, justice: 2, power: -2, renown: -2 }
  justice:
    wants: to see debts paid
    warped: to see debts paid, with interest
    excuses:
      steal:
        ["{Who.they} did not think that it was in deserving hands.", "{Who.they} reckoned that it was owed."]
      seize:
        ["{Who.they} thought that the place needed putting in order.", "Somebody had to, {who.they} said."]
      betray: ["{Who.they} called it a matter of principle.", "{Who.they} had been keeping a list."]
    chances:
      {
        work: 0.47,
        visit: 0.03,
        trade: 0.04,
        gossip: 0.12,
        court: 0.012,
        ally: 0.012,
        give: 0.004,
        heal: 0.03,
        forgive: 0.003,
        discover: 0.1,
        search: 0.002,
        quarrel: 0.02,
        lie: 0.002,
        steal: 0.001,
        betray: 0.001,
        subdue: 0.096,
        kill: 0.048,
        seize: 0.003,
        destroy: 0.006,
      }
    trusts: { justice: 2, knowledge: 2, peace: 1, power: -4, wealth: -3 }
  renown:
    wants: to be talked about
    warped: to be talked about, if only in whispers
    excuses:
      steal: ["It was for a dare.", "Nobody had mentioned {who.them} for a week."]
      seize: ["{Who.they} wanted a song made about it.", "{Who.they} already had the hat."]
      betray:
        ["It made a good story, and {who.they} told it well.", "It got {who.them} a seat at a better table."]
    chances:
      {
        work: 0.425,
        visit: 0.06,
        trade: 0.04,
        gossip: 0.16,
        court: 0.03,
        ally: 0.012,
        give: 0.008,
        heal: 0.03,
        forgive: 0.006,
        discover: 0.04,
        search: 0.025,
        quarrel: 0.02,
        lie: 0.025,
        steal: 0.002,
        betray: 0.003,
        subdue: 0.084,
        kill: 0.02,
        seize: 0.004,
        destroy: 0.006,
      }
    trusts: { renown: -4, love: 2, power: 0, peace: -1, knowledge: -1 }
  peace:
    wants: a quiet life
    warped: everybody else to be quiet, for good
    excuses:
      steal: ["{Who.they} could never afterwards say why.", "It had been rattling."]
      seize: ["It seemed the only way to get some quiet.", "{Who.they} had been too polite to refuse."]
      betray: ["It seemed safer.", "{Who.they} could not face an argument."]
    chances:
      {
        work: 0.5713,
        visit: 0.02,
        trade: 0.06,
        gossip: 0.1,
        court: 0.02,
        ally: 0.008,
        give: 0.012,
        heal: 0.12,
        forgive: 0.04,
        discover: 0.02,
        search: 0.001,
        quarrel: 0.004,
        lie: 0.003,
        steal: 0.0002,
        betray: 0.0003,
        subdue: 0.012,
        kill: 0.008,
        seize: 0.0002,
      }
    trusts: { peace: 3, love: 2, knowledge: 1, power: -3, renown: -2 }

# `favours` multiplies chances. `temper` is how hard a wrong is taken and how long it is kept, and
# `stealth` the chance of doing a furtive deed unseen.
personalities:
  stickler: { favours: { quarrel: 1.6, discover: 1.5, lie: 0.2, steal: 0.3 }, temper: 1.1, stealth: 0.3 }
  helper: { favours: { heal: 3, give: 2.5, forgive: 1.5 }, temper: 0.8, stealth: 0.4 }
  climber: { favours: { trade: 1.5, seize: 2, betray: 2, lie: 1.5 }, temper: 1, stealth: 0.7 }
  dreamer: { favours: { court: 2, search: 1.5, work: 0.9 }, temper: 1.2, stealth: 0.5 }
  watcher: { favours: { discover: 2.5, gossip: 0.6, quarrel: 0.6 }, temper: 0.9, stealth: 0.9 }
  loyalist: { favours: { ally: 2.5, betray: 0.2 }, temper: 1.2, stealth: 0.4 }
  rover: { favours: { visit: 2.5, search: 2, gossip: 1.4 }, temper: 0.8, stealth: 0.6 }
  firebrand: { favours: { quarrel: 1.8, subdue: 2, kill: 1.4, seize: 1.5 }, temper: 1.4, stealth: 0.15 }
  peacemaker: { favours: { forgive: 3, quarrel: 0.4, subdue: 0.5 }, temper: 0.6, stealth: 0.5 }

# A flaw makes its `lapses` likelier until the person's need is met.
flaws:
  wrath: { called: temper, lapses: [subdue, kill, quarrel], needs: [mercy, kindness] }
  greed: { called: greed, lapses: [steal, seize], needs: [generosity, kindness] }
  pride: { called: pride, lapses: [quarrel, seize], needs: [mercy, fellowship] }
  envy: { called: envy, lapses: [lie, steal], needs: [generosity, devotion] }
  fickleness: { called: fickleness, lapses: [betray, court], needs: [fellowship, devotion] }
  spite: { called: spite, lapses: [lie, destroy, subdue], needs: [mercy, kindness] }

needs:
  mercy: { lesson: to let a thing go, metBy: [forgive] }
  kindness: { lesson: to be of some use to other people, metBy: [heal, give] }
  generosity: { lesson: to part with things, metBy: [give] }
  fellowship: { lesson: to stand by somebody, metBy: [ally] }
  devotion: { lesson: to put somebody else first, metBy: [court, give] }
