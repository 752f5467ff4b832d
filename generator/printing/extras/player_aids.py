"""A card for each player, with the game in brief. It is all on one side, so that it works without backs."""

from collections.abc import Sequence

from generator.components.booklet_text import Diagram
from generator.definitions.problems import warning
from generator.definitions.tree import fold
from generator.drawing.geometry import lines, rectangle
from generator.drawing.shapes import Box, Path, Shape, Symbol, at, group
from generator.layout import cuts
from generator.layout.pieces import ART_OVERRUN, Component, Design, Kind, always
from generator.printing.booklets import RulesBooklet
from generator.printing.extras.dress import Dress
from generator.printing.extras.samples import looks
from generator.printing.extras.underside import contents_grid

# Four of these fit A4 and Letter, with 3 mm of bleed. A summary that needs two columns gets a card twice as wide.
_WIDTH, _HEIGHT = 92.0, 126.0
_MARGIN, _HEAD, _ART = 5.0, 15.0, 26.0
_COLUMN = Box(_MARGIN, _HEAD + 1, _WIDTH - 2 * _MARGIN, _HEIGHT - _HEAD - 1 - _MARGIN)
_RULED_LINES, _LINE_PITCH = 4, 6.5


def player_aids(dress: Dress, players: int) -> Component:
    booklet = dress.booklet
    if booklet and booklet.content.summary:
        (columns, art_height), shows = _summary(booklet), _summary_shows(dress, booklet)
    else:
        message = "the game has no summary of its rules, so its player aids show its pieces and lines to write on"
        hint = "write one under `summary` in its booklet, as `tilepress template booklet linwood` shows"
        dress.context.problems.append(warning(message, dress.definition.place("booklet"), hint))
        column, shows = _pieces_and_notes(dress)
        columns, art_height = [column], 0
    cards = [columns[first : first + 2] for first in range(0, len(columns), 2)]
    designs = tuple(_card(dress, number, card, art_height, players, shows) for number, card in enumerate(cards, 1))
    return Component("player-aids", dress.say("component.player-aids"), Kind.CARD, designs, shuffled=False)


def _summary(booklet: RulesBooklet) -> tuple[list[Shape], float]:
    """In one column if it can be, or else in two; and the height of the art for which that leaves room."""
    for faces, art_height in ((1, 0.0), (2, _ART), (2, 0.0)):
        columns = booklet.summary((_COLUMN.width, _COLUMN.height - art_height), faces)
        if len(columns) <= faces:
            break
    return columns, art_height


def _summary_shows(dress: Dress, booklet: RulesBooklet) -> object:
    content, assets = booklet.content, dress.context.assets
    said = [
        (each.kind, each.text, [part[1] for part in each.parts if not isinstance(part, Diagram)], each.height)
        for each in content.summary
    ]
    files = [assets.fingerprint(each.picture) for each in content.summary]
    figures = {fold(block.figure or "") for section in content.booklet.summary.values() for block in section.blocks}
    pictured = [looks(each.designs) for each in dress.components if figures & {"contents", fold(each.name)}]
    return said, files, pictured, dress.cover.key_shows


def _pieces_and_notes(dress: Dress) -> tuple[Shape, object]:
    context, (width, height) = dress.context, _COLUMN[2:]
    first_line = height - (_RULED_LINES - 1) * _LINE_PITCH
    heading = Box(0, first_line - 2 * _LINE_PITCH + 1, width, _LINE_PITCH)
    grid, shows = contents_grid(dress, Box(0, 2, width, heading.y - 3))
    ruled = lines(((0, y), (width, y)) for y in (first_line + row * _LINE_PITCH for row in range(_RULED_LINES)))
    title = dress.words(
        dress.say("aid.notes"), heading, context.heading(13, align="start", colour=context.colours["heading"])
    )
    drawing = group([grid, *title, Path(ruled, stroke=context.colours["trim"], width=0.2)])
    return drawing, (shows, dress.say.changed("aid.notes"))


def _card(
    dress: Dress, number: int, columns: Sequence[Shape], art_height: float, players: int, shows: object
) -> Design:
    context, say = dress.context, dress.say
    cut = cuts.rectangle(_WIDTH * len(columns), _HEIGHT)
    ground = Path(rectangle(cut.box.inset(-ART_OVERRUN)), context.wash(dress.colour))
    title = Box(_MARGIN, 3, cut.size[0] - 2 * _MARGIN, _HEAD - 4.5)
    panel = Box(2.5, _HEAD, cut.size[0] - 5, _HEIGHT - _HEAD - 2.5)
    art = [dress.art(panel._replace(height=art_height), titled=False)] if art_height else []
    front = [
        ground,
        group([Path(rectangle(panel), context.colours["paper"]), *art], rectangle(panel, 2)),
        dress.keyline(panel, 2),
        *dress.title(say("aid.title", name=dress.name), title, dress.ink_on(dress.colour)),
    ]
    for place, column in enumerate(columns[::-1] if say.is_right_to_left else columns):
        front.append(at(column, _COLUMN.x + place * _WIDTH, _COLUMN.y + art_height))
    cover = cut.box.inset(_MARGIN)
    seen = dress.name, say.changed("aid.title"), shows, dress.cover.shows if art else None
    return Design(
        "aid" if number == 1 else f"aid-{number}",
        players,
        cut,
        always(Symbol(tuple(front))),
        Symbol((ground, group([dress.art(cover)], rectangle(cover, 3)))),
        front_fingerprint=context.fingerprint(dress.colour, number, seen),
        back_fingerprint=context.fingerprint(dress.art_shows, dress.colour, cut.size),
    )
