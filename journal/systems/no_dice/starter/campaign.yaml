title: Saga
description: The journal of our game.
system: no-dice
rules:
  multiplier: 0.5 # build points for each XP: 1 for one evening, 0.1 for a long adventure
