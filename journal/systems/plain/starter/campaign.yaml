title: Saga
description: The journal of our game.
system: plain
rules:
  levels: [0, 300, 900, 2700] # the least XP of each level
