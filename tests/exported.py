"""Running `tilepress export` in this process, and reading what it wrote."""

import csv
import gc
import io
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner
from PIL import Image

from generator.cli.group import main

HARBOUR = Path(__file__).parents[1] / "docs" / "harbour"
# A card whose top left quarter is `mark`, on `ground`.
MARKED = """
elements:
  ground: {shape: rectangle, colour: "{%s}"}
  mark: {shape: rectangle, left: 0%%, top: 0%%, width: 50%%, height: 50%%, colour: black}
"""


class Exported(NamedTuple):
    folder: Path
    said: str

    def table(self, name):
        return list(csv.DictReader(io.StringIO((self.folder / name).read_text(encoding="utf-8-sig"))))

    def picture(self, name):
        with Image.open(self.folder / name) as image:
            image.load()
            return image


def export(game, output, to, *options, status=0):
    usual = gc.get_threshold()
    result = CliRunner().invoke(main, ["export", str(game), "-o", str(output), "--to", to, *options])
    # The command tunes the collector for a short life, which the tests do not have.
    gc.set_threshold(*usual)
    assert result.exit_code == status, result.output
    return Exported(next(Path(output).glob(f"*/{to}"), None), " ".join(result.output.split()))


def quarters(image):
    """Which of the top left, top right, bottom right and bottom left are black."""
    spots = [(0.3, 0.3), (0.7, 0.3), (0.7, 0.7), (0.3, 0.7)]
    return [max(image.getpixel((int(x * image.width), int(y * image.height)))) < 40 for x, y in spots]
