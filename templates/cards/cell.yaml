# A space of a track or a map. It is a token whose title leaves room for three digits, and for a seam to pass.
format: 1
extends: token
fields: {title_size: 38%}
# Hexes are staggered, so a seam has half the room.
by_value: {arrange: {hexes: {title_size: 18%}}}
elements:
  title: {size: "{title_size}"}
