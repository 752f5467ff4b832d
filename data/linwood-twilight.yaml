# Twilight: Tilepress's own expansion, and no part of Shem Phillips's game. It adds 9 tiles and changes none, so
# `build linwood-twilight --add-on` serves a Linwood that is already printed. docs/balance.md has its figures.
format: 1
game: linwood
extends: linwood
name: Linwood Twilight
playing_time: 30 to 60 minutes
credit: Twilight is an expansion by the Tilepress project, and no part of Shem Phillips's game.

terrains:
  fireflies: {name: Fireflies, colour: "#f2c94c", icon: sparkle, effect: roll-again}
  ring:      {name: Fairy Ring, colour: "#e07aa8", icon: toadstool, effect: portal}
  cobweb:    {name: Cobweb, colour: "#8f78c2", icon: web, effect: lose-turn}
  magpie:    {name: Magpie, colour: "#a3abb8", icon: feather, effect: lose-stone}
  wisp:      {name: Wisp, colour: "#7fd8cf", icon: wisp, effect: go-home}

tiles:
  meadow:  {count: 2, title: Firefly meadow, paths: [n-c-s, ne-c-sw, se-c-nw], terrain: "n, se, sw: fireflies"}
  circle:  {count: 4, title: Fairy ring, paths: [n-c-s, ne-c-sw, se-c-nw], terrain: {c: ring}}
  hollow:  {title: Spider hollow, paths: [n-c-se, c-sw], terrain: "n, c, se, sw: cobweb"}
  rookery: {title: Magpie wood, paths: [n-c-se, c-sw], terrain: "n, c, se, sw: magpie"}
  marsh:   {title: Wisp marsh, paths: [n-c-s, ne-c-sw], terrain: "n, c, s: wisp"}

expect: {tiles: 69}
