"""Records on disk: keeping simulated games, and judging any."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.definitions.extending import find
from generator.definitions.files import is_file
from generator.definitions.problems import fault
from generator.games.loading import Loaded, load
from generator.games.registry import bundled_definitions
from generator.lab.saving import claim, reference, save
from generator.lab.tables import rules_of
from generator.referee.bots import position_of
from generator.referee.judge import Judgement, judge
from generator.referee.match import Result, Table
from generator.referee.protocol import Rules
from generator.referee.records import read_record, record_text
from generator.referee.simulation import Keeper


@dataclass(frozen=True)
class Hearing:
    path: Path
    loaded: Loaded
    rules: Rules[Any]
    players: int
    judgement: Judgement

    def as_json(self) -> dict[str, Any]:
        state, foul = self.judgement.state, self.judgement.foul
        if foul is None:
            return {"legal": True, "turns": state.turns, "state": position_of(self.rules, state)}
        said = {"turn": foul.turn, "rule": foul.rule, "message": foul.message}
        return {"legal": False, **said, "action": foul.action, "allowed": list(foul.allowed)}


def hear(path: Path, loader: Callable[[Path], Loaded] = load) -> Hearing:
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
    return Hearing(path, loaded, rules, record.players, judge(rules, record.players, record.turns))


def record_keeper(loaded: Loaded, table: Table, numbers: range, folder: Path, force: bool) -> Keeper:
    folder.mkdir(parents=True, exist_ok=True)
    definition, digits = reference(loaded, folder), max(4, len(str(numbers[-1])))
    bots = ", ".join(bot.name for bot in table.bots)

    def keep(result: Result, turns: list[list[str]]) -> None:
        ending = result.outcome.replace("_", " ") if result.winner is None else f"won by seat {result.winner + 1}"
        comment = f"Game {result.number} of seed {table.seed}, played by bots ({bots}): {ending}."
        text = record_text(definition, table.players, turns, comment)
        path = folder / f"game-{result.number:0{digits}}.yaml"
        claim(path, force, text)
        save(path, text)

    return keep
