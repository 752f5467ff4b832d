# The box, the tuck boxes and the player aids.
component.box: Box
component.tuck-boxes: Tuck boxes
component.player-aids: Player aids
box.lid: Lid
box.tray: Tray
box.wall: "{half}, wall {number}"
box.ledge: "{wall} of {total}: glue the large panel here"
tuck.cards:
  one: "{count} card"
  other: "{count} cards"
tuck.part: "{cards} · box {number} of {total}"
tuck.title: "{title} {number}"
aid.title: "{name} at a glance"
aid.notes: Your turn

# On the first page.
make.box: >-
  Use your stiffest card. Score and fold the dashed lines, glue each tab inside the next wall, and glue the rim down
  inside.
make.box-parts: >-
  Use your stiffest card. For both lid and tray, glue the numbered walls into a ring. Fold the ledges in, and glue the
  large panel onto them. Glue the rim down inside.
make.tuck-boxes: >-
  Score and fold the dashed lines. Glue the side, then the bottom over its flaps. Do not glue the top: it tucks in.
make.box-hinge: Hinge the board so that it folds to fit in the box.
make.sleeved: The boxes have room for sleeved cards.
make.unsleeved: For cards in sleeves, build again with **{option}**
first.count.parts:
  one: "{count} part"
  other: "{count} parts"
