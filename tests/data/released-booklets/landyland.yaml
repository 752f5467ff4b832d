# Landyland's booklet. `{name}` is filled in from the definition, and `when` shows a block under a house rule.
format: 1
subtitle: A race of dice, duels and land cards, for {fewest_players} to {players} players
footer: "{name} · an unofficial print-and-play edition of the game by James Ernest"
sections:
  goal:
    title: The goal
    blocks:
      - text: Five paths wind in to the {finish}. You race your stones along them, and gather land cards on the way to knock your rivals back.
      - text: "**Be the first to bring {stones_to_win} of your {stones} stones to the {finish}.**"
  contents:
    title: In the box
    blocks:
      - figure: contents
      - text: "Each land goes with one colour of space: {plains} is white, {island} blue, {swamp} black, {mountain} red and {forest} green."
  setup:
    title: Setting up
    blocks:
      - item: Each player takes the {stones} stones of one colour, and holds them **in hand**.
      - item: Put the lands on the bank mat in five piles. Each pile has {lands_per_player} cards for every player.
      - item: Pick a first player at random. Play passes to the left.
      - {when: {starting_lands: true}, item: "**House rule:** the last player starts with **one of each land**. Everyone else takes **one land for each player before them** (two, in a game of three): first {plains}, then {island}, {swamp} and {mountain}."}
      - {when: {starting_lands: false}, ruling: "Nobody starts with a card. Cards are drawn and played in the open, and only your pick in a duel is secret."}
      - {when: {starting_lands: true}, ruling: "Cards are drawn and played in the open, and only your pick in a duel is secret."}
      - {figure: board, caption: "Each path begins at the {start} of its own colour. Paths meet only at the {finish}."}
  turn:
    title: Your turn
    blocks:
      - text: "**1. Move** your stones, and fight any duels."
      - text: "**2. Draw** lands for the stones that you moved."
      - {when: {zapping: true}, text: "**3. Zap** your rivals, if you wish."}
      - {when: {zapping: false}, text: "**House rule:** there is no zapping, so your turn ends there."}
  moving:
    title: Moving
    blocks:
      - text: Roll the three dice, and read the upright number on each. Share them among your stones as you like, so that a stone takes one die or several. Every die must be used.
      - item: A stone in your hand **enters** on any {start}, which counts as 1.
      - item: Stones only go forward, and pass each other freely.
      - {when: {exact_finish: true}, item: "A stone reaches the {finish} only by an **exact count**."}
      - {when: {exact_finish: false}, item: "**House rule:** you need no exact count. A stone that would overshoot reaches the {finish}."}
      - {figure: move, caption: "A roll of 3, 2 and 2. The 3 brings a stone in from the hand, and another stone takes both 2s."}
      - ruling: A stone moves once, by the sum of its dice, and stays on the path that it entered. Make all your moves before you settle any landing, so one stone may take the space that another leaves. A finished stone never moves again.
      - {when: {exact_finish: true}, ruling: "A move that would overshoot is not allowed. If you cannot use every die, use as many as you can, in any way that you like, even on the turn that wins."}
      - text: A {start} and the {finish} hold any number of stones, with no duel. On any other space, **two of your own stones** cannot stay together, and one goes back to your hand.
      - ruling: However many of your stones meet, one stays. It counts as moved, and the others leave before any duel there.
  duels:
    title: Duels
    blocks:
      - text: Land on a rival's stone, and you duel. Each of you picks one card, and you show them together. If you hold a card, you must play one.
      - text: "A card is worth the number of spaces of its colour on that path, as the table beside its {start} shows. On the {example_path} path: {example_worths}."
      - {figure: duel, caption: "A duel on the {example_path} path, with each card's worth."}
      - item: The **higher card** wins, and its owner sends the beaten stone to any {start}.
      - item: On a **tie**, or with no cards, both stones go back to their owners' hands.
      - item: Cards that were played return to the bank.
      - ruling: Any card, even one worth 0, beats no card. Fight several duels in the order in which you first moved to their spaces. Where the original sheet prints "must not play" a card, we read "must now play".
  drawing:
    title: Drawing
    blocks:
      - text: After the duels, take one land for each stone that you moved, in the colour of the space where it stopped. A stone on a {start} or the {finish} draws nothing, and an empty pile gives nothing.
      - ruling: A stone that went back to your hand draws nothing, and the defender in a duel never draws.
  zapping:
    title: Zapping
    blocks:
      - {when: {zapping: true}, text: "To zap a rival's stone, pay the bank a land of the colour of its space. Its owner may **defend** with a land of that same colour. If they do not, you send the stone to any {start}."}
      - {when: {zapping: true}, figure: zap, caption: "The card matches the space, so the stone goes back to a {start} unless it is defended."}
      - {when: {zapping: true}, text: "Zap as often as you can pay, even at the same stone. Stones on a {start} or the {finish} are safe."}
      - {when: {zapping: true}, ruling: "The card that defends returns to the bank too."}
  winning:
    title: Winning
    blocks:
      - text: The first player with {stones_to_win} of their stones on the {finish} wins.
      - ruling: The game ends as soon as that turn's moves are made, before any duel or draw.
  advice:
    title: Advice
    blocks:
      - item: Everyone goes for the leader. It can pay to hang back, enter all your stones, and collect cards first.
      - item: Watch what your rivals draw, and you will know which duels you can win.
      - {when: {zapping: true}, item: "With many cards of one colour, spaces of that colour are safe places to stop."}
  about:
    title: About this edition
    blocks:
      - text: Landyland is by **James Ernest** (Cheapass Games, 1998 by collectors' accounts), and was first illustrated by Phil Foglio. The game belongs to its designer. This edition is **unofficial**, and its art and wording are its own.
      - text: The printed board was not available, so the paths are a **reconstruction**, made to agree with the one example in the original rules. A **ruling** settles a point that those rules leave open.
