import pytest
import yaml

from generator.playing import judge

HEAD = "format: 1\ndefinition: linwood\nplayers: 2\n"
GOOD = HEAD + "turns:\n  - [roll 3, lay fork 3, step c, step ne]\n  - [roll 1, step se]\n"


def test_a_legal_record(write, answers, tilepress):
    record = write("good.yaml", GOOD)
    (verdict,) = answers("referee", "good.yaml")
    assert verdict == judge(record)
    assert (verdict["legal"], verdict["turns"]) == (True, 2)
    state = verdict["state"]
    assert (state["pawns"], state["bandit"], state["tiles_left"]) == (["0 -1 ne", "0 0 se"], "0 0 c", 58)
    assert tilepress("referee", "good.yaml").stdout == "good.yaml: legal, 2 turns, no winner yet\n"


def test_an_illegal_turn_is_named_with_its_action_its_rule_and_what_was_allowed(write, answers, tilepress):
    write("bad.yaml", GOOD + "  - [roll 2, step c, step ne]\n")
    (verdict,) = answers("referee", "bad.yaml", status=1)
    assert (verdict["legal"], verdict["turn"], verdict["rule"], verdict["action"]) == (False, 3, "L7", "step ne")
    assert sorted(verdict["allowed"]) == ["step nw", "step s"]
    assert tilepress("referee", "bad.yaml", status=1).stdout == (
        'bad.yaml:7:22: illegal at turn 3: "step ne" is illegal (L7): a pawn may turn back only at a dead end. '
        "Allowed: step s, step nw\n"
    )


FAULTY = {
    "": "the file is empty",
    GOOD.removesuffix("step se]\n"): "not valid YAML",
    HEAD: "has no `turns`",
    HEAD + "turns:\n": "has no `turns`",
    GOOD + "  -": "cut short",
    GOOD + "  - roll 1, step ne\n": "turn 3 must be a list",
    HEAD + "turns: 3\n": "must be a list",
    GOOD.replace("linwood", "gone.yaml"): "cannot find the definition",
    GOOD.replace("linwood", "linwod"): "no definition called",
    GOOD.replace("linwood", "[a]"): "takes one name",
    GOOD.replace("linwood", "cards.yaml"): "no rules",
    GOOD.replace("players: 2", "players: 7"): "2 to 6 players",
    GOOD.replace("players: 2", "players: two"): "whole number",
    GOOD.replace("format: 1", "format: 2"): "newer than this Tilepress",
}


def test_a_faulty_record_gets_an_error_and_the_others_are_still_judged(write, answers):
    write("cards.yaml", "game: custom\ndecks: {a: {cards: [{title: A}]}}\n")
    names = [write(f"{index}.yaml", text.encode()).name for index, text in enumerate(FAULTY)]
    *faulty, missing, good = answers("referee", *names, "nowhere.yaml", write("good.yaml", GOOD), status=1)
    for verdict, said in zip([*faulty, missing], [*FAULTY.values(), "cannot find"], strict=True):
        assert verdict["legal"] is False
        assert said in verdict["message"]
        assert verdict["problems"][0]["file"]
    assert good["legal"]


@pytest.mark.parametrize("action", ["[a]", "{a: b}", "~", "3", "Roll 3", "roll ٣", "roll " + "9" * 5000])
def test_anything_else_in_a_turn_is_bad_notation(write, action):
    verdict = judge(write("odd.yaml", f"{HEAD}turns:\n  - [{action}]\n"))
    assert (verdict["turn"], verdict["rule"]) == (1, "notation")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["linwood", "landyland-fair", "awkward-deck.yaml", "short-board.yaml"])
def test_every_simulated_game_is_accepted_with_the_same_winner(answers, conformance, tmp_path, game):
    source = conformance / game if "." in game else game
    options = "--bots", "default,random,default", "--max-rounds", 60, "--records", "kept/here"
    (summary,) = answers("simulate", source, "--games", 20, *options)
    winners = [verdict["state"]["winner"] for verdict in answers("referee", "kept/here")]
    assert [winners.count(seat) for seat in (1, 2, 3)] == [seat["wins"] for seat in summary["seats"]]
    records = [yaml.safe_load(path.read_bytes()) for path in (tmp_path / "kept/here").iterdir()]
    assert len(records) == 20
    assert summary["actions"] == sum(len(turn) for each in records for turn in each["turns"])


def test_tile_ids_may_be_any_text(write, answers):
    ids = ["old mill 2", "clairière", "<b>&, [x]: #y", 'a  "b"', " pad ", "007", "two\nlines", "森"]
    tiles = {name: {"count": 6, "paths": ["n-c-se", "c-sw"]} for name in ids}
    write("odd näme.yaml", yaml.safe_dump({"game": "linwood", "extends": "linwood", "tiles": tiles}))
    answers("simulate", "odd näme.yaml", "--games", 3, "--records", "games")
    laid = {name for verdict in answers("referee", "games") for name, _ in verdict["state"]["tiles"].values()}
    assert laid >= set(ids)


def test_a_folders_records_are_judged_however_their_suffix_is_spelt(answers, write):
    for name, roll in {"a.yaml": 1, "b.yml": 9, "c.YAML": 9}.items():
        write(f"games/{name}", f"definition: linwood\nplayers: 2\nturns: [[roll {roll}, step ne]]\n")
    assert [verdict["legal"] for verdict in answers("referee", "games", status=1)] == [True, False, False]
