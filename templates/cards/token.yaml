# A small piece of any shape and size: a title, an icon or a picture on a colour, inside a rim.
format: 1
fields: {title: "", text: "", icon: "", image: ""}
elements:
  # The rim runs into the bleed, so that a cut which wanders still ends in one colour.
  rim: {shape: cut, colour: "{colour}", lighten: -30, wash: true}
  ring: {shape: cut, inset: 6%, radius: 9%, colour: "{colour}", lighten: 55, wash: true}
  # Its line keeps the colour where a theme saves ink.
  face: {shape: cut, inset: 9%, radius: 6%, colour: "{colour}", wash: true, outline: "{colour}", line: 3%}

  emblem: &emblem {icon: "{icon}", unless: [title, text, image], over: "{colour}", wash: true, within: centre, inset: 20%}
  title: &title {text: "{title}", unless: [icon, text, image], over: "{colour}", wash: true, font: serif, bold: true, size: 56%,
                 min_size: 5pt, line_spacing: 1.02, align: centre, valign: middle, within: safe, left: 6%, right: 6%}

  upper-emblem: {<<: *emblem, when: title, unless: [text, image], within: safe, inset: 0, top: 3%, height: 60%}
  lower-title: {<<: *title, when: icon, unless: [text, image], size: 20%, top: 65%, bottom: 2%}

  # With text, as on a tile.
  small-emblem: {<<: *emblem, when: text, unless: image, within: safe, inset: 0, top: 2%, height: 32%}
  heading: {<<: *title, when: [text, icon], unless: image, size: 12%, top: 35%, height: 22%}
  lone-heading: {<<: *title, when: text, unless: [icon, image], size: 15%, top: 6%, height: 34%}
  text: &text {<<: *title, text: "{text}", when: icon, unless: image, font: sans, bold: false, size: 7%, line_spacing: 1.15,
               valign: top, top: 59%, bottom: 2%}
  lone-text: {<<: *text, when: null, unless: [icon, image], size: 8%, top: 43%}

  # Over a picture, words stand on a band, and the rim is drawn again on top of both.
  picture: {picture: "{image}", mask: cut, inset: 6%}
  band: &band {shape: rectangle, when: [image, title], unless: text, colour: paper, within: safe,
               left: -100%, right: -100%, top: 75%, bottom: -100%}
  tall-band: {<<: *band, when: [image, text], unless: null, top: 60%}
  picture-rim: {shape: cut, when: image, outline: "{colour}", line: 7%}
  picture-ring: {shape: cut, when: image, inset: 7%, outline: paper, line: 1.2%}
  caption: &caption {<<: *title, when: image, unless: text, over: paper, size: 16%, top: 76%, bottom: 0}
  heading-on-band: {<<: *caption, when: [image, text], unless: null, size: 9%, top: 61%, bottom: 23%}
  legend: {<<: *text, when: image, unless: null, over: paper, size: 6%, top: 77%, bottom: 0}
  badge: {shape: circle, when: [image, icon], colour: paper, within: safe, top: 3%, height: 30%}
  badge-emblem: {icon: "{icon}", when: image, within: safe, top: 8%, height: 20%}
