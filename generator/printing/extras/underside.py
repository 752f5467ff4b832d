"""The underside of the box: what the game is about, what is in the box, and whose game it is."""

import math
from collections.abc import Sequence

from generator.components.thumbnails import front_fingerprints, sample, spread
from generator.drawing.geometry import rectangle
from generator.drawing.shapes import Box, Path, Shape, at, group
from generator.drawing.text.markup import escape
from generator.printing.extras.branding import Branding
from generator.printing.extras.nets import WallArt, face

_SMALLEST_CELL = (24.0, 18.0)
_CAPTION = 6.5
# Shares of the height.
_BANNER, _SUBTITLE, _TEXT, _FACTS, _CREDIT = 0.24, 0.08, 0.2, 0.05, 0.08


def underside(branding: Branding, base: Box) -> WallArt:
    context, definition = branding.context, branding.definition
    content = branding.booklet.content if branding.booklet else None
    about = definition.boxes.text or (content.subtitle if content else "")
    credit = definition.credit or (content.footer if content else "")
    banner = base._replace(height=base.height * _BANNER)
    below = base._replace(y=banner.bottom, height=base.height - banner.height).inset(max(2, base.height / 45))
    text, facts, listing, foot = _rows(
        below,
        before=[
            base.height * (_TEXT if definition.boxes.text else _SUBTITLE) if about else 0,
            max(4.5, base.height * _FACTS) if branding.facts else 0,
        ],
        after=base.height * _CREDIT if credit else 0,
    )
    listed, pictured = contents_grid(branding, listing.inset(1))
    # What the user wrote for this very place is never cut short in silence.
    write = context.text if definition.boxes.text else branding.words
    return face(
        Path(rectangle(base), context.colours["paper"]),
        branding.art(banner),
        branding.border(banner.inset(0.4), width=0.8),
        branding.border(base.inset(0.4), width=0.8),
        *write(about, text, context.heading(15, bold=False, italic=True, leading=1.2)),
        *branding.labels(branding.facts, facts),
        listed,
        *branding.words(
            credit, foot, context.style(8, colour=context.colours["note"], align="centre", valign="bottom")
        ),
        shows=(branding.art_shows, about, credit, branding.facts, pictured),
    )


def _rows(box: Box, before: Sequence[float], after: float) -> list[Box]:
    """Rows of these heights, with one between them that takes the rest."""
    rows, top = [], box.y
    for height in (*before, box.height - sum(before) - after, after):
        rows.append(box._replace(y=top, height=height))
        top += height
    return rows


def contents_grid(branding: Branding, area: Box) -> tuple[Shape, object]:
    """Each component over its name and count, or a plain list if there is no room for that; and what that shows."""
    say, components = branding.say, branding.components
    captions = [say("booklet.contents", title=escape(each.title), count=each.count) for each in components]

    def cell_of(across: int) -> Box:
        return Box(0, 0, area.width / across, area.height / math.ceil(len(components) / across))

    def roominess(across: int) -> float:
        return min(side / least for side, least in zip(cell_of(across)[2:], _SMALLEST_CELL, strict=True))

    across = max(range(1, len(components) + 1), key=roominess)
    style = branding.context.style(10 if roominess(across) > 1.4 else 8, align="centre", leading=1.1)
    if roominess(across) < 1:
        return group(branding.words(say.join(captions, "comma"), area, style)), captions
    cell, shapes = cell_of(across), []
    samples = [sample(each, 3) for each in components]
    for index, (each, caption) in enumerate(zip(samples, captions, strict=True)):
        row, column = divmod(index, across)
        in_row = min(across, len(components) - row * across)
        place = in_row - 1 - column if say.is_right_to_left else column
        x = area.centre[0] + (place - in_row / 2) * cell.width
        picture = Box(0, 0, cell.width, min(cell.width, cell.height - _CAPTION + 1.5)).inset(1.5)
        below = Box(0.5, picture.bottom + 1, cell.width - 1, _CAPTION)
        top = area.y + row * cell.height + (cell.height - below.bottom) / 2
        shapes.append(at(group([spread(each, picture), *branding.words(caption, below, style)]), x, top))
    return group(shapes), (captions, [front_fingerprints(each.designs) for each in samples])
