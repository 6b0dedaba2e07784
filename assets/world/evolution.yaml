# How worlds are evolved. See docs/reference/land.md.
format: 1

population: 24
generations: 100
tournament: 3
crossover: 0.15

# How often each mutation is chosen, relative to the others.
mutations:
  add-region: 3
  add-detour: 1.5
  delete-region: 3
  retype-region: 4
  move-island: 3
  add-loop: 2
  remove-loop: 1.5

# Fitness is the sum of these terms. Each runs from 0 to 1 before it is weighted.
weights:
  # From the player model
  travel: 6
  exploration: 4
  combat: 1
  treasure: 1
  # From the designer model
  neighbours: 3
  variety: 0.7
  spacing: 1.5
  loops: 1
  freshness: 1
  compactness: 0.8

# What each preference asks for at 0 and at 1.
targets:
  travel: [2, 5.6] # borders crossed from one event's place to the next
  exploration: [0, 0.55] # share of regions off the story's shortest walk
  combat: [0.3, 0.8] # mean danger of the bridges
  treasure: [0.3, 0.7] # mean riches of the bridges
