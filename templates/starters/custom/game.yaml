format: 1
game: custom          # components only, with no referee
name: My game

decks:
  events:
    template: basic   # to restyle it: tilepress template basic my-card.yaml
    size: poker       # or mini, bridge, tarot, or a size such as 70x70mm
    colour: "#3d5a80" # of the backs, and of cards that name none
    cards: events.csv # also .tsv, .xlsx or .ods, or a list of cards right here
