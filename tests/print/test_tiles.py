"""Tiles that match, as they are printed."""

import json
import math
from collections import defaultdict
from itertools import combinations

import numpy as np
import pytest
from exported import export
from faces import PIXELS_PER_MM, Face, designs

import generator
from generator.components.cards.rows import read_deck
from generator.definitions.tiles import Tile
from generator.drawing.geometry import between, sides
from generator.drawing.ports import TileShape, nearness
from generator.games.loading import load
from generator.games.starters import sheet_files, starter_files
from generator.layout.pieces import Kind
from generator.printing.checked_game import check_game

FIELD, CITY, ROAD, LINE = (0x8F, 0xBF, 0x5A), (0xC9, 0x8F, 0x4E), (0xEF, 0xE6, 0xD0), (0xFD, 0xF8, 0xEA)
KINDS = """edges:
  field: {colour: "#8fbf5a"}
  city: {colour: "#c98f4e", icon: tower}
  road: {colour: "#efe6d0", path: true}
  wood: {}
  lake: {}
  river: {path: true}
  rail: {path: true}
  red: {}
  blue: {}
"""


@pytest.fixture
def tiles(deck):
    return lambda *settings, kinds=KINDS: deck("\n    ".join(settings), kinds)


def along(face, edge, inside, shares):
    """The colours at these shares of an edge's length, so far inside it."""
    start, end = sides(face.design.cut.outline)[edge]
    x, y = ((b - a) / math.dist(start, end) for a, b in zip(start, end, strict=True))
    points = (between(start, end, share) for share in shares)
    return np.array([face.at(across - y * inside, down + x * inside) for across, down in points])


def is_near(colours, colour):
    return np.abs(np.array(colours) - colour).max() <= 3


@pytest.mark.parametrize(
    ("shape", "edges"),
    [
        ("size: 45mm", "city road field road"),
        ("shape: hex", "city road field field road city"),
        ("shape: hex\n    point: up", "city road field field road city"),
        ("shape: triangle", "city road field"),
    ],
)
@pytest.mark.parametrize("inside", [0.4, -2])
def test_each_kind_lies_along_its_edge_and_in_the_bleed(tiles, shape, edges, inside):
    face = Face(designs(tiles(shape, f"cards: [{{id: one, edges: {edges}}}]"))["one"])
    for edge, kind in enumerate(edges.split()):
        assert is_near(along(face, edge, inside, [0.15, 0.3, 0.7, 0.85]), CITY if kind == "city" else FIELD)
        assert is_near(along(face, edge, inside, [0.5]), {"city": CITY, "field": FIELD, "road": ROAD}[kind])


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings",
    [
        ("size: 45mm", "generate: {edges: [field, city, road]}"),
        ("size: 45mm", "generate: {edges: [red, blue]}"),
        ("size: 45mm", "ports: 2", "generate: {paths: pairs}"),
        ("size: 45mm", "ports: 2", "generate: {edges: [rail, lake]}"),
        ("shape: triangle", "generate: {edges: [wood, lake, river, city]}"),
        ("shape: hex", "size: 40mm", "point: up", "generate: {edges: [city, river]}"),
        ("size: 45mm", "cards: [{edges: city road river road, paths: 1-2 3-4}, {edges: city city river road}]"),
    ],
)
def test_any_two_edges_of_a_kind_join_without_a_step(tiles, settings):
    game, seen = tiles(*settings), defaultdict(list)
    drawn, shares = designs(game), np.linspace(0.04, 0.96, 150)
    for name, tile in read_deck(load(game).definition, "events", []).tiles.items():
        face = Face(drawn[name])
        for edge, kind in enumerate(tile.edges):
            seen[kind].append(along(face, edge, 0, shares))
    assert seen
    for first, *others in seen.values():
        # A neighbour's edge runs the other way. A line's side may fall in the next pixel, or blend into it.
        shifted = np.array([np.roll(first[::-1], shift, axis=0) for shift in range(-2, 3)])
        low, high = shifted.min(axis=0) - 60, shifted.max(axis=0) + 60
        assert max(((other < low) | (other > high)).any(axis=1).sum() for other in others or [first]) <= 2


def test_ports_divide_an_edge_evenly_and_paths_leave_square_on(tiles):
    face = Face(designs(tiles("size: 45mm", "ports: 2", "cards: [{id: one, paths: 1-4}]"))["one"])
    line = np.argwhere(np.abs(face.pixels - LINE).max(axis=2) < 9)[:, ::-1] / PIXELS_PER_MM - 3
    for depth in (-2, 0, 2):
        assert line[np.abs(line[:, 1] - depth) < 0.15, 0].mean() == pytest.approx(15, abs=0.3)
        assert line[np.abs(line[:, 0] - 45 + depth) < 0.15, 1].mean() == pytest.approx(30, abs=0.3)


def test_paths_that_cross_pass_over_and_under_and_those_that_meet_are_joined(tiles):
    drawn = designs(tiles("size: 45mm", "cards: [{id: cross, paths: 1-3 2-4}, {id: fork, paths: 1-2 1-3}]"))
    cross, fork = Face(drawn["cross"]), Face(drawn["fork"])
    steps = np.linspace(15, 30, 60)
    is_unbroken = [
        is_near([cross.at(22.5, at) for at in steps], LINE),
        is_near([cross.at(at, 22.5) for at in steps], LINE),
    ]
    assert sorted(is_unbroken) == [False, True]
    assert is_near([fork.at(22.5, at) for at in np.linspace(0, 45, 180)], LINE)


def test_areas_flow_together_unless_a_path_is_in_the_way(tiles):
    rows = "[{id: joined, edges: red field red field}, {id: parted, edges: red road red road}]"
    drawn = designs(tiles("size: 45mm", f"cards: {rows}"))
    red = Face(drawn["joined"]).at(22.5, 0.5)
    assert is_near([Face(drawn["joined"]).at(22.5, y) for y in (17, 28)], red)
    assert not is_near([Face(drawn["parted"]).at(22.5, 17)], red)


def test_kinds_of_one_grey_differ_in_mono(tiles):
    names = ["one", "two", "city", "town"]
    kinds = "theme: mono\nedges: {" + ", ".join(f"{name}: {{colour: grey}}" for name in names) + "}"
    rows = json.dumps([{"id": name, "edges": [name] * 4} for name in names])
    faces = [Face(design).pixels for design in designs(tiles("size: 30mm", f"cards: {rows}", kinds=kinds)).values()]
    assert min((np.abs(a - b).max(axis=2) > 40).sum() for a, b in combinations(faces, 2)) > 4 * PIXELS_PER_MM**2


def test_a_tile_bears_its_words(tiles):
    row = "{id: one, edges: road road road road, title: Old Mill, text: Two points, icon: wheat}"
    assert Face(designs(tiles("size: 45mm", f"cards: [{row}]"))["one"]).text == "Old Mill Two points"


def test_a_template_restyles_the_elements(tiles, write):
    elements = "{e: {edges: '{edges}', thickness: 4mm}, p: {paths: '{paths}', colour: red, thickness: 10mm}}"
    write("own.yaml", f"format: 1\nelements: {elements}\n")
    rows = "cards: [{id: one, edges: city city field field, paths: 1-3}]"
    face = Face(designs(tiles("size: 45mm", "template: own.yaml", rows))["one"])
    assert [face.at(10, 1), face.at(10, 10), face.at(24.5, 20)] == [CITY, (255, 255, 255), (255, 0, 0)]


def test_tiles_are_drawn_blind_with_one_back(tiles):
    (component,) = check_game(tiles("size: 45mm", "generate: {edges: [field, city]}")).components
    assert (component.kind, component.drawn_blind) == (Kind.TILE, True)
    assert len({design.back for design in component.designs} - {None}) == 1


@pytest.mark.slow
def test_a_changed_kind_changes_just_the_tiles_that_show_it(tiles):
    def changed(old, new):
        settings = ("size: 45mm", "generate: {edges: [field, city, road]}")
        before, after = (designs(tiles(*settings, kinds=kinds)) for kinds in (KINDS, KINDS.replace(old, new)))
        return {name for name in before if before[name].front_fingerprint != after[name].front_fingerprint}, set(before)

    found, names = changed("#c98f4e", "#aa8f4e")
    assert found == {name for name in names if "city" in name}
    assert changed("#efe6d0", "#aae6d0")[0] == {name for name in names if "road" in name}
    assert changed("#8fbf5a", "#aabf5a")[0] == names - {"city-city-city-city"}
    assert changed("blue: {}", "blue: {}\n  sand: {}")[0] == set()


def test_retyping_a_tile_keeps_its_fingerprint(tiles):
    rows = "[{id: a, edges: city road field road, paths: 2-4}, {id: b, edges: [City, road, field, road], paths: [4-2]}]"
    one, other = designs(tiles("size: 45mm", f"cards: {rows}")).values()
    assert one.front_fingerprint == other.front_fingerprint


@pytest.mark.parametrize(
    ("row", "message", "column"),
    [
        ("a,city raod field road,2-4,", "not a known kind", 2),
        ("a,city road field,,", "3 edges given", 2),
        ("a,city road field road,2-7,", "no port 7", 3),
        ("a,city road field road,,maybe", "true or false", 4),
    ],
)
def test_a_faulty_cell_of_a_sheet_is_one_error_there(tiles, write, error, row, message, column):
    write("tiles.csv", f"id,edges,paths,start\nb,city city city city,,yes\n{row}\n")
    found = error(tiles("size: 45mm", "cards: tiles.csv"))
    assert message in found.message
    assert (found.place.line, found.place.column) == (3, column)
    assert found.hint


@pytest.mark.parametrize(
    ("settings", "kinds", "message"),
    [
        (["cards: [{edges: red red red red}]"], KINDS, "not of squares, hexes or triangles"),
        (["size: 45mm", "cards: [{edges: red red red red}]"], "edges: {red: {meets: rde}}", "not a known kind"),
        (["size: 45mm", "cards: [{edges: red red red red}]"], "", "not a known kind"),
        (["size: 45mm", "ports: 4", "generate: {paths: pairs}"], "", "508,277 rows"),
        (["shape: triangle", "generate: {paths: pairs}"], "", "in pairs"),
    ],
)
def test_a_faulty_deck_is_refused(tiles, error, settings, kinds, message):
    assert message in error(tiles(*settings, kinds=kinds)).message


def test_a_tile_whose_edges_were_forgotten_is_doubted(tiles, problems):
    (found,) = problems(tiles("size: 45mm", "cards: [{edges: red red red red, count: 2}, {title: Mill}]"))
    assert "has no edges" in found.message


def test_a_column_of_other_paths_does_not_make_tiles(deck):
    (component,) = check_game(deck("size: 45mm\n    cards: [{title: Fork, paths: north and east}]")).components
    assert component.kind is Kind.CARD


@pytest.mark.slow
def test_init_copies_carters_and_its_expansion_prints_alone(tmp_path, write, problems):
    for name, content in starter_files("carters").items():
        write(name, content)
    assert problems(tmp_path / "river.yaml") == []
    assert generator.build(tmp_path / "river.yaml", tmp_path / "out", formats=["pdf"], add_on=True).pieces == 10


@pytest.mark.slow
@pytest.mark.parametrize(("shape", "edges"), [("size: 30mm", "red red red red"), ("shape: triangle", "red red red")])
def test_one_copy_of_the_start_lies_apart_on_a_virtual_table(tiles, tmp_path, shape, edges):
    game = tiles(shape, f"cards: [{{id: first, edges: {edges}, start: true, count: 3}}]")
    (save,) = export(game, tmp_path / "out", "tts").folder.glob("*.json")
    things = [each for each in json.loads(save.read_bytes())["ObjectStates"] if each["Name"] != "HandTrigger"]
    assert sorted(len(each.get("ContainedObjects", [])) for each in things) == [0, 2]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "first"),
    [
        ("Name;Qty;Edges\nGate;2;City, Road, Field, Road", Tile(("city", "road", "field", "road"))),
        ("edges\nred-red-blue", Tile(("red", "red", "blue"))),
        ("id,paths\na,1-5 2-8 3-c", Tile(("",) * 4, ((0, 3), (1, 5), (2, 8)), 2)),
        ("paths\n1-4 2-6", Tile(("",) * 6, ((1, 4), (2, 6)))),
        ('name,edges\nAda,"Brave, Quick, Rich"', None),
    ],
)
def test_a_sheet_of_tiles_is_a_game_alone_and_after_init(write, problems, table, first):
    sheet = write("tiles.csv", table)
    made = {name: write(f"made/{name}", content) for name, content in sheet_files(sheet, [])[0].items()}
    for game in (sheet, made["game.yaml"]):
        assert problems(game) == []
        assert next(iter(read_deck(load(game).definition, "cards", []).tiles.values()), None) == first


def test_a_typo_in_a_sheet_alone_is_no_new_kind(write, error):
    assert '"road"' in error(write("tiles.csv", "edges\nroad road road city\nroad raod city city")).hint


def test_a_lone_river_runs_into_a_lake(tiles):
    face = Face(designs(tiles("size: 45mm", "cards: [{id: one, edges: lake field river field}]"))["one"])
    assert all(blue > green > red for red, green, blue in (face.at(22.5, y) for y in range(45)))


def test_lines_of_a_maze_that_do_not_cross_do_not_touch():
    for shape in (TileShape(4, 22.5, ports=2), TileShape(3, 18, ports=2)):
        for a, b, c, d in combinations(range(1, 2 * shape.sides + 1), 4):
            for one, other in (((a, b), (c, d)), ((a, d), (b, c))):
                points = shape.way_between(*other).samples
                assert min(nearness(each, points) for each in shape.way_between(*one).samples) > 4
