"""An edit to a user's file changes what was asked for, and nothing else of its meaning or its text."""

import copy
import csv
import io
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import InputError
from generator.definitions.editing.csv_edits import add_column, append_row, remove_row, set_cell
from generator.definitions.editing.yaml_edits import remove_value, set_value
from generator.files.bundled import DATA
from generator.files.encodings import decode_file

GONE = object()
YAML_EDITS = [
    ("a:   1  # one\nb: 2\n", ("A",), 5, "a:   5  # one\nb: 2\n"),
    ("a: Pay # Mine\n", ("a",), "Pay the", "a: Pay the  # Mine\n"),
    ("Color: 'red'\n", ("colour",), "it's", "Color: 'it''s'\n"),
    ("colour: #fff  # bare\n", ("colour",), "#000", 'colour: "#000"  # bare\n'),
    ("a:  # none yet\nb: 1\n", ("a",), True, "a: true  # none yet\nb: 1\n"),
    ("\ufeffa: 1\r\n", ("b",), [1, "x, y"], '\ufeffa: 1\r\nb: [1, "x, y"]\r\n'),
    ("a: 1\r\nb: 2\nc: 3\r\n", ("b",), 7, "a: 1\r\nb: 7\nc: 3\r\n"),
    ("a:\n    b: 1", ("tiles", "fork", "count"), 3, "a:\n    b: 1\ntiles:\n    fork: {count: 3}"),
    ("# mine\n", ("a", "b"), 1.5, "# mine\na: {b: 1.5}\n"),
    ("t: {}  # few\n", ("t", "a", "n"), 1, "t:  # few\n  a: {n: 1}\n"),
    ("t:\n  a: {n: 1}  # one\n\n# next\nu: 1\n", ("t", "b"), 2, "t:\n  a: {n: 1}  # one\n  b: 2\n\n# next\nu: 1\n"),
    ("t: {a: 1, b: 2}\n", ("t", "c"), "x: y", 't: {a: 1, b: 2, c: "x: y"}\n'),
    ("p: [\n  a,  # first\n  b  # last\n]\n", ("p", 2), "c", "p: [\n  a,  # first\n  b,  # last\n  c\n]\n"),
    ("p:\n- a  # first\n- 'c'\n", ("p",), ["a", "b", "c"], "p:\n- a  # first\n- b\n- 'c'\n"),
    ("t: |  # long\n   one\n\nu: 1\n", ("t",), "two\nthree", "t: |-  # long\n   two\n   three\n\nu: 1\n"),
    ("t: |\n  one", ("u",), 1, "t: |-\n  one\nu: 1"),
    ("t:\n\xa0\xa0a:\xa01\n", ("t", "b"), 2, "t:\n\xa0\xa0a:\xa01\n  b: 2\n"),
    ("a: &x {n: 1}\nb: *x\n", ("b", "n"), 2, "a: &x {n: 1}\nb: {n: 2}\n"),
    ("a: &x {n: 1}\nb: *x\n", ("a", "n"), 2, "a: &x {n: 2}\nb: {n: 1}\n"),
    ("a: &x {n: 1}\nb: {<<: *x}\n", ("b", "n"), 2, "a: &x {n: 1}\nb: {<<: *x, n: 2}\n"),
    ("a: &x {n: 1}\nb: {<<: *x, n: 3}\n", ("a", "n"), 2, "a: &x {n: 2}\nb: {<<: *x, n: 3}\n"),
    ("a: &x {n: 1, m: 2}\nb: {<<: *x}\n", ("b", "n"), GONE, "a: &x {n: 1, m: 2}\nb: {<<: {m: 2}}\n"),
    ("a: 1\n# about b\nb:\n  c: 2  # two\nd: 3\n", ("b",), GONE, "a: 1\n# about b\n# two\nd: 3\n"),
    ("p:\n  - a  # 1\n  - a  # 2\n", ("p", 0), GONE, "p:\n  # 1\n  - a  # 2\n"),
    ("p:\n  - a  # 1\n  # 2\n  - b  # 3\nq: 1", ("p",), [], "p: []\n  # 1\n  # 2\n  # 3\nq: 1"),
    ("p:\n- a  # 1\n- b  # 2\n- c  # 3\n", ("p",), ["b"], "p:\n# 1\n- b  # 2\n# 3\n"),
    ("- a  # 1\n", (0,), GONE, "[]  # 1\n"),
    ("'#a': '# no' # 1\nb: |\n  # no\nc: 1\n", ("#a",), GONE, "# 1\nb: |\n  # no\nc: 1\n"),
    ("t:  # mine\n  # about a\n  a: 1\n", ("t", "a"), GONE, "t: {}  # mine\n  # about a\n"),
    ("- a: 1\n  b: 2\n", (0, "a"), GONE, "- b: 2\n"),
    ("p: [a, b, c]\n", ("p", 2), GONE, "p: [a, b]\n"),
    ("a: 1\n", ("b", "c"), GONE, "a: 1\n"),
]


def edited(text, path, value):
    return remove_value(text, path) if value is GONE else set_value(text, path, value)


@pytest.mark.parametrize(("text", "path", "value", "expected"), YAML_EDITS)
def test_a_yaml_edit_changes_only_its_own_text(text, path, value, expected):
    assert edited(text, path, value) == expected


@pytest.mark.parametrize(
    ("text", "path", "message"),
    [
        ("tiles: tiles.csv\n", ("tiles", "fork"), '"tiles" has no place for "fork"'),
        ("p: [a]\n", ("p", 3), "has no place"),
        ("a: [\n", ("a",), "not valid YAML"),
        ("a: 1\na: 2\n", ("a",), "repeated"),
        ("a: 1\n", ("<<",), "without changing something else"),
    ],
)
def test_a_yaml_edit_that_cannot_be_made_is_refused(text, path, message):
    with pytest.raises(InputError, match=message):
        set_value(text, path, "x")


UNTIDY = """\
# note 1
base: &base   # note 2
    count: 2
    water: &wet [c, "n"]  # note 3
tiles:
    # note 4
    ford: {<<: *base, paths: [n-c-s, 'c-ne'], }
    pond: *base
    lake:
        <<: [*base, {start: no}]
        count: &three 3   # note 5

    fork: {count: *three, water: *wet}
cards:
- title: Gale  # note 6
  text: >-  # note 7
    Lose
    a turn
-   - nested
    - list
- [
    a,  # note 8
    b: c,
    d  # note 9
  ]
-
  title: "two
    lines"
last: |
  kept
"""
TEXTS = st.one_of(
    st.text("ab 1-:,#'\"\n[]{}&*!|>%é🎲\t\\?~", max_size=8),
    st.sampled_from(["null", "007", "no", "\x85", "#fff", "---"]),
)
KEYS = st.text("xyz1:#", min_size=1, max_size=3)
VALUES = st.recursive(TEXTS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3))


class TextLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """PyYAML's own reading, with every scalar left as text."""

    yaml_implicit_resolvers = {"<": [("tag:yaml.org,2002:merge", re.compile("^<<$"))]}  # noqa: RUF012


def meaning(text):
    def unshared(node):
        if isinstance(node, dict):
            return {key: unshared(value) for key, value in node.items()}
        return list(map(unshared, node)) if isinstance(node, list) else node

    return unshared(yaml.load(text, TextLoader))


def places(node, path=()):
    """Each path that exists, and one new one in each collection."""
    if isinstance(node, dict | list):
        yield (*path, "new" if isinstance(node, dict) else len(node))
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            yield (*path, key)
            yield from places(value, (*path, key))


def with_change(tree, path, value):
    node = tree = copy.deepcopy(tree)
    for step in path[:-1]:
        node = node[step]
    if isinstance(node, list):
        node[path[-1] : path[-1] + 1] = [] if value is GONE else [value]
    elif value is GONE:
        node.pop(path[-1], None)
    else:
        node[path[-1]] = value
    return tree


@pytest.mark.slow
@settings(max_examples=100)
@given(st.sampled_from([UNTIDY, UNTIDY.replace("\n", "\r\n"), UNTIDY.rstrip()]), st.data())
def test_any_run_of_yaml_edits_means_what_was_asked(text, data):
    is_crlf = "\r\n" in text
    for _ in range(3):
        before = meaning(text)
        path, value = data.draw(st.sampled_from(list(places(before)))), data.draw(st.just(GONE) | VALUES)
        text = edited(text, path, value)
        assert meaning(text) == with_change(before, path, value)
        assert text.startswith("# note 1")
        assert sorted(re.findall(r"# note (\d)", text)) == list("123456789")
        assert text.count("\r") == (text.count("\n") if is_crlf else 0)


LAYOUTS = {"block": ("p:\n", "  - {}  # {}\n", "q: 1\n"), "flow": ("p: [\n", "  {},  # {}\n", "]\n")}


@pytest.mark.slow
@settings(max_examples=100)
@given(st.lists(st.sampled_from("ab"), min_size=1, max_size=6), st.sampled_from(sorted(LAYOUTS)), st.data())
def test_the_chosen_item_of_equal_ones_goes_and_every_comment_stays_with_its_item(items, layout, data):
    opening, line, closing = LAYOUTS[layout]
    text = opening + "".join(line.format(item, number) for number, item in enumerate(items)) + closing
    at = data.draw(st.integers(0, len(items) - 1))
    labelled = [(item, str(number)) for number, item in enumerate(items)]

    def labels(text):
        return re.findall(r"(?m)^ +(?:- )?([ab]?),? *(?:# (\d))?$", text)

    for shorter in (remove_value(text, ("p", at)), set_value(text, ("p",), items[:at] + items[at + 1 :], at)):
        assert labels(shorter) == [*labelled[:at], ("", str(at)), *labelled[at + 1 :]]
    longer = set_value(text, ("p",), items[: at + 1] + items[at:], at + 1)
    assert labels(longer) == [*labelled[: at + 1], (items[at], ""), *labelled[at + 1 :]]


def test_removing_anything_keeps_every_comment():
    for path in places(meaning(UNTIDY)):
        assert sorted(re.findall(r"# note (\d)", remove_value(UNTIDY, path))) == list("123456789"), path


def test_setting_any_scalar_keeps_every_comment():
    tree = meaning(UNTIDY)
    for path in places(tree):
        node = tree
        for step in path:
            node = node.get(step, "") if isinstance(node, dict) else [*node, ""][step]
        if isinstance(node, str):
            assert re.findall(r"note (\d)", set_value(UNTIDY, path, "x")) == list("123456789"), path


def test_a_bundled_definition_comes_back_to_the_letter_when_an_addition_is_undone():
    text = (DATA / "landyland.yaml").read_text(encoding="utf-8")
    additions = [path for path in places(meaning(text)) if path[-1] == "new"]
    assert len(additions) > 10
    for path in additions[::4]:
        changed = set_value(text, path, "x")
        assert changed != text
        assert remove_value(changed, path) == text


SHOWN = ("title", "text")
TITLED = 'My cards\r\n\r\nTitle;Text;Qty\r\nGale;"two\r\nlines";2\r\n"Hail";b;3\r\nIn all;;5\r\n'
MARKDOWN = "| title | text |\n|---|---|\n| A | a |\n"


@pytest.mark.parametrize(
    ("text", "edit", "arguments", "expected"),
    [
        (TITLED, set_cell, (6, "title", "Fog"), TITLED.replace("Hail", "Fog")),
        (TITLED, set_cell, (6, "text", 'a;"b"'), TITLED.replace(";b;", ';"a;""b""";')),
        (TITLED, set_cell, (4, "count", "4"), TITLED.replace(";2", ";4").replace(";5", ";7")),
        (TITLED, append_row, ({"title": "Fog", "count": "1"},), TITLED.replace("In all;;5", "Fog;;1\r\nIn all;;6")),
        ("title\nA\nB", remove_row, (3,), "title\nA"),
        ("title,text\nA\n", set_cell, (2, "text", "a"), "title,text\nA,a\n"),
        ("title, text\nA, a", append_row, ({"title": "B", "text": "b"},), "title, text\nA, a\nB, b"),
        ('"title"\n"A"\n', set_cell, (2, "Text", "a"), '"title","Text"\n"A","a"\n'),
        ("title,,,\nA,,sum,\n", add_column, ("text",), "title,,,text\nA,,sum,\n"),
        ("sep=;\ntitle\nA\n", add_column, ("text",), "sep=;\ntitle;text\nA;\n"),
        (MARKDOWN, set_cell, (3, "text", "a|b"), MARKDOWN.replace(" a ", " a\\|b ")),
        (MARKDOWN, append_row, ({"title": "B", "count": "2"},), None),
    ],
)
def test_a_table_edit_changes_only_its_own_text(text, edit, arguments, expected):
    wider = "| title | text | count |\n|---|---| --- |\n| A | a |  |\n| B |  | 2 |\n"
    assert edit(text, *arguments, SHOWN) == (expected or wider)


@pytest.mark.parametrize(
    ("edit", "arguments", "message"),
    [
        (set_cell, (3, "title", "x"), "no piece's row"),
        (remove_row, (7,), "no piece's row"),
        (append_row, ({"notes": "x"},), "something to show"),
        (append_row, ({"title": "Total", "count": "5"},), "taken for a total"),
    ],
)
def test_a_table_edit_that_cannot_be_made_is_refused(edit, arguments, message):
    with pytest.raises(InputError, match=message):
        edit(TITLED, *arguments, SHOWN)


CELLS = st.text('ab,;\t"\n é|', min_size=1, max_size=6).map(lambda text: f"x{text}x")
ROWS = st.lists(CELLS, min_size=2, max_size=2)


@pytest.mark.slow
@settings(max_examples=80)
@given(
    st.lists(ROWS, min_size=1, max_size=3), ROWS, st.sampled_from(",;\t"), st.sampled_from(["\n", "\r\n"]), st.data()
)
def test_any_table_edit_gives_what_python_would_write(rows, new, delimiter, line_end, data):
    quoting = data.draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))

    def written(rows):
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows([SHOWN, *rows])
        return f"My cards\n{text.getvalue()}".replace("\n", line_end)

    index = data.draw(st.integers(0, len(rows) - 1))
    text, line = written(rows), written(rows[:index]).count("\n") + 1
    assert append_row(text, dict(zip(SHOWN, new, strict=True)), SHOWN) == written([*rows, new])
    assert remove_row(text, line, SHOWN) == written(rows[:index] + rows[index + 1 :])
    changed = set_cell(text, line, "text", new[1], SHOWN)
    rows[index][1] = new[1]
    assert changed.startswith(written(rows[:index]))
    assert list(csv.reader(io.StringIO(changed.replace("\r", "")), delimiter=delimiter))[2:] == rows


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "cp1250"])
def test_a_file_is_saved_in_the_encoding_that_it_had(encoding):
    file = decode_file("title\r\nCafé\r\n".encode(encoding), encoding if encoding == "cp1250" else None)
    assert file.encode(set_cell(file.text, 2, "title", "Thé", SHOWN)) == "title\r\nThé\r\n".encode(encoding)


def test_a_letter_that_the_files_encoding_lacks_is_refused():
    with pytest.raises(InputError, match='has no "ź"'):
        decode_file("Café".encode("cp1252")).encode("Weź")
