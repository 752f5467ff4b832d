"""The names and texts in the bundled games and booklets, as phrases that a words file may replace.

They are gathered from where they stand, so that each is written once and the bundled files stay whole.
"""

import json
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from textwrap import indent
from typing import Any, NamedTuple

from generator.definitions.yaml_reader import read_mapping
from generator.files.bundled import DATA, TEMPLATES, bundled_files
from generator.phrases import english_files

# The keys of a definition under which text is printed.
_PRINTED = {"name", "variant", "title", "text", "ability", "playing_time", "credit"}
_ON_THE_BOARD = {"start", "finish", "duel_values"}
_BLOCK_TEXTS = ("text", "item", "step", "heading", "caption")
_HEAD = """\
# Every phrase that Tilepress prints on paper. Name this file in a definition, as `words: FILE`.
#
# Translate what follows each key. Leave the keys, and all that stands in {braces}, as they are.
# A phrase that you delete stays English. **Bold**, *italic* and (icon:star) work as they do on cards.
# A key with a / is a special case of the key before it, whose translation is used if you leave it out.
# A phrase with {count} may have the forms zero, one, two, few, many and other, and one for any exact number.
format: 1
language: en  # A code such as de, pl or pt-BR. It says which plural form each number takes.
words:
"""


class BundledText(NamedTuple):
    """`path` is where it stands in a definition. A booklet's text has none."""

    english: str
    source: str
    path: tuple[str, ...] = ()


@cache
def bundled_texts() -> dict[str, BundledText]:
    texts = {}
    for name, file in bundled_files(DATA).items():
        for path, text in _printed(read_mapping(file, []), ()):
            texts[".".join([name, *path])] = BundledText(text, f"The pieces of {name}", path)
    for name, file in bundled_files(TEMPLATES / "booklets").items():
        for key, text in _booklet_texts(read_mapping(file, [])):
            texts[f"{name}.booklet.{key}"] = BundledText(text, f"The booklet of {name}")
    return texts


def words_file() -> str:
    """All of the English, as `tilepress template words` copies it out."""
    parts = [file.read_text(encoding="utf-8") for file in english_files()]
    for source, texts in groupby(bundled_texts().items(), key=lambda item: item[1].source):
        lines = (f"{key}: {json.dumps(text.english, ensure_ascii=False)}\n" for key, text in texts)
        parts.append(f"# {source}.\n{''.join(lines)}")
    return _HEAD + indent("\n".join(parts), "  ")


def _printed(tree: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(tree, dict):
        for key, value in tree.items():
            yield from _printed(value, (*path, str(key)))
    elif isinstance(tree, str) and (path[-1] in _PRINTED or (path[0] == "board" and path[-1] in _ON_THE_BOARD)):
        yield path, str(tree)


def _booklet_texts(booklet: Any) -> Iterator[tuple[str, str]]:
    yield from ((key, str(booklet[key])) for key in ("subtitle", "footer", "footnote") if key in booklet)
    summary = {f"summary.{name}": section for name, section in booklet.get("summary", {}).items()}
    for name, section in (booklet["sections"] | summary).items():
        yield name, str(section["title"])
        for block in section["blocks"]:
            if "id" in block:
                yield from ((f"{name}.{block['id']}", str(block[kind])) for kind in _BLOCK_TEXTS if kind in block)
