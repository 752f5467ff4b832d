"""The places on the table where tiles may lie (L2)."""

from typing import Any

_TOWARDS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))  # By side.


class Place:
    """`place_at` makes one object for each place, which is quicker to look up than a pair of numbers."""

    __slots__ = ("_around", "from_start", "q", "r")

    def __init__(self, q: int, r: int) -> None:
        self.q, self.r = q, r
        self.from_start = max(abs(q), abs(r), abs(q + r))
        self._around: tuple[tuple[int, Place], ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return place_at, (self.q, self.r)

    def __str__(self) -> str:
        return f"{self.q} {self.r}"

    def around(self) -> tuple[tuple[int, "Place"], ...]:
        """Each side, with the place beyond it."""
        if not self._around:
            self._around = tuple(enumerate(map(self._shifted, _TOWARDS)))
        return self._around

    def _shifted(self, towards: tuple[int, int]) -> "Place":
        return place_at(self.q + towards[0], self.r + towards[1])


_made: dict[tuple[int, int], Place] = {}


def place_at(q: int, r: int) -> Place:
    return _made.get((q, r)) or _made.setdefault((q, r), Place(q, r))


def apart(a: Place, b: Place) -> int:
    """In tiles."""
    q, r = a.q - b.q, a.r - b.r
    # The greatest of |q|, |r| and |q + r|. The bots ask often, and `max` and `abs` would take twice as long.
    if q < 0:
        q, r = -q, -r
    if r > 0:
        return q + r
    return q if q > -r else -r


START_PLACE = place_at(0, 0)
