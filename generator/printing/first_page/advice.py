"""What the first page says."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from textwrap import shorten

from generator.components.thumbnails import distinct_pieces
from generator.drawing.text.markup import escape
from generator.layout.pieces import Kind
from generator.layout.sheets import PAPERS, PrintSettings
from generator.layout.tilings import tiling_of
from generator.phrases import ENGLISH, Phrases
from generator.printing.first_page.facts import BOX_METHODS, FLAT_METHODS, JobFacts, MadeAlike, Method, Printed

_LONGEST_BASE = 60
_MOST_NAMED = 3


def paper_name(settings: PrintSettings, say: Phrases = ENGLISH) -> str:
    name = next((name for name, size in PAPERS.items() if sorted(size) == sorted(settings.paper)), None)
    if name is None:
        return say("paper.other", width=settings.paper[0], height=settings.paper[1])
    return say(f"paper.{name}") if name.isalpha() else name.upper()


def how_to_print(settings: PrintSettings, by_hand: bool = False, say: Phrases = ENGLISH) -> str:
    if settings.backs != "duplex":
        return say("print.one-sided")
    return say(f"print.{'by-hand' if by_hand else 'two-sided'}-{settings.flip}")


def subtitle(job: JobFacts, two_lines: bool) -> str:
    say, occasion = job.say, job.occasion
    kind, parts = (
        say(f"first.kind.{occasion.kind}", base=escape(shorten(occasion.base or "", _LONGEST_BASE, placeholder="…"))),
        [],
    )
    if job.checked.loaded.game.standard:
        parts.append(say("booklet.players", count=job.checked.players))
    parts.append(say("first.sheets", count=job.sheets, paper=paper_name(job.settings, say)))
    return ("\n" if two_lines else " · ").join([kind, " · ".join(parts)])


def steps(job: JobFacts) -> list[tuple[str, str]]:
    """The heading and text of each step that the whole job shares."""
    say, settings, options = job.say, job.settings, job.occasion.options
    if not job.printed:
        return []
    how = how_to_print(settings, options.split, say)
    printing = [say("first.print.text", paper=paper_name(settings, say), how=how)]
    if job.checked.booklet:
        printing.append(say("first.print.folded-rules" if options.booklet == "folded" else "first.print.rules"))
    if job.has_folded_sheets:
        paper = say("first.paper.folded")
    else:
        paper = say("first.paper.two-sided" if any(each.has_backs for each in job.printed) else "first.paper.one-sided")
    then = say("first.paper.this-page" if job.occasion.kind == "whole" else "first.paper.same")
    gluing = _gluing(job)
    has_long_cuts = job.has("cards", "slanting", "squares", "standees", "panels", "mat", *BOX_METHODS)
    cutting = [say("first.cut.ruler" if has_long_cuts else "first.cut.scissors")]
    if job.has_mixed_sheets and not options.cutter:
        # Folding comes first even so, as it is the whole sheet that is folded.
        (cutting if job.has_folded_sheets else gluing or cutting).insert(0, say("first.cut.blocks"))
    if options.cutter:
        cutting = [say("first.cut.ruler/by-machine" if options.cutter == "any" else f"cutter.{options.cutter}")]
    found = [
        (say("first.paper"), f"{paper} {then}"),
        (say("first.print"), " ".join(printing)),
        (say("net.glue/heading").capitalize(), "\n".join(gluing)),
        (say("first.cut"), " ".join(cutting)),
    ]
    return [(heading, text) for heading, text in found if text]


def _gluing(job: JobFacts) -> list[str]:
    """All that is glued before it is cut. Nothing that has a printed back is ever to be glued to board."""
    say, titles = job.say, defaultdict[str, list[str]](list)
    for each in job.printed:
        if each.has_backs:
            way = "stiffen-folded" if job.is_worth_stiffening(each) and job.settings.backs == "fold" else None
        elif job.is_worth_stiffening(each):
            way = "stiffen-blind" if each.component.drawn_blind else "stiffen"
        else:
            way = (
                "stiffen/hinged"
                if each.tiling and each.component.kind is Kind.BOARD and not job.is_cut_by_machine
                else None
            )
        if way:
            titles[way].append(each.component.title)
    lines = [
        say("first.glue.which", titles=_named(say, which), advice=say(f"make.{way}")) for way, which in titles.items()
    ]
    return [say("first.cut.fold-first"), *lines] if job.has_folded_sheets else lines


def in_brief(job: JobFacts) -> str:
    """All that paper no larger than a card has room for."""
    how = how_to_print(job.settings, job.occasion.options.split, job.say)
    return job.say("first.print.brief", paper=paper_name(job.settings, job.say), how=how)


def lines_used(job: JobFacts) -> list[str]:
    """The kinds of line that this job's sheets have."""
    used = {
        "cut": job.settings.marks != "none",
        "fold": job.has_folded_sheets or job.has("standees", "dice", "nets", *BOX_METHODS),
        "flap": job.has("panels"),
    }
    return [kind for kind in used if used[kind]]


def batch_title(job: JobFacts, batch: MadeAlike) -> str:
    if batch.method == "hinge":
        return job.say("make.hinge-title")
    return _named(job.say, [each.component.title for each in batch.printed])


def _named(say: Phrases, titles: list[str]) -> str:
    titles = list(map(escape, titles))
    if len(titles) > _MOST_NAMED:
        titles[_MOST_NAMED - 1 :] = [say("first.others", count=len(titles) - _MOST_NAMED + 1)]
    return say.join(titles)


def making(job: JobFacts, batch: MadeAlike) -> str:
    """How to make a batch, once it is printed and glued."""
    method, has_backs = batch.method, batch.printed[0].has_backs
    rounding = batch.printed[0].design.cut.rounding
    phrases: list[str] = [method]
    if job.is_cut_by_machine and method in FLAT_METHODS:
        phrases = ["mat/by-machine"]
    elif job.is_cut_by_machine and method in ("panels", "standees", "dice", "nets"):
        phrases = [f"{method}/by-machine"]
    elif method == "hinge" and has_backs:
        phrases = ["hinge-both-sides"]
    elif method in FLAT_METHODS:
        phrases = list(_cutting(job, batch))
    if method == "cards" and not all(each.is_aid for each in batch.printed):
        phrases += ["sleeve-backless"] if not has_backs else [] if rounding else ["sleeve"]
    elif method == "dice" and any(die.faces == 4 for each in batch.printed for die in each.component.designs):
        phrases.append("read-d4")
    elif has_backs and job.settings.backs != "fold" and job.is_worth_stiffening(batch.printed[0]):
        phrases.append("both-sides")
    said = (job.say(f"make.{phrase}", radius=f"{round(rounding, 1):g}") for phrase in phrases)
    return " ".join([*said, *_room_in_boxes(job, method)])


def _cutting(job: JobFacts, batch: MadeAlike) -> Iterator[str]:
    """The phrases for cutting flat pieces by hand."""
    marks, method = job.settings.marks, batch.method
    if marks == "none":
        yield "unmarked"
    else:
        yield method if marks == "corners" or method == "discs" else "along-lines"
        if job.settings.gap and method not in ("discs", "mat") and marks != "outline":
            yield "gap"
        elif job.settings.tile_bleed and batch.printed[0].component.kind is Kind.TILE:
            yield "bleed"
    if batch.printed[0].design.cut.rounding:
        yield "round"


def _room_in_boxes(job: JobFacts, method: Method) -> Iterator[str]:
    """What the sizes of the boxes take for granted."""
    if method == "tuck-boxes" and job.checked.loaded.definition.boxes.sleeves:
        yield job.say("make.sleeved")
    elif method == "tuck-boxes":
        yield job.say("make.unsleeved", option="--set boxes.sleeves=true").replace(" **--", "\n**--")  # Unbroken.
    elif method in BOX_METHODS:
        boards = (each for each in job.checked.components if each.kind is Kind.BOARD)
        if any(tiling_of(each, design, job.settings) for each in boards for design in each.designs):
            yield job.say("make.box-hinge")


def tally(job: JobFacts, printed: Printed) -> tuple[str, str]:
    """A line of the checklist, and the smaller ones below it."""
    say, component = job.say, printed.component
    details = [_sheets(say, list(printed.sheets))]
    copies = {design.count for design in component.designs}
    if printed.tiling:
        details.append(say("first.count.panels", count=printed.tiling.count))
    elif len(component.designs) > 1 and len(copies) == 1 and min(copies) > 1:
        details.append(say("first.count.each", count=min(copies)))
    count = len(distinct_pieces(component)) if component.kind is Kind.BOX else component.count
    if count < component.count:
        details.append(say("first.count.parts", count=component.count))
    return say("first.count.line", title=escape(component.title), count=count), "\n".join(details)


def _sheets(say: Phrases, numbers: list[int]) -> str:
    runs: Iterable[list[int]] = (
        [number for _, number in run] for _, run in groupby(enumerate(numbers), lambda each: each[1] - each[0])
    )
    ranges = [str(run[0]) if len(run) == 1 else say("list.range", lowest=run[0], highest=run[-1]) for run in runs]
    return say("first.count.sheet" if len(numbers) == 1 else "first.count.sheets", numbers=say.join(ranges))
