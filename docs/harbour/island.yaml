format: 1
elements:
  scene: {picture: "art/{scene}.svg"}
  border: {shape: cut, outline: paper, line: 2mm}
  rule: {shape: cut, inset: 2mm, outline: ink, line: 0.4mm}
  name: {text: "{title}", font: serif, bold: true, size: 15pt, colour: paper, outline: ink, line: 0.5mm,
         align: centre, valign: middle, top: 39.5mm, height: 8mm, width: 44mm}
  tray: {shape: rectangle, colour: paper, outline: ink, line: 0.4mm, radius: 4mm, top: 48mm, height: 8mm, width: 25mm}
  yield: {icon: "{goods}", times: "{yield}", gap: 0.6mm, align: centre, top: 48.9mm, height: 6.2mm, width: 22mm}
