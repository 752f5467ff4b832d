# A square, hex or triangle that matches its neighbours. All else stays in the middle, clear of the edges.
format: 1
fields: {edges: "", paths: "", start: "", title: "", text: "", icon: "", image: ""}
elements:
  edges: {edges: "{edges}", colour: "{colour}"}
  paths: {paths: "{paths}"}

  start-medal: {shape: circle, when: start, unless: [title, icon, image], colour: paper, outline: frame, line: 0.7%,
                within: centre, inset: 42%}
  start: {icon: star, when: start, unless: [title, icon, image], colour: trim, within: centre, inset: 44%}

  medal: &medal {shape: circle, when: icon, unless: image, colour: paper, outline: frame, line: 0.9%, within: centre, inset: 37%}
  ring: {<<: *medal, colour: null, outline: trim, line: 0.7%, inset: 38.6%}
  emblem: {icon: "{icon}", unless: image, within: centre, inset: 41.5%}

  mount: {<<: *medal, when: image, unless: null, inset: 23%}
  picture: {picture: "{image}", mask: circle, within: centre, inset: 24.5%}
  badge: {shape: circle, when: [image, icon], colour: paper, outline: frame, line: 0.7%, within: centre, top: 17%, height: 17%}
  badge-emblem: {icon: "{icon}", when: image, within: centre, top: 19.5%, height: 12%}

  # The title is in the middle, unless something else is.
  label: &label {shape: rectangle, when: title, unless: [icon, image], colour: paper, outline: frame, line: 0.7%, radius: 3%,
                 within: centre, width: 54%, top: 42.5%, height: 15%}
  title: &title {text: "{title}", unless: [icon, image], over: paper, font: serif, bold: true, size: 9%, min_size: 5pt,
                 line_spacing: 1, align: centre, valign: middle, within: centre, width: 51%, top: 43%, height: 14%}
  label-under-icon: {<<: *label, when: [title, icon], unless: image, top: 60.5%}
  title-under-icon: {<<: *title, when: icon, unless: image, top: 61%}
  label-on-picture: {<<: *label, when: [title, image], unless: null, top: 60.5%}
  title-on-picture: {<<: *title, when: image, unless: null, top: 61%}

  note: {<<: *label, when: text, unless: null, top: 77%, height: 13%}
  text: {<<: *title, text: "{text}", unless: null, font: sans, bold: false, size: 6%, top: 77.5%, height: 12%}
