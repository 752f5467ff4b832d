# The start of landyland.yaml, with its last turn made illegal.
format: 1
definition: landyland
players: 4
turns:
  - [roll 1 1 4, enter green by 1 1 4]
  - [roll 1 3 3, enter blue by 1 3 3]
  - [roll 2 1 4, enter blue by 2 4, enter green by 1]
  - [roll 2 4 3, enter blue by 2 3 4, zap green6, defend]
  - [roll 2 4 2, move green6 by 2 4, enter white by 2, zap blue6, defend, zap blue6, send red]
  - [roll 3 2 3, move blue7 by 3 3, enter black by 2, zap green12, send red]
  - [roll 4 3 4, move red1 by 3 4 4]
  - [roll 3 4 4, move blue9 by 3 4, enter blue by 4]
  - [roll 3 3 4, move white2 by 3 3 4, move white2 by 3 3 4]
