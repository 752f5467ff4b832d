"""Users' own decks: their rows, drawn with templates on the cut that they ask for."""

from dataclasses import replace

from generator.components.cards.deck_style import AUTO, NO_BACK, PICTURE, Look, deck_look
from generator.components.cards.designs import piece_designs
from generator.components.cards.finished_art import cropping_warnings, suited_cut
from generator.components.cards.rows import Cards, DeckCards, deck_fields
from generator.components.cards.standees import as_standee
from generator.components.context import DrawingContext
from generator.components.picture_folders import BACK_IMAGE, is_folder
from generator.definitions.base import Definition
from generator.definitions.fields import Row
from generator.drawing.shapes import Symbol
from generator.files.tree import place_of
from generator.layout.pieces import Component, Design, Kind, usual_kind
from generator.layout.tilings import LONGEST_HAND_HELD, discs_over_words


def deck_component(definition: Definition, name: str, cards: Cards, context: DrawingContext) -> Component:
    are_tiles = isinstance(cards, DeckCards) and bool(cards.tiles)
    deck, look, fields = definition.decks[name], deck_look(definition, name, are_tiles), deck_fields(definition, name)
    shared = {**fields, "title": fields["deck"]}
    layout, earlier = cards.layout if isinstance(cards, DeckCards) else None, len(context.problems)
    if layout:
        look = look._replace(template=AUTO, made=layout.template)
    if is_folder(deck.cards):
        if look.template == PICTURE:
            look = look._replace(cut=suited_cut(context.assets, deck, look, cards))
            if deck.shape == "rectangle" and deck.size is None:
                look = look._replace(turn_to_fit=90)
            context.problems += cropping_warnings(context.assets, look, cards)
        designs = _with_pictured_backs(context, look, cards, shared)
    else:
        designs = piece_designs(context, look, cards, shared)
    if layout:
        context.problems[earlier:] = map(layout.explained, context.problems[earlier:])
    if deck.shape == "standee":
        designs = tuple(as_standee(context, design) for design in designs)
    kind = Kind.PAWN if deck.shape == "standee" else usual_kind(look.cut)
    has_cells = isinstance(cards, DeckCards) and cards.has_cells
    if are_tiles:
        kind = Kind.TILE if kind is Kind.CARD else kind
        designs = tuple(replace(each, set_apart=True) if cards[each.id][1].get("start") else each for each in designs)
    elif has_cells and max(look.cut.size) > LONGEST_HAND_HELD and sum(each.count for each in designs) == 1:
        kind = Kind.BOARD if kind in (Kind.CARD, Kind.TILE) else kind
    if has_cells and kind is Kind.BOARD:
        # Its words are worth another panel.
        designs = tuple(replace(each, keep_clear=tuple(discs_over_words(each.front(1)))) for each in designs)
    is_blind = deck.drawn_blind if "drawn_blind" in deck.model_fields_set else are_tiles
    return Component(name, fields["deck"], kind, designs, drawn_blind=is_blind)


def _with_pictured_backs(context: DrawingContext, look: Look, cards: Cards, shared: Row) -> tuple[Design, ...]:
    """A piece that has no picture for its back gets the deck's."""
    files = {name: row[BACK_IMAGE] for name, (_, row, _) in cards.items() if row.get(BACK_IMAGE)}
    pictures = {file: (1, {"image": file}, place_of(file)) for file in files.values()}
    # A back turns the other way, so that both sides have their top at the same edge.
    of_backs = look._replace(template=PICTURE, back=NO_BACK, turn_to_fit=-look.turn_to_fit)
    backs = {
        back.id: (Symbol((back.front(1),)), back.front_fingerprint)
        for back in piece_designs(context, of_backs, pictures, shared)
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
