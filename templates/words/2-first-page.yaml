# The first page: its top.
first.kind.whole: Print-and-play sheets
first.kind.chosen: Chosen pieces only
first.kind.reprint: Changed pieces only
first.kind.add-on: An add-on for {base}
first.sheets:
  one: "{count} sheet of {paper}"
  other: "{count} sheets of {paper}"
first.put-in: "**Put in the box:** {pieces}."
first.take-out: "**Take out of the box:** {pieces}."
first.nothing: There are no new pieces to print.
first.piece: "{count}\_×\_{name} ({component})"
first.more:
  other: and {count} more, listed in the manifest file
first.tip.commands:
  other: "**Save paper and ink.** {title} take {count} of the {total} sheets."
first.tip.options:
  other: "**Save paper and ink.** {title} take {count} of the {total} sheets. Build again, and add one of these:"
paper.letter: Letter
paper.legal: Legal
paper.tabloid: Tabloid
paper.other: "{width} x {height} mm"

# The first page: paper, printing and cutting.
first.paper: Paper
first.paper.one-sided: Use white card of 200 to 250 g/m² (110 lb index).
first.paper.two-sided: Use white card of 250 g/m² or more (140 lb index), so that the other side does not show through.
first.paper.folded: Use white card of about 160 g/m² (90 lb index), as folding doubles it.
first.paper.same: To match pieces that you have, use the same card and printer.
first.paper.this-page: Plain paper is fine for this page.
first.print: Print
first.print.text: >-
  Print on **{paper}** at **100%** (actual size, not fit to page), **{how}**. First check the ruler on this page.
first.print.brief: Print on **{paper}** at **100%**, **{how}**.
first.print.rules: The rules are in a separate file.
first.print.folded-rules: Print the folded rules two-sided, flipping on the short edge, and staple the fold.
print.one-sided: one-sided
print.two-sided-long: two-sided, flipping on the long edge
print.two-sided-short: two-sided, flipping on the short edge
print.by-hand-long: fronts first, then turn the stack over on its long edge for the backs
print.by-hand-short: fronts first, then turn the stack over on its short edge for the backs
net.glue/heading: Glue
first.glue.which: "**{titles}.** {advice}"
first.cut: Cut
first.cut.fold-first: Where a dashed line crosses a whole sheet, fold along it with the printing outside, and glue the halves together.
first.cut.ruler: >-
  Cut from the front, with a knife and a steel ruler. **Stop each cut short of the edge,** so that the sheet holds
  together and keeps its marks.
first.cut.scissors: Cut from the front, with small scissors or a sharp knife.
first.cut.blocks: If a sheet has different kinds of piece, first cut the groups apart.
first.line.cut: "**Solid:** cut"
first.line.fold: "**Dashed:** score and fold"
first.line.flap: "**Hatched:** glue a panel over it"

# The first page: making each kind of piece.
first.make: Put it together
first.others:
  one: one more
  other: "{count} more"
make.cards: Cut from mark to mark, one way and then the other.
make.sleeve: Round the corners, or put the cards in sleeves.
make.sleeve-backless: To shuffle them easily, put each in a sleeve with a spare card behind it.
make.slanting: Every cut is a straight line from mark to mark. Make all the cuts in one direction, then turn the sheet.
make.squares: Cut from mark to mark, one way and then the other.
make.discs: Cut round each one with scissors, or use a punch of its size.
make.mat: Cut out along the marks.
make.along-lines: Cut along the lines.
make.unmarked: There are no cut marks, so measure each piece, or use a die or a punch.
make.bleed: The art runs past the cuts.
make.gap: There are two cuts between neighbours, and the strip between them is waste.
make.round: Then round the corners, to a radius of {radius} mm.
make.stiffen: For sturdier pieces, glue to stiff board before you cut.
make.stiffen-blind: Glue them all to the same plain board, so that they look alike face down.
make.stiffen/hinged: If you will hinge it, glue each panel to stiff board.
make.stiffen-folded: For sturdier pieces, slip thin card between the halves as you fold.
make.both-sides: Both sides are printed, so do not stick anything on them.
make.panels: >-
  Cut out the panels. In order, glue each over the hatched strips of those before it, matching the diamonds.
make.hinge-title: Or hinge it, to fold away
make.hinge: >-
  Cut the hatched strips off. At each thick bar, lay the two panels face to face and tape round that edge.
make.hinge-both-sides: >-
  Cut the hatched strips off. At each thick bar, lay the two panels face to face and put clear tape round that edge.
make.standees: Cut out, fold into a tent, and glue one end under the other. A little putty inside steadies it.
make.dice: Cut round the outline, score and fold the dashed lines, and glue each tab inside.
make.read-d4: On a four-sided die, read the upright value at the top.
make.nets: Cut round the outline, score and fold the dashed lines, and glue the tabs.

# The same, when a machine has done the cutting.
first.cut.ruler/by-machine: >-
  Open each sheet's SVG in your machine's software, check its size, and line it up with the print. Cut the red lines and
  score the blue.
make.mat/by-machine: Bend the mat back to peel the pieces off flat.
make.panels/by-machine: In order, glue each panel over the hatched strips of those before it, matching the diamonds.
make.standees/by-machine: Fold into a tent, and glue one end under the other. A little putty inside steadies it.
make.dice/by-machine: Fold along the scored lines, and glue each tab inside.
make.nets/by-machine: Fold along the scored lines, and glue the tabs.

# The first page: the checklist.
first.count: Count your pieces
first.count.line: "**{title}: {count}**"
first.count.each:
  other: "{count} of each"
first.count.panels:
  other: in {count} panels
first.count.sheet: "sheet\_{numbers}"
first.count.sheets: sheets {numbers}
