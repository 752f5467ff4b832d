format: 1
elements:
  sea: {shape: cut, colour: deep, wash: true}
  swell: {icon: swell, repeat: 10mm, colour: sea}
  compass: {picture: art/compass.svg, fit: contain, within: safe}
