"""Showing a number as a spreadsheet's format code says: percent, money, padding, fractions and the rest."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from generator.spreadsheets.cells import Run, plain_number
from generator.spreadsheets.date_formats import shown_date
from generator.spreadsheets.format_codes import DIGITS, FormatSection, Token, sections_of, text_of

# The formats that an xlsx file names by number alone. 14 and 22 follow each computer's own order of day and month,
# which the file does not record, so they are written in the one order that cannot be misread.
BUILT_IN = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)",
    8: "$#,##0.00;($#,##0.00)",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    22: "yyyy-mm-dd h:mm",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    41: "#,##0;(#,##0);-",
    42: "$#,##0;$(#,##0);$-",
    43: "#,##0.00;(#,##0.00);-",
    44: "$#,##0.00;$(#,##0.00);$-",
    48: "##0.0E+0",
    49: "@",
    **dict.fromkeys([*range(27, 32), 36, *range(50, 59)], "yyyy-mm-dd"),  # East Asian dates.
    **dict.fromkeys(range(32, 36), "h:mm:ss"),
}
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_PADDING = {"0": "0", "?": " ", "#": ""}  # What each placeholder shows where the number has no digit.
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)  # Room for any float's digits.
_GENERAL_DIGITS = 10


def shown_text(runs: list[Run], code: str) -> list[Run]:
    """Text with whatever its format puts round it."""
    sections = sections_of(code)
    if len(sections) < 4 and not sections[-1].has("@"):
        return runs
    parts = (runs if token.kind in ("@", "general") else [Run(token.text)] for token in sections[-1].tokens)
    return [run for part in parts for run in part]


def shown_number(number: float, code: str, first_day: int = 0) -> str:
    """Raises `ValueError` if the format is not understood. `first_day` is what the workbook adds to dates."""
    section, signed = _section_for(number, sections_of(code))
    # Outside quotes, these stand for eras, quarters, weeks and Chinese halves of the day.
    has_codes = any(token.kind == "other" and token.text.lower() in "begqrw午" for token in section.tokens)
    is_number = not section.has("date") and (section.has(DIGITS) or section.has("general"))
    if section.has("unknown") or section.numerals_and_calendar[0] > 1 or (has_codes and not is_number):
        raise ValueError(code)
    if section.has("date"):
        return shown_date(number, section, first_day)
    size = Decimal(plain_number(abs(number)))
    tokens = list(section.tokens)
    if not section.has(DIGITS):
        shown = "".join(_general(size) if token.kind in ("general", "@") else token.text for token in tokens)
    elif (slash := _fraction_bar(tokens)) is not None:
        shown = _fraction(size, tokens[:slash], tokens[slash + 1 :])
    elif section.has("exponent"):
        shown = _scientific(size, tokens)
    else:
        shown = _decimal(size, tokens)
    # Spaces that only line up a column mean nothing on a card.
    shown = re.sub(" +", " ", shown).strip()
    return f"-{shown}" if signed and number < 0 and re.search("[1-9]", shown) else shown


def _section_for(number: float, sections: tuple[FormatSection, ...]) -> tuple[FormatSection, bool]:
    """The section that applies, and whether the minus sign is still to be written."""
    sections = tuple(each for each in sections[:3] if not each.has("@")) or sections_of("General")
    usual = [(">", 0.0), ("<", 0.0)] if len(sections) == 3 else [(">=", 0.0)] if len(sections) == 2 else []
    for index, section in enumerate(sections):
        condition = section.condition or (usual[index] if index < len(usual) else None)
        if condition is None:
            is_for_negatives = index == 1 and sections[0].condition in (None, (">=", 0.0), (">", 0.0))
            return section, not is_for_negatives
        sign, bound = condition
        if _COMPARISONS.get(sign, operator.ne)(number, bound):
            return section, not (sign.startswith("<") and sign != "<>" and bound <= 0)
    return sections_of("General")[0], True


def _general(size: Decimal) -> str:
    """Whole numbers in full, and others to the ten digits that a wide enough column shows."""
    if size == size.to_integral_value() and size.adjusted() < 15:
        return f"{size:f}"
    return f"{float(size):.{max(_GENERAL_DIGITS, min(size.adjusted() + 1, 15))}G}"


def _digit_places(tokens: list[Token]) -> list[int]:
    return [index for index, token in enumerate(tokens) if token.kind == DIGITS]


def _decimal(size: Decimal, tokens: list[Token]) -> str:
    point = next((index for index, token in enumerate(tokens) if token.kind == "."), len(tokens))
    places = _digit_places(tokens)
    whole_places = [index for index in places if index < point]
    # A comma between digits groups thousands, and one after them divides by a thousand.
    commas = [index for index, token in enumerate(tokens) if token.kind == ","]
    grouped = any(whole_places[0] < index < whole_places[-1] for index in commas) if whole_places else False
    thousands = sum(index > places[-1] or (whole_places[-1:] < [index] and index < point) for index in commas)
    percents = sum(token.kind == "%" for token in tokens)
    decimals = len(places) - len(whole_places)
    scaled = size.scaleb(2 * percents - 3 * thousands).quantize(Decimal(1).scaleb(-decimals), context=_EXACT)
    whole, _, fraction = f"{scaled:f}".partition(".")
    before = _whole(whole.lstrip("0"), tokens[:point], grouped)
    if point == len(tokens):
        return before
    digits = list(fraction.rstrip("0"))
    after = (
        (digits.pop(0) if digits else _PADDING[token.text]) if token.kind == DIGITS else token.text
        for token in tokens[point + 1 :]
        if token.kind != ","
    )
    has_decimals = bool(digits) or any(token == (DIGITS, "0") for token in tokens[point:])
    return f"{before}{'.' if has_decimals or not decimals else ''}{''.join(after)}"


def _whole(digits: str, tokens: list[Token], grouped: bool = False) -> str:
    """The digits in their placeholders from the right. The first placeholder takes all that are left over."""
    places = _digit_places(tokens)
    shown = [token.text if token.kind not in (DIGITS, ",") else "" for token in tokens]
    if not places:
        return "".join(shown) + digits
    written = 0
    for index in reversed(places):
        taken = digits if index == places[0] else digits[-1:]
        digits = digits[: len(digits) - len(taken)]
        for digit in reversed(taken or _PADDING[tokens[index].text]):
            begins_a_group = grouped and digit != " " and written > 0 and written % 3 == 0
            shown[index] = digit + ("," if begins_a_group else "") + shown[index]
            written += 1
    return "".join(shown)


def _scientific(size: Decimal, tokens: list[Token]) -> str:
    at = next(index for index, token in enumerate(tokens) if token.kind == "exponent")
    mantissa, marker = tokens[:at], tokens[at].text
    point = next((index for index, token in enumerate(mantissa) if token.kind == "."), at)
    step, decimals = max(1, len(_digit_places(mantissa[:point]))), len(_digit_places(mantissa[point:]))
    exponent = size.adjusted() // step * step if size else 0
    if size.scaleb(-exponent).quantize(Decimal(1).scaleb(-decimals), context=_EXACT) >= 10**step:
        exponent += step
    sign = "-" if exponent < 0 else marker[1].replace("-", "")
    return _decimal(size.scaleb(-exponent), mantissa) + marker[0] + sign + _whole(str(abs(exponent)), tokens[at + 1 :])


def _fraction_bar(tokens: list[Token]) -> int | None:
    for index in range(1, len(tokens) - 1):
        after = tokens[index + 1]
        if tokens[index].kind == "/" and tokens[index - 1].kind == DIGITS and after.kind in (DIGITS, "figure"):
            return index
    return None


def _fraction(size: Decimal, before: list[Token], after: list[Token]) -> str:
    numerator_at = len(before)
    while numerator_at and before[numerator_at - 1].kind == DIGITS:
        numerator_at -= 1
    lead = before[:numerator_at]
    length = next((index for index, token in enumerate(after) if token.kind not in (DIGITS, "figure")), len(after))
    below, tail = text_of(after[:length]), text_of(after[length:])
    if after[0].kind == "figure":  # The format states the denominator, as in `# ?/8`.
        denominator = int(below)
        numerator = int((size * denominator).to_integral_value(ROUND_HALF_UP))
    else:
        numerator, denominator = Fraction(size).limit_denominator(10**length - 1).as_integer_ratio()
    if not _digit_places(lead):
        return f"{text_of(lead)}{numerator}/{denominator}{tail}"
    whole, numerator = divmod(numerator, denominator)
    grouped = any(token.kind == "," for token in lead)
    if not numerator:
        return _whole(str(whole), lead, grouped).rstrip() + tail
    return f"{_whole(str(whole or ''), lead, grouped)}{numerator}/{denominator}{tail}"
