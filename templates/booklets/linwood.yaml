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
      - {id: story, text: "Somewhere in an unmapped forest you will find {stones}. Explore the forest tile by tile. Each stone that you collect gives you a new ability."}
      - {id: thief, when: {has_bandit: true}, text: "But beware of the {bandit}, who roams the paths and steals stones."}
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
      - {id: order, step: "Everyone rolls a die. The highest roll goes first; if there is a tie, roll again.† Play goes clockwise."}
      - {id: pawns, step: "The first player takes the pawn whose symbol is at the top of the starting tile, and the others follow clockwise.† Stand each pawn on the space with its symbol."}
      - {id: table, figure: setup, caption: The table for two players.}
      - {id: key, heading: Key to the spaces}
      - figure: key
  turn:
    title: Your turn
    blocks:
      - {id: roll, step: "**Roll** one white die."}
      - {id: walk, step: "**Walk** that many steps along the paths. You must use the whole roll. You may lay new tiles as you go."}
      - {id: bandit, when: {has_bandit: true}, step: "**Move the {bandit},** if you hold the {bandit_stones} and rolled the black die too."}
      - {id: walking, heading: Walking}
      - {id: cross, item: "Where two tiles touch, you can cross if both have a space at that edge. Paths that cross between spaces do not meet."}
      - {id: back, item: "You may not step straight back to the space that you have just left, except at a **dead end**. A dead end is a space from which you cannot go anywhere else, not counting edges with no tile beyond them.† You may start each turn in any direction.†"}
      - {id: blocked, when: {has_closed_terrain: false}, item: "You may not enter the {bandit}'s space. Any number of pawns may share a space."}
      - {id: closed, when: {has_closed_terrain: true}, item: "You may not enter the {bandit}'s space. You may enter {closed_terrains} only if a stone lets you. Any number of pawns may share a space."}
      - {id: slow, when: {has_slow_terrain: true}, item: "Some spaces cost more than one step to enter (see the key), even on a tile that you have just laid. If you have too few steps left, you may still enter, and your walk ends there."}
      - {id: stuck, item: "If you cannot move, you lose your remaining steps, unless you choose to draw a tile.†"}
      - {id: opened, figure: water, caption: "A closed space blocks you (left) unless you have its stone (right)."}
      - {id: effects, when: {has_effects: true}, heading: Spaces with an effect}
      - {id: effect, when: {has_effects: true}, text: "Some spaces do something when you **end your walk** there (see the key). Passing over one does nothing, and neither does staying on it without taking a step."}
      - {id: effect-first, when: {has_effects: true, has_bandit: true}, item: "The effect comes first. Then move the {bandit} if you rolled the black die. Effects do nothing to the {bandit}."}
      - {id: roll-again, when: {has_roll_again: true}, item: "(icon:again) Finish your turn, and then take another. An extra turn never earns you a further one."}
      - {id: lose-turn, when: {has_lose_turn: true}, item: "(icon:pause) Skip your next turn. Lay your pawn on its side until then, as a reminder."}
      - {id: lose-stone, when: {has_lose_stone: true}, item: "(icon:broken-gem) If you hold any stones, return one to its pile. You can collect it again."}
      - {id: go-home, when: {has_go_home: true}, item: "(icon:cottage) You keep your stones, and are not robbed even if the {bandit} stands on the centre. You cannot win by being sent there: you must take a step on a later turn."}
      - {id: portal, when: {has_portal: true}, item: "(icon:spiral) You may jump only to a space of the same kind, and not to the {bandit}'s space. Nothing more happens when you arrive."}
  laying:
    title: Laying a tile
    blocks:
      - {id: draw, text: "When you are on an edge space with no tile beyond it, you may draw a tile from the pool. Lay it against that edge, turned so that you can step onto it, and then take that step. You may do this several times in a turn."}
      - {id: when, item: "You must have at least one step left to draw. Draw without looking.† You may draw at the very start of your turn.†"}
      - {id: match, item: "Only the edge that you cross has to match.†"}
      - {id: miss, item: "If you cannot step onto the tile whichever way you turn it, shuffle it back into the pool. This costs no step, but you may not draw again this turn.†"}
      - {id: example, heading: An example turn}
      - figure: example
  stones:
    title: Collecting stones
    blocks:
      - {id: collect, text: "If you end your walk on a stone, take one of that stone's cards. Your turn is then over. The stone stays on its tile for the others to find."}
      - {id: exact, when: {stone_landing: exact}, item: "Your last step must bring you there. Passing over a stone does nothing.†"}
      - {id: early, when: {stone_landing: early}, item: "**House rule:** you may stop on a stone that you do not have yet and collect it, even if you have steps left."}
      - {id: one, item: "You may hold only one card of each stone. Nothing happens if you end on a stone that you already have.†"}
      - {id: lost, when: {has_bandit: true}, item: "If you collect a stone, you do not move the {bandit} this turn, even if you rolled the black die.†"}
  abilities:
    title: Abilities
    blocks:
      - {id: held, text: "You have a stone's ability for as long as you hold its card."}
      - figure: abilities
      - {id: dice, unless: {has_bandit: false, has_two_dice: false}, text: "Extra dice are optional. Decide whether to use them before you roll.†"}
      - {id: tunnels, when: {has_tunnels: true}, heading: Tunnels}
      - {id: jump, when: {has_tunnels: true}, text: "With the {tunnels_stones} you may jump on any step of your walk, straight after stepping onto a tunnel.† You come out at any other tunnel on the table, unless the {bandit} stands on it.† If you do not jump, a tunnel is an ordinary space."}
      - {id: jump-lost, when: {has_tunnels: true, has_bandit: true}, text: "A jump ends your turn, so you do not move the {bandit}, even if you rolled the black die.†"}
      - {id: stars, when: {has_tunnels: true}, figure: tunnels, caption: "Step onto one star, and come out at any other."}
  bandit:
    title: The {bandit}
    blocks:
      - {id: still, when: {has_bandit: false}, text: "In this game the {bandit} never moves, so the centre of the starting tile stays closed."}
      - {id: move, when: {has_bandit: true}, text: "After your own walk, move the {bandit} the full number of steps on the black die. Each pawn on a space that it enters **loses one stone** of your choice, and is sent to the centre of the starting tile. The {bandit} keeps moving, and may rob more pawns."}
      - {id: robbery, when: {has_bandit: true}, figure: bandit, caption: "The {bandit}'s first step robs a pawn and sends it home."}
      - {id: barred, when: {has_bandit: true, has_safe_terrain: false}, item: "It never enters a stone's space, and never goes back to the centre of the starting tile, so pawns there are safe."}
      - {id: safe, when: {has_bandit: true, has_safe_terrain: true}, item: "It never enters {safe_terrains} or a stone's space, and never goes back to the centre of the starting tile. Pawns in those places are safe."}
      - {id: walks, when: {has_bandit: true}, item: "It never draws a tile. Like a pawn, it turns back only at a dead end, and stays put if it has nowhere to go.†"}
      - {id: no-jump, when: {has_bandit: true, has_tunnels: true}, item: "It does not jump between tunnels.†"}
      - {id: quick, when: {has_bandit: true, has_slow_terrain: true}, item: "Every space costs it just one step to enter."}
      - {id: stolen, when: {has_bandit: true}, item: "A stolen card returns to its pile, to be collected again.† A pawn with no stones is still sent home.†"}
      - {id: mover, when: {has_bandit: true, bandit_robs_mover: true}, item: "It robs your own pawn too.† The {bandit} finishes its walk even if you lose the stone that moves it.†"}
      - {id: spared, when: {has_bandit: true, bandit_robs_mover: false}, item: "**House rule:** the {bandit} never robs the player who is moving it. It may enter your space and even stop there. You can still leave as usual."}
  winning:
    title: Winning
    blocks:
      - {id: tile, when: {home: tile}, text: "The first player to reach the starting tile with {goal} wins. Any space on that tile counts, and you do not need an exact roll.†"}
      - {id: centre, when: {home: centre}, text: "**House rule:** the first player to enter the **centre** of the starting tile with {goal} wins. You do not need an exact roll."}
      - {id: some, when: {needs_every_stone: false}, text: "**House rule:** you do not have to find every stone, though you may collect more than you need."}
      - {id: sent, when: {needs_every_stone: false, has_bandit: true, home: tile}, text: "You do not win by being sent home by the {bandit}, but you can win with your next step on the starting tile."}
      - {id: sent-centre, when: {needs_every_stone: false, has_bandit: true, home: centre}, text: "You do not win by being sent home by the {bandit}. You must step onto the centre yourself."}
      - {id: stalemate, text: "Sometimes every path is closed off while a stone is still in the pool. If nobody can bring {goal} home, and nobody can reach an edge to draw a tile, the game ends with no winner.†"}
  gallery:
    title: The tiles
    blocks:
      - figure: gallery
  about:
    title: About this edition
    blocks:
      - {id: credit, text: "Linwood was designed by **Shem Phillips** (Garphill Games, 2009), and the game belongs to its designer. This edition is **unofficial**, and its art and wording are its own."}
      - {id: tiles, text: "The original tile diagrams were not available, so the spaces, the paths and the mix of tiles are a **reconstruction**. The number of players and the playing time were also chosen for this edition."}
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
      - {id: exact, when: {stone_landing: exact}, step: "**Collect** a stone if your last step lands on it."}
      - {id: early, when: {stone_landing: early}, step: "**Collect** a stone by stopping on it, even early."}
      - {id: bandit, when: {has_bandit: true}, step: "Otherwise, **move the {bandit}** if you rolled the black die ({black_die})."}
  stones:
    title: The stones
    blocks:
      - figure: abilities
  key:
    title: The spaces
    blocks:
      - figure: key
