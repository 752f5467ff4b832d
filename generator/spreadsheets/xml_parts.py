"""The XML inside a workbook, read a piece at a time."""

import io
import zipfile
from collections.abc import Collection, Iterator
from xml.etree.ElementTree import Element, iterparse

_DOCTYPES = ["<!DOCTYPE".encode(encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be")]


def local_name(tag: str) -> str:
    """Without its namespace, which differs between programs and between editions of a format."""
    return tag.rpartition("}")[2]


def every_element(archive: zipfile.ZipFile, part: str) -> Iterator[Element]:
    """Each element as it ends, so after its children."""
    xml = archive.read(part)
    if any(doctype in xml for doctype in _DOCTYPES):
        raise ValueError("it declares entities, as no spreadsheet program does")
    return (element for _, element in iterparse(io.BytesIO(xml)))


def elements(archive: zipfile.ZipFile, part: str, names: Collection[str]) -> Iterator[Element]:
    """Each element that has one of these names, whole. It is emptied afterwards, to save memory."""
    for element in every_element(archive, part):
        if local_name(element.tag) in names:
            yield element
            element.clear()
