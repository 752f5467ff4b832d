# The Wilds: Tilepress's own expansion, and no part of Shem Phillips's game. It adds 13 tiles and changes none, so
# `build linwood-wilds --add-on` serves a Linwood that is already printed. docs/expansions.md shows how it was made.
format: 1
game: linwood
extends: linwood
name: Linwood Wilds
credit: The Wilds are an expansion by the Tilepress project, and no part of Shem Phillips's game.

terrains:
  bramble: {name: Bramble, colour: "#8a5a9c", icon: thorns, cost: 3, unless: iron}
  bog:     {name: Bog, colour: "#6b5b3e", icon: reeds, cost: all}
  shrine:  {name: Shrine, colour: "#f0d37a", icon: shrine, safe: true}

stones:
  iron: {name: Iron Stone, colour: "#59606b", icon: anvil}

tiles:
  iron-stone: {stone: iron, paths: [n-c-se, c-sw]}
  thicket:    {count: 5, paths: [n-c-s, ne-c-sw, se-c-nw], terrain: {c: bramble}, title: Thicket}
  fen:        {count: 3, paths: [n-c-s, nw-c-se, n-ne-se], terrain: {c: bog}, title: Fen}
  sanctuary:  {count: 4, paths: [n-c-se, c-sw], terrain: {c: shrine}, title: Sanctuary}

rules: {stones_to_win: 4}
expect: {tiles: 73}
