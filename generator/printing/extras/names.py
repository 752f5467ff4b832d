"""What a translated first page calls the extras, whose ids are English."""

import re
from collections.abc import Mapping

from generator.phrases import Phrases


def extra_name(say: Phrases, component: str, piece: str, titles: Mapping[str, str]) -> str | None:
    """`titles` are the components', by name. The piece may be one of an earlier build, so only its id is known."""
    if component == "box" and (part := re.fullmatch(r"(lid|tray)(?:-base|-wall-(\d+))?", piece)):
        half = say(f"box.{part[1]}")
        return say("box.wall", half=half, number=int(part[2])) if part[2] else half
    if component == "tuck-boxes":
        deck = max((name for name in titles if piece.startswith(name)), key=len, default=None)
        return " ".join([titles[deck], *re.findall(r"-(\d+)", piece.removeprefix(deck))]) if deck else None
    return titles.get(component) if component == "player-aids" else None
