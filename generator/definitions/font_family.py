"""A font family, as a definition names it."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from generator.definitions.values import Model, Words


def _one_or_more(value: object) -> object:
    """A lone name is not cut at its spaces, as a file's name may have some."""
    return [value] if isinstance(value, str) else value


class FontFiles(Model):
    """A family of TTF, OTF, WOFF or WOFF2 fonts. A style that is left out is made from the others."""

    regular: Words | None = Field(
        None,
        description="The regular style's file, or the bundled font if left out. "
        "FILE#NAME picks from a collection or a variable font, as does FILE#wght=650.",
    )
    bold: Words | None = Field(None, description="The bold style.")
    italic: Words | None = Field(None, description="The italic style.")
    bold_italic: Words | None = Field(None, description="The bold italic style.")
    fallbacks: Annotated[tuple[Words, ...], BeforeValidator(_one_or_more, json_schema_input_type=str | list[str])] = (
        Field((), description="Font files, or other families by name, to try in order for what this family lacks.")
    )
