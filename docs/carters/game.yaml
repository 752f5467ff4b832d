# A small game of tiles that match.
format: 1
game: custom
name: Carters
players: 4
booklet: rules.yaml
boxes: {colour: "#5c7f35", text: "Lay out a countryside, drive your cart along its roads, and open stalls in its towns."}

edges:
  field: {colour: "#9cc561"}
  town:  {colour: "#d2a566"}
  wood:  {colour: "#41783f"}
  road:  {colour: "#f1e6c8", path: true}

decks:
  tiles:
    name: Countryside
    shape: hex
    size: 50mm
    colour: "#5c7f35"
    generate: {edges: [field, road]}   # every tile of fields and roads: 14 of them
    cards: tiles.csv                   # and then the towns, woods, farms and forges

  goods:
    template: token
    shape: circle
    size: 16mm
    back_per_card: true
    generate:
      icon:
        - {icon: wheat, colour: "#ecd06f"}
        - {icon: tree, colour: "#a9cf8b"}
        - {icon: anvil, colour: "#bcc6cf"}
      count: 4

  carts:   {per_player: true, template: token, shape: standee, size: 18x24mm, cards: [{title: Cart}]}
  stalls:  {per_player: true, template: token, shape: triangle, size: 22mm, back_per_card: true, cards: [{id: stall, count: 5}]}
  markers: {per_player: true, template: token, shape: circle, size: 14mm, back_per_card: true, cards: [{id: marker}]}

  track:
    name: Score track
    template: board
    size: 180mm
    back: none
    colour: "#5c7f35"
    cards:
      - {title: Carters, icon: coin, text: "Goods sell for 2, 5 or 9.", cells: 0..39, arrange: loop}
