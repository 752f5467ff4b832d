format: 1
game: dash
name: Dash
players: 4
track: 10
dice: {white: {count: 1}}
