"""The board's background: five countries, each of which begins at its Start and runs in beside that path."""

import math
from collections.abc import Iterator
from functools import lru_cache

from generator.components.art.artwork import illustration
from generator.components.art.lighting import NOON
from generator.components.context import DrawingContext
from generator.drawing.colours import darker, lighter
from generator.drawing.discs import Disc, DiscGrid, Discs, spread
from generator.drawing.geometry import bearing, polar, polygon
from generator.drawing.organic import Luck, blob, joined
from generator.drawing.shapes import Group, Outline, Path, Point, Shape, at
from generator.games.landyland.art.countries import COUNTRIES, Country, Motif
from generator.games.landyland.art.spiral import ARMS, MARGIN, OUTSKIRTS, Spiral
from generator.games.landyland.definition import COLOURS

_SMALLEST_PLANT = 2.4
_GRID = 5.6
_REACH = 16
# On larger boards than this the scenery grows too, so that there is no more of it.
_LARGEST_AT_FULL_DETAIL = 480

_Placed = tuple[Motif, Point, float]


def _landmarks(country: Country, room: list[Disc], zoom: float, luck: Luck) -> list[_Placed]:
    """Each in turn takes a spot that is large enough, as far from the others as it can."""
    placed: list[_Placed] = []
    room, others = sorted(room, key=lambda site: luck.share()), Discs()
    for motif in country.landmarks:
        most = motif.most * zoom
        sites = [
            (min(gap, apart, most), min(apart, 40), spot)
            for spot, gap in room
            if gap > most / 2
            for apart in [others.gap(spot)]
        ]
        radius, _, spot = max(sites, key=lambda site: site[:2], default=(0, 0, (0, 0)))
        if radius > most / 2:
            placed.append((motif, spot, radius))
            others.add(spot, radius * 1.1)
    return placed


@lru_cache(maxsize=4)
def scenery(spiral: Spiral, built_on: tuple[Disc, ...], is_painted: bool) -> Shape:
    """Cached, because recolouring a space in the workshop redraws the board and moves nothing."""
    return Countryside(spiral, is_painted).scenery(built_on)


class Countryside:
    def __init__(self, spiral: Spiral, is_painted: bool) -> None:
        self.spiral, self.is_painted = spiral, is_painted
        # How far out each border follows its arm before it strikes off for the edge, just behind the Start.
        self.partings = [
            math.hypot(*spiral.arms[arm].start) + 4 if arm in spiral.arms else spiral.size / 2 - OUTSKIRTS
            for arm in range(ARMS)
        ]

    def ground(self, context: DrawingContext) -> Iterator[Shape]:
        colours, luck = context.colours, Luck("ground")
        radii = range(30, int(self.spiral.size * 0.76), 3)
        borders = [[polar(radius, self._border(arm, radius)) for radius in radii] for arm in range(ARMS)]
        # The sea comes last, so that its beach lies over its neighbours.
        for arm in sorted(range(ARMS), key=lambda arm: COLOURS[arm] == "blue"):
            behind, ahead = borders[arm], borders[(arm + 1) % ARMS]
            beyond = [polar(2 * self.spiral.size, bearing((0, 0), border[-1])) for border in (behind, ahead)]
            outline, colour = polygon([*behind, *beyond, *ahead[::-1]]), colours[f"country_{COLOURS[arm]}"]
            if not self.is_painted:
                yield Path(outline, lighter(context.wash(colour), 0.3), lighter(darker(colour, 0.3), 0.3), 0.35)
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

    def scenery(self, built_on: tuple[Disc, ...]) -> Shape:
        """Drawn from back to front."""
        luck, zoom = Luck("scenery"), max(1, self.spiral.size / _LARGEST_AT_FULL_DETAIL)
        placed: list[_Placed] = []
        for colour, room in zip(COLOURS, self._room(built_on, zoom, luck), strict=True):
            landmarks = _landmarks(COUNTRIES[colour], room, zoom, luck)
            placed += landmarks + self._plants(COUNTRIES[colour], room, landmarks, zoom, luck)
        light = NOON._replace(sketch=not self.is_painted)
        standing = [
            (y + motif.rise * radius / motif.radius, x, radius / motif.radius, motif)
            for motif, (x, y), radius in placed
        ]
        shapes = [
            at(illustration(motif.name, motif.colour, light), x, y, scale) for y, x, scale, motif in sorted(standing)
        ]
        return Group(tuple(shapes))

    def _plants(
        self, country: Country, room: list[Disc], landmarks: list[_Placed], zoom: float, luck: Luck
    ) -> list[_Placed]:
        """Plants fill what is left, except for glades in the open country."""
        wishes, plants = [], {}
        for spot, gap in sorted(room, key=lambda site: -min(site[1], 8) - 3 * luck.share()):
            motif = plants[spot] = luck.pick(country.plants)
            radius = min(gap * 1.1, motif.most * zoom * luck.between(0.8, 1))
            is_glade = gap >= _REACH * zoom and math.sin(spot[0] / 13) + math.sin(spot[1] / 11 + spot[0] / 29) > 0.7
            if radius > motif.most * zoom * 0.45 and not is_glade:
                wishes.append((spot, radius))
        crowding = country.crowding if self.is_painted else max(country.crowding, 1.15)
        granted = spread(wishes, crowding, ((spot, radius * 1.1) for _, spot, radius in landmarks))
        return [(plants[spot], spot, radius) for spot, radius in granted]

    def _room(self, built_on: tuple[Disc, ...], zoom: float, luck: Luck) -> list[list[Disc]]:
        """For each country, the spots where something may stand, each with the largest radius that it may have."""
        taken, half, step = DiscGrid(_REACH * zoom, built_on), self.spiral.size / 2, _GRID * zoom
        for arm, parting in enumerate(self.partings):
            is_coast = "blue" in (COLOURS[arm], COLOURS[arm - 1])
            for out in range(int(parting) if arm in self.spiral.arms else 50, int(half * 1.42), 2):
                taken.add(polar(out, self._border(arm, out)), 3 if is_coast else 0)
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
