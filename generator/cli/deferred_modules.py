"""Imports that a command which is over in a second can do without."""

import importlib.util
import sys

# Libraries import these for work that most games never ask of them: reportlab the first, and fontTools the second.
_SELDOM_USED = ("PIL.Image", "fontTools.misc.etree")


def defer_seldom_used_modules() -> None:
    """Each is then loaded when something in it is first used."""
    for name in _SELDOM_USED:
        if name in sys.modules or not (spec := importlib.util.find_spec(name)) or not spec.loader:
            continue
        spec.loader = importlib.util.LazyLoader(spec.loader)
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        package, _, attribute = name.rpartition(".")
        setattr(sys.modules[package], attribute, module)
