"""A colour and an emblem for each kind of card, so that colour is never the only sign."""

import re
from typing import NamedTuple

from generator.components.art.artwork import bundled_icons
from generator.components.cards.auto.roles import Roles, colour_named
from generator.files.tree import fold

_RED, _BLUE, _GREEN, _GOLD = "#a8352b", "#25618f", "#2f7346", "#a8701a"
_PURPLE, _TEAL, _BROWN, _SLATE = "#63408f", "#17767a", "#74492b", "#3f4753"
_ROSE, _OLIVE, _ORANGE, _NAVY = "#a23667", "#66722a", "#bd5518", "#2b3a78"
COLOURS = (_BLUE, _RED, _GREEN, _GOLD, _PURPLE, _TEAL, _ORANGE, _SLATE, _ROSE, _OLIVE, _BROWN, _NAVY)
_EMBLEMS = "star diamond moon hexagon triangle sun square circle cross gem flag crown".split()  # noqa: SIM905
# Words that suggest their own look. Any other kind takes the next colour and emblem that are free.
_SUGGESTED = (
    ("flame", _RED, "fire feuer feu fuego fuoco огонь 火 dragon"),
    ("drop", _BLUE, "water wasser eau agua acqua вода 水 ice"),
    ("peaks", _BROWN, "earth erde terre tierra terra земля 土 land mountain terrain stone ore"),
    ("gust", _TEAL, "air wind luft aire воздух 風 weather"),
    ("leaf", _GREEN, "nature forest plant herb wood holz bois wald natur лес 木"),
    ("sword", _RED, "attack weapon combat warrior angriff waffe attaque arme ataque arma атака"),
    ("shield", _BLUE, "defence defense armour armor guard verteidigung rüstung défense defensa защита"),
    ("sparkle", _PURPLE, "spell mage wizard magic sorcery charm enchantment zauber sort hechizo заклинание 魔法"),
    ("bolt", _ORANGE, "action instant energy reaction aktion acción действие"),
    ("hourglass", _TEAL, "event ereignis événement evento событие"),
    ("mask", _GREEN, "creature rogue monster beast animal kreatur créature criatura существо"),
    ("skull", _SLATE, "curse trap enemy death undead hazard fluch falle piège"),
    ("person", _NAVY, "hero character ally unit crew worker person held personnage personaje герой"),
    ("coin", _GOLD, "treasure gold money trade loot schatz trésor tesoro"),
    ("key", _BROWN, "item tool equipment gear artifact artefact gegenstand objet objeto предмет"),
    ("potion", _ROSE, "potion trank"),
    ("tower", _OLIVE, "building location place city gebäude ort bâtiment lieu edificio"),
    ("book", _TEAL, "science knowledge history quest"),
    ("wheat", _GOLD, "food resource farm grain"),
    ("heart", _RED, "heart life heal"),
    ("diamond", _ORANGE, "diamond"),
    ("sun", _GOLD, "light day"),
    ("moon", _SLATE, "dark night shadow"),
    ("", _RED, "red rot rouge rojo rosso красный 赤"),
    ("", _BLUE, "blue blau bleu azul blu синий 青"),
    ("", _GREEN, "green grün vert verde зелёный 緑"),
    ("", "#e0b020", "yellow gelb jaune amarillo giallo жёлтый 黄"),
    ("", _PURPLE, "purple violet lila"),
    ("", _ORANGE, "orange"),
    ("", "#2b2b30", "black schwarz noir negro nero"),
    ("", "#d9d2bd", "white weiß blanc blanco bianco"),
)
_BLACK = "#26262b"
_SUITS = {
    word: (sign, colour)
    for sign, colour, words in (
        ("♠", _BLACK, "spade spades pik pique picas"),
        ("♥", _RED, "heart hearts herz cœur coeur corazones"),
        ("♦", _RED, "diamond diamonds karo carreau diamantes"),
        ("♣", _BLACK, "club clubs kreuz trèfle tréboles"),
    )
    for word in (sign, *words.split())
}
_LOOKS = {fold(word): (emblem, colour) for emblem, colour, words in _SUGGESTED for word in words.split()}


class Colouring(NamedTuple):
    """`colour` and `emblem` are what a template writes for them. `by_value` is for the column `heading`."""

    colour: str
    emblem: str = ""
    heading: str = ""
    by_value: tuple[tuple[str, str, str], ...] = ()
    otherwise: str = ""


def colouring_of(roles: Roles, deck_colour: str) -> Colouring:
    own_icon = f"{{{roles['icon'][0].heading}}}" if "icon" in roles else ""
    if "colour" not in roles:
        is_taken = any(column.field == "colour" for columns in roles.values() for column in columns)
        return Colouring(deck_colour if is_taken else "{colour}", own_icon)
    column = roles["colour"][0]
    is_a_kind = column.repeats or any(column in roles.get(role, ()) for role in ("kind", "badges", "title"))
    if column.is_colours and not is_a_kind:
        return Colouring(f"{{{column.heading}}}", own_icon, column.heading, otherwise=deck_colour)
    suggested = [_suggested(value, column.is_colours) for value in column.values]
    emblems = _shared_out([emblem for emblem, _ in suggested], _EMBLEMS)
    colours = _shared_out([colour for _, colour in suggested], list(COLOURS))
    if "rank" in roles:  # A suit is set as text, among the ranks.
        suits = [_SUITS.get(fold(value).rstrip("\ufe0f")) for value in column.values]
        colours = [suit[1] if suit else colour for suit, colour in zip(suits, colours, strict=True)]
        emblems = [suit[0] if suit else f"(icon:{emblem})" for suit, emblem in zip(suits, emblems, strict=True)]
    by_value = tuple(zip(column.values, colours, emblems, strict=True))
    return Colouring("{card colour}", own_icon or "{card emblem}", column.heading, by_value, deck_colour)


def _suggested(value: str, is_colour: bool) -> tuple[str, str]:
    words = [form for word in re.split(r"[_,/]", fold(value)) for form in (word, word.removesuffix("s"))]
    emblem, colour = next((_LOOKS[word] for word in words if word in _LOOKS), ("", ""))
    emblem = emblem or next((word for word in words if word in bundled_icons()), "")
    return emblem, colour or (is_colour and colour_named(value)) or ""


def _shared_out(wanted: list[str], others: list[str]) -> list[str]:
    """Each gets what it wants, unless one before it has that. They repeat only when there are no others left."""
    free = [each for each in others if each not in wanted]
    given: list[str] = []
    for each in wanted:
        is_free = each and each not in given
        given.append(each if is_free else free.pop(0) if free else others[len(given) % len(others)])
    return given
