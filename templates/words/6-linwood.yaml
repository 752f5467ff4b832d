# Linwood: what each stone lets its holder do, on its cards and in the booklet.
linwood.power.bandit: You may roll the **black die** too, and move the {bandit} after your walk.
linwood.power.two-dice: You may roll **both white dice** and add them.
linwood.power.tunnels: "When you step onto a **tunnel**\_(icon:star) you may jump to another. That ends your turn."
linwood.power.enter: You may walk on {terrains} spaces.
linwood.power.hurry: "{terrains} spaces take you only one step."
linwood.power.spared: "Ending your walk on {terrains} spaces does nothing to you."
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

# Linwood: what each effect does to a pawn whose walk ends on its terrain.
linwood.effect: "If your walk ends here, {mark}\_{rule}"
linwood.effect-unless: This does not apply if you hold the {stone}.
linwood.effect.roll-again: "**take another turn**."
linwood.effect.lose-turn: "**skip your next turn**."
linwood.effect.lose-stone: "**lose a stone** of your choice."
linwood.effect.go-home: "**go back** to the starting tile's centre."
linwood.effect.portal: "you may **jump** to any other {terrain}."

# Linwood: the house rules, on the reminder cards.
linwood.note.exact: Land on a stone by **exact count**.
linwood.note.early: You may **stop early** to collect a stone.
linwood.note.tile: Bring {goal} to the **starting tile** to win.
linwood.note.centre: Bring {goal} to the starting tile's **centre** to win.
linwood.note.robs-mover: The {bandit} can rob you on your own turn.
linwood.note.spares-mover: The {bandit} never robs you on your turn.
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
