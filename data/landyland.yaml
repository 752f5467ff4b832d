# The standard Landyland. The printed board was not available, so the paths are a reconstruction.
format: 1
game: landyland
name: Landyland
players: 6
playing_time: 20 to 40 minutes
booklet: landyland

board: {size: 380mm, space: 26mm, start: Start, finish: Finish, duel_values: Duel values}
paths:
  white: [white, blue, black, red, green, white, blue, black, red, white, blue, black, white, blue, white]
  blue:  [blue, black, red, green, white, blue, black, red, green, blue, black, red, blue, black, blue]
  black: [black, red, green, white, blue, black, red, green, white, black, red, green, black, red, black]
  red:   [red, green, white, blue, black, red, green, white, blue, red, green, white, red, green, red]
  green: [green, white, blue, black, red, green, white, blue, black, green, white, blue, green, white, green]

lands:
  plains:   {name: Plains, colour: "#fbf3d5", icon: wheat, text: Wheat to the edge of the sky.}
  island:   {name: Island, colour: "#366dbd", icon: waves, text: One palm and a lot of sea.}
  swamp:    {name: Swamp, colour: "#322d38", icon: toadstool, text: Mind where you put your feet.}
  mountain: {name: Mountain, colour: "#c4301f", icon: peaks, text: Uphill in every direction.}
  forest:   {name: Forest, colour: "#4fae6a", icon: leaf, text: The path was here just now.}
land_cards: {template: land, back: back, size: poker}

bank: {count: 1, name: The Bank}

stone_size: 19mm
stones:
  orange: {name: Orange, colour: "#ee7e10", icon: triangle}
  purple: {name: Purple, colour: "#6b3a9e", icon: moon}
  yellow: {name: Yellow, colour: "#f7dc2e", icon: diamond}
  teal:   {name: Teal, colour: "#21d3e1", icon: square}
  pink:   {name: Pink, colour: "#cd6b9e", icon: heart}
  brown:  {name: Brown, colour: "#7c4a21", icon: cross}

dice:
  d4: {count: 3, colour: "#fbf3d5", size: 30mm}

rules:
  stones: 5
  stones_to_win: 3
  lands_per_player: 5
  exact_finish: true
  zapping: true
  starting_lands: false
