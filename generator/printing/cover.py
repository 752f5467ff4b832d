"""A job's first page: what to print, on what, and how to put it together."""

from collections.abc import Sequence

from generator.components.thumbnails import spread
from generator.definitions.problems import counted
from generator.drawing.geometry import circle, line, rectangle
from generator.drawing.markup import escape
from generator.drawing.shapes import Box, Path, Shape, at, group
from generator.drawing.text import Paragraphs, Style, label, printable
from generator.layout import marks, panels
from generator.layout.imposition import PAPERS
from generator.layout.pieces import Component, Kind
from generator.layout.sheets import PrintSettings, Side
from generator.printing.checked_game import CheckedGame
from generator.printing.manifest import BoxEntry

_MOST_LISTED = 40
_PRINT = (
    "Print on **{paper}** at **100%** (actual size, not fit to page), **{how}**. "
    "Check the ruler on this page before you print the rest."
)
_PAPER = "Use white card of 200 to 250 g/m² (about 110 lb index), or paper glued to card. This page can be plain paper."
_JOIN = "Cut out the panels. Glue each over the dashed strips of those before it, matching the diamonds."
_FOLD = "Where a sheet has a dashed line right across, fold it there, printed side out, and glue it first. "
_CUT = "Cut from the front, along the marks and solid lines, with a knife and a steel ruler. Do not cut dashed lines."


def paper_name(settings: PrintSettings) -> str:
    named = (name.title() for name, size in PAPERS.items() if sorted(size) == sorted(settings.paper))
    return next(named, f"{settings.paper[0]:g} x {settings.paper[1]:g} mm")


def how_to_print(settings: PrintSettings, by_hand: bool = False) -> str:
    if settings.backs != "duplex":
        return "one-sided"
    return (
        f"fronts first, then turn the stack over on its {settings.flip} edge for the backs"
        if by_hand
        else f"two-sided, flipping on the {settings.flip} edge"
    )


def cover(
    checked: CheckedGame,
    settings: PrintSettings,
    components: Sequence[Component],
    pages: Sequence[Side],
    take_out: Sequence[BoxEntry],
    is_reprint: bool,
) -> Side:
    """`pages` are all of the job's, with this one's place held by an empty side."""
    whole = settings.printable
    area = whole._replace(height=whole.height - marks.STRIP).inset(min(whole[2:]) * 0.04)
    page = _Cover(checked, settings, max(area.width, 160.0) if area.width < 230 else 230.0)
    sheets = len(pages) // 2 if settings.backs == "duplex" else len(pages)
    page.title("Changed pieces only" if is_reprint else "Print-and-play sheets", sheets)
    page.steps(components)
    for component in components:
        numbers = [
            number for number, side in enumerate(pages, 1) if any(face.component is component for face in side.faces)
        ]
        page.row(component, numbers, roomy=len(components) <= 8)
    if take_out:
        listed = [f"{each.count} × {escape(each.id)} ({escape(each.component)})" for each in take_out[:_MOST_LISTED]]
        more = f", and {len(take_out) - _MOST_LISTED} more that manifest.json lists" * (len(take_out) > _MOST_LISTED)
        page.note(f"**Take out of the box:** {', '.join(listed)}{more}.")
    scale = min(area.width / page.width, area.height / page.y)
    drawing = at(group(page.shapes), area.centre[0] - page.width * scale / 2, area.y, scale)
    return Side(
        strip=Box(whole.x, whole.bottom - marks.STRIP, whole.width, marks.STRIP), over=[checked.context.finish(drawing)]
    )


class _Cover:
    def __init__(self, checked: CheckedGame, settings: PrintSettings, width: float) -> None:
        self.checked, self.context, self.settings, self.width = checked, checked.context, settings, width
        self.shapes: list[Shape] = []
        self.y = 0.0

    def write(self, text: str, x: float, y: float, width: float, style: Style) -> float:
        shapes, height = Paragraphs(printable(text, style), style).fit(Box(x, y, width, 2000))
        self.shapes += shapes
        return height

    def title(self, kind: str, sheets: int) -> None:
        context, definition = self.context, self.checked.loaded.definition
        band, fill = Box(0, 0, self.width, 36), context.wash(context.colours["heading"])
        ink = context.on(fill)
        self.shapes += [
            Path(rectangle(band, 3), fill),
            Path(rectangle(band.inset(1.6), 2), stroke=context.colours["trim"], width=0.5),
        ]
        self.shapes += context.text(definition.name, Box(8, 4, self.width - 16, 19), context.heading(44, colour=ink))
        players = [f"for {self.checked.players} players"] if self.checked.loaded.game.standard else []
        subtitle = f"{' '.join([kind, *players])} · {counted(sheets, 'sheet')} of {paper_name(self.settings)}"
        self.shapes += label(subtitle, self.width / 2, 27.5, context.style(12, colour=ink, align="centre"))
        self.y = 42

    def steps(self, components: Sequence[Component]) -> None:
        context, column = self.context, (self.width - 12) / 3
        heights = []
        for index, (heading, text) in enumerate(self._advice(components).items()):
            x = index * (column + 6)
            self.shapes.append(Path(circle((x + 3.2, self.y + 3.2), 3.2), context.colours["trim"]))
            self.shapes += label(
                str(index + 1), x + 3.2, self.y + 3.2, context.heading(12, colour=context.on(context.colours["trim"]))
            )
            self.shapes += label(
                heading, x + 8.2, self.y + 3.2, context.heading(14, align="left", colour=context.colours["heading"])
            )
            heights.append(self.write(text, x, self.y + 8, column, context.style(9.5)))
        self.y += max(heights) + 12

    def _advice(self, components: Sequence[Component]) -> dict[str, str]:
        settings = self.settings
        folds = settings.backs == "fold" and any(each.kind.shares_cuts for each in components)
        return {
            "Print": _PRINT.format(paper=paper_name(settings), how=how_to_print(settings)),
            "Paper": _PAPER + " The rules are in a booklet of their own." * bool(self.checked.booklet),
            "Cut": _FOLD * folds + _CUT,
        }

    def row(self, component: Component, pages: list[int], roomy: bool) -> None:
        context, height, left = self.context, 35.0 if roomy else 10.0, 82.0
        self.shapes.append(Path(line((0, self.y), (self.width, self.y)), stroke=context.colours["trim"], width=0.25))
        picture = Box(0, self.y + height * 0.09, left - 6, height * 0.82)
        design = component.designs[0]
        tiling = panels.tiling(design.size, self.settings) if component.kind is Kind.BOARD else None
        if tiling and tiling.count > 1:
            picture = picture._replace(x=picture.centre[0] - picture.height / 2, width=picture.height)
            self.shapes.append(panels.diagram(design, tiling, picture))
        else:
            self.shapes.append(spread(component, picture))
        first, last = ((page + 1) // 2 if self.settings.backs == "duplex" else page for page in (pages[0], pages[-1]))
        where = f"sheet {first}" if first == last else f"sheets {first} to {last}"
        amount, assembly = f"{component.count:,}", component.assembly
        if tiling and tiling.count > 1:
            amount, assembly = f"{amount}, in {tiling.count} panels", _JOIN
        top = self.y + (7 if roomy else 2.2)
        self.shapes += label(where, self.width, top + 2.8, context.style(10, bold=True, align="right"))
        top += self.write(
            f"{escape(component.title)}: {amount}",
            left,
            top,
            self.width - left - 32,
            context.heading(13, align="left", valign="top", floor=3),
        )
        if roomy:
            top += self.write(assembly, left, top + 1, self.width - left, context.style(9.5))
        self.y = max(self.y + height, top + 2)

    def note(self, text: str) -> None:
        index = len(self.shapes)
        height = self.write(text, 4, self.y + 6, self.width - 8, self.context.style(11, floor=3))
        panel = rectangle(Box(0, self.y + 3, self.width, height + 6), 2)
        self.shapes.insert(index, Path(panel, self.context.colours["panel"], self.context.colours["trim"]))
        self.y += height + 10
