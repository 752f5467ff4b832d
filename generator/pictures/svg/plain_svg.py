"""SVG that we wrote ourselves, as elements whose names are as they are written, such as `xlink:href`."""

from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat


def from_text(svg: str | bytes) -> Element:
    tree, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = tree.start, tree.end
    parser.CharacterDataHandler = tree.data
    parser.Parse(svg, True)
    return tree.close()


def to_text(root: Element) -> str:
    return tostring(root, "unicode")
