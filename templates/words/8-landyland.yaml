# Landyland: the colours of its spaces and paths.
landyland.colour.white: white
landyland.colour.blue: blue
landyland.colour.black: black
landyland.colour.red: red
landyland.colour.green: green

# Landyland: a turn in brief, on the bank mat.
landyland.mat.move:
  one: "**Move.** Roll the die and move one of your stones."
  2: "**Move.** Roll two dice and share them among your stones."
  3: "**Move.** Roll three dice and share them among your stones."
  other: "**Move.** Roll {count} dice and share them among your stones."
landyland.mat.duel: >-
  **Duel** if you land on a rival. Both play a card, and the winner sends the loser to any {start}.
landyland.mat.draw: "**Draw** a land for each stone that you moved, matching its space."
landyland.mat.zap: "**Zap** a rival by paying a land that matches their space. They may pay one to defend."

# Landyland's booklet: numbers of things, the key and the example.
landyland.paths:
  one: One path winds
  2: Two paths wind
  3: Three paths wind
  4: Four paths wind
  5: Five paths wind
  other: "{count} paths wind"
landyland.dice:
  one: the die
  2: both dice
  3: the three dice
  other: the {count} dice
landyland.number-of-dice:
  one: one die
  other: "{count} dice"
landyland.own-stones:
  one: the stone
  other: the {count} stones
landyland.goal:
  1: your stone
  other: "{wanted} of your {count} stones"
landyland.goal/all:
  1: your stone
  2: both of your stones
  other: all {count} of your stones
landyland.pile:
  one: "{count} card"
  other: "{count} cards"
landyland.worth: "{land}\_{worth}"
landyland.key.start: "**{start}.** Space 1 of its path. Any number of stones are safe here, and draw nothing."
landyland.key.space: "A **{colour}** space goes with {land}."
landyland.key.space/by-symbol: A space with this symbol goes with {land}.
landyland.key.finish: "**{finish}.** One step past a path's last space. Stones here are safe, and never move again."
landyland.example.roll: "**{player}** rolls {roll}, with every stone still in hand."
landyland.example.enter: "A stone enters the {path} path by {dice}, and stops on space {space}."
landyland.example.enter-second: "Another enters by {dice}, and stops on space {space}."
landyland.example.duel: >-
  **{rival}** has a stone there, so they duel. {player} plays {high}, worth {high_worth} on this path, and {rival}
  plays {low}, worth {low_worth}. {player} wins, and sends the beaten stone to a {start}.
landyland.example.draw: "{player} draws {lands}."
landyland.example.sum: "{first}\_+\_{last}"

# Landyland's first page: ways to print fewer lands.
landyland.saver.bought: Use land cards that you already own
landyland.saver.smaller: Print smaller lands
landyland.saver.fewer:
  other: Print for {count} players
