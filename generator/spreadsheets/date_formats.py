"""Showing a spreadsheet's count of days as the date or the time that its format code says."""

import datetime
import locale
from functools import lru_cache
from typing import Any

from generator.spreadsheets.format_codes import DIGITS, FormatSection, Token, sections_of

_DAY_ZERO = datetime.datetime(1899, 12, 30)
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_SECONDS_IN_A_DAY = 86_400
# Excel counts a 29 February 1900 that never was, so its days before that are one out.
_FALSE_LEAP_DAY = 60
# These follow each computer's own settings, which the file does not record.
_SYSTEM_FORMATS = {"f800": "dddd, mmmm d, yyyy", "x-sysdate": "dddd, mmmm d, yyyy"}


def serial_of(moment: datetime.datetime) -> float:
    return (moment - _DAY_ZERO).total_seconds() / _SECONDS_IN_A_DAY


def shown_date(serial: float, section: FormatSection, first_day: int) -> str:
    if system := _SYSTEM_FORMATS.get(section.locale.lower()):
        section = sections_of(system)[0]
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
            shown.append(_separator(section.locale))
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
    if letter == "y":
        return f"{moment.year % 100:02}" if length <= 2 else str(moment.year)
    if letter == "m" and length > 2:
        width = {3: "abbreviated", 5: "narrow"}.get(length, "wide")
        has_day = any(token.kind == "date" and token.text.lower() in ("d", "dd") for token in section.tokens)
        return str(_names(section.locale).months["format" if has_day else "stand-alone"][width][moment.month])
    if letter in "an" or (letter == "d" and length > 2):
        is_short = written.lower() in ("ddd", "aaa", "nn")
        return str(_names(section.locale).days["format"]["abbreviated" if is_short else "wide"][moment.weekday()])
    numbers = {"d": moment.day, "h": moment.hour, "s": moment.second, "m": moment.month}
    if _means_minutes(section.tokens, index):
        numbers["m"] = moment.minute
    if any(token.kind == "date" and "/" in token.text for token in section.tokens):
        numbers["h"] = moment.hour % 12 or 12
    return str(numbers[letter]).zfill(min(length, 2))


def _means_minutes(tokens: tuple[Token, ...], index: int) -> bool:
    """`m` is the month, except next after hours or next before seconds."""
    before = [token.text.lower().strip("[") for token in tokens[:index] if token.kind == "date"]
    after = [token.text.lower().strip("[") for token in tokens[index + 1 :] if token.kind == "date"]
    return bool(before and before[-1].startswith("h")) or bool(after and after[0].startswith("s"))


def _separator(language: str) -> str:
    """A bare `/` stands for the language's own sign between the parts of a date."""
    return next((sign for sign in _names(language).date_formats["short"].pattern if sign in "./-"), "/")


@lru_cache(maxsize=16)
def _names(language: str) -> Any:
    """The names of months and days in the format's language. English stands in for one that it does not name."""
    from babel import Locale, UnknownLocaleError

    try:
        # Before the language's four digits, Windows may put a calendar and a style of numerals.
        tag = locale.windows_locale.get(int(language[-4:], 16), "en")
    except ValueError:
        tag = language.replace("-", "_") or "en"
    try:
        found = Locale.parse(tag)
    except (UnknownLocaleError, ValueError):
        return Locale("en")
    return Locale("en") if found.language == "en" else found
