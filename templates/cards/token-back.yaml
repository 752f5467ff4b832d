# The back of a small piece of any shape. It has no rim, which would show a printer's drift.
format: 1
fields: {icon: sparkle}
elements:
  background: {shape: cut, colour: "{colour}", lighten: -15, wash: true}
  medal: {shape: cut, inset: 19%, radius: 6%, colour: "{colour}", lighten: 10, wash: true, outline: trim, line: 1.6%}
  ring: {shape: cut, inset: 22%, radius: 4%, outline: "{colour}", line: 2.4%}
  emblem: {icon: "{icon}", over: "{colour}", wash: true, within: centre, inset: 30%}
