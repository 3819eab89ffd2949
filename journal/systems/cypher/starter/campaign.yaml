title: Saga
description: The journal of our game.
system: cypher
rules:
  xp-split: none # half or source keeps XP for play apart from XP for advancement
  foci: # optional: a flowchart is checked, and drawn on the character's page
    Keeps the Lantern:
      Steady Flame: {tier: 1}
      Night Eyes: {tier: 1}
      Flare: {tier: 2, after: [Steady Flame]}
      Long Shadow: {tier: 2, after: [Night Eyes]}
      False Dawn: {tier: 3, after: [Flare, Long Shadow]} # either one opens the way
