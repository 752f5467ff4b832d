"""A game that offers only what `Rules` and `State` demand is refereed, simulated and reported."""

from dataclasses import replace

from generator.engine.judge import judge
from generator.engine.rules import Rules
from generator.engine.state import State
from generator.games.game import Game
from generator.games.loading import load
from generator.lab.reports.report import report_page
from generator.lab.seating import seat_bots
from generator.playing import play_warnings
from generator.simulation.batches import run
from generator.simulation.workers import Workers


class Pile(State):
    def __init__(self, players):
        self.players, self.left = players, 7

    def legal(self):
        return range(1, min(self.left, 2) + 1)

    def apply(self, action):
        self.left -= action
        self.winner = None if self.left else self.actor
        self.turns += 1
        self.actor = self.turns % self.players


class Nim(Rules):
    def start(self, players):
        return Pile(players)

    def name(self, state, action):
        return f"take {action}"


class NimGame(Game):
    def rules(self, definition):
        return Nim()


def test_the_smallest_game(browser):
    loaded = replace(load("linwood"), game=NimGame())
    summary = run(seat_bots(loaded, 2), range(1, 51), Workers(), metrics=True)
    assert summary.outcomes["won"] == 50
    assert play_warnings(loaded) == []
    illegal_move = judge(Nim(), 2, [["take 2"], ["take 3"]]).illegal_move
    assert (illegal_move.turn, illegal_move.allowed) == (2, ("take 1", "take 2"))
    page = browser.new_page()
    page.set_content(report_page(loaded, summary))
    page.click("#next")
    assert page.inner_text("#text") in ("take 1", "take 2")
