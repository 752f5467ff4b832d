"""Decks whose pictures fill their pieces: the cut that suits them, and what cropping would lose."""

from collections import Counter
from contextlib import suppress

from generator.components.assets import Assets
from generator.components.cards.deck_style import Look
from generator.components.cards.rows import Cards
from generator.components.picture_folders import BACK_IMAGE
from generator.definitions.decks import Deck
from generator.definitions.values import CARD_SIZES
from generator.drawing.pictures import fits_only_sideways, noticed_crop
from generator.files.tree import Text, place_of
from generator.layout import cuts
from generator.problems import InputError, Problem, warning
from generator.problems.wording import quoted

# A hex fills three quarters of its box. Art with a point up must be about that alike, and clearly less like a flat one.
_LIKE_A_HEX, _CLEARLY = 0.72, 0.05
_PICTURES_TRIED = 5
_LONGEST_CARD, _NARROWEST_CARD = 120.0, 20.0


def suited_cut(assets: Assets, deck: Deck, look: Look, cards: Cards) -> cuts.Cut:
    """The pictures choose what the deck leaves out: which way up a hex stands, and a card's proportions."""
    aspects = _aspects(assets, cards, "image")
    if deck.shape == "hex" and deck.point is None:
        up, tried = cuts.hexagon(deck.piece_size[0], point_up=True), list(aspects)[:_PICTURES_TRIED]

        def likeness(file: Text, cut: cuts.Cut) -> float:
            return assets.likeness(file, cut.outline, cut.box.inset(-look.picture_bleed))

        votes = sum(likeness(file, up) >= max(_LIKE_A_HEX, likeness(file, look.cut) + _CLEARLY) for file in tried)
        return up if 2 * votes > len(tried) else look.cut
    if deck.shape == "rectangle" and deck.size is None and aspects:
        ((aspect, _),) = Counter(round(each, 3) for each in aspects.values()).most_common(1)
        sizes = [look.cut.size, *CARD_SIZES.values()]
        sizes += [(height, width) for width, height in sizes]
        sizes += [_card_of(aspect, look.picture_bleed)]
        # Of those that crop the fewest pictures, the first.
        width, height = min(sizes, key=lambda size: len(_cropped(aspects, size, look.picture_bleed)))
        return cuts.rectangle(width, height, deck.corners)
    return look.cut


def cropping_warnings(assets: Assets, look: Look, cards: Cards) -> list[Problem]:
    """Pictures fill their pieces, so one of other proportions loses its edges."""
    aspects, fit = _aspects(assets, cards, "image", BACK_IMAGE), (look.cut.size, look.picture_bleed)
    if look.turn_to_fit:
        aspects = {file: aspect for file, aspect in aspects.items() if not fits_only_sideways(aspect, *fit)}
    cropped = _cropped(aspects, *fit)
    if not cropped or look.cut.shape != "rectangle":
        return []
    file, loss = next(iter(cropped.items()))
    others = f"; {len(cropped):,} pictures are cropped in all" if len(cropped) > 1 else ""
    width, height = look.cut.size
    message = f"{quoted(file)} loses {loss} to fill a piece of {width:g} x {height:g} mm{others}"
    hint = "give the deck a `size` with the pictures' proportions, width first; put other shapes in a deck of their own"
    return [warning(message, look.place, hint)]


def _aspects(assets: Assets, cards: Cards, *fields: str) -> dict[Text, float]:
    aspects = {}
    for file in dict.fromkeys(row[field] for _, row, _ in cards.values() for field in fields if row.get(field)):
        with suppress(InputError):  # Drawing it reports that.
            name = Text(file, place_of(file))
            aspects[name] = assets.aspect(name)
    return aspects


def _cropped(aspects: dict[Text, float], size: tuple[float, float], bleed: float) -> dict[Text, str]:
    """The pictures that would noticeably lose their edges, with how much."""
    return {file: loss for file, aspect in aspects.items() if (loss := noticed_crop(aspect, size, bleed))}


def _card_of(aspect: float, bleed: float) -> tuple[float, float]:
    """A size with these proportions that is as wide as a poker card, or less if that would be very long."""
    ratio = max(aspect, 1 / aspect)
    longer = min((CARD_SIZES["poker"][0] + 2 * bleed) * ratio - 2 * bleed, _LONGEST_CARD)
    shorter = max((longer + 2 * bleed) / ratio - 2 * bleed, _NARROWEST_CARD)
    return (round(longer), round(shorter)) if aspect > 1 else (round(shorter), round(longer))
