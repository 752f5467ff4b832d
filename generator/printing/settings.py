"""Printer settings as users write them, and the named profiles that remember them."""

import os
import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import click
import yaml

from generator.definitions.values import parse_choice, parse_length, parse_size
from generator.definitions.yaml_reader import read_mapping
from generator.drawing.shapes import Point
from generator.files.reading import read_text
from generator.files.tree import fold, locate
from generator.files.versions import FORMAT, check_format
from generator.files.writing import replace_file
from generator.layout.sheets import LONGEST_GRID, PAPERS, Marks, PrintSettings
from generator.problems import InputError, Place, Problem, fault, has_errors, refusal
from generator.problems.wording import quoted, suggest

# The gap or the grid that is left to Tilepress, whatever a profile or an earlier build had.
_AUTO = "auto"
_WIDEST_GAP = 100


def _lengths(value: object, least: float) -> list[float]:
    parts = value if isinstance(value, list | tuple) else str(value).replace("−", "-").split(",")
    return [parse_length(part, least=least) for part in parts]


def _margin(value: object) -> Point:
    if re.fullmatch(r"\d+,\d+ ?(mm|cm|in|pt)", str(value)):
        raise refusal(f"{quoted(value)} could be one length or two", "write 7.5mm for one, or 5mm,12mm for two")
    lengths = _lengths(value, 0)
    if len(lengths) not in (1, 2):
        raise refusal(f"{quoted(value)} is not a margin", "write one length, or SIDES,ENDS as in 5mm,12mm")
    return lengths[0], lengths[-1]


def _offset(value: object) -> Point:
    lengths = _lengths(value, -2000)
    if len(lengths) != 2:
        raise refusal(f"{quoted(value)} is not an offset", "write X,Y in mm, with a point for decimals, as in 1.5,-2")
    return lengths[0], lengths[1]


def _gap(value: object) -> float | None:
    return None if fold(str(value)) == _AUTO else parse_length(value, most=_WIDEST_GAP)


def _grid(value: object) -> tuple[int, int] | None:
    typed = "x".join(map(str, value)) if isinstance(value, list | tuple) else str(value).strip().lower()
    if typed == _AUTO:
        return None
    if not (found := re.fullmatch(r"(\d{1,9}) *[x×*] *(\d{1,9})", typed)):
        raise refusal(f"{quoted(typed)} is not a grid", "write columns and rows, as in 3x2")
    columns, rows = map(int, found.groups())
    if not all(1 <= each <= LONGEST_GRID for each in (columns, rows)):
        raise refusal(f"{quoted(typed)} is out of range", f"a grid has from 1 to {LONGEST_GRID} columns and rows")
    return columns, rows


PARSERS: dict[str, Callable[[Any], Any]] = {
    "paper": lambda value: tuple(round(side, 6) for side in parse_size(value, PAPERS)),
    "margin": _margin,
    "flip": lambda value: parse_choice(value, ("long", "short"), "flip"),
    "back_offset": _offset,
    "backs": lambda value: parse_choice(value, ("none", "duplex", "fold"), "way to print backs"),
    "bleed": parse_length,
    "gap": _gap,
    "grid": _grid,
    "marks": lambda value: parse_choice(value, get_args(Marks), "kind of mark"),
}
_LAYOUT = ("gap", "grid", "marks")
_REMEMBERED = ("paper", "margin", "flip", "back_offset", *_LAYOUT)


def print_settings(printer: str | None = None, usual: PrintSettings | None = None, /, **given: object) -> PrintSettings:
    """The `usual` settings, then the `printer`'s profile, then each setting that is `given` and not None."""
    chosen = _read_profile(printer) if printer else {}
    for name, value in given.items():
        if value is not None:
            try:
                chosen[name] = PARSERS[name](value)
            except InputError as error:
                raise fault(f"{name}: {error.message}", hint=error.hint) from None
    if "bleed" in chosen:  # A bleed that is asked for holds for tiles too.
        chosen["tile_bleed"] = 0.0
    return replace(usual or PrintSettings(), **chosen)


def profile_path(name: str) -> Path:
    letters = "".join(each for each in name if not unicodedata.category(each).startswith("M"))
    if len(name) > 61 or not re.fullmatch(r"\w[\w -]*", letters):
        raise fault(f"{quoted(name)} cannot be a printer's name", hint="use letters, digits, spaces and dashes")
    return Path(
        os.environ.get("TILEPRESS_CONFIG") or click.get_app_dir("tilepress"), "printers", f"{name.lower()}.yaml"
    )


def _read_profile(name: str) -> dict[str, Any]:
    path = profile_path(name)
    if not path.exists():
        known = suggest(name, (other.stem for other in sorted(path.parent.glob("*.yaml"))))
        raise fault(
            f"there is no printer profile {quoted(name)}",
            hint=known or f"make one with `tilepress calibrate --save {name}`",
        )
    problems: list[Problem] = []
    try:
        tree = read_mapping(path, problems)
    except InputError as error:
        raise _damaged(path, *error.problems) from None
    check_format(tree, tree.place, "printer profile")
    chosen = {}
    for key, value in tree.items():
        try:
            if fold(key) != "format":
                setting = parse_choice(key, _REMEMBERED, "setting")
                chosen[setting] = PARSERS[setting](value)
        except InputError as error:
            problems.append(Problem(error.message, locate(tree, [key]), error.hint))
    if has_errors(problems):
        raise _damaged(path, *problems)
    return chosen


def _damaged(path: Path, *problems: Problem) -> InputError:
    summary = Problem(
        "this printer profile is damaged, and was left as it is",
        Place(str(path)),
        "fix it, or delete it and save it again",
    )
    return InputError(*problems, summary)


def save_profile(name: str, settings: PrintSettings) -> Path:
    """Only what has changed is rewritten, so comments stay. A damaged profile raises, and is not touched."""
    from generator.definitions.editing.yaml_edits import set_value

    path = profile_path(name)
    saved = _read_profile(name) if path.exists() else None
    content = {
        "format": FORMAT,
        "paper": next(
            (key for key, size in PAPERS.items() if size == settings.paper), "{:g}x{:g}mm".format(*settings.paper)
        ),
        "margin": [f"{side:g}mm" for side in settings.margin],
        "flip": settings.flip,
        "back_offset": [f"{side:g}mm" for side in settings.back_offset],
        "gap": _AUTO if settings.gap is None else f"{settings.gap:g}mm",
        "grid": "{}x{}".format(*settings.grid) if settings.grid else _AUTO,
        "marks": settings.marks,
    }
    for key in _LAYOUT:
        if key not in (saved or ()) and getattr(settings, key) == getattr(PrintSettings, key):
            del content[key]
    if saved is None:
        text = yaml.safe_dump(content, sort_keys=False, default_flow_style=None)
    else:
        text = read_text(path)
        for key in _REMEMBERED:
            if key in content and saved.get(key) != getattr(settings, key):
                text = set_value(text, [key], content[key])
    replace_file(path.resolve(), text.encode())
    return path
