"""The ways to play Linwood that make up the panel. Each is a setting of `StyledBot`."""

from dataclasses import dataclass

from generator.games.linwood.play.bots.distances import FAR


@dataclass(frozen=True)
class Style:
    """The defaults are `sensible`. Distances are in pips, unless they say otherwise."""

    # How much further it will go for a stone, because of what the stone gives.
    detour_for_two_dice: int = 6
    detour_for_terrain: int = 2
    detour_for_bandit: int = 0
    # While stones are still to be found, it explores rather than fetch one that is further off than this.
    fetches_within: int = FAR
    # It explores away from the starting tile, and not round it.
    roams: bool = False
    # It gives up its second die this near a stone that takes an exact count.
    one_die_within: int = 4
    # It rolls the black die when a rival is this many tiles from the Bandit...
    robs_within: int = 2
    # ...even one who holds fewer stones.
    robs_the_poor: bool = False
    # What it gives up to end on safe terrain when the Bandit threatens...
    detour_for_safety: int = 2
    # ...or, if it hides, on any space that the Bandit cannot reach.
    hides: bool = False
    # The share of its choices that it makes at random.
    slips: float = 0


_NEVER, _ANYWHERE = -1, FAR
STYLES = {
    "sensible": Style(),
    "racer": Style(detour_for_two_dice=14, one_die_within=_NEVER, robs_within=_NEVER, detour_for_safety=0),
    "raider": Style(detour_for_two_dice=0, detour_for_bandit=14, robs_within=_ANYWHERE, robs_the_poor=True),
    "explorer": Style(fetches_within=5, roams=True),
    "cautious": Style(detour_for_terrain=10, one_die_within=9, robs_within=1, detour_for_safety=6, hides=True),
    "casual": Style(detour_for_two_dice=0, detour_for_terrain=0, detour_for_safety=0, slips=0.1),
}
