import shlex

import numpy as np
import paper
import pypdfium2
import pytest

DPI = 508


def labels(pdf):
    """The numbers on the front, each with its middle in mm."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        text = page.get_textpage()
        for item in page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=text):
            left, bottom, right, top = (edge * 25.4 / 72 for edge in item.get_bounds())
            word = item.extract().strip()
            if word.lstrip("-").replace(".", "").isdigit():
                yield float(word), (left + right) / 2, page.get_height() * 25.4 / 72 - (top + bottom) / 2


def read_against_the_light(pdf, drift, hinge_is_upright):
    """Print with a drift, turn the sheet, and find the number of the step that each long line covers."""
    front, back = (paper.rendered(pdf, page, DPI)[:, :, 1] < 100 for page in (1, 2))
    back = np.roll(back, [round(drift[1] * 20), round(drift[0] * 20)], axis=(0, 1))
    back = back[:, ::-1] if hinge_is_upright else back[::-1]
    numbers, readings = list(labels(pdf)), []
    for axis in (0, 1):
        line = back.sum(axis=axis) > 100 * 20
        covered = front & back & (line[None, :] if axis == 0 else line[:, None])
        # A step runs along the line for millimetres; anything that only crosses it does not.
        lengths = np.convolve(covered.any(axis=1 - axis), np.ones(76), "same")
        along, across = lengths.argmax() / 20, np.nonzero(line)[0].mean() / 20
        x, y = (across, along) if axis == 0 else (along, across)
        near = [each for each in numbers if abs(each[1] - x) < 20 and abs(each[2] - y) < 20]
        readings.append(min(near, key=lambda each: abs(each[2] - y) if axis == 0 else abs(each[1] - x))[0])
    return readings


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "hinge_is_upright", "drift"),
    [
        ([], True, (1.5, -2.5)),
        (["--flip", "short", "--paper", "letter"], False, (-4, 0.5)),
        (["--paper", "297x210mm"], False, (3, 2)),
    ],
)
def test_following_the_sheet_cancels_the_drift(run_here, tmp_path, deck, options, hinge_is_upright, drift):
    sheet = tmp_path / "output" / "calibration" / "calibration.pdf"
    told = run_here("calibrate", *options).stdout.splitlines()[-1].strip()
    assert told.replace(" ", "") in paper.all_text(sheet).replace(" ", "")
    x, y = read_against_the_light(sheet, drift, hinge_is_upright)
    run_here(*shlex.split(told.replace("X,Y", f"{x:g},{y:g}"))[1:])
    assert read_against_the_light(sheet, drift, hinge_is_upright) == [x, y]

    run_here("build", deck("cards: [A]"), "--backs", "duplex", "--printer", "home")
    built = paper.Built(tmp_path / "output" / "deck")
    (width, height), (front, back) = built.manifest["paper_mm"], (piece["outline_mm"] for piece in built.pieces)
    printed = [(x + drift[0], y + drift[1]) for x, y in back]
    assert paper.same_points([(width - x, y) if hinge_is_upright else (x, height - y) for x, y in printed], front)


def test_a_profile_keeps_what_is_not_changed_and_options_override_it(run_here, deck, tmp_path):
    run_here("calibrate", "--save", "Old Laser", "--paper", "letter", "--margin", "5mm,12mm")
    run_here("calibrate", "--save", "old laser", "--flip", "short")
    run_here("build", deck("cards: [{title: A, count: 9}]"), "--printer", "old laser", "--back-offset", "-1,2")
    built = paper.Built(tmp_path / "output" / "deck")
    assert [built.manifest[key] for key in ("paper_mm", "flip", "back_offset_mm")] == [[215.9, 279.4], "short", [-1, 2]]
    assert min(paper.box(piece["outline_mm"])[1] for piece in built.pieces) >= 12
    assert 'did you mean "old laser"' in run_here("build", "linwood", "--printer", "old lazer", status=1).stderr
    run_here("calibrate", "--save", "../outside", status=1)


@pytest.mark.parametrize(
    ("content", "message"),
    [("paper: [a4", "damaged"), ("flip: over", "damaged"), ("", "damaged"), ("format: 2", "newer")],
)
def test_a_damaged_profile_is_refused_and_never_overwritten(run_here, write, content, message):
    profile = write("config/printers/home.yaml", content)
    for command in (["build", "linwood", "--printer", "home"], ["calibrate", "--save", "home", "--back-offset", "1,1"]):
        assert message in run_here(*command, status=1).stderr
    assert profile.read_text(encoding="utf-8") == content


def test_saving_a_profile_keeps_the_users_comments(run_here, write):
    profile = write("config/printers/home.yaml", "# Upstairs\nPaper: letter\nback_offset: [1, 0]  # Tray 2\n")
    run_here("calibrate", "--save", "home", "--back-offset", "2,-1")
    assert profile.read_text(encoding="utf-8").startswith(
        "# Upstairs\nPaper: letter\nback_offset: [2mm, -1mm]  # Tray 2\n"
    )
