"""Playing Linwood by clicking on the forest. Spaces are named as the referee names them, as in `0 -1 ne`."""

from collections.abc import Sequence

from generator.drawing.shapes import placement, transformed
from generator.drawing.text.markup import spans
from generator.engine.rules import BrokenRule
from generator.games.controls import Choice, Controls, Prompt
from generator.games.editor import Spot
from generator.games.linwood.art.routes import TILE_WIDTH, plan, tile_position
from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.editor import SPACE_NAMES, SPOT_RADIUS
from generator.games.linwood.effects import Choosing
from generator.games.linwood.play.actions import EFFECT, STAY
from generator.games.linwood.play.notation import layout, position, tile_in
from generator.games.linwood.play.state import LinwoodState
from generator.games.linwood.tiles import EDGES
from generator.games.linwood.wording import ability, terrain_rule
from generator.games.table_view import Sprite
from generator.problems.wording import counted, listed

Coordinates = tuple[int, int]
_NEIGHBOURS = dict(zip(EDGES, [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)], strict=True))
_BEYOND = "beyond"  # The spot on which a drawn tile would lie.
_TURNINGS = range(len(EDGES))
_DEGREES_A_TURNING = 60


class LinwoodControls(Controls[LinwoodState]):
    def __init__(self, definition: LinwoodDefinition) -> None:
        self.definition = definition

    def goal(self) -> str:
        definition = self.definition
        needed, stones = definition.stones_to_win, len(definition.stones_in_play)
        which = f"all {stones} stones" if needed == stones > 1 else f"{counted(needed, 'stone')} of the {stones}"
        home = "the centre of the starting tile" if definition.rules.home == "centre" else "the starting tile"
        return f"Explore the forest, collect {which}, and be the first to bring them back to {home}."

    def key(self) -> list[tuple[str, str]]:
        definition = self.definition
        stones = [(stone.name, ability(definition, name)) for name, stone in definition.stones_in_play.items()]
        terrains = [(kind.name, terrain_rule(definition, name)) for name, kind in definition.terrains_in_play.items()]
        exploring = ("The forest", "grows by a tile whenever a pawn walks off its edge. The stones lie on new tiles.")
        bandit = [(f"The {definition.bandit.name}", self._bandit_rule())] if definition.stones_with("bandit") else []
        return [exploring, *bandit, *((name, _without_markup(rule)) for name, rule in stones + terrains)]

    def _bandit_rule(self) -> str:
        whose = "Any pawn, even its mover's," if self.definition.rules.bandit_robs_mover else "A rival's pawn"
        return f"blocks the space that it is on. {whose} that it steps onto loses a stone, and goes back to the start."

    def plain_names(self, state: LinwoodState) -> dict[str, str]:
        definition, seen = self.definition, position(state)
        return {
            "Bandit": definition.bandit.name,
            seen["bandit"]: f"the {definition.bandit.name}'s space",
            seen["pawns"][state.mover]: "your pawn's space",
            **{name: terrain.name for name, terrain in definition.terrains.items()},
            **{f"{name} stone": stone.name for name, stone in definition.stones.items()},
            **{f"{name} or": f"{stone.name} or" for name, stone in definition.stones.items()},
            "pip": "step",
            "pips": "steps",
        }

    def prompt(self, state: LinwoodState, legal: Sequence[str]) -> Prompt:
        verbs, seen, bandit = {action.split()[0] for action in legal}, position(state), self.definition.bandit.name
        if effect := _choosing(state):
            rule = effect.rule.format(terrain=self._terrain(state), bandit=bandit)
            return Prompt(effect.task, f"{rule[0].upper()}{rule[1:]}.")
        if "dice" in verbs:
            rule = "White dice move your pawn."
            if any("black" in action for action in legal):
                rule += f" The black die then moves the {bandit}, which {self._bandit_rule()}"
            return Prompt("Choose your dice.", rule)
        if "lay" in verbs:
            rule = "It must lie so that you can step onto it. Its other edges need not match their neighbours."
            return Prompt("Turn the new tile, and lay it.", rule, [seen["pips"]])
        if "bandit" in verbs:
            rule = f"The {bandit} {self._bandit_rule()}"
            return Prompt(
                f"Click a ring to move the {bandit}: {counted(seen['black'], 'step')} left.", rule, [seen["black"]]
            )
        if "take" in verbs:
            return Prompt("Choose the stone that is stolen.", "Its owner can go and collect it again.")
        landing = "by stopping on it" if self.definition.rules.stone_landing == "early" else "only with your last step"
        rules = [f"Use the whole roll, and turn back only at a dead end. You collect a stone {landing}."]
        if "draw" in verbs:
            rules.insert(0, "You are at the forest's edge: click beyond it to draw a tile.")
        if "tunnel" in verbs:
            rules.insert(0, "You may jump to another tunnel, which ends your turn.")
        task = (
            f"Click a ring to walk: {counted(seen['pips'], 'step')} left." if seen["pips"] else "Your roll is used up."
        )
        return Prompt(task, " ".join(rules), [seen["pips"]] if seen["pips"] else [])

    def choices(self, state: LinwoodState, legal: Sequence[str]) -> list[Choice]:
        if effect := _choosing(state):
            return [self._option(state, effect, option) for option in state.legal()]
        seen = position(state)
        pawn = seen["pawns"][state.mover]
        if legal[0].startswith("lay "):
            tile, (x, y) = tile_in(legal[0]), tile_position(*_split(_across(pawn))[0])
            return [
                Choice(f"lay {tile} {turning}", "Lay it", "", Sprite("drawn", tile, x, y, _DEGREES_A_TURNING * turning))
                for turning in _TURNINGS
            ]
        choices = [self._choice(state, action, pawn, seen["bandit"]) for action in legal]
        if not (legal[0].startswith("bandit ") and self.definition.rules.bandit_robs_mover):
            return choices
        loss = "loses a stone, and goes" if state.held[state.mover] else "goes"
        warning = f"That is your own pawn. It {loss} back to the start."
        return [each._replace(warning=warning) if each.spot == pawn else each for each in choices]

    def _terrain(self, state: LinwoodState) -> str:
        return self.definition.terrains[state.setup.terrains[state.forest.kinds[state.pawns[state.mover]]]].name

    def _option(self, state: LinwoodState, effect: Choosing, option: int) -> Choice:
        """A stone is a button, and a space is a ring."""
        if option == STAY:
            return Choice("stay", "Stay here")
        written = effect.written(state, state.setup.stones, option)
        stone = self.definition.stones.get(written)
        label = effect.label.format(terrain=self._terrain(state), stone=stone and stone.name)
        return Choice(f"{effect.verb} {written}", label, "" if stone else written)

    def _choice(self, state: LinwoodState, action: str, pawn: str, bandit: str) -> Choice:
        match action.split(maxsplit=2):
            case ["dice", *_]:
                white = "two white dice" if action.count("white") > 1 else "one white die"
                return Choice(action, f"Roll {listed([white, 'the black die'] if 'black' in action else [white])}")
            case ["step", space]:
                return Choice(action, f"Step {SPACE_NAMES[space]}", _label(_split(pawn)[0], space))
            case ["cross"]:
                return Choice(action, "Cross to the next tile", _across(pawn))
            case ["bandit", "cross"]:
                return Choice(action, "Cross to the next tile", _across(bandit))
            case ["bandit", space]:
                return Choice(action, f"Step {SPACE_NAMES[space]}", _label(_split(bandit)[0], space))
            case ["draw"]:
                return Choice(action, "Draw a tile", _BEYOND)
            case ["tunnel", q, r]:
                tunnel = next(space for space in layout(state)["tunnels"] if _split(space)[0] == (int(q), int(r)))
                return Choice(action, "Jump to this tunnel", tunnel)
            case ["take", seat, stone]:
                owner = list(self.definition.seats.values())[int(seat) - 1].name
                return Choice(action, f"Take the {self.definition.stones[stone].name} from {owner}")
        return Choice(action, "Stop here, and take the stone" if action == "stop" else "Stay here")

    def spots(self, state: LinwoodState) -> list[Spot]:
        spots = []
        for laid_at, design, turning in state.forest.tiles:
            place = laid_at.q, laid_at.r
            printed = plan(self.definition.tiles[design.name], 1).spots
            centres = transformed(
                list(printed.values()), placement(*tile_position(*place), turn=_DEGREES_A_TURNING * turning)
            )
            for name, centre in zip(printed, centres, strict=True):
                space = _turned(name, turning)
                spots.append(Spot(_label(place, space), f"{SPACE_NAMES[space]} space", *centre, SPOT_RADIUS))
        pawn = position(state)["pawns"][state.mover]
        if pawn in layout(state)["open_edges"]:
            centre = tile_position(*_split(_across(pawn))[0])
            spots.append(Spot(_BEYOND, "beyond the edge", *centre, TILE_WIDTH / 3, is_vacant=True))
        return spots

    def meant_by(self, state: LinwoodState, legal: Sequence[str], spot: str) -> str | BrokenRule | None:
        seen, verbs = position(state), {action.split()[0] for action in legal}
        if effect := _choosing(state):
            return BrokenRule(
                "L24", effect.rule.format(terrain=self._terrain(state), bandit=self.definition.bandit.name)
            )
        if verbs & {"dice", "lay", "take"}:
            return None
        if spot == _BEYOND and not state.pool:
            return BrokenRule("L10", "no tile is left to draw")
        if spot == _BEYOND:
            return f"lay {state.setup.designs[next(iter(state.pool))].name} 0"
        is_bandit = "bandit" in verbs
        here = seen["bandit"] if is_bandit else seen["pawns"][state.mover]
        (place, space), (own_place, own_space) = _split(spot), _split(here)
        if place == own_place and space != own_space:
            return f"bandit {space}" if is_bandit else f"step {space}"
        if own_space != "c" and spot == _across(here):
            return "bandit cross" if is_bandit else "cross"
        if {spot, here} <= set(layout(state)["tunnels"]) and spot != here and not is_bandit:
            return f"tunnel {place[0]} {place[1]}"
        return BrokenRule("L15" if is_bandit else "L6", "a walk goes from space to joined space, one at a time")


def _choosing(state: LinwoodState) -> Choosing | None:
    """The effect whose choice the mover must make now."""
    return state.effect if state.phase == EFFECT and isinstance(state.effect, Choosing) else None


def _without_markup(text: str) -> str:
    return " ".join("".join(span.text for span in spans(text) if not span.is_icon).split())


def _split(label: str) -> tuple[Coordinates, str]:
    q, r, space = label.split()
    return (int(q), int(r)), space


def _label(place: Coordinates, space: str) -> str:
    return f"{place[0]} {place[1]} {space}"


def _across(label: str) -> str:
    """The space that faces an edge space, on the tile beyond it."""
    (q, r), space = _split(label)
    right, down = next(offset for edge, offset in _NEIGHBOURS.items() if edge == space)
    return _label((q + right, r + down), _turned(space, len(EDGES) // 2))


def _turned(space: str, turning: int) -> str:
    """Where a printed space lies once its tile is turned clockwise."""
    edges: list[str] = list(EDGES)
    return edges[(edges.index(space) + turning) % len(edges)] if space in edges else space
