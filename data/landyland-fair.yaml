# Landyland with equal chances for every seat. docs/balance.md has the figures.
format: 1
game: landyland
extends: landyland
rules: {starting_lands: true}
