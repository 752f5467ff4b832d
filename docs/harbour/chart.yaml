format: 1
elements:
  sea: {shape: rectangle, colour: sea, wash: true}
  swell: {icon: swell, repeat: 18mm, colour: sea, lighten: 22, wash: true}
  coast: {picture: art/coast.svg, left: 0, width: 130mm}
  compass: {picture: art/compass.svg, fit: contain, right: 16mm, bottom: 16mm, width: 62mm, height: 62mm}
  lane: &lane {shape: line, over: sea, wash: true, line: 1mm, dash: 3mm, points: [[98mm, 151mm], [150mm, 118mm]]}
  south-lane: {<<: *lane, points: [[98mm, 153mm], [150mm, 182mm]]}

  # A berth for each island.
  berth-1: &berth {shape: hex, colour: deep, wash: true, outline: foam, line: 0.8mm, opacity: 70%,
                   width: 72mm, height: 62mm, left: 208mm, top: 119mm}
  berth-2: {<<: *berth, left: 208mm, top: 53mm}
  berth-3: {<<: *berth, left: 265mm, top: 86mm}
  berth-4: {<<: *berth, left: 265mm, top: 152mm}
  berth-5: {<<: *berth, left: 208mm, top: 185mm}
  berth-6: {<<: *berth, left: 151mm, top: 152mm}
  berth-7: {<<: *berth, left: 151mm, top: 86mm}

  scroll: {shape: polygon, points: [[0, 0], [100%, 0], [95%, 50%], [100%, 100%], [0, 100%], [5%, 50%]], colour: paper,
           outline: ink, line: 0.8mm, left: 169mm, width: 150mm, top: 16mm, height: 26mm}
  title: {text: "{title}", font: serif, bold: true, size: 48pt, letter_spacing: 3pt, align: centre, valign: middle,
          left: 179mm, width: 130mm, top: 16mm, height: 26mm}
  market: &space {shape: rectangle, colour: paper, opacity: 55%, outline: ink, line: 0.6mm, radius: 3mm,
                  left: 18mm, top: 20mm, width: 48mm, height: 48mm}
  market-name: &label {text: Market, font: serif, italic: true, size: 20pt, align: centre,
                       left: 18mm, top: 21mm, width: 48mm, height: 10mm}
  tides: {<<: *space, top: 228mm}
  tides-name: {<<: *label, text: Tides, top: 229mm}
  days: {shape: ellipse, times: 8, align: justify, colour: deep, outline: foam, line: 0.8mm,
         left: 130mm, width: 182mm, bottom: 18mm, height: 20mm}
  suns: {icon: sun, times: 8, align: justify, colour: foam, left: 135mm, width: 172mm, bottom: 23mm, height: 10mm}
  border: {shape: cut, outline: ink, line: 6mm}
  rule: {shape: cut, inset: 6mm, outline: brass, line: 1.2mm}
