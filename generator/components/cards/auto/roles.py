"""What each column of a table is for, judged by its heading and by what it holds."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.components.art.artwork import bundled_icons
from generator.components.assets import PICTURE_SUFFIXES
from generator.components.cards.columns import Stated
from generator.definitions.values import parse_colour
from generator.files.tree import Map, fold, place_of
from generator.problems import InputError, Place, Problem, fault, warning
from generator.problems.wording import quoted, suggest
from generator.spreadsheets.cells import Sheet
from generator.spreadsheets.headers import HEADER_WITHIN, field_name, find_header

# Each role with the words that head it, in the order in which they are reported.
_HEADINGS = {
    "title": "title name cardname card titel karte kartenname titre nom carte título nombre carta titolo nome naam "
    "kaart namn navn nimi nazwa název név название имя назва карта όνομα שם الاسم اسم "
    "名前 名称 名稱 カード名 卡名 이름",
    "rank": "rank value number wert zahl rang valeur valor numéro número",
    "pips": "",
    "cost": "cost price mana kosten preis coût prix coste costo precio custo prijs kostnad hinta koszt cena стоимость "
    "цена вартість עלות מחיר التكلفة コスト 费用 費用 비용",
    "kind": "type types kind class category faction suit element rarity subtype tribe tags keywords traits typ "
    "kategorie fraktion seltenheit genre catégorie rareté tipo clase categoría rareza soort rodzaj тип вид фракция "
    "редкость סוג النوع نوع 種類 タイプ 属性 类型 類型 종류",
    "badges": "",
    "text": "text rules rule effect effects ability abilities description desc body action regeltext regel effekt "
    "wirkung beschreibung fähigkeit texte effet règle texto efecto descripción efeito testo effetto descrizione tekst "
    "question answer frage antwort réponse pregunta respuesta "
    "opis efekt текст эффект описание опис טקסט תיאור אפקט النص الوصف التأثير 効果 テキスト 説明 效果 描述 효과 설명",
    "flavour": "flavour flavor flavortext flavourtext lore quote story fluff zitat stimmungstext ambiance citation "
    "ambientación cita цитата フレーバー",
    "image": "image picture art artwork illustration img photo bild imagen immagine imagem afbeelding картинка "
    "画像 图片",
    "icon": "icon symbol shape form forme forma icône icono icona иконка アイコン",
    "colour": "colour color farbe couleur colore cor kleur färg kolor barva цвет колір צבע اللون 色 颜色 색",
    "footer": "# no nr number code set expansion edition version artist illustrator credit credits copyright nummer "
    "numéro número",
    "id": "id",
    "count": "",
    "notes": "note notes comment comments todo remark remarks feedback playtest internal changelog notiz "
    "notizen kommentar kommentare anmerkung anmerkungen bemerkung bemerkungen remarque remarques commentaire "
    "commentaires nota notas comentario comentarios comentário comentários commento commenti notitie notities "
    "opmerking opmerkingen anteckningar kommentarer uwagi notatki komentarz poznámka poznámky заметки заметка "
    "примечание примечания комментарий комментарии примітки הערה הערות ملاحظة ملاحظات "
    "メモ 備考 コメント 备注 備註 메모 비고",
}
ROLES = tuple(_HEADINGS)
_ROLE_OF = {fold(word): role for role, words in _HEADINGS.items() for word in words.split()}
# The headings by which a header is told from the rows round it.
USUAL_HEADINGS = frozenset(
    {word for word, role in _ROLE_OF.items() if role in ("title", "cost", "kind", "text", "image")}
    - {"action", "ability", "effect", "element", "card", "body", "rule", "art", "mana", "question", "answer", "suit"}
    | {"card_name", "rules_text", "card_text"}
)
_RANKS = _HEADINGS["rank"].split()
TICKED = frozenset({"true", "yes", "y", "x", "✓", "✔", "ja", "oui", "sí", "si", "да", "wahr", "vrai"})
_UNTICKED = frozenset({"false", "no", "n", "nein", "non", "нет", "falsch", "faux"})
_MOST_KINDS = 12
# The widest value, in letters, of a badge, of a part of the kind line, and of a title.
_BADGE, _KIND, _TITLE = 12, 36, 48
_MOST_BADGES = 16
_PLAIN_COLOURS = frozenset({"red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white"})
_STATES = ("status", "state", "progress")
_PROGRESS = re.compile(r"draft|done|final|wip|to ?do|ok|ready|idea|test|review|approved|cut|new|in progress", re.I)
_NUMBER = re.compile(r"[^\w]{0,2}\d[\d.,/ -]*\w?[^\w]{0,2}|[xX*?–-]")
_PAPERWORK = re.compile(r"read_?me|change_?log|changes|to_?do|balanc(e|ing)|summary|stat(istic)?s|lookups?|settings")
_SERIES = re.compile(r"(.*?)_?(\d\d?)|(|.*_)([a-h])")  # As in "Clue 2", "Option B" and "C".
_MARKUP = re.compile(r"\(icon:[^)]*\)|\(/?(?:colou?r|size)[^)]*\)|</?\w+>")


def width_of(text: str) -> int:
    """Roughly, in Latin letters."""
    if "(" in text or "<" in text:
        text = _MARKUP.sub(lambda found: "mm" if found[0].startswith("(icon") else "", text)
    return len(text) if text.isascii() else sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in text)


@dataclass(frozen=True, eq=False)
class Column:
    """`heading` is as it was typed. `all_cells` has one for each row."""

    field: str
    heading: str
    all_cells: Sequence[str]

    @cached_property
    def cells(self) -> list[str]:
        return list(filter(None, self.all_cells))

    @cached_property
    def values(self) -> list[str]:
        """Each once, however it is spelt, in the order of the rows."""
        values: dict[str, str] = {}
        for cell in dict.fromkeys(self.cells):
            values.setdefault(fold(cell) if len(cell) <= _KIND else cell, cell)
        return list(values.values())

    @cached_property
    def width(self) -> int:
        return max(map(width_of, self.values), default=0)

    @cached_property
    def named_role(self) -> str | None:
        """What the heading says. Of several words, the most telling counts: "Flavour text" is not the text."""
        if role := _ROLE_OF.get(self.field.rstrip(".:")):
            return role
        named = {_ROLE_OF.get(word) for word in re.findall(r"[^\W\d_]+", self.field) if word not in ("card", "no")}
        telling = ("notes", "flavour", "id", "image", "cost", "kind", "footer", "colour", "text", "title")
        return next((role for role in telling if role in named), None)

    @property
    def series(self) -> str | None:
        """What its heading shares with others that are numbered or lettered."""
        return (found[1] or found[3] or "") if (found := _SERIES.fullmatch(self.field)) else None

    def mostly(self, test: Callable[[str], object]) -> bool:
        sample = self.values[:200]
        return sum(bool(test(value)) for value in sample) * 2 > len(sample)

    @cached_property
    def is_numbers(self) -> bool:
        return self.mostly(_NUMBER.fullmatch)

    @cached_property
    def is_ticks(self) -> bool:
        values = {value.casefold() for value in self.values[:9]}
        return values <= TICKED | _UNTICKED and not values >= {"x", "y"}

    @cached_property
    def is_colours(self) -> bool:
        return self.width <= 20 and not self.is_numbers and all(map(colour_named, self.values))

    @property
    def is_serial(self) -> bool:
        return len(self.values) == len(self.cells)

    @property
    def repeats(self) -> bool:
        """Whether it sorts the cards into a few groups."""
        is_few = 1 < len(self.values) <= min(_MOST_KINDS, max(4, len(self.cells) * 2 / 3), len(self.cells) - 1)
        return is_few and self.width <= _KIND and not self.is_numbers and not self.is_ticks


# The columns of each role. The one that is the `colour` may have another role too.
Roles = Mapping[str, Sequence[Column]]


def colour_named(value: str) -> str | None:
    if not value.startswith("#") and not value.isascii():
        return None
    try:
        return parse_colour(value)
    except InputError:
        return None


def columns_of(rows: Sequence[Map], fields: Iterable[str], spellings: Mapping[str, str]) -> list[Column]:
    def cells(field: str) -> list[str]:
        return [cell if isinstance(cell := row.get(field, ""), str) else str(cell) for row in rows]

    return [Column(field, spellings.get(field, field), cells(field)) for field in fields]


def holds_cards(sheet: Sheet) -> bool:
    """Beside its cards, a workbook often has sheets of notes, and of sums."""
    title = field_name(sheet.title)
    if _ROLE_OF.get(title) == "notes" or title.startswith("_") or _PAPERWORK.fullmatch(title):
        return False
    header = find_header(sheet.lines, USUAL_HEADINGS)
    named = {_ROLE_OF.get(field_name(cell)) for cell in sheet.lines[header.at][1]}
    rows = [cells for _, cells in sheet.lines[header.at + 1 : HEADER_WITHIN]]
    is_sums = all(any(getattr(cell, "formula", "") for cell in cells) for cells in rows)
    has_words = any(letter.isalpha() for cells in rows for cell in cells for letter in cell)
    return bool(named & {"title", "text", "image"}) or (has_words and not is_sums)


def require_header(columns: Sequence[Column], deck: str, problems: list[Problem]) -> None:
    """A first card that is taken for the header would be lost."""
    if not columns or any(each.field == "count" or each.field in _ROLE_OF for each in columns):
        return

    def is_a_cell(column: Column) -> bool:
        is_sentence = column.heading.endswith((".", "!", "?", "。")) and width_of(column.heading) > 12
        is_number = column.heading.isdigit() and column.is_numbers
        return is_sentence or is_number or _is_picture(column.heading)

    names = ",".join(["title", "text", "count"][: len(columns)]) + (",..." if columns[3:] else "")
    hint = f"put a header above the rows, or name the columns in order, as in --set decks.{deck}.columns={names}"
    place = place_of(columns[0].field)
    if any(map(is_a_cell, columns)) or not columns[0].all_cells:
        raise fault("no row names the columns" + ("" if columns[0].all_cells else ", or none is a card"), place, hint)
    if len(columns) == 1:
        message = f"{quoted(columns[0].heading)} is taken for a heading, and is not a card"
        problems.append(warning(message, place, f"if it is one, {hint}"))


def choose_roles(
    columns: Sequence[Column], stated: Stated, place: Place, has_icons: bool = False, hidden: Container[str] = ()
) -> Roles:
    """The roles that are `stated`, and a guess for every other column that is filled in."""
    for role in stated.keys() - set(ROLES):
        raise fault(f"the layout `auto` has no role {quoted(role)}", place, suggest(role, ROLES))
    by_field = {column.field: column for column in columns}
    roles = {role: [by_field[field] for field in stated.get(role, ())] for role in ROLES}
    taken = {field for role, fields in stated.items() if role != "colour" for field in fields}
    free = [column for column in columns if column.field not in taken and column.cells]

    def give(role: str, test: Callable[[Column], object], most: int | None = None) -> None:
        """A role for one column is settled once it is stated, as is any that is stated to be `none`."""
        if role in stated and (most == 1 or not stated[role]):
            return
        for column in [column for column in free if test(column)][: most and max(0, most - len(roles[role]))]:
            roles[role].append(column)
            free.remove(column)

    def named(role: str, widest: int = 10_000) -> Callable[[Column], bool]:
        return lambda column: column.named_role == role and column.width <= widest

    give("count", lambda column: column.field == "count", 1)
    give("notes", lambda column: column.field in hidden and column.field != "id")
    give("notes", lambda column: _is_private(column) or column.mostly(lambda cell: "://" in cell))
    give("image", lambda column: named("image")(column) and any(map(_is_picture, column.values)), 1)
    give("image", _is_pictures, 1)
    give("notes", _is_pictures)
    icons = bundled_icons()
    give("icon", lambda each: named("icon")(each) and (has_icons or {*map(str.lower, each.values)} <= set(icons)), 1)
    give("colour", lambda column: named("colour")(column) and column.is_colours, 1)
    give("colour", lambda column: column.values[0].startswith("#") and column.is_colours, 1)
    give("title", lambda column: column.field == "name" and column.width <= 2 * _TITLE, 1)
    give("title", lambda column: named("title", 2 * _TITLE)(column) and not column.is_numbers, 1)
    give("id", lambda column: column.field == "id", 1)
    # A table with next to nothing in it but numbers is of dominoes or playing cards.
    if not any(roles[role] for role in ("title", "image", "icon", "text", "badges")) and len(free) == 2:
        give("pips", lambda _: all(each.width <= 2 and all(map(str.isdecimal, each.values)) for each in free), 2)
    if len(free) + len(roles["colour"]) == 2 and not any(roles[role] for role in ("image", "text", "badges", "cost")):
        others = {column.named_role for column in (*free, *roles["colour"])}
        give("rank", lambda each: others & {"kind", "colour"} and each.field in _RANKS and each.width <= _BADGE, 1)
    give("footer", lambda each: named("footer", _KIND)(each) and (each.field not in _RANKS or each.is_serial))
    give("footer", named("id", _KIND))
    give("flavour", named("flavour"))
    # Under such a heading, words are a brief for the artist.
    give("notes", lambda column: named("image")(column) and column.width > _KIND)
    give("cost", lambda column: named("cost", 5)(column) and width_of(column.heading) <= _BADGE, 1)
    give(
        "kind",
        lambda column: (
            (named("kind", _KIND)(column) or named("colour", _KIND)(column))
            and not column.is_numbers
            and not column.is_ticks
        ),
        3,
    )
    give("text", lambda column: named("text")(column) and not column.is_numbers and not column.is_ticks)
    # An answer follows its question, but a title comes first.
    prose = [*free, *(each for each in roles["text"] if each.mostly(lambda cell: cell.endswith(("?", "？", "؟"))))]
    first_sentence = next((at for at, each in enumerate(columns) if each in prose and each.mostly(_is_sentence)), None)
    # The words of a series, such as a quiz's A, B and C, are read as one list.
    worded = Counter(each.series for each in free if each.series is not None and each.width > 3 and not each.is_numbers)
    if roles["title"] or roles["text"] or any(each.series is None and _may_be_title(each) for each in free):
        give("text", lambda column: worded[column.series or ""] > 1 and column.series is not None)
    leading = [] if roles["rank"] else columns[:first_sentence]
    give("title", lambda column: column in leading and _may_be_title(column) and not column.repeats, 1)
    if not roles["title"] and "title" not in stated and roles["id"] and roles["id"][0].mostly(str.isalpha):
        roles["title"], roles["id"] = roles["id"], []
    if not roles["text"] and not roles["image"] and first_sentence is None:
        give("title", lambda column: column in leading and column.width <= _BADGE and not column.is_ticks, 1)
    if not roles["kind"]:
        give("kind", lambda column: column.repeats and not column.mostly(_is_sentence), 1)
    # A word's translation, or the like, is what the card is for.
    if len(free) == 1 and not roles["text"] and not roles["image"]:
        give("text", lambda column: column.is_serial and column.field not in _STATES and _is_wordy(column))
    give("badges", _may_be_badge, _MOST_BADGES)
    roles["text"] += free
    roles["text"].sort(key=lambda column: 0 if "text" in stated else columns.index(column))
    if not roles["colour"] and "colour" not in stated:
        kinds = [each for each in roles["kind"] if each.repeats or 1 < len(each.values) <= min(6, len(each.cells))]
        groups = [*kinds, *(each for each in (*roles["badges"], *roles["title"]) if each.repeats)]
        # A few names with copies and no rules, such as Wood and Stone, are kinds themselves.
        if roles["count"] and not roles["text"] and not roles["image"]:
            groups += [each for each in roles["title"] if 1 < len(each.values) <= _MOST_KINDS and not each.is_numbers]
        roles["colour"] = sorted(groups, key=lambda each: each.named_role != "colour")[:1]
    elif roles["colour"] and not _is_shown(colour := roles["colour"][0], roles):
        # "Red" on a card is a word of the game, but "seagreen" only says how to print it.
        roles["kind"] += [colour] if {value.lower() for value in colour.values} <= _PLAIN_COLOURS else []
    if "colour" in stated:
        roles["text"] = [each for each in roles["text"] if not (each in roles["colour"] and each.is_colours)]
        roles["badges"] = [each for each in roles["badges"] if not (each in roles["colour"] and each.is_colours)]
    if len(roles["pips"]) not in (0, 2):
        raise fault("a domino has two columns of pips", place, "name both, as in `pips: [left, right]`")
    # Pips and a rank take the whole face. Where there is more to show, they are badges.
    for role, beside in (("rank", ("title", "kind", "colour")), ("pips", ("colour",))):
        if (role == "rank" and roles[role][1:]) or any(
            roles[each] for each in set(ROLES) - {role, *beside, "count", "notes"}
        ):
            roles["badges"][:0], roles[role] = roles[role], []
    return {role: found for role, found in roles.items() if found}


def _is_shown(column: Column, roles: Roles) -> bool:
    return not column.cells or any(column in columns for role, columns in roles.items() if role != "colour")


def _is_private(column: Column) -> bool:
    """No template can name a heading that has braces. A status or a note may be part of the game."""
    if column.field in _STATES:
        return column.mostly(_PROGRESS.match)
    is_music = column.field == "note" and column.width <= 2
    return (column.named_role == "notes" and not is_music) or column.field[0] == "_" or bool({*"{}"} & {*column.field})


def _is_pictures(column: Column) -> bool:
    return column.mostly(_is_picture)


def _is_picture(cell: str) -> bool:
    return cell.lower().endswith(PICTURE_SUFFIXES)


def _is_sentence(cell: str) -> bool:
    return cell.endswith((".", "?", "。", "？")) and width_of(cell) > 6


def _is_wordy(column: Column) -> bool:
    return column.width > 5 and column.mostly(lambda cell: not any(map(str.isdigit, cell)))


def _may_be_badge(column: Column) -> bool:
    return column.width <= _BADGE and width_of(column.heading) <= 2 * _BADGE and not column.mostly(_is_sentence)


def _may_be_title(column: Column) -> bool:
    is_words = not column.is_numbers and not column.is_ticks and not column.mostly(_is_sentence)
    return is_words and column.width <= _TITLE and len(column.cells) * 2 > len(column.all_cells)
