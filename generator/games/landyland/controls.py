"""Playing Landyland by clicking on the board. Spaces are named as the referee names them, as in `red7`."""

from collections.abc import Sequence
from itertools import combinations

from generator.components.context import DrawingContext
from generator.engine.rules import BrokenRule
from generator.games.controls import Choice, Controls, Prompt
from generator.games.editor import Spot
from generator.games.landyland.definition import LAND_OF, LandylandDefinition
from generator.games.landyland.editor import board_spots, split_label
from generator.games.landyland.play.notation import position
from generator.games.landyland.play.state import LandylandState
from generator.games.landyland.play.table_view import LandylandTableView
from generator.problems.wording import counted, listed

_FINISH, _HAND = "finish", "hand"
_FINISH_IN_SPACES = 2  # How much wider than a space its spot is.


class LandylandControls(Controls[LandylandState]):
    def __init__(self, definition: LandylandDefinition, context: DrawingContext) -> None:
        self.definition, view = definition, LandylandTableView(definition, context)
        self.paths: dict[str, list[str]] = {
            path: [LAND_OF[colour] for colour in colours] for path, colours in definition.paths.items() if colours
        }
        self.lands: dict[str, str] = {land: card.name for land, card in definition.lands.items()}
        self.names = [stone.name for stone in definition.seats.values()]
        middle, radius = view.art.size / 2, _FINISH_IN_SPACES * definition.board.space / 2
        self.board = [*board_spots(definition, view), Spot(_FINISH, "the Finish", middle, middle, radius)]

    def goal(self) -> str:
        rules = self.definition.rules
        return (
            f"Race along any of the paths, and bring {rules.stones_to_win} of your {counted(rules.stones, 'stone')} "
            "to the Finish in the middle. The land cards that you draw on the way win duels"
            + (" and zap rivals." if rules.zapping else ".")
        )

    def key(self) -> list[tuple[str, str]]:
        key = [
            ("A rival's stone", "landing on it starts a duel."),
            ("Your own stone", "if two of yours end a turn on one space, one goes back to your hand."),
            ("Starts and the Finish", "hold any number of stones in safety, and give no card."),
        ]
        if getattr(self.definition.rules, "finish_round", False):
            key.append(("The last round", "is played out. Then the most stones on the Finish win."))
        return key

    def plain_names(self, state: LandylandState) -> dict[str, str]:
        spaces = {spot.id: _spaced(spot.id) for spot in self.board if spot.id != _FINISH}
        return spaces | self.lands | {"the player has": "you have"}

    def prompt(self, state: LandylandState, legal: Sequence[str]) -> Prompt:
        seen, verb = position(state), legal[0].split()[0]
        space = _spaced(seen["contested"] or "")
        if verb in ("enter", "move"):
            exact = " The Finish needs an exact count." if self.definition.rules.exact_finish else ""
            rule = (
                "Share the dice among your stones: each stone moves once, by one die or several. A new stone enters on "
                f"any Start, which counts as 1. You draw a land of the colour where a stone stops.{exact}"
            )
            return Prompt("Click a ring or a dot, where a stone should stop.", rule, seen["dice"])
        if verb == "play":
            rule = (
                "A card is worth the number of its spaces on this path. "
                "The winner sends the loser to a Start, and a tie sends both stones back to hand."
            )
            duellists = [
                name for name, own in zip(self.names, seen["stones"], strict=False) if seen["contested"] in own
            ]
            return Prompt(f"{listed(duellists)} duel on {space}: pick a card in secret.", rule)
        if verb == "send":
            return Prompt(
                f"Click the Start to which the stone on {space} goes.", "It carries on from there, along that path."
            )
        if "defend" in legal:
            return Prompt(f"Your stone on {space} is zapped.", "A land of that space's colour saves it.")
        rule = "Pay a land of the colour that a rival stands on to send that stone to a Start. The same land defends."
        return Prompt("Click a rival's stone to zap it, or end your turn.", rule)

    def choices(self, state: LandylandState, legal: Sequence[str]) -> list[Choice]:
        seen = position(state)
        choices = [self._choice(action, seen["contested"], "defend" in legal) for action in legal]
        exposed = {space for space in seen["stones"][state.mover] if space not in (_HAND, _FINISH)}
        exposed -= {f"{path}1" for path in self.paths}
        warning = "You have a stone there already. If both end the turn there, one goes back to your hand."
        return [each._replace(warning=warning) if each.group and each.spot in exposed else each for each in choices]

    def _choice(self, action: str, contested: str, is_defending: bool) -> Choice:
        match action.split():
            case ["enter", path, "by", *dice]:
                label = f"Enter a stone on {path} with {listed(dice)}"
                return Choice(action, label, self._end(path, 0, dice), group=" + ".join(dice))
            case ["move", space, "by", *dice]:
                label = f"Move {_spaced(space)} by {listed(dice)}"
                return Choice(action, label, self._end(*split_label(space), dice), group=" + ".join(dice))
            case ["play", "none"]:
                return Choice(action, "Play no card")
            case ["play", land]:
                worth = self.paths[split_label(contested)[0]].count(land)
                return Choice(action, f"{self.lands[land]} (worth {worth})")
            case ["send", path]:
                return Choice(action, f"Send it to the {path} Start", f"{path}1")
            case ["zap", space]:
                return Choice(action, f"Zap {_spaced(space)} for one {self._land_on(space)}", space)
            case ["defend"]:
                return Choice(action, f"Defend with one {self._land_on(contested)}")
        return Choice(action, "Do not defend" if is_defending else "End the turn")

    def _end(self, path: str, start: int, dice: Sequence[str]) -> str:
        number = start + sum(map(int, dice))
        return f"{path}{number}" if number <= len(self.paths[path]) else _FINISH

    def _land_on(self, space: str) -> str:
        path, number = split_label(space)
        return self.lands[self.paths[path][number - 1]]

    def spots(self, state: LandylandState) -> list[Spot]:
        return self.board

    def meant_by(self, state: LandylandState, legal: Sequence[str], spot: str) -> str | BrokenRule | None:
        verb = legal[0].split()[0]
        if verb == "send":
            return BrokenRule("Y12" if state.duels else "Y14", "a beaten stone goes to a Start")
        if verb == "zap":
            return BrokenRule("Y14", "stones on the Finish are safe") if spot == _FINISH else f"zap {spot}"
        return self._move_to(state, spot) if verb in ("enter", "move") else None

    def _move_to(self, state: LandylandState, spot: str) -> str | BrokenRule:
        """A move that the dice would allow if there is one, or else the nearest stone's."""
        seen = position(state)
        own = seen["stones"][state.mover]
        starts = [split_label(space) for space in own if space not in (_HAND, _FINISH)]
        starts += [(path, 0) for path in self.paths] if _HAND in own else []
        moves: dict[int, str] = {}
        for path, number in starts:
            goal = (path, len(self.paths[path]) + 1) if spot == _FINISH else split_label(spot)
            if goal[0] == path and goal[1] > number:
                moves[goal[1] - number] = f"move {path}{number}" if number else f"enter {path}"
        if not moves:
            return BrokenRule("Y7", "stones only go forward along their own path, and none of yours is behind there")
        for size in range(1, len(seen["dice"]) + 1):
            for dice in combinations(seen["dice"], size):
                if sum(dice) in moves:
                    return f"{moves[sum(dice)]} by {' '.join(map(str, dice))}"
        steps, dice_left = counted(min(moves), "step"), listed([str(die) for die in seen["dice"]])
        return BrokenRule("Y5", f"your nearest stone needs {steps} to get there, which {dice_left} cannot make")


def _spaced(space: str) -> str:
    return "{} {}".format(*split_label(space)) if space else ""
