# Tinted pen drawings on white paper.
format: 1
extends: colour
ink: 8
colours:
  paper: white
  frame: "#a8a196"
  panel: "#fbf8f0"
  tab: "#f7f6f3"
  ground: white
  trail: "#f0d7a4"
  trail_edge: "#a07c4c"
  clearing: white
  bank: "#faf3d9"
  water: "#bfe0f8"
  ripple: "#1c5c9c"
  tunnel: "#e6e0ee"
