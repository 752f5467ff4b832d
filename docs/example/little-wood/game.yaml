format: 1
game: linwood
extends: linwood
name: Little Wood

tiles:
  ford: {count: 2}
  pond: {count: 2}
  shore: {count: 1}
  trail: {count: 0}
  bend: {count: 2}
  fork: {count: 7}
  crossing: {count: 5}
  glade: {count: 4}
  twin-trails: {count: 0}
  lagoon: {count: 3, paths: [n-c-s, c-se, c-sw], water: [c]}
  bridge: {count: 3, paths: [n-s, ne-sw, n-ne]}
  ring: {count: 2, paths: [n-ne-se-s-sw-nw-n]}
expect: {tiles: 40}

decks:
  events: {template: basic, size: poker, colour: "#24512f", cards: events.csv}
