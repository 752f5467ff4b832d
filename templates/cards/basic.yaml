# A title on a coloured border, a picture if the row names one, and text.
format: 1
fields: {title: "", text: "", image: "", icon: ""}
elements:
  background: {shape: rectangle, colour: "{colour}", wash: true}
  panel: {shape: rectangle, colour: paper, outline: "{colour}", line: 0.5mm, radius: 2.5mm,
          left: 3.5mm, right: 3.5mm, top: 19%, bottom: 3.5mm}
  title: {text: "{title}", over: "{colour}", wash: true, font: serif, bold: true, size: 15pt, align: centre, valign: middle,
          left: 4mm, right: 4mm, top: 3mm, bottom: 82%}
  flourish: {icon: sparkle, unless: icon, colour: trim, top: 25%, height: 5%}
  picture: {picture: "{image}", when: image, outline: "{colour}", radius: 1.5mm,
            left: 5.5mm, right: 5.5mm, top: 21.5%, bottom: 38%}
  caption: {text: "{text}", when: image, size: 10pt, align: centre, valign: middle,
            left: 6mm, right: 6mm, top: 63.5%, bottom: 5.5mm}
  frame: {shape: rectangle, unless: image, outline: trim, line: 0.2mm, radius: 1.5mm,
          left: 5mm, right: 5mm, top: 20.8%, bottom: 5mm}
  text: {text: "{text}", unless: image, size: 12pt, align: centre, valign: middle,
         left: 7mm, right: 7mm, top: 32%, bottom: 7mm}
  emblem: {icon: "{icon}", when: icon, unless: image, colour: "{colour}", lighten: -20, top: 23%, height: 9%}
