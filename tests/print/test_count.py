import json
import re
from collections import Counter

import pypdfium2
import pytest
from pypdf import PdfReader, PdfWriter

import generator

LINWOOD = {"tiles": 60, "stone-cards": 24, "reminder-cards": 2, "pawns": 7, "dice": 3}
LANDYLAND = {"board": 1, "lands": 150, "bank": 1, "stones": 30, "dice": 3}


def found(counts):
    return {name: tally.found for name, tally in counts.components.items()}


def with_pypdf(source, pages, target):
    writer, reader = PdfWriter(), PdfReader(source)
    for page in pages:
        writer.add_page(reader.pages[page - 1])
    writer.write(target)
    return target


def with_pdfium(source, pages, target):
    with pypdfium2.PdfDocument(source) as original, pypdfium2.PdfDocument.new() as copy:
        copy.import_pages(original, [page - 1 for page in pages])
        copy.save(target)
    return target


def test_a_definition_is_set_beside_the_rulebook(tilepress):
    report = json.loads(tilepress("count", "linwood", "--players", "3", "--json").stdout)
    numbers = {name: (each["expected"], each["found"]) for name, each in report["components"].items()}
    assert numbers == {
        "tiles": (60, 60),
        "stone-cards": (12, 12),
        "reminder-cards": (2, 2),
        "pawns": (4, 4),
        "dice": (3, 3),
    }
    assert report["ok"]
    assert report["components"]["tiles"]["designs"]["fork"]["found"] == 12
    assert generator.count("landyland").components["bank"].expected is None
    assert "is for 3 to 6 players" in tilepress("count", "landyland", "--players", "2", status=1).stderr


def test_a_wrong_count_fails_until_it_is_expected(tilepress, variant):
    table = tilepress("count", variant("linwood", "tiles: {fork: {count: 10}}"), status=1).stdout
    assert ["tiles", "60", "58", "2", "too", "few"] in [line.split() for line in table.splitlines()]
    tilepress("count", variant("linwood", "tiles: {fork: {count: 10}}\nexpect: {tiles: 58}"))


def test_expect_falls_with_the_players(variant):
    counts = generator.count(variant("linwood", "stones: {fire: {count: 8}}\nexpect: {stone-cards: 26}"), players=4)
    assert counts.ok
    assert counts.components["stone-cards"].expected == 18


@pytest.mark.parametrize("backs", ["none", "duplex", "fold"])
@pytest.mark.parametrize(("game", "numbers"), [("linwood", LINWOOD), ("landyland", LANDYLAND)])
def test_a_pdf_is_counted_alone_and_alike_with_any_backs(standard, write, game, numbers, backs):
    counts = generator.count(write("elsewhere.pdf", standard(game, backs=backs, formats=["pdf"]).pdf.read_bytes()))
    assert counts.ok
    assert found(counts) == numbers == {name: tally.expected for name, tally in counts.components.items()}


@pytest.mark.parametrize("edit", [with_pypdf, with_pdfium])
def test_a_removed_and_a_doubled_page_are_named_even_where_the_totals_agree(standard, tilepress, tmp_path, edit):
    edited = edit(standard("linwood").pdf, [3, 3, *range(4, 12)], tmp_path / "edited.pdf")
    result = tilepress("count", edited, "--json", status=1)
    tiles = json.loads(result.stdout)["components"]["tiles"]
    assert (tiles["expected"], tiles["found"], tiles["designs"]["start"]["found"]) == (60, 60, 0)
    assert "page 2 of the build is missing: 1 x start (tiles)" in result.stderr
    doubled = Counter(piece["id"] for piece in standard("linwood").faces(page=3))
    named = ", ".join(f"{copies} x {name} (tiles)" for name, copies in doubled.items())
    assert sum(doubled.values()) == 11
    assert f"page 3 of the build is there 2 times: {named}" in result.stderr


def test_a_board_without_a_panel_is_not_there(standard, tmp_path):
    counts = generator.count(with_pypdf(standard("landyland").pdf, [1, 2, 3, *range(5, 24)], tmp_path / "edited.pdf"))
    assert not counts.ok
    assert found(counts) == LANDYLAND | {"board": 0}
    assert "board panel 3" in counts.problems[0].message


def test_a_missing_page_of_backs_is_noticed(standard, tmp_path):
    pdf = standard("linwood", backs="duplex", formats=["pdf"]).pdf
    counts = generator.count(with_pypdf(pdf, [1, 2, 3, *range(5, 23)], tmp_path / "edited.pdf"))
    assert not counts.ok
    assert found(counts) == LINWOOD
    assert "start back" in counts.problems[0].message


def test_two_games_in_one_file_are_both_counted(standard, tmp_path):
    writer = PdfWriter()
    for game in ("linwood", "landyland"):
        writer.append(standard(game).pdf)
    writer.write(tmp_path / "both.pdf")
    counts = generator.count(tmp_path / "both.pdf")
    assert counts.ok
    assert found(counts) == LINWOOD | LANDYLAND | {"dice": 6}


def test_other_files_get_a_clear_error(standard, tilepress, write):
    built = standard("linwood")
    assert "not the booklet" in tilepress("count", built.folder / "rules.pdf", status=1).stderr
    for content in (b"", b"words", built.pdf.read_bytes()[:5000]):
        assert "cannot be read" in tilepress("count", write("broken.pdf", content), status=1).stderr


@pytest.mark.slow
def test_a_game_for_fewer_players_has_the_rulebooks_counts(variant):
    counts = generator.count(variant("linwood", "players: 4"))
    assert counts.ok
    assert found(counts) == LINWOOD | {"stone-cards": 16, "pawns": 5}


@pytest.fixture
def two_sided(deck, build):
    return build(deck("cards: [{title: One, count: 20}]"), backs="duplex").pdf


@pytest.mark.parametrize(
    ("pages", "first_astray"),
    [
        ([1, 2, 3, 6, 5, 4, 7, 8], "page 4 of the build is page 6"),
        ([1, 2, 4, 3, 5, 6, 7, 8], "page 3 of the build is page 4"),
        ([1, 3, 4, 5, 6, 7, 8], "page 3 of the build is page 2"),
    ],
)
def test_backs_that_would_miss_their_fronts_are_named(two_sided, tmp_path, pages, first_astray):
    counts = generator.count(with_pypdf(two_sided, pages, tmp_path / "edited.pdf"))
    (problem,) = counts.problems
    assert not counts.ok
    assert "out of order" in problem.message
    assert first_astray in problem.message


def test_whole_sheets_out_of_order_still_print_right(two_sided, tmp_path):
    counts = generator.count(with_pypdf(two_sided, [1, 2, 5, 6, 3, 4, 7, 8], tmp_path / "edited.pdf"))
    assert counts.ok
    assert [problem.message for problem in counts.problems] == ["the sheets are out of order"]


@pytest.mark.slow
def test_a_panel_twice_is_not_a_second_board(build, tmp_path):
    built = build("landyland", only="board")
    counts = generator.count(with_pypdf(built.pdf, [1, 2, 3, 3, 4, 5], tmp_path / "edited.pdf"))
    assert not counts.ok
    assert found(counts) == {"board": 1}
    assert "is there 2 times: 1 x board panel 2" in counts.problems[0].message


@pytest.mark.parametrize("cipher", ["RC4", "AES"])
def test_an_encrypted_pdf_is_called_so(two_sided, tmp_path, cipher):
    writer = PdfWriter(clone_from=two_sided)
    writer.encrypt("secret", algorithm="RC4-128")
    writer.write(locked := tmp_path / "locked.pdf")
    if cipher == "AES":  # pypdf cannot write AES by itself, so the file only says that it is.
        aes = b"/V 5 /R 6 /UE () /OE () /Perms () /CF <</StdCF <</CFM /AESV3>>>> /StmF /StdCF /StrF /StdCF"
        marked, places = re.subn(rb"/V 2\s+/R 3", aes, locked.read_bytes())
        assert places == 1
        locked.write_bytes(marked)
    with pytest.raises(generator.InputError, match="this PDF is encrypted"):
        generator.count(locked)


@pytest.mark.parametrize(
    ("expect", "verdict"),
    [
        ("", "3 in all. There are no expected numbers to compare with: give them under `expect`."),
        ("expect: {events: 2}", "The counts agree. No number is expected for omens."),
        ("expect: {events: 2, omens: 1}", "The counts agree."),
    ],
)
def test_counts_agree_only_with_numbers_that_were_expected(deck, run_here, expect, verdict):
    game = deck("cards: [One, Two]\n  omens: {cards: [Fog]}", expect)
    assert run_here("count", game).stdout.splitlines()[-1] == verdict


def test_count_gives_the_warnings_that_check_gives(write, deck, run_here, problems):
    write("rows.csv", "title,count\nOne,2\nTwo,3\nTotal,5\n")
    (left_out,) = problems(game := deck("cards: rows.csv"))
    assert generator.count(game).problems == (left_out,)
    assert left_out.message in run_here("count", game).stderr
