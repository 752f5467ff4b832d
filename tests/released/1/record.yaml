format: 1
definition: linwood
players: 2
turns:
  - [roll 3, lay fork 3, step c, step ne]
  - [roll 1, step se]
