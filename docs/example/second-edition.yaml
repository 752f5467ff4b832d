format: 1
extends: little-wood/game.yaml
tiles:
  lagoon: {paths: [n-c-s, c-se, c-sw, se-s-sw]}
