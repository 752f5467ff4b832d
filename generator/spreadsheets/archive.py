"""The zip file that a workbook is, and the XML inside it."""

import io
import posixpath
import zipfile
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import IO, Any
from xml.etree.ElementTree import Element, iterparse

_DOCTYPES = ["<!DOCTYPE".encode(encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be")]
# Excel's "Strict Open XML" has other namespaces, which openpyxl does not know.
_STRICT_NAMESPACES = {
    b"purl.oclc.org/ooxml/%s/%s" % names: b"schemas.openxmlformats.org/%s/2006/%s" % names
    for names in [(b"spreadsheetml", b"main"), (b"officeDocument", b"relationships")]
}


class Archive(zipfile.ZipFile):
    """Finds a part whatever the case and the slashes of its path, as spreadsheet programs do."""

    @cached_property
    def parts(self) -> dict[str, zipfile.ZipInfo]:
        return {_normal_path(entry.filename): entry for entry in self.infolist()}

    def open(self, name: str | zipfile.ZipInfo, *args: Any, **options: Any) -> IO[bytes]:
        with super().open(self.parts[_normal_path(name)] if isinstance(name, str) else name) as part:
            xml = part.read()
        if any(doctype in xml for doctype in _DOCTYPES):
            raise ValueError("it declares entities, as no spreadsheet program does")
        for strict, usual in _STRICT_NAMESPACES.items():
            xml = xml.replace(strict, usual)
        return io.BytesIO(xml)

    def every_element(self, part: str) -> Iterator[Element]:
        """Each element as it ends, so after its children."""
        return (element for _, element in iterparse(self.open(part)))

    def elements(self, part: str, names: Collection[str]) -> Iterator[Element]:
        """Each element that has one of these names. It is emptied afterwards, to save memory."""
        for element in self.every_element(part):
            if local_name(element.tag) in names:
                yield element
                element.clear()


def local_name(tag: str) -> str:
    """A tag without its namespace."""
    return tag.rpartition("}")[2]


def _normal_path(path: str) -> str:
    # A link that begins with a backslash is from the root, though it was joined to a folder.
    path = path.rpartition("/\\")[2].replace("\\", "/")
    return posixpath.normpath(path).lstrip("/").lower()
