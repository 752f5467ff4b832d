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
  **Panel {number} of {count}.** Cut along the outer marks. Join the panels in order: each lies over the strips
  beyond the dashed lines of the ones to its left and above it, with the halves of each diamond meeting.
