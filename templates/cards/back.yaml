# A back has no border, which would show a printer's drift.
format: 1
fields: {icon: sparkle}
elements:
  background: {shape: rectangle, colour: "{colour}", wash: true}
  pattern: {icon: "{icon}", repeat: 11mm, colour: "{colour}", lighten: 18}
  plate: {shape: rectangle, colour: paper, outline: trim, line: 0.8mm, radius: 5mm, width: 78%, height: 26%}
  title: {text: "{title}", font: serif, bold: true, size: 20pt, align: centre, valign: middle, width: 70%, height: 23%}
