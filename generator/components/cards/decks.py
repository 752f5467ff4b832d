"""Users' own decks: their rows, drawn with templates on the cut that they ask for."""

from contextlib import suppress
from dataclasses import replace

from generator.components.cards.deck_style import NO_BACK, PICTURE, Look, deck_look
from generator.components.cards.designs import piece_designs
from generator.components.cards.rows import Cards, deck_fields
from generator.components.cards.standees import as_standee
from generator.components.context import DrawingContext
from generator.components.picture_folders import BACK_IMAGE, is_folder
from generator.definitions.base import Definition
from generator.definitions.fields import Row
from generator.drawing.shapes import Symbol
from generator.files.tree import Text, place_of
from generator.layout.pieces import Component, Design, Kind, usual_kind
from generator.problems import InputError, warning
from generator.problems.wording import quoted

# Less than this is taken for the difference between one maker's poker card and another's.
_NOTICED_CROP = 0.08


def deck_component(definition: Definition, name: str, cards: Cards, context: DrawingContext) -> Component:
    deck, look, fields = definition.decks[name], deck_look(definition, name), deck_fields(definition, name)
    shared = {**fields, "title": fields["deck"]}
    if is_folder(deck.cards):
        designs = _with_pictured_backs(context, look, cards, shared)
        if look.template is PICTURE and look.cut.shape == "rectangle":
            _warn_of_cropping(context, look, cards)
    else:
        designs = piece_designs(context, look, cards, shared)
    if deck.shape == "standee":
        designs = tuple(as_standee(context, design) for design in designs)
    kind = Kind.PAWN if deck.shape == "standee" else usual_kind(look.cut)
    return Component(name, fields["deck"], kind, designs, drawn_blind=deck.drawn_blind)


def _warn_of_cropping(context: DrawingContext, look: Look, cards: Cards) -> None:
    """Pictures fill their pieces, so one of other proportions loses its edges."""
    whole = look.cut.box.inset(-look.picture_bleed)
    files = dict.fromkeys(row[field] for _, row, _ in cards.values() for field in ("image", BACK_IMAGE) if row[field])
    cropped = {}
    for file in files:
        with suppress(InputError):  # It has been reported.
            stretch = context.assets.aspect(Text(file, place_of(file))) / (whole.width / whole.height)
            if (lost := 1 - min(stretch, 1 / stretch)) > _NOTICED_CROP:
                cropped[file] = f"{lost:.0%} of its {'width' if stretch > 1 else 'height'}"
    if cropped:
        file, loss = next(iter(cropped.items()))
        others = f"; {len(cropped):,} pictures are cropped in all" if len(cropped) > 1 else ""
        width, height = look.cut.size
        message = f"{quoted(file)} loses {loss} to fill a piece of {width:g} x {height:g} mm{others}"
        hint = "give the deck a `size` with the pictures' proportions, width first"
        context.problems.append(warning(message, look.place, hint))


def _with_pictured_backs(context: DrawingContext, look: Look, cards: Cards, shared: Row) -> tuple[Design, ...]:
    """A piece that has no picture for its back gets the deck's."""
    files = {name: row[BACK_IMAGE] for name, (_, row, _) in cards.items() if row.get(BACK_IMAGE)}
    pictures = {file: (1, {"image": file}, place_of(file)) for file in files.values()}
    backs = {
        back.id: (Symbol((back.front(1),)), back.front_fingerprint)
        for back in piece_designs(context, look._replace(template=PICTURE, back=NO_BACK), pictures, shared)
    }

    def backed(design: Design) -> Design:
        if design.id not in files:
            return design
        drawing, fingerprint = backs[files[design.id]]
        return replace(design, back=drawing, back_fingerprint=fingerprint)

    needs_back = len(files) < len(cards)
    return tuple(
        map(backed, piece_designs(context, look if needs_back else look._replace(back=NO_BACK), cards, shared))
    )
