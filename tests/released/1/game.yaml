format: 1
game: linwood
extends: linwood
name: Released
theme: theme.yaml
booklet: booklet.yaml
tiles:
  fork: {count: 8}
  lagoon: {count: 2, paths: [n-c-s, n-ne-se-s], water: [c, se]}
expect: {tiles: 58}
rules: {home: centre}
decks:
  events:
    template: card.yaml
    size: mini
    cards: [{title: Ambush, text: Lose **one** turn., cost: 2, count: 2}, {title: Gift, text: Take a (icon:gem).}]
