"""Reading back the marks that a built PDF's pages carry.

Each piece's drawing is wrapped in a numbered mark, and each page refers to its job's manifest. Both belong to the page,
so they follow it when a PDF tool removes, repeats or merges pages.
"""

import base64
import io
import logging
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError

from generator.files import limits
from generator.files.reading import read_bytes
from generator.printing.manifest import Manifest, parse_manifest
from generator.problems import InputError, Place, fault
from generator.writers.pdf import NOTE_FORM, PIECE_TAG

_PIECE = re.compile(rb"/%s\s*<<\s*/N\s+(\d{1,9})\s*>>\s*BDC" % PIECE_TAG.encode())
_NOTE = re.compile(rb"%%%s ([\w+/=]+)" % NOTE_FORM.encode())
_DRAWN = re.compile(rb"(/[^\s/]+)\s+Do\b")


class PrintedJob(NamedTuple):
    """A job's manifest, and for each of its faces by index, how often the file holds it and on which page."""

    manifest: Manifest
    seen: Counter[int]
    positions: dict[int, int]


def read_pdf(path: Path) -> list[PrintedJob]:
    raw = read_bytes(path, limits.PDF_BYTES)
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    jobs: dict[bytes, PrintedJob] = {}
    passed = 0
    try:
        for page in PdfReader(io.BytesIO(raw)).pages:
            contents = page.get_contents()
            found = list(_marks(contents.get_data() if contents is not None else b"", page.get("/Resources")))
            for position, (note, marks) in enumerate(found, passed + 1):
                if note not in jobs:
                    jobs[note] = PrintedJob(_manifest(note, path), Counter(), {})
                jobs[note].seen.update(marks)
                jobs[note].positions.update(dict.fromkeys(marks, position))
            passed += max(1, len(found))  # Where two pages were put on one, each still counts.
    except InputError:
        raise
    except (DependencyError, FileNotDecryptedError) as error:
        if b"/Encrypt" not in raw:
            raise _unreadable(path, error) from None
        hint = "save a copy without its password and restrictions, or use the PDF that `build` wrote"
        raise fault("this PDF is encrypted, so its pages cannot be read", Place(str(path)), hint) from None
    except Exception as error:  # pypdf fails on a damaged file with errors of every kind.
        raise _unreadable(path, error) from None
    if not jobs:
        hint = "name the sheets that `build` wrote, not the booklet; printing to PDF or compressing can strip the marks"
        raise fault("this PDF holds no pieces that Tilepress marked", Place(str(path)), hint)
    return list(jobs.values())


def _unreadable(path: Path, error: Exception) -> InputError:
    return fault(f"this PDF cannot be read ({error})", Place(str(path)), "copy it again, or build it again")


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
