format: 1
extends: basic
fields: {cost: "0"}
elements:
  cost: {text: "Cost {cost}", size: 8pt, align: centre, bottom: 6mm, height: 0.2in}
