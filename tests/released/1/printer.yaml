format: 1
paper: letter
margin: [5mm, 12mm]
flip: short
back_offset: [1.5mm, -0.5mm]
