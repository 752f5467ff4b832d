"""The theme, fonts, icons and pictures with which one definition is drawn."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.components.assets import Assets
from generator.components.budget import Budget
from generator.components.font_files import load_families
from generator.components.icons import Icons
from generator.components.templates import load_template
from generator.components.theme import Theme
from generator.components.words import unprintable
from generator.definitions.base import Definition
from generator.definitions.tiles import kind_problems
from generator.definitions.values import parse_colour
from generator.drawing.colours import legible_on, lighter, on_white
from generator.drawing.fonts.families import Family
from generator.drawing.restyle import LineArt, Restyler, in_grey
from generator.drawing.shapes import Box, Group, Shape, Symbol
from generator.drawing.text.fitting import Style, fitted
from generator.files.fingerprints import fingerprint
from generator.files.tree import fold, place_of
from generator.layout.pieces import Always, Component, Design
from generator.problems import NOWHERE, InputError, Place, Problem, Unplaced, fault
from generator.problems.wording import quoted, suggest

SMALLEST_TEXT = 7.0
_LARGEST_EMBLEM = 26.0
_COLOUR_CODE = re.compile("#[0-9a-f]{6}")


class DrawingContext:
    """Drawing goes on past a fault, which is kept in `problems`, so that all of them are reported at once.

    `folders` are where pictures and fonts may be read from. `theme` overrides the definition's.
    """

    def __init__(self, definition: Definition, folders: Iterable[Path] = (), theme: str | None = None) -> None:
        self.problems: list[Problem] = []
        self.say = definition.say
        self.edge_kinds = definition.edges
        self.problems += kind_problems(definition.edges)
        own = load_template(Theme, "theme", definition.theme, self.problems, base="colour")
        self.theme = load_template(Theme, "theme", theme, self.problems, base="colour") if theme else own
        # The cards may use icons and colours that the game's own theme adds, whichever theme they are printed in.
        self.colours = own.colours | self.theme.colours
        self.problems += self.theme.misspelt_colours()
        self.assets = Assets(folders, self.problems)
        self.budget = Budget()
        self.icons = Icons(own.icons | self.theme.icons, self.assets)
        with self.drawing("the icons", definition.place("icons")):
            self.icons.add_files(definition.icons)
        self.families = load_families(definition.fonts, self.assets.allowed, self.drawing)
        self.problems += unprintable(self.say, self.families["sans"])
        # Of the game's own theme, only the colours and icons that it adds reach a print in another theme.
        added = {name: own.colours[name] for name in own.colours if name not in self.theme.colours}
        icons = {name: own.icons[name] for name in own.icons if name not in self.theme.icons}
        self._theme_fingerprint = fingerprint(self.theme.fingerprint(), added, icons)
        self._line_art: dict[float, LineArt] = {}
        self._grey = Restyler(in_grey)

    @contextmanager
    def drawing(self, subject: str, place: Place = NOWHERE) -> Iterator[None]:
        """Keeps what goes wrong inside as a problem of `subject`, at `place` unless it knows a better one."""
        try:
            yield
        except InputError as error:
            self.report(error, subject, place)

    def report(self, error: InputError, subject: str, place: Place) -> None:
        for found in error.problems:
            if isinstance(found, Unplaced):
                self.problems.append(Problem(f"{subject} {found.message}", place, found.hint))
            else:
                where = found.place if found.place.file else place
                self.problems.append(replace(found, message=f"{subject}: {found.message}", place=where))

    def fingerprint(self, *parts: object, fonts: Iterable[str] = ("sans", "serif")) -> str:
        """Of a face that is drawn from `parts`, in this theme and these font families, with the icons they name."""
        own_fonts = [self.families[name].fingerprint for name in map(str.lower, fonts) if name in self.families]
        return fingerprint(self._theme_fingerprint, own_fonts, *parts, *self.icons.named_in(parts))

    def colour(self, name: str) -> str:
        """`#rrggbb`, from one of the theme's names or anything else that a colour may be written as."""
        if _COLOUR_CODE.fullmatch(name):
            return str(name)
        try:
            return self.colours.get(fold(name)) or parse_colour(name)
        except InputError as error:
            raise fault(error.message, place_of(name), error.hint) from None

    def family(self, name: str) -> Family:
        if name.lower() not in self.families:
            raise fault(
                f"unknown font {quoted(name)}", place_of(name), f"add it under `fonts`; {suggest(name, self.families)}"
            )
        return self.families[name.lower()]

    def style(self, size: float, font: str = "sans", **more: Any) -> Style:
        """Dark text that may shrink as far as is legible."""
        return replace(Style(self.family(font), size, self.colours["text"], floor=SMALLEST_TEXT), **more)

    def heading(self, size: float, **more: Any) -> Style:
        """A title, in the middle of its box."""
        return self.style(size, "serif", **{"bold": True, "align": "centre", "valign": "middle", "leading": 1.1} | more)

    def text(self, words: str, box: Box, style: Style) -> list[Shape]:
        with self.drawing(f"the text {quoted(words)}", place_of(words)):
            return fitted(words, box, style, self.known_icon, self.colour)
        return []

    def icon(self, name: str, colour: str) -> Symbol:
        """One unit wide, around the origin."""
        with self.drawing("an emblem", place_of(name)):
            return self.known_icon(name, colour)
        return Symbol(())

    def known_icon(self, name: str, colour: str, size: float = _LARGEST_EMBLEM) -> Symbol:
        """The same, but a fault is raised. `size` is how wide it may be printed, in mm."""
        return self.icons.drawn(name, colour, size)

    def on(self, background: str) -> str:
        """The colour of text or an emblem that stands on a colour."""
        return legible_on(background, self.colours["text"])

    def wash(self, colour: str) -> str:
        """A large area's colour, with as much ink as the theme spends."""
        return lighter(colour, 1 - self.theme.ink / 100)

    def emblem_ink(self, colour: str) -> str:
        """For an emblem on a washed area. Where the wash is pale, the emblem carries the colour in its place."""
        return on_white(colour) if self.theme.ink < 40 and not self.theme.grey else self.on(self.wash(colour))

    def scenery(self, *shapes: Shape, pen: float = 0.2) -> Shape:
        """Art that carries no meaning, and so may give up its ink. `pen` is in the art's own units."""
        if self.theme.ink == 100:
            return Group(shapes)
        if pen not in self._line_art:
            self._line_art[pen] = LineArt(self.theme.ink / 100, pen)
        return self._line_art[pen](Group(shapes))

    def finish(self, drawing: Shape) -> Shape:
        """The last step for everything that is printed, so that no colour slips into a grey theme."""
        return self._grey(drawing) if self.theme.grey else drawing

    def finished(self, component: Component) -> Component:
        """The component in the theme's inks. Each design is drawn once now, so that its faults are found now."""

        def finished(design: Design) -> Design:
            if isinstance(design.front, Always) and not (self.theme.grey or design.upright):
                return design
            first = self.finish(design.front(1))

            def front(copy: int) -> Shape:
                return first if copy == 1 else self.finish(design.front(copy))

            back = design.back and self.finish(design.back)
            return replace(design, front=front, back=back, upright=design.upright and finished(design.upright))

        return replace(component, designs=tuple(finished(design) for design in component.designs if design.count))
