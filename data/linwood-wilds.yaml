# The Wilds: Tilepress's own expansion, and no part of Shem Phillips's game. It adds 11 tiles and changes none, so
# `build linwood-wilds --add-on` serves a Linwood that is already printed. docs/customising.md shows how it was made.
format: 1
game: linwood
extends: linwood
name: Linwood Wilds
playing_time: 30 to 60 minutes
credit: The Wilds are an expansion by the Tilepress project, and no part of Shem Phillips's game.

terrains:
  bramble: {name: Bramble, colour: "#8a5a9c", icon: thorns, cost: 3, unless: iron}
  bog:     {name: Bog, colour: "#6b5b3e", icon: reeds, cost: all}
  shrine:  {name: Shrine, colour: "#f0d37a", icon: shrine, safe: true}

stones:
  iron: {name: Iron Stone, colour: "#59606b", icon: anvil, powers: [bandit]}

tiles:
  iron-stone: {stone: iron, paths: [n-c-se, c-sw], terrain: {n: shrine, se: shrine, sw: shrine}}
  thicket:
    {count: 4, title: Thicket, paths: [n-c-s, ne-c-sw], terrain: {n: bramble, c: bramble, sw: bramble}}
  fen:
    {count: 3, title: Fen, paths: [n-c-s, ne-c-sw, se-c-nw], terrain: {c: bog}}
  sanctuary:
    {count: 3, title: Sanctuary, paths: [n-c-s, ne-c-sw], terrain: {n: shrine, ne: shrine, c: shrine, s: shrine, sw: shrine}}

rules: {stones_to_win: 4}
expect: {tiles: 71}
