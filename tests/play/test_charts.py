"""The columns of a report's histograms."""

from generator.games.linwood.play.charts import _robberies
from generator.simulation.charts import columns_up_to


def shares(bars):
    return {bar.label: bar.text for bar in bars}


def test_small_counts_have_a_column_each_and_a_long_tail_shares_the_last():
    bars = columns_up_to({0: 50, 1: 20, 2: 15, 3: 4, 40: 11}, 3)
    assert shares(bars) == {"0": "50%", "1": "20%", "2": "15%", "3+": "15%"}


def test_large_counts_are_grouped_and_not_heaped_in_the_last_column():
    bars = columns_up_to(dict.fromkeys(range(10), 10), 3)
    assert shares(bars) == {"0-2": "30%", "3-5": "30%", "6-8": "30%", "9+": "10%"}


def test_a_game_with_one_robbery_counts_as_robbed_though_it_shares_the_first_column():
    chart = _robberies("Bandit", dict.fromkeys(range(10), 10), 100)
    assert shares(chart.bars)["0-1"] == "20%"
    assert "in 90% of games, 4.5 times" in chart.finding
