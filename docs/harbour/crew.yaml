format: 1
extends: card.yaml
elements:
  kind: {text: Crew}
  cost: {icon: coin, times: "{cost}", gap: 0.4mm, left: 4mm, top: 4mm, width: 24mm, height: 6.5mm}
  sash: &sash {shape: rectangle, when: {rarity: [rare, epic], cost: "> 2"}, colour: ink, turn: 45,
               right: -9mm, top: 7mm, width: 38mm, height: 5.5mm}
  rarity: {<<: *sash, shape: null, text: "{rarity}", colour: brass, bold: true, size: 8.5pt, letter_spacing: 1.2pt,
           align: centre, valign: middle, right: 3mm, width: 14mm}
  text: {text: "{text}", size: 9.5pt, line_spacing: 1.3, align: justify, valign: middle,
         left: 6mm, right: 6mm, top: 60.5mm, bottom: 9mm}
