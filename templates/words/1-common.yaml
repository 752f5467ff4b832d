# Lists, as in "a, b and c".
list.comma: "{first}, {last}"
list.and: "{first} and {last}"
list.or: "{first} or {last}"
list.range: "{lowest} to {highest}"

# What the components are called.
component.tiles: Tiles
component.stone-cards: Stone cards
component.reminder-cards: Reminder cards
component.pawns: Pawns
component.dice: Dice
component.board: Board
component.lands: Lands
component.bank: Bank mat
component.stones: Stones

# The title of a game that has no `name`.
game.untitled: My game
