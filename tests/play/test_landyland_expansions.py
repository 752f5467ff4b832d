"""Y17 to Y20 in the definition, the checks, the referee and the lab."""

import pytest

from generator.engine.judge import judge
from generator.engine.rules import position_of
from generator.games.landyland.definition import COLOURS
from generator.games.landyland.play.spaces import FINISH, HAND, space_at
from generator.games.loading import inspect, load
from generator.lab.seating import seat_bots
from generator.problems import has_errors
from generator.simulation.match import play

RED = COLOURS.index("red")
NO_PATHS = {colour: [] for colour in COLOURS}
EVEN = [2, 2, 4, 4]


def only_red(spaces):
    return NO_PATHS | {"red": (["red", "green", "white"] * spaces)[:spaces]}


def judged(rules, *turns, players=3):
    return judge(rules, players, [turn.split(", ") for turn in turns])


def told(*turns, **changes):
    """The last turn's story."""
    seating = seat_bots(load("landyland", changes), 3)
    return seating.reporting.tell(judged(seating.rules, *turns[:-1]).state, judged(seating.rules, *turns).played[-1])


@pytest.mark.parametrize(
    ("changes", "severity", "said"),
    [
        ({"dice": {"d4": {"count": 2}}}, "warning", "roll 3 dice, but only 2 would be printed"),
        ({"dice": {"d4": {"count": 3}}, "rules": {"dice": 4}}, "warning", "change the house rule `dice`"),
        ({"dice": {"d6": {"count": 3}}}, "warning", "the house rule `die`"),
        ({"paths": NO_PATHS}, "error", "no path at all"),
        ({"rules": {"opening_hand": 6}}, "error", "at most 5"),
        ({"rules": {"opening_hand": 5, "starting_lands": True}}, "warning", "deals nothing"),
        ({"rules": {"dice": 5}}, "error", "4"),
        ({"rules": {"die": [1, 2, 3]}}, "error", "3 faces"),
        ({"rules": {"die": [7] * 4}}, "error", "no rolls of 7 add up to the 16 steps"),
        ({"rules": {"die": [5] * 4, "lands_per_player": 0}}, "error", "nobody can win"),
        ({"rules": {"die": [5] * 4}}, "warning", "only a stone that a rival has sent to a Start"),
        ({"rules": {"die": EVEN}, "paths": {"red": ["red"] * 4}}, "warning", "enters the red path cannot reach"),
        ({"rules": {"die": [2, 3, 4, 5]}}, "warning", "stranded 1 from the Finish"),
    ],
)
def test_what_is_wrong_is_said(changes, severity, said):
    (problem,) = inspect("landyland", changes).problems
    assert has_errors([problem]) == (severity == "error")
    assert said in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    "changes",
    [
        {"dice": {"d4": {"count": 0}}},
        {"rules": {"dice": 4, "die": "d20"}},
        {"rules": {"die": [7] * 4, "exact_finish": False}},
        {"rules": {"die": EVEN, "lands_per_player": 0}},
        {"paths": only_red(1)},
    ],
)
def test_what_is_sound_gets_no_word(changes):
    assert not inspect("landyland", changes).problems


def test_the_printed_dice_and_the_rulebook_follow_the_house_rules(conformance):
    loaded = load(conformance / "three-roads.yaml")
    assert not loaded.problems
    ((name, die),) = loaded.definition.printed_dice.items()
    assert (name, die.copies, die.faces) == ("die", 2, (1, 1, 2, 3, 4, 5))
    assert loaded.game.rulebook(loaded.definition, 4)["dice"] == 2


@pytest.mark.parametrize(
    ("turn", "rule", "reason"),
    [
        ("roll 1 2 3", "Y17", "the house rules roll 2 dice"),
        ("roll 1 3", "Y17", "a die shows 1, 2, 5 or 12"),
        ("roll 1 2, enter blue by 1 2", "Y18", "this board has no blue path, and so no blue Start"),
    ],
)
def test_the_referee_names_the_house_rule(rules_for, turn, rule, reason):
    rules = rules_for("landyland", paths={"blue": []}, rules={"dice": 2, "die": [1, 2, 5, 12]})
    illegal = judged(rules, turn).illegal_move
    assert (illegal.rule, illegal.reason) == (rule, reason)


def test_dice_of_two_digits_may_be_written_in_any_order(rules_for):
    rules = rules_for("landyland", rules={"dice": 4, "die": "d20"})
    state = judged(rules, "roll 10 2 20 1, enter red by 10 1 2").state
    assert "red13" in position_of(rules, state)["stones"][0]


def test_starting_lands_come_on_top_of_the_opening_hand_while_the_bank_has_them(rules_for):
    state = rules_for("landyland", rules={"opening_hand": 4, "starting_lands": True}).start(3)
    assert state.cards == [[4, 4, 4, 4, 4], [5, 5, 4, 4, 4], [5, 5, 5, 5, 5]]
    assert state.bank == [1, 1, 2, 2, 2]
    state = rules_for("landyland", rules={"opening_hand": 5, "starting_lands": True}).start(3)
    assert state.cards == [[5] * 5] * 3
    assert state.bank == [0] * 5


@pytest.mark.parametrize(
    ("others", "cards", "winner", "said"),
    [
        ([FINISH, space_at(RED, 9)], [0, 5], 0, "Orange wins with 2 stones on the Finish."),
        ([space_at(RED, 1), HAND], [0, 5], 0, "Purple has as many, but the other spaces total 1 to 0."),
        ([HAND, HAND], [2, 1], 0, "the cards are 2 to 1."),
        ([HAND, HAND], [1, 1], 1, "Purple wins with 1 stone on the Finish: Orange is level in everything"),
    ],
)
def test_who_wins_a_round_that_is_played_out(others, cards, winner, said):
    house_rules = {"finish_round": True, "stones": 2, "stones_to_win": 1, "dice": 1}
    seating = seat_bots(load("landyland", {"rules": house_rules}), 3)
    state = seating.rules.start(3)
    state.turns, state.mover, state.first_home = 2, 2, 0
    for seat in range(2):
        state.stones[seat], state.cards[seat][0] = [FINISH, others[seat]], cards[seat]
    before, actions = state.copy(), []
    while state.winner is None:
        actions.append(state.legal()[0])
        state.apply(actions[-1])
    assert (state.winner, state.turns) == (winner, 3)
    assert said in seating.reporting.tell(before, actions)
    assert seating.reporting.metrics(state).get("overtaken", 0) == winner


def test_a_duels_story_gives_the_cards_worth_and_the_winner():
    opening = "roll 1 2 3, enter red by 1 2 3"
    story = told(opening, f"{opening}, duel swamp mountain, send blue", rules={"opening_hand": 1})
    assert story == (
        "Purple rolls 1, 2, 3, then enters on red 6. Duel on red 6: Purple plays Swamp (worth 1) and Orange "
        "Mountain (worth 5). Orange wins the duel. Purple is sent to the blue Start."
    )
    story = told(opening, f"{opening}, duel forest forest", rules={"opening_hand": 1})
    assert story.endswith("Forest (worth 4). It is a tie, and both stones go back to hand.")
    story = told(opening, f"{opening}, duel mountain swamp, send blue", rules={"opening_hand": 1})
    assert story.endswith("Purple wins the duel. Orange is sent to the blue Start. Purple draws Mountain.")


def test_the_last_round_is_announced():
    house_rules = {"finish_round": True, "stones_to_win": 1, "dice": 1}
    story = told("roll 4, enter red by 4", paths=only_red(3), rules=house_rules)
    assert story.endswith("Orange has enough stones on the Finish, so this round is the last.")


def test_stranded_stones_end_in_a_stalemate_that_is_explained(summary_of):
    changes = {
        "paths": {colour: [colour, colour] for colour in COLOURS},
        "rules": {"dice": 1, "die": [2, 2, 2, 3], "stones": 1, "stones_to_win": 1, "lands_per_player": 0},
    }
    summary = summary_of("landyland", 40, ["random"], metrics=True, **changes)
    assert summary.outcomes["stalemate"] > 0 == summary.outcomes.get("turn_limit", 0)
    assert "stranded" in seat_bots(load("landyland", changes), 4).reporting.advice(summary.metrics).message


def test_the_report_covers_the_expansions(summary_of, conformance):
    game = conformance / "three-roads.yaml"
    metrics = summary_of(game, 60, metrics=True).metrics
    charts = {chart.title: chart for chart in seat_bots(load(game), 4).reporting.charts(metrics, 60)}
    assert [bar.label for bar in charts["Each path's use"].bars] == ["White path", "Black path", "Green path"]
    assert sum(bar.value for bar in charts["What decides the last round"].bars) == pytest.approx(1)
    unused = {bar.label: bar.value for bar in charts["Dice that go unused"].bars}
    assert list(unused) == ["1", "2", "3", "4", "5"]
    assert unused["5"] > unused["1"]


def test_a_tie_for_the_busiest_space_is_named():
    metrics = {("duel", space_at(RED, 4)): 2, ("duel", space_at(RED, 5)): 2, ("duel", space_at(RED, 6)): 1}
    duels, *_ = seat_bots(load("landyland"), 4).reporting.charts(metrics, 1)
    assert duels.finding.endswith("most often on red4 and red5.")


def test_every_new_value_that_tune_may_try_is_played(conformance):
    game = conformance / "three-roads.yaml"
    parameters = {parameter.name: parameter for parameter in seat_bots(load(game), 3).reporting.parameters()}
    for name in ("dice", "die", "opening_hand", "finish_round", "white"):
        parameter, games = parameters[name], set()
        section, key = parameter.path
        for value in parameter.usual:
            games.add(tuple(play(seat_bots(load(game, {section: {key: value}}), 3, ["random"]), 1).history))
        assert parameter.value in parameter.usual
        assert len(games) > 1


def test_there_is_no_stalemate_while_a_stranded_stone_can_be_zapped(rules_for):
    state = rules_for("landyland", rules={"die": [2, 3, 4, 5], "stones": 1, "stones_to_win": 1}).start(3)
    for seat in range(3):
        state.stones[seat] = [space_at(seat, 15)]
        state.holder[space_at(seat, 15)] = seat
    assert state.stalemate()
    state.cards[0][state.board.colour[space_at(1, 15)]] = 1
    assert not state.stalemate()
