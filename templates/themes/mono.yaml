# For a black-and-white printer: shapes and patterns tell everything apart.
format: 1
extends: low-ink
ink: 20
grey: true
colours:
  text: black
  frame: black
  trail: "#f4f4f4"
  trail_edge: black
  water: "#b4b4b4"
  water_edge: black
  ripple: black
  tunnel: "#202020"
  tunnel_star: white
