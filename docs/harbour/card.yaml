# What crew and orders share.
format: 1
elements:
  paper: {shape: rectangle, colour: paper}
  picture: {picture: "art/{picture}.svg", height: 54mm, top: 0}
  banner: {shape: polygon, points: [[0, 0], [100%, 0], [95%, 50%], [100%, 100%], [0, 100%], [5%, 50%]],
           colour: "{colour}", wash: true, outline: paper, line: 0.6mm, left: 5mm, right: 5mm, top: 48.5mm, height: 10.5mm}
  title: {text: "{title}", over: "{colour}", wash: true, font: serif, bold: true, size: 16pt, letter_spacing: 0.6pt,
          align: centre, valign: middle, left: 9mm, right: 9mm, top: 48.5mm, height: 10.5mm}
  rule: {shape: line, colour: "{colour}", line: 0.25mm, left: 6mm, right: 6mm, top: 80mm}
  kind: &foot {text: "{kind}", colour: "{colour}", italic: true, size: 7.5pt, left: 6mm, right: 6mm, top: 80.8mm, height: 4mm}
  number: {<<: *foot, text: "{number} / {total}", italic: false, align: right}
