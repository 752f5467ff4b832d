"""Counting the pieces that a PDF's pages really hold.

Each piece's drawing is wrapped in a numbered mark, and each page refers to its job's manifest. Both belong to the page,
so they follow it when a PDF tool removes, repeats or merges pages.
"""

import base64
import io
import logging
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pypdf import PdfReader

from generator.definitions import limits
from generator.definitions.files import read_bytes
from generator.definitions.problems import InputError, Place, Problem, fault
from generator.printing.counts import Counts, Tally
from generator.printing.manifest import Manifest, PrintedFace, parse_manifest
from generator.writers.pdf import NOTE_FORM, PIECE_TAG

_PIECE = re.compile(rb"/%s\s*<<\s*/N\s+(\d{1,9})\s*>>\s*BDC" % PIECE_TAG.encode())
_NOTE = re.compile(rb"%%%s ([\w+/=]+)" % NOTE_FORM.encode())
_DRAWN = re.compile(rb"(/[^\s/]+)\s+Do\b")


class PrintedJob(NamedTuple):
    """A job's manifest, and how often the file holds each of its faces, by index."""

    manifest: Manifest
    seen: Counter[int]


def read_pdf(path: Path) -> list[PrintedJob]:
    raw = read_bytes(path, limits.PDF_BYTES)
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    jobs: dict[bytes, PrintedJob] = {}
    try:
        for page in PdfReader(io.BytesIO(raw)).pages:
            contents = page.get_contents()
            for note, marks in _marks(contents.get_data() if contents is not None else b"", page.get("/Resources")):
                if note not in jobs:
                    jobs[note] = PrintedJob(_manifest(note, path), Counter())
                jobs[note].seen.update(marks)
    except InputError:
        raise
    except Exception as error:  # pypdf fails on a damaged file with errors of every kind.
        raise fault(
            f"this PDF cannot be read ({error})", Place(str(path)), "copy it again, or build it again"
        ) from None
    if not jobs:
        hint = "name the sheets that `build` wrote, not the booklet; printing to PDF or compressing can strip the marks"
        raise fault("this PDF holds no pieces that Tilepress marked", Place(str(path)), hint)
    return list(jobs.values())


def _marks(content: bytes, resources: Any, depth: int = 0) -> Iterator[tuple[bytes, list[int]]]:
    """Each job's note with its pieces on a page. Tools that put two pages on one wrap them in forms."""
    listed = resources.get_object().get("/XObject") if resources else None
    forms = listed.get_object() if listed else {}
    notes = [name for name in forms if NOTE_FORM in name]
    if notes and (note := _NOTE.search(forms[notes[0]].get_data())):
        yield note[1], [int(index) for index in _PIECE.findall(content)]
    elif depth < 2:
        for name in _DRAWN.findall(content)[:64]:
            form = forms.get(name.decode("latin-1"))
            if form is not None and (form := form.get_object()).get("/Subtype") == "/Form":
                yield from _marks(form.get_data(), form.get("/Resources"), depth + 1)


def _manifest(note: bytes, path: Path) -> Manifest:
    return parse_manifest(zlib.decompressobj().decompress(base64.b64decode(note), limits.MANIFEST_BYTES), path, "PDF")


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
            found[component, design] += min(times) and max(times)
        problems += _page_faults(job, path)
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
    astray: dict[tuple[int, int], list[PrintedFace]] = defaultdict(list)
    has_backs = any(face.side == "back" and job.seen[index] for index, face in enumerate(job.manifest.pieces))
    for index, face in enumerate(job.manifest.pieces):
        # A file of fronts alone is for feeding by hand, and lacks nothing.
        if job.seen[index] != 1 and (face.side == "front" or has_backs or not path.stem.endswith("-fronts")):
            astray[face.page, job.seen[index]].append(face)
    for (page, times), faces in astray.items():
        state, hint = (f"is there {times} times", "print it once") if times else ("is missing", "build the PDF again")
        yield Problem(f"page {page} of the build {state}: {_named(faces)}", Place(str(path)), hint)


def _named(faces: Iterable[PrintedFace]) -> str:
    names = Counter(
        f"{face.id}{f' panel {face.panel}' if face.panel else ''}{' back' * (face.side == 'back')} ({face.component})"
        for face in faces
    )
    return ", ".join(f"{times} x {name}" for name, times in names.items())
