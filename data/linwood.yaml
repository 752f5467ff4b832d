# The standard Linwood. The rulebook's tile diagrams were not available, so the tiles are a reconstruction.
format: 1
game: linwood
name: Linwood
players: 6
playing_time: 30 to 60 minutes
booklet: linwood

tile_size: 60mm
tiles:
  start:        {start: true, paths: [n-c-s, ne-c-sw, se-c-nw, n-ne-se-s-sw-nw-n], title: Starting tile}
  forest-stone: {stone: forest, paths: [n-c-se, c-sw]}
  river-stone:  {stone: river, paths: [n-c-se, c-sw]}
  wind-stone:   {stone: wind, paths: [n-c-se, c-sw]}
  fire-stone:   {stone: fire, paths: [n-c-se, c-sw]}
  tunnel:       {count: 4, tunnel: c, paths: [n-c-se, c-sw], title: Tunnel}
  ford:         {count: 4, water: [c], paths: [n-c-s, n-ne, s-sw], title: Ford}
  pond:         {count: 4, water: [c], paths: [n-c-s, nw-c-se, n-ne-se], title: Pond}
  shore:        {count: 3, water: [s], paths: [n-c-s, ne-c-nw], title: Shore}
  trail:        {count: 4, paths: [n-c-s], title: Trail}
  bend:         {count: 4, paths: [n-c-se], title: Bend}
  fork:         {count: 12, paths: [n-c-se, c-sw], title: Fork}
  crossing:     {count: 10, paths: [n-c-s, ne-c-sw], title: Crossing}
  glade:        {count: 6, paths: [n-c-s, ne-c-sw, se-c-nw], title: Glade}
  twin-trails:  {count: 4, paths: [n-ne-se, s-sw-nw], title: Twin trails}

terrains:
  water: {name: Water, colour: "#4a9fe0", icon: waves, closed: true, unless: river}

# Each stone has a card for each player. Its ability is worded from its powers, and from the terrains that name it.
stones:
  forest: {name: Forest Stone, colour: "#35a05b", icon: leaf}
  river:  {name: River Stone, colour: "#2266ba", icon: drop}
  wind:   {name: Wind Stone, colour: "#d9a520", icon: gust}
  fire:   {name: Fire Stone, colour: "#c8331f", icon: flame}
stone_cards: {template: stone, back: back, size: poker}
reminder_cards: {count: 2, template: reminder, back: back, size: poker, title: Abilities}

pawn_size: 16mm
pawns:
  orange: {name: Orange, colour: "#ee7e10", icon: triangle}
  purple: {name: Purple, colour: "#6b3a9e", icon: moon}
  yellow: {name: Yellow, colour: "#f7dc2e", icon: diamond}
  teal:   {name: Teal, colour: "#21d3e1", icon: square}
  pink:   {name: Pink, colour: "#cd6b9e", icon: heart}
  brown:  {name: Brown, colour: "#7c4a21", icon: cross}
bandit: {name: Bandit, colour: "#26262b", icon: mask}

dice:
  white: {count: 2, colour: white, size: 20mm}
  black: {count: 1, colour: "#26262b", size: 20mm}

rules:
  stone_landing: exact
  home: tile
  bandit_robs_mover: true
  white_die: [1, 2, 3, 4, 5, 6]
  black_die: [1, 2, 3, 4, 5, 6]
