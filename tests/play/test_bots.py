import pytest

from generator.playing import simulate
from generator.problems import InputError
from generator.simulation.statistics import median


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players", "share"), [("linwood", 2, 0.9), ("landyland", 3, 0.75)])
def test_the_default_bot_beats_random_ones_from_any_seat(summary_of, game, players, share):
    for seat in range(players):
        bots = ["default" if other == seat else "random" for other in range(players)]
        assert summary_of(game, 100, bots).wins[seat] >= 100 * share


@pytest.mark.slow
def test_linwood_is_finished_in_good_time_with_every_ability_and_its_quick_variant_sooner(summary_of):
    standard, quick = summary_of("linwood", 300, metrics=True), summary_of("linwood-quick", 500)
    assert standard.outcomes["won"] >= 0.97 * 300
    assert median(standard.rounds) <= 36
    abilities = ("uses", "bandit"), ("eased", "water"), ("uses", "two-dice"), ("uses", "tunnels")
    assert all(standard.metrics[ability] > 100 for ability in abilities)
    assert quick.outcomes["won"] >= 0.99 * 500
    assert median(quick.rounds) <= median(standard.rounds) * 2 / 3


def test_a_bot_sees_its_own_picks_and_nothing_of_the_other_pick():
    duels = []

    def spy(view):
        if view.legal[0].startswith("play"):
            duels.append((view.seat, view.position, view.legal))
        assert [name for name in dir(view) if name[0] != "_"] == ["layout", "legal", "position", "random", "seat"]
        return view.random.choice(view.legal)

    simulate("landyland", games=3, bots=spy)
    assert len(duels) > 10
    for first, second in zip(duels[::2], duels[1::2], strict=True):
        assert first[0] != second[0]
        assert first[1] == second[1]
    for seat, position, legal in duels:
        held = [f"play {land}" for land, count in position["cards"][seat - 1].items() if count]
        assert list(legal) == (held or ["play none"])


def test_a_bot_that_uses_its_generator_does_not_change_the_dice():
    def first(view):
        return view.legal[0]

    def fidget(view):
        view.random.random()
        view.position["stones"].clear()
        return view.legal[0]

    plain, fidgety = (simulate("linwood", games=2, bots=bot, max_rounds=30) for bot in (first, fidget))
    assert plain["actions"] == fidgety["actions"] > 500


def test_a_class_is_made_anew_for_each_seat_and_game():
    class Counted:
        made = 0

        def __init__(self):
            Counted.made += 1

        def __call__(self, view):
            assert view.position["pawns"][view.seat - 1] in view.layout["joined"]
            return view.legal[-1]

    simulate("linwood", games=3, bots=[Counted, "random", Counted], max_rounds=2)
    assert Counted.made == 6
    with pytest.raises(InputError, match="cannot be sent to other processes"):
        simulate("linwood", games=3, bots=Counted, jobs=2)


@pytest.mark.slow
def test_a_bot_in_a_file_plays_on_any_number_of_workers(write, answers):
    write("mine.py", "def choose(view):\n    print('thinking')\n    return view.random.choice(view.legal)\n")
    command = "simulate", "landyland", "--games", 4, "--bots", "mine.py:choose,default,random"
    (alone,), (shared,) = answers(*command, "--jobs", 1), answers(*command, "--jobs", 2)
    assert alone == shared
    assert alone["bots"] == ["mine.py:choose", "sensible", "random"]


@pytest.mark.parametrize(
    ("body", "bot", "said"),
    [
        ("return 'step moon'", "mine.py:choose", 'game 1 of seed 1, the bot "mine.py:choose" chose "step moon"'),
        ("return [1]", "mine.py:choose", "which is illegal for seat 1 in turn 1"),
        ("return 1 / 0", "mine.py:choose", "mine.py:2:12: error: in game 1"),
        ("raise SystemExit", "mine.py:choose", "failed: SystemExit"),
        ("return (", "mine.py:choose", "failed: SyntaxError"),
        ("pass", "mine.py:chose", 'did you mean "choose"?'),
        ("pass", "other.py:choose", "cannot find the file"),
        ("pass", "mine.py", "as in mybot.py:choose"),
        ("pass", "randm", 'did you mean "random"?'),
        ("pass", "random,random", "2 bots for 3 seats"),
    ],
)
def test_a_faulty_bot_is_reported_and_nothing_is_played(write, tilepress, body, bot, said):
    write("mine.py", f"def choose(view):\n    {body}\n")
    result = tilepress("simulate", "linwood", "--players", 3, "--games", 2, "--bots", bot, status=1)
    assert said in result.stderr
    assert not result.stdout
