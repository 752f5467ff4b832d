"""The ways to play Landyland that make up the panel. Each is a setting of `StyledBot`."""

from dataclasses import dataclass

from generator.files import limits


@dataclass(frozen=True, slots=True)
class Style:
    """The defaults are `sensible`. Worth is in pips."""

    # What it would give for a card of a land that it lacks.
    card: float = 2.0
    # The share of a stone's progress that it writes off where a rival could zap it.
    fear: float = 0.6
    # The share of a pip that it thinks wasted on a stone beyond those that the win needs.
    waste: float = 0.6
    # What it would give for a duel, whatever the odds.
    love_of_duels: float = 0.0
    # Until it holds this many cards, it keeps its stones near the Starts.
    hoard: int = 0
    # It zaps stones from this space on...
    zaps_from: int = 7
    # ...if it can outlast the defence and the rival is near the lead, or else whenever it can.
    zaps_blindly: bool = False
    # Zapping blindly, it spares all but the rival who leads.
    picks_on_the_leader: bool = False
    # It defends stones from this space on.
    defends_from: int = 3
    # The share of its choices that it makes at random.
    slips: float = 0


_NEVER, _ANYWHERE = limits.LANDYLAND_PATH + 1, 0
STYLES = {
    "sensible": Style(),
    "racer": Style(card=0.0, fear=0, waste=1, zaps_from=_NEVER),
    "zapper": Style(zaps_from=_ANYWHERE, zaps_blindly=True),
    "leveller": Style(zaps_from=_ANYWHERE, zaps_blindly=True, picks_on_the_leader=True),
    "hoarder": Style(card=4.0, hoard=6),
    "duellist": Style(love_of_duels=8, fear=0.3, zaps_from=11),
    "casual": Style(fear=0, waste=0.2, zaps_from=4, slips=0.15),
}
