# The start of linwood.yaml, with its last turn made illegal.
format: 1
definition: linwood
players: 3
turns:
  - [roll 1, lay ford 0]
  - [roll 2, lay fork 2, step c]
  - [roll 3, lay fork 3, step c, step ne]
  - [roll 6, step sw, lay crossing 0, step c, step s, lay crossing 2, step c]
  - [roll 3, step n, lay twin-trails 1, step se]
  - [roll 5, lay fork 0, step c, step n, lay pond 1, step se]
  - [roll 2, step se, lay fork 3]
  - [roll 2, step ne, lay trail 1]
  - [roll 2, lay crossing 2, step c]
  - [roll 3, step c, step s, lay fork 4]
  - [roll 3, step c, step ne, lay crossing 0]
  - [roll 5, step n, lay fork 3, step c, step ne, lay shore 3]
  - [roll 3, step c, step se, lay tunnel 1]
  - [roll 2, step c, step n]
  - [roll 2, step c, step s]
  - [roll 6, step c, step ne, lay glade 2, step c, step n, lay pond 2]
  - [roll 5, lay fork 1, step c, step nw, lay tunnel 4, step c]
  - [roll 4, lay crossing 5, step c, step s, lay glade 1]
  - [roll 4, step sw, lay fork 3, step c, step s]
  - [roll 3, step sw, lay shore 2]
