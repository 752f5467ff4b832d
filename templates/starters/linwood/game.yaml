format: 1
game: linwood
extends: linwood      # whatever this file leaves out stays as in the standard game
name: My Linwood

tiles:
  fork: {count: 10}   # two fewer than the standard twelve; 0 would drop it
  # A new tile. Its spaces are c in the centre, and n, ne, se, s, sw, nw clockwise from the top.
  lagoon: {count: 2, paths: [n-c-s, n-ne-se-s], water: [c, se]}

# If the tiles should not add up to 60, say how many you mean:
# expect: {tiles: 40}

rules:
  stone_landing: exact      # early: stop on a stone with steps left
  home: tile                # centre: win only in the middle of the starting tile
  bandit_robs_mover: true   # false: the Bandit spares whoever moves it

# A deck of your own, from a spreadsheet with the columns title, text, colour, image and count:
# decks:
#   events: {template: basic, size: poker, cards: events.csv}
