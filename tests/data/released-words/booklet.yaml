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
      - {id: story, text: "{paths_wind} in to the {finish}. You race your stones there, and gather land cards on the way to knock your rivals back."}
      - {id: first, when: {finish_round: false}, text: "**Be the first to bring {goal} to the {finish}.**"}
      - {id: most, when: {finish_round: true}, text: "**Bring {goal} to the {finish} to end the game, and have the most there when the round is over.**"}
  contents:
    title: In the box
    blocks:
      - figure: contents
      - {id: dice, when: {has_unusual_dice: true}, text: "**House rule:** you roll {the_dice}. A die shows {die}."}
  setup:
    title: Setting up
    blocks:
      - {id: stones, step: "Each player takes {own_stones} of one colour, to hold **in hand**."}
      - {id: bank, step: "Lay the lands out in five piles: the **bank**. Each pile has {pile} for every player."}
      - {id: first, step: "Pick a first player at random. Play passes to the left."}
      - {id: opening, unless: {opening_hand: 0}, step: "**House rule:** each player takes **{opening_hand} of each land** from the bank."}
      - {id: fair, when: {starting_lands: true}, step: "**House rule:** the last player takes **one of each land**. Everyone else takes **one land for each player before them** (two, in a game of three): first {plains}, then {island}, {swamp} and {mountain}."}
      - {id: on-top, when: {starting_lands: true}, unless: {opening_hand: 0}, text: "Those cards come on top of the opening hand, in turn order, while the bank has them."}
      - {id: empty, when: {starting_lands: false, opening_hand: 0}, text: "Nobody starts with a card.†"}
      - {id: key, heading: Key to the spaces}
      - figure: key
      - {id: board, figure: board, unless: {paths: 1}, caption: "Each path begins at the {start} of its own colour. Paths meet only at the {finish}."}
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
      - {id: share, unless: {dice: 1}, text: "Roll {the_dice}, and share them among your stones as you like, so that a stone takes one die or several. Every die must be used."}
      - {id: one-die, when: {dice: 1}, text: "Roll {the_dice}, and move one stone by it if you can."}
      - {id: upright, when: {die_sides: 4}, item: "A four-sided die shows the number that stands upright."}
      - {id: enter, item: "A stone in your hand **enters** on any {start}, which counts as 1. It goes on along that path, and stays on it.†"}
      - {id: forward, item: "Stones only go forward, and pass each other freely."}
      - {id: once, unless: {dice: 1}, item: "A stone moves once, by the sum of its dice.† Make all your moves before you settle any landing, so one stone may take the space that another leaves.†"}
      - {id: exact, when: {exact_finish: true}, unless: {dice: 1}, item: "A stone reaches the {finish} only by an **exact count**, and may not overshoot.† If you cannot use every die, use as many as you can, in any way that you like, even on the turn that wins.†"}
      - {id: exact-one-die, when: {exact_finish: true, dice: 1}, item: "A stone reaches the {finish} only by an **exact count**, and may not overshoot.† If no stone can take the die, none moves.†"}
      - {id: inexact, when: {exact_finish: false}, item: "**House rule:** you need no exact count. A stone that would overshoot reaches the {finish}."}
      - {id: own, unless: {stones: 1}, item: "**Two of your own stones** cannot share a space, except a {start} or the {finish}: one goes back to your hand. However many meet, one stays and counts as moved, and the others leave before any duel there.†"}
  duels:
    title: Duels
    blocks:
      - {id: land, text: "Land on a rival's stone, and you duel, unless it is on a {start} or the {finish}. Each of you picks one card, and you show them together. If you hold a card, you must play one.†"}
      - {id: worth, text: "A card is worth the number of spaces of its colour on that path, as the table beside its {start} shows. On the {example_path} path: {example_worths}."}
      - {id: cards, figure: duel, caption: "A duel on the {example_path} path, with each card's worth."}
      - {id: higher, item: "The **higher card** wins, and its owner sends the beaten stone to any {start}. Any card, even one worth 0, beats no card.†"}
      - {id: tie, item: "On a **tie**, or with no cards, both stones go back to their owners' hands."}
      - {id: bank, item: "Cards that were played return to the bank."}
      - {id: several, unless: {dice: 1}, item: "Fight several duels in the order in which you first moved to their spaces.†"}
  drawing:
    title: Drawing
    blocks:
      - {id: take, text: "After the duels, take one land for each stone that you moved, in the colour of the space where it stopped. A stone on a {start} or the {finish} draws nothing, and an empty pile gives nothing."}
      - {id: none, item: "A stone that went back to your hand draws nothing, and the defender in a duel never draws.†"}
      - {id: open, item: "Cards are drawn and played in the open. Only your pick in a duel is secret.†"}
      - {id: example, heading: An example turn}
      - figure: example
  zapping:
    title: Zapping
    blocks:
      - {id: pay, when: {zapping: true}, text: "To zap a rival's stone, pay the bank a land of the colour of its space. Its owner may **defend** with a land of that same colour, which goes to the bank too.† If they do not, you send the stone to any {start}."}
      - {id: match, when: {zapping: true}, figure: zap, caption: "The card matches the space, so the stone goes back to a {start} unless it is defended."}
      - {id: often, when: {zapping: true}, text: "Zap as often as you can pay, even at the same stone. Stones on a {start} or the {finish} are safe."}
  winning:
    title: Winning
    blocks:
      - {id: first, when: {finish_round: false}, text: "You win by being the first with {goal} on the {finish}. The game ends as soon as that turn's moves are made, before any duel or draw.†"}
      - {id: round, when: {finish_round: true}, text: "**House rule:** bringing {goal} to the {finish} makes this round the last. Finish your turn as usual, and play on until everyone has had as many turns. The **most stones on the {finish}** wins."}
      - {id: tie, when: {finish_round: true}, text: "In a tie, add up the space numbers of your other stones, with 1 for a {start} and 0 for your hand. The highest total wins; then the most cards; then whoever plays later in the round."}
  advice:
    title: Advice
    blocks:
      - {id: leader, item: "Everyone goes for the leader. It can pay to hang back, enter all your stones, and collect cards first."}
      - {id: watch, item: "Watch what your rivals draw, and you will know which duels you can win."}
      - {id: safe, when: {zapping: true}, item: "With many cards of one colour, spaces of that colour are safe places to stop."}
  about:
    title: About this edition
    blocks:
      - {id: credit, text: "Landyland is by **James Ernest** (Cheapass Games, 1998 by collectors' accounts), and was first illustrated by Phil Foglio. The game belongs to its designer. This edition is **unofficial**, and its art and wording are its own."}
      - {id: paths, text: "The printed board was not available, so the paths are a **reconstruction**, made to agree with the one example in the original rules. Where those print \"must not play\" a card in a duel, we read \"must now play\"."}
summary:
  goal:
    title: The goal
    blocks:
      - {id: first, when: {finish_round: false}, text: "Bring {goal} to the **{finish}**."}
      - {id: most, when: {finish_round: true}, text: "Bring {goal} to the **{finish}**. Play out that round, and the most stones there wins."}
  turn:
    title: Your turn
    blocks:
      - {id: exact, when: {exact_finish: true}, step: "**Move** by {the_dice} ({die}). A {start} counts as 1, and the {finish} takes an exact count."}
      - {id: inexact, when: {exact_finish: false}, step: "**Move** by {the_dice} ({die}). A {start} counts as 1."}
      - {id: duel, step: "**Duel** each rival that you land on. The higher card sends the loser to any {start}; a tie sends both to hand."}
      - {id: draw, step: "**Draw** a land for each stone that you moved, in the colour of its space."}
      - {id: zap, when: {zapping: true}, step: "**Zap** a rival to any {start} with a land of their space's colour. The same land defends."}
  key:
    title: The spaces
    blocks:
      - figure: key
