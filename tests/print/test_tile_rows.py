"""Reading a row as a tile, and generating every tile."""

import pytest

from generator.definitions.tile_sets import TileSet, tile_set
from generator.definitions.tiles import EdgeKind, Tile, TileFormat, is_start
from generator.files.tree import Text
from generator.problems import InputError, Place

HERE, CELL = Place("tiles.csv", 2), Place("tiles.csv", 2, 9)
KINDS = {"field": EdgeKind(), "city": EdgeKind(), "road": EdgeKind(path=True), "deep water": EdgeKind()}
SQUARE = TileFormat(4, 1, KINDS)


@pytest.mark.parametrize(
    "edges",
    [
        "city road field road",
        " City,ROAD , field,  road ",
        "city-road-field-road",
        "city/road/field/road",
        "city\u00a0road\nfield\troad",
        ["city", "road", "field", "road"],
    ],
)
@pytest.mark.parametrize("paths", ["2-4", "4 – 2", "2-4, 4-2", ["2-4"], [["2", "4"]]])
def test_a_tile_is_the_same_however_it_is_typed(edges, paths):
    assert SQUARE.read({"edges": edges, "paths": paths}, HERE) == Tile(("city", "road", "field", "road"), ((2, 4),))


def test_a_tile_is_read_back_from_its_cells():
    tile = SQUARE.read({"edges": "deep water, road, road, deep-water", "paths": "2-c-3"}, HERE)
    assert SQUARE.read(tile.cells(), HERE) == Tile(("deep water", "road", "road", "deep water"), ((0, 2), (0, 3)))


@pytest.mark.parametrize(
    ("field", "typed", "message", "hint"),
    [
        ("edges", "city raod field road", '"raod" is not a known kind', 'did you mean "road"'),
        ("edges", "city road field", "3 edges given, but a square has 4", "city road field city"),
        ("paths", "1-5", "has no port 5", "ports: 2"),
        ("paths", "0-2", "has no port 0", "use 1 to 4"),
        ("paths", "n-s", "is not a path", "1-3 2-c"),
        ("paths", "2-2", "leads nowhere", "1-c"),
        ("paths", "2024-02-04", "look like a date", "as text"),
        ("paths", "4-Feb", "look like a date", "as text"),
    ],
)
def test_a_fault_is_at_its_cell(field, typed, message, hint):
    with pytest.raises(InputError, match=message) as caught:
        SQUARE.read({field: Text(typed, CELL)}, HERE)
    assert caught.value.problems[0].place == CELL
    assert hint in caught.value.hint


def test_turning_moves_edges_and_ports_clockwise():
    tile = Tile(("a", "b", "c", "d"), ((0, 3), (1, 8)), ports=2)
    assert tile.turned(1) == Tile(("d", "a", "b", "c"), ((0, 5), (2, 3)), ports=2)


def test_kinds_meet_themselves_unless_one_names_another():
    partners = TileFormat(4, 1, {"head": EdgeKind(meets="Tail"), "tail": EdgeKind(), "sky": EdgeKind()}).partners
    assert partners == {"head": {"tail"}, "tail": {"head"}, "sky": {"sky"}, "": {""}}


def test_start_is_yes_or_no():
    assert [is_start({"start": typed}, HERE) for typed in ("TRUE", "x", "", "no")] == [True, True, False, False]
    with pytest.raises(InputError, match="true or false"):
        is_start({"start": "maybe"}, HERE)


@pytest.mark.parametrize(
    ("sides", "ports", "kinds", "is_paired", "size"),
    [
        (4, 1, "abc", False, 24),
        (3, 1, "abcd", False, 24),
        (4, 2, "a", True, 35),
        (6, 1, "a", True, 5),
        (6, 1, "ab", False, 14),
        (3, 2, "a", True, 7),
        (4, 1, "ab", True, 16),
    ],
)
def test_a_set_has_each_tile_once_and_knows_its_size(sides, ports, kinds, is_paired, size):
    tiles = TileSet(sides, ports, tuple(kinds), is_paired)
    assert tiles.size == size
    assert len({min(tile.turnings()) for tile in tiles.tiles()}) == len({row["id"] for row in tiles.rows()}) == size


def test_ids_do_not_depend_on_the_order_of_the_kinds():
    one, other = (tile_set(SQUARE, {"edges": kinds}, HERE) for kinds in (["road", "city"], ["City", "road", "city"]))
    assert list(one.rows()) == list(other.rows())
