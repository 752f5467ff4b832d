# A shorter Linwood, found by `tilepress tune`. docs/balance.md has the command and the figures.
format: 1
game: linwood
extends: linwood
variant: Quick
playing_time: 20 to 40 minutes
tiles:
  tunnel: {count: 2}
  pond: {count: 2}
  trail: {count: 2}
  bend: {count: 2}
  fork: {count: 6}
  crossing: {count: 5}
  twin-trails: {count: 2}
rules: {stone_landing: early}
expect: {tiles: 39, tunnels: 2}
