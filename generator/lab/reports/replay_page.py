"""The page that steps through judged records."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from generator.lab.record_files import JudgedRecord, UnreadableRecord
from generator.lab.reports.pages import page
from generator.lab.reports.replay import Replay
from generator.problems.wording import counted


def replay_page(records: Sequence[JudgedRecord], unreadable: Sequence[UnreadableRecord] = ()) -> str:
    """Records that could not be read are listed above the rest, each with the reason."""
    titles = _titles([record.path for record in records] + [record.path for record in unreadable])
    replays: dict[Path, Replay] = {}
    for title, record in zip(titles, records, strict=False):
        if (source := record.loaded.path) not in replays:
            replays[source] = Replay(record.loaded, record.rules, f"r{len(replays)}-")
        history = (action for turn in record.judgement.played for action in turn)
        replays[source].add(title, record.players, history, _ending(record, replays[source]))
    names = dict.fromkeys(record.loaded.definition.title for record in records)
    left_out = [(title, record.error) for title, record in zip(titles[len(records) :], unreadable, strict=True)]
    return page("replay.html", name=", ".join(names), replays=list(replays.values()), left_out=left_out)


def _titles(paths: Sequence[Path]) -> list[str]:
    """Each file's name, with as many of its folders as tell it from the others. One given twice is numbered."""
    folders = [path.absolute().parts for path in paths]
    titles = [path.name for path in paths]
    for depth in range(2, max(map(len, folders))):
        files_by_title = Counter(title for title, _ in set(zip(titles, folders, strict=True)))
        for index, parts in enumerate(folders):
            if files_by_title[titles[index]] > 1:
                titles[index] = Path(*parts[-depth:]).as_posix()
    seen: Counter[str] = Counter()
    for index, title in enumerate(titles):
        seen[title] += 1
        if seen[title] > 1:
            titles[index] = f"{title} ({seen[title]})"
    return titles


def _ending(record: JudgedRecord, replay: Replay) -> str:
    state, illegal_move = record.judgement.state, record.judgement.illegal_move
    if illegal_move:
        return f"The record goes on, but is illegal at {illegal_move.message}"
    if state.winner is not None:
        return f"{replay.seat_label(record.players, state.winner)} wins after {counted(state.turns, 'turn')}."
    return "Stalemate: nobody can win from here." if state.stalemate() else "The record ends here, with no winner yet."
