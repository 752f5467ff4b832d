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
  **Panel {number} of {count}.** Cut it out with any hatched strips. Glue the panels together in order, each over the
  strips of those to its left and above it, with the halves of each diamond meeting.

  **For a board that folds,** first glue each panel to stiff board, and cut the hatched strips off. Where the map has a thick
  bar, lay the two panels face to face and tape them round that edge.

# For a cutting machine: on the first page, and beside the pieces.
cutter.silhouette: >-
  In Silhouette Studio, set DXF files to open **as is**, and turn on registration marks. Open the sheet's DXF, and set
  its position and size to the figures on the sheet's edge. Cut the red lines and score the blue.
cutter.silhouette-note: >-
  {file}: X {x}, Y {y}, W {width}, H {height} mm · marks: inset {inset}, length {length}, thickness {thickness} mm
cutter.cricut: >-
  Trim each sheet along its two dotted lines, and lay that corner on the corner of the mat's grid. Upload the sheet's
  SVG, check its size, set the blue lines to Score, and **attach** everything.
cutter.cricut-note: "{file}: W {width}, H {height} mm · trim along the dotted lines"
