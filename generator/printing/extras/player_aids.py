"""A card for each player, with the game in brief. It is all on one side, so that it works without backs."""

import math
from collections.abc import Iterator, Sequence

from generator.components.booklets.figures import Diagram
from generator.components.context import DrawingContext
from generator.components.dice.faces import FacePainter, panel_in
from generator.components.thumbnails import front_fingerprints
from generator.drawing.geometry import lines, polygon, rectangle
from generator.drawing.shapes import Box, Path, Shape, Symbol, at, group
from generator.files.tree import fold
from generator.layout import cuts
from generator.layout.pieces import ART_OVERRUN, Always, Component, Design, Kind
from generator.printing.booklets import RulesBooklet
from generator.printing.extras.branding import Branding
from generator.printing.extras.underside import contents_grid
from generator.problems import warning

# Four of these fit A4 and Letter, with 3 mm of bleed. A summary that needs two columns gets a card twice as wide.
_WIDTH, _HEIGHT = 92.0, 126.0
_MARGIN, _HEAD = 5.0, 15.0
_COLUMN = Box(_MARGIN, _HEAD + 1, _WIDTH - 2 * _MARGIN, _HEIGHT - _HEAD - 1 - _MARGIN)
_SHORTEST_ART = 22.0
_FEWEST_LINES, _LINE_PITCH = 3, 6.5
_PIECES_TO_A_ROW, _ROW_OF_PIECES = 3, 26.0
_MOST_DICE, _DIE_FACE, _FACES_TO_A_ROW = 3, 7.5, 10


def player_aids(branding: Branding, players: int) -> Component:
    booklet = branding.booklet
    if booklet and booklet.content.summary:
        columns, shows = _summary(booklet), _summary_shows(branding, booklet)
    else:
        message = "the game has no summary of its rules, so its player aids show its pieces and lines to write on"
        hint = "give its booklet a `summary`: `tilepress template linwood` prints one to follow"
        branding.context.problems.append(warning(message, branding.definition.place("booklet"), hint))
        column, shows = _pieces_and_notes(branding)
        columns = [Diagram(column, _COLUMN.height)]
    cards = [columns[first : first + 2] for first in range(0, len(columns), 2)]
    designs = tuple(_card(branding, number, card, players, shows) for number, card in enumerate(cards, 1))
    return Component("player-aids", branding.say("component.player-aids"), Kind.CARD, designs, shuffled=False)


def _summary(booklet: RulesBooklet) -> list[Diagram]:
    """In one column if it can be, and otherwise in the largest type that two allow."""
    columns = booklet.summary(_COLUMN[2:], faces=1)
    return columns if len(columns) == 1 else booklet.summary(_COLUMN[2:], faces=2)


def _summary_shows(branding: Branding, booklet: RulesBooklet) -> object:
    content, assets = booklet.content, branding.context.assets
    said = [
        (
            each.kind,
            content.first_wording(each.text),
            [part[1] for part in each.parts if not isinstance(part, Diagram)],
            each.height,
        )
        for each in content.summary
    ]
    files = [assets.fingerprint(each.picture) for each in content.summary]
    figures = {fold(block.figure or "") for section in content.booklet.summary.values() for block in section.blocks}
    pictured = [
        front_fingerprints(each.designs) for each in branding.components if figures & {"contents", fold(each.name)}
    ]
    return said, files, pictured, branding.cover.key_shows


def _pieces_and_notes(branding: Branding) -> tuple[Shape, object]:
    """The pieces by name, what the dice can show, and ruled lines in the rest."""
    context, (width, height) = branding.context, _COLUMN[2:]
    dice = [die for each in branding.components for die in each.designs if die.values][:_MOST_DICE]
    rows = [row for die in dice for row in _faces_of(context, die)]
    dice_height = len(rows) * (_DIE_FACE + 1)
    spare = height - dice_height - (_FEWEST_LINES + 1) * _LINE_PITCH - 3
    area = Box(0, 2, width, min(spare, _ROW_OF_PIECES * math.ceil(len(branding.components) / _PIECES_TO_A_ROW)))
    grid, shows = contents_grid(branding, area)
    shapes = [grid, *(at(row, width / 2, area.bottom + index * (_DIE_FACE + 1)) for index, row in enumerate(rows))]
    heading = Box(0, area.bottom + dice_height + 0.5, width, _LINE_PITCH)
    style = context.heading(13, align="start", colour=context.colours["heading"])
    shapes += branding.words(branding.say("aid.notes"), heading, style)
    levels = (height - line * _LINE_PITCH for line in range(int((height - heading.bottom) / _LINE_PITCH)))
    shapes.append(Path(lines(((0, y), (width, y)) for y in levels), stroke=context.colours["trim"], width=0.2))
    return group(shapes), (shows, front_fingerprints(dice), branding.say.changed("aid.notes"))


def _faces_of(context: DrawingContext, die: Design) -> Iterator[Shape]:
    """Rows of its faces, each hanging from the origin. They are drawn at the size that they have on the die."""
    assert die.net
    painter, radius = FacePainter(context, die.values, die.colour), panel_in(die.net.faces[0]).radius
    panel, scale = panel_in(Box(0, 0, 2 * radius, 2 * radius).corners, is_square=True), _DIE_FACE / radius / 2
    blank = Path(polygon(panel.outline), die.colour, context.colours["text"], 0.2 / scale)
    for first in range(0, len(die.values), _FACES_TO_A_ROW):
        faces = [group([blank, painter.paint(value, panel)]) for value in die.values[first : first + _FACES_TO_A_ROW]]
        yield group(
            at(face, (index - (len(faces) - 1) / 2) * (_DIE_FACE + 0.6), _DIE_FACE / 2, scale)
            for index, face in enumerate(faces)
        )


def _card(branding: Branding, number: int, columns: Sequence[Diagram], players: int, shows: object) -> Design:
    context, say = branding.context, branding.say
    cut = cuts.rectangle(_WIDTH * len(columns), _HEIGHT)
    ground = Path(rectangle(cut.box.inset(-ART_OVERRUN)), context.wash(branding.colour))
    title = Box(_MARGIN, 3, cut.size[0] - 2 * _MARGIN, _HEAD - 4.5)
    panel = Box(2.5, _HEAD, cut.size[0] - 5, _HEIGHT - _HEAD - 2.5)
    front = [
        ground,
        Path(rectangle(panel, 2), context.colours["paper"], context.colours["trim"], 0.4),
        *branding.title(say("aid.title", name=branding.name), title, branding.ink_on(branding.colour)),
    ]
    art = []
    for place, column in enumerate(columns[::-1] if say.is_right_to_left else columns):
        left, used = _COLUMN.x + place * _WIDTH, column.height + 2
        front.append(at(column.drawing, left, _COLUMN.y))
        if (spare := Box(left, _COLUMN.y + used, _COLUMN.width, _COLUMN.height - used)).height >= _SHORTEST_ART:
            art += [group([branding.art(spare, titled=False)], rectangle(spare, 2)), branding.border(spare, 2)]
    cover = cut.box.inset(_MARGIN)
    seen = branding.name, say.changed("aid.title"), shows, branding.cover.shows if art else None
    return Design(
        "aid" if number == 1 else f"aid-{number}",
        players,
        cut,
        Always(Symbol((*front, *art))),
        Symbol((ground, group([branding.art(cover)], rectangle(cover, 3)))),
        front_fingerprint=context.fingerprint(branding.colour, number, seen),
        back_fingerprint=context.fingerprint(branding.art_shows, branding.colour, cut.size),
    )
