"""In Chromium, at a person's pace: slow typing, double clicks and stray keys lose nothing."""

import pytest
import yaml
from clicking import button
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
KEY_MS = 350  # Long enough for each key to be saved on its own.
DECK = "game: custom\ndecks:\n  events:\n    cards: {}\n"
ONE_PATH = "extends: landyland\npaths:\n  white: []\n  blue: []\n  black: []\n  green: []\n"
SHORT_RACE = f"{ONE_PATH}  red: [red, green, white, blue, black, red, green, white, blue]\n"


def headings(page):
    return page.locator("thead th").evaluate_all("all => all.map((each) => each.ariaLabel ?? each.innerText)")


def settle(page):
    """Waits until every edit that the page has sent is answered and shown."""
    page.evaluate("async () => { await (await import('./shared/store.js')).reload(); }")


def double_click(page, target, between):
    """The second click comes after the page has changed, as it does on a quick computer."""
    target.click()
    between()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)


@pytest.fixture
def opened(workshop, visit, write):
    def open_game(text, tab="", **window):
        game = write("game.yaml", text)
        return visit(workshop("game.yaml"), tab, size=(1300, 800), paints_art=False, **window), game

    return open_game


def test_the_first_typing_in_a_column_keeps_its_place_and_every_key(opened):
    page, game = opened(DECK.format("[{title: First card}]"))
    page.get_by_label("count, row 1").click()
    before = headings(page)
    page.keyboard.type("20", delay=KEY_MS)
    expect(page.locator(".total")).to_have_text("20 in all")
    assert headings(page) == before
    assert yaml.safe_load(game.read_bytes())["decks"]["events"]["cards"] == [{"title": "First card", "count": 20}]
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    expect(page.locator(".total")).to_have_count(0)
    assert game.read_text(encoding="utf-8") == DECK.format("[{title: First card}]")


def test_a_field_keeps_the_focus_when_its_column_moves_or_its_line_break_goes(opened, write):
    write("cards.csv", 'text,title\nRun,"A\nB"\n')
    page, _ = opened(DECK.format("cards.csv"))
    page.get_by_label("title, row 1").click()
    rows = write("cards.csv", 'title,text\n"A\nB",Run\n')
    expect(page.locator("thead th").first).to_have_accessible_name("title")
    page.keyboard.press("Control+End")
    for key in ("Backspace", "Backspace"):
        page.keyboard.press(key, delay=KEY_MS)
    expect(page.locator(".card img")).to_have_attribute("alt", "A")
    page.keyboard.type("rk", delay=KEY_MS)
    expect(page.locator(".card img")).to_have_attribute("alt", "Ark")
    assert rows.read_bytes() == b'title,text\n"Ark",Run\n'


def test_a_double_click_adds_or_removes_one_row_and_undoes_two_steps(opened):
    page, game = opened(DECK.format("[A, B, C, D]"))
    button(page, "Add row").dblclick()
    settle(page)
    expect(page.locator("tbody tr")).to_have_count(5)
    page.get_by_label("title, row 2").click()
    double_click(page, button(page, "Remove row"), lambda: expect(page.locator("tbody tr")).to_have_count(4))
    assert game.read_text(encoding="utf-8") == DECK.format("[A, C, D, {title: New card}]")
    expect(button(page, "Remove row")).to_have_count(0)
    button(page, "Undo").dblclick()
    expect(page.get_by_role("alert")).to_have_text("Undid the change to events.")
    assert game.read_text(encoding="utf-8") == DECK.format("[A, B, C, D]")


def test_typing_during_a_slow_removal_never_lands_in_another_row(opened):
    page, game = opened(DECK.format("[A, B, C]"))
    held = []
    page.route("**/edit/remove-row", lambda route: held.append(route))
    button(page, "Remove row").click()
    page.get_by_label("title, row 2").fill("Bee")
    page.wait_for_timeout(KEY_MS)
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("You had typed: Bee")
    assert game.read_text(encoding="utf-8") == DECK.format("[B, C]")


def test_text_that_was_refused_is_given_back_when_its_field_goes(opened, write):
    write("cards.csv", "title\nCafé\n".encode("cp1252"))
    page, _ = opened("game: custom\ndecks: {events: {cards: cards.csv, encoding: windows-1252}}\n")
    page.get_by_label("title, row 1").fill("Weź")
    expect(page.get_by_label("title, row 1")).to_have_attribute("data-refused", "")
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_role("alert")).to_contain_text("You had typed: Weź")


def test_a_double_tap_removes_one_space(opened):
    page, game = opened(SHORT_RACE, has_touch=True)
    button(page, "Remove a space").tap()
    box = page.locator("[data-spot=red3]").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("[data-spot=red9]")).to_have_count(0)
    settle(page)
    assert game.read_text(encoding="utf-8") == SHORT_RACE.replace("white, blue, black", "blue, black")


def test_a_tap_on_a_label_and_a_double_click_on_a_word_work_as_usual(opened):
    page, game = opened(DECK.format("[Sudden storm]"), has_touch=True)
    page.get_by_text("Guides").tap()
    expect(page.get_by_label("Guides")).not_to_be_checked()
    page.get_by_label("title, row 1").dblclick(position={"x": 20, "y": 15})
    page.keyboard.type("Ice", delay=KEY_MS)
    expect(page.locator(".card img")).to_have_attribute("alt", "Ice storm")
    assert game.read_text(encoding="utf-8") == DECK.format("[Ice storm]")


def test_no_other_tile_takes_the_place_of_a_dropped_one_and_undo_stays_on_its_tabs(opened):
    page, game = opened(text := "extends: linwood\ntiles: {lane: {paths: [n-c-s], count: 1}}\n")
    page.get_by_label("Edit lane").click()
    button(page, "Drop").click()
    expect(page.locator(".easel")).to_contain_text("“lane” is gone")
    expect(page.locator(".spot")).to_have_count(0)
    for tab in ("Play", "Test", "Print"):
        page.route("**/print/plan", lambda route: None)
        page.get_by_role("link", name=tab, exact=True).click()
        expect(page.locator(f"main.{tab.lower()}")).to_be_visible()
        page.keyboard.press("Control+z")
        settle(page)
        assert game.read_text(encoding="utf-8") == "extends: linwood\n"
    page.get_by_role("link", name="Design", exact=True).click()
    expect(page.locator(".easel")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(page.locator(".easel h3")).to_have_text("Lane")
    expect(page.get_by_role("alert")).to_have_text("Undid the change to lane.")

    page.get_by_role("link", name="Rules", exact=True).click()
    button(page, "Stones").click()
    powers = page.locator("[id='field-stones.fire.powers']")
    expect(powers).to_have_attribute("placeholder", "tunnels")
    powers.press_sequentially("t", delay=KEY_MS)
    expect(powers).to_have_attribute("aria-invalid", "true")
    powers.press("Backspace")
    expect(powers).to_have_attribute("aria-invalid", "false")
    assert game.read_text(encoding="utf-8") == text


def test_a_double_click_makes_one_move_and_a_new_game_asks_before_it_ends_the_last(opened, tmp_path):
    page, _ = opened(SHORT_RACE, "play")
    for seat in (2, 3):
        page.get_by_label(f"Seat {seat}").select_option("person")
    page.get_by_label("Seed").fill("3")
    button(page, "Start the game").click()
    steps = []
    spot = page.locator(".spot.ringed[data-spot=red2]")
    spot.wait_for()
    page.on("request", lambda request: request.url.endswith("play/step") and steps.append(request.post_data_json))
    double_click(page, spot, lambda: expect(page.locator(".caption")).to_contain_text("enters on red 2"))
    assert len(steps) == 1

    saved = (tmp_path / "records" / ".in-play.json").read_bytes()
    button(page, "New game").click()
    double_click(page, button(page, "Start the game"), lambda: button(page, "End it and start").wait_for())
    button(page, "Back to the game").click()
    expect(page.locator(".caption")).to_contain_text("enters on red 2")
    assert (tmp_path / "records" / ".in-play.json").read_bytes() == saved
    for name in ("New game", "Start the game", "End it and start"):
        button(page, name).click()
    expect(page.locator(".caption")).not_to_contain_text("enters")
