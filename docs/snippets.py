"""The files, commands and Python that the manual's pages show."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
_BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n)?```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


class Snippet(NamedTuple):
    file: str
    language: str
    text: str


def snippets(page: Path) -> Iterator[Snippet]:
    """A block with `<!-- file: NAME -->` on the line above is a file that the page's commands use."""
    return map(Snippet._make, _BLOCK.findall(page.read_text(encoding="utf-8")))
