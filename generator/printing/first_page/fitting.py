"""A job's first page, fitted to its paper."""

import math
from collections.abc import Iterator, Sequence

from generator.drawing.shapes import Box, at
from generator.layout import marks
from generator.layout.sheets import PrintSettings, Side
from generator.printing.checked_game import CheckedGame
from generator.printing.first_page.facts import JobFacts, Occasion
from generator.printing.first_page.page import Detail, FirstPage
from generator.printing.first_page.paper_tips import tip

_WIDTHS = (64.0, 178.0)  # A page is set within these widths, and then scaled to the paper.
_SMALLEST_SCALE = 0.78  # At which the text is 7 pt.
_MOST_AIR = 7.0
# What a crowded page gives up, in order.
_DETAILS = (
    Detail(),
    Detail(thumbnail_height=10),
    Detail(thumbnail_height=0),
    Detail(assembly_pictures=False, thumbnail_height=0),
    Detail(assembly_pictures=False, thumbnail_height=0, most_tallied=40),
    Detail(assembly_pictures=False, thumbnail_height=0, most_tallied=12, is_brief=True),
)


def first_page(checked: CheckedGame, settings: PrintSettings, sides: Sequence[Side], occasion: Occasion) -> Side:
    """`sides` are all of the job's, with this one's place held by an empty side."""
    whole = settings.printable
    area = whole._replace(height=whole.height - marks.STRIP).inset(min(whole[2:]) * 0.025)
    job = JobFacts(checked, settings, sides, occasion)
    saving = tip(job)

    def scale_of(page: FirstPage) -> float:
        return min(area.width / page.width, area.height / page.y)

    tried = []
    for width, detail in _settings_to_try(area):
        tried.append(FirstPage(job, saving, width, detail))
        if scale_of(tried[-1]) >= max(_SMALLEST_SCALE, area.width / width * 0.96):
            break
    page = tried[-1] if scale_of(tried[-1]) >= _SMALLEST_SCALE else max(tried, key=scale_of)
    scale = scale_of(page)
    if (spare := area.height / scale - page.y) > 6:
        page = FirstPage(job, saving, page.width, page.detail, air=min(spare / 3.5, _MOST_AIR))
    drawing = at(page.drawing(), area.centre[0] - page.width * scale / 2, area.y, scale)
    strip = Box(whole.x, whole.bottom - marks.STRIP, whole.width, marks.STRIP)
    return Side(strip=strip, over=[checked.context.finish(drawing)])


def _settings_to_try(area: Box) -> Iterator[tuple[float, Detail]]:
    """Smaller type comes before fewer pictures, as far as it stays legible."""
    natural = min(max(area.width, _WIDTHS[0]), _WIDTHS[1] * max(1, area.width / area.height))
    widest = max(natural, math.floor(min(natural, area.width) / _SMALLEST_SCALE))
    for detail in _DETAILS:
        for width in sorted({natural, (natural + widest) / 2, widest}):
            yield width, detail
