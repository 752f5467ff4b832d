# Landyland with starting lands for the later seats. That evens the seats among `sensible` bots, but not among players
# who never zap or always do: landyland-even is for those. docs/balance.md has the figures.
format: 1
game: landyland
extends: landyland
rules: {starting_lands: true}
