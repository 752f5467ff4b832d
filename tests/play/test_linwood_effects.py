"""Effects (L24) in the checks, the turn order, stalemate, the bots and the lab. See also `test_conformance.py`."""

from collections import Counter
from random import Random

import pytest

from generator.components.context import DrawingContext
from generator.engine.judge import judge
from generator.engine.rules import position_of
from generator.games.linwood import wording
from generator.games.linwood.effects import EFFECTS
from generator.games.linwood.play.stalemate import is_stalemate
from generator.games.loading import inspect, load
from generator.lab.seating import rules_of, seat_bots
from generator.printing.checked_game import check_game
from generator.printing.options import JobOptions
from generator.printing.planning import plan_job
from generator.simulation.bots import seated_bot
from generator.simulation.match import play

TWILIGHT = "linwood-twilight"


def with_effect(effect, copies=4, **more):
    """Changes that add a straight tile, `odd`, whose every space is the terrain `spot`."""
    return {
        "terrains": {"spot": {"name": "Spot", "colour": "grey", "icon": "eye", "effect": effect, **more}},
        "tiles": {"odd": {"count": copies, "paths": ["n-c-s"], "terrain": "n, c, s: spot"}},
        "expect": {"tiles": 60 + copies},
    }


def after(changes, *turns, players=2):
    """The game, its rules, and the referee's judgement of some turns."""
    loaded = load("linwood", changes)
    rules = rules_of(loaded)
    return loaded, rules, judge(rules, players, [turn.split(", ") for turn in turns])


ONTO_IT, ASIDE = "roll 1, lay odd 0", "roll 1, step se"
FETCH_FIRE = "roll 2, lay fire-stone 3, step c"


def test_a_misspelt_effect_is_an_error_that_lists_the_five():
    (problem,) = inspect("linwood", with_effect("portl")).problems
    assert problem.level == "error"
    assert problem.hint == f'did you mean "portal"? The choices are {", ".join(EFFECTS)}'


@pytest.mark.parametrize("written", ["Roll Again", "roll_again"])
def test_an_effect_may_be_typed_loosely(written):
    assert load("linwood", with_effect(written)).definition.terrains["spot"].effect == "roll-again"


@pytest.mark.parametrize(("copies", "warnings"), [(1, 1), (2, 0)])
def test_a_portal_with_one_space_in_the_deck_gets_a_warning(copies, warnings):
    changes = with_effect("portal", copies)
    changes["tiles"]["odd"]["terrain"] = "c: spot"
    found = [(problem.level, problem.message) for problem in inspect("linwood", changes).problems]
    assert found == [("warning", 'the portal "spot" leads nowhere, as the deck has only 1 space of it')] * warnings


def test_an_effect_on_closed_ground_gets_a_warning():
    (problem,) = inspect("linwood", {"terrains": {"water": {"effect": "go-home"}}}).problems
    assert "nobody ever meets the effect" in problem.message


@pytest.mark.parametrize(
    ("effect", "turns", "mover"),
    [
        ("roll-again", [ONTO_IT], 1),
        ("roll-again", [ONTO_IT, "roll 1, step c"], 2),
        ("lose-turn", [ONTO_IT, ASIDE], 2),
        ("lose-turn", [ONTO_IT, ASIDE, "roll 1, step s"], 1),
        ("lose-turn", [ONTO_IT, ONTO_IT.replace("0", "1")], 1),
    ],
)
def test_whose_turn_it_is(effect, turns, mover):
    _, rules, judgement = after(with_effect(effect), *turns)
    assert judgement.illegal_move is None
    assert position_of(rules, judgement.state)["mover"] == judgement.state.whose_turn(2) + 1 == mover


@pytest.mark.parametrize("action", ["drop fire", "portal 0 0 n"])
def test_a_game_without_effects_has_no_notation_for_them(action):
    assert after({"name": "Plain"}, f"{ASIDE.replace('se', 'ne')}, {action}")[2].illegal_move.rule == "notation"


@pytest.mark.parametrize(
    ("effect", "turns", "reason"),
    [
        ("portal", [f"{ONTO_IT}, portal 0 0 n"], "may jump to any other spot"),
        ("portal", ["roll 2, lay odd 0, portal 0 -1 n"], "straight after a walk that ends on spot"),
        ("lose-stone", [f"{ONTO_IT}, drop fire"], "only if the player has that choice"),
        ("lose-stone", [FETCH_FIRE, ASIDE, "roll 2, step nw, lay odd 2"], "must give up one stone"),
    ],
)
def test_an_illegal_turn_is_blamed_on_the_effect(effect, turns, reason):
    move = after(with_effect(effect), *turns)[2].illegal_move
    assert (move.turn, move.rule) == (len(turns), "L24")
    assert reason in move.reason


@pytest.mark.parametrize(
    ("effect", "turns", "story", "points"),
    [
        ("go-home", [ONTO_IT], "and is sent back to the start by the Spot.", 3),
        ("portal", [f"{ONTO_IT}, portal 0 -1 n"], "and jumps to another Spot.", 3),
        ("lose-turn", [ONTO_IT, ASIDE], "Orange skips a turn.", 2),
        ("lose-stone", [FETCH_FIRE, ASIDE, "roll 2, step nw, lay odd 2, drop fire"], "Fire Stone at the Spot.", 3),
    ],
)
def test_a_replay_tells_and_draws_the_effect(effect, turns, story, points):
    loaded, _, before = after(with_effect(effect), *turns[:-1])
    actions = after(with_effect(effect), *turns)[2].played[len(turns) - 1]
    assert loaded.game.reporting(loaded.definition).tell(before.state, actions).endswith(story)
    view = loaded.game.table_view(loaded.definition, DrawingContext(loaded.definition, loaded.folders))
    assert len(view.trails(before.state, actions)[0][1]) == points


@pytest.mark.parametrize(("effect", "is_stuck"), [("portal", False), ("go-home", False), ("lose-turn", True)])
@pytest.mark.parametrize("unless", [None, "fire"])
def test_an_effect_that_moves_a_pawn_is_a_way_out_of_stalemate(effect, is_stuck, unless):
    """A pawn with a stone stands where no path leads home. One that the stone spares might yet lose it."""
    changes = with_effect(effect, unless=unless) | {"rules": {"stones_to_win": 1}}
    changes["tiles"]["odd"] |= {"paths": ["s-sw", "n-ne"], "terrain": "n, sw: spot"}
    state = after(changes, ONTO_IT)[2].state
    island = next(space for space in range(14) if state.forest.label(space) == "0 -1 ne")
    fire = next(bit for bit, name in state.setup.stones.items() if name == "fire")
    assert is_stalemate(state.setup, state.forest, [(island, fire)], state.bandit, has_pool=False) == is_stuck


def rest_of_turn(loaded, state, bot, rolled):
    """Where a bot's pawn ends, after a roll of one die."""
    choose = seated_bot(loaded.game.bots(loaded.definition), bot).chooser(None, state.mover, Random(1))
    seat, turn = state.mover, state.turns
    state.apply(rolled)
    while state.turns == turn:
        state.apply(choose(state) if state.actor >= 0 else state.chance(Random(1).random))
    return state.forest.label(state.pawns[seat])


@pytest.mark.parametrize(("bot", "end"), [("sensible", "0 -2 s"), ("expert", "0 -2 s"), ("blind", "0 -1 s")])
def test_a_bot_takes_the_portal_nearest_its_stone(bot, end):
    """Orange has laid two portal tiles with the Fire Stone beyond them, and Purple steps onto the first."""
    changes = with_effect("portal")
    changes["tiles"]["odd"]["terrain"] = "s: spot"
    far = "roll 6, lay odd 0, step c, step n, lay odd 0, step c, step n"
    loaded, _, judgement = after(changes, far, "roll 1, step n", FETCH_FIRE)
    assert rest_of_turn(loaded, judgement.state, bot, 1) == end


@pytest.fixture(scope="module")
def tallies():
    loaded, summed = load(TWILIGHT), {}
    for bot in ("sensible", "blind"):
        seating, summed[bot] = seat_bots(loaded, bots=[bot]), Counter()
        for number in range(1, 41):
            summed[bot].update(seating.reporting.metrics(play(seating, number).state))
    return summed


@pytest.mark.slow
def test_the_bots_seek_extra_turns_and_avoid_tolls(tallies):
    mindful, blind = tallies["sensible"], tallies["blind"]
    assert mindful["effect", "fireflies"] > 1.5 * blind["effect", "fireflies"]
    assert mindful["effect", "cobweb"] < 0.75 * blind["effect", "cobweb"]
    assert mindful["effect", "magpie"] < 0.75 * blind["effect", "magpie"]


@pytest.mark.slow
def test_a_report_counts_what_each_effect_does(tallies):
    loaded = load(TWILIGHT)
    charts = loaded.game.reporting(loaded.definition).charts(tallies["sensible"], 40)
    (chart,) = [each for each in charts if each.title == "What each effect does"]
    assert [bar.label for bar in chart.bars if bar.value > 0] == ["Fireflies", "Fairy Ring", "Cobweb", "Magpie", "Wisp"]


def test_tune_may_give_a_terrain_any_effect_or_none():
    loaded = load(TWILIGHT)
    (effect,) = [each for each in loaded.game.reporting(loaded.definition).parameters() if each.name == "wisp.effect"]
    tried = [load(TWILIGHT, {"terrains": {"wisp": {"effect": value}}}).definition for value in effect.usual]
    assert [each.terrains["wisp"].effect for each in tried] == [None, *EFFECTS]


def test_a_stone_that_spares_its_holder_says_so():
    definition = load("linwood", with_effect("lose-turn", unless="fire")).definition
    assert wording.ability(definition, "fire").endswith("**Spot** spaces does nothing to you.")
    assert "skip your next turn" in wording.terrain_rule(definition, "spot")
    assert "Fire Stone" in wording.terrain_rule(definition, "spot")


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_twilight_adds_one_sheet_of_tiles_and_new_reminder_cards(paper):
    job = plan_job(TWILIGHT, JobOptions(add_on=True, paper=paper))
    assert (job.pieces, len(job.sides)) == (9 + 2, 3)  # The first sheet has the instructions.


@pytest.mark.slow
def test_changing_an_effect_reprints_its_tiles_and_the_reminder_cards(write):
    def fronts(game):
        return {design.id: design.front_fingerprint for each in check_game(game).components for design in each.designs}

    before, after = (
        fronts(TWILIGHT),
        fronts(write("game.yaml", f"extends: {TWILIGHT}\nterrains: {{wisp: {{effect: portal}}}}")),
    )
    assert {name for name in after if after[name] != before[name]} == {"marsh", "abilities"}
