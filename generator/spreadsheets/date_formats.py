"""Showing a spreadsheet's count of days as the date or the time that its format code says."""

import datetime
import locale
from functools import lru_cache

from generator.spreadsheets.format_codes import DIGITS, FormatSection, Token, sections_of

_DAY_ZERO = datetime.datetime(1899, 12, 30)
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_SECONDS_IN_A_DAY = 86_400
# Excel counts a 29 February 1900 that never was, so its days before that are one out.
_FALSE_LEAP_DAY = 60
_GREGORIAN, _BUDDHIST = (0, 1, 2, 9, 10, 11, 12), 7  # Windows' numbers for calendars.
_BUDDHIST_YEARS_AHEAD = 543
# These follow each computer's own settings, which the file does not record.
_SYSTEM_FORMATS = {"f800": "dddd, mmmm d, yyyy", "x-sysdate": "dddd, mmmm d, yyyy"}


def shown_date(serial: float, section: FormatSection, first_day: int) -> str:
    if system := _SYSTEM_FORMATS.get(section.locale.lower()):
        section = sections_of(system)[0]
    if section.numerals_and_calendar[1] not in (*_GREGORIAN, _BUDDHIST):
        raise ValueError("an unknown calendar")
    tokens = section.tokens
    is_duration = any(token.kind == "date" and token.text.startswith("[") for token in tokens)
    if serial < 0 and not is_duration and not first_day:
        first_day = -1  # Cancels the correction below: only LibreOffice writes such dates, and it counts truly.
    decimals = sum(token == (DIGITS, "0") for token in tokens)
    seconds, part = divmod(round(abs(serial) * _SECONDS_IN_A_DAY * 10**decimals), 10**decimals)
    days = first_day + 1 if serial + first_day < _FALSE_LEAP_DAY else first_day
    moment = _DAY_ZERO + datetime.timedelta(days, -seconds if serial < 0 and not is_duration else seconds)
    fraction = list(str(part).zfill(decimals))
    shown = ["-"] if serial < 0 and is_duration else []
    for index, token in enumerate(tokens):
        if token == (DIGITS, "0"):
            shown.append(fraction.pop(0))
        elif token.kind == "/" and section.locale:
            shown.append(_separator(section.language))
        elif token.kind != "date":
            shown.append(token.text)
        elif token.text.startswith("["):
            shown.append(str(seconds // _SECONDS[token.text[1].lower()]).zfill(len(token.text) - 2))
        else:
            shown.append(_field(moment, section, index))
    return "".join(shown).strip()


def _field(moment: datetime.datetime, section: FormatSection, index: int) -> str:
    written = section.tokens[index].text
    letter, length = written[0].lower(), len(written)
    if "/" in written:
        half = written.split("/")[moment.hour // 12]
        return half.upper() if len(half) == 2 else half
    if letter in "yb":
        is_buddhist = letter == "b" or section.numerals_and_calendar[1] == _BUDDHIST
        year = moment.year + (_BUDDHIST_YEARS_AHEAD if is_buddhist else 0)
        return f"{year % 100:02}" if length <= 2 else str(year)
    if letter == "m" and length > 2:
        # In many languages, a month has one form beside a day (M) and another by itself (L).
        has_day = any(token.kind == "date" and token.text.lower() in ("d", "dd") for token in section.tokens)
        pattern = ("M" if has_day else "L") * (length if length <= 5 else 4)
        return _in_language(pattern, section.language, moment.month, 15)
    if letter in "an" or (letter == "d" and length > 2):
        pattern = "EEE" if written.lower() in ("ddd", "aaa", "nn") else "EEEE"
        return _in_language(pattern, section.language, 1, 1 + moment.weekday())
    numbers = {"d": moment.day, "h": moment.hour, "s": moment.second, "m": moment.month}
    if _means_minutes(section.tokens, index):
        numbers["m"] = moment.minute
    if any(token.kind == "date" and "/" in token.text for token in section.tokens):
        numbers["h"] = moment.hour % 12 or 12
    return str(numbers[letter]).zfill(min(length, 2))


def _means_minutes(tokens: tuple[Token, ...], index: int) -> bool:
    """`m` is the month, except just after hours or just before seconds."""
    before = [token.text.lower().strip("[") for token in tokens[:index] if token.kind == "date"]
    after = [token.text.lower().strip("[") for token in tokens[index + 1 :] if token.kind == "date"]
    return bool(before and before[-1].startswith("h")) or bool(after and after[0].startswith("s"))


def _separator(language: str) -> str:
    """A bare `/` stands for the language's own sign between the parts of a date."""
    return next((sign for sign in _in_language("short", language, 1, 1) if sign in "./-"), "/")


@lru_cache(maxsize=256)
def _in_language(pattern: str, language: str, month: int, day: int) -> str:
    """A day of 2024, which began on a Monday, in one of ICU's date patterns. With no language, in English."""
    from icu4py.messageformat import MessageFormat

    try:
        tag = locale.windows_locale.get(int(language, 16), "en") if len(language) > 2 else language
    except ValueError:
        tag = language.replace("-", "_")
    # Spreadsheets have "Sep" in every kind of English, where ICU has "Sept" in some.
    tag = "en" if not tag or tag.startswith("en_") else tag
    message = MessageFormat(f"{{day,date,{pattern}}}", f"{tag}@calendar=gregorian")
    return message.format({"day": datetime.datetime(2024, month, day, 12)})
