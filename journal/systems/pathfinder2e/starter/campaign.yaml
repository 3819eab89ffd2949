title: Saga
description: The journal of our game.
system: pathfinder2e
rules:
  level-cost: 1000 # the XP traded for each level; lower it for a faster game
