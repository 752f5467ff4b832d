"""Findings across the styles of play, and whether skill pays."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from generator.games.loading import load
from generator.lab.findings import main_findings, say_the_same
from generator.lab.seating import panel_of, seat_bots
from generator.lab.skill import Skill, measure_skill, skill_games
from generator.playing import simulate
from generator.simulation.match import Result
from generator.simulation.summary import Summary
from generator.simulation.workers import Workers


def made_up(*wins, rounds=10, stalled=0):
    bots = [SimpleNamespace(name="sensible") for _ in wins]
    summary = Summary(SimpleNamespace(players=len(wins), bots=bots))
    for seat, games in enumerate(wins):
        for _ in range(games):
            summary.add(Result(1, "won", seat, rounds, 0))
    for _ in range(stalled):
        summary.add(Result(1, "stalemate", None, rounds, 0))
    return summary


@pytest.mark.slow
@pytest.mark.parametrize("game", ["linwood", "landyland"])
def test_each_style_of_the_panel_is_a_run_of_that_style(game, answers):
    (found,) = answers("simulate", game, "--games", 5, "--players", 3, "--seed", 4, "--panel")
    assert list(found["panel"]) == panel_of(load(game))
    assert len(found["panel"]) >= 4
    for style, its in found["panel"].items():
        alone = simulate(game, games=5, players=3, seed=4, bots=style)
        assert {"seats", "rounds", "outcomes"} <= its.keys()
        assert its.items() <= alone.items()
    assert simulate(game, games=5, players=3, seed=4).items() < found.items()


@pytest.mark.slow
def test_a_users_bot_does_not_pass_for_the_style_whose_name_it_has():
    def sensible(view):
        return view.legal[0]

    found = simulate("landyland", games=8, bots=sensible, panel=True)
    assert found["panel"]["sensible"]["rounds"] == simulate("landyland", games=8)["rounds"] != found["rounds"]


def test_a_finding_names_the_styles_for_which_it_holds():
    panel = {
        "fair": made_up(100, 100, 100),
        "first": made_up(160, 80, 60, rounds=11),
        "last": made_up(60, 80, 160, rounds=14, stalled=40),
    }
    seats, length, endings = main_findings(panel["fair"], panel)
    assert seats.scope == "Holds only for fair"
    assert "seat 3 wins more, with 53.3%" in seats.exceptions["last"]
    assert length.scope == endings.scope == "Holds only for fair and first"
    seats, _, endings = main_findings(made_up(150, 80, 70, stalled=35), panel)
    assert (seats.holds_for, endings.holds_for) == (["first"], ["last"])
    assert {each.scope for each in main_findings(panel["fair"], {"a": panel["fair"]})} == {"Holds for every style"}


def test_a_fair_game_is_seldom_called_unfair_for_some_style():
    random, fair, alarms = Random(1), made_up(25, 25, 25, 25), 0
    for _ in range(300):
        winners = [Counter(random.choices(range(4), k=100)) for _ in range(6)]
        panel = {str(style): made_up(*(won[seat] for seat in range(4))) for style, won in enumerate(winners)}
        alarms += bool(main_findings(fair, panel)[0].exceptions)
    assert 0 < alarms <= 0.06 * 300


def test_ties_are_named_in_shares_of_the_wins():
    said = made_up(30, 20, 30, 20, stalled=100).on_seats(["Red", "Blue", "Teal", "Pink"])
    assert "from 20.0% for Blue (seat 2) and Pink (seat 4) to 30.0% for Red (seat 1) and Teal (seat 3)" in said


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("2.0 duels, most on red4.", "2.2 duels, most on red4.", True),
        ("2.0 duels, most on red4.", "3.0 duels, most on red4.", False),
        ("2.0 duels, most on red14.", "2.0 duels, most on red15.", False),
        ("Dry in 0.2% of games.", "Dry in 1.5% of games.", True),
        ("Dry in 2% of games.", "Dry in 9% of games.", False),
    ],
)
def test_a_games_own_findings_agree_by_their_words_and_figures(first, second, same):
    assert say_the_same(first, second) == same


@pytest.mark.slow
def test_the_terminal_says_which_styles_find_the_fair_variant_unfair(in_process):
    said = in_process("simulate", "landyland-fair", "--games", 250, "--players", 3, "--panel").stdout
    assert "Holds only for sensible" in said
    assert "With zapper: The seats differ by more than chance" in said
    assert "Every game was won.\n  Holds for every style." in said


def test_each_difference_is_tried_with_each_style(answers, in_process, write):
    write("short.yaml", "game: landyland\nrules: {stones_to_win: 1}\n")
    command = "compare", "landyland", "short.yaml", "--games", 12
    _, short = answers(*command, "--panel")[0]["variants"]
    _, by_racers = answers(*command, "--bots", "racer")[0]["variants"]
    assert short["panel"]["racer"]["differences"] == by_racers["differences"]
    (rounds,) = [each for each in short["differences"] if each["measure"] == "rounds"]
    assert rounds["holds_for_every_style"]
    assert rounds["holds_for"] == list(short["panel"])
    assert "Mean rounds: shorter.\n  Holds for every style." in in_process(*command, "--panel").stdout


def test_a_rule_that_a_style_never_uses_makes_no_difference_to_it(answers, write):
    write("calm.yaml", "game: landyland\nrules: {zapping: false}\n")
    _, calm = answers("compare", "landyland", "calm.yaml", "--games", 12, "--bots", "zapper", "--panel")[0]["variants"]
    (rounds,) = [each for each in calm["differences"] if each["measure"] == "rounds"]
    assert rounds["verdict"] == "shorter"
    assert not rounds["holds_for_every_style"]
    assert "zapper" in rounds["holds_for"]
    assert "racer" in rounds["fails_for"]


@pytest.mark.slow
def test_the_expert_takes_each_seat_in_turn():
    """A seat's share is counted from what `simulate` gives for the same table and games."""
    loaded, expected = load("linwood-quick"), 0
    for seat, bots in enumerate([("expert", "racer"), ("racer", "expert")]):
        before, after = (simulate("linwood-quick", games=n, bots=bots)["seats"][seat]["wins"] for n in (5, 10))
        expected += after - before if seat else before
    skill = measure_skill(loaded, seat_bots(loaded, 2), "racer", 10, Workers(), lambda games: None)
    assert skill == Skill("racer", 2, expected, 10)
    assert [skill_games(loaded, 4, games) for games in (1, 1000, 10**6)] == [4, 300, 400]


def test_skill_and_luck_in_words():
    pays = Skill("sensible", 4, 160, 400).in_words()
    assert pays.startswith("Skill pays")
    assert "1.60 times an equal share" in pays
    assert "luck 80%" in pays
    assert Skill("sensible", 4, 105, 400).verdict == "Skill does not clearly pay"
    assert Skill("sensible", 4, 5, 5).in_words().startswith("Too few games")
