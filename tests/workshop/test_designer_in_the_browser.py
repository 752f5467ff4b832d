"""A card is designed by hand in Chromium."""

import re

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

ROWS = f"Title,Text,Power\nSpark,Deal 1.,1\nWard,{'word ' * 400},3\n"


class Designer:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def control(self, label):
        return self.page.get_by_label(label, exact=True).last

    def saved(self, name, side="front"):
        """An element's keys, once the page has no edit left to send."""
        self.page.wait_for_function("() => !document.querySelector('.stage .true[hidden], .measure:not(:empty)')")
        self.page.evaluate("import('./shared/store.js').then((store) => store.reload())")
        return yaml.safe_load((self.folder / f"spells-{side}.yaml").read_text())["elements"].get(name)

    def point(self, x, y):
        """On the screen, of a point of the card in mm."""
        card = self.page.locator(".stage .piece").bounding_box()
        return card["x"] + x * card["width"] / 63, card["y"] + y * card["height"] / 88

    def pull(self, start, end):
        self.page.mouse.move(*self.point(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(*end), steps=2)

    def drag(self, start, end):
        self.pull(start, end)
        self.page.mouse.up()

    def add(self, kind, name):
        self.control(f"Add {kind}").dblclick()
        expect(self.page.locator(".properties h3")).to_have_text(name)


@pytest.fixture
def designer(workshop, visit, write, tmp_path):
    write("spells.csv", ROWS.encode())
    write("game.yaml", b"game: custom  # mine\ndecks:\n  spells: {cards: spells.csv, template: basic}\n")
    page = visit(workshop("game.yaml"), size=(1280, 720))
    page.get_by_role("link", name="Front").click()
    return Designer(page, tmp_path)


@pytest.mark.slow
def test_elements_are_placed_by_pointer_and_keys(designer):
    page = designer.page
    designer.add("shape", "shape")  # 23 mm square, in the middle.
    designer.pull((25, 40), (8.2, 40))
    expect(page.locator(".measure")).to_have_text(re.compile(r"23 × 23 mm at 3(\.5)?, 32\.5"))
    expect(page.locator(".snapped")).to_have_count(2)
    expect(page.locator(".stage .true")).to_be_hidden()  # The element itself follows, and not only its frame.
    page.keyboard.press("Escape")
    page.mouse.up()
    assert "left" not in designer.saved("shape")

    designer.control("Snap").uncheck()
    designer.drag((25, 40), (15, 50))
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    assert [designer.saved("shape")[key] for key in ("left", "top")] == ["12mm", "42.5mm"]
    page.keyboard.press("Control+z")
    assert designer.saved("shape")["left"] == "10mm"
    designer.drag((33, 65.5), (40, 65.5))
    assert designer.saved("shape")["width"] == "30mm"
    turner = page.locator(".turner").bounding_box()
    page.mouse.move(turner["x"] + turner["width"] / 2, turner["y"] + turner["height"] / 2)
    page.mouse.down()
    page.mouse.move(*designer.point(55, 54), steps=2)
    page.mouse.up()
    assert designer.saved("shape")["turn"] == 90

    designer.drag((-4, -2), (66, 27))
    expect(page.locator(".properties h3")).to_have_text("2 elements")
    page.reload()
    page.locator(".stage").press("Shift+ArrowDown")
    assert [designer.saved(name)["top"] for name in ("title", "flourish")] == ["8.68%", "29.18%"]
    page.keyboard.press("Delete")
    assert [designer.saved(name)["hide"] for name in ("title", "flourish")] == [True, True]


@pytest.mark.slow
def test_elements_are_added_and_styled_with_pickers(designer, tmp_path):
    page = designer.page
    designer.add("text", "text-2")
    page.keyboard.type("P {power}", delay=150)
    designer.control("Font").select_option("serif")
    designer.control("Colour").fill("#aa0000")
    page.get_by_text("When it shows").click()
    designer.control("Show only if").select_option(label="Power")
    designer.control("Show only if power: test").select_option(label="is more than")
    expect(page.locator(".properties")).to_contain_text("It is not on this card")
    wanted = {"text": "P {power}", "font": "serif", "colour": "#aa0000", "when": {"power": "> 1"}}
    assert {key: designer.saved("text-2")[key] for key in wanted} == wanted

    page.get_by_role("button", name="1 card overflows").click()
    expect(page.locator(".properties .notice")).to_contain_text("does not fit")
    designer.control("Text, on this card").fill("Block.")
    expect(page.locator(".health")).to_have_text("No problems")

    Image.new("RGB", (900, 600), "teal").save(tmp_path / "sea.png")
    designer.add("picture", "picture-2")
    designer.control("Picture from a column").select_option(label="A new column")
    expect(page.locator(".properties")).to_contain_text("This card only")
    designer.control("Choose…").set_input_files(tmp_path / "sea.png")
    page.locator(".properties .focus").press("ArrowLeft")
    expect(designer.control("Focus from a column")).to_have_value("picture_2_focus")
    designer.saved("picture-2")
    rows = (tmp_path / "spells.csv").read_text().splitlines()
    assert rows[1:] == ["Spark,Deal 1.,1,,", "Ward,Block.,3,pictures/sea.png,45% 50%"]

    page.get_by_role("link", name="Back").click()
    expect(page.locator(".properties h3")).to_have_text("The back")
    designer.add("icon", "icon")
    page.get_by_role("button", name="bolt").click()
    assert designer.saved("icon", "back")["icon"] == "bolt"
    assert (tmp_path / "game.yaml").read_text().startswith("game: custom  # mine\n")
