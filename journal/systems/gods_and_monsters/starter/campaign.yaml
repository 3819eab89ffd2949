title: Saga
description: The journal of our game.
system: gods-and-monsters
