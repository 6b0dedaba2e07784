# Ready-made players, for the new-game screen and `--player NAME`. A value that is left out is 0.5.
format: 1

presets:
  balanced:
    title: Balanced
    blurb: A little of everything, and not too much of anything.

  explorer:
    title: Explorer
    blurb: Side paths, far corners and whatever lies at the end of them.
    preferences: { travel: 0.7, exploration: 0.95, combat: 0.35, treasure: 0.6 }
    styles: { fighter: 0.3, method-actor: 0.6, storyteller: 0.6 }

  fighter:
    title: Fighter
    blurb: Something with teeth round every bend.
    preferences: { travel: 0.45, exploration: 0.3, combat: 0.95, treasure: 0.45 }
    styles: { fighter: 0.95, method-actor: 0.25, storyteller: 0.2, tactician: 0.6, power-gamer: 0.65 }

  storyteller:
    title: Storyteller
    blurb: Short, quiet roads from one scene to the next.
    preferences: { travel: 0.1, exploration: 0.15, combat: 0.1, treasure: 0.25 }
    styles: { fighter: 0.1, method-actor: 0.75, storyteller: 0.95, tactician: 0.35, power-gamer: 0.15 }

  treasure-hunter:
    title: Treasure hunter
    blurb: No chest left shut, no purse left light.
    preferences: { travel: 0.45, exploration: 0.75, combat: 0.5, treasure: 0.95 }
    styles: { method-actor: 0.25, storyteller: 0.3, tactician: 0.6, power-gamer: 0.95 }

  wanderer:
    title: Wanderer
    blurb: Long roads, wide country and little to disturb the view.
    preferences: { travel: 0.95, exploration: 0.6, combat: 0.15, treasure: 0.2 }
    styles: { fighter: 0.15, method-actor: 0.85, storyteller: 0.65, tactician: 0.3, power-gamer: 0.1 }
