# Game 1 of seed 7, played by bots (zapper, zapper, zapper, zapper): won by seat 4.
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
  - [roll 3 3 4, move white2 by 3 3 4]
  - [roll 2 3 3, move blue13 by 3, move black2 by 3, enter white by 2, zap white12, defend]
  - [roll 4 4 3, move red12 by 4, move green1 by 4, enter blue by 3]
  - [roll 3 3 4, move blue4 by 3 4, enter red by 3, zap white12, send black]
  - [roll 3 3 3, move red1 by 3 3, move black1 by 3, zap red3, defend]
  - [roll 1 4 2, move black5 by 1 2 4, zap red7, defend, zap green5, defend]
  - [roll 1 4 1, move green5 by 1 4, move blue3 by 1, zap black12, send black, zap red7, send white, zap black4, send black]
  - [roll 3 1 2, move blue11 by 2 3, move red3 by 1, zap green10, send green, zap white2, send red]
  - [roll 2 2 2, move white1 by 2 2, move black1 by 2, zap blue4, send green]
  - [roll 2 2 3, move black1 by 2 2 3, zap white5, defend, zap red4, send red]
  - [roll 2 2 2, move green1 by 2 2 2]
  - [roll 4 1 4, move red1 by 1 4 4]
  - [roll 2 3 4, move white5 by 3 4, move black3 by 2]
  - [roll 3 1 1, move black8 by 1 1 3, zap white12, defend, zap black5, defend]
  - [roll 2 3 4, move green7 by 2 3 4, zap red10, defend]
  - [roll 3 4 3, move red10 by 3 3, enter black by 4]
