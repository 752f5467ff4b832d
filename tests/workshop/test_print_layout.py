"""The Print tab's layout options, in Chromium."""

import paper
import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_sheets_are_laid_out_to_order(workshop, visit, tmp_path):
    game = tmp_path / "game.yaml"
    game.write_text("format: 1\ngame: custom\ndecks: {events: {cards: [{title: Gift, count: 9}]}}\n")
    page = visit(workshop(str(game)), "print", paints_art=False)

    def enter(label, text):
        field = page.get_by_role("textbox", name=label)
        field.clear()
        field.press_sequentially(text, delay=30)
        field.press("Enter")

    page.get_by_label("Paper").select_option("b4")
    page.get_by_label("Cut marks").select_option("outline")
    enter("Grid", "wide")
    expect(page.locator(".bench .notice")).to_contain_text("columns and rows")
    enter("Gap", "1/4in")
    enter("Grid", "6x2")
    expect(page.locator(".bench .notice")).to_contain_text("6x2")
    expect(page.locator(".bench .notice")).not_to_contain_text("--")
    page.get_by_role("button", name="Grid: 5x2").click()
    expect(page.locator(".bench h2")).to_have_text("2 sheets of B4")

    page.reload()
    expect(page.get_by_role("textbox", name="Grid")).to_have_value("5x2")
    with page.expect_download():
        page.get_by_role("button", name="Download the PDF").click()
    (folder,) = (tmp_path / "output").iterdir()
    manifest = paper.Built(folder).manifest
    assert [manifest[key] for key in ("grid", "gap_mm", "marks")] == [[5, 2], 6.35, "outline"]
