# Landyland in which every seat has about the same chance, in many styles of play. Everyone gets as many turns. All
# four stones must finish, so a tie never hangs on who zapped last, and two six-sided dice make ties rarer.
# docs/balance.md has the figures.
format: 1
game: landyland
extends: landyland
rules: {stones: 4, stones_to_win: 4, finish_round: true, dice: 2, die: d6}
