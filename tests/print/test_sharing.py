"""Pieces that would be alone on a sheet go beside others, where the paper and the backs allow."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pieces import blank

from generator.drawing.geometry import bounds
from generator.layout import cuts
from generator.layout.folding.nets import unfold
from generator.layout.folding.solids import solid
from generator.layout.imposition import impose
from generator.layout.marks import lies_within
from generator.layout.pieces import Kind
from generator.layout.sheets import PrintSettings


def pieces(name, kind, cut, count, has_backs=False):
    component = blank(cut, count)
    designs = tuple(design if has_backs else replace(design, back=None) for design in component.designs)
    return replace(component, name=name, kind=kind, designs=designs)


def wall(name, width, height, count):
    return pieces(name, Kind.BOX, cuts.net(cuts.rectangle(width, height).outline, ()), count)


D12 = pieces("die", Kind.DIE, unfold(solid(12), 30).cut, 1)
STONES = pieces("stones", Kind.TOKEN, cuts.circle(19), 24)
CARDS = pieces("cards", Kind.CARD, cuts.rectangle(63, 88), 10, has_backs=True)


def sheets(components, **options):
    sides = impose(components, PrintSettings(**options))
    return [names for side in sides if (names := {face.component.name for face in side.faces if face.side == "front"})]


def test_tokens_go_beside_a_die_that_is_one_to_a_sheet():
    assert sheets([STONES, D12]) == [{"die", "stones"}]


@pytest.mark.parametrize("backs", ["none", "duplex"])
def test_a_lone_card_goes_beside_a_die(backs):
    assert sheets([CARDS, D12], backs=backs) == [{"cards"}, {"cards", "die"}]


def test_a_card_whose_back_is_folded_behind_it_stays_off_an_unfolded_sheet():
    assert {"die"} in sheets([CARDS, D12], backs="fold")


@pytest.mark.parametrize("kind", [Kind.TILE, Kind.BOARD, Kind.BOX])
def test_a_card_stays_off_paper_of_another_kind(kind):
    assert {"other"} in sheets([CARDS, pieces("other", kind, cuts.rectangle(100, 100), 1)])


def test_a_pair_of_walls_is_split_up_to_save_a_sheet():
    walls = [wall("a", 230, 57, 2), wall("b", 227, 61, 2), wall("c", 215, 57, 2)]
    assert len(sheets(walls)) == 2


def test_each_wall_that_is_one_to_a_sheet_takes_a_narrow_one_beside_it():
    assert sheets([wall("lid", 240, 64, 2), wall("tray", 237, 115, 2)]) == [{"lid", "tray"}] * 2


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(15, 180), st.integers(15, 260), st.integers(1, 5)), min_size=2, max_size=5),
    st.sampled_from([0, 3]),
)
def test_every_piece_is_printed_once_and_clear_of_the_others(sizes, bleed):
    job = PrintSettings(bleed=bleed, backs="duplex")
    components = [
        pieces(str(index), Kind.TOKEN, cuts.rectangle(width, height), count, has_backs=True)
        for index, (width, height, count) in enumerate(sizes)
    ]
    sides = impose(components, job)
    for faces in (sides[::2], sides[1::2]):
        printed = sorted((face.component.name, face.copy) for side in faces for face in side.faces)
        assert printed == [(each.name, copy + 1) for each in components for copy in range(each.count)]
    for side in sides:
        boxes = [bounds(face.outline).inset(0.01 - bleed) for face in side.faces]
        assert all(lies_within(box, job.printable) for box in boxes)
        assert all(
            a.right < b.x or b.right < a.x or a.bottom < b.y or b.bottom < a.y for a, b in combinations(boxes, 2)
        )
