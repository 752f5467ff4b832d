# Every phrase that Tilepress prints on paper. Name this file in a definition, as `words: FILE`.
#
# Translate what follows each key. Leave the keys, and all that stands in {braces}, as they are.
# A phrase that you delete stays English. **Bold**, *italic* and (icon:star) work as they do on cards.
# A phrase with {count} may have the forms zero, one, two, few, many and other, and one for any exact number.
format: 1
language: en  # A code such as de, pl or pt-BR. It says which plural form each number takes.
words:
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

  # The first page: its top.
  first.kind.whole: Print-and-play sheets
  first.kind.chosen: Chosen pieces only
  first.kind.reprint: Changed pieces only
  first.kind.add-on: An add-on for {base}
  first.sheets:
    one: "{count} sheet of {paper}"
    other: "{count} sheets of {paper}"
  first.put-in: "**Put in the box:** {pieces}."
  first.take-out: "**Take out of the box:** {pieces}."
  first.nothing: There are no new pieces to print.
  first.piece: "{count}\_×\_{name} ({component})"
  first.more:
    other: and {count} more, which the manifest lists
  first.tip.commands:
    other: "**Save paper and ink.** {title} take {count} of the {total} sheets."
  first.tip.options:
    other: "**Save paper and ink.** {title} take {count} of the {total} sheets. Build again, and add one of these:"
  paper.letter: Letter
  paper.legal: Legal
  paper.other: "{width} x {height} mm"

  # The first page: paper, printing and cutting.
  first.paper: Paper
  first.paper.one-sided: Use white card of 200 to 250 g/m² (110 lb index).
  first.paper.two-sided: Use white card of 250 g/m² or more (140 lb index), so that no face shows through.
  first.paper.folded: Use white card of about 160 g/m² (90 lb index), as folding doubles it.
  first.paper.same: To match pieces that you have, use the same card and printer.
  first.paper.this-page: This page can be plain paper.
  first.print: Print
  first.print.text: >-
    Print on **{paper}** at **100%** (actual size, not fit to page), **{how}**. First check the ruler on this page.
  first.print.brief: Print on **{paper}** at **100%**, **{how}**.
  first.print.rules: The rules are a file of their own.
  first.print.folded-rules: Print the folded rules two-sided, flipping on the short edge, and staple the fold.
  print.one-sided: one-sided
  print.two-sided-long: two-sided, flipping on the long edge
  print.two-sided-short: two-sided, flipping on the short edge
  print.by-hand-long: fronts first, then turn the stack over on its long edge for the backs
  print.by-hand-short: fronts first, then turn the stack over on its short edge for the backs
  first.cut: Cut
  first.cut.fold-first: Where a dashed line crosses a whole sheet, fold there, print outward, and glue the halves first.
  first.cut.ruler: >-
    Cut from the front, with a knife and a steel ruler. **Stop each cut short of the edge,** so that the sheet holds
    together and keeps its marks.
  first.cut.scissors: Cut from the front, with small scissors or a sharp knife.
  first.cut.blocks: Part a sheet of mixed pieces into its blocks first.
  first.line.cut: "**Solid:** cut"
  first.line.fold: "**Dashed:** score and fold"
  first.line.flap: "**Hatched:** glue a panel over it"

  # The first page: making each kind of piece.
  first.make: Put it together
  first.others:
    one: one more
    other: "{count} more"
  make.cards: Cut from mark to mark, one way and then the other.
  make.sleeve: Round the corners, or put them in sleeves.
  make.sleeve-backless: Sleeves, with a spare card behind, make them easy to shuffle.
  make.slanting: Every cut is a straight line from mark to mark. Make all those of one direction, then turn the sheet.
  make.squares: Cut from mark to mark, one way and then the other.
  make.discs: Cut round each one with scissors, or use a punch of its size.
  make.mat: Cut out along the marks.
  make.stiffen: For more weight, glue to stiff board before you cut.
  make.stiffen-blind: Before you cut, glue them all to the same plain board, so that all look alike face down.
  make.stiffen-folded: For more weight, slip thin card between the halves as you fold.
  make.both-sides: Both sides are printed, so stick nothing on them.
  make.panels: >-
    Cut out the panels. In order, glue each over the hatched strips of those before it, matching the diamonds.
  make.hinge-title: Or hinge it, to fold away
  make.hinge: >-
    Cut the hatched strips off, and glue each panel to stiff board. At each thick bar, lay the two face to face and tape
    round that edge.
  make.hinge-both-sides: >-
    Cut the hatched strips off. At each thick bar, lay the two panels face to face and put clear tape round that edge.
  make.standees: Cut out, fold into a tent, and glue one end under the other. A little putty inside steadies it.
  make.dice: Cut round the outline, score and fold the dashed lines, and glue each tab inside.
  make.read-d4: A four-sided die shows what stands upright at its top.
  make.nets: Cut round the outline, score and fold the dashed lines, and glue the tabs.

  # The first page: the checklist.
  first.count: Count your pieces
  first.count.line: "**{title}: {count}**"
  first.count.each:
    other: "{count} of each"
  first.count.panels:
    other: in {count} panels
  first.count.sheet: "sheet\_{numbers}"
  first.count.sheets: sheets {numbers}

  # The line along the edge of each sheet.
  sheet.ruler: "{length} mm: print at 100%"
  sheet.caption: "{what} · sheet {number} of {total}"
  sheet.caption-back: "{what} · sheet {number} of {total}, back"
  sheet.panel: "{what}, panel {number}"
  sheet.first: How to print
  sheet.rules: "{name}: rules"

  # On and beside the pieces.
  net.glue: glue
  panel.guide: >-
    **Panel {number} of {count}.** Cut along the outer marks. Glue the panels together in order, each over the hatched
    strips of those to its left and above it, with the halves of each diamond meeting.

    **For a board that folds,** cut the hatched strips off and glue each panel to stiff board. Where the map has a thick
    bar, lay the two panels face to face and tape them round that edge.

  # For a cutting machine: on the first page, and beside the pieces.
  cutter.silhouette: >-
    In Silhouette Studio, set DXF files to open **as is**, and turn on registration marks. Open the sheet's DXF, and give
    it the place that is printed at the sheet's edge. Cut the red lines and score the blue.
  cutter.silhouette-note: >-
    {file}: X {x}, Y {y}, W {width}, H {height} mm · marks: inset {inset}, length {length}, thickness {thickness} mm
  cutter.cricut: >-
    Trim each sheet along its two dotted lines, and lay that corner on the corner of the mat's grid. Upload the sheet's
    SVG, check its size, make the blue lines scores, and **attach** all of it.
  cutter.cricut-note: "{file}: W {width}, H {height} mm · trim along the dotted lines"

  # The calibration sheet.
  calibration.title: Printer calibration
  calibration.back: Back. Read this sheet from the other side.
  calibration.print: "**1. Print** both pages on one sheet of plain {paper}, at 100%, **{how}**."
  calibration.hold: >-
    **2. Hold it to the light,** with this side toward you. A black dot should show in the square below. If it does not,
    the sheet was turned on its other edge: change that, or use {option}.
  calibration.read: >-
    **3. Read X and Y.** A long line shows through each staircase. Take the number of the step that it covers.
  calibration.type: "**4. Type this,** with your two numbers, signs and all, for X and Y:\n**{command}**"
  calibration.build: >-
    **5. Build** with **{options}**. To check, print the new sheet that step 4 writes: both lines should cover the middle
    step.
  calibration.scale: >-
    **Scale.** This bar is 100 mm, so its printed length in mm is your scale in percent. If that is not 100, choose actual
    size in the print dialog and start again.

  # Any game's booklet.
  booklet.players:
    one: "{count} player"
    other: "{count} players"
  booklet.players-range:
    other: "{fewest} to {count} players"
  booklet.players-most:
    other: Up to {count} players
  booklet.contents: "{title}: **{count}**"
  booklet.ruling: Ruling
  booklet.summary: At a glance

  # Linwood: what each stone lets its holder do, on its cards and in the booklet.
  linwood.power.bandit: You may roll the **black die** too, and move the {bandit} after your walk.
  linwood.power.two-dice: You may roll **both white dice** and add them.
  linwood.power.tunnels: "When you step onto a **tunnel**\_(icon:star) you may jump to another. That ends your turn."
  linwood.power.enter: You may walk on {terrains} spaces.
  linwood.power.hurry: "{terrains} spaces take you only one step."
  linwood.power.none: This stone gives no ability, but counts toward your win.

  # Linwood: what each terrain does.
  linwood.terrain.closed: No pawn may enter.
  linwood.terrain.closed-unless: Only a pawn with the {stone} may enter.
  linwood.terrain.cost:
    other: Entering takes **{count} steps**, or as many as you have left.
  linwood.terrain.cost-all: Entering takes **all** the steps that you have left.
  linwood.terrain.cost-unless: With the {stone}, it takes one.
  linwood.terrain.safe: The {bandit} never enters.
  linwood.terrain.scenery: Walk on it as on any other space.
  linwood.terrain.reminder: "{terrain}: {rule}"

  # Linwood: the house rules, on the reminder cards.
  linwood.note.exact: Land on a stone by **exact count**.
  linwood.note.early: You may **stop early** on a stone you lack.
  linwood.note.tile: Bring {goal} to the **starting tile** to win.
  linwood.note.centre: Bring {goal} to the starting tile's **centre** to win.
  linwood.note.robs-mover: The {bandit} robs its mover too.
  linwood.note.spares-mover: The {bandit} spares its mover.
  linwood.note.white-die: A white die shows {faces}.
  linwood.note.black-die: The black die shows {faces}.
  linwood.goal.all:
    one: the stone
    2: both stones
    4: all four stones
    other: all {count} stones
  linwood.goal.some:
    one: any one stone
    other: any {count} stones

  # Linwood: the dice, where the first page lists them.
  linwood.die.white: White die
  linwood.die.black: Black die

  # Linwood's booklet: the key, the example and the captions.
  linwood.stones:
    one: one element stone
    4: four element stones
    other: "{count} element stones"
  linwood.key.space: "**A space.** Walking from one to the next along a path is one step."
  linwood.key.start: "**A pawn's first space,** on the starting tile. Later it is a space like any other."
  linwood.key.stone: "**A stone.** End your walk here to collect it."
  linwood.key.tunnel: "**A tunnel.** With the {stones} you may jump from here to another."
  linwood.key.idle-tunnel: "**A tunnel.** In this game it is a space like any other."
  linwood.key.entry: "{name}. {rule}"
  linwood.gallery: "{name} ×\_{count}"
  linwood.example.roll: "**{player}** opens the game, and rolls a {roll}."
  linwood.example.lay: >-
    Nothing lies beyond this edge, so {player} draws a tile (**{tile}**), turns it to fit, and steps onto it.
  linwood.example.lay-again: At another open edge, {player} draws again (**{tile}**) and steps across.
  linwood.example.walk:
    one: "{player} takes one step along the path."
    other: "{player} takes {count} steps along the path."
  linwood.example.end: That is the whole roll, so the turn is over.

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
    **Duel.** On a rival's space, both play a card. The higher one sends the loser to any {start}.
  landyland.mat.draw: "**Draw** a land for each stone that you moved, in the colour of its space."
  landyland.mat.zap: "**Zap** a rival by paying a land of their space's colour. The same land defends."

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
  landyland.own-stones:
    one: the stone
    other: the {count} stones
  landyland.goal:
    1: your stone
    other: "{wanted} of your {count} stones"
  landyland.pile:
    one: "{count} card"
    other: "{count} cards"
  landyland.worth: "{land}\_{worth}"
  landyland.key.start: "**{start}.** Space 1 of its path. Any number of stones are safe here, and draw nothing."
  landyland.key.space: "A **{colour}** space goes with {land}."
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
  landyland.saver.bought: Bought land cards will do. Print the rest
  landyland.saver.smaller: Print smaller lands
  landyland.saver.fewer:
    other: Print for {count} players

  # The box, the tuck boxes and the player aids.
  component.box: Box
  component.tuck-boxes: Tuck boxes
  component.player-aids: Player aids
  box.lid: Lid
  box.tray: Tray
  box.wall: "{half}, wall {number}"
  box.ledge: "{wall} of {total}: glue the large panel here"
  tuck.cards:
    one: "{count} card"
    other: "{count} cards"
  tuck.part: "{cards} · box {number} of {total}"
  tuck.title: "{title} {number}"
  aid.title: "{name} at a glance"
  aid.notes: Your turn

  # On the first page.
  make.box: >-
    Use your stiffest card. Score and fold the dashed lines, glue each tab inside the next wall, and glue the rim down
    inside.
  make.box-parts: >-
    Use your stiffest card. For lid and tray alike, glue the numbered walls into a ring. Fold the ledges in, and glue the
    large panel onto them. Glue the rim down inside.
  make.tuck-boxes: >-
    Score and fold the dashed lines. Glue the side, then the bottom over its flaps. The top only tucks in.
  make.box-hinge: A board in panels fits only if you hinge it.
  make.sleeved: They have room for sleeves.
  make.unsleeved: For cards in sleeves, build again with **{option}**
  first.count.parts:
    one: "{count} part"
    other: "{count} parts"

  # The pieces of landyland-even.
  landyland-even.playing_time: "30 to 60 minutes"

  # The pieces of landyland.
  landyland.name: "Landyland"
  landyland.playing_time: "20 to 40 minutes"
  landyland.board.start: "Start"
  landyland.board.finish: "Finish"
  landyland.board.duel_values: "Duel values"
  landyland.lands.plains.name: "Plains"
  landyland.lands.plains.text: "Wheat to the edge of the sky."
  landyland.lands.island.name: "Island"
  landyland.lands.island.text: "One palm and a lot of sea."
  landyland.lands.swamp.name: "Swamp"
  landyland.lands.swamp.text: "Mind where you put your feet."
  landyland.lands.mountain.name: "Mountain"
  landyland.lands.mountain.text: "Uphill in every direction."
  landyland.lands.forest.name: "Forest"
  landyland.lands.forest.text: "The path was here just now."
  landyland.bank.name: "The Bank"
  landyland.stones.orange.name: "Orange"
  landyland.stones.purple.name: "Purple"
  landyland.stones.yellow.name: "Yellow"
  landyland.stones.teal.name: "Teal"
  landyland.stones.pink.name: "Pink"
  landyland.stones.brown.name: "Brown"

  # The pieces of linwood-wilds.
  linwood-wilds.name: "Linwood Wilds"
  linwood-wilds.credit: "The Wilds are an expansion by the Tilepress project, and no part of Shem Phillips's game."
  linwood-wilds.terrains.bramble.name: "Bramble"
  linwood-wilds.terrains.bog.name: "Bog"
  linwood-wilds.terrains.shrine.name: "Shrine"
  linwood-wilds.stones.iron.name: "Iron Stone"
  linwood-wilds.tiles.thicket.title: "Thicket"
  linwood-wilds.tiles.fen.title: "Fen"
  linwood-wilds.tiles.sanctuary.title: "Sanctuary"

  # The pieces of linwood.
  linwood.name: "Linwood"
  linwood.playing_time: "30 to 60 minutes"
  linwood.tiles.start.title: "Starting tile"
  linwood.tiles.tunnel.title: "Tunnel"
  linwood.tiles.ford.title: "Ford"
  linwood.tiles.pond.title: "Pond"
  linwood.tiles.shore.title: "Shore"
  linwood.tiles.trail.title: "Trail"
  linwood.tiles.bend.title: "Bend"
  linwood.tiles.fork.title: "Fork"
  linwood.tiles.crossing.title: "Crossing"
  linwood.tiles.glade.title: "Glade"
  linwood.tiles.twin-trails.title: "Twin trails"
  linwood.terrains.water.name: "Water"
  linwood.stones.forest.name: "Forest Stone"
  linwood.stones.river.name: "River Stone"
  linwood.stones.wind.name: "Wind Stone"
  linwood.stones.fire.name: "Fire Stone"
  linwood.reminder_cards.title: "Abilities"
  linwood.pawns.orange.name: "Orange"
  linwood.pawns.purple.name: "Purple"
  linwood.pawns.yellow.name: "Yellow"
  linwood.pawns.teal.name: "Teal"
  linwood.pawns.pink.name: "Pink"
  linwood.pawns.brown.name: "Brown"
  linwood.bandit.name: "Bandit"

  # The booklet of landyland.
  landyland.booklet.subtitle: "A race of dice, duels and land cards"
  landyland.booklet.footer: "{name} · an unofficial print-and-play edition of the game by James Ernest"
  landyland.booklet.footnote: "† Ruling. The original rules leave this point open, and this edition settles it."
  landyland.booklet.goal: "The goal"
  landyland.booklet.goal.story: "{paths_wind} in to the {finish}. You race your stones there, and gather land cards on the way to knock your rivals back."
  landyland.booklet.goal.first: "**Be the first to bring {goal} to the {finish}.**"
  landyland.booklet.goal.most: "**Bring {goal} to the {finish} to end the game, and have the most there when the round is over.**"
  landyland.booklet.contents: "In the box"
  landyland.booklet.contents.dice: "**House rule:** you roll {the_dice}. A die shows {die}."
  landyland.booklet.setup: "Setting up"
  landyland.booklet.setup.stones: "Each player takes {own_stones} of one colour, to hold **in hand**."
  landyland.booklet.setup.bank: "Lay the lands out in five piles: the **bank**. Each pile has {pile} for every player."
  landyland.booklet.setup.first: "Pick a first player at random. Play passes to the left."
  landyland.booklet.setup.opening: "**House rule:** each player takes **{opening_hand} of each land** from the bank."
  landyland.booklet.setup.fair: "**House rule:** the last player takes **one of each land**. Everyone else takes **one land for each player before them** (two, in a game of three): first {plains}, then {island}, {swamp} and {mountain}."
  landyland.booklet.setup.on-top: "Those cards come on top of the opening hand, in turn order, while the bank has them."
  landyland.booklet.setup.empty: "Nobody starts with a card.†"
  landyland.booklet.setup.key: "Key to the spaces"
  landyland.booklet.setup.board: "Each path begins at the {start} of its own colour. Paths meet only at the {finish}."
  landyland.booklet.turn: "Your turn"
  landyland.booklet.turn.move: "**Move** your stones, and fight any duels."
  landyland.booklet.turn.draw: "**Draw** lands for the stones that you moved."
  landyland.booklet.turn.zap: "**Zap** your rivals, if you wish."
  landyland.booklet.turn.no-zap: "**House rule:** there is no zapping, so your turn ends there."
  landyland.booklet.moving: "Moving"
  landyland.booklet.moving.share: "Roll {the_dice}, and share them among your stones as you like, so that a stone takes one die or several. Every die must be used."
  landyland.booklet.moving.one-die: "Roll {the_dice}, and move one stone by it if you can."
  landyland.booklet.moving.upright: "A four-sided die shows the number that stands upright."
  landyland.booklet.moving.enter: "A stone in your hand **enters** on any {start}, which counts as 1. It goes on along that path, and stays on it.†"
  landyland.booklet.moving.forward: "Stones only go forward, and pass each other freely."
  landyland.booklet.moving.once: "A stone moves once, by the sum of its dice.† Make all your moves before you settle any landing, so one stone may take the space that another leaves.†"
  landyland.booklet.moving.exact: "A stone reaches the {finish} only by an **exact count**, and may not overshoot.† If you cannot use every die, use as many as you can, in any way that you like, even on the turn that wins.†"
  landyland.booklet.moving.exact-one-die: "A stone reaches the {finish} only by an **exact count**, and may not overshoot.† If no stone can take the die, none moves.†"
  landyland.booklet.moving.inexact: "**House rule:** you need no exact count. A stone that would overshoot reaches the {finish}."
  landyland.booklet.moving.own: "**Two of your own stones** cannot share a space, except a {start} or the {finish}: one goes back to your hand. However many meet, one stays and counts as moved, and the others leave before any duel there.†"
  landyland.booklet.duels: "Duels"
  landyland.booklet.duels.land: "Land on a rival's stone, and you duel, unless it is on a {start} or the {finish}. Each of you picks one card, and you show them together. If you hold a card, you must play one.†"
  landyland.booklet.duels.worth: "A card is worth the number of spaces of its colour on that path, as the table beside its {start} shows. On the {example_path} path: {example_worths}."
  landyland.booklet.duels.cards: "A duel on the {example_path} path, with each card's worth."
  landyland.booklet.duels.higher: "The **higher card** wins, and its owner sends the beaten stone to any {start}. Any card, even one worth 0, beats no card.†"
  landyland.booklet.duels.tie: "On a **tie**, or with no cards, both stones go back to their owners' hands."
  landyland.booklet.duels.bank: "Cards that were played return to the bank."
  landyland.booklet.duels.several: "Fight several duels in the order in which you first moved to their spaces.†"
  landyland.booklet.drawing: "Drawing"
  landyland.booklet.drawing.take: "After the duels, take one land for each stone that you moved, in the colour of the space where it stopped. A stone on a {start} or the {finish} draws nothing, and an empty pile gives nothing."
  landyland.booklet.drawing.none: "A stone that went back to your hand draws nothing, and the defender in a duel never draws.†"
  landyland.booklet.drawing.open: "Cards are drawn and played in the open. Only your pick in a duel is secret.†"
  landyland.booklet.drawing.example: "An example turn"
  landyland.booklet.zapping: "Zapping"
  landyland.booklet.zapping.pay: "To zap a rival's stone, pay the bank a land of the colour of its space. Its owner may **defend** with a land of that same colour, which goes to the bank too.† If they do not, you send the stone to any {start}."
  landyland.booklet.zapping.match: "The card matches the space, so the stone goes back to a {start} unless it is defended."
  landyland.booklet.zapping.often: "Zap as often as you can pay, even at the same stone. Stones on a {start} or the {finish} are safe."
  landyland.booklet.winning: "Winning"
  landyland.booklet.winning.first: "You win by being the first with {goal} on the {finish}. The game ends as soon as that turn's moves are made, before any duel or draw.†"
  landyland.booklet.winning.round: "**House rule:** bringing {goal} to the {finish} makes this round the last. Finish your turn as usual, and play on until everyone has had as many turns. The **most stones on the {finish}** wins."
  landyland.booklet.winning.tie: "In a tie, add up the space numbers of your other stones, with 1 for a {start} and 0 for your hand. The highest total wins; then the most cards; then whoever plays later in the round."
  landyland.booklet.advice: "Advice"
  landyland.booklet.advice.leader: "Everyone goes for the leader. It can pay to hang back, enter all your stones, and collect cards first."
  landyland.booklet.advice.watch: "Watch what your rivals draw, and you will know which duels you can win."
  landyland.booklet.advice.safe: "With many cards of one colour, spaces of that colour are safe places to stop."
  landyland.booklet.about: "About this edition"
  landyland.booklet.about.credit: "Landyland is by **James Ernest** (Cheapass Games, 1998 by collectors' accounts), and was first illustrated by Phil Foglio. The game belongs to its designer. This edition is **unofficial**, and its art and wording are its own."
  landyland.booklet.about.paths: "The printed board was not available, so the paths are a **reconstruction**, made to agree with the one example in the original rules. Where those print \"must not play\" a card in a duel, we read \"must now play\"."
  landyland.booklet.summary.goal: "The goal"
  landyland.booklet.summary.goal.first: "Bring {goal} to the **{finish}**."
  landyland.booklet.summary.goal.most: "Bring {goal} to the **{finish}**. Play out that round, and the most stones there wins."
  landyland.booklet.summary.turn: "Your turn"
  landyland.booklet.summary.turn.exact: "**Move** by {the_dice} ({die}). A {start} counts as 1, and the {finish} takes an exact count."
  landyland.booklet.summary.turn.inexact: "**Move** by {the_dice} ({die}). A {start} counts as 1."
  landyland.booklet.summary.turn.duel: "**Duel** each rival that you land on. The higher card sends the loser to any {start}; a tie sends both to hand."
  landyland.booklet.summary.turn.draw: "**Draw** a land for each stone that you moved, in the colour of its space."
  landyland.booklet.summary.turn.zap: "**Zap** a rival to any {start} with a land of their space's colour. The same land defends."
  landyland.booklet.summary.key: "The spaces"

  # The booklet of linwood.
  linwood.booklet.subtitle: "A race through an unknown forest"
  linwood.booklet.footer: "{name} · an unofficial print-and-play edition of the game by Shem Phillips"
  linwood.booklet.footnote: "† Ruling. The original rules leave this point open, and this edition settles it."
  linwood.booklet.goal: "The goal"
  linwood.booklet.goal.story: "A forest that nobody has mapped hides {stones}. You uncover it tile by tile as you walk, and the stones that you find give you new abilities."
  linwood.booklet.goal.thief: "But the {bandit} roams the paths to take them off you."
  linwood.booklet.goal.tile: "**Be the first to bring {goal} back to the starting tile.**"
  linwood.booklet.goal.centre: "**Be the first to bring {goal} back to the centre of the starting tile.**"
  linwood.booklet.contents: "In the box"
  linwood.booklet.contents.dice: "**House rule:** {unusual_dice}"
  linwood.booklet.setup: "Setting up"
  linwood.booklet.setup.start: "Put the starting tile face up in the middle of a large table, with the {bandit} on its centre."
  linwood.booklet.setup.pool: "Shuffle the other tiles face down. They are the **pool**."
  linwood.booklet.setup.cards: "Sort the stone cards into a pile for each stone, and keep the dice within reach."
  linwood.booklet.setup.order: "Everyone rolls a die. The highest goes first, and ties roll again.† Play goes clockwise."
  linwood.booklet.setup.pawns: "The first player takes the pawn whose colour is at the top of the starting tile, and the others follow clockwise.† Stand each pawn on its own colour and shape."
  linwood.booklet.setup.table: "The table for two players."
  linwood.booklet.setup.key: "Key to the spaces"
  linwood.booklet.turn: "Your turn"
  linwood.booklet.turn.roll: "**Roll** one white die."
  linwood.booklet.turn.walk: "**Walk** along the paths, one step for each pip, and use the whole roll. You may lay new tiles as you go."
  linwood.booklet.turn.bandit: "**Move the {bandit},** if you hold the {bandit_stones} and rolled the black die too."
  linwood.booklet.turn.walking: "Walking"
  linwood.booklet.turn.cross: "Where two tiles touch, you can cross if both have a space at that edge. Paths that cross between spaces do not meet."
  linwood.booklet.turn.back: "You may not step straight back to the space that you have just left, except at a **dead end**. That is any space with no other way on that is open to you now; an empty edge is not a way on.† Each new turn, you may set off in any direction.†"
  linwood.booklet.turn.blocked: "You may not enter the {bandit}'s space. Any number of pawns may share a space."
  linwood.booklet.turn.closed: "You may not enter the {bandit}'s space, nor {closed_terrains} unless a stone lets you. Any number of pawns may share a space."
  linwood.booklet.turn.slow: "Some spaces take more than one step to enter, as the key says, even on a tile that you are laying. With too few steps left you may still enter, and your walk ends there."
  linwood.booklet.turn.stuck: "If no space is open to you, you lose your steps, unless you choose to draw a tile.†"
  linwood.booklet.turn.opened: "A closed space bars the way (left) until you hold the stone that opens it (right)."
  linwood.booklet.laying: "Laying a tile"
  linwood.booklet.laying.draw: "On an edge space with nothing beyond it, you may draw a tile from the pool. Lay it against that edge, turned any way that lets you step onto it, and then take that step. You may do this several times in a turn."
  linwood.booklet.laying.when: "You need a step left to draw, and you draw without looking.† You may draw at the very start of your turn.†"
  linwood.booklet.laying.match: "Only the edge that you cross has to match.†"
  linwood.booklet.laying.miss: "If no way of turning the tile lets you step onto it, shuffle it back. That costs no step, but you draw no more this turn.†"
  linwood.booklet.laying.example: "An example turn"
  linwood.booklet.stones: "Collecting stones"
  linwood.booklet.stones.collect: "End your walk on a stone, and you take a card of that stone. Your turn is then over. The stone stays on its tile for the others to find."
  linwood.booklet.stones.exact: "Your last step must bring you there. Passing over a stone does nothing.†"
  linwood.booklet.stones.early: "**House rule:** you may stop early on a stone that you lack, with steps left over, and collect it."
  linwood.booklet.stones.one: "You hold at most one card of each stone. Ending on one that you already hold is an ordinary end to your walk.†"
  linwood.booklet.stones.lost: "If you collect a stone, a black die that you rolled is lost.†"
  linwood.booklet.abilities: "Abilities"
  linwood.booklet.abilities.held: "An ability is yours for as long as you hold its card."
  linwood.booklet.abilities.dice: "Extra dice are your choice, and you choose before you roll any.†"
  linwood.booklet.abilities.tunnels: "Tunnels"
  linwood.booklet.abilities.jump: "With the {tunnels_stones} you may jump on any step of your walk, straight after stepping onto a tunnel.† You come out at any other tunnel on the table, unless the {bandit} stands on it.† If you do not jump, a tunnel is an ordinary space."
  linwood.booklet.abilities.jump-lost: "A jump ends your turn, so a black die that you rolled is lost.†"
  linwood.booklet.abilities.stars: "Step onto one star, and come out at any other."
  linwood.booklet.bandit: "The {bandit}"
  linwood.booklet.bandit.still: "In this game the {bandit} never moves, so the centre of the starting tile stays closed."
  linwood.booklet.bandit.move: "After your own walk, move the {bandit} by the whole of the black die. Each pawn on a space that it enters **loses one stone** of your choice, and is sent to the centre of the starting tile. The {bandit} walks on, and may rob again."
  linwood.booklet.bandit.robbery: "The {bandit}'s first step robs a pawn and sends it home."
  linwood.booklet.bandit.barred: "It never enters a stone's space, and never goes back to the centre of the starting tile, so pawns there are safe."
  linwood.booklet.bandit.safe: "It never enters {safe_terrains}, nor a stone's space, and never goes back to the centre of the starting tile. Pawns in those places are safe."
  linwood.booklet.bandit.walks: "It never draws a tile. Like a pawn, it turns back only at a dead end, and stays put if it has nowhere to go.†"
  linwood.booklet.bandit.no-jump: "It does not jump between tunnels.†"
  linwood.booklet.bandit.quick: "Any space takes it just one step to enter."
  linwood.booklet.bandit.stolen: "A stolen card returns to its pile, to be collected again.† A pawn with no stone is sent home all the same.†"
  linwood.booklet.bandit.mover: "Your own pawn is not spared.† The {bandit} finishes its walk even if you lose the stone that moves it.†"
  linwood.booklet.bandit.spared: "**House rule:** the {bandit} spares the player who moves it. It may enter your space, and even end there, and you walk off as usual."
  linwood.booklet.winning: "Winning"
  linwood.booklet.winning.tile: "The first player to reach the starting tile with {goal} wins. Any space of it will do, and you need no exact count.†"
  linwood.booklet.winning.centre: "**House rule:** the first player to enter the **centre** of the starting tile with {goal} wins. You need no exact count."
  linwood.booklet.winning.some: "**House rule:** you need not find every stone, though you may collect more than you need."
  linwood.booklet.winning.sent: "Being sent home by the {bandit} does not win, but your next step on the starting tile does."
  linwood.booklet.winning.sent-centre: "Being sent home by the {bandit} does not win. You must step onto the centre yourself."
  linwood.booklet.winning.stalemate: "Now and then the forest closes in with a stone still in the pool. If nobody can gather {goal} and get home, or reach an edge at which to draw, the game is a stalemate.†"
  linwood.booklet.gallery: "The tiles"
  linwood.booklet.about: "About this edition"
  linwood.booklet.about.credit: "Linwood was designed by **Shem Phillips** (Garphill Games, 2009), and the game belongs to its designer. This edition is **unofficial**, and its art and wording are its own."
  linwood.booklet.about.tiles: "The original tile diagrams were not available, so the spaces, the paths and the mix of tiles are a **reconstruction**. The number of players and the playing time are this edition's too."
  linwood.booklet.summary.goal: "The goal"
  linwood.booklet.summary.goal.tile: "Bring {goal} to the **starting tile**."
  linwood.booklet.summary.goal.centre: "Bring {goal} to the **centre** of the starting tile."
  linwood.booklet.summary.turn: "Your turn"
  linwood.booklet.summary.turn.roll: "**Roll** one white die ({white_die})."
  linwood.booklet.summary.turn.walk: "**Walk** the whole roll, never straight back. At an open edge you may lay a tile."
  linwood.booklet.summary.turn.exact: "**Collect** a stone on which your last step ends."
  linwood.booklet.summary.turn.early: "**Collect** a stone by stopping on it, even early."
  linwood.booklet.summary.turn.bandit: "Or else **move the {bandit},** if you rolled the black die ({black_die})."
  linwood.booklet.summary.stones: "The stones"
  linwood.booklet.summary.key: "The spaces"
