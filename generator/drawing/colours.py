"""Arithmetic on `#rrggbb` colours."""

from functools import lru_cache

WHITE, BLACK = "#ffffff", "#000000"


def channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved `share` of the way to `other`."""
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(channels(colour), channels(other), strict=True)).hex()


@lru_cache(maxsize=1024)
def multiply(colour: str, light: str) -> str:
    """`colour` as it looks in a coloured light."""
    return "#" + bytes(a * b // 255 for a, b in zip(channels(colour), channels(light), strict=True)).hex()


def lighter(colour: str, share: float) -> str:
    return mix(colour, WHITE, share)


def darker(colour: str, share: float) -> str:
    return mix(colour, BLACK, share)


def brightness(colour: str) -> float:
    red, green, blue = channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def grey(colour: str) -> str:
    return "#" + f"{round(brightness(colour) * 255):02x}" * 3


def legible_on(background: str, dark: str = BLACK) -> str:
    return dark if brightness(background) > 0.52 else WHITE


def on_white(colour: str) -> str:
    """The colour, darkened if need be to show on white paper."""
    return darker(colour, max(0.0, 1 - 0.45 / max(brightness(colour), 0.01)))
