"""What stands and grows in each path's country."""

from typing import NamedTuple


class Motif(NamedTuple):
    """At scale 1 it fills a disc of `radius`, whose centre is `rise` above its foot. On the board that is `most`."""

    name: str
    colour: str
    radius: float
    rise: float
    most: float


class Country(NamedTuple):
    """`crowding` is the share of their radii by which its plants stand apart."""

    landmarks: list[Motif]
    plants: list[Motif]
    crowding: float


COUNTRIES = {
    "white": Country(
        [
            Motif("windmill", "#ffffff", 15, 14, 14),
            Motif("farmhouse", "#b9532f", 9, 5, 11),
            Motif("scarecrow", "#ffffff", 7.5, 7.5, 6),
            Motif("farmhouse", "#7a5a8c", 9, 5, 8),
            Motif("field", "#dcae48", 11, 0, 12),
            Motif("field", "#bfc466", 11, 0, 11),
            Motif("field", "#d9a544", 11, 0, 9),
        ],
        [
            Motif("sheaf", "#b98a28", 9.5, 9, 4.4),
            Motif("sheaf", "#c99a30", 9.5, 9, 3.8),
            Motif("haystack", "#dca83c", 4.8, 3.6, 3.8),
            Motif("sheep", "#ffffff", 4, 2.4, 3.2),
            Motif("poplar", "#7fa648", 10, 10, 6),
            Motif("sheaf", "#b98a28", 9.5, 9, 4),
        ],
        1.0,
    ),
    "blue": Country(
        [
            Motif("beacon-isle", "#ffffff", 17, 9, 17),
            Motif("ship", "#ffffff", 13, 9, 12),
            Motif("serpent", "#ffffff", 12, 3, 10),
            Motif("whale", "#ffffff", 10, 4, 8),
            Motif("boat", "#ffffff", 8, 6, 5),
            Motif("boat", "#ffffff", 8, 6, 4.5),
        ],
        [Motif("ripple", "#ffffff", 6, 0.5, 3.6), Motif("ripple", "#4f9bcf", 6, 0.5, 4)],
        1.5,
    ),
    "black": Country(
        [
            Motif("stilt-hut", "#6c5088", 11, 9.5, 13),
            Motif("ruin", "#a9a6b4", 5.4, 0, 10),
            Motif("heron", "#ffffff", 7.5, 7, 6.5),
            Motif("frog", "#ffffff", 5.6, 1.6, 5),
        ],
        [
            Motif("snag", "#3c3550", 19, 21, 8),
            Motif("oak", "#5a5478", 9.5, 10, 6.4),
            Motif("shrub", "#5c7458", 6, 2.6, 4.4),
            Motif("reeds", "#3f5240", 8, 7, 4.2),
            Motif("mire", "#4c6870", 7, 0, 6),
            Motif("toadstool", "#8a5aa6", 5, 4, 3),
            Motif("reeds", "#4c6146", 8, 7, 3.6),
        ],
        0.85,
    ),
    "red": Country(
        [
            Motif("volcano", "#a5503a", 18, 11, 19),
            Motif("dragon", "#8a2a2c", 13, 4, 11),
            Motif("watchtower", "#ffffff", 10, 9, 8.5),
            Motif("goat", "#ffffff", 5.4, 4.4, 4),
        ],
        [
            Motif("peak", "#c9714f", 12.5, 7, 11),
            Motif("peak", "#b85c40", 12.5, 7, 9),
            Motif("peak", "#d4845c", 12.5, 7, 7.5),
            Motif("peak", "#c9714f", 12.5, 7, 5.5),
            Motif("fir", "#5a6a44", 9, 9, 4.4),
            Motif("rock", "#b9765a", 6, 2.4, 3.4),
        ],
        0.72,
    ),
    "green": Country(
        [
            Motif("farmhouse", "#8a5a3a", 9, 5, 10),
            Motif("stag", "#ffffff", 5.4, 4.6, 6.5),
            Motif("standing-stones", "#9a9c98", 5.6, -0.6, 8),
            Motif("fox", "#ffffff", 5, 0, 4.6),
        ],
        [
            Motif("fir", "#3c8a58", 9, 9, 7),
            Motif("oak", "#56a046", 9.5, 10, 6.6),
            Motif("fir", "#2c7350", 9, 9, 7.5),
            Motif("oak", "#79b146", 9.5, 10, 5.6),
            Motif("fir", "#3c8a58", 9, 9, 6),
        ],
        0.66,
    ),
}
