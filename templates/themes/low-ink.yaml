# Tinted pen drawings on white paper.
format: 1
extends: colour
ink: 11
colours:
  paper: white
  panel: "#fbf8f0"
  tab: "#f7f6f3"
  trail: "#f3dfba"
  clearing: white
  bank: "#faf3d9"
  water: "#bfe0f8"
  ripple: "#1c5c9c"
  tunnel: "#e6e0ee"
