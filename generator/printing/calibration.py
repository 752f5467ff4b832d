"""The two-sided sheet from which a printer's drift and scale are read.

The back has two long lines. The front has two staircases whose steps are half a millimetre apart, each labelled with
the offset that cancels the drift which would put the line on that step. Drift along a line does not move it, so the
two readings do not disturb each other.
"""

from collections.abc import Iterator
from dataclasses import replace

from generator.components.context import DrawingContext
from generator.drawing.colours import BLACK
from generator.drawing.geometry import line, lines, polygon, rectangle, regular
from generator.drawing.shapes import Box, Page, Path, Point, Shape, compose, group, placement, transformed
from generator.drawing.text.fitting import Style, fitted, label, plain
from generator.drawing.text.markup import escape
from generator.layout.sheets import PrintSettings
from generator.phrases import ENGLISH, Phrases
from generator.printing.first_page.advice import how_to_print, paper_name
from generator.problems import fault

_STEPS = range(-12, 13)
_STEP_LENGTH = 4.6
_NEEDS = 190.0


def save_command(settings: PrintSettings, printer: str | None) -> str:
    paper = (
        paper_name(settings).lower().replace(" ", "")
        if settings.paper[0] <= settings.paper[1]
        else "{:g}x{:g}mm".format(*settings.paper)
    )
    return f"tilepress calibrate --save {_typed(printer)} --paper {paper} --flip {settings.flip} --back-offset X,Y"


def _typed(printer: str | None) -> str:
    name = printer or "home"
    return f'"{name}"' if " " in name else name


def calibration_pages(
    settings: PrintSettings, printer: str | None, context: DrawingContext | None = None
) -> list[Page]:
    """The back is printed with the settings's offset, so on a calibrated printer both lines meet the middle step.

    A game's `context` gives the sheet its words and its font.
    """
    say = context.say if context else ENGLISH
    style = Style(context.family("sans") if context else plain(10).family, 10.5, floor=6)
    if min(settings.paper) < _NEEDS or max(map(abs, settings.back_offset)) > 15:
        raise fault(
            f"the calibration sheet needs paper of at least {_NEEDS:g} mm each way, and an offset of 15 mm at most",
            hint="use --paper a4 or letter",
        )
    left, top = (side / 2 - 85 for side in settings.paper)
    across, down = (left + 18, top + 66), (left + 108, top + 152)
    to_back = compose(settings.mirror(settings.turns_sideways), placement(*settings.back_offset))
    reach = _STEP_LENGTH * len(_STEPS) / 2 + 6
    pointers = [
        [(across[0], across[1] - reach), (across[0], across[1] + reach)],
        [(down[0] - reach, down[1]), (down[0] + reach, down[1])],
    ]
    spot = (left + 22, top + 152)
    back = [
        Path(lines(transformed(pointer, to_back) for pointer in pointers), stroke=BLACK, width=0.45),
        Path(polygon(transformed(regular(24, 4, spot), to_back)), BLACK),
        *label(
            say("calibration.back"),
            *transformed([(left + 108, top + 2)], to_back)[0],
            replace(style, size=8, align="centre"),
        ),
    ]
    front = [
        *_staircase(settings, across, axis=0),
        *_staircase(settings, down, axis=1),
        Path(rectangle(Box(spot[0] - 12, spot[1] - 12, 24, 24), 3), stroke=BLACK),
        *_instructions(settings, printer, Box(left + 48, top + 6, 122, 106), say, style),
        *_scale_bar((left + 58, top + 121), say("calibration.scale"), style),
    ]
    return [Page(settings.paper, group(front)), Page(settings.paper, group(back))]


def _staircase(settings: PrintSettings, centre: Point, axis: int) -> Iterator[Shape]:
    # Seen from the front, the back is mirrored along one axis. A drift is cancelled by its opposite.
    direction = -settings.mirror(settings.turns_sideways)[3 * axis]

    def point(along: float, aside: float) -> Point:
        return (centre[0] + aside, centre[1] + along) if axis == 0 else (centre[0] + along, centre[1] + aside)

    for step in _STEPS:
        along, aside = step * _STEP_LENGTH, direction * step / 2
        value = f"{settings.back_offset[axis] + step / 2:g}"
        yield Path(line(point(along - 1.9, aside), point(along + 1.9, aside)), stroke=BLACK, width=0.25)
        side = 1 if axis == 0 or step % 2 == 0 else -1
        yield Path(line(point(along, aside + side * 1.2), point(along, side * 8.5)), stroke="#999999", width=0.1)
        yield from label(
            value,
            *point(along, side * (9.5 if axis == 0 else 11)),
            plain(9, bold=step % 2 == 0, align="left" if axis == 0 else "centre"),
        )
    yield from label("XY"[axis], *point(*((0, -13) if axis == 0 else (-66, 0))), plain(20, bold=True, align="centre"))


def _instructions(settings: PrintSettings, printer: str | None, box: Box, say: Phrases, style: Style) -> list[Shape]:
    other = "short" if settings.flip == "long" else "long"
    steps = (
        say(
            "calibration.print",
            paper=paper_name(settings, say),
            how=how_to_print(replace(settings, backs="duplex"), say=say),
        ),
        say("calibration.hold", option=f"--flip {other}"),
        say("calibration.read"),
        say("calibration.type", command=escape(save_command(settings, printer))),
        say("calibration.build", options=escape(f"--backs duplex --printer {_typed(printer)}")),
    )
    title = fitted(say("calibration.title"), box._replace(height=9), replace(style, size=20, bold=True))
    return title + fitted("\n\n".join(steps), Box(box.x, box.y + 12, box.width, box.height - 12), style)


def _scale_bar(start: Point, advice: str, style: Style) -> list[Shape]:
    x, y = start
    ticks = [[(x + mm, y), (x + mm, y - (3 if mm % 10 == 0 else 2 if mm % 5 == 0 else 1.2))] for mm in range(101)]
    return [
        Path(lines([[(x, y), (x + 100, y)], *ticks]), stroke=BLACK, width=0.15),
        *fitted(advice, Box(x - 10, y + 2, 122, 10), replace(style, size=9, floor=5)),
    ]
