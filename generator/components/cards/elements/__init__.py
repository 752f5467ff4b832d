"""The kinds of element that a template is made of. Each declares its own keys, and draws itself."""

from generator.components.cards.elements.cells import CellsElement
from generator.components.cards.elements.element import Element
from generator.components.cards.elements.icon import IconElement
from generator.components.cards.elements.pictures import ArtElement, PictureElement
from generator.components.cards.elements.shape import ShapeElement
from generator.components.cards.elements.text import TextElement
from generator.components.cards.elements.tiles import EdgesElement, PathsElement

# By the key that makes an element one of that kind.
KINDS: dict[str, type[Element]] = {
    "text": TextElement,
    "shape": ShapeElement,
    "picture": PictureElement,
    "icon": IconElement,
    "art": ArtElement,
    "edges": EdgesElement,
    "paths": PathsElement,
    "cells": CellsElement,
}
