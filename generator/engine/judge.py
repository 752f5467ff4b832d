"""Plays a record's turns through the rules, up to the first illegal one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from generator.engine.rules import BrokenRule, Rules
from generator.engine.state import State, is_written
from generator.files.tree import place_of
from generator.problems import NOWHERE, Place
from generator.problems.wording import quoted

END_OF_TURN = "end the turn"
_MOST_ALLOWED, _MOST_TOLD = 300, 12


@dataclass(frozen=True)
class IllegalMove:
    """The first illegal thing in a record. `action` is None where the turn stops too soon."""

    turn: int
    action: str | None
    rule: str
    reason: str
    allowed: tuple[str, ...]
    place: Place = NOWHERE

    @property
    def message(self) -> str:
        what = "it stops too soon" if self.action is None else f"{quoted(self.action)} is illegal"
        more = ", ..." if len(self.allowed) > _MOST_TOLD else ""
        allowed = ", ".join(self.allowed[:_MOST_TOLD]) or "nothing"
        return f"turn {self.turn}: {what} ({self.rule}): {self.reason}. Allowed: {allowed}{more}"


@dataclass
class Judgement:
    """The legal turns' actions, and the state after the last of those turns."""

    state: State
    played: list[list[int]] = field(default_factory=list)
    illegal_move: IllegalMove | None = None


def judge(rules: Rules[Any], players: int, turns: Sequence[Sequence[object]]) -> Judgement:
    judgement = Judgement(rules.start(players))
    for turn in turns:
        state = judgement.state.copy()
        outcome = _follow(rules, state, turn)
        if isinstance(outcome, IllegalMove):
            judgement.illegal_move = outcome
            break
        judgement.state = state
        judgement.played.append(outcome)
    return judgement


def _follow(rules: Rules[Any], state: State, turn: Sequence[object]) -> list[int] | IllegalMove:
    number, played = state.turns + 1, []

    def illegal_move(written: object, broken_rule: BrokenRule) -> IllegalMove:
        ways = islice(_ways(rules, state, number), _MOST_ALLOWED)
        allowed = tuple(dict.fromkeys(name or END_OF_TURN for name, _ in ways))
        action = None if written is None else str(written)
        return IllegalMove(number, action, *broken_rule, allowed, place_of(written, place_of(turn)))

    # A blank in the record is bad notation. None stands for the turn's end, which must be legal too.
    actions = ["" if action is None else action for action in turn]
    for written in [*actions, None]:
        text = rules.tidy(written) if isinstance(written, str) else None
        if written is not None and not text:
            return illegal_move(written, BrokenRule("notation", "it is not in the game's notation"))
        steps = next((steps for name, steps in _ways(rules, state, number, [text]) if name == text), None)
        if steps is None:
            return illegal_move(written, rules.broken_rule(state, text, state.turns == number))
        for step in steps:
            state.apply(step)
        played += steps
    return played


def _ways(
    rules: Rules[Any], state: State, turn: int, wanted: Sequence[str | None] = ()
) -> Iterator[tuple[str | None, list[int]]]:
    """What a record could say next in this turn (None: nothing more), each with the actions that it stands for."""
    if state.turns == turn:
        yield None, []
        return
    if state.winner is not None:
        return
    legal = list(rules.candidates(state, wanted[0]) if wanted else state.legal())
    yield from ((rules.name(state, action), [action]) for action in legal if is_written(action))
    for action in legal:
        if not is_written(action) and all(rules.may_lead_to(state, action, text) for text in wanted):
            after = state.copy()
            after.apply(action)
            yield from ((name, [action, *steps]) for name, steps in _ways(rules, after, turn, wanted))
