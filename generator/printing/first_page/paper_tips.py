"""The first page's tip on printing less, with commands that make the same job but for the saving."""

from dataclasses import replace
from typing import NamedTuple

from generator.components.templates import FOLDERS
from generator.drawing.text.markup import escape
from generator.files.bundled import DATA, bundled_files
from generator.games.loading import LoadedGame, load
from generator.layout.sheets import PAPERS, PrintSettings
from generator.printing.first_page.facts import JobFacts


class Tip(NamedTuple):
    text: str
    ways: list[tuple[str, str]]


def tip(job: JobFacts) -> Tip | None:
    """For the component that the game knows ways to save on, if it takes more than one sheet of a whole game."""
    if job.occasion.kind != "whole":
        return None
    loaded, names = job.checked.loaded, [each.name for each in job.checked.components]
    tips = loaded.game.paper_saving_tips(loaded.definition, job.checked.players, names)
    for each in job.printed:
        if (ways := tips.get(each.component.name)) and len(each.sheets) > 1:
            fields = {"title": escape(each.component.title), "count": len(each.sheets), "total": job.sheets}
            commands = [_command(job, options) for _, options in ways]
            if None in commands:
                return Tip(job.say("first.tip.options", **fields), ways)
            whole = [(way, str(command)) for (way, _), command in zip(ways, commands, strict=True)]
            return Tip(job.say("first.tip.commands", **fields), whole)
    return None


def _command(job: JobFacts, saving: str) -> str | None:
    """None where it would need a path of the user's, or many options: they add the saving to their own command."""
    settings, options, loaded = job.settings, job.occasion.options, job.checked.loaded
    paper = next((name for name, size in PAPERS.items() if size == settings.paper), None)
    is_plain = replace(settings, paper=PrintSettings.paper, backs="none") == PrintSettings()
    has_own_theme = options.theme and options.theme not in bundled_files(FOLDERS["theme"])
    has_more = options.overrides or options.extras or options.split or options.booklet == "folded"
    if not paper or not is_plain or has_own_theme or has_more or not (game := _bundled_name(loaded)):
        return None
    flags = {
        "--players": job.checked.players if job.checked.players != loaded.definition.players else None,
        "--paper": paper if settings.paper != PrintSettings.paper else None,
        "--backs": settings.backs if settings.backs != "none" else None,
        "--theme": options.theme,
    }
    kept = (f"{flag} {value}" for flag, value in flags.items() if value and not saving.startswith(flag))
    return " ".join(["tilepress build", game, *kept, saving])


def _bundled_name(loaded: LoadedGame) -> str | None:
    """A file that only restates the standard game prints just as that does, whatever it is called."""
    if loaded.path.parent == DATA:
        return loaded.name
    standard = loaded.game.standard
    if standard and dict(load(standard).definition) == dict(loaded.definition) | {"extends": None}:
        return standard.stem
    return None
