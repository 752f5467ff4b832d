format: 1
game: landyland
extends: landyland    # whatever this file leaves out stays as in the standard game
name: My Landyland

# A path lists its spaces from its Start to the last one before the Finish. This one is three spaces short.
paths:
  red: [red, green, white, blue, black, red, green, white, blue, red, green, red]

lands:
  swamp: {name: Marsh}   # also colour, icon, text and image

rules:
  stones: 5
  stones_to_win: 3
  lands_per_player: 5
  exact_finish: true     # false: overshooting reaches the Finish
  zapping: true

# A deck of your own, from a spreadsheet with the columns title, text, colour, image and count:
# decks:
#   events: {template: basic, size: poker, cards: events.csv}
