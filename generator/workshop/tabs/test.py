"""The Test tab: bots play the game beside the one that it extends, in other processes, until done or cancelled."""

import threading
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from generator.files import limits
from generator.games.loading import LoadedGame, load
from generator.games.registry import base_file
from generator.lab.compare.differences import Difference
from generator.lab.compare.run import compare, with_panel
from generator.lab.compare.variants import Variant
from generator.lab.findings import main_findings
from generator.lab.reports.comparison import comparison_page
from generator.lab.reports.report import report_page
from generator.lab.seating import panel_of, seat_bots
from generator.lab.skill import Skill, experts_rivals, measure_skill, skill_games
from generator.problems import Fix, InputError, Problem, fault, warning
from generator.problems.wording import listed
from generator.simulation.processes import cores, start_workers
from generator.simulation.statistics import uneven_seats
from generator.simulation.summary import Summary
from generator.simulation.workers import Workers
from generator.workshop.edits.fixes import Fixes
from generator.workshop.web.gallery import DRAWING
from generator.workshop.web.page_words import page_report
from generator.workshop.web.routes import Ask, get, notices, post
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.workspace import Workspace

# A report has its script inside. In a sandbox it can run that, and cannot reach the workshop.
_PAGE_POLICY = (
    "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
    "img-src data:; font-src data:; frame-ancestors 'self'"
)
# Each measure's title and unit.
_MEASURES = {
    "seat_gap": ("The best seat's lead over the worst", "% of wins"),
    "first_seat": ("The first seat's lead over the last", "% of wins"),
    "rounds": ("The length of a game", " rounds"),
    "unwinnable": ("Games that nobody can win", "% of games"),
    "turn_limit": ("Games that go on too long to finish", "% of games"),
}


class NewRun(Ask):
    players: int
    games: Annotated[int, Field(ge=2, le=limits.WORKSHOP_GAMES)]
    panel: bool = False


class PageName(Ask):
    name: str
    run: str = ""  # Gives each run's page an address of its own.


class _Cancelled(Exception):
    pass


class BotRun(threading.Thread):
    def __init__(self, draft: Draft, games: list[LoadedGame], asked: NewRun, version: int) -> None:
        super().__init__(daemon=True)
        self.draft, self.games, self.asked, self.version = draft, games, asked, version
        self.seatings = [seat_bots(loaded, asked.players) for loaded in games]
        self.styles = panel_of(games[-1]) if asked.panel else []
        self.rivals = experts_rivals(games[-1], self.styles)
        self.games_of_skill = skill_games(games[-1], asked.players, asked.games)
        self.cancelled = threading.Event()
        self.played = 0
        self.state = "running"
        self.verdict: dict[str, object] | None = None
        self.pages: dict[str, str] = {}
        self.problems: tuple[Problem, ...] = ()

    def run(self) -> None:
        try:
            self._play()
            self.state = "done"
        except _Cancelled:
            self.state = "cancelled"
        except Exception as error:
            self.problems = error.problems if isinstance(error, InputError) else (Problem(f"unexpected {error!r}"),)
            self.state = "failed"

    def _advance(self, games: int = 1) -> None:
        if self.cancelled.is_set():
            raise _Cancelled
        self.played += games

    def _play(self) -> None:
        names = [str(loaded.definition.title) for loaded in self.games]
        if names[-1] in names[:-1]:
            names[-1] = "your game"
        entries = [(name, seating, None) for name, seating in zip(names, self.seatings, strict=True)]
        # Never in this process, where the games would hold up every edit.
        with start_workers(max(2, cores())) as workers:
            numbers = range(1, self.asked.games + 1)
            play = partial(compare, numbers=numbers, workers=workers, advance=self._advance, metrics=True)
            variants = with_panel(self.games, entries, self.styles, play)
            skill = self._skill(workers)
        with DRAWING:
            self.pages = {"comparison": comparison_page(variants)} if variants[1:] else {}
            own = replace(self.games[-1], name=self.draft.definition.title)  # Not its folder's.
            self.pages["report"] = report_page(own, variants[-1].summary, variants[-1].summaries, skill)
            advice = _advice(variants[-1].summary)
            offers = Fixes(self.draft).offers(advice)
            self.verdict = _verdict(variants) | {"advice": notices(advice), "offers": offers}

    def _skill(self, workers: Workers) -> dict[str, Skill]:
        if not self.games_of_skill:
            return {}
        own, seating, games = self.games[-1], self.seatings[-1], self.games_of_skill
        return {style: measure_skill(own, seating, style, games, workers, self._advance) for style in self.rivals}

    def shown(self) -> dict[str, object]:
        return {
            "state": self.state,
            "played": self.played,
            "total": (self.asked.games * len(self.games) + self.games_of_skill) * len(self.rivals),
            "verdict": self.verdict,
            "pages": list(self.pages),
            "problems": notices(self.problems),
            "version": self.version,
            "id": id(self),
        }


def _change(own: Variant, difference: Difference) -> dict[str, object]:
    title, unit = _MEASURES[difference.measure]
    return {
        "title": title,
        "before": f"{difference.baseline:.1f}{unit}",
        "after": f"{difference.variant:.1f}{unit}",
        "verdict": difference.verdict,
        "scope": own.finding(difference).scope,
    }


def _unclear(differences: list[Difference]) -> str:
    """One line for what may be chance. Endings that neither game had are not worth a word."""
    unclear = [each for each in differences if not each.clear and (each.baseline or each.variant)]
    if not unclear:
        return ""
    titles = listed([_MEASURES[each.measure][0].lower() for each in unclear], "or")
    more = " A test with more games may find one." if any(each.games_to_settle for each in unclear) else ""
    return f"No difference beyond chance in {titles}.{more}"


def _advice(summary: Summary) -> list[Problem]:
    """What to change, for each finding that is a flaw."""
    advice = []
    if why := summary.seating.reporting.advice(summary.metrics):
        advice.append(replace(why, message=f"where nobody won, most often {why.message}", level="warning"))
    if uneven_seats(summary.wins):
        message = "the seats are uneven: change a house rule and test again, or take turns to go first"
        advice.append(warning(message, fixes=(Fix("Open the house rules", leads_to=("rules",)),)))
    return advice


def _verdict(variants: list[Variant]) -> dict[str, object]:
    own = variants[-1]
    findings = [{"text": each.text, "scope": each.scope} for each in main_findings(own.summary, own.summaries)[::-1]]
    base = variants[0].name if variants[1:] else None
    headline = own.verdict(base) if base else "How it plays"
    return {
        "headline": headline,
        "base": base,
        "changes": [_change(own, each) for each in own.differences if each.clear],
        "unclear": _unclear(own.differences),
        "findings": findings,
        "not_played": own.summary.on_not_played(),
    }


class BotRuns:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.latest: BotRun | None = None

    def routes(self) -> list[Route]:
        return [
            get("/test", Ask, self.shown),
            post("/test/start", NewRun, self.start),
            post("/test/cancel", Ask, self.cancel),
            get("/test/{name}.html", PageName, self.page),
        ]

    def shown(self, asked: Ask) -> dict[str, object]:
        return {"run": self.latest.shown() if self.latest else None}

    def start(self, asked: NewRun) -> dict[str, object]:
        self.cancel(asked)
        with DRAWING:
            draft = self.workspace.valid_draft()
            own, base = draft.loaded, base_file(draft.definition)
            with self.workspace.reading():
                games = [load(base), own] if base else [own]
            self.latest = BotRun(draft, games, asked, self.workspace.follower.snapshot.version)
        self.latest.start()
        return self.shown(asked)

    def cancel(self, asked: Ask) -> dict[str, object]:
        if self.latest:
            self.latest.cancelled.set()
        return self.shown(asked)

    def stop(self) -> None:
        """Waits for the workers to go."""
        if self.latest:
            self.latest.cancelled.set()
            self.latest.join()

    def page(self, asked: PageName) -> Response:
        if not self.latest or asked.name not in self.latest.pages:
            raise fault("there is no such report", hint="run a test first")
        return HTMLResponse(
            page_report(self.latest.pages[asked.name]), headers={"Content-Security-Policy": _PAGE_POLICY}
        )
