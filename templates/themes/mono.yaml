# For a black-and-white printer: shapes and patterns tell everything apart.
format: 1
extends: low-ink
ink: 30
grey: true
colours:
  text: black
  trail: "#e2e2e2"
  trail_edge: "#303030"
  water: "#b4b4b4"
  water_edge: black
  ripple: black
  tunnel: "#202020"
  tunnel_star: white
