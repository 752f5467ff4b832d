"""A new user's first hour in Chromium: typing slowly, double-clicking and reloading."""

import re

import pytest
import yaml
from clicking import button, go_to
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

SHORT_RACE = "extends: landyland\nname: Bog Race\npaths: {white: [], blue: [], black: [], green: [], red: [%s]}\n"
SHORT_RACE %= "red, green, white, blue, black, red"
BLANK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 277 240"/>'
# What has the focus, if its middle is outside the window or has something over it.
HIDDEN_FOCUS = """async () => {
  await new Promise(requestAnimationFrame);
  const focus = document.activeElement;
  const { x, y, width, height } = focus.getBoundingClientRect();
  const seen = document.elementFromPoint(x + width / 2, y + height / 2);
  return focus === document.body || focus.contains(seen) ? null : focus.outerHTML;
}"""


def add(page, label, name):
    field = page.get_by_label(label)
    field.press_sequentially(name, delay=20)
    page.locator(".adder", has=field).get_by_role("button").dblclick()
    expect(field).to_have_value("")


def seat(page, *players):
    page.get_by_label("Players").select_option(str(len(players)))
    for number, player in enumerate(players, 1):
        page.get_by_label(f"Seat {number}").select_option(player)
    page.get_by_label("Seed").press_sequentially("3")


def test_new_things_keep_their_names_look_different_and_offer_their_fixes(workshop, visit, write):
    game = write("wood/game.yaml", "extends: linwood\nname: Mossy Wood\n")
    page = visit(workshop(), paints_art=False)
    page.get_by_role("group", name="Your games").get_by_role("button", name="Mossy Wood").dblclick()

    go_to(page, "Rules")
    button(page, "Terrains").click()
    for name in ("Lava Flow", "Mud"):
        add(page, "Name of a new one", name)
    button(page, "Stones").click()
    add(page, "Name of a new one", "Moon Stone")
    written = yaml.safe_load(game.read_bytes())
    looks = [*written["terrains"].values(), *written["stones"].values()]
    assert len({look["colour"] for look in looks}) == 3
    assert len({look["icon"] for look in looks} - {"star"}) == 3
    pointer = button(page.get_by_role("group", name="Moon Stone"), "Put the Moon Stone on a tile")
    expect(pointer).to_be_in_viewport()
    pointer.dblclick()
    expect(button(page, "Moon Stone")).to_have_attribute("aria-pressed", "true")

    add(page, "A new design's name", "नदी किनारा")
    expect(page.locator(".easel h3")).to_have_text("नदी किनारा")
    for tool, spot in (("Moon Stone", "c"), ("Lava Flow", "n"), ("Tunnel", "s")):
        button(page, tool).click()
        page.locator(f"[data-spot={spot}]").dblclick()
    expect(page.locator(".health")).to_have_text("2 warnings")
    page.locator(".health").click()
    expect(page.locator(".problems .hint")).to_have_count(0)
    for left, label in (("1 warning", "Expect 5 tunnels"), ("No problems", "Expect 61 tiles")):
        button(page, label).dblclick()
        expect(page.locator(".health")).to_have_text(left)

    go_to(page, "Rules")
    button(page, "Terrains").click()
    button(page, "Remove my Lava Flow from the file").dblclick()
    expect(page.locator(".health")).to_have_text("1 error")
    go_to(page, "Design")
    page.reload()
    expect(page.locator(".total")).to_contain_text("61 in all")
    expect(page.locator(".designs img")).to_have_count(page.locator(".designs .choose").count() - 1)
    page.locator(".choose", has=page.locator(".flag")).click()
    page.locator(".easel").get_by_role("button", name="off this tile").dblclick()
    expect(page.locator(".health")).to_have_text("No problems")

    add(page, "A new deck's name", "Épées & Boucliers")
    expect(page.locator(".heading h2")).to_have_text("Épées & Boucliers")
    written = yaml.safe_load(game.read_bytes())
    assert [deck["name"] for deck in written["decks"].values()] == ["Épées & Boucliers"]
    assert [tile["title"] for tile in written["tiles"].values()] == ["नदी किनारा"]


def test_a_tile_is_made_with_few_keys_and_the_focus_stays_in_view_at_360_px(workshop, visit, write):
    game = write("game.yaml", "extends: linwood\n")
    page = visit(workshop("game.yaml"), "test", size=(360, 640))
    # Blank pictures keep the layout, and cost nothing to paint.
    page.route("**/art/**", lambda route: route.fulfill(body=BLANK, content_type="image/svg+xml"))
    go_to(page, "Design")
    page.reload()

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            assert page.evaluate(HIDDEN_FOCUS) is None

    expect(page.locator(".easel")).to_be_visible()
    for _ in range(20):
        press("Tab")
        if page.get_by_label("A new design's name").evaluate("field => field === document.activeElement"):
            break
    expect(page.get_by_label("A new design's name")).to_be_focused()
    page.keyboard.type("lagoon\n", delay=20)
    expect(page.locator(".easel h3")).to_have_text("Lagoon")
    expect(page.locator(".canvas")).to_be_in_viewport(ratio=0.99)
    press("Tab", "ArrowRight", "Enter", "Shift+Tab", "Enter")
    expect(page.get_by_label("Undo")).to_be_enabled()
    expect(page.locator("[data-spot=n]")).to_have_attribute("aria-label", re.compile("water", re.IGNORECASE))
    assert yaml.safe_load(game.read_bytes())["tiles"]["lagoon"]["water"] == ["n"]

    go_to(page, "Play")
    seat(page, "person", "person")
    button(page, "Start the game").dblclick()
    expect(page.locator(".spot.ringed").first).to_be_focused()
    press("ArrowRight", *["Tab"] * 4, *["Shift+Tab"] * 4)


def test_a_dropped_path_comes_back_and_each_pdf_is_downloaded_under_its_own_name(workshop, visit, write):
    game = write("race/game.yaml", SHORT_RACE.replace("green: []", "green: [green, black, black, red]"))
    before = game.read_bytes()
    page = visit(workshop("race/game.yaml"), paints_art=False)
    button(page, "Remove a space").click()
    page.locator("[data-spot=green1]").dblclick()
    expect(button(page, "Restore the green path")).to_be_visible()
    page.reload()
    button(page, "Restore the green path").dblclick()
    expect(page.locator("[data-spot=green4]")).to_be_visible()
    assert game.read_bytes() == before

    go_to(page, "Print")
    page.get_by_label("Players").select_option("3")
    page.get_by_label("Rules as a stapled booklet").check()
    page.get_by_label("Margin").press_sequentially("6mm", delay=20)
    page.reload()
    expect(page.get_by_label("Players")).to_have_value("3")
    expect(page.get_by_label("Margin")).to_have_value("6mm")

    def download(*expected):
        with page.expect_download(lambda each: each.suggested_filename == expected[-1]):
            button(page, "Download the PDF").dblclick()
        assert tuple(each.suggested_filename for each in downloads) == expected
        downloads.clear()

    downloads = []
    page.on("download", lambda each: downloads.append(each))
    download("race.pdf", "race-rules.pdf", "race-rules-folded.pdf")
    game.write_bytes(before + b"decks: {events: {cards: [Gift]}}\n")
    page.get_by_label("Pieces").select_option("changed")
    expect(page.locator(".counts")).to_have_text("1 Events")
    download("race-reprint.pdf", "race-rules.pdf")
    page.reload()
    with page.expect_download() as again:
        page.get_by_role("link", name="race-reprint.pdf").click()
    assert again.value.path().read_bytes().startswith(b"%PDF")


def test_a_duel_outlasts_a_restart_gives_nothing_away_and_is_followed_in_another_tab(workshop, visit, write, tmp_path):
    write("game.yaml", SHORT_RACE + "rules: {opening_hand: 1, stones: 3, stones_to_win: 3}\n")
    server = workshop("game.yaml")
    page = visit(server, "play", paints_art=False)
    seat(page, "person", "person", "person")
    page.reload()
    expect(page.get_by_label("Seat 3")).to_have_value("person")
    expect(page.get_by_label("Seed")).to_have_value("3")
    button(page, "Start the game").dblclick()
    expect(page.locator(".spot.legal").first).to_be_visible()

    # As in another tab, the game goes on to its first duel.
    game = server.get("play")["game"]
    while not (decision := game["decision"] or {}).get("is_secret_from_a_person"):
        action = decision["choices"][0]["action"] if decision else None
        game = server.post("play/step", moment=game["moment"], action=action)["game"]
    secret, cards, orders = page.locator(".decision .secret"), page.locator("[data-action]"), set()
    for _ in range(9):  # Six cards lie alike nine times with a chance of 1 in 720 ** 8.
        secret.dblclick()
        expect(cards).to_have_count(len(decision["choices"]))
        orders.add(tuple(cards.all_inner_texts()))
        if len(orders) > 1:
            break
        page.reload()
    assert len(orders) > 1
    first = page.locator(".decision h2").inner_text()
    cards.first.dblclick()
    expect(secret).to_be_visible()
    second = page.locator(".decision h2").inner_text()
    assert second != first

    page = visit(workshop("game.yaml"), "play", paints_art=False)
    expect(page.locator(".decision h2")).to_have_text(second)
    expect(page.locator(".decision .task")).to_contain_text("pick a card in secret")

    saved = tmp_path / "records" / ".in-play.json"
    saved.write_bytes(saved.read_bytes().replace(b'"format":1', b'"format":2'))
    page = visit(workshop("game.yaml"), "play", paints_art=False)
    expect(page.locator(".seating .notice")).to_contain_text("cannot be opened: this saved game has format 2")


def test_play_and_test_use_the_games_own_names(workshop, visit, write):
    write("draft-7/game.yaml", "extends: linwood-quick\nname: Mossy Wood\nbandit: {name: Wolf}\n")
    page = visit(workshop("draft-7/game.yaml"), "play", paints_art=False)
    seat(page, "person", "person")
    button(page, "Start the game").dblclick()
    expect(page.locator("details")).to_contain_text(re.compile("The Wolf: blocks .* loses a stone"))
    refusals = {
        "0 0 c": "No pawn may enter the Wolf's space.",
        "0 0 s": "No path leads that way from your pawn's space.",
    }
    for spot, refusal in refusals.items():
        page.locator(f"[data-spot='{spot}']").dblclick()
        expect(page.locator(".decision .notice")).to_have_text(refusal)

    go_to(page, "Test")
    page.get_by_label("Players").select_option("2")
    page.get_by_label("Games").select_option("200")
    page.reload()
    expect(page.get_by_label("Games")).to_have_value("200")
    page.route("**/test/start", lambda route: route.continue_(post_data={"players": 2, "games": 10}))
    button(page, "Run the test").dblclick()
    expect(page.locator(".verdict h2")).to_contain_text("Mossy Wood")
    expect(page.locator(".verdict table")).to_have_count(0)  # A new name changes nothing, so no row is worth reading.
    report = page.frame_locator("iframe").locator("body")
    expect(report).to_contain_text("The Wolf catches a pawn")
    expect(report).not_to_contain_text(re.compile("draft-7|Bandit|--panel"))
