# An element stone card, with the ability that it gives.
format: 1
elements:
  background: {shape: rectangle, colour: "{colour}", wash: true}
  scene: {art: "{art}", colour: "{colour}", outline: frame, radius: 2.5mm, left: 3.5mm, right: 3.5mm, top: 19.5%, bottom: 30.5%}
  gem: {art: gem, colour: "{colour}", top: 29.5%, height: 27%}
  gem-emblem: {icon: "{icon}", over: "{colour}", top: 36%, height: 14%}
  badge: {shape: ellipse, colour: paper, outline: frame, left: 3.5mm, top: 3mm, width: 11mm, height: 11mm}
  emblem: {icon: "{icon}", colour: "{colour}", lighten: -20, left: 5.25mm, top: 4.75mm, width: 7.5mm, height: 7.5mm}
  title: {text: "{title}", over: "{colour}", wash: true, font: serif, bold: true, size: 18pt, valign: middle,
          left: 16.5mm, right: 3mm, top: 3mm, height: 11mm}
  panel: {shape: rectangle, colour: paper, outline: frame, radius: 2.5mm, left: 3.5mm, right: 3.5mm, top: 72%, bottom: 3.5mm}
  ability: {text: "{text}", size: 11pt, align: centre, valign: middle, left: 5.5mm, right: 5.5mm, top: 73%, bottom: 4.2mm}
