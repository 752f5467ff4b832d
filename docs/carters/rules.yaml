format: 1
subtitle: Lay the land, load your cart, and get to market first
sections:
  goal:
    title: The goal
    blocks:
      - text: "You are carters in a countryside that grows as you play. Fetch wheat, timber and iron, and sell them in
          the towns. The player with the most points wins."
      - {figure: contents}
  setup:
    title: Setting up
    blocks:
      - step: "Lay **The Inn** face up in the middle of the table. Shuffle the other tiles into a face-down pile."
      - step: "Each player takes the cart, the five stalls and the marker of one colour. Stand the carts on The Inn, and
          put the markers on 0 of the score track."
      - step: "Put the goods within reach. Each player draws two tiles and keeps them hidden."
      - step: "The youngest player starts. Turns go clockwise."
  turn:
    title: Your turn
    blocks:
      - step: "**Lay** one of your tiles, turned any way, so that it touches the table's tiles along at least one edge.
          Every edge that touches must match: field to field, road to road, and so on. If neither of your tiles fits
          anywhere, show them and put one back in the box."
      - step: "**Drive** your cart from tile to touching tile, for up to 4 hours. You may stay where you are."
      - step: "**Load or sell** on the tile where your cart now stands, if you can and want to."
      - step: "**Draw** a tile, if any are left."
      - {figure: tiles, caption: Some of the tiles.}
  driving:
    title: Driving
    blocks:
      - text: "What a step costs depends only on the edge that you cross. Carts never block each other."
      - item: "A **road** or **town** edge takes 1 hour."
      - item: "A **field** edge takes 2 hours."
      - item: "A **wood** edge takes 3 hours."
  trading:
    title: Loading and selling
    blocks:
      - text: "**Load** at a Farm, Sawmill or Forge: take the good that the tile shows. Your cart holds one of each kind."
      - text: "**Sell**, if you carry goods, on a tile that has a town edge and no stall. Return all your goods, and put one of your
          stalls on that tile. One good scores **2** points, two score **5**, and three score **9**."
      - text: "If your marker passes 39, go round again and add 40."
  end:
    title: The end
    blocks:
      - text: "When the last tile has been played, or a player puts out a fifth stall, finish the round, so that all have
          had as many turns. A player who has no tile left still drives, and loads or sells."
      - text: "Each stall then scores **1** point for each tile of its town, up to 4. A town is all the tiles that are
          joined by town edges. Unsold goods score nothing."
      - text: "The most points wins. In a tie, the player with more stalls on the table wins; if that is equal too, they
          share the win."
  river:
    title: With the River
    blocks:
      - text: "If you have this expansion, shuffle its tiles in with the others. A **river** edge takes no time to
          cross, as your cart goes by barge. A **lake** edge cannot be crossed."
summary:
  turn:
    title: Your turn
    blocks:
      - step: "**Lay** a tile. All touching edges must match."
      - step: "**Drive** for up to 4 hours: road or town 1, field 2, wood 3."
      - step: "**Load** a good, or **sell** one, two or three for 2, 5 or 9 and put out a stall."
      - step: "**Draw** a tile."
  end:
    title: The end
    blocks:
      - text: "Finish the round of the last tile, or of a fifth stall. Each stall scores 1 for each tile of its town, up to 4."
