"""Counting the pieces on a PDF's pages, and naming the pages that are missing, doubled or out of order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from generator.makeup.counts import Counts, Tally
from generator.printing.counting.pdf_contents import PrintedJob, read_pdf
from generator.printing.manifest import PrintedFace
from generator.problems import Place, Problem, fault, warning


def count_pdf(path: Path) -> Counts:
    expected: Counter[tuple[str, str]] = Counter()
    found: Counter[tuple[str, str]] = Counter()
    problems: list[Problem] = []
    for job in read_pdf(path):
        if path.stem.endswith("-backs") and not any(
            job.seen[n] for n, face in enumerate(job.manifest.pieces) if face.side == "front"
        ):
            raise fault("this file holds only backs", Place(str(path)), "count the fronts, or the whole PDF")
        # A piece in panels is only there as often as its scarcest panel is.
        panels: dict[tuple[str, str, int], list[int]] = defaultdict(list)
        for index, face in enumerate(job.manifest.pieces):
            if face.side == "front":
                panels[face.component, face.id, face.number].append(job.seen[index])
        for (component, design, _), times in panels.items():
            expected[component, design] += 1
            found[component, design] += min(times)
        problems += list(_page_faults(job, path)) or _order_faults(job, path)
    designs: dict[str, dict[str, Tally]] = defaultdict(dict)
    for (component, design), number in expected.items():
        designs[component][design] = Tally(number, found[component, design])
    components = {
        name: Tally(
            sum(each.expected or 0 for each in tallies.values()), sum(each.found for each in tallies.values()), tallies
        )
        for name, tallies in designs.items()
    }
    return Counts(components, tuple(problems))


def _page_faults(job: PrintedJob, path: Path) -> Iterator[Problem]:
    wrong: dict[tuple[int, int], list[PrintedFace]] = defaultdict(list)
    has_backs = any(face.side == "back" and job.seen[index] for index, face in enumerate(job.manifest.pieces))
    for index, face in enumerate(job.manifest.pieces):
        # A file of fronts alone is for feeding by hand, and lacks nothing.
        if job.seen[index] != 1 and (face.side == "front" or has_backs or not path.stem.endswith("-fronts")):
            wrong[face.page, job.seen[index]].append(face)
    for (page, times), faces in wrong.items():
        state, hint = (f"is there {times} times", "print it once") if times else ("is missing", "build the PDF again")
        yield Problem(f"page {page} of the build {state}: {_named(faces)}", Place(str(path)), hint)


def _order_faults(job: PrintedJob, path: Path) -> Iterator[Problem]:
    """In a two-sided file that has each page once, every back must still be on the reverse of its front."""
    faces = job.manifest.pieces
    if job.manifest.backs != "duplex" or not any(job.seen[n] for n, face in enumerate(faces) if face.side == "back"):
        return
    stands_at = {faces[index].page: position for index, position in job.positions.items() if index < len(faces)}
    wrong = [
        page
        for page, position in sorted(stands_at.items())
        if page % 2 != position % 2 or (page % 2 == 0 and stands_at.get(page - 1) != position - 1)
    ]
    if wrong:
        page = wrong[0]
        more = f", and {len(wrong) - 1} more are out of place" if len(wrong) > 1 else ""
        message = (
            f"the pages are out of order, so backs will miss their fronts: "
            f"page {page} of the build is page {stands_at[page]} here{more}"
        )
        yield Problem(message, Place(str(path)), "put the pages back in order, blank ones too, or build the PDF again")
    elif any(first > second for first, second in pairwise(stands_at[page] for page in sorted(stands_at))):
        hint = "every back is still behind its front, so it prints right"
        yield warning("the sheets are out of order", Place(str(path)), hint)


def _named(faces: Iterable[PrintedFace]) -> str:
    return ", ".join(f"{times} x {name}" for name, times in Counter(map(_name, faces)).items())


def _name(face: PrintedFace) -> str:
    panel = f" panel {face.panel}" if face.panel else ""
    side = " back" if face.side == "back" else ""
    return f"{face.id}{panel}{side} ({face.component})"
