"""Converting a picture's colours to sRGB, which is what both PDF viewers and browsers take bare pixels to be."""

import io
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import chain, product

from PIL import Image, ImageChops

Conversion = Callable[[Image.Image], Image.Image]

_USUAL_GAMMA = 1 / 2.2
_SAME_WITHIN_LEVELS = 2


def conversion_for(image: Image.Image) -> Conversion | None:
    """For the image's colours, without its transparency. None if they need none.

    Raises `ValueError` if its profile is damaged, or is for another kind of picture.
    """
    if profile := image.info.get("icc_profile"):
        return _from_profile(profile, colour_mode(image))
    gamma = image.info.get("gamma")
    # Programs write the usual gamma to mean sRGB.
    if gamma and "srgb" not in image.info and abs(gamma - _USUAL_GAMMA) > 0.01:
        return partial(_with_levels, [round(255 * _srgb_level((level / 255) ** (1 / gamma))) for level in range(256)])
    return None


def colour_mode(image: Image.Image) -> str:
    if image.mode == "CMYK":
        return "CMYK"
    return "L" if image.mode in ("1", "L", "LA") or image.mode.startswith("I") else "RGB"


def _srgb_level(light: float) -> float:
    """The sRGB standard's curve."""
    return 12.92 * light if light <= 0.0031308 else 1.055 * float(light ** (1 / 2.4)) - 0.055


def _with_levels(levels: list[int], image: Image.Image) -> Image.Image:
    return image.point([level for _ in image.getbands() for level in levels])


@lru_cache(maxsize=16)
def _from_profile(profile: bytes, mode: str) -> Conversion | None:
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        # A PNG with grey pixels and transparency may be read as colour, and programs give grey ones colour profiles.
        profile_mode = {"GRAY": "L", "RGB": "RGB", "CMYK": "CMYK"}[source.profile.xcolor_space.strip()]
        transform = ImageCms.buildTransform(
            source,
            ImageCms.createProfile("sRGB"),
            profile_mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (ImageCms.PyCMSError, OSError, KeyError) as error:
        raise ValueError("the profile cannot be read") from error
    if (profile_mode == "CMYK") != (mode == "CMYK"):
        raise ValueError("the profile is for other inks")
    if mode == "CMYK":
        return transform.apply
    if "L" in (mode, profile_mode):
        greys = Image.frombytes("L", (256, 1), bytes(range(256)))
        converted = transform.apply(greys.convert(profile_mode)).convert("L")
        return None if _alike(greys, converted) else partial(_with_levels, list(converted.tobytes()))
    colours = bytes(chain.from_iterable(product(range(0, 256, 51), repeat=3)))
    sample = Image.frombytes("RGB", (len(colours) // 3, 1), colours)
    return None if _alike(sample, transform.apply(sample)) else transform.apply


def _alike(one: Image.Image, other: Image.Image) -> bool:
    return max(ImageChops.difference(one, other).tobytes()) <= _SAME_WITHIN_LEVELS
