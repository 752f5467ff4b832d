"""Building both games, and starting up, each beside the import that it cannot avoid."""

import sys
import tempfile
from pathlib import Path

from measure import TILEPRESS, side_by_side, verdict

with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    reportlab, build = side_by_side(
        [[sys.executable, "-c", "import reportlab.pdfgen.canvas"], [TILEPRESS, "build"]], folder, 9
    )
    click, help_text, version = side_by_side(
        [[sys.executable, "-c", "import click"], [TILEPRESS, "--help"], [TILEPRESS, "--version"]], folder, 31
    )
    print(f"import reportlab: {reportlab}\nbuild: {build}\nimport click: {click}")
    results = [
        verdict("build / import reportlab", build.seconds / reportlab.seconds, 25),
        verdict("build, MB", build.megabytes, 200),
        verdict("largest PDF, MB", max(pdf.stat().st_size for pdf in folder.rglob("*.pdf")) / 1e6, 5),
        verdict("--help / import click", help_text.seconds / click.seconds, 2),
        verdict("--version / import click", version.seconds / click.seconds, 2),
    ]
sys.exit(not all(results))
