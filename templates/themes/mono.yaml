# For a black-and-white printer: shapes and patterns tell everything apart.
format: 1
extends: low-ink
ink: 20
grey: true
colours:
  text: black
  frame: black
  trail: "#bcbcbc"
  trail_edge: black
  water: "#a0a0a0"
  water_edge: black
  ripple: black
  tunnel: "#202020"
  tunnel_star: white
