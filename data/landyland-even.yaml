# Landyland in which every seat has about the same chance, in many styles of play. Everyone gets equal turns. All
# four stones must finish, so a tie never depends on who zapped last. One twelve-sided die spreads the field, so that
# whoever has just moved is not always the leader who draws fire. docs/balance.md has the figures.
format: 1
game: landyland
extends: landyland
variant: Even
playing_time: 30 to 60 minutes
rules: {stones: 4, stones_to_win: 4, finish_round: true, dice: 1, die: d12}
