"""The template that `auto` stands for, as YAML that a person can read and change."""

from generator.components.cards.auto.colouring import Colouring
from generator.components.cards.auto.elements import Elements
from generator.components.cards.auto.layout import Face
from generator.components.cards.auto.pips import domino, playing_card
from generator.components.cards.auto.roles import Roles
from generator.definitions.editing.yaml_writing import flow, scalar
from generator.layout.cuts import Cut


def template_text(roles: Roles, colouring: Colouring, cut: Cut, picture_folder: str) -> str:
    face: Elements
    if "rank" in roles:
        face = playing_card(roles, colouring, cut)
    elif "pips" in roles:
        face = domino(roles, colouring, cut)
    else:
        face = Face(roles, colouring, cut, picture_folder)
    lines = ["# Each element is drawn over those before it. {Name} stands for that column of the table.", "format: 1"]
    if colouring.by_value:
        usual = "(icon:star)" if "rank" in roles else "sparkle"
        lines += [f"fields: {flow({'card colour': colouring.otherwise, 'card emblem': usual})}", "by_value:"]
        lines.append(f"  {scalar(colouring.heading, in_flow=False)}:")
        # YAML keeps the key `<<` for merging.
        for value, colour, emblem in (each for each in colouring.by_value if each[0] != "<<"):
            lines.append(f"    {scalar(value, False)}: {flow({'card colour': colour, 'card emblem': emblem})}")
    elif colouring.heading:
        lines.append(f"fields: {flow({colouring.heading: colouring.otherwise})}")
    return "\n".join([*lines, "elements:", *face.lines, ""])
