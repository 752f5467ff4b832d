# An expansion. `tilepress build river.yaml --add-on` prints its tiles alone.
format: 1
game: custom
extends: game.yaml
variant: with the River

edges:
  river: {colour: "#58a8dd", path: true}
  lake:  {colour: "#58a8dd"}

decks:
  tiles:
    add:
      - {id: spring, edges: river field field wood wood field}
      - {id: river-bridge, edges: river road field river road field, count: 2}
      - {id: river-bend, edges: river field river field field field, count: 2}
      - {id: quay, edges: river town town river field field}
      - {id: mouth, edges: river field lake lake lake field}
      - {id: shore, edges: lake field road field road field, count: 2}
      - {id: bay, edges: lake lake field field town field}
