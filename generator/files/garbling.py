"""Telling when a file that was read as Windows-1252 is in another legacy encoding.

Such a file does not say what it is in, so the only evidence is whether its words look like Western European ones.
"""

import re
import unicodedata
from typing import NamedTuple

from generator.problems.wording import quoted

# Cyrillic, Greek or a two-byte script; Mac Roman; UTF-8 with a stray byte; signs that are letters in Central Europe;
# and bytes that Windows-1252 does not have.
_GARBLED = re.compile(
    r"(?<!\w)[À-ÖØ-öø-ÿ]{4}|[a-z][ŽŠŸŒ]|Ã[¡-¿]|â€|[ƒˆ˜¯¸¨¤¦¬][^\W\d]|[a-z][‚„†‡ˆ‰‹›¡¢¿¶±][a-z]"
    r"|[A-Za-z][¹³¾¼º£¥ª][A-Za-z]|(?<![\w/])[£¥¼¾³ª][a-zà-ÿ]{2}|[\udc80-\udcff]"
)
_VOWELS = "aeiouyàáâãäåæèéêëíîïóôõöøúûü"
_RARE = r"(?!)"  # Matches nothing.
# The letters that are other letters in Central European, Baltic or Turkish files, each as Western words use it.
_USUAL = {
    "à": r"à\b|(?<=[a-z])à[a-z]+[aei]\b",
    "ã": r"ã(?:os?|es?|s|i\w+|ozinh\w+)\b|(?<=[çhlmf])ã\b",
    "æ": rf"(?<![{_VOWELS}])æ[a-z]|(?<=[rnlfkv])æ\b",
    "ç": r"(?<=[aeinoru])ç[aouãõáâéêíóôú]|\bça\b",
    "è": rf"(?<![aeê])è(?:[^\W{_VOWELS}k]{{1,3}}e|qu|gu|s\b)|(?<=[fhoct])è\b|\bè\b",
    "ê": r"(?<!i)ê(?:[tmvlpq]|ch|n[ecid]|s\b)|(?<=[cvul])ê\b",
    "ì": r"(?<=[sdlrc])ì\b",
    "î": r"(?<=[aodg])î[tnlc]|\bîl|îm[ea]",
    "ð": _RARE,
    "ñ": rf"(?<=[{_VOWELS}])ñ[{_VOWELS}]",
    "ò": r"(?<=[rui])ò\b",
    "õ": r"õe",
    "ø": r"ø(?![eiaáíì])|øj",
    "ù": r"(?<=[oit])ù\b",
    "û": r"(?<=[oarsmdfl])û[tlr]|\bdû\b",
    "ý": _RARE,
    "þ": _RARE,
    "œ": r"œ(?:u|il)",
    "ÿ": _RARE,
}
_SIGN_AGAINST_A_LETTER = re.compile(r"[a-zà-ÿ]{2}[¹³¿¾¼º£¥ª±¶]|[¹³¾¼º][a-zà-ÿ]")
_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*[^\x00-\x7f\s][^\s\x00-@\[-`{-\x7f]*")
_ALPHABETIC = ("windows-1250", "windows-1254", "windows-1257", "mac-roman", "cp850")
_OTHER_SCRIPTS = ("windows-1251", "windows-1253", "shift-jis", "gbk", "windows-1255", "windows-1256")
_MOST_WORDS = 5000


class Doubt(NamedTuple):
    """A word, as Windows-1252 reads it, that suggests another encoding."""

    word: str
    offset: int
    certain: bool

    def readings(self) -> str:
        """What the word is in the likeliest other encodings, for the user to recognise."""
        raw = self.word.encode("cp1252", errors="surrogateescape")
        has_latin = len(re.findall("[A-Za-z]", self.word)) * 3 >= len(self.word)
        found: dict[str, str] = {}
        for encoding in _ALPHABETIC if has_latin else _OTHER_SCRIPTS + _ALPHABETIC:
            reading = raw.decode(encoding, errors="replace")
            is_a_word = all(unicodedata.category(letter) in ("Lu", "Ll", "Lo") for letter in reading)
            mixes_scripts = encoding in _OTHER_SCRIPTS and re.search("[A-Za-z]", reading)
            if is_a_word and not mixes_scripts and reading != self.word:
                found.setdefault(reading, encoding)
        return ", ".join(f"{quoted(reading)} in {encoding}" for reading, encoding in list(found.items())[:3])


def doubt_about(text: str) -> Doubt | None:
    """The first word that is surely garbled or, failing that, the first that is unusual."""
    unusual, seen = None, set()
    for word in _WORD.finditer(text):
        if word[0] in seen:
            continue
        if _GARBLED.search(word[0]):
            return Doubt(word[0], word.start(), certain=True)
        if unusual is None and _is_unusual(word[0].lower()):
            unusual = Doubt(word[0], word.start(), certain=False)
        seen.add(word[0])
        if len(seen) > _MOST_WORDS:
            break
    return unusual


def _is_unusual(word: str) -> bool:
    if _SIGN_AGAINST_A_LETTER.search(word) or re.search("[à-öø-ÿ]{3}", word):
        return True
    letters = ((index, letter) for index, letter in enumerate(word) if letter in _USUAL)
    return any(not re.compile(_USUAL[letter]).match(word, index) for index, letter in letters)
