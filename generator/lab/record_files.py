"""Record files: saving simulated games, and judging a file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.definitions.extending import find
from generator.engine.judge import Judgement, judge
from generator.engine.records import read_record, record_text
from generator.engine.rules import Rules, position_of
from generator.files.reading import is_file
from generator.games.loading import LoadedGame, load
from generator.games.registry import bundled_definitions
from generator.lab.saving import claim, reference, save
from generator.lab.seating import rules_of
from generator.problems import Problem, fault
from generator.problems.wording import counted
from generator.simulation.batches import Keeper
from generator.simulation.match import Result, Seating


@dataclass(frozen=True)
class JudgedRecord:
    path: Path
    loaded: LoadedGame
    rules: Rules[Any]
    players: int
    judgement: Judgement

    def as_json(self) -> dict[str, Any]:
        state, illegal_move = self.judgement.state, self.judgement.illegal_move
        if illegal_move is None:
            return {"legal": True, "turns": state.turns, "state": position_of(self.rules, state)}
        said = {"turn": illegal_move.turn, "rule": illegal_move.rule, "message": illegal_move.message}
        return {"legal": False, **said, "action": illegal_move.action, "allowed": list(illegal_move.allowed)}

    def verdict(self) -> str:
        state, illegal_move = self.judgement.state, self.judgement.illegal_move
        if illegal_move:
            return f"{illegal_move.place if illegal_move.place.file else self.path}: illegal at {illegal_move.message}"
        if state.winner is not None:
            ending = f"won by seat {state.winner + 1}"
        else:
            ending = "in stalemate" if state.stalemate() else "no winner yet"
        return f"{self.path}: legal, {counted(state.turns, 'turn')}, {ending}"


@dataclass(frozen=True)
class UnreadableRecord:
    path: Path
    problems: Sequence[Problem]

    @property
    def error(self) -> Problem:
        return next(problem for problem in self.problems if problem.level == "error")

    def as_json(self) -> dict[str, Any]:
        problems = [problem.as_json() for problem in self.problems]
        return {"legal": False, "turn": None, "rule": None, "message": str(self.error), "problems": problems}

    def verdict(self) -> str:
        return f"{self.path}: cannot be judged: {self.error.message}"


def judge_file(path: Path, loader: Callable[[Path], LoadedGame] = load) -> JudgedRecord:
    """Judge a record. Raises `InputError` if it, or its definition, cannot be read."""
    record = read_record(path)
    source = find(record.definition, bundled_definitions(), "definition")
    if not is_file(source):
        hint = "give a bundled name, or a path that is absolute or starts from the record's folder"
        raise fault(f'cannot find the definition "{source}"', record.definition.place, hint)
    loaded = loader(source)
    rules, definition = rules_of(loaded), loaded.definition
    if not definition.fewest_players <= record.players <= definition.players:
        message = f"{definition.name} is for {definition.fewest_players} to {definition.players} players"
        raise fault(f"{message}, not {record.players}", record.players_at, "correct `players`")
    return JudgedRecord(path, loaded, rules, record.players, judge(rules, record.players, record.turns))


def record_keeper(loaded: LoadedGame, seating: Seating, numbers: range, folder: Path, force: bool) -> Keeper:
    folder.mkdir(parents=True, exist_ok=True)
    definition, digits = reference(loaded, folder), max(4, len(str(numbers[-1])))
    bots = ", ".join(bot.name for bot in seating.bots)

    def keep(result: Result, turns: list[list[str]]) -> None:
        ending = result.outcome.replace("_", " ") if result.winner is None else f"won by seat {result.winner + 1}"
        comment = f"Game {result.number} of seed {seating.seed}, played by bots ({bots}): {ending}."
        text = record_text(definition, seating.players, turns, comment)
        path = folder / f"game-{result.number:0{digits}}.yaml"
        claim(path, force, text)
        save(path, text)

    return keep
