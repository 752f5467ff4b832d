# An expansion. `tilepress build night-watch.yaml --add-on` prints only its orders.
format: 1
extends: game.yaml
name: "Harbour: Night Watch"
decks:
  night: {template: order.yaml, back: card-back.yaml, back_per_card: true, cards: cards.csv, where: {set: Night}}
