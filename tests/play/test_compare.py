import pytest


def test_a_game_does_not_differ_from_itself(answers, in_process, tmp_path):
    command = "compare", "landyland", "landyland", "--games", 50
    first, second = answers(*command, "--records", "games")[0]["variants"]
    assert first["seats"] == second["seats"]
    assert len(second["differences"]) == 5
    assert all(found["value"] == 0 and not found["clear"] for found in second["differences"])
    assert in_process(*command).stdout.count("no clear difference:") == 5
    assert sorted(path.name for path in (tmp_path / "games").iterdir()) == ["landyland", "landyland-2"]


@pytest.mark.slow
def test_real_differences_are_found(answers, dead_ends):
    def verdicts(*arguments):
        return {
            each["measure"]: each["verdict"] for each in answers("compare", *arguments)[0]["variants"][1]["differences"]
        }

    assert verdicts("landyland", "landyland-fair", "--games", 500)["seat_gap"] == "fairer"
    quick = verdicts("linwood", "linwood-quick", "--games", 60)
    assert quick["rounds"] == "shorter"
    assert "games would settle it" in quick["seat_gap"]
    assert verdicts("linwood-quick", dead_ends, "--games", 30)["unwinnable"] == "more"


def test_compare_needs_two_games_but_copes_with_one_seed_and_no_wins(in_process):
    assert "at least two" in in_process("compare", "linwood", status=2).stderr
    command = "compare", "linwood", "landyland", "--games", 1, "--max-rounds", 1, "--report", "both.html"
    assert "Unwinnable" in in_process(*command).stdout
