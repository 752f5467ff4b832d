"""Running Typst as a whole command, with the fonts that Tilepress uses and no others."""

import sys
from pathlib import Path

from generator.drawing.fonts.families import bundled_folder

# Tilepress writes no accessibility tags, so Typst is spared them too.
_COMPILE = """
import sys, typst
typst.compile(sys.argv[1], output=sys.argv[2], font_paths=["typst-fonts"], ignore_system_fonts=True, pdf_tags=False)
"""


def typst_command(folder: Path, name: str, source: str) -> list[str]:
    """Writes NAME.typ in `folder`, and gives the command that makes NAME-typst.pdf there."""
    (fonts := folder / "typst-fonts").mkdir(exist_ok=True)
    for kind in ("sans", "serif"):
        for style in ("Regular", "Bold"):
            file = bundled_folder(kind) / f"Source{kind.title()}Pro-{style}.ttf"
            (fonts / file.name).write_bytes(file.read_bytes())
    (folder / f"{name}.typ").write_text(source, encoding="utf-8")
    return [sys.executable, "-c", _COMPILE, f"{name}.typ", f"{name}-typst.pdf"]
