# The four abilities, and the house rules in force.
format: 1
elements:
  background: {shape: rectangle, colour: "{colour}", wash: true}
  panel: {shape: rectangle, colour: paper, outline: frame, radius: 2.5mm, left: 4.5%, right: 4.5%, top: 13%, bottom: 3.3%}
  title: {text: "{title}", over: "{colour}", wash: true, font: serif, bold: true, size: 16pt, align: centre, valign: middle,
          left: 4mm, right: 4mm, top: 2.5%, height: 10%}
  forest-gem: &gem {art: gem, colour: "{forest_colour}", left: 7.5%, width: 15%, top: 14%, height: 15%}
  forest-emblem: &emblem {icon: "{forest_icon}", over: "{forest_colour}", left: 11%, width: 8%, top: 14%, height: 15%}
  forest: &ability {text: "{forest_text}", size: 8.5pt, valign: middle, left: 25%, right: 6%, top: 14%, height: 15%}
  river-gem: {<<: *gem, colour: "{river_colour}", top: 28%}
  river-emblem: {<<: *emblem, icon: "{river_icon}", over: "{river_colour}", top: 28%}
  river: {<<: *ability, text: "{river_text}", top: 28%}
  wind-gem: {<<: *gem, colour: "{wind_colour}", top: 42%}
  wind-emblem: {<<: *emblem, icon: "{wind_icon}", over: "{wind_colour}", top: 42%}
  wind: {<<: *ability, text: "{wind_text}", top: 42%}
  fire-gem: {<<: *gem, colour: "{fire_colour}", top: 56%}
  fire-emblem: {<<: *emblem, icon: "{fire_icon}", over: "{fire_colour}", top: 56%}
  fire: {<<: *ability, text: "{fire_text}", top: 56%, height: 18%}
  rule: {shape: rectangle, colour: trim, left: 9%, right: 9%, top: 74.2%, height: 0.25mm}
  notes: {text: "{text}", size: 8.5pt, align: centre, valign: middle, left: 6%, right: 6%, top: 75%, bottom: 4%}
