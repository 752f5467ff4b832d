# Any game's booklet.
booklet.players:
  one: "{count} player"
  other: "{count} players"
booklet.players-range:
  other: "{fewest} to {count} players"
booklet.players-most:
  other: Up to {count} players
booklet.contents: "{title}: **{count}**"
booklet.design: "{name} ×\_{count}"
booklet.ruling: Ruling
booklet.summary: At a glance
