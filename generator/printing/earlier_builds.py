"""Finding the manifest of an earlier build."""

from pathlib import Path

from generator.definitions import limits
from generator.definitions.files import read_bytes
from generator.printing.manifest import Manifest, parse_manifest


def read_manifest(path: Path) -> Manifest:
    """From a manifest, a built PDF, or a build's folder."""
    if path.is_dir():
        path = path / "manifest.json"
    if path.suffix.lower() == ".pdf":
        from generator.printing.pdf_contents import read_pdf

        return read_pdf(path)[0].manifest
    return parse_manifest(read_bytes(path, limits.MANIFEST_BYTES), path)
