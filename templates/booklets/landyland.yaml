# Landyland's booklet. `{name}` is filled in from the definition, and `when` shows a block only in some games.
# A † follows a ruling. An `id` names a block for the words file; blocks of your own need none.
format: 1
subtitle: A race of dice, duels and land cards
footer: "{name} · an unofficial print-and-play edition of the game by James Ernest"
footnote: "† Ruling. The original rules leave this point open, and this edition settles it."
sections:
  goal:
    title: The goal
    blocks:
      - {id: story, text: "{paths_wind} in to the {finish}. Race your stones there, and collect land cards to knock your rivals back."}
      - {id: first, when: {finish_round: false}, text: "**Be the first to bring {goal} to the {finish}.**"}
      - {id: most, when: {finish_round: true}, text: "**Bring {goal} to the {finish} to end the game, and have the most there when the round is over.**"}
  contents:
    title: In the box
    blocks:
      - figure: contents
      - {id: dice, when: {has_unusual_dice: true}, text: "**House rule:** this game uses {number_of_dice}, numbered {die}."}
  setup:
    title: Setting up
    blocks:
      - {id: stones, step: "Each player takes {own_stones} of one set **into their hand**."}
      - {id: bank, step: "Sort the land cards into five piles to form the **bank**. Each pile has {pile} for every player."}
      - {id: first, step: "Pick a first player at random. Play passes to the left."}
      - {id: opening, unless: {opening_hand: 0}, step: "**House rule:** each player takes **{opening_hand} of each land** from the bank."}
      - {id: fair, when: {starting_lands: true}, step: "**House rule:** the last player takes **one of each land**. Everyone else takes **one land for each player before them** (two, in a game of three): first {plains}, then {island}, {swamp} and {mountain}."}
      - {id: on-top, when: {starting_lands: true}, unless: {opening_hand: 0}, text: "Take those cards in turn order, in addition to the opening hand, until the bank runs out."}
      - {id: empty, when: {starting_lands: false, opening_hand: 0}, text: "Players start with no cards.†"}
      - {id: key, heading: Key to the spaces}
      - figure: key
      - {id: board, figure: board, unless: {paths: 1}, caption: "Each path has its own {start}. Paths meet only at the {finish}."}
      - {figure: board, when: {paths: 1}}
  turn:
    title: Your turn
    blocks:
      - {id: move, step: "**Move** your stones, and fight any duels."}
      - {id: draw, step: "**Draw** lands for the stones that you moved."}
      - {id: zap, when: {zapping: true}, step: "**Zap** your rivals, if you wish."}
      - {id: no-zap, when: {zapping: false}, text: "**House rule:** there is no zapping, so your turn ends there."}
  moving:
    title: Moving
    blocks:
      - {id: share, unless: {dice: 1}, text: "Roll {the_dice}, and share them among your stones as you like. One stone may use several dice. You must use every die."}
      - {id: one-die, when: {dice: 1}, text: "Roll {the_dice}, and move one of your stones that many spaces, if you can."}
      - {id: upright, when: {die_sides: 4}, item: "On a four-sided die, read the upright number."}
      - {id: enter, item: "A stone in your hand **enters** on any {start}, which counts as its first step. It then follows that path, and cannot switch to another.†"}
      - {id: forward, item: "Stones only go forward, and pass each other freely."}
      - {id: once, unless: {dice: 1}, item: "A stone moves once, by the sum of its dice.† Make all your moves before you check where stones landed: one may take the space that another leaves.†"}
      - {id: exact, when: {exact_finish: true}, unless: {dice: 1}, item: "A stone needs an **exact roll** to reach the {finish}.† If you cannot use every die, use as many as you can, in any way that you like, even on the turn that wins.†"}
      - {id: exact-one-die, when: {exact_finish: true, dice: 1}, item: "A stone needs an **exact roll** to reach the {finish}.† If none of your stones can use the roll, you do not move.†"}
      - {id: inexact, when: {exact_finish: false}, item: "**House rule:** you do not need an exact roll. A stone that would go too far stops on the {finish}."}
      - {id: own, unless: {stones: 1}, item: "**Two of your own stones** cannot share a space, except a {start} or the {finish}: one goes back to your hand. If more than two meet, only one stays. It counts as moved, and the others leave before any duel there.†"}
  duels:
    title: Duels
    blocks:
      - {id: land, text: "If you land on a rival's stone, you fight a duel, except on a {start} or the {finish}. Each of you picks one card in secret, and you reveal them together. If you hold a card, you must play one.†"}
      - {id: worth, text: "A card's value is the number of spaces with its symbol on that path. The table at its {start} lists them. On the {example_path} path: {example_worths}."}
      - {id: cards, figure: duel, caption: "A duel on the {example_path} path, with each card's value."}
      - {id: higher, item: "The **higher card** wins, and its owner sends the losing stone to any {start}. Any card, even one worth 0, beats no card.†"}
      - {id: tie, item: "On a **tie**, or if neither player has a card, both stones go back to their owners' hands."}
      - {id: bank, item: "Cards that were played return to the bank."}
      - {id: several, unless: {dice: 1}, item: "Fight several duels in the order in which you first moved to their spaces.†"}
  drawing:
    title: Drawing
    blocks:
      - {id: take, text: "After the duels, take one land card for each stone that you moved, matching the space where it stopped. Take nothing for a stone on a {start} or the {finish}, or if the pile is empty."}
      - {id: none, item: "Take nothing for a stone that went back to your hand. The defender in a duel never draws.†"}
      - {id: open, item: "Everyone sees which cards are drawn and played. Only your choice in a duel is secret.†"}
      - {id: example, heading: An example turn}
      - figure: example
  zapping:
    title: Zapping
    blocks:
      - {id: pay, when: {zapping: true}, text: "To zap a rival's stone, pay the bank a land card that matches its space. Its owner may **defend** by paying a matching card too.† If they do not, you send the stone to any {start}."}
      - {id: match, when: {zapping: true}, figure: zap, caption: "A matching card sends the stone back to a {start}, unless it is defended."}
      - {id: often, when: {zapping: true}, text: "Zap as often as you can pay, even the same stone again. Stones on a {start} or the {finish} are safe."}
  winning:
    title: Winning
    blocks:
      - {id: first, when: {finish_round: false}, text: "You win by being the first with {goal} on the {finish}. The game ends as soon as you have made that turn's moves, before any duel or draw.†"}
      - {id: round, when: {finish_round: true}, text: "**House rule:** bringing {goal} to the {finish} makes this round the last. Finish your turn as usual, and play on until everyone has had the same number of turns. The player with the **most stones on the {finish}** wins."}
      - {id: tie, when: {finish_round: true, needs_every_stone: false}, text: "If there is a tie, add up the space numbers of your other stones, counting 1 for a {start} and 0 for your hand. The highest total wins. If still tied, the player with more cards wins, and then the one who plays later in the round."}
      - {id: tie/all-home, when: {finish_round: true, needs_every_stone: true}, text: "If there is a tie, the player with more cards wins. If still tied, the one who plays later in the round wins."}
  advice:
    title: Advice
    blocks:
      - {id: leader, item: "Everyone attacks the leader. It can pay to hang back, enter all your stones, and collect cards first."}
      - {id: watch, item: "Watch what your rivals draw, and you will know which duels you can win."}
      - {id: safe, when: {zapping: true}, item: "If you hold many cards of one land, its spaces are safe places to stop."}
  about:
    title: About this edition
    blocks:
      - {id: credit, text: "Landyland is by **James Ernest** (Cheapass Games, 1998 by collectors' accounts), and was first illustrated by Phil Foglio. The game belongs to its designer. This edition is **unofficial**, and its art and wording are its own."}
      - {id: paths, text: "The printed board was not available, so the paths are a **reconstruction**, made to agree with the one example in the original rules. Those rules say that you \"must not play\" a card in a duel, which we take to be a misprint for \"must now play\"."}
summary:
  goal:
    title: The goal
    blocks:
      - {id: first, when: {finish_round: false}, text: "Bring {goal} to the **{finish}**."}
      - {id: most, when: {finish_round: true}, text: "Bring {goal} to the **{finish}**. Finish that round. Whoever has the most stones there wins."}
  turn:
    title: Your turn
    blocks:
      - {id: exact, when: {exact_finish: true}, step: "**Roll** {the_dice} ({die}) and **move**. A {start} counts as 1, and the {finish} needs an exact roll."}
      - {id: inexact, when: {exact_finish: false}, step: "**Roll** {the_dice} ({die}) and **move**. A {start} counts as 1."}
      - {id: duel, step: "**Duel** each rival that you land on. The higher card sends the loser to any {start}; on a tie, both stones leave the board."}
      - {id: draw, step: "**Draw** a land for each stone that you moved, matching its space."}
      - {id: zap, when: {zapping: true}, step: "**Zap** a rival to any {start} by paying a land that matches their space. They may pay one to defend."}
  key:
    title: The spaces
    blocks:
      - figure: key
