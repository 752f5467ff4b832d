# A land card. The emblem is in the corner that shows in a fanned hand, whichever way up the card is held.
# `look` numbers the copies, whose landscapes differ in season, hour and detail.
format: 1
fields: {image: "", text: "", look: ""}
elements:
  background: {shape: rectangle, colour: "{colour}", wash: true}
  landscape: {art: "{art} {look}", unless: image, outline: frame, radius: 2.5mm, left: 3.5mm, right: 3.5mm, top: 17mm, bottom: 17mm}
  picture: {picture: "{image}", outline: frame, radius: 2.5mm, left: 3.5mm, right: 3.5mm, top: 17mm, bottom: 17mm}
  badge: {shape: ellipse, colour: paper, outline: frame, left: 3.5mm, top: 3.3mm, width: 11.5mm, height: 11.5mm}
  emblem: {icon: "{icon}", colour: text, left: 5.25mm, top: 5.05mm, width: 8mm, height: 8mm}
  title: {text: "{title}", over: "{colour}", wash: true, font: serif, bold: true, size: 21pt, valign: middle,
          left: 17.5mm, right: 3.5mm, top: 3.3mm, height: 11.5mm}
  text: {text: "{text}", over: "{colour}", wash: true, font: serif, italic: true, size: 9pt, align: right, valign: middle,
         left: 3.5mm, right: 17.5mm, bottom: 3.3mm, height: 11.5mm}
  lower-badge: {shape: ellipse, colour: paper, outline: frame, right: 3.5mm, bottom: 3.3mm, width: 11.5mm, height: 11.5mm}
  lower-emblem: {icon: "{icon}", colour: text, turn: 180,
                 right: 5.25mm, bottom: 5.05mm, width: 8mm, height: 8mm}
