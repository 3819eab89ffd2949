title: Saga
description: The journal of our game.
system: dnd5e
rules:
  absent: 50% # a house rule: whoever misses a session gets half a share
