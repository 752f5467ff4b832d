"""The exact chance that a hand meets several wants, which may overlap.

Cards that meet the same wants form a group, and hands are counted a group at a time, in whole numbers. Partial hands
are kept by their hits so far. Each entry is one large integer, with a slot of bits for each size of hand, so that
adding cards to hands of every size is a single shift and multiplication.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb, lgamma, log

from generator.definitions.ranges import Range
from generator.files import limits
from generator.problems import InputError, refusal

# A step on a small integer costs about as much as this many bits of a large one.
_BITS_IN_A_STEP = 10_000

Group = frozenset[int]  # The wants that its cards meet, by index.
Hands = dict[tuple[int, ...], int]


def chances(groups: Mapping[Group, int], wanted: Sequence[Range], draws: Sequence[int]) -> list[Fraction]:
    """For each of the `draws`, the chance that the hits of every want are among those `wanted`.

    `groups` has the number of cards in each group. Raises `InputError` if the answer would take too long.
    """
    cards, most = sum(groups.values()), max(draws)
    fits = []
    for want, hits in enumerate(wanted):
        matching = sum(size for group, size in groups.items() if want in group)
        fits.append(_shortened([number in hits for number in range(min(most, matching) + 1)]))
    # A want that any hand meets is no part of the question.
    order = sorted((want for want, fit in enumerate(fits) if fit != [True]), key=lambda want: -len(fits[want]))
    left: Counter[Group] = Counter()
    for group, size in groups.items():
        left[group.intersection(order)] += size
    counter = _HandCounter(cards, most, fits)
    for want in order:
        # The first want needs no count of hits: so far, each card in a hand is one.
        first = {want} if want == order[0] else set()
        for group in sorted((group for group in left if want in group), key=len):
            counter.add(group - first, left.pop(group))
        counter.keep_sizes(fits[want]) if first else counter.keep_hits(want)
    return [Fraction(counter.ways(draw, left.total()), comb(cards, draw)) for draw in draws]


def _shortened(fits: list[bool]) -> list[bool]:
    """Whether each number of hits will do, up to the one from which more hits change nothing."""
    while len(fits) > 1 and fits[-1] == fits[-2]:
        fits.pop()
    return fits


class _HandCounter:
    """Counts the hands of up to `most` cards that can be made from the groups that have been added."""

    def __init__(self, cards: int, most: int, fits: Sequence[Sequence[bool]]) -> None:
        self.most, self.fits = most, fits
        commonest = min(most, cards // 2)
        self.slot = int((lgamma(cards + 1) - lgamma(commonest + 1) - lgamma(cards - commonest + 1)) / log(2)) + 2
        self.hands: Hands = {(0,) * len(fits): 1}
        self.steps = 0.0
        self._spend(most, self.slot * most)

    def add(self, group: Group, size: int) -> None:
        taken = min(size, self.most)
        factor_words = 1 + min(size, self.slot) // 120
        self._spend(len(self.hands) * (taken + 1), self.slot * self.most * factor_words, len(group))
        choices = [comb(size, number) for number in range(taken + 1)]
        limits_of = [(want, len(self.fits[want]) - 1, self.fits[want][-1]) for want in group]
        added: Hands = defaultdict(int)
        for hits, ways in self.hands.items():
            smallest = ((ways & -ways).bit_length() - 1) // self.slot
            room = [self.most - smallest, *(last - 1 - hits[want] for want, last, fits in limits_of if not fits)]
            after = list(hits)
            for number, choice in enumerate(choices[: min(room) + 1]):
                added[tuple(after)] += (ways * choice) << (number * self.slot)
                for want, last, _ in limits_of:
                    if after[want] < last:
                        after[want] += 1
        self._keep_slots(added, (1 << (self.most + 1) * self.slot) - 1)

    def keep_hits(self, want: int) -> None:
        """Keep the hands that meet a want whose groups have all been added, and stop counting its hits."""
        kept: Hands = defaultdict(int)
        for hits, ways in self.hands.items():
            if self.fits[want][hits[want]]:
                kept[(*hits[:want], 0, *hits[want + 1 :])] += ways
        self.hands = kept

    def keep_sizes(self, fits: Sequence[bool]) -> None:
        sizes = (size for size in range(self.most + 1) if fits[min(size, len(fits) - 1)])
        self._keep_slots(self.hands, sum(((1 << self.slot) - 1) << size * self.slot for size in sizes))

    def ways(self, draw: int, others: int) -> int:
        """How many hands of this size there are, when they are filled up from so many `others`."""
        packed, full = sum(self.hands.values()), (1 << self.slot) - 1
        return sum((packed >> size * self.slot & full) * comb(others, draw - size) for size in range(draw + 1))

    def _keep_slots(self, hands: Hands, mask: int) -> None:
        self.hands = {hits: kept for hits, ways in hands.items() if (kept := ways & mask)}

    def _spend(self, steps: int, bits: int, wants: int = 0) -> None:
        self.steps += steps * (1 + wants / 8 + bits / _BITS_IN_A_STEP)
        if self.steps > limits.ODDS_STEPS:
            raise _too_large()


def _too_large() -> InputError:
    return refusal(
        "the question is too large to answer exactly", "draw fewer cards, or ask for fewer wants that overlap"
    )
