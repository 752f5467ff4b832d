"""What `tune` may vary in a Linwood definition. Of L21 to L23, it varies unasked only what the designer has changed."""

from collections.abc import Iterator, Sequence

from generator.games.dice import SIDES, numbered
from generator.games.linwood.definition import POWERS, HouseRules, LinwoodDefinition
from generator.simulation.reporting import Parameter, Setting

_CHOICES: dict[str, Sequence[Setting]] = {
    "stone_landing": ("exact", "early"),
    "home": ("tile", "centre"),
    "bandit_robs_mover": (True, False),
}
_COSTS = ("1", "2", "3", "4", "all")
_FEW_COPIES = 4


def parameters(definition: LinwoodDefinition) -> Iterator[Parameter]:
    """The starting tile and the stones' tiles are not among them, since a deck has one of each."""
    for name, tile in definition.tiles.items():
        if not tile.start and not tile.stone:
            usual = range(max(2 * tile.count, _FEW_COPIES) + 1)
            yield Parameter(str(name), ("tiles", str(name), "count"), tile.count, usual, tile.count > 0)
    rules = definition.rules
    for rule, choices in _CHOICES.items():
        yield Parameter(rule, ("rules", rule), getattr(rules, rule), choices)
    possible = range(1, len(definition.stones_in_play) + 1)
    is_changed = rules.stones_to_win is not None
    yield Parameter("stones_to_win", ("rules", "stones_to_win"), definition.stones_to_win, possible, is_changed)
    for rule in ("white_die", "black_die"):
        faces = getattr(rules, rule)
        written = f"d{len(faces)}" if faces == numbered(len(faces)) else " ".join(map(str, faces))
        is_changed = faces != HouseRules.model_fields[rule].default
        yield _choice(rule, ("rules", rule), written, [f"d{sides}" for sides in SIDES], is_changed)
    for name, terrain in definition.terrains_in_play.items():
        path = ("terrains", str(name))
        yield _choice(f"{name}.cost", (*path, "cost"), str(terrain.cost), _COSTS, terrain.cost != 1)
        yield Parameter(f"{name}.closed", (*path, "closed"), terrain.closed, (True, False), False)
        yield Parameter(f"{name}.safe", (*path, "safe"), terrain.safe, (True, False), False)
        if terrain.unless:
            stones = [str(stone) for stone in definition.stones_in_play]
            yield _choice(f"{name}.unless", (*path, "unless"), str(terrain.unless), stones, False)
    for name, stone in definition.stones_in_play.items():
        written = " ".join(stone.powers) or "none"
        yield _choice(f"{name}.powers", ("stones", str(name), "powers"), written, ["none", *POWERS], False)


def _choice(name: str, path: tuple[str, ...], value: str, usual: Sequence[str], by_default: bool) -> Parameter:
    return Parameter(name, path, value, usual if value in usual else [value, *usual], by_default)
