"""Finding the column that says how many copies to print, where it is not headed `count`."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from generator.files.tree import place_of
from generator.problems import Problem, warning
from generator.problems.wording import is_slip, listed, quoted
from generator.spreadsheets.cells import value_of


def _words(text: str) -> list[str]:
    """In lower case and without accents."""
    letters = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+|#", letters.casefold())


# Each of these means copies by itself.
_COPIES = set(
    _words(
        "count counts qty qnty quant quantity quantities copies amount amt many pcs frequency freq duplicates "
        "anzahl anz menge stück stückzahl stk kopien exemplare kartenanzahl kartenzahl quantité qté exemplaires "
        "cantidad cant copias ejemplares unidades quantità qtà copie quantidade qtd qtde quantitat aantal kopieën "
        "exemplaren antal antall määrä lukumäärä kpl ilość sztuk szt kopii počet množství kusů darab darabszám db "
        "mennyiség cantitate adet miktar količina количество кол копий копии штук шт кількість брой ποσότητα πλήθος "
        "כמות الكمية العدد عدد تعداد jumlah 枚数 数量 個数 部数 數量 张数 張數 份数 份數 수량 매수 개수 장수"
    )
)
# These may be a card's own number, as in "Card no.", unless a plural follows, as in "No. of cards".
_NUMBER = set(_words("number num no nr n nb # nombre número numero liczba zahl число x total"))
_PIECES = set(
    _words(
        "cards tiles tokens pieces deck print karten cartes cartas carte kaarten kart karet kort карт "
        "prints printed game box set"
    )
)
_FILLERS = set(_words("of in the to per each how card tile token de di der d im en du во"))
_WHOLE = re.compile(r"\d{1,9}(?:[.,]0)?")


def means_copies(heading: str) -> bool | None:
    """True for "Anzahl" or "Number of cards", False for "Amount of gold", and None for "Number", which may."""
    words = set(_words(heading))
    if len(heading) < 10 and any(is_slip(heading.lower(), meant) for meant in ("count", "quantity", "copies")):
        return True
    if not words <= _COPIES | _NUMBER | _PIECES | _FILLERS:
        return False
    if words & _COPIES or (words & _NUMBER and words & _PIECES) or words in ({"in", "deck"}, {"per", "deck"}):
        return True
    return None if words & _NUMBER or words & {"cards", "print"} else False


def copies_field(rows: Sequence[Mapping[str, str]], used: Collection[str], problems: list[Problem]) -> str | None:
    """The field that holds the copies, among those that are not `used` and are mostly whole numbers."""
    clear, unclear = [], []
    for field in dict.fromkeys(field for row in rows for field in row):
        if field in used or (meaning := means_copies(field)) is False:
            continue
        cells = [value_of(row[field]) for row in rows if isinstance(row.get(field), str) and row[field]]
        numbers = [cell for cell in cells if _WHOLE.fullmatch(cell)]
        if not numbers or len(numbers) * 2 < len(cells):
            continue
        if meaning:
            clear.append(field)
        elif len(numbers) < 4 or len(set(numbers)) < len(numbers):  # Many that all differ are serial numbers.
            unclear.append(field)
    hint = "if it is, rename it to `count`; if not, to `notes`"
    if len(clear) > 1:
        message = f"{listed([quoted(field) for field in clear])} could each be the number of copies"
        problems.append(Problem(message, place_of(clear[1]), "rename the one that is to `count`"))
    if clear:
        return clear[0]
    for field in unclear:
        message = f"it is unclear whether {quoted(field)} is the number of copies, so each row is printed once"
        problems.append(warning(message, place_of(field), hint))
    return None
