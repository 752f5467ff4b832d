# The full-colour theme, and the base of every other.
format: 1
ink: 100      # the percentage of their ink that backgrounds and scenery keep
grey: false   # true turns every colour to grey
colours:
  # Cards, mats and booklets
  text: "#26211c"
  note: "#6b645a"
  paper: "#fdf8ea"
  panel: "#f3ead2"
  trim: "#c39a4a"
  frame: "#26211c"
  heading: "#24512f"
  tab: "#e9e6df"
  land_back: "#7a4a2b"
  # The forest from above
  ground: "#5c8f45"
  undergrowth: "#79a854"
  crown_1: "#2f6b3a"
  crown_2: "#3f7f3b"
  crown_3: "#5a9a3f"
  crown_4: "#24593d"
  crown_5: "#7fa83a"
  blossom: "#f6efc8"
  trail: "#c9a066"
  trail_edge: "#7d5a32"
  clearing: "#faf0d2"
  boardwalk: "#e3b877"
  boardwalk_edge: "#43290f"
  bank: "#e3d29a"
  water: "#4a9fe0"
  water_edge: "#1c5c9c"
  ripple: "#e6f4ff"
  tunnel: "#33283f"
  tunnel_star: "#ffd84d"
  # The countryside of a board, by path
  country_white: "#f0dfa0"
  country_blue: "#b4dcec"
  country_black: "#bdb5c6"
  country_red: "#efc0a2"
  country_green: "#bfdda0"
