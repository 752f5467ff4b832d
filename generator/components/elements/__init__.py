"""The kinds of element that a template is made of. Each declares its own keys, and draws itself."""

from generator.components.elements.element import Element
from generator.components.elements.icon import IconElement
from generator.components.elements.pictures import ArtElement, PictureElement
from generator.components.elements.shape import ShapeElement
from generator.components.elements.text import TextElement

# By the key that makes an element one of that kind.
KINDS: dict[str, type[Element]] = {
    "text": TextElement,
    "shape": ShapeElement,
    "picture": PictureElement,
    "icon": IconElement,
    "art": ArtElement,
}
