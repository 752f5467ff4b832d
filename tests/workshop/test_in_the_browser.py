"""Whole jobs in Chromium, as a designer would do them."""

import re

import paper
import yaml
from clicking import button, drop, go_to
from playwright.sync_api import expect

import generator

ONE_PATH = "extends: landyland\npaths:\n  white: []\n  blue: []\n  black: []\n  green: []\n"
HOSTILE = "<img src=x onerror=alert(1)>"


def download(page, path):
    with page.expect_download() as started:
        button(page, "Download the PDF").click()
    started.value.save_as(path)
    return path


def test_a_linwood_is_designed_tested_printed_and_reprinted(installed, visit, tmp_path):
    server = installed("workshop", "--no-open")
    page = visit(server, paints_art=False)
    assert server.has_picture(page.locator(".game img").first.get_attribute("src"))
    page.get_by_label("Name your game").fill("Mossy Wood")
    button(page, "Start designing").click()
    game = tmp_path / "mossy-wood" / "game.yaml"

    page.get_by_label("A new design's name").fill("lagoon")
    button(page, "Add design").click()
    expect(page.locator(".easel h3")).to_have_text("Lagoon")
    for spot in ("c", "se"):  # By keyboard.
        page.locator(f"[data-spot={spot}]").press("Enter")
    button(page, "Water").click()
    page.locator("[data-spot=se]").click()
    page.locator("[data-spot=nw]").click()
    expect(page.get_by_role("alert")).to_contain_text("Draw a path to it first")
    expect(page.locator(".total")).to_have_text("61 in all, 60 expected")
    button(page, "Fire Stone").click()
    page.locator("[data-spot=c]").click()
    expect(page.locator(".easel .notice.error .offers")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(page.locator(".easel .notice")).to_have_count(0)
    for name in ("One fork fewer", "One fork fewer", "One lagoon more"):
        button(page, name).click()
    expect(page.get_by_label("Copies of lagoon")).to_have_text("2")
    button(page, "Deal a sample forest").click()
    assert server.has_picture(page.locator("dialog[open] img").get_attribute("src"))
    button(page, "Close").click()
    go_to(page, "Rules")
    page.get_by_label("Stone landing").select_option("early")
    page.get_by_label("Stones to win").fill("2")
    button(page, "Bandit").click()
    page.get_by_label("Icon", exact=True).click()
    button(page, "crown").click()
    expect(page.get_by_label("Icon", exact=True)).to_have_text("crown")

    go_to(page, "Test")
    page.get_by_label("Games").select_option("20000")
    button(page, "Run the test").click()
    expect(page.locator("progress")).not_to_have_js_property("value", 0)
    button(page, "Cancel").click()
    expect(page.get_by_text("The test was cancelled")).to_be_visible()
    page.get_by_label("Games").select_option("200")
    # Fewer games than the page offers are enough to show so large a change.
    page.route("**/test/start", lambda route: route.continue_(post_data={"players": 2, "games": 30}))
    button(page, "Run the test").click()
    expect(page.locator(".verdict h2")).to_contain_text("Against Linwood, Mossy Wood is shorter")
    expect(page.get_by_role("row", name="The length of a game")).to_contain_text(re.compile(r"\d rounds"))
    expect(page.frame_locator("iframe").locator("h1")).to_contain_text("Mossy Wood")
    assert yaml.safe_load(game.read_bytes()) == {
        "format": 1,
        "game": "linwood",
        "extends": "linwood",
        "name": "Mossy Wood",
        "tiles": {"lagoon": {"paths": ["n-c-s", "se-c"], "water": ["se"], "count": 2}, "fork": {"count": 10}},
        "rules": {"stone_landing": "early", "stones_to_win": 2},
        "bandit": {"icon": "crown"},
    }

    go_to(page, "Print")
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Players").select_option("2")
    expect(page.locator(".counts")).to_contain_text("8 Stone cards")
    assert server.has_picture(page.locator(".sheets img").first.get_attribute("src"))
    built = generator.build(game, tmp_path / "built", paper="letter", players=2, formats="pdf")
    assert download(page, tmp_path / "first.pdf").read_bytes() == built.files[0].read_bytes()
    game.write_bytes(game.read_bytes().replace(b"count: 2", b"count: 3"))
    page.get_by_label("Pieces").select_option("changed")
    expect(page.locator(".counts")).to_have_text("1 Tiles")
    expect(page.locator(".heading h2")).to_contain_text("Letter")
    page.route("**/print/plan", lambda route: None)  # A save starts a new plan, which here never comes.
    game.write_bytes(game.read_bytes() + b"# Saved again.\n")
    expect(page.locator(".bench")).to_have_attribute("aria-busy", "true")
    assert generator.count(download(page, tmp_path / "second.pdf")).components["tiles"].designs["lagoon"].found == 1


def test_a_test_with_every_style_says_for_which_each_finding_holds(workshop, visit, write):
    write("game.yaml", "extends: landyland\nrules: {starting_lands: true}\ndecks: {events: {cards: [A]}}\n")
    server = workshop("game.yaml")
    page = visit(server, "test", paints_art=False)
    page.get_by_label("Players").select_option("3")
    page.get_by_label("Games").select_option("200")
    page.get_by_label("Bots").select_option("panel")
    button(page, "Run the test").click()
    expect(page.locator(".verdict li .scope").first).to_have_text("Holds for every style.")
    expect(page.locator(".verdict .notice")).to_contain_text("events")
    # Cards for the later seats even the game for sensible bots, and not for those who never zap.
    scope = page.locator(".verdict li", has_text="No seat's edge").locator(".scope").inner_text()
    assert scope.startswith("Holds only for sensible")
    assert "racer" not in scope
    expect(page.locator(".verdict")).to_contain_text("No difference beyond chance in the best seat's lead")
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("leveller")
    run = server.get("test")["run"]
    assert run["played"] == run["total"]


def test_a_board_is_painted_by_touch_in_a_narrow_window_and_two_tabs_agree(workshop, visit, write):
    game = write("game.yaml", f"{ONE_PATH}  red: [red, green, white]  # short\n")
    server = workshop("game.yaml")
    page, other = visit(server, size=(360, 640), has_touch=True, paints_art=False), visit(server, paints_art=False)
    before = other.locator(".canvas image").get_attribute("href")
    for tool, spot in (("Swamp", "red2"), ("Add a space", "red2"), ("Remove a space", "red4")):
        button(page, tool).tap()
        page.locator(f"[data-spot={spot}]").tap()
        if tool == "Add a space":
            expect(page.locator("[data-spot=red4]")).to_be_visible()
    expect(other.locator("[data-spot=red4]")).to_have_count(0)
    expect(other.locator("[data-spot=red3]")).to_have_attribute("aria-label", "red 3: Swamp")
    expect(page.locator("[data-spot=red4]")).to_have_count(0)
    assert game.read_text(encoding="utf-8") == f"{ONE_PATH}  red: [red, black, black]  # short\n"
    after = other.locator(".canvas image").get_attribute("href")
    assert after != before
    assert server.has_picture(after)
    for tab in ("Design", "Rules", "Test", "Play"):
        go_to(page, tab)
        expect(page.locator(f"main.{tab.lower()} h2").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360

    write("game.yaml", "extends: [landyland")
    expect(page.get_by_text("The game cannot be read")).to_be_in_viewport()


def test_a_deck_is_edited_beside_its_card_and_users_text_stays_text(workshop, visit, write):
    write("game.yaml", f'game: custom\nname: "{HOSTILE}"\ndecks: {{events: {{cards: cards.csv}}}}\n')
    rows = write("cards.csv", b"title,text,count\r\nAmbush,Lose a turn,2\r\nGift,Take one,1\r\n")
    page = visit(workshop("game.yaml"))
    expect(page.locator("h1")).to_have_text(HOSTILE)
    card = page.locator(".card img")
    page.get_by_label("title, row 2").click()
    before = card.get_attribute("src")
    page.keyboard.type(" <b>")
    expect(card).not_to_have_attribute("src", before)
    expect(card).to_have_attribute("alt", "Gift <b>")
    expect(page.get_by_label("title, row 2")).to_be_focused()

    page.get_by_label("Picture…").set_input_files(write("my photo.png", paper.png("red")))
    expect(page.get_by_label("image, row 2")).to_have_value("pictures/my-photo.png")
    button(page, "Undo").click()
    expect(page.get_by_label("image, row 2")).to_have_value("")
    drop(page, page.get_by_label("text, row 2"), write("my photo.png", paper.png("red")))
    expect(page.get_by_label("image, row 2")).to_have_value("pictures/my-photo.png")
    page.get_by_label("count, row 1").click()
    page.get_by_label("count, row 1").fill("many")
    expect(page.locator(".easel .notice.error")).to_contain_text("many")
    expect(page.locator("tbody tr").first.locator(".flag")).to_be_visible()
    button(page, "Undo").click()
    expect(page.get_by_label("count, row 1")).to_have_value("2")
    assert rows.read_bytes().splitlines(keepends=True)[1:] == [
        b"Ambush,Lose a turn,2,\r\n",
        b"Gift <b>,Take one,1,pictures/my-photo.png\r\n",
    ]
    assert page.locator("main b").all_inner_texts() == ["3"]
    assert not page.locator("img[src=x]").count()


def test_typed_text_is_never_lost_and_never_overwrites_an_edit_from_elsewhere(workshop, visit, write):
    write("game.yaml", "game: custom\ndecks: {events: {cards: cards.csv}}\n")
    rows = write("cards.csv", "title\nAmbush\nGift\n")
    page = visit(workshop("game.yaml"))
    title = page.get_by_label("title, row 2")
    title.fill("")  # A row with nothing in it is refused, but the field must not jump back.
    expect(title).to_have_attribute("data-refused", "")
    expect(title).to_have_value("")

    def type_during_a_save(typed, saved):
        def save_first(route):
            write("cards.csv", saved)
            route.continue_()

        page.route("**/edit/cell", save_first, times=1)
        title.fill(typed)

    type_during_a_save("Present", "title\nTrap\nGift\n")
    expect(page.locator(".thumbnails [alt=Present]")).to_be_attached()
    assert rows.read_bytes() == b"title\nTrap\nPresent\n"
    type_during_a_save("Parcel", "title\nTrap\nTheirs\n")
    expect(page.get_by_role("alert")).to_contain_text("You had typed: Parcel")
    expect(title).to_have_value("Theirs")
    assert rows.read_bytes() == b"title\nTrap\nTheirs\n"


def seat(page, *players):
    page.get_by_label("Players").select_option(str(len(players)))
    for number, player in enumerate(players, 1):
        page.get_by_label(f"Seat {number}").select_option(player)
    page.get_by_label("Seed").fill("3")
    button(page, "Start the game").click()
    page.get_by_label("Bots play").select_option("0")


# Clicks whatever is on offer, in the page, until the game is over or `until` matches. It waits for each click's effect.
PLAY_ON = """async (until) => {
  let clicks = 0;
  while (!document.querySelector(`${until}, .decision.over`)) {
    const offered = [".decision button.primary", ".decision button[data-action]", ".spot.legal"]
      .map((selector) => [...document.querySelectorAll(selector)]).find((found) => found.length);
    if (offered && !document.querySelector(".decision[aria-busy=true]")) {
      offered[(clicks++ * 7) % offered.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}"""


def test_a_whole_game_of_linwood(workshop, visit, write, tmp_path):
    write("game.yaml", "extends: linwood-quick\nrules: {stones_to_win: 2}\n")
    server = workshop("game.yaml")
    page = visit(server, "play", paints_art=False)
    seat(page, "person", "sensible")
    page.locator("[data-spot='0 0 c']").click()
    expect(page.locator(".decision .notice")).to_contain_text("No pawn may enter the Bandit")
    expect(page.locator(".caption p").last).to_have_text(re.compile(r"^Orange rolls \d\.$"))
    page.get_by_label("Draw a tile").press("Enter")
    button(page, "Turn right ↷").click()
    turned = page.locator(".sprite.drawn").get_attribute("style")
    page.reload()
    page.get_by_label("Bots play").select_option("0")
    expect(page.locator(".sprite.drawn")).not_to_have_attribute("style", turned)
    page.evaluate(PLAY_ON, "none")
    verdict = generator.judge(tmp_path / "records" / "game-0001.yaml")
    assert verdict["legal"]
    assert verdict["turns"] > 10
    endings = {None: "Stalemate", 1: "Orange wins!", 2: "Purple wins!"}
    expect(page.locator(".decision h2")).to_contain_text(endings[verdict["state"]["winner"]])
    assert page.locator(".story li").count() == min(verdict["turns"], 40)
    assert all(map(server.has_picture, {each["address"] for each in server.get("play")["game"]["sprites"]}))


def test_a_crowded_board_rings_the_moves_by_one_choice_of_dice_and_is_played_by_keyboard(workshop, visit, write):
    write("game.yaml", "extends: landyland\n")
    page = visit(workshop("game.yaml"), "play", paints_art=False)
    seat(page, "person", "person", "person")
    expect(page.locator(".die")).to_have_text(["1", "2", "3"])
    expect(page.locator(".spot.legal")).to_have_count(30)
    button(page, "2").press("Enter")
    expect(page.locator(".spot.ringed")).to_have_count(5)
    page.locator(".spot.ringed[data-spot=red2]").press("Enter")
    expect(page.locator(".caption")).to_contain_text("enters on red 2")
    expect(page.locator(".spot.ringed").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".decision h2")).to_contain_text("Purple")


def test_a_whole_game_of_landyland_with_a_secret_duel(workshop, visit, write, tmp_path):
    path = "  red: [red, green, white, blue, black, red, green, white, blue]\n"
    write("game.yaml", ONE_PATH + path + "rules: {opening_hand: 1, stones: 3, stones_to_win: 2}\n")
    server = workshop("game.yaml")
    page = visit(server, "play", paints_art=False)
    seat(page, "person", "person", "person")
    page.locator("[data-spot=red9]").click()
    expect(page.locator(".decision .notice")).to_contain_text("nearest stone needs 9 steps")
    assert server.has_picture(page.locator(".ground image").get_attribute("href"))

    page.evaluate(PLAY_ON, ".decision .secret")
    assert not page.locator("[data-action]").count()
    before = server.get("play")["game"]
    page.locator(".decision .secret").dblclick(position={"x": 20, "y": 15})  # The first card appears just there.
    expect(page.locator(".decision:not([aria-busy]) [data-action]").first).to_be_visible()
    assert server.get("play")["game"] == before
    page.locator("[data-action]").first.click()
    expect(page.locator(".decision .secret")).to_be_visible()
    after = server.get("play")["game"]
    assert {key for key in before if before[key] != after[key]} == {"moment", "decision"}
    assert after["decision"]["seat"] != before["decision"]["seat"]

    page.evaluate(PLAY_ON, "none")
    verdict = generator.judge(record := tmp_path / "records" / "game-0001.yaml")
    assert verdict["legal"]
    assert "duel" in record.read_text(encoding="utf-8")
    expect(page.locator(".decision h2")).to_have_text(f"{after['seats'][verdict['state']['winner'] - 1]['name']} wins!")
