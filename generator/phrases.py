"""The phrases that Tilepress prints on paper, in English or as a words file has them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent
FOLDER = (_PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent) / "templates" / "words"
FIELD = re.compile(r"\{([^{}]*)\}")
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
# Languages that are written from the right, and the scripts that are, as in `az-Arab`.
_LEFTWARD_LANGUAGES = re.compile(
    "apc|ar[asyz]?|bal|bgn|bqi|brh|ckb|dv|fas?|heb?|iw|ks|lrc|mzn|nqo|ps|rhg|sdh?|skr|syr|trw|ug|urd?|yi"
)
_LEFTWARD_SCRIPTS = {"adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa"}

# One wording, or one for each plural form or exact number.
Phrase = str | Mapping[str, str]


@dataclass(frozen=True)
class Phrases:
    """Call it with a phrase's key and its fields, as in `say("sheets", count=3)`. `count` picks the plural form.

    `own` are the user's phrases, and any that they leave out is English. A key such as `make.dice/by-machine` is a
    special case of `make.dice`, whose translation is used if the words file has only that.

    Fingerprints are taken with `first_wording`, so that rewording the English asks for no reprint.
    """

    own: Mapping[str, Phrase] = field(default_factory=dict, hash=False)
    language: str = "en"
    first_wording: bool = False

    def __call__(self, key: str, /, **fields: object) -> str:
        phrase, language = self.translation(key), self.language
        if phrase is None:
            phrase, language = (self.first_wording and first_english().get(key)) or english()[key], "en"
        if not isinstance(phrase, str):
            count = fields["count"]
            assert isinstance(count, int)
            phrase = phrase.get(str(count)) or phrase.get(plural_form(count, language)) or phrase["other"]
        return FIELD.sub(lambda found: self._written(fields[found[1].strip().lower()]), phrase)

    def translation(self, key: str) -> Phrase | None:
        return self.own.get(key, self.own.get(key.partition("/")[0]))

    def join(self, items: Iterable[str], conjunction: Literal["and", "or", "comma"] = "and") -> str:
        """`a, b and c`."""
        *most, last = list(items) or [""]
        if not most:
            return last
        text = most[0]
        for item in most[1:]:
            text = self("list.comma", first=text, last=item)
        return self(f"list.{conjunction}", first=text, last=last)

    @property
    def is_right_to_left(self) -> bool:
        language, *others = self.language.lower().split("_")
        if others and len(script := others[0]) == len("arab"):
            return script in _LEFTWARD_SCRIPTS
        return bool(_LEFTWARD_LANGUAGES.fullmatch(language))

    def changed(self, *keys: str) -> list[Phrase]:
        """For the fingerprint of a face that shows these phrases. A later release's English changes nothing."""
        return [self.own[key] for key in keys if key in self.own]

    def _written(self, value: object) -> str:
        if isinstance(value, int) and self.language == "en":
            return f"{value:,}"
        return f"{value:g}" if isinstance(value, float) else str(value)


ENGLISH = Phrases()


@cache
def english() -> dict[str, Phrase]:
    return _read(english_files())


@cache
def first_english() -> dict[str, Phrase]:
    """The phrases that have been reworded since a release, as it had them."""
    return _read([FOLDER / "reworded" / "first-english.yaml"])


def _read(files: Iterable[Path]) -> dict[str, Phrase]:
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    parts = (yaml.load(path.read_bytes(), loader) or {} for path in files)
    return {key: phrase for part in parts for key, phrase in part.items()}


def english_files() -> list[Path]:
    return sorted(FOLDER.glob("*.yaml"))


@lru_cache(maxsize=1024)
def plural_form(count: int, language: str) -> str:
    """`zero`, `one`, `two`, `few`, `many` or `other`, by Unicode's rules for the language."""
    if language == "en":
        return "one" if count == 1 else "other"
    from icu4py.messageformat import MessageFormat

    each_named = "".join(f"{form}{{{form}}}" for form in PLURAL_FORMS)
    return MessageFormat(f"{{count, plural, {each_named}}}", language).format({"count": count})
