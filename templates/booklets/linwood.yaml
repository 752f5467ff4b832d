# Linwood's booklet. `{name}` is filled in from the definition, and `when` shows a block only in some games.
# A † follows a ruling. An `id` names a block for the words file; blocks of your own need none.
format: 1
subtitle: A race through an unknown forest
footer: "{name} · an unofficial print-and-play edition of the game by Shem Phillips"
footnote: "† Ruling. The original rules leave this point open, and this edition settles it."
sections:
  goal:
    title: The goal
    blocks:
      - {id: story, text: "A forest that nobody has mapped hides {stones}. You uncover it tile by tile as you walk, and the stones that you find give you new abilities."}
      - {id: thief, when: {has_bandit: true}, text: "But the {bandit} roams the paths to take them off you."}
      - {id: tile, when: {home: tile}, text: "**Be the first to bring {goal} back to the starting tile.**"}
      - {id: centre, when: {home: centre}, text: "**Be the first to bring {goal} back to the centre of the starting tile.**"}
  contents:
    title: In the box
    blocks:
      - figure: contents
      - {id: dice, when: {has_unusual_dice: true}, text: "**House rule:** {unusual_dice}"}
  setup:
    title: Setting up
    blocks:
      - {id: start, step: "Put the starting tile face up in the middle of a large table, with the {bandit} on its centre."}
      - {id: pool, step: "Shuffle the other tiles face down. They are the **pool**."}
      - {id: cards, step: "Sort the stone cards into a pile for each stone, and keep the dice within reach."}
      - {id: order, step: "Everyone rolls a die. The highest goes first, and ties roll again.† Play goes clockwise."}
      - {id: pawns, step: "The first player takes the pawn whose colour is at the top of the starting tile, and the others follow clockwise.† Stand each pawn on its own colour and shape."}
      - {id: table, figure: setup, caption: The table for two players.}
      - {id: key, heading: Key to the spaces}
      - figure: key
  turn:
    title: Your turn
    blocks:
      - {id: roll, step: "**Roll** one white die."}
      - {id: walk, step: "**Walk** along the paths, one step for each pip, and use the whole roll. You may lay new tiles as you go."}
      - {id: bandit, when: {has_bandit: true}, step: "**Move the {bandit},** if you hold the {bandit_stones} and rolled the black die too."}
      - {id: walking, heading: Walking}
      - {id: cross, item: "Where two tiles touch, you can cross if both have a space at that edge. Paths that cross between spaces do not meet."}
      - {id: back, item: "You may not step straight back to the space that you have just left, except at a **dead end**. That is any space with no other way on that is open to you now; an empty edge is not a way on.† Each new turn, you may set off in any direction.†"}
      - {id: blocked, when: {has_closed_terrain: false}, item: "You may not enter the {bandit}'s space. Any number of pawns may share a space."}
      - {id: closed, when: {has_closed_terrain: true}, item: "You may not enter the {bandit}'s space, nor {closed_terrains} unless a stone lets you. Any number of pawns may share a space."}
      - {id: slow, when: {has_slow_terrain: true}, item: "Some spaces take more than one step to enter, as the key says, even on a tile that you are laying. With too few steps left you may still enter, and your walk ends there."}
      - {id: stuck, item: "If no space is open to you, you lose your steps, unless you choose to draw a tile.†"}
      - {id: opened, figure: water, caption: "A closed space bars the way (left) until you hold the stone that opens it (right)."}
  laying:
    title: Laying a tile
    blocks:
      - {id: draw, text: "On an edge space with nothing beyond it, you may draw a tile from the pool. Lay it against that edge, turned any way that lets you step onto it, and then take that step. You may do this several times in a turn."}
      - {id: when, item: "You need a step left to draw, and you draw without looking.† You may draw at the very start of your turn.†"}
      - {id: match, item: "Only the edge that you cross has to match.†"}
      - {id: miss, item: "If no way of turning the tile lets you step onto it, shuffle it back. That costs no step, but you draw no more this turn.†"}
      - {id: example, heading: An example turn}
      - figure: example
  stones:
    title: Collecting stones
    blocks:
      - {id: collect, text: "End your walk on a stone, and you take a card of that stone. Your turn is then over. The stone stays on its tile for the others to find."}
      - {id: exact, when: {stone_landing: exact}, item: "Your last step must bring you there. Passing over a stone does nothing.†"}
      - {id: early, when: {stone_landing: early}, item: "**House rule:** you may stop early on a stone that you lack, with steps left over, and collect it."}
      - {id: one, item: "You hold at most one card of each stone. Ending on one that you already hold is an ordinary end to your walk.†"}
      - {id: lost, when: {has_bandit: true}, item: "If you collect a stone, a black die that you rolled is lost.†"}
  abilities:
    title: Abilities
    blocks:
      - {id: held, text: "An ability is yours for as long as you hold its card."}
      - figure: abilities
      - {id: dice, unless: {has_bandit: false, has_two_dice: false}, text: "Extra dice are your choice, and you choose before you roll any.†"}
      - {id: tunnels, when: {has_tunnels: true}, heading: Tunnels}
      - {id: jump, when: {has_tunnels: true}, text: "With the {tunnels_stones} you may jump on any step of your walk, straight after stepping onto a tunnel.† You come out at any other tunnel on the table, unless the {bandit} stands on it.† If you do not jump, a tunnel is an ordinary space."}
      - {id: jump-lost, when: {has_tunnels: true, has_bandit: true}, text: "A jump ends your turn, so a black die that you rolled is lost.†"}
      - {id: stars, when: {has_tunnels: true}, figure: tunnels, caption: "Step onto one star, and come out at any other."}
  bandit:
    title: The {bandit}
    blocks:
      - {id: still, when: {has_bandit: false}, text: "In this game the {bandit} never moves, so the centre of the starting tile stays closed."}
      - {id: move, when: {has_bandit: true}, text: "After your own walk, move the {bandit} by the whole of the black die. Each pawn on a space that it enters **loses one stone** of your choice, and is sent to the centre of the starting tile. The {bandit} walks on, and may rob again."}
      - {id: robbery, when: {has_bandit: true}, figure: bandit, caption: "The {bandit}'s first step robs a pawn and sends it home."}
      - {id: barred, when: {has_bandit: true, has_safe_terrain: false}, item: "It never enters a stone's space, and never goes back to the centre of the starting tile, so pawns there are safe."}
      - {id: safe, when: {has_bandit: true, has_safe_terrain: true}, item: "It never enters {safe_terrains}, nor a stone's space, and never goes back to the centre of the starting tile. Pawns in those places are safe."}
      - {id: walks, when: {has_bandit: true}, item: "It never draws a tile. Like a pawn, it turns back only at a dead end, and stays put if it has nowhere to go.†"}
      - {id: no-jump, when: {has_bandit: true, has_tunnels: true}, item: "It does not jump between tunnels.†"}
      - {id: quick, when: {has_bandit: true, has_slow_terrain: true}, item: "Any space takes it just one step to enter."}
      - {id: stolen, when: {has_bandit: true}, item: "A stolen card returns to its pile, to be collected again.† A pawn with no stone is sent home all the same.†"}
      - {id: mover, when: {has_bandit: true, bandit_robs_mover: true}, item: "Your own pawn is not spared.† The {bandit} finishes its walk even if you lose the stone that moves it.†"}
      - {id: spared, when: {has_bandit: true, bandit_robs_mover: false}, item: "**House rule:** the {bandit} spares the player who moves it. It may enter your space, and even end there, and you walk off as usual."}
  winning:
    title: Winning
    blocks:
      - {id: tile, when: {home: tile}, text: "The first player to reach the starting tile with {goal} wins. Any space of it will do, and you need no exact count.†"}
      - {id: centre, when: {home: centre}, text: "**House rule:** the first player to enter the **centre** of the starting tile with {goal} wins. You need no exact count."}
      - {id: some, when: {needs_every_stone: false}, text: "**House rule:** you need not find every stone, though you may collect more than you need."}
      - {id: sent, when: {needs_every_stone: false, has_bandit: true, home: tile}, text: "Being sent home by the {bandit} does not win, but your next step on the starting tile does."}
      - {id: sent-centre, when: {needs_every_stone: false, has_bandit: true, home: centre}, text: "Being sent home by the {bandit} does not win. You must step onto the centre yourself."}
      - {id: stalemate, text: "Now and then the forest closes in with a stone still in the pool. If nobody can gather {goal} and get home, or reach an edge at which to draw, the game is a stalemate.†"}
  gallery:
    title: The tiles
    blocks:
      - figure: gallery
  about:
    title: About this edition
    blocks:
      - {id: credit, text: "Linwood was designed by **Shem Phillips** (Garphill Games, 2009), and the game belongs to its designer. This edition is **unofficial**, and its art and wording are its own."}
      - {id: tiles, text: "The original tile diagrams were not available, so the spaces, the paths and the mix of tiles are a **reconstruction**. The number of players and the playing time are this edition's too."}
summary:
  goal:
    title: The goal
    blocks:
      - {id: tile, when: {home: tile}, text: "Bring {goal} to the **starting tile**."}
      - {id: centre, when: {home: centre}, text: "Bring {goal} to the **centre** of the starting tile."}
  turn:
    title: Your turn
    blocks:
      - {id: roll, step: "**Roll** one white die ({white_die})."}
      - {id: walk, step: "**Walk** the whole roll, never straight back. At an open edge you may lay a tile."}
      - {id: exact, when: {stone_landing: exact}, step: "**Collect** a stone on which your last step ends."}
      - {id: early, when: {stone_landing: early}, step: "**Collect** a stone by stopping on it, even early."}
      - {id: bandit, when: {has_bandit: true}, step: "Or else **move the {bandit},** if you rolled the black die ({black_die})."}
  stones:
    title: The stones
    blocks:
      - figure: abilities
  key:
    title: The spaces
    blocks:
      - figure: key
