format: 1
extends: card.yaml
elements:
  kind: {text: Order}
  purse: {shape: circle, colour: brass, outline: ink, line: 0.6mm, right: 4mm, top: 4mm, width: 13mm, height: 13mm}
  pay: {text: "{pay}", font: serif, bold: true, size: 21pt, align: centre, valign: middle,
        right: 4mm, top: 4mm, width: 13mm, height: 13mm}
  wanted: {icon: "{goods}", times: "{wanted}", gap: 1.5mm, align: centre, left: 6mm, right: 6mm, top: 62mm, height: 10mm}
  text: {text: "{text}", font: serif, italic: true, size: 8.5pt, align: centre, valign: middle,
         left: 5mm, right: 5mm, top: 73mm, height: 6mm}
