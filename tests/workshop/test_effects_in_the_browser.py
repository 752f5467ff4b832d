"""Giving a Linwood terrain an effect, and playing the effects that ask a player to choose."""

import pytest
from playwright.sync_api import expect

from generator.engine.judge import judge
from generator.games.loading import load
from generator.lab.seating import rules_of
from generator.workshop.play.saved_games import SavedGame, SavedGames

pytestmark = pytest.mark.slow


@pytest.fixture
def one_step_before(write, tmp_path, workshop, visit):
    """The Play tab of a game of Twilight between two people, whose last turn still lacks its last action."""

    def opened(*turns):
        rules = rules_of(load(write("game.yaml", "extends: linwood-twilight\n")))
        played = judge(rules, 2, [turn.split(", ") for turn in turns]).played
        assert len(played) == len(turns)
        history = [action for turn in played for action in turn][:-2]
        SavedGames(tmp_path).keep(SavedGame(design="game.yaml", seats=["person"] * 2, seed="1", history=history))
        return visit(workshop("game.yaml"), "play", paints_art=False)

    return opened


def test_a_terrain_is_given_an_effect_and_relieved_of_it(workshop, visit, write):
    game = write("game.yaml", "extends: linwood-wilds\n")
    page = visit(workshop("game.yaml"), "rules", paints_art=False)
    page.get_by_role("button", name="Terrains").click()
    effect = page.get_by_role("group", name="Bog", exact=True).get_by_label("Effect")
    for choice, meant in [("lose-turn", "lose-turn"), ("none", None)]:
        with page.expect_response("**/edit/*"):
            effect.select_option(choice)
        expect(effect).to_have_value(choice)
        assert load(game).definition.terrains["bog"].effect == meant


def test_a_player_chooses_a_portal(one_step_before):
    first = "roll 6, lay circle 0, step c, step n, lay circle 0, step c, step n"
    page = one_step_before(first, "roll 3, step n, cross, step c, portal 0 -2 c")
    page.locator("[data-spot='0 -1 c']").click()
    expect(page.locator(".decision")).to_contain_text("Click a ring to jump there, or stay.")
    page.locator("[data-spot='0 -2 n']").click()
    expect(page.locator(".decision .notice")).to_contain_text("may jump to any other Fairy Ring")
    page.locator("[data-spot='0 -2 c']").click()
    expect(page.get_by_text("and jumps to another Fairy Ring").first).to_be_visible()


def test_a_player_chooses_a_stone_to_lose(one_step_before):
    stones = "roll 2, lay fire-stone 3, step c", "roll 1, step se", "roll 3, step nw, lay river-stone 2, step c"
    page = one_step_before(*stones, "roll 1, step s", "roll 3, step n, lay rookery 3, step c, drop fire")
    page.locator("[data-spot='-1 -2 c']").click()
    expect(page.get_by_role("button", name="Give up the River Stone")).to_be_visible()
    page.get_by_role("button", name="Give up the Fire Stone").click()
    expect(page.get_by_text("and gives up the Fire Stone at the Magpie").first).to_be_visible()
