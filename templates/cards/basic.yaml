# A title on a coloured border, a picture or a large icon if the row names one, and text.
format: 1
fields: {title: "", text: "", image: "", icon: ""}
elements:
  background: {shape: rectangle, colour: "{colour}", wash: true}
  panel: {shape: rectangle, colour: paper, outline: "{colour}", line: 0.5mm, radius: 2.5mm,
          left: 3.5mm, right: 3.5mm, top: 19%, bottom: 3.5mm}
  title: {text: "{title}", over: "{colour}", wash: true, font: serif, bold: true, size: 17pt, align: centre, valign: middle,
          left: 4mm, right: 4mm, top: 3%, bottom: 81.5%}

  # With neither picture nor icon, the text has the whole panel.
  frame: {shape: rectangle, unless: [image, icon], outline: trim, line: 0.2mm, radius: 1.5mm,
          left: 5mm, right: 5mm, top: 20.8%, bottom: 5mm}
  flourish: {icon: sparkle, unless: [image, icon], colour: trim, top: 23.5%, height: 5%}
  text: {text: "{text}", unless: [image, icon], size: 12pt, align: centre, valign: middle,
         left: 7mm, right: 7mm, top: 29.5%, bottom: 7mm}

  tint: {shape: rectangle, when: icon, unless: image, colour: "{colour}", lighten: 75, wash: true, radius: 1.5mm,
         left: 5.5mm, right: 5.5mm, top: 21.5%, bottom: 40%}
  tint-rays: {shape: polygon, part_of: [tint, emblem], when: icon, unless: image, colour: "{colour}", lighten: 62, wash: true,
              left: 5.5mm, right: 5.5mm, top: 21.5%, bottom: 40%,
              points: "50% 50%, 46% 0, 54% 0, 50% 50%, 63% 0, 73% 0, 50% 50%, 85% 0, 97% 0, 50% 50%, 100% 18%, 100% 31%,
                       50% 50%, 100% 44%, 100% 56%, 50% 50%, 100% 69%, 100% 82%, 50% 50%, 97% 100%, 85% 100%, 50% 50%,
                       73% 100%, 63% 100%, 50% 50%, 54% 100%, 46% 100%, 50% 50%, 37% 100%, 27% 100%, 50% 50%, 15% 100%,
                       3% 100%, 50% 50%, 0 82%, 0 69%, 50% 50%, 0 56%, 0 44%, 50% 50%, 0 31%, 0 18%, 50% 50%, 3% 0, 15% 0,
                       50% 50%, 27% 0, 37% 0"}
  tint-medal: {shape: circle, part_of: [tint, emblem], when: icon, unless: image, colour: paper,
               outline: "{colour}", line: 0.5mm, left: 7mm, right: 7mm, top: 24%, bottom: 42.5%}
  emblem: {icon: "{icon}", when: icon, unless: image, colour: "{colour}", lighten: -15, left: 9mm, right: 9mm, top: 29.5%, bottom: 48%}
  picture: {picture: "{image}", when: image, outline: "{colour}", radius: 1.5mm,
            left: 5.5mm, right: 5.5mm, top: 21.5%, bottom: 40%}
  badge: {shape: ellipse, when: [image, icon], colour: paper, outline: "{colour}", left: 6.5mm, top: 23%, width: 9mm, height: 9mm}
  badge-emblem: {icon: "{icon}", when: image, left: 8mm, top: 23%, width: 6mm, height: 9mm}
  caption: {text: "{text}", when: image, size: 11pt, align: centre, valign: middle, left: 6mm, right: 6mm, top: 61%, bottom: 5mm}
  legend: {text: "{text}", when: icon, unless: image, size: 11pt, align: centre, valign: middle,
           left: 6mm, right: 6mm, top: 61%, bottom: 5mm}
