"""Seasons and hours, which colour the bundled illustrations."""

import re
from functools import cache
from typing import NamedTuple

from generator.drawing.colours import darker, lighter, mix, multiply

_SEASONS = {
    "spring": {"leaf": "#79b850", "accent": "#f2b3c8", "needle": "#3c8a58", "grass": "#93c95f", "crop": "#c3d466"},
    "summer": {"leaf": "#4a9443", "accent": "#79b146", "needle": "#2c7350", "grass": "#7db650", "crop": "#ebc257"},
    "autumn": {"leaf": "#d9822b", "accent": "#bf4a2a", "needle": "#3a6e4c", "grass": "#b5ad55", "crop": "#dba244"},
    "winter": {"leaf": "#d6e4ec", "accent": "#bccfdd", "needle": "#356b60", "grass": "#e6eff5", "crop": "#f6f5ee"},
}
# `tint` is the colour of the light, which everything takes unless it glows.
_HOURS = {
    "day": {"sky": "#6db6e6", "horizon": "#e2f2ee", "sun": "#fff6c4", "cloud": "#ffffff", "tint": "#ffffff"},
    "dawn": {"sky": "#93a9d8", "horizon": "#ffe0bc", "sun": "#fffbe6", "cloud": "#ffe9e0", "tint": "#f8e9e6"},
    "dusk": {"sky": "#86599a", "horizon": "#ffb866", "sun": "#fff0b0", "cloud": "#f79f86", "tint": "#f0c2a8"},
    "night": {"sky": "#18234e", "horizon": "#587bab", "sun": "#f6f3d8", "cloud": "#566d9e", "tint": "#93a6d8"},
}
SEASONAL_WORDS = (*_SEASONS, *_SEASONS["summer"])
_WRITTEN = re.compile(r"(\S+)(?: ([+-]\d+))?")


class Light(NamedTuple):
    """`haze` is the percentage by which distance fades a colour to the horizon's. What `glows` takes no tint.

    A `sketch` is for line art, in which a fade or a soft shadow would only add stray outlines.
    """

    season: str = "summer"
    hour: str = "day"
    haze: float = 0
    glows: bool = False
    sketch: bool = False

    def falling_on(self, colour: str) -> str:
        hour = _HOURS[self.hour]
        tinted = colour if self.glows or self.sketch else multiply(colour, hour["tint"])
        return mix(tinted, hour["horizon"], self.haze / 100)


NOON = Light()
# The looks of a scene, in order. No two neighbours share a season or an hour.
LIGHTS = (
    NOON,
    Light("autumn", "dusk"),
    Light("spring", "dawn"),
    Light("winter", "day"),
    Light("summer", "night"),
    Light("autumn", "day"),
    Light("summer", "dusk"),
    Light("winter", "dawn"),
    Light("spring", "day"),
    Light("winter", "night"),
)


@cache
def own_colour(written: str, main: str, season: str, hour: str) -> str:
    """A code, `main` or a season's or hour's colour; then perhaps `+30` (lighter) or `-20` (darker)."""
    match = _WRITTEN.fullmatch(written)
    assert match, written
    name, change = match[1], int(match[2] or 0) / 100
    colour = {"main": main, **_SEASONS[season], **_HOURS[hour]}.get(name, name)
    if change < 0 and season == "winter" and name in _SEASONS[season]:
        return mix(colour, "#3f628f", -change)  # Shadows on snow are blue.
    return lighter(colour, change) if change > 0 else darker(colour, -change)
