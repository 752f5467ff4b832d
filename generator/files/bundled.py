"""Where the bundled definitions and templates are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

DATA = _ROOT / "data"
TEMPLATES = _ROOT / "templates"
# The games of the manual that `init` can copy. `pyproject.toml` puts each in the wheel.
EXAMPLES = {"carters": _ROOT / "docs" / "carters"}


def bundled_files(folder: Path) -> dict[str, Path]:
    """The YAML files in a bundled folder, by the name that users call them."""
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}
