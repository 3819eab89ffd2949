title: Saga
description: The journal of our game.
system: old-school
