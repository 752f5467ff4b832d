"""The board's background: five countries, each of which begins at its Start and runs in beside that path."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from generator.components.artwork import illustration
from generator.components.context import DrawingContext
from generator.components.lighting import NOON
from generator.drawing.colours import darker, lighter
from generator.drawing.discs import Disc, DiscGrid, Discs, spread
from generator.drawing.geometry import bearing, polar, polygon
from generator.drawing.organic import Luck, blob, joined
from generator.drawing.shapes import Group, Outline, Path, Point, Shape, at
from generator.games.landyland.art.spiral import ARMS, MARGIN, OUTSKIRTS, Spiral
from generator.games.landyland.definition import COLOURS


class _Motif(NamedTuple):
    """At scale 1 it fills a disc of `radius`, whose centre is `rise` above its foot. On the board that is `most`."""

    name: str
    colour: str
    radius: float
    rise: float
    most: float


class _Country(NamedTuple):
    """`crowding` is the share of their radii by which its plants stand apart."""

    landmarks: list[_Motif]
    plants: list[_Motif]
    crowding: float


_COUNTRIES = {
    "white": _Country(
        [
            _Motif("windmill", "#ffffff", 15, 14, 14),
            _Motif("farmhouse", "#b9532f", 9, 5, 11),
            _Motif("scarecrow", "#ffffff", 7.5, 7.5, 6),
            _Motif("farmhouse", "#7a5a8c", 9, 5, 8),
            _Motif("field", "#dcae48", 11, 0, 12),
            _Motif("field", "#bfc466", 11, 0, 11),
            _Motif("field", "#d9a544", 11, 0, 9),
        ],
        [
            _Motif("sheaf", "#b98a28", 9.5, 9, 4.4),
            _Motif("sheaf", "#c99a30", 9.5, 9, 3.8),
            _Motif("haystack", "#dca83c", 4.8, 3.6, 3.8),
            _Motif("sheep", "#ffffff", 4, 2.4, 3.2),
            _Motif("poplar", "#7fa648", 10, 10, 6),
            _Motif("sheaf", "#b98a28", 9.5, 9, 4),
        ],
        1.0,
    ),
    "blue": _Country(
        [
            _Motif("beacon-isle", "#ffffff", 17, 9, 17),
            _Motif("ship", "#ffffff", 13, 9, 12),
            _Motif("serpent", "#ffffff", 12, 3, 10),
            _Motif("whale", "#ffffff", 10, 4, 8),
            _Motif("boat", "#ffffff", 8, 6, 5),
            _Motif("boat", "#ffffff", 8, 6, 4.5),
        ],
        [_Motif("ripple", "#ffffff", 6, 0.5, 3.6), _Motif("ripple", "#4f9bcf", 6, 0.5, 4)],
        1.5,
    ),
    "black": _Country(
        [
            _Motif("stilt-hut", "#6c5088", 11, 9.5, 13),
            _Motif("ruin", "#a9a6b4", 5.4, 0, 10),
            _Motif("heron", "#ffffff", 7.5, 7, 6.5),
            _Motif("frog", "#ffffff", 5.6, 1.6, 5),
        ],
        [
            _Motif("snag", "#3c3550", 19, 21, 8),
            _Motif("oak", "#5a5478", 9.5, 10, 6.4),
            _Motif("shrub", "#5c7458", 6, 2.6, 4.4),
            _Motif("reeds", "#3f5240", 8, 7, 4.2),
            _Motif("mire", "#4c6870", 7, 0, 6),
            _Motif("toadstool", "#8a5aa6", 5, 4, 3),
            _Motif("reeds", "#4c6146", 8, 7, 3.6),
        ],
        0.85,
    ),
    "red": _Country(
        [
            _Motif("volcano", "#a5503a", 18, 11, 19),
            _Motif("dragon", "#8a2a2c", 13, 4, 11),
            _Motif("watchtower", "#ffffff", 10, 9, 8.5),
            _Motif("goat", "#ffffff", 5.4, 4.4, 4),
        ],
        [
            _Motif("peak", "#c9714f", 12.5, 7, 11),
            _Motif("peak", "#b85c40", 12.5, 7, 9),
            _Motif("peak", "#d4845c", 12.5, 7, 7.5),
            _Motif("rock", "#b9765a", 6, 2.4, 3.4),
        ],
        0.72,
    ),
    "green": _Country(
        [
            _Motif("farmhouse", "#8a5a3a", 9, 5, 10),
            _Motif("stag", "#ffffff", 5.4, 4.6, 6.5),
            _Motif("standing-stones", "#9a9c98", 5.6, -0.6, 8),
            _Motif("fox", "#ffffff", 5, 0, 4.6),
        ],
        [
            _Motif("fir", "#3c8a58", 9, 9, 7),
            _Motif("oak", "#56a046", 9.5, 10, 6.6),
            _Motif("fir", "#2c7350", 9, 9, 7.5),
            _Motif("oak", "#79b146", 9.5, 10, 5.6),
            _Motif("fir", "#3c8a58", 9, 9, 6),
        ],
        0.66,
    ),
}
_SMALLEST_PLANT = 2.4
_GRID = 5.6
_REACH = 16
# On larger boards than this the scenery grows too, so that there is no more of it.
_LARGEST_AT_FULL_DETAIL = 480


class Countryside:
    def __init__(self, context: DrawingContext, spiral: Spiral) -> None:
        self.context, self.spiral = context, spiral
        self.is_painted = context.theme.ink == 100
        # How far out each border follows its arm before it strikes off for the edge, just behind the Start.
        self.partings = [
            math.hypot(*spiral.arms[arm].start) + 4 if arm in spiral.arms else spiral.size / 2 - OUTSKIRTS
            for arm in range(ARMS)
        ]

    def ground(self) -> Iterator[Shape]:
        colours, luck = self.context.colours, Luck("ground")
        radii = range(30, int(self.spiral.size * 1.1), 3)
        borders = [[polar(radius, self._border(arm, radius)) for radius in radii] for arm in range(ARMS)]
        # The sea comes last, so that its beach lies over its neighbours.
        for arm in sorted(range(ARMS), key=lambda arm: COLOURS[arm] == "blue"):
            outline, colour = (
                polygon(borders[arm] + borders[(arm + 1) % ARMS][::-1]),
                colours[f"country_{COLOURS[arm]}"],
            )
            if not self.is_painted:
                yield Path(outline, lighter(self.context.wash(colour), 0.3), lighter(darker(colour, 0.3), 0.3), 0.35)
                continue
            is_sea = COLOURS[arm] == "blue"
            yield Path(outline, colour, "#f6e7b8" if is_sea else darker(colour, 0.1), 7 if is_sea else 1.2)
            inside = self._patches(arm, colour, luck)
            if is_sea:
                inside += [
                    Path(outline, stroke=lighter(colour, share), width=width)
                    for share, width in ((0.3, 13), (0.85, 8.4))
                ]
                inside.append(Path(outline, stroke="#f6e7b8", width=7))
            yield Group(tuple(inside), clip=outline)

    def scenery(self, built_on: list[Disc]) -> Shape:
        """Landmarks where there is most room, and plants in what is left; the nearest last."""
        luck, zoom = Luck("scenery"), max(1, self.spiral.size / _LARGEST_AT_FULL_DETAIL)
        placed: list[tuple[_Motif, Point, float]] = []
        for arm, room in enumerate(self._room(built_on, zoom, luck)):
            country, grown = _COUNTRIES[COLOURS[arm]], Discs()
            for motif in country.landmarks:
                most = motif.most * zoom
                fits = ((min(gap, grown.gap(spot), most * 1.4), spot) for spot, gap in room if gap > most / 2)
                radius, spot = max(fits, key=lambda fit: fit[0], default=(0, (0, 0)))
                if radius > most / 2:
                    placed.append((motif, spot, min(radius, most)))
                    grown.add(spot, min(radius, most) * 1.1)
            crowding = country.crowding if self.is_painted else max(country.crowding, 1.15)
            wishes, plants = [], {}
            for spot, gap in sorted(room, key=lambda site: -min(site[1], 8) - 3 * luck.share()):
                motif = plants[spot] = luck.pick(country.plants)
                if (radius := min(gap * 1.1, motif.most * zoom * luck.between(0.8, 1))) > motif.most * zoom * 0.45:
                    wishes.append((spot, radius))
            granted = spread(wishes, crowding, zip(grown.centres, grown.radii, strict=True))
            placed += [(plants[spot], spot, radius) for spot, radius in granted]
        light = NOON._replace(sketch=not self.is_painted)
        standing = [
            (y + motif.rise * radius / motif.radius, x, radius / motif.radius, motif)
            for motif, (x, y), radius in placed
        ]
        shapes = [
            at(illustration(motif.name, motif.colour, light), x, y, scale) for y, x, scale, motif in sorted(standing)
        ]
        return self.context.scenery(*shapes, pen=0.35)

    def _room(self, built_on: list[Disc], zoom: float, luck: Luck) -> list[list[Disc]]:
        """For each country, the spots where something may stand, each with the largest radius that it may have."""
        taken, half, step = DiscGrid(_REACH * zoom, built_on), self.spiral.size / 2, _GRID * zoom
        for arm, parting in enumerate(self.partings):
            is_coast = "blue" in (COLOURS[arm], COLOURS[arm - 1])
            for radius in range(int(parting) if arm in self.spiral.arms else 50, int(half * 1.42), 2):
                taken.add(polar(radius, self._border(arm, radius)), 3 if is_coast else 0)
        room: list[list[Disc]] = [[] for _ in range(ARMS)]
        steps = [step * index - half for index in range(1, int(2 * half / step))]
        for spot in ((x + luck.between(-2, 2), y + luck.between(-2, 2)) for y in steps for x in steps):
            gap = min(taken.gap(spot), half - MARGIN - max(abs(spot[0]), abs(spot[1])))
            if gap > _SMALLEST_PLANT:
                radius, heading = math.hypot(*spot), bearing((0, 0), spot)
                past = [(self._border(arm, radius) - heading) % 360 for arm in range(ARMS)]
                room[past.index(min(past))].append((spot, gap))
        return room

    def _border(self, arm: int, radius: float) -> float:
        """The bearing of the border behind a country. It lies under the road, and past the Start it wanders."""
        spiral, beyond = self.spiral, max(radius - self.partings[arm], 0)
        along = bearing((0, 0), spiral.point(arm, spiral.degrees_at(radius - beyond)))
        swing = 42 * (1 - math.exp(-beyond / 16))
        wander = (4 * math.sin(radius / 9 + 2 * arm) + 1.2 * math.sin(radius / 3.4)) * (
            min(beyond / 20, 1) if arm in spiral.arms else 1
        )
        return along + math.degrees((swing + wander) / radius)

    def _patches(self, arm: int, colour: str, luck: Luck) -> list[Shape]:
        """Lighter and darker ground."""

        def patches() -> Outline:
            radii = [luck.between(70, self.spiral.size * 0.68) for _ in range(14)]
            spots = (polar(radius, self._border(arm, radius) - luck.between(0, 360 / ARMS)) for radius in radii)
            return joined(blob(spot, luck.between(7, 17), luck, 7, 0.35) for spot in spots)

        return [Path(patches(), darker(colour, 0.05)), Path(patches(), lighter(colour, 0.13))]
