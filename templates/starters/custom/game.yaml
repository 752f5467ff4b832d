format: 1
game: custom          # components only, with no referee
name: My game

decks:
  events:
    template: basic   # to restyle it: tilepress template basic my-card.yaml
    size: poker       # or mini, bridge, tarot, or a size such as 70x70mm
    colour: "#3d5a80" # of the backs, and of cards that name none
    cards: events.csv # also .tsv, .xlsx or .ods, or a list of cards right here

# Take the # from the start of these lines for coins, tiles and a die.
#  coins: {shape: circle, size: 20mm, colour: goldenrod, cards: [{title: 1, count: 12}, {title: 5, count: 4}]}
#  lands: {shape: hex, size: 50mm, colour: seagreen, cards: [{title: Forest, icon: leaf, count: 6}]}
#dice:
#  luck: {faces: [1, 2, 3, "(icon:star)", "(icon:star)", ""]}
