"""A bound on the work of drawing from templates, which a few lines of YAML could otherwise make endless."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from generator.files import limits

T = TypeVar("T")


class OverBudget(Exception):
    """Nothing more is to be drawn."""

    hint = "use fewer elements, a wider `repeat` or fewer `times` or cells; or split the game"


class TooDeep(OverBudget):
    hint = "see that no cell's template has cells that are drawn by that same template"


class Budget:
    """Counts marks: elements, their copies, the icons of patterns, and text by every ten characters."""

    def __init__(self) -> None:
        self.on_piece = 0
        self.in_game = 0
        self._depth = 0

    def begin_piece(self) -> None:
        if not self._depth:
            self.on_piece = 0

    @contextmanager
    def within_cells(self) -> Iterator[None]:
        """The small pieces that are drawn meanwhile count toward the piece that they are on."""
        if self._depth >= limits.CELL_NESTING:
            raise TooDeep(f"has cells within cells, past the limit of {limits.CELL_NESTING} levels")
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def spend(self, marks: int) -> None:
        """Called before the work is done."""
        self.in_game += marks
        self.on_piece += marks
        if self.on_piece > limits.MARKS_ON_A_PIECE:
            raise OverBudget(f"has more to draw than the limit of {limits.MARKS_ON_A_PIECE:,} marks on one piece")
        self.foresee(0)

    def foresee(self, marks: int) -> None:
        """Stops at once where work that is sure to come would stop the game later."""
        if self.in_game + marks > limits.MARKS_IN_A_GAME:
            raise OverBudget(f"takes the game past the limit of {limits.MARKS_IN_A_GAME:,} marks to draw")

    def reuse(self, marks: int) -> None:
        """What was drawn for another piece is no work for the game, but still crowds this piece."""
        self.on_piece += marks
        self.spend(0)

    def measured(self, draw: Callable[[], T]) -> tuple[T, int]:
        before = self.on_piece
        return draw(), self.on_piece - before
