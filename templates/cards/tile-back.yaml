# The back of a larger piece of any shape: an icon over the deck's name.
format: 1
fields: {icon: sparkle}
elements:
  background: {shape: cut, colour: "{colour}", wash: true}
  pattern: {icon: "{icon}", repeat: 7mm, colour: "{colour}", lighten: -24, wash: true}
  medal: {shape: cut, inset: 13%, radius: 5%, colour: "{colour}", lighten: -30, wash: true, outline: trim, line: 1.2%}
  emblem: {icon: "{icon}", colour: trim, within: safe, top: 14%, height: 36%}
  title: {text: "{title}", over: "{colour}", lighten: -30, wash: true, font: serif, bold: true, size: 12%, min_size: 5pt,
          line_spacing: 1.05, align: centre, valign: middle, within: safe, left: 10%, right: 10%, top: 52%, bottom: 16%}
