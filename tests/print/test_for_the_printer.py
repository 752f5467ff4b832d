"""What a PDF tells the print dialog, and what a print shop gets."""

import pytest
from pypdf import PdfReader


def duplex(pdf):
    return PdfReader(pdf).root_object["/ViewerPreferences"].get("/Duplex")


@pytest.mark.parametrize(("flip", "wanted"), [("long", "/DuplexFlipLongEdge"), ("short", "/DuplexFlipShortEdge")])
def test_only_a_two_sided_file_asks_to_be_printed_so(deck, build, flip, wanted):
    game = deck("cards: [One]")
    built = build(game, backs="duplex", flip=flip, split=True)
    assert duplex(built.pdf) == wanted
    assert duplex(built.folder / "deck-fronts.pdf") is duplex(build(game, "plain", flip=flip).pdf) is None


def test_a_file_of_one_card_a_page_has_no_other_page(deck, build):
    built = build(deck("cards: [One, Two]"), paper="63x88mm", margin=0, backs="duplex")
    assert built.texts() == ["One", "Events", "Two", "Events"]
