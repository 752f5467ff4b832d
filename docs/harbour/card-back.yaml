# A card is turned over once it has been used, so each back is its own.
format: 1
elements:
  ground: {shape: rectangle, colour: ink, wash: true}
  swell: {icon: swell, repeat: 10mm, colour: deep, wash: true}
  porthole: {picture: "art/{picture}.svg", mask: ellipse, outline: brass, line: 1.6mm, top: 12mm, width: 42mm, height: 42mm}
  glass: {shape: ellipse, colour: deep, opacity: 35%, inset: 0.8mm, top: 12mm, width: 42mm, height: 42mm}
  rivets: {shape: ellipse, outline: ink, line: 0.4mm, dash: 1.1mm, top: 12mm, width: 42mm, height: 42mm}
  title: {text: "{title}", over: ink, wash: true, font: serif, bold: true, size: 17pt, align: centre, top: 58mm, height: 9mm}
  spent: {text: "{spent}", over: ink, wash: true, font: serif, italic: true, size: 11pt, align: centre, top: 66.5mm, height: 6mm}
  anchor: {icon: anchor, colour: brass, top: 75mm, height: 6mm}
