# Linwood's booklet. `{name}` is filled in from the definition, and `when` shows a block under a house rule.
format: 1
subtitle: A race through an unknown forest, for {fewest_players} to {players} players
footer: "{name} · an unofficial print-and-play edition of the game by Shem Phillips"
sections:
  goal:
    title: The goal
    blocks:
      - text: Four element stones lie hidden in a forest that nobody has mapped. You uncover it tile by tile as you walk. Each stone that you find gives you a new ability, and a {bandit} roams the paths to take them off you.
      - {when: {home: tile}, text: "**Be the first to bring all four stones back to the starting tile.**"}
      - {when: {home: centre}, text: "**Be the first to bring all four stones back to the centre of the starting tile.**"}
  contents:
    title: In the box
    blocks:
      - figure: contents
      - ruling: The game is for {fewest_players} to {players}, the dice have six sides, and there is a card of each stone for every player. The count of tiles includes the starting tile, the stones and the tunnels.
  setup:
    title: Setting up
    blocks:
      - item: Put the starting tile face up in the middle of a large table, with the {bandit} on its centre.
      - item: Shuffle the other tiles face down. They are the **pool**.
      - item: Sort the stone cards into four piles, and keep the dice and the reminder cards within reach.
      - item: Roll a die to see who goes first. Stand each pawn on the space of its own colour and shape. Play goes clockwise.
      - {figure: setup, caption: The table for two players.}
      - ruling: The highest roll starts, and ties roll again. The first player takes the pawn at the top of the starting tile, and the others follow clockwise.
  turn:
    title: Your turn
    blocks:
      - text: "**1. Roll** one white die."
      - text: "**2. Walk** exactly that many spaces along the paths. Where two tiles touch, you can cross if both have a space at that edge. Paths that cross between spaces do not meet."
      - text: "**3. Move the {bandit},** if you rolled the black die. Only the holder of the {forest_stone} may roll it."
      - {figure: turn, caption: "A roll of 4. Crossing to the next tile is a step like any other."}
      - item: You may not step straight back to the space that you have just left, except at a **dead end**.
      - item: You may not enter the {bandit}'s space, or water without the {river_stone}.
      - item: Any number of pawns may share a space.
      - ruling: A dead end is any space with no other way on that is open to you now, so water and the {bandit} can make one. An empty edge is not a way on. Each new turn you may set off in any direction. If no space is open at all, you lose your steps, unless you choose to draw a tile.
  laying:
    title: Laying a tile
    blocks:
      - text: When you stand on an edge space with nothing beyond it, you may draw a tile from the pool. Lay it against that edge, turned any way that lets you step onto it, and then take that step. You may do this several times in one turn.
      - {figure: laying, caption: "Turn the new tile so that one of its spaces meets yours, then step across."}
      - ruling: You need a step left to draw, and you draw without looking. You may draw at the very start of your turn. Only the edge that you cross has to match.
      - ruling: If there is no way to turn the tile so that you can step onto it, shuffle it back. That costs no step, but you draw no more this turn.
  stones:
    title: Collecting stones
    blocks:
      - text: End your walk on a stone, and you take a card of that stone. Your turn is then over. The stone stays on its tile for the other players to find.
      - {when: {stone_landing: exact}, ruling: Your last step must bring you there. Passing over a stone does nothing.}
      - {when: {stone_landing: early}, text: "**House rule:** you may stop early on a stone that you lack, with steps left over, and collect it."}
      - ruling: You hold at most one card of each stone, and ending on one that you already hold is an ordinary end to your walk. If you collect a stone, a black die that you rolled is lost.
  abilities:
    title: The four abilities
    blocks:
      - text: An ability is yours for as long as you hold its card.
      - text: "{forest_stone}. {forest_ability}"
      - text: "{wind_stone}. {wind_ability}"
      - ruling: Extra dice are your choice, and you choose before you roll any.
      - text: "{river_stone}. {river_ability}"
      - {figure: water, caption: "Water is closed (left) until you hold its stone (right)."}
      - text: "{fire_stone}. {fire_ability}"
      - {figure: tunnels, caption: "Step onto one star, and come out at any other."}
      - ruling: You jump straight after stepping onto a tunnel, on any step of your walk, and never to the {bandit}'s space. A black die that you rolled is lost. If you do not jump, a tunnel is an ordinary space.
  bandit:
    title: The {bandit}
    blocks:
      - text: After your own walk, move the {bandit} by the whole of the black die. Each pawn on a space that it enters **loses one stone** of your choice, and is sent to the centre of the starting tile. The {bandit} walks on, and may rob again.
      - {figure: bandit, caption: "A black 2. The first step robs a pawn and sends it home."}
      - text: The {bandit} never enters water or a stone's space, never goes back to the centre of the starting tile, and never draws a tile. Pawns in those places are safe.
      - ruling: Like a pawn, the {bandit} turns back only at a dead end, and stays put if it has nowhere to go. It does not jump between tunnels. A stolen card returns to its pile, to be collected again. A pawn with no stone is sent home all the same.
      - {when: {bandit_robs_mover: true}, ruling: "Your own pawn is not spared. The {bandit} finishes its walk even if you lose the stone that moves it."}
      - {when: {bandit_robs_mover: false}, text: "**House rule:** the {bandit} spares the player who moves it. It may enter your space, and even end there, and you walk off as usual."}
  winning:
    title: Winning
    blocks:
      - {when: {home: tile}, text: "The first player to reach the starting tile with all four stones wins."}
      - {when: {home: tile}, ruling: "Any space of that tile will do, and you need no exact count."}
      - {when: {home: centre}, text: "**House rule:** the first player to enter the **centre** of the starting tile with all four stones wins. You need no exact count."}
      - ruling: Now and then the forest closes in with a stone still in the pool. If nobody can gather all four stones and get home, or reach an edge at which to draw, the game is a stalemate.
  gallery:
    title: The tiles
    blocks:
      - figure: gallery
  about:
    title: About this edition
    blocks:
      - text: Linwood was designed by **Shem Phillips** (Garphill Games, 2009), and the game belongs to its designer. This edition is **unofficial**, and its art and wording are its own.
      - text: The original tile diagrams were not available, so the spaces, the paths and the mix of tiles are a **reconstruction**. A **ruling** settles a point that the original rules leave open.
