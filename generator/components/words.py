"""Reading a words file: the user's own wording of what Tilepress prints."""

import re
from collections.abc import Iterator
from functools import reduce
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from generator.components.bundled_texts import bundled_texts
from generator.definitions.extending import find, read_chain
from generator.definitions.validation import validate
from generator.definitions.values import Model, Words, parse_text, whole
from generator.files.tree import Text, find_key, fold, lookup, map_at, merge, place_of
from generator.phrases import ENGLISH, FIELD, PLURAL_FORMS, Phrase, Phrases, english, first_english, plural_form
from generator.problems import InputError, Problem, fault, warning
from generator.problems.wording import nearest, quoted, suggest

if TYPE_CHECKING:
    from generator.drawing.fonts.families import Family

_LANGUAGE_CODE = re.compile("[A-Za-z]{2,3}(_[A-Za-z0-9]{2,8}){0,3}")
# ICU gives every number the form `other` in a language that it does not know, and rightly so in these.
_WITHOUT_PLURALS = re.compile(
    "bm|bo|dz|hnj|id|ig|ii|in|ja|jbo|jv|jw|kde|kea|km|ko|lkt|lo|ms|my|nqo|osa|sah|ses|sg|su|th|to|tpi|vi|wo|yo|yue|zh"
)


class WordsFile(Model):
    """The wording of all that Tilepress prints on paper."""

    format: Annotated[int, whole(1, 1)] = Field(1, description="The version of this file format.")
    extends: Words | None = Field(None, description="The path of another words file to build on.")
    language: Words = Field(Text("en"), description="A code such as de, pl or pt-BR, which picks the plural forms.")
    words: dict[str, Any] = Field({}, description="Each phrase under its key. One that is left out stays English.")


def translated(tree: Any, problems: list[Problem]) -> tuple[Any, Phrases]:
    """A definition's tree with the bundled games' names and texts as its `words` file has them, and that file."""
    name = lookup(tree, "words")
    if not isinstance(name, Text) or not name.strip():
        return tree, ENGLISH
    try:
        say = read_words(name, problems)
    except InputError as error:
        problems += [each for each in error.problems if each not in problems]
        return tree, ENGLISH
    for key, text in bundled_texts().items():
        if key in say.own and text.path:
            tree = _replaced(tree, text.path, text.english, say.own[key])
    if lookup(tree, "name") is None and "game.untitled" in say.own:
        tree = merge(tree, {"name": say.own["game.untitled"]})
    return tree, say


def read_words(name: str, problems: list[Problem]) -> Phrases:
    """A faulty phrase is added to `problems`, and stays English."""
    chain = read_chain(find(name, {}, "words file"), {}, "words file", problems, place_of(name))
    content = validate(WordsFile, reduce(merge, chain), problems)
    originals = english() | {key: text.english for key, text in bundled_texts().items()}
    keys = {fold(key): key for key in originals}
    written = {key: value for link in chain for key, value in _phrases_of(link)}
    own: dict[str, Phrase] = {}
    for typed, value in written.items():
        try:
            if (key := keys.get(fold(typed))) is None:
                close = nearest(typed, originals)
                hint = f'did you mean "{close}"?' if close else "`tilepress template words` lists every phrase"
                raise fault(f"unknown phrase {quoted(typed)}", place_of(typed), hint)
            phrase = _phrase(typed, value, originals[key])
            if key in english():
                problems += _field_problems(typed, phrase, originals[key])
        except InputError as error:
            problems += error.problems
            continue
        # A line that was left as an earlier release had it is not a translation either.
        is_english = phrase in (originals[key], first_english().get(key))
        if not is_english and (key not in english() or _fields(phrase) <= _fields(originals[key])):
            own[key] = phrase
    return Phrases(own, _language(content.language, problems))


def unprintable(say: Phrases, family: "Family") -> Iterator[Problem]:
    """Phrases with characters that the game's fonts lack. Only the first is reported, as one font fixes them all."""
    from generator.drawing.text.fitting import Style, width_of

    for key, phrase in say.own.items():
        for text in _wordings(phrase):
            try:
                width_of(FIELD.sub("", text), Style(family, 10))
            except InputError as error:
                yield Problem(f"the phrase {quoted(key)} {error.message}", place_of(text), error.hint)
                return


def _phrases_of(link: Any) -> Iterator[tuple[str, Any]]:
    """A key with no value counts as left out."""
    words = lookup(link, "words")
    if isinstance(words, dict):
        yield from ((key, value) for key, value in words.items() if value is not None)


def _phrase(key: str, value: Any, original: Phrase) -> Phrase:
    if not isinstance(value, dict):
        return _text(key, value)
    if "count" not in _fields(original):
        hint = "write one text, in quotes if it begins with {"
        raise fault(f"the phrase {quoted(key)} has no {{count}}, so it has no plural forms", place_of(key), hint)
    for form in value:
        if fold(form) not in PLURAL_FORMS and not form.isdecimal():
            hint = f"{suggest(form, PLURAL_FORMS)}, or a number. A text that begins with {{ needs quotes"
            raise fault(f"unknown plural form {quoted(form)} in {quoted(key)}", place_of(form), hint)
    forms = {fold(form): _text(key, text) for form, text in value.items() if text is not None}
    if "other" not in forms:
        raise fault(
            f'the phrase {quoted(key)} needs the form "other"', place_of(key), "it is used for any other number"
        )
    return forms


def _text(key: str, value: object) -> Text:
    try:
        return parse_text(value)
    except InputError as error:
        raise fault(f"the phrase {quoted(key)} {error.message}", place_of(key), error.hint) from None


def _wordings(phrase: Phrase) -> list[str]:
    return [phrase] if isinstance(phrase, str) else list(phrase.values())


def _fields(phrase: Phrase) -> set[str]:
    named = {name.strip().lower() for text in _wordings(phrase) for name in FIELD.findall(text)}
    return named if isinstance(phrase, str) else named | {"count"}


def _field_problems(key: str, phrase: Phrase, original: Phrase) -> Iterator[Problem]:
    offered = sorted(_fields(original))
    for text in _wordings(phrase):
        for name in sorted(_fields(text).difference(offered)):
            hint = f"leave the words in braces untranslated; {suggest(name, offered) or 'this phrase has no fields'}"
            yield Problem(f"unknown field {quoted(name)} in the phrase {quoted(key)}", place_of(text), hint)
        if {"{", "}"} & set(FIELD.sub("", text)):
            yield Problem(f"the phrase {quoted(key)} has an unmatched brace", place_of(text), "write {name}")
    if _fields(phrase).issubset(offered):
        for name in sorted(_fields(original) - _fields(phrase) - {"count"}):
            yield warning(f"the phrase {quoted(key)} leaves out {{{name}}}", place_of(key), "put it back in the text")


def _language(code: Text, problems: list[Problem]) -> str:
    language, *others = code.strip().replace("-", "_").split("_")
    name = "_".join([language.lower(), *others])
    if _LANGUAGE_CODE.fullmatch(name) and _is_known(name):
        return name
    hint = "write a code such as de, pl or pt-BR; until then, 1 takes the form `one` and all else `other`"
    problems.append(warning(f"the plurals of the language {quoted(code)} are not known", code.place, hint))
    return "en"


def _is_known(language: str) -> bool:
    if Phrases(language=language).is_right_to_left:
        return True
    return plural_form(1, language) != "other" or bool(_WITHOUT_PLURALS.fullmatch(language.partition("_")[0]))


def _replaced(tree: Any, path: tuple[str, ...], original: str, phrase: Phrase) -> Any:
    """A copy with the phrase at `path`, if the English is still there. The user's own text is left alone."""
    if not path:
        return phrase if tree == original else tree
    if not isinstance(tree, dict) or (key := find_key(tree, path[0])) is None:
        return tree
    return map_at(place_of(tree), (tree | {key: _replaced(tree[key], path[1:], original, phrase)}).items())
