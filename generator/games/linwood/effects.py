"""What a terrain can do to a pawn that ends its walk there (L24).

Each effect is one class, which says what it does, how it is worded, and what it is worth to a bot. What is printed on
paper is in the phrase `linwood.effect.NAME`, so that it can be translated.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Protocol

from generator.games.linwood.play.actions import STAY
from generator.games.linwood.play.forest import Forest
from generator.games.linwood.play.spaces import CENTRE
from generator.games.linwood.tiles import SPACES, EffectName


class Table(Protocol):
    """What an effect reads and changes of a `LinwoodState`."""

    forest: Forest
    pawns: list[int]
    held: list[int]
    mover: int
    bandit: int
    turns: int
    extra_turn: int
    skipping: frozenset[int]


class Plans(Protocol):
    """A bot's estimates, in turns."""

    def turns_from(self, space: int) -> float:
        """What it still needs, if its next turn begins on a space."""

    def turns_to_replace(self, stone: int, space: int) -> float:
        """What losing a stone there adds to that."""


class Effect(ABC):
    """`space` is always the one on which the mover's walk ends."""

    name: EffectName
    icon: str  # Its mark, on the tiles and in the rules.
    is_toll = False  # Whether players avoid it, which its mark shows.
    fewest_spaces = 1  # With fewer in the deck, it does nothing.
    tally: str  # What a report counts.
    deed: str  # In a turn's story. It may name the {terrain} and the {stone}.

    def options(self, table: Table, space: int) -> Sequence[int]:
        """The actions among which the player must choose, if any."""
        return ()

    @abstractmethod
    def act(self, table: Table, option: int) -> bool:
        """`option` is STAY if there were none. Returns whether anything happened."""

    def leads_to(self, forest: Forest, kind: int, bandit: int) -> Sequence[int]:
        """Where it could take a pawn from a space of its terrain."""
        return ()

    @abstractmethod
    def turns_needed(self, table: Table, plans: Plans, space: int, option: int) -> float:
        """How many more turns a bot expects to need, once it has acted."""


class Choosing(Effect):
    """An effect with `options`. Those other than STAY are written in a record."""

    verb: str
    pattern: str  # Of what follows the verb. A group called `id` is a stone's.
    task: str  # In the workshop: what to do, the rule behind it, and each option's button or ring.
    rule: str
    label: str

    @abstractmethod
    def written(self, table: Table, stones: Mapping[int, str], option: int) -> str:
        """What follows the verb: a stone's id, or a space."""


class RollAgain(Effect):
    name, icon = "roll-again", "again"
    tally, deed = "extra turns", "earns another turn at the {terrain}"

    def act(self, table: Table, option: int) -> bool:
        if table.extra_turn == table.turns:
            return False
        table.extra_turn = table.turns + 1
        return True

    def turns_needed(self, table: Table, plans: Plans, space: int, option: int) -> float:
        return plans.turns_from(space) - (table.extra_turn != table.turns)


class LoseTurn(Effect):
    name, icon, is_toll = "lose-turn", "pause", True
    tally, deed = "turns lost", "loses a turn at the {terrain}"

    def act(self, table: Table, option: int) -> bool:
        table.skipping |= {table.mover}
        return True

    def turns_needed(self, table: Table, plans: Plans, space: int, option: int) -> float:
        return plans.turns_from(space) + 1


class LoseStone(Choosing):
    name, icon, is_toll = "lose-stone", "broken-gem", True
    tally, deed = "stones lost", "gives up the {stone} at the {terrain}"
    verb, pattern = "drop", "(?P<id>.*)"
    task, label = "Choose a stone to give up.", "Give up the {stone}"
    rule = "a player whose walk ends on the {terrain} must give up one stone that they hold"

    def options(self, table: Table, space: int) -> Sequence[int]:
        return [stone for stone in sorted(table.forest.stones) if table.held[table.mover] & stone]

    def act(self, table: Table, option: int) -> bool:
        if option != STAY:
            table.held[table.mover] -= option
        return option != STAY

    def turns_needed(self, table: Table, plans: Plans, space: int, option: int) -> float:
        return plans.turns_from(space) + (0 if option == STAY else plans.turns_to_replace(option, space))

    def written(self, table: Table, stones: Mapping[int, str], option: int) -> str:
        return stones[option]


class GoHome(Effect):
    name, icon, is_toll = "go-home", "cottage", True
    tally, deed = "pawns sent home", "is sent back to the start by the {terrain}"

    def act(self, table: Table, option: int) -> bool:
        table.pawns[table.mover] = CENTRE
        return True

    def leads_to(self, forest: Forest, kind: int, bandit: int) -> Sequence[int]:
        return (CENTRE,)

    def turns_needed(self, table: Table, plans: Plans, space: int, option: int) -> float:
        return plans.turns_from(CENTRE)


class Portal(Choosing):
    name, icon, fewest_spaces = "portal", "spiral", 2
    tally, deed = "jumps", "jumps to another {terrain}"
    verb, pattern = "portal", f"(?:-?(?:0|[1-9][0-9]{{0,8}}) ){{2}}(?:{'|'.join(SPACES)})"
    task, label = "Click a ring to jump there, or stay.", "Jump to this {terrain}"
    rule = "a pawn whose walk ends on the {terrain} may jump to any other {terrain}, unless the {bandit} stands there"

    def options(self, table: Table, space: int) -> Sequence[int]:
        exits = self.leads_to(table.forest, table.forest.kinds[space], table.bandit)
        others = [other for other in exits if other != space]
        return [STAY, *others] if others else ()

    def act(self, table: Table, option: int) -> bool:
        if option != STAY:
            table.pawns[table.mover] = option
        return option != STAY

    def leads_to(self, forest: Forest, kind: int, bandit: int) -> Sequence[int]:
        return [space for space in forest.spaces_of(kind) if space != bandit]

    def turns_needed(self, table: Table, plans: Plans, space: int, option: int) -> float:
        return plans.turns_from(space if option == STAY else option)

    def written(self, table: Table, stones: Mapping[int, str], option: int) -> str:
        return table.forest.label(option)


EFFECTS: dict[EffectName, Effect] = {
    effect.name: effect for effect in (RollAgain(), LoseTurn(), LoseStone(), GoHome(), Portal())
}
