# A scene or an icon in a cameo, over the title. A back has no border, which would show a printer's drift.
format: 1
fields: {icon: sparkle, art: ""}
elements:
  background: {shape: rectangle, colour: "{colour}", wash: true}
  pattern: {icon: "{icon}", repeat: 9mm, colour: "{colour}", lighten: -24, wash: true}
  mount: {shape: rectangle, colour: "{colour}", lighten: -45, wash: true, outline: trim, line: 0.3mm, radius: 500mm,
          width: 74%, top: 11.5%, bottom: 11.5%}
  scene: {art: "{art}", outline: trim, line: 0.9mm, radius: 500mm, width: 66%, top: 14.4%, bottom: 14.4%}
  field: {shape: rectangle, unless: art, colour: "{colour}", lighten: 12, wash: true, outline: trim, line: 0.9mm,
          radius: 500mm, width: 66%, top: 14.4%, bottom: 14.4%}
  emblem: {icon: "{icon}", unless: art, over: "{colour}", wash: true, width: 44%, top: 24%, height: 29%}
  plate: {shape: rectangle, colour: paper, outline: trim, line: 0.8mm, radius: 2.5mm, width: 80%, top: 61.5%, height: 17%}
  title: {text: "{title}", font: serif, bold: true, size: 22pt, min_size: 5pt, align: centre, valign: middle,
          width: 74%, top: 62.3%, height: 15.4%}
