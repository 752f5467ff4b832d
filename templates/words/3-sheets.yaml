# The line along the edge of each sheet.
sheet.ruler: "{length} mm: print at 100%"
sheet.caption: "{what} · sheet {number} of {total}"
sheet.caption-back: "{what} · sheet {number} of {total}, back"
sheet.panel: "{what}, panel {number}"
sheet.first: How to print
sheet.rules: "{name}: rules"

# On and beside the pieces.
net.glue: glue
panel.guide: >-
  **Panel {number} of {count}.** Cut along the outer marks. Glue the panels together in order, each over the hatched
  strips of those to its left and above it, with the halves of each diamond meeting.

  **For a board that folds,** cut the hatched strips off and glue each panel to stiff board. Where the map has a thick
  bar, lay the two panels face to face and tape them round that edge.
