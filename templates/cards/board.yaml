# A track, map, table or score sheet under its title. The row gives `cells`, and may give the other keys of that element.
format: 1
fields: {title: "", text: "", icon: "", image: "", cell: "", arrange: rows, columns: "", point: "", gap: ""}
elements:
  border: {shape: cut, colour: "{colour}", lighten: -30, wash: true}
  panel: {shape: cut, inset: 3mm, radius: 2mm, colour: paper, outline: trim, line: 0.5mm}
  picture: {picture: "{image}", mask: cut, inset: 3mm}

  # Cells that go round the edge leave the middle for the words. Those do not grow with the board, so that they fit on one panel.
  halo: {shape: circle, when: &round {arrange: [loop, ring]}, within: centre, inset: 25%, colour: panel, wash: true,
         outline: trim, line: 0.3%}
  ring: {shape: circle, when: *round, within: centre, inset: 26.5%, outline: trim, line: 0.12%}
  emblem: {icon: "{icon}", when: *round, colour: "{colour}", within: centre, top: 31%, height: 10%}
  sparkle: {icon: sparkle, when: *round, unless: icon, colour: trim, within: centre, top: 33%, height: 7%}
  name: &name {text: "{title}", when: *round, colour: text, font: serif, bold: true, size: 44pt, align: centre, valign: middle,
               line_spacing: 1.05, within: centre, left: 29%, right: 29%, top: 42%, height: 15%}
  legend: &legend {text: "{text}", when: *round, size: 13pt, align: centre, within: centre, left: 33%, right: 33%, top: 58%, height: 9%}
  round-cells: &cells {cells: "{cells}", when: *round, cell: "{cell}", arrange: "{arrange}", columns: "{columns}", point: "{point}",
                       gap: "{gap}", within: safe, inset: 3mm}

  # To the left, as a large board's first seam runs down its middle.
  heading: {text: "(icon:{icon}) {title}", when: title, unless: *round, font: serif, bold: true, size: 34pt, valign: middle,
            within: safe, left: 3mm, right: 3mm, top: 1%, height: 12.5%}
  cells: {<<: *cells, when: {title: "!=", text: ""}, unless: *round, top: 12%}
  cells-over-text: {<<: *cells, when: [title, text], unless: *round, top: 12%, bottom: 8%}
  untitled-cells: {<<: *cells, when: {title: "", text: ""}, unless: *round}
  untitled-cells-over-text: {<<: *cells, when: {title: "", text: "!="}, unless: *round, bottom: 8%}
  footnote: {text: "{text}", unless: *round, size: 12pt, valign: middle, within: safe, left: 3mm, right: 3mm, bottom: 1%, height: 9%}
