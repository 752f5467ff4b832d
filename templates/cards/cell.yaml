# A space of a track or a map. It is a token whose title leaves room for three digits, and for a seam to pass.
format: 1
extends: token
elements:
  title: {size: 38%}
