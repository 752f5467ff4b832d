"""A user's SVG to a plain one. Words that cannot be drawn are an error, and anything else is a warning."""

import base64
import math
import re
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from generator.pictures import raster
from generator.pictures.svg import vocabulary as known
from generator.pictures.svg.budget import REFERENCE, filter_window, numbers
from generator.pictures.svg.conversion import natural_size
from generator.pictures.svg.fonts import TO_PATHS, set_fonts
from generator.pictures.svg.outlines import PIXELS_IN
from generator.pictures.svg.parsing import SAVE_AS_PLAIN_SVG, SVG_NAMESPACE, XLINK_NAMESPACE, parse
from generator.pictures.svg.styles import Styles, outside_link
from generator.pictures.svg.worker import Vector
from generator.problems import InputError, refusal

_LONGER_SIDE = 1000
_MOST_NOTES = 5
_PIXELS_IN = PIXELS_IN | {"em": 16, "ex": 8}
_EMBEDDED = re.compile(r"data:(?!image/svg)[^,]*;base64,", re.IGNORECASE)
_AS_PNG = "save it as PNG from the program that made it"


def inspect(data: bytes) -> Vector:
    root = parse(data)
    styles = Styles(root)
    styles.apply(root, {})
    cleaner = _Cleaner(styles.undrawn)
    cleaner.clean(root)
    notes = [*cleaner.notes.items()][:_MOST_NOTES] + set_fonts(root)[:_MOST_NOTES]
    _rename_ids(root)
    window = filter_window(root)
    for element in root.iter():
        if "href" in element.attrib:
            element.set("xlink:href", element.attrib.pop("href"))
    root.attrib |= {"xmlns": SVG_NAMESPACE, "xmlns:xlink": XLINK_NAMESPACE}
    size, view_area = _set_size(root)
    return Vector(tostring(root, "unicode"), size, tuple(notes), window / view_area)


class _Cleaner:
    def __init__(self, undrawn: dict[Element, list[str]]) -> None:
        self.undrawn = undrawn
        self.notes: dict[str, str] = {}

    def clean(self, element: Element, shows: bool = True) -> None:
        shows = shows and element.get("display") != "none"
        for style in self.undrawn[element] if shows else ():
            self.notes[f"has a style that cannot be drawn, and is left out: {style[:80]}"] = _AS_PNG
        children = self._chosen(element) if element.tag == "switch" else list(element)
        kept = []
        for child in children:
            if child.tag in known.ELEMENTS:
                if child.tag == "a":
                    child.tag = "tspan" if element.tag in known.TEXT_ELEMENTS else "g"
                self.clean(child, shows)
                kept.append(child)
                continue
            if shows and child.get("display") != "none":
                self._note_left_out(child)
            if kept:
                kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
            else:
                element.text = (element.text or "") + (child.tail or "")
        element[:] = kept
        if element.tag == "switch":
            element.tag = "g"
        if element.tag not in known.TEXT_ELEMENTS:
            element.text = None
            for child in kept:
                child.tail = None
        self._clean_attributes(element)

    def _chosen(self, switch: Element) -> list[Element]:
        """The one child that is drawn. What was offered before it is no loss if it has the same words."""
        offered = [child for child in switch if child.tag not in known.UNSEEN_ELEMENTS]
        for index, child in enumerate(offered):
            languages = child.get("systemLanguage", "en")
            if child.tag in known.ELEMENTS and not child.get("requiredExtensions") and re.search(r"\ben\b", languages):
                lost = [each for each in offered[:index] if each.tag not in known.ELEMENTS and _words(each)]
                return [each for each in lost if _letters(each) != _letters(child)] + [child]
        return [each for each in offered if each.tag not in known.ELEMENTS]

    def _note_left_out(self, element: Element) -> None:
        words = _words(element)
        if element.tag == "flowRoot":
            if words:  # Inkscape leaves empty ones behind.
                message = f'has flowed text (flowRoot), which cannot be printed: "{words[:40]}"'
                raise refusal(message, f"in Inkscape, use Text > Convert to Text, or {TO_PATHS}")
        elif element.tag == "foreignObject":
            if words:
                raise refusal(f'has text in HTML (foreignObject), which cannot be printed: "{words[:40]}"', _AS_PNG)
            if len(element):
                self.notes["has HTML (foreignObject), which is left out"] = _AS_PNG
        elif element.tag in known.ANIMATIONS:
            self.notes[f"has an animation or a script (<{element.tag}>), which is left out"] = _AS_PNG
        elif element.tag not in known.UNSEEN_ELEMENTS:
            self.notes[f"has a <{element.tag[:40]}>, which cannot be drawn and is left out"] = _AS_PNG

    def _clean_attributes(self, element: Element) -> None:
        written = element.attrib
        element.attrib = {name: value for name, value in written.items() if name in _KEPT_ATTRIBUTES}
        keywords = [
            name for name in sorted(known.STYLE_ONLY_PROPERTIES) if re.fullmatch(r"[\w-]+", written.get(name, ""))
        ]
        if keywords:
            element.set("style", ";".join(f"{name}:{written[name]}" for name in keywords))
        link = element.attrib.pop("href", "").strip()
        if not link or element.tag in ("g", "tspan"):
            return
        if element.tag in ("image", "feImage") and (embedded := _EMBEDDED.match(link)):
            element.set("href", _embedded_picture(link[embedded.end() :]))
        elif re.fullmatch(r"#[^/\\]*", link) and element.tag != "image":
            element.set("href", link)
        else:
            # resvg would read any file that is named, and skip in silence one that it cannot.
            raise outside_link(link)


_KEPT_ATTRIBUTES = known.ATTRIBUTES | known.PROPERTIES - known.STYLE_ONLY_PROPERTIES


def _words(element: Element) -> str:
    return " ".join(" ".join(element.itertext()).split())


def _letters(element: Element) -> str:
    return _words(element).replace(" ", "")


def _embedded_picture(encoded: str) -> str:
    """In sRGB and without metadata, like any other."""
    try:
        picture = raster.upright(base64.b64decode(unquote_to_bytes(encoded) + b"=="))
    except InputError as error:
        raise refusal(f"embeds a picture that {error.message}", error.hint) from None
    except ValueError:
        raise refusal("embeds a picture that cannot be read", raster.SAVE_AGAIN) from None
    return f"data:image/{picture.kind};base64,{base64.b64encode(picture.data).decode()}"


def _rename_ids(root: Element) -> None:
    """Ids become plain and unique, and the names of the author's layers stay private."""
    names: dict[str, str] = {}
    for element in root.iter():
        name = element.attrib.pop("id", None)
        if name is not None and name not in names:
            names[name] = element.attrib["id"] = f"i{len(names)}"

    def renamed(name: str) -> str:
        return names.get(name) or names.get(unquote(name), "missing")

    for element in root.iter():
        for attribute, value in element.items():
            if attribute == "href" and value.startswith("#"):
                element.set(attribute, f"#{renamed(value[1:])}")
            elif "url(" in value:
                element.set(attribute, REFERENCE.sub(lambda found: f"url(#{renamed(found[1])})", value))


def _set_size(root: Element) -> tuple[tuple[float, float], float]:
    """Gives the root a plain width and height, and a viewBox. Returns that size, and the viewBox's area."""
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    view = numbers(root.get("viewBox", ""))
    if len(view) != 4 or min(view[2:]) <= 0:
        if width is None or height is None:
            width, height = natural_size(tostring(root, "unicode"))
        view = [0, 0, width, height]
    if width is None or height is None:
        width, height = view[2:]
    if not (0 < width < math.inf and 0 < height < math.inf and 0 < view[2] * view[3] < math.inf):
        raise refusal("has no width or no height", SAVE_AS_PLAIN_SVG)
    scale = _LONGER_SIDE / max(width, height)
    size = width * scale, height * scale
    for name in ("x", "y", "overflow", "transform"):
        root.attrib.pop(name, None)
    root.attrib |= {"width": f"{size[0]:.9g}", "height": f"{size[1]:.9g}", "viewBox": " ".join(map(str, view))}
    if (background := root.attrib.pop("background-color", "none")) != "none":
        # Far enough to fill the margins of a viewBox that has other proportions than the picture.
        reach = max(view[2:]) * max(size) / min(size)
        edges = {"x": view[0] - reach, "y": view[1] - reach, "width": 3 * reach, "height": 3 * reach}
        root.insert(
            0, Element("rect", {name: str(edge) for name, edge in edges.items()}, fill=background, stroke="none")
        )
    return size, view[2] * view[3]


def _length(text: str) -> float | None:
    """In pixels. None for a percentage, or for none."""
    found = re.fullmatch(r"\s*([-+\d.eE]*\d\.?)([a-z]*)\s*", text)
    if not found or found[2] not in _PIXELS_IN:
        return None
    return numbers(found[1])[0] * _PIXELS_IN[found[2]]
