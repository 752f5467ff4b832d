# Landyland with starting lands for the later seats. That evens the seats among `sensible` bots, but not among players
# who never zap or always do: landyland-even is for those. docs/balance.md has the figures.
format: 1
game: landyland
extends: landyland
variant: Fair
playing_time: 20 to 40 minutes
rules: {starting_lands: true}
