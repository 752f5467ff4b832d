# Linwood's booklet: the key, the example and the captions.
linwood.stones:
  one: one element stone
  4: four element stones
  other: "{count} element stones"
linwood.key.space: "**A space.** Walking from one to the next along a path is one step."
linwood.key.start: "**A pawn's first space,** on the starting tile. Later it is a space like any other."
linwood.key.stone: "**A stone.** End your walk here to collect it."
linwood.key.tunnel: "**A tunnel.** With the {stones} you may jump from here to another."
linwood.key.idle-tunnel: "**A tunnel.** In this game it is a space like any other."
linwood.key.entry: "{name}. {rule}"
linwood.gallery: "{name} ×\_{count}"
linwood.example.roll: "**{player}** opens the game, and rolls a {roll}."
linwood.example.lay: >-
  Nothing lies beyond this edge, so {player} draws a tile (**{tile}**), turns it to fit, and steps onto it.
linwood.example.lay-again: At another open edge, {player} draws again (**{tile}**) and steps across.
linwood.example.walk:
  one: "{player} takes one step along the path."
  other: "{player} takes {count} steps along the path."
linwood.example.end: That is the whole roll, so the turn is over.
