"""`referee`: judges records one by one, then writes their replay and picture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from generator.games.loading import load
from generator.lab.record_files import JudgedRecord, UnreadableRecord, judge_file
from generator.lab.saving import claim, save
from generator.problems import InputError


@dataclass(frozen=True)
class RefereeOptions:
    records: Sequence[Path]
    replay: Path | None = None
    svg: Path | None = None
    force: bool = False

    @property
    def files(self) -> list[Path]:
        """A folder stands for the YAML files in it. An empty one stays, to be reported."""
        files = []
        for named in self.records:
            inside = sorted(path for path in named.iterdir() if _is_yaml(path)) if named.is_dir() else []
            files += inside or [named]
        return files


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")


def referee_records(options: RefereeOptions) -> Iterator[JudgedRecord | UnreadableRecord]:
    """Each verdict as soon as it is reached. After the last, the replay and the picture are written."""
    wanted = [path for path in (options.replay, options.svg) if path]
    for path in wanted:
        claim(path, options.force)
    loader, judged, unreadable = lru_cache(maxsize=16)(load), [], []
    for path in options.files:
        try:
            record = judge_file(path, loader)
        except InputError as error:
            unreadable.append(UnreadableRecord(path, error.problems))
            yield unreadable[-1]
            continue
        if wanted:
            judged.append(record)
        yield record
    if judged:
        _draw(judged, unreadable, options)


def _draw(judged: Sequence[JudgedRecord], unreadable: Sequence[UnreadableRecord], options: RefereeOptions) -> None:
    from generator.lab.reports.replay import Replay
    from generator.lab.reports.replay_page import replay_page

    if options.replay:
        save(options.replay, replay_page(judged, unreadable))
    if options.svg:
        record = judged[0]
        save(options.svg, Replay(record.loaded, record.rules).picture(record.judgement.state, record.path.name))
