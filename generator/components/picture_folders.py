"""A folder of pictures, and the deck that their names describe."""

import os
import re
import unicodedata
from pathlib import PurePosixPath

from generator.components.assets import PICTURE_SUFFIXES
from generator.definitions.values import parse_whole
from generator.files.reading import is_file, list_folder, path_beside
from generator.files.tree import Map, Text, map_at
from generator.problems import InputError, Problem, fault, warning
from generator.problems.wording import quoted, suggest

# The field of a folder's row that holds the picture of its back. No column can have this name.
BACK_IMAGE = "[BACK]"
# Pictures of kinds that cannot be printed, which must not be silently left out.
_OTHER_PICTURES = (".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif", ".avif", ".jxl", ".pdf")
# `[3]`, `[back]`, or both `[face,3]`, at the end of a name.
_TAGS = re.compile(r"(.*?)((?:\s*\[\s*(?:back|face|front|\d+)(?:\s*,\s*(?:back|face|front|\d+))*\s*\])*)", re.I | re.S)


def is_folder(name: object) -> bool:
    if not isinstance(name, Text) or not name.strip():
        return False
    path = path_beside(name, name.place)
    # Unlike `Path.is_dir`, `isdir` does not raise for a name that the system refuses.
    return name.strip().endswith(("/", "\\")) or os.path.isdir(path) or not (path.suffix or is_file(path))  # noqa: PTH112


def pictures_in(folder: Text, problems: list[Problem] | None = None) -> list[Text]:
    """Their paths as the definition would write them, with `2` before `10`."""
    names = [path.name for path in list_folder(path_beside(folder, folder.place), folder.place)]
    pictures = sorted((name for name in names if name.lower().endswith(PICTURE_SUFFIXES)), key=_in_counting_order)
    kinds = "PNG, JPEG, WebP or SVG"
    if not pictures:
        hint = f"put {kinds} files in the folder itself; folders inside it are not read"
        raise fault(f"the folder {quoted(folder)} has no pictures", folder.place, hint)
    drawn = {PurePosixPath(name).stem for name in pictures}
    for name in names:
        if problems is not None and name.lower().endswith(_OTHER_PICTURES) and PurePosixPath(name).stem not in drawn:
            # A PDF beside the pictures is more likely the rules than a piece.
            if name.lower().endswith(".pdf"):
                problems.append(warning(f"{quoted(name)} is left out of the deck", folder.place, f"save it as {kinds}"))
            else:
                hint = f"save it as {kinds}, or move it out of the folder"
                problems.append(
                    Problem(f"{quoted(name)} is a kind of picture that cannot be printed", folder.place, hint)
                )
    start = folder.strip().replace("\\", "/").rstrip("/")
    return [Text(f"{start}/{name}", folder.place) for name in pictures]


def _in_counting_order(name: str) -> list[tuple[int, str]]:
    parts = re.split(r"([0-9]+)", PurePosixPath(name).stem.split("[")[0].casefold())
    return [(int(part), "") if index % 2 else (0, part) for index, part in enumerate(parts)]


def picture_rows(folder: Text, problems: list[Problem]) -> list[Map]:
    """`NAME[3]` is three copies, `NAME[back]` that piece's back, and `back` the back of the rest."""
    fronts: dict[str, tuple[str, int, Text]] = {}
    backs: dict[str, Text] = {}
    for file in pictures_in(folder, problems):
        try:
            name, count, is_back = _read_name(file)
        except InputError as error:
            problems.append(Problem(f"the count of {quoted(file)} {error.message}", folder.place, error.hint))
            continue
        key = name.casefold()
        other = backs.setdefault(key, file) if is_back else fronts.setdefault(key, (name, count, file))[2]
        if other is not file:
            message = f"{quoted(other)} and {quoted(file)} are the same {'back' if is_back else 'piece'}"
            problems.append(Problem(message, folder.place, "rename one of them, or take it out of the folder"))
    if not fronts:
        raise fault(f"the folder {quoted(folder)} has no pictures but backs", folder.place, "add one for each piece")
    for key, file in backs.items():
        if key and key not in fronts:
            hint = f"name it as its front is named, with [back] after that; {suggest(key, fronts)}".removesuffix("; ")
            problems.append(Problem(f"{quoted(file)} is the back of no piece", folder.place, hint))
    rows = []
    for key, (name, count, file) in fronts.items():
        cells = {"title": name, "count": str(count), "image": file, BACK_IMAGE: backs.get(key, backs.get("", ""))}
        rows.append(map_at(folder.place, ((field, Text(cell, folder.place)) for field, cell in cells.items())))
    return rows


def _read_name(file: Text) -> tuple[str, int, bool]:
    """The piece's name, its count, and whether this is its back. The back of the rest has no name."""
    stem = unicodedata.normalize("NFC", PurePosixPath(file).stem)
    found = _TAGS.fullmatch(stem.strip())
    assert found
    name, tags = " ".join(found[1].split()), re.findall(r"\w+", found[2].lower())
    if name.lower() == "back" and not tags:
        return "", 1, True
    count = next((parse_whole(tag) for tag in tags if tag.isdigit()), 1)
    return (name, count, True) if "back" in tags else (name or stem, count, False)
