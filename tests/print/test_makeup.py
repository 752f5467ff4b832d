import json

import pytest
from pypdf import PdfReader

import generator

SPELLS = """
    Title,Type,Mana Cost,Points,Qty
    Forest,Land,,,12
    Island,land ,,,9
    Wolf,Beast,10,0.1,5
    Bolt,Spell,2,0.2,4
    Fireball,Spell,X,3,2
    Dropped,Curse,1,1,0
"""


@pytest.fixture
def game(write):
    """A game of the spells and of cubes for each player, whose rules start on line 7."""

    def with_rules(*rules, expect="{}"):
        write("spells.csv", SPELLS)
        cubes = "{per_player: true, size: 20mm, cards: [{title: Worker, count: 7}]}"
        decks = f"decks: {{spells: {{cards: spells.csv, template: basic}}, cubes: {cubes}}}"
        lines = ["game: custom", "name: Test", "players: 4", decks, f"expect: {expect}", "composition:"]
        return write("game.yaml", "\n".join([*lines, *(f"  - {rule}" for rule in rules)]))

    return with_rules


def said(counts):
    return "\n".join(f"{each.message} {each.hint}" for each in counts.problems if each.place.file.endswith("game.yaml"))


def test_copies_by_a_field_that_no_card_shows(game):
    report = generator.count(game(), by=["spells.Type", "spells.Mana Cost"]).as_json()
    assert report["by"]["spells.Type"] == {"Land": 21, "Beast": 5, "Spell": 6}
    assert list(report["by"]["spells.Mana Cost"].items()) == [("2", 4), ("10", 5), ("X", 2), ("", 21)]
    assert report["numbers"] == {"spells.Mana Cost": {"sum": 58, "mean": 58 / 9}}


def test_the_ranks_of_playing_cards_have_no_sum(write):
    definition = write("game.yaml", "game: custom\nname: Test\ndecks: {pack: {generate: {rank: [A, 2..10, J, Q, K]}}}")
    assert generator.count(definition, by="rank").by["rank"].sum is None


def test_a_sheet_alone_is_tallied_by_its_own_headings(write):
    sheet = write("karten.csv", "Karte,Farbe,Stapel\nAss,Herz,2\nBube,Pik,3\nDame,Herz,4\n")
    columns = ["decks.cards.columns.count=Stapel", "decks.cards.columns.title=Karte"]
    by = generator.count(sheet, by=["Farbe", "cards.title"], overrides=columns).as_json()["by"]
    assert by == {"Farbe": {"Herz": 6, "Pik": 3}, "cards.title": {"Ass": 2, "Bube": 3, "Dame": 4}}


@pytest.mark.parametrize(
    ("by", "hint"), [("spells.tpye", '"type"'), ("spels.type", '"spells"'), ("type", "DECK.FIELD")]
)
def test_a_tally_of_nothing_is_refused(game, by, hint):
    with pytest.raises(generator.InputError, match=hint):
        generator.count(game(), by=by)


def test_rules_that_hold_leave_no_column_unused(game):
    counts = generator.count(
        game(
            "{of: spells, where: {type: land}, count: 20..22}",
            '{of: spells, where: {type: "!= land"}, each: title, count: "<= 5"}',
            "{of: spells, sum: points, total: 7.3}",
            '{of: spells, where: {Mana Cost: "> 10"}, count: 0}',
            "{of: spells, where: {type: land}, draw: 1, chance: 65.6%}",
            "{of: spells, draw: 2, wants: [type=beast, type=spell], chance: 0.06..0.061}",
            "{of: cubes, each: player, count: 7}",
            "{of: cubes, players: 3.., count: 21..}",
        )
    )
    assert [each.found for each in counts.rules] == ["21", "2 to 5", "7.3", "0", "65.6%", "6.0%", "7", "21 to 28"]
    assert counts.problems == ()
    assert counts.ok


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("where: {type: land}, count: 22..26", 'is 21, where the rule has 22..26; the rows are 12 x "Forest"'),
        (
            "each: title, count: ..9",
            'is 12 for title "Forest", where the rule has ..9; the rows are 12 x "Forest"',
        ),
        ("sum: points, total: 120", "is 7.3, where the rule has 120"),
        ('where: {type: land}, draw: 1, chance: ">= 65.63%"', "is 65.6%, where the rule has >= 65.63%"),
        ('where: {type: land}, draw: 1, chance: "<= 65.6%"', "is 65.62%, where"),
        ("where: {type: [land, baest]}, count: 0..", 'has the type "baest" did you mean "Beast"'),
        ("where: {type: curse}, count: 0", 'no row of spells has the type "curse"'),
        ('where: {type: "!= lnad"}, count: 0..', 'no row of spells has the type "lnad"'),
        ("where: rare, count: 0", 'no row of spells has the field "rare"'),
        ("each: suit, count: 13", 'no row of spells has the field "suit"'),
        ("where: {type: land}, sum: points, total: 0", "has its points filled in"),
        ("sum: mana cost, total: 58", '"Fireball" (spells.csv:6) has "X"'),
        ("where: {type: land}, draw: 40, chance: 0..", "cannot draw 40 from the 32"),
        ("players: 5, count: 32", "the game is for 1 to 4 players"),
    ],
)
def test_a_rule_that_is_not_met_is_a_warning_on_its_line(game, rule, words):
    counts = generator.count(game("{of: spells, count: 32}", f"{{of: spells, {rule}}}"))
    assert words in said(counts)
    assert [(each.level, each.place.line) for each in counts.rules[1].problems] == [("warning", 8)]
    assert not counts.ok


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("{of: spels, count: 3}", '"spels" is not a deck or a component'),
        ("{of: spells}", "needs `count`"),
        ("{of: spells, total: 3}", "needs `sum`"),
        ("{of: spells, sum: points, count: 3}", "cannot have `count` and `sum` together"),
        ("{of: spells, draw: 7, chance: 50%}", "does not say which cards are hits"),
        ("{of: spells, where: type, draw: 7, chance: 150%}", "is not a chance"),
        ("{of: spells, count: 2-4}", "is not a number or a range"),
    ],
)
def test_a_rule_that_cannot_be_read_is_one_error(game, rule, words):
    errors = [each for each in generator.check(game(rule)) if each.level == "error"]
    assert [(words in each.message, each.place.line) for each in errors] == [(True, 7)]


def test_a_rule_must_hold_for_every_number_of_players(game):
    definition = game("{of: cubes, count: 14..}")
    assert "with 1 player, the number of cubes is 7" in said(generator.count(definition))
    assert generator.count(definition, players=2).ok


def test_cards_that_join_later_are_no_typo_for_fewer_players(write):
    definition = write(
        "game.yaml",
        """
        game: custom
        name: Test
        players: 5
        decks:
          roles:
            where: {from: "<= {players}"}
            cards: [{title: Villager, from: 1, count: 3}, {title: Wolf, from: 4, count: 2}]
        composition:
          - {of: roles, where: {title: wolf}, count: ..1}
        """,
    )
    assert [each.message[:21] for each in generator.count(definition).problems] == ["with 4 or 5 players, "]


def test_expect_takes_designs_and_ranges(game):
    assert generator.count(game(expect="{spells: 30..40, spells/wolf: 5, cubes: 28}"), players=2).ok
    counts = generator.count(game(expect="{spells: 40.., spells/Wolf: 4, spells/Blot: 4}"))
    assert "the game has 32 spells, where `expect` has 40.." in said(counts)
    assert 'the game has 5 of "spells/Wolf", where `expect` has 4' in said(counts)
    assert 'did you mean "Bolt"' in said(counts)
    assert counts.components["spells"].designs["Wolf"].as_json() == {"expected": 4, "found": 5}


@pytest.mark.slow
def test_linwoods_tiles_have_their_keys_as_fields(write):
    definition = write(
        "game.yaml",
        """
        extends: linwood
        terrains: {bog: {name: Bog, colour: brown, icon: moon}}
        tiles: {ford: {terrain: {n: bog}}}
        expect: {tiles/fork: 12}
        composition:
          - {of: tiles, where: {terrain: water}, count: 11}
          - {of: tiles, where: {terrain: "!= water"}, count: 49}
          - {of: tiles, each: stone, count: 1}
          - {of: tiles, where: {exits: 2}, count: 8}
          - {of: tiles, where: start, count: 1}
        """,
    )
    counts = generator.count(definition, by="tiles.terrain")
    assert counts.by["tiles.terrain"].copies == {"water": 11, "bog": 4, "": 49}
    assert [each.outcome for each in counts.rules] == ["holds"] * 5
    assert counts.ok


@pytest.mark.slow
def test_the_command_shows_bars_and_writes_a_page_that_needs_no_network(game, write, tilepress, browser, tmp_path):
    definition = game("{of: spells, where: {type: land}, draw: 7, hits: 2..4, chance: 90%..}")
    write("spells.csv", SPELLS + "    Trick,<script>alert(1)</script>,1,1,1\n")
    shown = tilepress("count", definition, "--by", "spells.type", "--report", "page.html", status=1).stdout
    assert ["Land", "21", "63.6%", "█" * 20] in [line.split() for line in shown.splitlines()]
    assert not json.loads(tilepress("count", definition, "--json", status=1).stdout)["rules"][0]["ok"]
    page, requests = browser.new_page(viewport={"width": 360, "height": 700}), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "page.html").as_uri())
    assert "<script>alert(1)</script>" in page.locator("figure", has_text="By type").inner_text()
    assert page.locator("figure", has_text="The chance of 2 to 4 with type land").count() == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert requests == [page.url]


@pytest.mark.slow
def test_a_booklet_shows_every_design_with_its_copies(write, tmp_path):
    write("rules.yaml", "format: 1\nsections: {box: {title: Check your box, blocks: [{figure: designs}]}}")
    built = generator.build(
        write("game.yaml", "extends: landyland\nbooklet: rules.yaml"), tmp_path, players=3, formats="pdf"
    )
    text = " ".join(PdfReader(built.folder / "rules.pdf").pages[0].extract_text().split())
    assert "Swamp × 15" in text
    assert "Orange × 5" in text


def test_a_report_never_replaces_the_users_own_file(game, write):
    with pytest.raises(generator.InputError, match="already exists"):
        generator.count(game(), report=write("mine.html", "mine"))
