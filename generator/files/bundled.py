"""Where the bundled definitions and templates are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

DATA = _ROOT / "data"
TEMPLATES = _ROOT / "templates"


def bundled_files(folder: Path) -> dict[str, Path]:
    """The YAML files in a bundled folder, by the name that users call them."""
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}
