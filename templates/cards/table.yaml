# A cell of a table or a score sheet. The first row is its heading, and the others leave room to write.
format: 1
fields: {title: "", text: "", icon: "", row: "", stripe: ""}
elements:
  paper: {shape: cut, colour: white}
  stripe: {shape: cut, when: stripe, colour: "{colour}", lighten: 90, wash: true}
  band: {shape: cut, when: {row: 1}, colour: "{colour}", wash: true}
  lines: {shape: cut, outline: "{colour}", line: 0.15mm}
  heading: &heading {text: "{title}{text}", when: {row: 1, icon: ""}, over: "{colour}", wash: true, font: serif, bold: true, size: 15pt,
                     min_size: 6pt, line_spacing: 1.05, align: centre, valign: middle, inset: 8%}
  icon-heading: {<<: *heading, text: "(icon:{icon}) {title}{text}", when: {row: 1, icon: "!="}}
  entry: &entry {<<: *heading, when: {row: "!= 1", icon: ""}, over: paper, font: sans, bold: false, size: 14pt}
  icon-entry: {<<: *entry, text: "(icon:{icon}) {title}{text}", when: {row: "!= 1", icon: "!="}}
