"""Any change in how the standard games look must be seen and approved: `python tests/approve.py`."""

import approve
import pytest
from PIL import Image, ImageDraw


def approved(name):
    with Image.open(approve.FOLDER / name) as picture:
        return picture.convert("RGB")


@pytest.mark.slow
@pytest.mark.parametrize("game", approve.GAMES)
def test_the_pages_look_as_approved(game, tmp_path):
    now = approve.pictures(game, tmp_path)
    assert set(now) == {path.name for path in approve.FOLDER.glob(f"{game}-*.png")}
    changed = [name for name in now if approve.differing_pixels(now[name], approved(name)) > approve.MOST_PIXELS]
    for name in changed:
        now[name].save(tmp_path / name)
    assert not changed, f"look at them in {tmp_path}; if the change is meant, run python tests/approve.py"


def test_a_speck_of_two_millimetres_is_past_the_tolerance():
    page = approved("linwood-first-page.png")
    specked = page.copy()
    ImageDraw.Draw(specked).ellipse((2, 2, 5, 5), "black")
    assert approve.differing_pixels(page, specked) > approve.MOST_PIXELS
