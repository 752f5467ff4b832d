"""Linwoods with any tiles, terrains, stones, dice and house rules, for property tests."""

from functools import cache

from hypothesis import strategies as st

from generator.games.linwood.definition import POWERS, STANDARD_POWERS
from generator.games.linwood.effects import EFFECTS
from generator.games.linwood.tiles import EDGES, SPACES
from generator.games.loading import inspect

STONES = [*STANDARD_POWERS, "iron", "moon stone", "7", "ämber"]
TERRAINS = ["water", "bog", "cliff", "old shrine"]
ICONS = ["leaf", "drop", "gust", "flame", "shield", "moon", "crown", "gem"]
standard_tiles = cache(lambda: list(inspect("linwood").definition.tiles))


@st.composite
def tiles(draw, terrains, stone=None):
    chains = [[draw(st.sampled_from(EDGES)), "c"]]
    chains += draw(st.lists(st.lists(st.sampled_from(SPACES), min_size=2, max_size=4, unique=True), max_size=3))
    spaces = sorted({space for chain in chains for space in chain} - {"c" if stone else ""})
    tunnel = draw(st.none() | st.sampled_from(spaces))
    terrain = draw(st.dictionaries(st.sampled_from(spaces), st.sampled_from(terrains), max_size=2))
    return {
        "paths": ["-".join(chain) for chain in chains],
        "terrain": {space: name for space, name in terrain.items() if space != tunnel},
        "tunnel": tunnel,
        "stone": stone,
        "count": 1 if stone else draw(st.integers(1, 5)),
    }


def dice():
    return st.sampled_from([4, 6, 8]).flatmap(lambda n: st.lists(st.integers(1, 9), min_size=n, max_size=n))


@st.composite
def expansions(draw):
    """The sections of L21 to L24."""
    ids = draw(st.lists(st.sampled_from(STONES), min_size=1, max_size=8, unique=True))
    stones = {name: {"count": 0} for name in STANDARD_POWERS}
    for name in ids:
        powers = draw(st.lists(st.sampled_from(POWERS), unique=True))
        stones[name] = {"name": name, "colour": "grey", "icon": ICONS[STONES.index(name)], "powers": powers}
    terrains = {
        name: {
            "name": name,
            "colour": "brown",
            "icon": icon,
            "closed": draw(st.booleans()),
            "cost": draw(st.sampled_from([1, 2, 3, "all"])),
            "safe": draw(st.booleans()),
            "effect": draw(st.none() | st.sampled_from(list(EFFECTS))),
            "unless": draw(st.none() | st.sampled_from(ids)),
        }
        for name, icon in zip(TERRAINS, ICONS, strict=False)
    }
    rules = {"stones_to_win": draw(st.integers(1, len(ids))), "white_die": draw(dice()), "black_die": draw(dice())}
    return ids, {"stones": stones, "terrains": terrains, "rules": rules}


@st.composite
def linwoods(draw):
    """A game's name, the changes to lay over it, and a number of players. Some are faulty."""
    stones, changes = draw(expansions() | st.just((list(STANDARD_POWERS), {})))
    terrains = list(changes.get("terrains", ["water"]))
    deck = {name: {"count": 0} for name in standard_tiles() if name != "start"}
    deck |= {f"the {stone}": draw(tiles(terrains, stone)) for stone in stones}
    deck |= {f"tile {index}": tile for index, tile in enumerate(draw(st.lists(tiles(terrains), max_size=5)))}
    if draw(st.booleans()):
        deck["start"] = {"paths": ["n-c-s", "ne-c-sw", "se-c-nw"]}
    rules = {
        "stone_landing": draw(st.sampled_from(["exact", "early"])),
        "home": draw(st.sampled_from(["tile", "centre"])),
        "bandit_robs_mover": draw(st.booleans()),
    }
    return "linwood", changes | {"tiles": deck, "rules": changes.get("rules", {}) | rules}, draw(st.integers(2, 6))
