format: 1
extends: card.yaml
elements:
  purse: {icon: circle, colour: ink, right: 2.5mm, top: 2.5mm, width: 16mm, height: 16mm}
  gold: {icon: circle, colour: brass, right: 3.2mm, top: 3.2mm, width: 14.6mm, height: 14.6mm}
  pay: {text: "{pay}", font: serif, bold: true, size: 21pt, align: centre, valign: middle,
        right: 2.5mm, top: 2.5mm, width: 16mm, height: 16mm}
  wanted: {icon: "{goods}", times: "{wanted}", gap: 1.5mm, align: centre, left: 6mm, right: 6mm, top: 62mm, height: 10mm}
  text: {text: "{text}", font: serif, italic: true, size: 8.5pt, align: centre, valign: middle,
         left: 5mm, right: 5mm, top: 73mm, height: 6mm}
